# Winners charge a meter that queues drawn effects. Giants pay double.
format: 1
theme: orchard
grid: {reels: 7, rows: 7}
pays: cluster
tumble: true
coins_per_bet: 20
max_win: 4000
symbols:
  H1: {pays: {5-7: 20, 8-11: 100, 12+: 500}}
  H2: {pays: {5-7: 10, 8-11: 50, 12+: 200}}
  H3: {pays: {5-7: 8, 8-11: 30, 12+: 100}}
  L1: {pays: {5-7: 2, 8-11: 8, 12+: 30}}
  L2: {pays: {5-7: 2, 8-11: 5, 12+: 20}}
  L3: {pays: {5-7: 1, 8-11: 4, 12+: 15}}
  BIG: {size: 2, pays: {5-7: 20, 8+: 100}}
  W: {role: wild}
multipliers: {cells: max}
variables:
  charge: {lasts: spin, meter: Charge}
  effect: {lasts: spin}
  used: {lasts: spin}
rules:
  - {name: Double, when: land, cells: BIG, do: {multiplier: 2}}
  - {name: Sparks, when: land, if: chance(5%), cells: {random: [4, 6, 8]}, do: {become: W}}
  - {name: Charging, when: win, do: {add: {charge: winners}}}
  - {name: Ready, when: settled, do: {set: {effect: 0}}}
  - {name: Charged, when: settled, if: charge >= 8 and used < 5, do: [{add: {charge: -8, used: 1}}, {draw: {effect: [1, 2, 3]}}]}
  - {name: Implosion, when: settled, if: effect == 1 and used < 5, cells: {random: 3, spread: neighbours}, do: remove}
  - {name: Demolition, when: settled, if: effect == 2 and used < 5, cells: [L1, L2, L3], do: remove}
  - {name: Alteration, when: settled, if: effect == 3 and used < 5, cells: L1, do: {become: [H1, H2, H3]}}
  - {name: Giant wild, when: settled, if: effect > 0 and used == 5, cells: {random: 1, spread: 3x3}, do: {become: W}}
reels:
  base: {H1: 40, H2: 44, H3: 48, L1: 80, L2: 84, L3: 88, BIG: 1}
