"""A game as a publish folder, laid out as the math-sdk's are."""
