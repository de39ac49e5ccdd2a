"""The plain engine: plays any round of any game, exactly, and reports it as events."""
