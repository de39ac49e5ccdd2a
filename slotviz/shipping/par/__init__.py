"""The PAR sheet: a game's probabilities and accounts, as a workbook."""
