format: 1
extends: pigs
backdrop: backdrop.svg
free_backdrop: free-backdrop.svg
ornament: corner.svg
colours:
  plate: "#141822"
  board: "#1e2433"
  frame: "#8d9db8"
  free_board: "#300e0c"
  free_frame: "#e8853a"
  muted: "#c8d0e0"
symbols:
  H1: {art: gold-pig.svg, title: Gold Pig}
  H2: {art: steel-pig.svg, title: Steel Pig}
  H3: {art: copper-pig.svg, title: Copper Pig}
  L1: {art: anvil.svg, title: Anvil}
  L2: {art: hammer.svg, title: Hammer}
  L3: {art: gear.svg, title: Gear}
  L4: {art: ../pigs/lantern.svg, title: Lantern}
  L5: {art: ../pigs/brick.svg, title: Brick}
