format: 1
extends: pigs
backdrop: backdrop.jpg
free_backdrop: free-backdrop.jpg
scenery:
  - {art: mist.webp, move: drift, count: 3, size: 0.5, between: [0.6, 0.95], period: 40000}
  - {art: ../default/firefly.webp, move: twinkle, count: 12, size: 0.045, between: [0.45, 1], period: 3000}
frame: frame.svg
ornament: corner.webp
crest: crest.webp
plaque: plaque.webp
confetti: ../pigs/acorn.webp
motion: {entrance: sweep}
colours:
  plate: "#07142e"
  board: "#0a1f40"
  frame: "#8fb0d8"
  free_board: "#2a0a28"
  free_frame: "#e89a7a"
  muted: "#b8d4f0"
symbols:
  L3: {art: pine.webp, title: Pine}
  L6: {art: ../pigs/brick.webp, title: Brick}
  W: {art: ../pigs/wolf.webp, winning: ../pigs/wolf-win.webp, move: roar, title: Wolf}
  S: {art: ../pigs/moon.webp, move: turn, title: Moon}
