format: 1
extends: default
backdrop: backdrop.jpg
free_backdrop: free-backdrop.jpg
frame: frame.svg
ornament: corner.webp
crest: crest.webp
plaque: plaque.webp
scenery:
  - {art: ../default/sparkle.webp, move: twinkle, count: 22, size: 0.05, period: 2400}
confetti: star.webp
motion: {entrance: burst}
colours: {plate: "#120a3c", board: "#0e0a3a", frame: "#9fb4e8", free_board: "#300a30", muted: "#cfc8f4"}
symbols:
  H1: {art: rocket.webp, move: shake, title: Rocket}
  H2: {art: saucer.webp, move: hover, title: Saucer}
  H3: {art: comet.webp, move: shine, title: Comet}
  L1: {art: ringed.webp, move: sway, title: Ringed Planet}
  L2: {art: blue.webp, title: Blue Planet}
  L3: {art: red.webp, title: Red Planet}
  L4: {art: crescent.webp, move: sway, title: Crescent}
  W: {art: star.webp, move: turn, title: Star}
