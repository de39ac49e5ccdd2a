format: 1
title: A tour of Iron Pigs
source: iron-pigs
scenarios:
  - title: Pigs put on armour
    note: Once three pigs have tumbled away, the rest are protected.
    round: 115
    query: protect and tumbles == 2 and not freeSpinTrigger
  - title: Armour holds
    note: A protected winner pays, and loses a layer instead of leaving.
    round: 1258
    query: loseLayer and tumbles == 3 and not freeSpinTrigger
  - title: 'Three wolves: Huff'
    note: The first tier starts at ×1 and resets both meters each spin.
    round: 479
    query: tier == 1
  - title: 'Four wolves: Puff'
    note: The second starts at ×2 and keeps the armour.
    round: 3160
    query: tier == 2
  - title: 'Five wolves: Gale'
    note: The third starts at ×3 and keeps both meters.
    round: 1589664
    query: tier == 3
  - title: Moons double the multiplier
    note: Three and six moons each add two spins and double it.
    round: 473
    query: trailReward
  - title: The max win
    note: At the cap the round ends at once and pays exactly that.
    round: 243889
    query: capped
