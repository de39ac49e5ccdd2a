format: 1
extends: default
backdrop: backdrop.jpg
free_backdrop: free-backdrop.jpg
frame: frame.svg
ornament: corner.webp
crest: crest.webp
plaque: plaque.webp
scenery:
  - {art: ../default/sparkle.webp, move: twinkle, count: 12, size: 0.06, between: [0.6, 1], period: 2200}
  - {art: gold.webp, move: fall, count: 10, size: 0.045, period: 6000, during: free_spins}
coin: gold.webp
confetti: gold.webp
badges: money
motion: {entrance: doors}
colours: {plate: "#06221e", board: "#082a2c", free_board: "#141826", muted: "#c0e4d8"}
symbols:
  H1: {art: bars.webp, move: shine, title: Gold Bars}
  H2: {art: bag.webp, move: hop, title: Money Bag}
  H3: {art: watch.webp, move: sway, title: Pocket Watch}
  L1: {art: notes.webp, title: Banknotes}
  L2: {art: key.webp, title: Key}
  L3: {art: lock.webp, title: Padlock}
  W: {art: hat.webp, move: hop, title: Top Hat}
  C: {art: coin.webp, move: shine, title: Coin}
  F: {art: magnet.webp, move: shake, title: Magnet, label: COLLECT}
  G: {art: safe.webp, move: beat, title: Safe}
  X: {art: box.webp, title: Empty Box}
