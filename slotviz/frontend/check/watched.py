"""A round with its trace and the settings, and the boards found in that trace. Every check looks at one."""

from bisect import bisect_right
from collections.abc import Iterable
from copy import copy
from functools import cached_property
from typing import NamedTuple

from slotviz.frontend.browser.trace import Trace
from slotviz.frontend.check.money import Money
from slotviz.frontend.check.settings import Meter, Settings, SizeKeys
from slotviz.frontend.check.take import Take
from slotviz.frontend.check.texts import Appearance, appearances
from slotviz.frontend.check.tracking import SeenBoard, track
from slotviz.frontend.expected import Expected, ExpectedBoard, Figure, Quantity


class Stretch(NamedTuple):
    """From one board's landing to the next that was seen. Boards that were not seen fall into the stretch before."""

    start: int
    end: int
    boards: list[ExpectedBoard]
    seen: SeenBoard | None

    def figures(self, quantity: Quantity) -> list[Figure]:
        return [figure for board in self.boards for figure in board.figures if figure.quantity is quantity]

    @property
    def step(self) -> int:
        return self.boards[0].step if self.boards else 0


class Watched:
    def __init__(self, take: Take, trace: Trace, expected: Expected, settings: Settings) -> None:
        self.take = take
        self.trace = trace
        self.expected = expected
        self.settings = settings
        self.size = "{}x{}".format(*take.size)
        self.money = Money(take.currency, take.language)
        self.reader, self.seen = track(trace, expected, settings, self.size)

    def under(self, settings: Settings) -> "Watched":
        """Returns the same round under other settings. The boards are looked for again only if they might differ."""
        old, new = (
            (version.symbols, version.at_size(self.size).places) for version in (self.settings, settings)
        )
        watched = copy(self) if old == new else Watched(self.take, self.trace, self.expected, settings)
        watched.settings = settings
        watched.texts = self.texts
        return watched

    def with_meters(self, meters: Iterable[Meter]) -> "Watched":
        sizes = {self.size: self.page.model_copy(update={"meters": tuple(meters)})}
        return self.under(self.settings.model_copy(update={"sizes": sizes}))

    @property
    def page(self) -> SizeKeys:
        """Returns what the settings state for this size of page."""
        return self.settings.at_size(self.size)

    @cached_property
    def texts(self) -> list[Appearance]:
        return appearances(self.trace)

    @cached_property
    def finished_boards(self) -> list[SeenBoard]:
        """Returns the boards that the game was done with.

        A game that stalled may not have shown all of its last board's win.
        """
        return self.in_order[:-1] if self.take.failure else self.in_order

    @cached_property
    def in_order(self) -> list[SeenBoard]:
        return [board for board in self.seen if board.in_order]

    @cached_property
    def stretches(self) -> list[Stretch]:
        """Cuts the trace at each landing. The first stretch lasts until a board is seen, which may be never."""
        starts = [board.start for board in self.in_order]
        ends = [*starts, self.trace.frames]
        stretches = [Stretch(0, ends[0], [], None)]
        # A board that stands in for a later one is a copy, so boards are known by the events that bring them.
        seen_boards = {id(board.expected.event): board for board in self.in_order}
        for board in self.expected.boards:
            if seen := seen_boards.get(id(board.event)):
                stretches.append(Stretch(seen.start, ends[len(stretches)], [], seen))
            stretches[-1].boards.append(board)
        return stretches

    def stretch_at(self, frame: int) -> Stretch:
        return self.stretches[
            max(0, bisect_right(self.stretches, frame, key=lambda stretch: stretch.start) - 1)
        ]

    def stretches_over(self, start: int, end: int) -> list[Stretch]:
        """Returns the stretches that overlap these frames.

        Boards that need not be shown may be drawn late, so those just after count too.
        """
        over: list[Stretch] = []
        for stretch in self.stretches:
            may_be_late = bool(over) and not stretch.boards[0].must_show
            if stretch.start > end and not may_be_late:
                break
            if stretch.end > start:
                over.append(stretch)
        return over
