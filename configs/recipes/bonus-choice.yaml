# Three scatters draw one of two bonuses. A mode buys the one that the player chooses.
format: 1
title: Bonus Choice
theme: gems
grid: {reels: 5, rows: 3}
pays: lines
lines: 20
coins_per_bet: 20
symbols:
  H1: {pays: {3: 40, 4: 150, 5: 500}}
  H2: {pays: {3: 20, 4: 60, 5: 200}}
  L1: {pays: {3: 5, 4: 20, 5: 60}}
  L2: {pays: {3: 5, 4: 15, 5: 40}}
  L3: {pays: {3: 4, 4: 10, 5: 30}}
  W: {role: wild}
  S: {role: scatter}
features:
  long: {title: Long bonus, spins: 15}
  steep: {title: Steep bonus, spins: 5, multiplier: 3}
rules:
  - {name: Drawn bonus, when: paid, during: base, cells: S, if: cells >= 3 and mode(base), do: {start: [long, steep]}}
  - {name: Long choice, when: paid, during: base, if: mode(long), do: {start: long}}
  - {name: Steep choice, when: paid, during: base, if: mode(steep), do: {start: steep}}
modes:
  long: {title: Choose 15 spins, cost: 13.5, land: {S: 3}}
  steep: {title: Choose 5 spins at ×3, cost: 13.5, land: {S: 3}}
reels:
  base: {H1: 4, H2: 6, L1: 12, L2: 14, L3: 16, W: 2, S: 2}
