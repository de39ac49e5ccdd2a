# A wild gives a respin and walks one reel to the left, until it walks off.
format: 1
title: Walking Wilds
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
rules:
  - {name: Walk, when: spin, cells: {symbol: W, held: true}, do: {move: left}}
  - {name: Catch, when: land, cells: {symbol: W, held: false}, do: hold}
  - {name: Again, when: paid, cells: {symbol: W, reel: 2-5}, do: {spins: +1}}
reels:
  base: {H1: 12, H2: 18, L1: 36, L2: 42, L3: 48, W: 1}
