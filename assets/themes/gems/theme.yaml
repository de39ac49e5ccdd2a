format: 1
extends: default
backdrop: backdrop.jpg
free_backdrop: free-backdrop.jpg
scenery:
  - {art: ../default/sparkle.webp, move: twinkle, count: 14, size: 0.07, between: [0.25, 1], period: 2200}
  - {art: amethyst.webp, move: rise, count: 6, size: 0.035, period: 16000}
frame: frame.svg
ornament: corner.webp
crest: crest.webp
plaque: plaque.webp
confetti: ruby.webp
motion: {entrance: doors}
colours: {plate: "#160a36", board: "#1a0d45", free_board: "#38081f", muted: "#d2c4f0"}
symbols:
  H1: {art: diamond.webp, move: shine, title: Diamond}
  H2: {art: ruby.webp, move: beat, title: Ruby}
  H3: {art: emerald.webp, move: flip, title: Emerald}
  H4: {art: sapphire.webp, move: turn, title: Sapphire}
  L1: {art: amethyst.webp, title: Amethyst}
  L2: {art: topaz.webp, title: Topaz}
  L3: {art: aquamarine.webp, title: Aquamarine}
  L4: {art: opal.webp, title: Opal}
  W: {art: star.webp, move: turn, title: Wild}
  S: {art: crown.webp, move: roar, title: Crown}
  M: {art: orb.webp, move: shake, title: Storm Orb}
