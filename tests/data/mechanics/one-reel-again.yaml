# Two full reels and no win spin the third again. A full screen draws a multiplier.
format: 1
theme: gems
grid: {reels: 3, rows: 3}
pays: lines
lines: 5
coins_per_bet: 5
symbols:
  H1: {pays: {3: 25}, stack: 4}
  L1: {pays: {3: 6}, stack: 4}
  L2: {pays: {3: 2}, stack: 4}
  W: {role: wild, pays: {3: 80}}
rules:
  - {name: High pair, when: paid, during: base, cells: {symbol: [H1, W], full: true}, if: cells == 6 and win == 0, do: [hold, {spins: 1}]}
  - {name: Low pair, when: paid, during: base, cells: {symbol: [L1, W], full: true}, if: cells == 6 and win == 0, do: [hold, {spins: 1}]}
  - {name: Wheel, when: paid, cells: {except: W}, if: count(symbol) + count(W) == 9, do: {multiply: [2, 3, 4, 5, 10]}}
reels:
  base: {H1: 8, L1: 16, L2: 20, W: 1}
