"""A game's settings file: its gestures, and what overrules the learning."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Literal

import yaml
from pydantic import Field

from slotviz.errors import nearest, quoted
from slotviz.files.document import Section, refuse, validate
from slotviz.files.values import Format, Index, Invalid, Keyword, Name, Positive, reads
from slotviz.files.yaml_tree import read_yaml
from slotviz.live.browser.gestures import Controls, Gestures, Screen, parse_gestures
from slotviz.live.browser.trace import Box
from slotviz.live.test.judge import Given
from slotviz.live.test.meters import Meter, Role, Slot
from slotviz.live.test.result import Learnt, LearntMeter

_HEADING = """\
# Settings for 'slotviz test --settings'. What stands here overrules what would be learnt, and what is left out is
# learnt anew. Places are left, top, width and height in pixels.
"""


def _place(value: object) -> Box:
    numbers = value if isinstance(value, list) else re.split(r"[\s,]+", str(value).strip())
    try:
        left, top, width, height = (float(str(number)) for number in numbers)
    except ValueError:
        raise Invalid("needs four numbers: [left, top, width, height].", value) from None
    if not (0 < width < 10**5 and 0 < height < 10**5 and abs(left) + abs(top) < 10**6):
        raise Invalid("needs a width and a height above 0, in pixels.", value)
    return Box(left + width / 2, top + height / 2, width, height)


def _role(value: object) -> Role:
    roles = {role.value: role for role in Role}
    word = re.sub(r"[\s_-]+", " ", str(value).strip().lower())
    if word not in roles:
        raise Invalid(f"{quoted(value)} is not a kind of meter. {nearest(word, roles)}", value)
    return roles[word]


def _names(value: object) -> tuple[str, ...]:
    return tuple(map(str, value)) if isinstance(value, list) else (str(value),)


Place = Annotated[Box, reads(_place)]
Pressing = Annotated[Gestures, reads(lambda value: parse_gestures(" ".join(_names(value))))]


class GestureKeys(Section):
    start: Pressing | None = None
    spin: Pressing | None = None
    proceed: Pressing | None = Field(default=None, alias="continue")
    patience: Positive | None = None


class MeterKeys(Section):
    role: Annotated[Role, reads(_role)] = Field(alias="is")
    at: Place
    reads_like: Name = ""  # for the reader only
    style: Name
    form: Annotated[Literal["money", "times", "plain"], Keyword] = "money"
    number: Index = 0


class SizeKeys(Section):
    board: Place | None = None
    meters: tuple[MeterKeys, ...] = ()


class Settings(Section):
    format: Format = 1
    gestures: GestureKeys = Field(default_factory=GestureKeys)
    symbols: dict[Name, Annotated[tuple[str, ...], reads(_names)]] = Field(default_factory=dict)
    sizes: dict[Name, SizeKeys] = Field(default_factory=dict)

    def under(self, controls: Controls) -> Controls:
        """The command line's gestures come first."""
        own = self.gestures
        patience = controls.patience
        if own.patience and patience == Controls().patience:
            patience = float(own.patience)
        return controls._replace(
            start=own.start if controls.start is None else controls.start,
            spin=own.spin if controls.spin is None else controls.spin,
            proceed=own.proceed if controls.proceed is None else controls.proceed,
            patience=patience,
        )

    def given(self, screen: Screen) -> Given:
        meanings: dict[str, frozenset[str]] = {}
        for symbol, names in self.symbols.items():
            for name in names:
                meanings[str(name)] = meanings.get(name, frozenset()) | {str(symbol)}
        own = self.sizes.get(screen.label, SizeKeys())
        meters = [
            Meter(Slot(str(keys.style), keys.form, keys.number), keys.at, keys.role, why="the settings")
            for keys in own.meters
            if keys.role is not Role.UNKNOWN
        ]
        return Given(meanings, own.board, meters)


def load_settings(path: Path, symbols: Collection[str]) -> Settings:
    tree = read_yaml(path)
    settings = validate(Settings, tree)
    problems = [
        (("symbols", name), f"is not a symbol of these rounds. {nearest(name, symbols)}")
        for name in settings.symbols
        if name not in symbols
    ]
    problems += [
        (("sizes", size), "is not a size. Write one such as 1280x720.")
        for size in settings.sizes
        if not re.fullmatch(r"\d+x\d+", size)
    ]
    refuse(tree, problems)
    return settings


def settings_text(learnt: list[Learnt]) -> str:
    symbols: dict[str, list[str]] = {}
    for one in learnt:
        for symbol, names in one.symbols.items():
            symbols[symbol] = sorted({*symbols.get(symbol, ()), *names})
    sizes = {
        one.size: {
            "board": one.board and _written_place(one.board),
            "meters": list(map(_written_meter, one.meters)),
        }
        for one in learnt
    }
    gestures = learnt[0].gestures if len({tuple(one.gestures.items()) for one in learnt}) == 1 else {}
    settings = {"format": 1, "gestures": gestures, "symbols": symbols, "sizes": sizes}
    return _HEADING + yaml.safe_dump(
        settings, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120
    )


def _written_place(box: Box) -> list[int]:
    return [round(box.x - box.width / 2), round(box.y - box.height / 2), round(box.width), round(box.height)]


def _written_meter(meter: LearntMeter) -> dict[str, object]:
    return {
        "is": meter.role,
        "reads_like": meter.example if meter.label in meter.example else f"{meter.label} {meter.example}",
        "at": _written_place(meter.box),
        "style": meter.style,
        "form": meter.form,
        "number": meter.place,
    }
