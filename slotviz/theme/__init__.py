"""How a game looks and moves, as data."""
