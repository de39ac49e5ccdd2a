format: 1
extends: default
backdrop: backdrop.svg
free_backdrop: free-backdrop.svg
ornament: corner.svg
colours: {plate: "#160a36", board: "#1a0d45", free_board: "#38081f", muted: "#d2c4f0"}
symbols:
  H1: {art: diamond.svg, title: Diamond}
  H2: {art: ruby.svg, title: Ruby}
  H3: {art: emerald.svg, title: Emerald}
  H4: {art: sapphire.svg, title: Sapphire}
  L1: {art: amethyst.svg, title: Amethyst}
  L2: {art: topaz.svg, title: Topaz}
  L3: {art: aquamarine.svg, title: Aquamarine}
  L4: {art: opal.svg, title: Opal}
  W: {art: star.svg, title: Wild}
  S: {art: crown.svg, title: Crown}
  M: {art: orb.svg, title: Storm Orb}
