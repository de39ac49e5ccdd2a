"""What makes a mode of a source unfit to use. `check` and `audit` both fail on it."""

from typing import NamedTuple

from slotviz.analysis.scan import Scope, scan
from slotviz.errors import SlotvizError
from slotviz.sources import GameSource, Source
from slotviz.sources.books import BookSource

_TRIAL_ROUNDS = 100


class Health(NamedTuple):
    faults: list[str]
    events: set[str]  # the types that books hold


def health_of(source: Source, scope: Scope) -> Health:
    """It reads every book, or plays a game's first rounds."""
    health = Health([], set())
    if isinstance(source, GameSource):
        engine = source.engine(scope.start)
        try:
            for number in range(_TRIAL_ROUNDS):
                engine.play(number)
        except SlotvizError as error:
            health.faults.append(str(error))
        return health
    assert isinstance(source, BookSource)
    for table in scan(source, Scope(scope.start, jobs=scope.jobs), lambda table: table, every_row=True):
        health.faults.extend(table.problems)
        health.events.update(table.events, table.crowded_out)
    health.faults.extend(source.shelf(scope.start).census.faults)
    return health
