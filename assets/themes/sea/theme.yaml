format: 1
extends: default
backdrop: backdrop.jpg
free_backdrop: free-backdrop.jpg
scenery:
  - {art: shoal.webp, move: drift, count: 3, size: 0.22, between: [0.15, 0.8], period: 30000}
  - {art: bubble.webp, move: rise, count: 16, size: 0.04, period: 7000}
frame: frame.svg
ornament: corner.webp
crest: crest.webp
plaque: plaque.webp
confetti: bubble.webp
motion: {entrance: rise}
colours: {plate: "#05244d", board: "#063668", frame: "#e8b968", free_board: "#151050", muted: "#b4e0f5"}
symbols:
  H1: {art: goldfish.webp, winning: goldfish-win.webp, move: swim, title: Goldfish}
  H2: {art: clownfish.webp, winning: clownfish-win.webp, move: hover, title: Clownfish}
  H3: {art: pufferfish.webp, winning: pufferfish-win.webp, move: beat, title: Pufferfish}
  H4: {art: crab.webp, winning: crab-win.webp, move: shake, title: Crab}
  L1: {art: starfish.webp, title: Starfish}
  L2: {art: shell.webp, title: Shell}
  L3: {art: anchor.webp, title: Anchor}
  L4: {art: lifebuoy.webp, title: Lifebuoy}
  W: {art: cat.webp, winning: cat-win.webp, move: hop, title: Cat}
  S: {art: yarn.webp, move: turn, title: Yarn Ball}
