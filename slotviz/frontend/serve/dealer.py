"""Which round the game's next spin gets."""

from collections.abc import Iterable, Iterator
from itertools import cycle

from slotviz.analysis.find import first_match
from slotviz.frontend.serve.sdk import Served, served
from slotviz.sources import Address, Source

Choice = tuple[Source, Address]


class Dealer:
    """Chooses each spin's round.

    A round that was sent comes first, then the script's rounds in order, or else a draw by weight.
    """

    def __init__(
        self, source: Source, seed: int = 0, script: Iterable[Choice] = (), count_from: int | None = None
    ) -> None:
        self.source = source
        self.seed = seed
        self.count_from = count_from  # the number of the first free spin, in rounds of our own games
        self.sent: Served | None = None
        self._script = cycle(script)
        self.upcoming = next(self._script, None)
        self._drawn: dict[str, Address] = {}
        self._draws = 0

    def deal(self, mode: str) -> Served:
        if sent := self.sent:
            self.sent = None
            return sent
        if self.upcoming:
            source, address = self.upcoming
            # A plain spin brings a round of any mode, so that a bought bonus needs no buying.
            if mode in (source.mode_of(address), self.source.mode_of(Address())):
                self.upcoming = next(self._script)
                return served(source, address, self.count_from)
        self._draws += 1
        self._drawn[mode] = self.source.spun(self._drawn.get(mode, Address(mode, self.seed)), self._draws)
        return served(self.source, self._drawn[mode], self.count_from)


def matches(source: Source, query: str, start: Address) -> Iterator[Choice]:
    """Yields the rounds that match, each searched for only when it is asked for."""
    while (found := first_match(source, query, start)) is not None:
        yield source, start.at(found)
        start = source.neighbour(start.at(found), 1)
        if start.round == found:  # it was the last round
            return
