# Weighted heights, a reel across the top, and a multiplier that rises in free spins only. It needs no rule.
format: 1
title: Top Reel
theme: gems
grid:
  reels: 6
  rows: {min: 2, max: 6}
  weights: {2: 3, 3: 4, 4: 4, 5: 2, 6: 1}
  top: {reels: 2-5, strip: {H1: 3, H2: 4, H3: 4, H4: 5, L1: 6, L2: 6, L3: 6, L4: 6, W: 1}}
pays: ways
tumble: true
coins_per_bet: 25
max_win: 5000
symbols:
  H1: {pays: {3: 10, 4: 25, 5: 50, 6: 100}, stack: 2}
  H2: {pays: {3: 5, 4: 10, 5: 20, 6: 40}, stack: 2}
  H3: {pays: {3: 4, 4: 8, 5: 15, 6: 30}, stack: 2}
  H4: {pays: {3: 3, 4: 6, 5: 10, 6: 20}, stack: 2}
  L1: {pays: {3: 2, 4: 3, 5: 5, 6: 10}, stack: 2}
  L2: {pays: {3: 2, 4: 3, 5: 5, 6: 10}, stack: 2}
  L3: {pays: {3: 1, 4: 2, 5: 4, 6: 8}, stack: 2}
  L4: {pays: {3: 1, 4: 2, 5: 4, 6: 8}, stack: 2}
  W: {role: wild}
  S: {role: scatter}
multipliers:
  chain: {step: 1, persist: true, during: free_spins}
free_spins: {symbol: S, awards: {4+: 10}}
reels:
  base: {H1: 14, H2: 16, H3: 18, H4: 18, L1: 20, L2: 20, L3: 22, L4: 22, S: 3}
