# 5×3, 25 lines. Tumbles turn the pigs wild.
format: 1
id: three-pigs
title: Three Pigs
theme: pigs
sheet:
  game_id: SV-PIGS-96
  rtp: 95.96%
  rtp_source: slotviz stats with seed 1, over 200 million rounds (±0.09 points at 95%)
  source: the game file and strips bundled with slotviz
  checked: 2026-12-25
  unit: coins
  rounding: half_up
grid: {reels: 5, rows: 3}
pays: lines
coins_per_bet: 25
tumble: true
max_win: 500
symbols:
  H1: {title: Brick Pig, pays: {3: 25, 4: 70, 5: 250}}
  H2: {title: Stick Pig, pays: {3: 15, 4: 45, 5: 175}}
  H3: {title: Straw Pig, pays: {3: 14, 4: 35, 5: 150}}
  L1: {title: Lantern, pays: {3: 9, 4: 25, 5: 75}}
  L2: {title: Toadstool, pays: {3: 7, 4: 18, 5: 50}}
  L3: {title: Brick, pays: {3: 5, 4: 15, 5: 45}}
  L4: {title: Haystack, pays: {3: 5, 4: 10, 5: 35}}
  L5: {title: Acorn, pays: {3: 4, 4: 9, 5: 25}}
  W: {title: Wild, role: wild}
  S: {title: Wolf, role: scatter, pays: {3: 50, 4: 250, 5+: 1000}}
  C: {title: Moon, role: scatter}
turn_wild: {into: W, after: {H3: 2, H2: 4, H1: 6}}
free_spins:
  symbol: S
  awards: {3+: 10}
  retrigger: {3+: 10}
  multiplier_excludes: [S]
  trail:
    symbol: C
    rewards: {3: {spins: 2}, 6: {spins: 2, multiplier: 2}}
lines:
  - [1, 1, 1, 1, 1]
  - [0, 0, 0, 0, 0]
  - [2, 2, 2, 2, 2]
  - [0, 1, 2, 1, 0]
  - [2, 1, 0, 1, 2]
  - [1, 0, 0, 0, 1]
  - [1, 2, 2, 2, 1]
  - [0, 0, 1, 2, 2]
  - [2, 2, 1, 0, 0]
  - [1, 0, 1, 0, 1]
  - [1, 2, 1, 2, 1]
  - [0, 1, 0, 1, 0]
  - [2, 1, 2, 1, 2]
  - [1, 1, 0, 1, 1]
  - [1, 1, 2, 1, 1]
  - [0, 1, 1, 1, 0]
  - [2, 1, 1, 1, 2]
  - [0, 0, 2, 0, 0]
  - [2, 2, 0, 2, 2]
  - [0, 2, 2, 2, 0]
  - [2, 0, 0, 0, 2]
  - [1, 0, 2, 0, 1]
  - [1, 2, 0, 2, 1]
  - [0, 2, 1, 2, 0]
  - [2, 0, 1, 0, 2]
reels:
  base: reels/three-pigs-base.csv
  free: reels/three-pigs-free.csv
