# A duel symbol turns its reel wild. The whole reel has one multiplier, which counts once in a cluster.
format: 1
title: Duel Reels
theme: orchard
grid: {reels: 6, rows: 5}
pays: cluster
coins_per_bet: 10
max_win: 5000
symbols:
  H1: {pays: {5-6: 5, 7-9: 22, 10+: 49}, stack: 2}
  H2: {pays: {5-6: 3, 7-9: 12, 10+: 20}, stack: 2}
  H3: {pays: {5-6: 2, 7-9: 6, 10+: 12}, stack: 2}
  L1: {pays: {5-6: 1, 7-9: 3, 10+: 8}, stack: 2}
  L2: {pays: {5-6: 1, 7-9: 2, 10+: 6}, stack: 2}
  L3: {pays: {5-6: 1, 7-9: 2, 10+: 5}, stack: 2}
  W: {role: wild}
  VS: {title: Duel}
rules:
  - name: Duel reel
    when: land
    cells: {symbol: VS, spread: reel, group: reel}
    do: [{become: W}, {multiplier: {2: 60, 3: 25, 5: 10, 10: 4, 50: 1}}]
    effect: lightning
reels:
  base: {H1: 44, H2: 48, H3: 52, L1: 56, L2: 60, L3: 64, VS: 1}
