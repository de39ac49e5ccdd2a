format: 1
extends: default
backdrop: backdrop.jpg
free_backdrop: free-backdrop.jpg
frame: frame.svg
ornament: corner.webp
crest: crest.webp
plaque: plaque.webp
scenery:
  - {art: ../default/firefly.webp, move: rise, count: 14, size: 0.03, period: 9000}
confetti: ankh.webp
motion: {entrance: bricks}
colours: {plate: "#241204", board: "#2c1808", free_board: "#0a1438", muted: "#ecd8b0"}
symbols:
  H1: {art: mask.webp, move: shine, title: Gold Mask}
  H2: {art: cat.webp, move: roar, title: Black Cat}
  H3: {art: scarab.webp, move: beat, title: Scarab}
  H4: {art: eye.webp, move: flip, title: Eye}
  L1: {art: ankh.webp, title: Ankh}
  L2: {art: lotus.webp, title: Lotus}
  L3: {art: urn.webp, title: Urn}
  L4: {art: feather.webp, move: sway, title: Feather}
  B: {art: book.webp, move: shine, title: Book}
