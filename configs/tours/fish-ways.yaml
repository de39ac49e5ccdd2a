format: 1
title: A tour of Fish Ways
source: fish-ways
scenarios:
  - title: 243 ways
    note: Like symbols on neighbouring reels pay, in any row.
    round: 956
    query: H1 >= 4 and multiplier == 1 and wins == 1 and win > 5
  - title: Cats carry multipliers
    note: A cat scales only the ways that pass through it.
    round: 138
    query: multiplier == 3 and wins == 1 and win > 3 and win < 15
  - title: Two cats multiply
    note: Several multipliers on one way multiply together.
    round: 1763
    query: multiplier == 6 and wins == 1
  - title: The pick bonus
    note: Three balls of yarn open a pick of three hidden prizes.
    round: 11
    query: pickBonus and win == 25
  - title: The max win
    note: At the cap the round ends at once and pays exactly that.
    round: 1779635
    query: capped
