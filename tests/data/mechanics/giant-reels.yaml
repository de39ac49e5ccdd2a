# In free spins the three middle reels are one symbol. Six prizes start a hold and win, there too.
extends: lines.yaml
jackpots: {Mini: 30, Major: 100}
symbols:
  C: {prizes: {1: 50, 2: 30, 5: 10, 30: 1, 100: 0.2}, stack: 2}
  X: {title: Empty}
free_spins: {symbol: S, awards: {3+: 5}, retrigger: {3+: 3}}
features:
  moons: {title: Hold and win, respins: true, spins: 3, reels: moons}
rules:
  - {name: Giant, when: land, during: free_spins, cells: {reel: 2-4}, do: {become: {H1: 2, H2: 3, L1: 6, L2: 6, L3: 6, W: 1, C: 1}}}
  - {name: Six prizes, when: paid, during: [base, free_spins], cells: C, if: cells >= 6, do: [hold, {start: moons}]}
  - {name: New prize, when: land, during: moons, cells: {symbol: C, held: false}, do: [hold, {spins: 3}]}
  - {name: Full screen, when: paid, during: moons, if: held == 15, do: [{pay: 1000}, {spins: 0}]}
  - {name: Payout, when: feature_end, during: moons, cells: C, do: collect}
reels:
  base: {H1: 8, H2: 12, L1: 24, L2: 28, L3: 32, W: 2, S: 4, C: 12}
  moons: {X: 40, C: 4}
