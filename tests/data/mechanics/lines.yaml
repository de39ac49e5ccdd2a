# The plain game that the others extend.
format: 1
theme: gems
grid: {reels: 5, rows: 3}
pays: lines
lines: 20
coins_per_bet: 20
max_win: 5000
symbols:
  H1: {pays: {3: 40, 4: 150, 5: 500}}
  H2: {pays: {3: 20, 4: 60, 5: 200}}
  L1: {pays: {3: 5, 4: 20, 5: 60}}
  L2: {pays: {3: 5, 4: 15, 5: 40}}
  L3: {pays: {3: 4, 4: 10, 5: 30}}
  W: {role: wild}
  S: {role: scatter}
reels:
  base: {H1: 8, H2: 12, L1: 24, L2: 28, L3: 32, W: 2, S: 4}
