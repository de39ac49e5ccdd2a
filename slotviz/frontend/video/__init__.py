"""Checking a recording against its round, with no art and no calibration.

The round says which cells hold the same symbol. That alone finds the grid, the grid's boards teach what each
symbol looks like, and the symbols find each board's moment.
"""
