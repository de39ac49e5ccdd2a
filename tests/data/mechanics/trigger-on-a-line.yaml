# Scatters trigger only along a line, and the bonus has a steeper ladder.
extends: lines.yaml
tumble: true
multipliers: {chain: {ladder: [1, 2, 3, 5]}}
features:
  falls: {title: Free falls, spins: 10, multiplier: 3}
rules:
  - {name: Trigger, when: paid, during: base, if: run(S) >= 3, do: {start: falls}}
  - {name: Retrigger, when: paid, during: falls, if: run(S) >= 3, do: {spins: +10}}
