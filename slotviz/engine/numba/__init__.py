"""The compiled engine: the same rounds as the plain one, summarised without making events.

A board is eight 64-bit words, one a reel with a byte a row. A set of cells is one word, with bit
`reel * 8 + row`. Every function takes `g`, the game as tables, and `s`, the round's state. Numba misreads `:=`.
"""
