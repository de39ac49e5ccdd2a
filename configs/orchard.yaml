# 7×7 clusters, on positions whose multipliers grow.
format: 1
id: orchard
title: Orchard
theme: orchard
sheet:
  game_id: SV-ORCH-96
  rtp: 96.11%
  rtp_source: slotviz stats with seed 1, over 200 million rounds (±0.11 points at 95%)
    and 10 million bought rounds (±0.06)
  source: the game file and strips bundled with slotviz
  checked: 2026-12-25
  unit: bets
  rounding: half_up
grid: {reels: 7, rows: 7}
pays: cluster
tumble: true
max_win: 1000
symbols:
  H1: {title: Apple, pays: {5: 1.5, 6-7: 2.5, 8-10: 7, 11-14: 20, 15+: 100}}
  H2: {title: Pear, pays: {5: 1, 6-7: 1.8, 8-10: 4, 11-14: 15, 15+: 60}}
  H3: {title: Strawberry, pays: {5: 0.75, 6-7: 1.2, 8-10: 3, 11-14: 10, 15+: 40}}
  L1: {title: Orange, pays: {5: 0.5, 6-7: 0.9, 8-10: 2, 11-14: 6, 15+: 25}}
  L2: {title: Plum, pays: {5: 0.4, 6-7: 0.7, 8-10: 1.5, 11-14: 5, 15+: 20}}
  L3: {title: Blueberry, pays: {5: 0.3, 6-7: 0.6, 8-10: 1.2, 11-14: 4, 15+: 15}}
  L4: {title: Lemon, pays: {5: 0.2, 6-7: 0.4, 8-10: 1, 11-14: 3, 15+: 10}}
  W: {title: Bee, role: wild}
  S: {title: Basket, role: scatter}
multipliers:
  cells: add
  positions: {start: 2, step: 1, max: 50, during: free_spins}
free_spins: {symbol: S, awards: {3: 10, 4: 12, 5+: 15}, retrigger: {3+: 5}}
modes:
  bonus: {title: Buy free spins, cost: 89, land: {S: 3}, rtp: 95.87%}
reels:
  base: reels/orchard-base.csv
  free: reels/orchard-free.csv
