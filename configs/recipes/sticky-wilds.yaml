# In free spins, each wild stays to the end.
format: 1
title: Sticky Wilds
theme: gems
grid: {reels: 5, rows: 3}
pays: lines
lines: 20
coins_per_bet: 20
symbols:
  H1: {pays: {3: 40, 4: 150, 5: 500}}
  H2: {pays: {3: 20, 4: 60, 5: 200}}
  L1: {pays: {3: 5, 4: 20, 5: 60}}
  L2: {pays: {3: 5, 4: 15, 5: 40}}
  L3: {pays: {3: 4, 4: 10, 5: 30}}
  W: {role: wild}
  S: {role: scatter}
free_spins: {symbol: S, awards: {3+: 12}}
rules:
  - {name: Sticky wild, when: land, during: free_spins, cells: {symbol: W, held: false}, do: hold}
reels:
  base: {H1: 4, H2: 6, L1: 12, L2: 14, L3: 16, W: 1, S: 2}
