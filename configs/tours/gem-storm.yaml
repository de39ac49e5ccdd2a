format: 1
title: A tour of Gem Storm
source: gem-storm
scenarios:
  - title: Eight or more, anywhere
    note: The count matters; the position does not.
    round: 668
    query: H2 >= 9 and tumbles == 1 and not freeSpinTrigger
  - title: Two wins at once
    note: Each win has its own colour and its own badge.
    round: 11
    query: wins >= 2 and tumbles == 1 and not freeSpinTrigger
  - title: A tumble chain
    note: Every tumble raises the multiplier, which applies when the chain ends.
    round: 74
    query: tumbles == 3 and win > 4 and win < 15 and not freeSpinTrigger
  - title: Storm orbs
    note: Orbs on the last board add to the chain multiplier.
    round: 333
    query: multiplier >= 12 and tumbles == 2 and not freeSpinTrigger
  - title: Free spins
    note: Four crowns open free spins, where orbs are far more common.
    round: 126
    query: freeSpinTrigger
  - title: A retrigger
    note: Three crowns in a free spin give five more.
    round: 2238
    query: retrigger
  - title: Buying the bonus
    note: This mode costs more, and always lands the crowns.
    mode: bonus
    round: 0
    query: betMode and freeSpinTrigger
  - title: The max win
    note: At the cap the round ends at once and pays exactly that.
    round: 5973694
    query: capped
