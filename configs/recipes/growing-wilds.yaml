# A wild is held for respins, and takes its neighbours while each respin wins. Its multiplier grows too.
format: 1
title: Growing Wilds
theme: gems
grid: {reels: 5, rows: 3}
pays: lines
lines: 20
coins_per_bet: 25
symbols:
  H1: {pays: {3: 40, 4: 150, 5: 500}}
  H2: {pays: {3: 20, 4: 60, 5: 200}}
  L1: {pays: {3: 5, 4: 20, 5: 60}}
  L2: {pays: {3: 5, 4: 15, 5: 40}}
  L3: {pays: {3: 4, 4: 10, 5: 30}}
  W: {role: wild}
multipliers: {cells: max}
max_win: 1000
rules:
  - {name: Seed, when: land, during: base, cells: W, do: [hold, {spins: 1}]}
  - {name: Grow, when: land, during: respin, cells: {symbol: W, held: true, random: 1, spread: neighbours}, do: [{become: W}, hold]}
  - {name: Ripen, when: land, during: respin, cells: {symbol: W, random: 1}, do: {multiplier: +1}}
  - {name: Again, when: paid, during: respin, if: win > 0 and spins_played < 2, do: {spins: +1}}
reels:
  base: [&plain {H1: 4, H2: 6, L1: 12, L2: 14, L3: 16}, *plain, {H1: 28, H2: 42, L1: 84, L2: 98, L3: 112, W: 1}, *plain, *plain]
