# Winners gild their positions. A star then gives every gilded position a prize, which doubles beside the star.
format: 1
title: Golden Squares
theme: gems
grid: {reels: 6, rows: 5}
pays: anywhere
tumble: true
coins_per_bet: 10
symbols:
  H1: {pays: {8-9: 4, 10+: 12}, stack: 2}
  H2: {pays: {8-9: 2, 10+: 6}, stack: 2}
  H3: {pays: {8-9: 1.5, 10+: 4}, stack: 2}
  L1: {pays: {8-9: 0.8, 10+: 2}, stack: 2}
  L2: {pays: {8-9: 0.6, 10+: 1.5}, stack: 2}
  L3: {pays: {8-9: 0.5, 10+: 1}, stack: 2}
  L4: {pays: {8-9: 0.4, 10+: 1}, stack: 2}
  S: {role: scatter}
rules:
  - {name: Gild, when: win, cells: {winning: true}, do: mark}
  - {name: Reveal prizes, when: paid, if: count(S) > 0, cells: {marked: true, except: S}, do: {prize: [0.02, 0.1]}, effect: sweep}
  - {name: Double, when: paid, cells: {marked: true, next_to: S, corners: true, except: S}, do: {prize: {times: 2}}, effect: lightning}
  - {name: Payout, when: paid, if: count(S) > 0, cells: {marked: true}, do: collect}
reels:
  base: {H1: 16, H2: 18, H3: 20, L1: 22, L2: 22, L3: 24, L4: 24, S: 1}
