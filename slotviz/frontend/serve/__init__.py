"""A stand-in for Stake Engine's game server, with play money."""
