"""A round: its events, its address, and what its book has wrong."""

import shlex
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from slotviz.amounts import Number
from slotviz.rounds.events import Event, Fault, Positions, Unknown, WinCap
from slotviz.rounds.game_info import GameInfo
from slotviz.rounds.state import Change, RoundState, history_of


class Flaw(NamedTuple):
    """Something wrong at one of a round's events."""

    rule: str
    event: int
    message: str
    cells: Positions = ()  # that it is about
    excuse: str = ""  # why it may be no fault of the book's


class Inference(NamedTuple):
    """The studio's own event that one of a round's events was inferred from."""

    type: str
    json: str


@dataclass(frozen=True)
class Round:
    """One paid spin with all that it triggers. `payout` and `cost` are in bets."""

    id: int | str
    events: tuple[Event, ...]
    payout: Number
    game: GameInfo
    mode: str = "base"
    cost: Number = 1
    seed: int | None = None  # a studio's books have none
    forced: str = ""  # what was forced, as command-line flags
    origin: str = field(default="", compare=False)  # `file:line: ` for a round out of a book
    flaws: tuple[Flaw, ...] = field(default=(), compare=False)  # what its book has wrong, which it plays past
    capped_unsaid: bool = False  # it reaches its cap, though no event says so
    book_types: tuple[str, ...] = field(default=(), compare=False)  # of each event, as its book spells it
    book_places: tuple[int, ...] = field(default=(), compare=False)  # where in its book each of `events` ends
    inferred: dict[int, Inference] = field(default_factory=dict, compare=False)  # by place in `events`

    @property
    def address(self) -> str:
        seed = "" if self.seed is None else f" · seed {self.seed}"
        address = f"{self.game.id} · {self.mode}{seed} · round {self.id}"
        if self.choices:
            return f"{address} · chose {', '.join(self.choices)}"
        return f"{address} · forced" if self.forced else address

    @property
    def choices(self) -> list[str]:
        """The options that the player took, if nothing else sets the round apart from its plain address."""
        try:
            flags = [flag.partition("=") for flag in shlex.split(self.forced)]
        except ValueError:  # a book may hold any text
            return []
        return [title for _, _, title in flags] if all(name == "--choose" for name, _, _ in flags) else []

    @property
    def cap(self) -> Number | None:
        """The max win, in a round that reaches it."""
        stated = (event.amount for event in self.events if isinstance(event, WinCap))
        return next(stated, self.payout if self.capped_unsaid else None)

    @cached_property
    def start(self) -> RoundState:
        """The state before its first event."""
        return RoundState(self.cap, self.game.chain)

    @cached_property
    def history(self) -> list[Change]:
        """Each event, with its effects and the state before and after it."""
        return history_of(self.events, self.start, self.game if self.book_types else None)

    @property
    def unconfirmed(self) -> dict[int, str]:
        """The book's type of each event that is unknown or inferred, by its place in `events`."""
        types = {
            place: event.cause
            for place, event in enumerate(self.events)
            if isinstance(event, Unknown) and not event.misfits
        }
        return types | {place: inference.type for place, inference in self.inferred.items()}

    @property
    def fault_report(self) -> str:
        return f"{self.origin}round {self.id}, {self.fault.message}" if self.fault else ""

    @property
    def fault(self) -> Fault | None:
        return self.events[-1] if self.events and isinstance(self.events[-1], Fault) else None


# Python refuses to read a number of thousands of digits, and no counter has as many as this.
_LONGEST_NUMERIC_ID = 29


def as_id(name: int | str) -> int | str:
    """A round's id. One that is written as a plain number is a number."""
    text = str(name)
    is_digits = text.isascii() and text.isdigit() and len(text) <= _LONGEST_NUMERIC_ID
    if is_digits and text == str(int(text)):
        return int(text)
    return text
