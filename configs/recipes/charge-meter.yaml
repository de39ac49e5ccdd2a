# Winning cells charge a meter. When it is full and the wins stop, it clears one symbol and adds wilds.
format: 1
title: Charge Meter
theme: orchard
grid: {reels: 6, rows: 6}
pays: cluster
tumble: true
coins_per_bet: 25
symbols:
  H1: {pays: {5-7: 30, 8-11: 100, 12+: 500}}
  H2: {pays: {5-7: 20, 8-11: 60, 12+: 200}}
  L1: {pays: {5-7: 8, 8-11: 20, 12+: 80}, stack: 2}
  L2: {pays: {5-7: 6, 8-11: 15, 12+: 60}, stack: 2}
  L3: {pays: {5-7: 4, 8-11: 10, 12+: 40}, stack: 2}
  W: {role: wild}
variables:
  charge: {lasts: spin, max: 20, meter: Charge}
rules:
  - {name: Charging, when: win, do: {add: {charge: winners}}}
  - {name: Wild spark, when: settled, if: charge >= 20, cells: {random: 3, except: L3}, do: {become: W}}
  - {name: Discharge, when: settled, if: charge >= 20, cells: L3, do: remove}
  - {name: Empty, when: settled, if: charge >= 20, do: {set: {charge: 0}}}
reels:
  base: {H1: 14, H2: 16, L1: 20, L2: 22, L3: 24}
