"""A step class for each event that is shown. Importing one registers it."""

from slotviz.timeline.steps import (  # noqa: F401
    amounts,
    cells,
    choice,
    free_spins,
    grid,
    landing,
    mechanics,
    multipliers,
    pick,
    respins,
    studio_events,
    tumble,
    wins,
)
from slotviz.timeline.steps.ending import BigWinStep, FinalWinStep

__all__ = ["BigWinStep", "FinalWinStep"]
