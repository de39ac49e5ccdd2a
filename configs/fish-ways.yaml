# 5×3, 243 ways. Wilds multiply, and a bonus is picked.
format: 1
id: fish-ways
title: Fish Ways
theme: sea
sheet:
  game_id: SV-FISH-96
  rtp: 95.96%
  rtp_source: slotviz stats with seed 1, over 200 million rounds (±0.07 points at 95%)
  source: the game file and strips bundled with slotviz
  checked: 2026-12-25
  unit: coins
  rounding: half_up
grid: {reels: 5, rows: 3}
pays: ways
coins_per_bet: 25
max_win: 1000
symbols:
  H1: {title: Goldfish, pays: {3: 35, 4: 120, 5: 400}}
  H2: {title: Clownfish, pays: {3: 25, 4: 75, 5: 200}}
  H3: {title: Pufferfish, pays: {3: 18, 4: 50, 5: 120}}
  H4: {title: Crab, pays: {3: 14, 4: 40, 5: 90}}
  L1: {title: Starfish, pays: {3: 8, 4: 18, 5: 45}}
  L2: {title: Shell, pays: {3: 6, 4: 15, 5: 40}}
  L3: {title: Anchor, pays: {3: 5, 4: 12, 5: 30}}
  L4: {title: Lifebuoy, pays: {3: 4, 4: 9, 5: 25}}
  W: {title: Cat, role: wild, values: {1: 40, 2: 40, 3: 15, 5: 5}}
  S: {title: Yarn Ball, role: scatter}
multipliers: {cells: multiply}
pick: {symbol: S, count: 3, boxes: 3, prizes: {5: 35, 8: 25, 10: 20, 15: 12, 25: 8}}
reels:
  base: reels/fish-ways-base.csv
