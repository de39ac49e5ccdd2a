"""What makes a mode of a source unfit to use. `check` and `audit` both fail on it."""

from typing import NamedTuple

from slotviz.analysis.scan import Scope, scan
from slotviz.books.files.sample import all_entries, naming
from slotviz.errors import SlotvizError
from slotviz.rounds.round import as_id
from slotviz.sources import GameSource, Source
from slotviz.sources.books import BookSource

_TRIAL_ROUNDS = 100


class Health(NamedTuple):
    faults: list[str]
    events: dict[str, int | str]  # the types that books hold, each with a round that has it


def health_of(source: Source, scope: Scope) -> Health:
    """It reads every book, or plays a game's first rounds."""
    health = Health([], {})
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
        for name in set(table.events) - health.events.keys():
            health.events[name] = table.id_of(int(table.has_event(name).argmax()))
        for name in set(table.crowded_out) - health.events.keys():
            for entry in naming(all_entries(source.books_of(scope.start).index), name)[:1]:
                health.events[name] = as_id(entry.id)
    health.faults.extend(source.books_of(scope.start).weights_check.faults)
    return health
