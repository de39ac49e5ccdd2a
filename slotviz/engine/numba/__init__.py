"""The kernel: an engine that Numba compiles. It plays the same rounds as the plain one, and gives only their summaries.

A board is eight 64-bit words, one for each reel, with a byte for each row. A set of cells is one word, in which a
cell is bit `reel * 8 + row`. To go through a set, take its `lowest` bit and go on with `but_lowest`.
`records` declares the game's tables and the round's state. Do not use `:=` here, since Numba misreads it.
"""
