format: 1
title: A tour of Orchard
source: orchard
scenarios:
  - title: Clusters
    note: Five or more like fruit, joined by their sides.
    round: 20568
    query: H1 >= 8 and tumbles == 1 and wins == 1 and not freeSpinTrigger
  - title: Several clusters at once
    note: Each has its own outline, and a bee joins all that it touches.
    round: 121
    query: wins >= 3 and tumbles == 1 and not freeSpinTrigger
  - title: Free spins
    note: Three baskets open the bonus.
    round: 2
    query: freeSpinTrigger
  - title: Positions gain multipliers
    note: In free spins, a position that is won on gets ×2.
    round: 23
    query: updateGrid
  - title: Multipliers add up
    note: They grow with each win, and all those under a cluster add up.
    round: 2126
    query: multiplier >= 20
  - title: The max win
    note: At the cap the round ends at once and pays exactly that.
    round: 3207131
    query: capped
