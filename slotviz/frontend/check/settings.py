"""A game's settings file. It states where things are on the game's page, and what the game must do."""

import re
from collections.abc import Collection, Sequence
from enum import StrEnum
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field, PlainSerializer

from slotviz.errors import nearest, quoted
from slotviz.files.atomic import write_file
from slotviz.files.document import Section, refuse, validate
from slotviz.files.text import read_text
from slotviz.files.values import Count, Format, Index, Invalid, Name, number_in, parse_number, reads
from slotviz.files.yaml_edit import edited, with_line_ends_of
from slotviz.files.yaml_tree import read_yaml
from slotviz.frontend.browser.gestures import Gestures, Inputs, gestures_in_words, parse_gestures
from slotviz.frontend.browser.trace import Box
from slotviz.frontend.expected import Duty

_HEADING = """\
# Settings for 'slotviz test --settings'. The game must do all that is stated here. What is left out is detected.
# Places are left, top, width and height in pixels.
format: 1
"""


class Role(StrEnum):
    """What a meter is."""

    BALANCE = "balance"
    BET = "bet"
    WIN = "win"
    WIN_IN_BETS = "win in bets"
    MULTIPLIER = "multiplier"
    SPIN_NUMBER = "spin number"
    SPINS_LEFT = "spins left"
    SPINS_TOTAL = "spins total"
    SPINS_AWARDED = "spins awarded"
    CONSTANT = "constant"
    IGNORED = "ignored"
    UNKNOWN = "unknown"


class When(NamedTuple):
    """When a duty holds."""

    part: str = "always"  # or "base game" or "bonus"
    least: Fraction = Fraction(0)  # the smallest figure that must be shown

    def holds(self, value: Fraction | int, in_bonus: bool) -> bool:
        return value >= self.least and self.part in ("always", "bonus" if in_bonus else "base game")

    def __str__(self) -> str:
        if not self.least:
            return self.part
        return f"{self.part} from {float(self.least):.10g}x".removeprefix("always ")


def _words(value: object) -> str:
    return re.sub(r"[\s_-]+", " ", str(value).strip().lower())


def _when(value: object) -> When:
    part, _, least = (words.strip() for words in _words(value).partition("from"))
    if part not in ("", "always", "base game", "bonus"):
        raise Invalid(f"{quoted(value)} is not a time. Write always, base game, bonus or from 20x.", value)
    return When(part or "always", parse_number(least or 0))


def _place(value: object) -> Box:
    numbers = value if isinstance(value, list) else re.split(r"[\s,]+", str(value).strip())
    try:
        left, top, width, height = (float(str(number)) for number in numbers)
    except ValueError:
        raise Invalid("needs four numbers: [left, top, width, height].", value) from None
    if not (0 < width < 10**5 and 0 < height < 10**5 and abs(left) + abs(top) < 10**6):
        raise Invalid("needs a width and a height above 0, in pixels.", value)
    return Box(left + width / 2, top + height / 2, width, height)


def written_place(box: Box) -> list[int]:
    left = round(box.x - box.width / 2)
    top = round(box.y - box.height / 2)
    return [left, top, max(1, round(box.width)), max(1, round(box.height))]


def _names(value: object) -> tuple[str, ...]:
    return tuple(map(str, value)) if isinstance(value, list) else (str(value),)


Words = BeforeValidator(_words)
Names = Annotated[tuple[str, ...], reads(_names), PlainSerializer(list)]
Place = Annotated[Box, reads(_place), PlainSerializer(written_place)]
Amount = Annotated[float, reads(lambda value: float(number_in(0)(value))), PlainSerializer(float)]
Pressing = Annotated[
    Gestures, reads(lambda value: parse_gestures(" ".join(_names(value)))), PlainSerializer(gestures_in_words)
]
LineUp = Annotated[Literal["middle", "top", "bottom", "stretched"], Words]
Subject = Literal["board", "lights", "amounts", "multipliers", "counters"]
Reach = Literal["board", "spin", "round"]


class GestureKeys(Section):
    start: Pressing | None = None
    spin: Pressing | None = None
    proceed: Pressing | None = Field(default=None, alias="continue")
    patience: Amount | None = None


class Meter(Section):
    """One number of one text."""

    role: Annotated[Role, Words] = Field(alias="is")
    label: Name = ""
    reads_like: Name = ""  # an example of its text
    shows: dict[Annotated[Duty, Words], Annotated[When, reads(_when), PlainSerializer(str)]] | None = None
    counts_after: bool | None = None  # a counter that counts a spin only once it has been played
    at: Place
    style: Name
    form: Annotated[Literal["money", "times", "plain"], Words] = "money"
    number: Index = 0  # among the text's numbers of that form

    def __hash__(self) -> int:
        return hash((self.at, self.style, self.form, self.number, self.reads_like))

    @property
    def name(self) -> str:
        return f"the meter '{self.label}'" if self.label else f"the text at {self.at.x:.0f},{self.at.y:.0f}"


class FontKeys(Section):
    style: Name
    size: Amount = 0
    money: bool = False  # of a font for values on cells: whether prizes are written in it


class BoardKeys(Section):
    at: Place
    reels: Count
    rows: Count  # of the tallest reel
    line_up: LineUp = "middle"
    in_bonus: bool = False


