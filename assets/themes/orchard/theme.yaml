format: 1
extends: default
backdrop: backdrop.jpg
free_backdrop: free-backdrop.jpg
scenery:
  - {art: petal.webp, move: fall, count: 14, size: 0.028, period: 8000}
  - {art: leaf.webp, move: fall, count: 5, size: 0.04, period: 10000}
  - {art: ../default/firefly.webp, move: twinkle, count: 10, size: 0.05, between: [0.5, 1], period: 3000, during: free_spins}
frame: frame.svg
ornament: corner.webp
crest: crest.webp
plaque: plaque.webp
confetti: leaf.webp
motion: {entrance: rise}
colours: {plate: "#0e2a14", board: "#11361c", frame: "#d09848", free_board: "#30102e", muted: "#cfe8c0"}
symbols:
  H1: {art: apple.webp, move: beat, title: Apple}
  H2: {art: pear.webp, move: sway, title: Pear}
  H3: {art: strawberry.webp, move: hop, title: Strawberry}
  L1: {art: orange.webp, title: Orange}
  L2: {art: plum.webp, title: Plum}
  L3: {art: blueberry.webp, title: Blueberry}
  L4: {art: lemon.webp, title: Lemon}
  W: {art: bee.webp, winning: bee-win.webp, move: hover, title: Bee}
  S: {art: basket.webp, move: shine, title: Basket}
