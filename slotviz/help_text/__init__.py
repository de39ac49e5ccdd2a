"""The paytable, the rules and the game sheet, generated from the loaded game and nothing else."""
