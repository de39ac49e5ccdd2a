# Wilds carry multipliers that add, and stay in a bonus of a drawn length.
extends: lines.yaml
symbols:
  W: {role: wild, values: {2: 3, 3: 1}}
features:
  kennel: {title: Sticky spins}
rules:
  - {name: Trigger, when: paid, during: base, if: count(S) >= 3, do: [{pay: 5}, {start: kennel}, {spins: [9, 12, 15, 18, 27]}]}
  - {name: Stick, when: land, during: kennel, cells: {symbol: W, held: false}, do: hold}
