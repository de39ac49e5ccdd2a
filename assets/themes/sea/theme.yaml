format: 1
extends: default
backdrop: backdrop.svg
free_backdrop: free-backdrop.svg
ornament: corner.svg
colours: {plate: "#05244d", board: "#063668", frame: "#e8b968", free_board: "#151050", muted: "#b4e0f5"}
symbols:
  H1: {art: goldfish.svg, title: Goldfish}
  H2: {art: clownfish.svg, title: Clownfish}
  H3: {art: pufferfish.svg, title: Pufferfish}
  H4: {art: crab.svg, title: Crab}
  L1: {art: starfish.svg, title: Starfish}
  L2: {art: shell.svg, title: Shell}
  L3: {art: anchor.svg, title: Anchor}
  L4: {art: lifebuoy.svg, title: Lifebuoy}
  W: {art: cat.svg, title: Cat}
  S: {art: yarn.svg, title: Yarn Ball}
