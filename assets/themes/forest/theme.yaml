format: 1
extends: pigs
backdrop: backdrop.svg
free_backdrop: free-backdrop.svg
ornament: corner.svg
colours:
  plate: "#07142e"
  board: "#0a1f40"
  frame: "#8fb0d8"
  free_board: "#2a0a28"
  free_frame: "#e89a7a"
  muted: "#b8d4f0"
symbols:
  L3: {art: pine.svg, title: Pine}
  L6: {art: ../pigs/brick.svg, title: Brick}
  W: {art: ../pigs/wolf.svg, title: Wolf}
  S: {art: ../pigs/moon.svg, title: Moon}
