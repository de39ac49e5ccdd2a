"""What a mapping's rule can make of a studio's event."""

from typing import NamedTuple

from slotviz.books.sdk.event_schema import SHAPES
from slotviz.rounds.events import SetCells


class Target(NamedTuple):
    type: str  # of the event that it makes
    keys: tuple[str, ...]  # that the studio's fields can be mapped to


# By the rule's `does`, or by its `as`.
TARGETS = {
    shape.does or name: Target(name, shape.keys_for_mappings)
    for name, shape in SHAPES.items()
    if shape.keys_for_mappings
}
# The same as set_cells, but it takes whole reels even where the event also gives a row.
TARGETS["set_reels"] = Target(SetCells.type, ("reels", "symbol", "multiplier", "source"))
