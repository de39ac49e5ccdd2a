# One spin in twelve throws two to five wilds on the board.
format: 1
title: Random Wilds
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
rules:
  - name: Wild shower
    when: land
    if: chance(1/12)
    cells: {random: {2: 4, 3: 3, 4: 2, 5: 1}}
    do: {become: W}
reels:
  base: {H1: 4, H2: 6, L1: 12, L2: 14, L3: 16}
