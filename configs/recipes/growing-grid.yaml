# Each tumble opens a row, from 243 ways up to 7,776. In free spins the rows stay open.
format: 1
title: Growing Grid
theme: gems
grid: {reels: 5, rows: 3, most_rows: 6}
pays: ways
tumble: true
coins_per_bet: 10
max_win: 5000
symbols:
  H1: {pays: {3: 8, 4: 20, 5: 60}, stack: 2}
  H2: {pays: {3: 6, 4: 12, 5: 30}, stack: 2}
  H3: {pays: {3: 4, 4: 8, 5: 20}, stack: 2}
  H4: {pays: {3: 3, 4: 6, 5: 15}, stack: 2}
  L1: {pays: {3: 1, 4: 2, 5: 5}, stack: 2}
  L2: {pays: {3: 1, 4: 2, 5: 4}, stack: 2}
  L3: {pays: {3: 1, 4: 2, 5: 3}, stack: 2}
  L4: {pays: {3: 1, 4: 2, 5: 3}, stack: 2}
  S: {role: scatter}
free_spins: {symbol: S, awards: {3+: 6}}
rules:
  - {name: Open a row, when: tumble, do: {rows: +1}}
  - {name: Head start, when: feature_start, do: {rows: 4}}
reels:
  base: {H1: 10, H2: 12, H3: 12, H4: 14, L1: 14, L2: 16, L3: 16, L4: 16, S: 1}
