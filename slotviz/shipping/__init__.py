"""From a game file to maths that can ship: tuning it, its PAR sheet, and its publish folder."""
