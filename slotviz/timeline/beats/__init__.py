"""A step class for each event that is shown. Importing one registers it."""

from slotviz.timeline.beats import (  # noqa: F401
    cells,
    figures,
    foreign,
    free_spins,
    landing,
    mechanics,
    multipliers,
    pick,
    respins,
    tumble,
    wins,
)
from slotviz.timeline.beats.ending import Ending

__all__ = ["Ending"]
