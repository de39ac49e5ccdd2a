"""The commands that work with a real front end. `slotviz/cli/commands.py` lists them."""
