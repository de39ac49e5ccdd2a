format: 1
title: A tour of Wolf Ways
source: wolf-ways
scenarios:
  - title: The reels change height
    note: Each reel shows two to seven rows, drawn anew on every spin.
    round: 45
    query: ways >= 20000 and wins == 1 and tumbles == 1 and not freeSpinTrigger
  - title: All 117,649 ways
    note: Six reels of seven rows.
    round: 238722
    query: ways == 117649 and tumbles == 1 and not freeSpinTrigger
  - title: The multiplier climbs
    note: Each tumble moves it up a rung, and it scales the next wins.
    round: 51
    query: multiplier == 3 and tumbles == 3 and not freeSpinTrigger
  - title: Pigs turn wild
    note: After four tumbles every straw pig is wild.
    round: 520
    query: symbolTurnsWild and tumbles == 5 and not freeSpinTrigger
  - title: Moons give free spins
    note: Four or more moons open the bonus.
    round: 414
    query: freeSpinTrigger
  - title: The multiplier lasts
    note: In free spins it is never reset.
    round: 438
    query: carryMultiplier
  - title: The max win
    note: At the cap the round ends at once and pays exactly that.
    round: 519806
    query: capped
