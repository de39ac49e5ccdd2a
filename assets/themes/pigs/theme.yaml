format: 1
extends: default
backdrop: backdrop.jpg
free_backdrop: free-backdrop.jpg
scenery:
  - {art: ../default/cloud.webp, move: drift, count: 3, size: 0.34, between: [0.05, 0.4], period: 60000, during: base}
  - {art: leaf.webp, move: fall, count: 8, size: 0.035, period: 9000}
  - {art: ../default/firefly.webp, move: twinkle, count: 12, size: 0.05, between: [0.5, 1], period: 3000, during: free_spins}
frame: frame.svg
ornament: corner.webp
crest: crest.webp
plaque: plaque.webp
confetti: leaf.webp
motion: {entrance: bricks}
colours:
  plate: "#2e1808"
  board: "#3d2410"
  frame: "#c8843a"
  free_board: "#161a4a"
  free_frame: "#9fb0e8"
  muted: "#f0d8b4"
symbols:
  H1: {art: brick-pig.webp, winning: brick-pig-win.webp, move: hop, title: Brick Pig}
  H2: {art: stick-pig.webp, winning: stick-pig-win.webp, move: sway, title: Stick Pig}
  H3: {art: straw-pig.webp, winning: straw-pig-win.webp, move: shake, title: Straw Pig}
  L1: {art: lantern.webp, title: Lantern}
  L2: {art: toadstool.webp, title: Toadstool}
  L3: {art: brick.webp, title: Brick}
  L4: {art: haystack.webp, title: Haystack}
  L5: {art: acorn.webp, title: Acorn}
  W: {art: horseshoe.webp, move: flip, title: Wild}
  S: {art: wolf.webp, winning: wolf-win.webp, move: roar, title: Wolf}
  C: {art: moon.webp, move: turn, title: Moon, label: ""}
