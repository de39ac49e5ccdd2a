"""A frozen migration: how version 1.0 guessed at a studio's own events.

A scenario that version 1.0 saved with `infer: true` counts its steps by these guesses. They are made again only to find
the event that such a step meant. Nothing that is shown or checked rests on them.

No number or rule here may change, since stored steps would move. So this package has its own copy of the readings and
the checks, and `books.inference` and `rounds.checks` are free to improve. `search.guessed_mapping` is the way in.
"""
