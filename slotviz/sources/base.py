"""What every source of rounds offers."""

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from slotviz.amounts import Number
from slotviz.books.sdk.dialect import Overrides
from slotviz.engine.force import UNFORCED, Force
from slotviz.errors import SlotvizError, nearest, quoted
from slotviz.game.format import CHEAPEST_BONUS, Mode
from slotviz.game.model import Game
from slotviz.rounds.game_info import BoughtMode, GameInfo
from slotviz.rounds.round import Round
from slotviz.words import in_words, sentence

_MOST_IN_AN_EMBLEM = 3  # symbols that fit side by side on a card


@dataclass(frozen=True)
class SourceSpec:
    """All that it takes to open a source again, here or in another process."""

    name: str
    events: Path | None = None
    overrides: Overrides = field(default_factory=Overrides)
    infer: bool = True  # what a studio's own events are, where no mapping says
    adapter: Path | None = None  # it is run, so it comes only from the command line or a choice in the window

    def flags(self) -> list[str]:
        words = ["--events", str(self.events.resolve())] if self.events else []
        if self.adapter:
            words += ["--adapter", str(self.adapter.resolve())]
        for name, value in vars(self.overrides).items():
            flag = f"--{name.replace('_', '-')}"
            if isinstance(value, bool):
                words += [flag, "yes" if value else "no"]
            elif value is not None:
                words += [flag, str(value)]
        return words if self.infer else [*words, "--no-infer"]


@dataclass(frozen=True)
class Address:
    """One round of a source. An empty mode or round means the first."""

    mode: str = ""
    seed: int = 0
    round: int | str | None = None
    force: Force = UNFORCED

    def at(self, number: int | str | None) -> "Address":
        return dataclasses.replace(self, round=number, force=UNFORCED)


class Source(ABC):
    spec: SourceSpec
    info: GameInfo
    costs: dict[str, Number]  # by mode
    paytable: Game | None
    files: tuple[Path, ...]
    fingerprint: str

    def mode_of(self, address: Address) -> str:
        mode = address.mode or ("base" if "base" in self.costs else next(iter(self.costs)))
        if mode not in self.costs:
            raise SlotvizError(f"{self.spec.name} has no mode {quoted(mode)}. {nearest(mode, self.costs)}")
        return mode

    def for_sale(self) -> tuple[BoughtMode, ...]:
        """Returns the modes that buy a bonus, the cheapest first."""
        return tuple(mode for mode in self._other_modes() if mode.cost >= CHEAPEST_BONUS)

    def antes(self) -> tuple[BoughtMode, ...]:
        """Returns the modes that make every spin a little dearer, the cheapest first."""
        usual = self.costs[self.mode_of(Address())]
        return tuple(mode for mode in self._other_modes() if usual < mode.cost < CHEAPEST_BONUS)

    def _other_modes(self) -> list[BoughtMode]:
        own = self.paytable.modes if self.paytable else {}
        modes = []
        for name, cost in self.costs.items():
            keys = own.get(name, Mode())
            if name != self.mode_of(Address()):
                modes.append(
                    BoughtMode(name, keys.title or sentence(in_words(name)), cost, self._emblem(keys))
                )
        return sorted(modes, key=lambda mode: mode.cost)

    def _emblem(self, mode: Mode) -> tuple[str, ...]:
        """Returns the symbols that the mode lands, or else the one that opens the bonus."""
        for symbol, count in mode.land.items():
            return (symbol,) * min(count, _MOST_IN_AN_EMBLEM)
        triggering = [self.info.trigger[0]] if self.info.trigger else []
        awaited = [symbol for trigger in self.info.rule_triggers for symbol in trigger.symbols]
        scatters = [name for name, about in self.info.symbols.items() if about.role == "scatter"]
        return tuple([*triggering, *awaited, *scatters, *self.info.symbols][:1])

    @property
    @abstractmethod
    def game(self) -> Game:
        """What plays a forced round."""

    @abstractmethod
    def round(self, address: Address) -> Round: ...

    @abstractmethod
    def addresses(self, start: Address, count: int) -> Iterator[Address]:
        """Up to `count` rounds in order, from `start`."""

    @abstractmethod
    def neighbour(self, address: Address, step: int) -> Address:
        """The round `step` places on; the same one where there is none."""

    @abstractmethod
    def spun(self, address: Address, spins: int) -> Address:
        """The round that the Spin button brings when it is pressed for the `spins`-th time."""

    @abstractmethod
    def stated_rtp(self, mode: str) -> Number | None: ...

    def modes_kept_active(self) -> set[str]:
        """The modes whose losing rounds stay active until the game ends them."""
        return set()

    def stored_events(self, address: Address) -> list[Any] | None:
        """The round's events as a studio stored them. Our own rounds have none."""
        return None

    def ready(self, address: Address) -> bool:
        """Whether `round` would answer without waiting."""
        return True

    def assumptions(self, mode: str) -> list[str]:
        """What had to be assumed in order to read this source."""
        return []

    def unconfirmed(self, mode: str) -> tuple[list[str], list[str]]:
        """The inferred event types and the unknown ones, among those that are not rare."""
        return [], []

    def cap_of(self, mode: str) -> Number | None:
        """The most that a round may pay, where something other than the rounds says so."""
        return None

    def status(self) -> str:
        """What is going on in the background."""
        return ""

    def close(self) -> None:  # noqa: B027
        pass
