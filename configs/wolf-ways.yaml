# Reels that change height, for up to 117,649 ways.
format: 1
id: wolf-ways
title: Wolf Ways
theme: forest
sheet:
  game_id: SV-WOLF-96
  rtp: 96.07%
  rtp_source: slotviz stats with seed 1, over 200 million rounds (±0.35 points at 95%)
  source: the game file and strips bundled with slotviz
  checked: 2026-12-25
  unit: coins
  rounding: half_up
grid: {reels: 6, rows: {min: 2, max: 7}}
pays: ways
coins_per_bet: 100
tumble: true
max_win: 5000
symbols:
  H1: {title: Brick Pig, pays: {3: 25, 4: 45, 5: 90, 6: 250}}
  H2: {title: Stick Pig, pays: {3: 18, 4: 35, 5: 75, 6: 120}}
  H3: {title: Straw Pig, pays: {3: 15, 4: 25, 5: 45, 6: 90}}
  L1: {title: Lantern, pays: {3: 10, 4: 14, 5: 25, 6: 50}}
  L2: {title: Toadstool, pays: {3: 7, 4: 10, 5: 20, 6: 45}}
  L3: {title: Pine, pays: {3: 6, 4: 9, 5: 18, 6: 35}}
  L4: {title: Haystack, pays: {3: 5, 4: 8, 5: 14, 6: 25}}
  L5: {title: Acorn, pays: {3: 5, 4: 7, 5: 12, 6: 25}}
  L6: {title: Brick, pays: {3: 4, 4: 6, 5: 9, 6: 18}}
  W: {title: Wolf, role: wild}
  S: {title: Moon, role: scatter}
multipliers:
  chain: {ladder: [1, 2, 3, 4, 5], apply: each_win, persist: true}
turn_wild: {into: W, after: {H3: 4, H2: 8, H1: 12}}
free_spins: {symbol: S, awards: {4: 10, 5: 14, 6+: 18}, retrigger: {3+: 4}}
reels:
  base: reels/wolf-ways-base.csv
  free: reels/wolf-ways-free.csv
