# A wild that wins stays, grows and hops to a neighbour. Three of them start a bonus in which they stay.
format: 1
theme: orchard
grid: {reels: 8, rows: 8}
pays: cluster
tumble: true
coins_per_bet: 10
max_win: 5000
symbols:
  H1: {pays: {5-7: 10, 8-11: 50, 12+: 200}}
  H2: {pays: {5-7: 5, 8-11: 20, 12+: 100}}
  H3: {pays: {5-7: 4, 8-11: 15, 12+: 50}}
  L1: {pays: {5-7: 2, 8-11: 8, 12+: 30}}
  L2: {pays: {5-7: 1, 8-11: 5, 12+: 20}}
  L3: {pays: {5-7: 1, 8-11: 4, 12+: 15}}
  W: {role: wild, multiplier: 1}
multipliers: {cells: multiply}
features:
  party: {title: Party, spins: 6}
rules:
  - {name: Rainbow, when: land, during: base, if: chance(3%), cells: {random: 1, spread: 3x3, except: W}, do: {become: [H1, H2, H3]}}
  - {name: Keep, when: before_wins, cells: {symbol: W, held: false}, do: hold}
  - {name: Grow, when: win, cells: {symbol: W, winning: true}, do: {multiplier: +1}}
  - {name: Hop, when: tumble, cells: {symbol: W}, do: {move: random}}
  - {name: Trigger, when: paid, during: base, if: count(W) >= 3, do: {start: party}}
  - {name: Guests, when: land, during: party, if: chance(25%), cells: {random: 1, except: W}, do: {become: W}}
reels:
  base: {H1: 24, H2: 26, H3: 28, L1: 30, L2: 32, L3: 34, W: 1}
