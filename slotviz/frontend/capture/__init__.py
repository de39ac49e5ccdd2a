"""`slotviz capture`: a theme from a built game's own art.

run.py plays rounds and learns the symbols as `test` does. states.py picks what each symbol shows in each state,
scenery.py takes what lies round the symbols, and folder.py writes the theme.
"""
