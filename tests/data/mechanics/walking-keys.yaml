# Wilds walk and triple. In free spins, keys on the last reel turn them into stacks and then whole reels.
extends: lines.yaml
symbols:
  W: {role: wild, multiplier: 3}
  K: {title: Key}
multipliers: {cells: max}
free_spins: {symbol: S, awards: {3+: 10}, retrigger: {3+: 5}}
variables:
  keys: {max: 9, meter: Keys, during: [free_spins]}
rules:
  - {name: Walk, when: spin, cells: {symbol: W, held: true}, do: {move: left}}
  - {name: Key, when: land, cells: {symbol: K, reel: 5}, do: {add: {keys: cells}}}
  - {name: Stack, when: land, if: keys >= 2 and keys < 4, cells: {symbol: W, held: false, spread: 1x2}, do: {become: W}}
  - {name: Whole reel, when: land, if: keys >= 4, cells: {symbol: W, held: false, spread: reel}, do: {become: W}}
  - {name: Catch, when: land, cells: {symbol: W, held: false}, do: hold}
  - {name: Again, when: paid, cells: {symbol: W, reel: 2-5}, do: {spins: +1}}
reels:
  base: {H1: 24, H2: 36, L1: 72, L2: 84, L3: 96, W: 1, S: 12}
  free: {H1: 24, H2: 36, L1: 72, L2: 84, L3: 96, W: 1, S: 6, K: 20}
