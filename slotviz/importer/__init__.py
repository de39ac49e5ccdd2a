"""A game file from a math-sdk game: what its config_fe and reel files state, and what its books show."""
