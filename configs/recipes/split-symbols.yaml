# A mystery cell becomes two to four of one symbol. A blade turns wild, and doubles every symbol to its side.
format: 1
title: Split Symbols
theme: gems
grid: {reels: 5, rows: 3}
pays: ways
coins_per_bet: 20
max_win: 5000
symbols:
  H1: {pays: {3: 11, 4: 42, 5: 106}}
  H2: {pays: {3: 8, 4: 27, 5: 67}}
  H3: {pays: {3: 5, 4: 17, 5: 59}}
  L1: {pays: {3: 3, 4: 6, 5: 16}}
  L2: {pays: {3: 2, 4: 4, 5: 16}}
  L3: {pays: {3: 2, 4: 4, 5: 19}}
  W: {role: wild}
  X: {title: Mystery}
  B: {title: Blade}
rules:
  - {name: Unveil, when: land, cells: X, do: [{become: [H1, H2, H3]}, {split: [2, 3, 4]}]}
  - {name: Slice, when: land, cells: {symbol: B, spread: row, except: B}, do: {split: {times: 2}}, effect: sweep}
  - {name: Wild blade, when: land, cells: B, do: {become: W}}
reels:
  base: {H1: 24, H2: 28, H3: 32, L1: 40, L2: 44, L3: 48, X: 4, B: 1}
