"""The commands that take a game to Stake Engine. `slotviz/cli/commands.py` lists them."""
