"""How version 1.0 guessed at a studio's own events. Nothing that is shown or checked rests on it.

A scenario that it saved with `infer: true` counts its steps by these guesses. They are made again only to find the
event that such a step meant, so neither their weights nor the proposals' priors may change.
"""
