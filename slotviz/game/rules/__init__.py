"""Mechanics written as rules: their keys, their expressions, and the program that both engines run."""
