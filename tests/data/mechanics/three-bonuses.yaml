# A choice of three bonuses, each of which gives five more spins once, on its own condition.
extends: lines.yaml
variables:
  boost: {start: 1, lasts: feature, meter: Multiplier, shows: multiplier, during: train}
  extended: {lasts: feature}
features:
  train: {title: Rising multiplier, spins: 12}
  saloon: {title: Doubled sticky wilds, spins: 12, multiplier: 2}
  noon: {title: Multiplying sticky wilds, spins: 12}
multipliers: {cells: multiply}
rules:
  - {name: Choice, when: paid, during: base, if: count(S) >= 3, do: {start: [train, saloon, noon]}}
  - {name: Rise, when: land, during: train, cells: W, do: [{add: {boost: cells}}, {spins: +1}]}
  - {name: Boost, when: paid, during: train, if: win > 0 and boost > 1, do: {multiply: boost}}
  - {name: Peak, when: paid, during: train, if: boost >= 6 and not extended, do: [{set: {extended: 1}}, {spins: +5}]}
  - {name: Stick, when: land, during: [saloon, noon], cells: {symbol: W, held: false}, do: hold}
  - {name: Pair, when: land, during: noon, cells: {symbol: W, reel: 3}, if: cells >= 2, do: {multiplier: cells}}
  - {name: Every reel, when: paid, during: [saloon, noon], if: reels(W) == 5 and not extended, do: [{set: {extended: 1}}, {spins: +5}]}
