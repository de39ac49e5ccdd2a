"""A small game of low volatility, which the kernel measures in a moment."""

PITCH = """\
# Our pitch. Do not lose this comment.
title: Pitch
grid: {reels: 4, rows: 3}
pays: anywhere
max_win: 30
symbols:
  A: {title: Anchor, pays: {4: 6.5, 5: 12, 6+: 20}}
  B: {pays: {5: 3.2, 6+: 8}}
  C: {pays: {5: 2, 6+: 4}}
  D: {pays: {6+: 2}}
  S: {role: scatter}
  M: {role: multiplier, values: {1: 60, 3: 30, 10: 10}}
free_spins: {symbol: S, awards: {3+: 8}, multiplier: 2}
modes:
  bonus: {cost: 10,   land: {S: 3}}  # a guess
reels:
  base: {A: 40, B: 50, C: 56, D: 60, S: 8, M: 16}  # the same on every reel
"""
