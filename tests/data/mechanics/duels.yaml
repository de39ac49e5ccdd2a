# Wild reels with drawn multipliers, and a bonus that gathers wilds and a multiplier for a showdown.
extends: lines.yaml
grid: {reels: 5, rows: 4}
symbols:
  V: {title: Duel}
  M: {title: Bullet}
  X: {title: Empty}
variables:
  wilds: {max: 20, meter: Wilds, during: [gather, showdown]}
  boost: {start: 1, max: 31, meter: Multiplier, shows: multiplier, during: [gather, showdown]}
features:
  robbery: {title: Sticky wilds, spins: 10}
  dawn: {title: More duels, spins: 10, reels: dawn}
  gather: {title: Gather, spins: 3, reels: gather}
  showdown: {title: Showdown, spins: 3}
rules:
  - {name: Duel value, when: land, cells: V, do: {multiplier: {2: 20, 5: 5, 25: 1}}}
  - {name: Duel, when: land, cells: {symbol: V, spread: reel}, do: {become: W}}
  - {name: Bonus, when: paid, during: base, if: count(S) >= 3, do: {start: [robbery, dawn, gather]}}
  - {name: Stick, when: land, during: robbery, cells: {symbol: W, held: false}, do: hold}
  - {name: Gather wilds, when: land, during: gather, cells: W, do: [{add: {wilds: cells}}, {spins: 3}]}
  - {name: Gather boost, when: land, during: gather, cells: M, do: [{add: {boost: cells}}, {spins: 3}]}
  - {name: Face off, when: feature_end, during: gather, do: {start: showdown}}
  - {name: Place wilds, when: land, during: showdown, cells: {random: wilds}, do: {become: W}}
  - {name: Boost, when: paid, during: showdown, if: win > 0, do: {multiply: boost}}
reels:
  base: {H1: 16, H2: 24, L1: 48, L2: 56, L3: 64, W: 2, S: 6, V: 1}
  dawn: {H1: 8, H2: 12, L1: 24, L2: 28, L3: 32, V: 3}
  gather: {X: 90, W: 1, M: 1}
