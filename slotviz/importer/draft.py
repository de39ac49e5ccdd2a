"""A game file in the making, with a note beside each key that is a guess."""

from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any

import yaml

from slotviz.files.yaml_tree import parse_yaml
from slotviz.game.load import game_of
from slotviz.game.model import Game

_BLOCKS = {"symbols", "multipliers", "modes", "reels", "lines"}  # written an entry a line


@dataclass
class Draft:
    path: Path  # the file that errors are put down to
    settings: dict[str, Any] = field(default_factory=dict)
    guesses: dict[str, str] = field(default_factory=dict)  # the reasons, by dotted key

    def put(self, key: tuple[str, ...], value: object, why: str = "") -> None:
        """With a reason, it is a guess."""
        table = self.settings
        for name in key[:-1]:
            table = table.setdefault(name, {})
        table[key[-1]] = value
        if why:
            self.guesses |= {".".join(key): why}

    def game(self) -> Game:
        return game_of([parse_yaml(self.text(), self.path)])

    def text(self) -> str:
        lines = []
        for key, value in self.settings.items():
            lines += self._notes(key, "", deeper=key not in _BLOCKS)
            if key not in _BLOCKS:
                lines.append(f"{key}: {_flow(value)}")
            elif isinstance(value, list):
                lines += [f"{key}:", *(f"  - {_flow(item)}" for item in value)]
            else:
                lines.append(f"{key}:")
                for name, entry in value.items():
                    lines += self._notes(f"{key}.{name}", "  ", deeper=True)
                    if key == "reels":
                        lines += [f"  {_flow(name)}:", *(f"    - {_flow(strip)}" for strip in entry)]
                    else:
                        lines.append(f"  {_flow(name)}: {_flow(entry)}")
        return "\n".join(lines) + "\n"

    def _notes(self, key: str, indent: str, deeper: bool) -> list[str]:
        return [
            indent + "".join(filter(str.isprintable, f"# guess: {name}: {why}"))
            for name, why in self.guesses.items()
            if name == key or (deeper and name.startswith(f"{key}."))
        ]


def _flow(value: object) -> str:
    return yaml.safe_dump(
        [_plain(value)], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**9
    )[1:-2]


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {
            int(key) if str(key).isdecimal() and str(key)[0] != "0" else _plain(key): _plain(part)
            for key, part in value.items()
        }
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    if isinstance(value, Fraction | float):
        return int(value) if value == int(value) else float(value)
    return str(value) if isinstance(value, str) else value
