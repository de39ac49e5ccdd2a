# A hold and win whose symbols act, on a grid whose outer reels open when a reel is full.
extends: lines.yaml
grid: {reels: 7, rows: 4}
lines: [[0, 0, 0, 0, 0, 0, 0], [1, 1, 1, 1, 1, 1, 1], [2, 2, 2, 2, 2, 2, 2], [3, 3, 3, 3, 3, 3, 3]]
symbols:
  C: {prizes: {1: 50, 2: 20, 5: 5}}
  P: {title: Payer, prizes: {1: 3, 3: 1}}
  G: {title: Collector, prizes: {1: 1}}
  X: {title: Empty}
  Z: {title: Shut}
variables:
  gift: {lasts: spin}
features:
  cart: {title: Cart, respins: true, spins: 3, reels: cart}
rules:
  - {name: Trigger, when: paid, during: base, cells: S, if: cells >= 3, do: [{become: C}, hold, {start: cart}]}
  - {name: Shut, when: feature_start, cells: {reel: [1, 7], held: false}, do: [{become: Z}, hold]}
  - {name: Gift, when: land, during: cart, cells: {symbol: P, held: false}, do: {set: {gift: prizes}}}
  - {name: Payer, when: land, during: cart, if: gift > 0, cells: {symbol: [C, P, G], held: true}, do: {prize: +gift}}
  - {name: Collector, when: land, during: cart, if: count(G) > 0, cells: [C, P, G], do: {collect: {into: G}}}
  - {name: New prize, when: land, during: cart, cells: {symbol: [C, P, G], held: false}, do: [hold, {spins: 3}]}
  - {name: Full reel, when: paid, during: cart, cells: {symbol: [C, P, G], full: true}, do: {set: {open: 1}}}
  - {name: Open, when: paid, during: cart, if: open, cells: Z, do: [{become: X}, {hold: false}]}
  - {name: Payout, when: feature_end, cells: [C, P, G], do: collect}
reels:
  cart: {X: 120, C: 6, P: 1, G: 1}
