format: 1
title: A tour of Three Pigs
source: three-pigs
scenarios:
  - title: 25 lines
    note: Each line pays once, from the left.
    round: 51
    query: wins == 3 and tumbles == 1 and not freeSpinTrigger
  - title: The first pig turns wild
    note: After two tumbles every straw pig is wild.
    round: 3
    query: symbolTurnsWild and tumbles == 3 and not freeSpinTrigger
  - title: All three pigs turn wild
    note: The second follows after four tumbles, and the third after six.
    round: 170
    query: tumbles == 6 and not freeSpinTrigger
  - title: Free spins
    note: Three wolves give ten free spins.
    round: 619
    query: freeSpinTrigger
  - title: The moon trail
    note: Moons fill the trail, and each house gives a reward.
    round: 368
    query: trailReward
  - title: The second house doubles wins
    note: Six moons give two more spins and ×2.
    round: 853
    query: bonusMultiplier
  - title: The max win
    note: At the cap the round ends at once and pays exactly that.
    round: 473273
    query: capped
