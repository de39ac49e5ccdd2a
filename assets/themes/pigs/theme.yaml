format: 1
extends: default
backdrop: backdrop.svg
free_backdrop: free-backdrop.svg
ornament: corner.svg
colours:
  plate: "#2e1808"
  board: "#3d2410"
  frame: "#c8843a"
  free_board: "#161a4a"
  free_frame: "#9fb0e8"
  muted: "#f0d8b4"
symbols:
  H1: {art: brick-pig.svg, title: Brick Pig}
  H2: {art: stick-pig.svg, title: Stick Pig}
  H3: {art: straw-pig.svg, title: Straw Pig}
  L1: {art: lantern.svg, title: Lantern}
  L2: {art: toadstool.svg, title: Toadstool}
  L3: {art: brick.svg, title: Brick}
  L4: {art: haystack.svg, title: Haystack}
  L5: {art: acorn.svg, title: Acorn}
  W: {art: horseshoe.svg, title: Wild}
  S: {art: wolf.svg, title: Wolf}
  C: {art: moon.svg, title: Moon, label: ""}
