format: 1
extends: default
backdrop: backdrop.jpg
free_backdrop: free-backdrop.jpg
frame: frame.svg
ornament: corner.webp
crest: crest.webp
plaque: plaque.webp
scenery:
  - {art: ../default/sparkle.webp, move: twinkle, count: 12, size: 0.06, between: [0, 0.7], period: 2600}
confetti: bolt.webp
motion: {entrance: sweep}
colours: {plate: "#12124a", board: "#1c1658", free_board: "#1c0838", muted: "#d0d0f8"}
symbols:
  H1: {art: helm.webp, move: roar, title: Winged Helm}
  H2: {art: goblet.webp, move: shine, title: Goblet}
  H3: {art: lyre.webp, move: sway, title: Lyre}
  H4: {art: laurel.webp, move: beat, title: Laurel}
  L1: {art: garnet.webp, title: Garnet}
  L2: {art: citrine.webp, title: Citrine}
  L3: {art: jade.webp, title: Jade}
  L4: {art: lapis.webp, title: Lapis}
  S: {art: temple.webp, move: shine, title: Temple}
  M: {art: orb-blue.webp, move: shake, title: Thunder Orb}
