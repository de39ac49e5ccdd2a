# 6×5. Eight alike anywhere tumble, and a multiplier rises.
format: 1
id: gem-storm
title: Gem Storm
theme: gems
sheet:
  game_id: SV-GEM-96
  rtp: 96.15%
  rtp_source: slotviz stats with seed 1, over 200 million rounds (±0.08 points at 95%)
    and 10 million bought rounds (±0.05)
  source: the game file and strips bundled with slotviz
  checked: 2026-12-25
  unit: bets
  rounding: half_up
grid: {reels: 6, rows: 5}
pays: anywhere
tumble: true
max_win: 750
symbols:
  H1: {title: Diamond, pays: {8: 1.8, 9-10: 4, 11-13: 12, 14+: 60}}
  H2: {title: Ruby, pays: {8: 0.6, 9-10: 1.5, 11-13: 5, 14+: 25}}
  H3: {title: Emerald, pays: {8: 0.45, 9-10: 0.9, 11-13: 3, 14+: 15}}
  H4: {title: Sapphire, pays: {8: 0.3, 9-10: 0.6, 11-13: 2, 14+: 9}}
  L1: {title: Amethyst, pays: {8: 0.2, 9-10: 0.4, 11-13: 1.2, 14+: 6}}
  L2: {title: Topaz, pays: {8: 0.15, 9-10: 0.3, 11-13: 1, 14+: 5}}
  L3: {title: Aquamarine, pays: {8: 0.12, 9-10: 0.25, 11-13: 0.7, 14+: 3}}
  L4: {title: Opal, pays: {8: 0.1, 9-10: 0.2, 11-13: 0.5, 14+: 2.5}}
  W: {title: Wild, role: wild}
  S: {title: Crown, role: scatter, pays: {4: 3, 5: 5, 6+: 50}}
  M: {title: Storm Orb, role: multiplier, values: {2: 400, 3: 250, 5: 150, 10: 60, 25: 15, 100: 2}}
multipliers:
  whole_win: add
  chain: {step: 1, apply: chain_end}
free_spins: {symbol: S, awards: {4: 10, 5+: 15}, retrigger: {3+: 5}}
modes:
  bonus: {title: Buy free spins, cost: 49.5, land: {S: 4}, rtp: 96.39%}
reels:
  base: reels/gem-storm-base.csv
  free: reels/gem-storm-free.csv
