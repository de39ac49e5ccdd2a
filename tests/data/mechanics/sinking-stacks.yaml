# Mystery stacks sink a row each spin and raise a multiplier. The bonus lasts while one is in view.
extends: lines.yaml
grid: {reels: 5, rows: 4}
symbols:
  M: {title: Mystery, stack: 4}
  C: {prizes: {1: 50, 5: 10, 50: 1}}
variables:
  boost: {start: 1, lasts: feature, meter: Multiplier, shows: multiplier, during: deep}
features:
  deep: {title: Deep spins, spins: 1}
rules:
  - {name: Cover, when: spin, cells: {held: true}, do: {become: M}}
  - {name: Sink, when: spin, cells: {held: true}, do: {move: down}}
  - {name: Opening, when: land, during: deep, if: spins_played <= 1, cells: {reel: [2, 4]}, do: {become: M}}
  - {name: Stay, when: land, cells: {symbol: M, held: false}, do: hold}
  - {name: Unveil, when: land, cells: M, do: {become: {H1: 2, H2: 3, L1: 5, L2: 5, L3: 5, C: 1}}}
  - {name: Coins, when: paid, cells: C, do: collect}
  - {name: Boost, when: paid, during: deep, if: win > 0, do: {multiply: boost}}
  - {name: Rise, when: paid, during: deep, do: {add: {boost: 1}}}
  - {name: Again, when: paid, cells: {held: true, row: 1-3}, do: {spins: 1}}
  - {name: Trigger, when: paid, during: base, if: count(S) >= 3, do: {start: deep}}
reels:
  base: {H1: 24, H2: 36, L1: 72, L2: 84, L3: 96, W: 2, S: 10, M: 4}
