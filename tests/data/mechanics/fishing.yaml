# Each wild collects every prize. Every fourth wild gives ten more spins at a higher multiplier.
extends: lines.yaml
symbols:
  C: {title: Fish, pays: {3: 2, 4: 10, 5: 40}, prizes: {2: 50, 5: 20, 10: 8, 50: 1}}
free_spins: {symbol: S, awards: {3: 10, 4: 15, 5+: 20}}
variables:
  caught: {lasts: feature, max: 12, meter: Wilds, during: free_spins}
  level: {lasts: feature}
  boost: {start: 1, lasts: feature, meter: Catch, shows: multiplier, during: free_spins}
rules:
  - {name: Dynamite, when: land, during: free_spins, if: count(W) == 1 and count(C) == 0 and chance(20%), cells: {random: 3, except: W}, do: {become: C}}
  - {name: Catch, when: paid, during: free_spins, if: count(W) > 0, cells: C, do: {collect: {by: W, times: boost}}}
  - {name: Count, when: paid, during: free_spins, cells: W, do: {add: {caught: cells}}}
  - name: Next level
    when: paid
    during: free_spins
    if: spins_left == 0 and caught >= 4 * (level + 1)
    do: [{add: {level: 1}}, {set: {boost: level + 1 + 6 * (level == 3)}}, {spins: +10}]
reels:
  base: {H1: 8, H2: 12, L1: 24, L2: 28, L3: 32, C: 10, S: 4}
  free: {H1: 8, H2: 12, L1: 24, L2: 28, L3: 32, C: 10, W: 3}
