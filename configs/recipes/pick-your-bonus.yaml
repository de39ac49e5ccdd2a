# Three scatters offer two bonuses, and the round waits for the player's choice.
format: 1
title: Pick Your Bonus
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
  - name: Your bonus
    when: paid
    during: base
    cells: S
    if: cells >= 3
    do:
      offer:
        15 spins: {start: long}
        5 spins at ×3: {start: steep}
reels:
  base: {H1: 4, H2: 6, L1: 12, L2: 14, L3: 16, W: 2, S: 2}
