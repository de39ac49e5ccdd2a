# A lines game for the example front end in game/. Open that with ?style=lines.
format: 1
id: lantern-lines
title: Lantern Lines
grid: {reels: 5, rows: 4}
pays: lines
lines:
  - [0, 0, 0, 0, 0]
  - [3, 3, 3, 3, 3]
  - [1, 2, 1, 2, 1]
  - [2, 1, 2, 1, 2]
symbols:
  H1: {pays: {3: 4, 4: 10, 5: 25}}
  H2: {pays: {3: 3, 4: 6, 5: 12}}
  L1: {pays: {3: 2.4, 4: 5, 5: 9}}
  L2: {pays: {3: 1.6, 4: 4, 5: 7}}
reels:
  base: {H1: 6, H2: 7, L1: 10, L2: 11}
