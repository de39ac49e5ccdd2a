# 5×3, 25 lines. Armoured symbols outlast their wins.
format: 1
id: iron-pigs
title: Iron Pigs
theme: iron
sheet:
  game_id: SV-IRON-96
  rtp: 95.77%
  rtp_source: slotviz stats with seed 1, over 200 million rounds (±0.28 points at 95%)
    and 10 million bought rounds (±0.36)
  source: the game file and strips bundled with slotviz
  checked: 2026-12-25
  unit: coins
  rounding: half_up
grid: {reels: 5, rows: 3}
pays: lines
coins_per_bet: 25
tumble: true
max_win: 5000
symbols:
  H1: {title: Gold Pig, pays: {3: 30, 4: 75, 5: 250}}
  H2: {title: Steel Pig, pays: {3: 25, 4: 60, 5: 150}}
  H3: {title: Copper Pig, pays: {3: 16, 4: 45, 5: 125}}
  L1: {title: Anvil, pays: {3: 15, 4: 30, 5: 80}}
  L2: {title: Hammer, pays: {3: 9, 4: 25, 5: 60}}
  L3: {title: Gear, pays: {3: 7, 4: 20, 5: 50}}
  L4: {title: Lantern, pays: {3: 6, 4: 15, 5: 40}}
  L5: {title: Brick, pays: {3: 4, 4: 12, 5: 30}}
  W: {title: Wild, role: wild}
  S: {title: Wolf, role: scatter}
  C: {title: Moon, role: scatter}
turn_wild: {into: W, after: {H3: 4, H2: 8}}
protection: {symbols: [H1, H2, H3], after: [3, 6]}
free_spins:
  symbol: S
  awards: {3+: 10}
  tiers:
    3: {title: Huff, multiplier: 1}
    4: {title: Puff, multiplier: 2, keep: [protection]}
    5+: {title: Gale, multiplier: 3, keep: [protection, turn_wild]}
  trail:
    symbol: C
    rewards: {3: {spins: 2, multiplier: 2}, 6: {spins: 2, multiplier: 2}}
modes:
  bonus: {title: Buy free spins, cost: 63, land: {S: 3}, rtp: 96.17%}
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
  base: reels/iron-pigs-base.csv
  free: reels/iron-pigs-free.csv