class SizeKeys(Section):
    board: Place | None = None
    rows: Count | None = None
    line_up: LineUp | None = None
    other_boards: tuple[BoardKeys, ...] = ()
    meters: tuple[Meter, ...] = ()
    badge_fonts: tuple[FontKeys, ...] | None = None
    value_fonts: tuple[FontKeys, ...] | None = None

    @property
    def places(self) -> object:
        """Returns all that says where the boards are."""
        return self.board, self.rows, self.line_up, self.other_boards


class WinnerKeys(Section):
    """How winners are marked. marks.py names what a cell can have."""

    have: Names = ()
    losers_have: Names = ()
    line: bool = False
    unmarked: bool = False  # the user has seen that the game marks none, which is a fault
    own_way: Names | None = None  # the symbols that shine in ways of their own
    resting: dict[Name, tuple[Amount, Amount]] = Field(
        default_factory=dict
    )  # a picture's size and brightness

    @property
    def are_marked(self) -> bool:
        return bool(self.have or self.losers_have or self.line)


class BadgeKeys(Section):
    per: Annotated[Literal["win", "tumble", "none"], Words] | None = None
    at: Annotated[Literal["overlay", "centre", "winners", "anywhere"], Words] | None = None
    # Some games leave the cells' own multipliers out of a badge, and show them only in the total.
    cell_multipliers: Annotated[Literal["included", "left out"], Words] = "included"


class ValueKeys(Section):
    shown_as: dict[Name, Annotated[Literal["text", "picture", "none"], Words]] = Field(default_factory=dict)
    pictures: dict[Name, Amount] = Field(default_factory=dict)  # the multiplier that each stands for


class TimingKeys(Section):
    tolerance: Amount = 0.2  # seconds. A beat is measured to a twentieth of a second at each end.


class Accepted(Section):
    """A known finding. With no round, it stands for all that differ from it only in their figures."""

    rule: Name
    message: Name
    reason: Name = Field(min_length=1)
    round: Name = ""  # as in "base 7"


class Settings(Section):
    format: Format = 1
    gestures: GestureKeys = Field(default_factory=GestureKeys)
    symbols: dict[Name, Names] = Field(default_factory=dict)
    winners: WinnerKeys = Field(default_factory=WinnerKeys)
    badges: BadgeKeys = Field(default_factory=BadgeKeys)
    values: ValueKeys = Field(default_factory=ValueKeys)
    # What each of a studio's own events may change, and until the end of what.
    events: dict[Name, dict[Annotated[Subject, Words], Annotated[Reach, Words]]] = Field(default_factory=dict)
    # Numbers that are on no meter, and are not money. An amount that the round does not have is always asked about.
    other_numbers: Annotated[Literal["asked about", "ignored"], Words] = "asked about"
    # Where a round's win is shown. Some games have no total for a plain spin, and only its badges.
    win_shown_in: Annotated[Literal["a meter", "badges"], Words] = "a meter"
    timing: TimingKeys = Field(default_factory=TimingKeys)
    accepted: tuple[Accepted, ...] = ()
    sizes: dict[Name, SizeKeys] = Field(default_factory=dict)

    def at_size(self, label: str) -> SizeKeys:
        return self.sizes.get(label) or SizeKeys()

    def written(self) -> dict[str, Any]:
        """Returns the settings as plain data, laid out as in their file."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)

    def stating(self, key: Sequence[str], value: object) -> "Settings":
        """Returns a copy in which one key has this value, which is given as a file would hold it."""
        written = self.written()
        table = written
        for name in key[:-1]:
            table = table.setdefault(name, {})
        table[key[-1]] = value
        return Settings.model_validate(written)

    def under(self, controls: Inputs) -> Inputs:
        """Returns the inputs to use. Those from the command line come before those in the settings."""
        own = self.gestures
        is_usual = controls.patience == Inputs().patience
        return controls._replace(
            start=own.start if controls.start is None else controls.start,
            spin=own.spin if controls.spin is None else controls.spin,
            proceed=own.proceed if controls.proceed is None else controls.proceed,
            patience=own.patience if own.patience and is_usual else controls.patience,
        )


def written_meter(meter: Meter) -> dict[str, Any]:
    return meter.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def load_settings(path: Path, symbols: Collection[str]) -> Settings:
    tree = read_yaml(path)
    settings = validate(Settings, tree)
    problems = [
        (("symbols", name), f"is not a symbol of these rounds. {nearest(name, symbols)}")
        for name in settings.symbols
        if symbols and name not in symbols
    ]
    problems += [
        (("sizes", size), "is not a size. Write one such as 1280x720.")
        for size in settings.sizes
        if not re.fullmatch(r"\d+x\d+", size)
    ]
    refuse(tree, problems)
    return settings


def save_settings(path: Path, settings: Settings) -> None:
    """Saves the settings. In a file that is there, only the keys that differ are touched, and comments stay."""
    text = read_text(path) if path.exists() else _HEADING
    before = load_settings(path, ()).written() if path.exists() else {}
    written = settings.written()
    changes: dict[tuple[str, ...], Any] = {
        (key,): written.get(key) for key in written | before if written.get(key) != before.get(key)
    }
    write_file(path, with_line_ends_of(path, edited(text, path, changes)), "update")
