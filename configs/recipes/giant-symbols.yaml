# Two symbols land as 2×2 and 3×3 blocks. It needs no rule.
format: 1
title: Giant Symbols
theme: gems
grid: {reels: 5, rows: 3}
pays: lines
lines: 20
coins_per_bet: 25
symbols:
  H1: {pays: {3: 40, 4: 150, 5: 500}}
  H2: {pays: {3: 20, 4: 60, 5: 200}}
  L1: {pays: {3: 5, 4: 20, 5: 60}}
  L2: {pays: {3: 5, 4: 15, 5: 40}}
  L3: {pays: {3: 4, 4: 10, 5: 30}}
  BIG: {size: 2, counts_as: H1}
  HUGE: {size: 3, counts_as: L1}
reels:
  base: {H1: 14, H2: 21, L1: 42, L2: 49, L3: 56, BIG: 2, HUGE: 1}
