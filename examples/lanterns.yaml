# The maths of the example front end in game/. Its bonus and its cap come often, so that a test of it is short.
format: 1
id: lanterns
title: Lanterns
grid: {reels: 5, rows: 4}
pays: anywhere
tumble: true
max_win: 120
symbols:
  H1: {pays: {6: 2, 7+: 6}}
  H2: {pays: {6: 0.8, 7+: 2.5}}
  L1: {pays: {6: 0.3, 7+: 0.6}}
  L2: {pays: {7: 0.4, 8+: 0.9}}
  L3: {pays: {7: 0.2, 8+: 0.5}}
  S: {role: scatter}
  M: {role: multiplier, values: {2: 4, 5: 1}}
multipliers:
  chain: {step: 1, apply: each_win, during: free_spins}
reels:
  base: {H1: 6, H2: 7, L1: 10, L2: 11, L3: 12, S: 2, M: 1}
free_spins: {symbol: S, awards: {3+: 4}, retrigger: {3+: 2}}
