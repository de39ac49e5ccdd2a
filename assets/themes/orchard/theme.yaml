format: 1
extends: default
backdrop: backdrop.svg
free_backdrop: free-backdrop.svg
ornament: corner.svg
colours: {plate: "#0e2a14", board: "#11361c", frame: "#d09848", free_board: "#30102e", muted: "#cfe8c0"}
symbols:
  H1: {art: apple.svg, title: Apple}
  H2: {art: pear.svg, title: Pear}
  H3: {art: strawberry.svg, title: Strawberry}
  L1: {art: orange.svg, title: Orange}
  L2: {art: plum.svg, title: Plum}
  L3: {art: blueberry.svg, title: Blueberry}
  L4: {art: lemon.svg, title: Lemon}
  W: {art: bee.svg, title: Bee}
  S: {art: basket.svg, title: Basket}
