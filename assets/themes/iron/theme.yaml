format: 1
extends: pigs
backdrop: backdrop.jpg
free_backdrop: free-backdrop.jpg
scenery:
  - {art: ember.webp, move: rise, count: 24, size: 0.035, period: 5000}
frame: frame.svg
ornament: corner.webp
crest: crest.webp
plaque: plaque.webp
confetti: gear.webp
motion: {entrance: drop}
colours:
  plate: "#141822"
  board: "#1e2433"
  frame: "#8d9db8"
  free_board: "#300e0c"
  free_frame: "#e8853a"
  muted: "#c8d0e0"
symbols:
  H1: {art: gold-pig.webp, winning: gold-pig-win.webp, move: roar, title: Gold Pig}
  H2: {art: steel-pig.webp, winning: steel-pig-win.webp, move: shake, title: Steel Pig}
  H3: {art: copper-pig.webp, winning: copper-pig-win.webp, move: hop, title: Copper Pig}
  L1: {art: anvil.webp, title: Anvil}
  L2: {art: hammer.webp, title: Hammer}
  L3: {art: gear.webp, title: Gear}
  L4: {art: ../pigs/lantern.webp, title: Lantern}
  L5: {art: ../pigs/brick.webp, title: Brick}
