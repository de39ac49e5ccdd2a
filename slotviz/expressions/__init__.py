"""The syntax that queries and the expressions in rules share. It is parsed, and never run as Python."""
