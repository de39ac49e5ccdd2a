"""What a tester fixes of a round: its first spin, and any board after that."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from slotviz.errors import SlotvizError, quoted
from slotviz.game.board import Board, Pattern, parse_pattern
from slotviz.game.model import Game, Strips

_COUNT = re.compile("[0-9]{1,9}")


class Place(NamedTuple):
    """One board of a round."""

    spin: int  # the paid spin is 0, and free spins and respins count on
    tumble: int  # 0 is as it lands


@dataclass(frozen=True)
class Force:
    """Each part as text: board notation for `board` and `next`, a number or '.' a reel for `stops`."""

    board: str = ""
    stops: str = ""
    next: str = ""
    edits: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()  # the options that the player takes, in order. Later ones are drawn.

    def __bool__(self) -> bool:
        return bool(self.board or self.stops or self.next or self.edits or self.choices)

    def flags(self) -> list[str]:
        words = []
        for flag, text in (("--board", self.board), ("--stops", self.stops), ("--next", self.next)):
            if text:
                words += [flag, text]
        for edit in filter(None, self.edits):
            words += ["--edit", edit]
        for title in self.choices:
            words.append(f"--choose={title}")
        return words

    def parsed_edits(self) -> dict[Place, dict[str, str]]:
        edits: dict[Place, dict[str, str]] = {}
        for text in self.edits:
            parts = [part.partition("=") for part in text.split(";") if part.strip()]
            fields = {name.strip(): value.strip() for name, _, value in parts}
            spin = fields.pop("spin", "0")
            tumble = fields.pop("tumble", "0")
            each_has_a_value = all(sign for _, sign, _ in parts)
            if not (each_has_a_value and _COUNT.fullmatch(spin) and _COUNT.fullmatch(tumble)):
                raise SlotvizError(
                    f"edit: {quoted(text)} is not one. Write 'spin=2; tumble=3; board=A K Q / K K A'."
                )
            edits.setdefault(Place(int(spin), int(tumble)), {}).update(fields)
        return edits

    def edited(self, place: Place, **fields: str) -> "Force":
        """With one more edit. Later ones are dropped: they were made for a round that now takes another course."""
        first_board = {"board": self.board, "stops": self.stops, "next": self.next}
        if place == Place(0, 0):
            first_board = {name: fields.pop(name, old) for name, old in first_board.items()}
        edits = {at: old for at, old in self.parsed_edits().items() if at <= place}
        edits[place] = {name: value for name, value in (edits.get(place, {}) | fields).items() if value}
        texts = []
        for at, edit in sorted(edits.items()):
            if edit:
                texts.append("; ".join(f"{name}={value}" for name, value in (at._asdict() | edit).items()))
        return Force(**first_board, edits=tuple(texts), choices=self.choices)

    def parsed_board(self, game: Game) -> Board | None:
        return game.parse_board(self.board) if self.board else None

    def parsed_next(self, game: Game) -> Pattern:
        """The rows that wait above the board. The lowest falls first; '.' leaves a cell to the strip."""
        if not self.next:
            return ((),) * game.grid.reels
        pattern = parse_pattern(self.next, game.symbols, game.grid.reels, "next")
        return tuple(tuple(cell and game.with_own_multiplier(cell) for cell in reel) for reel in pattern)

    def parsed_stops(self, strips: Strips) -> list[int | None]:
        if not self.stops:
            return [None] * len(strips)
        words = re.findall(r"[^\s,;\[\]]+", self.stops)
        if len(words) != len(strips):
            raise SlotvizError(
                f"stops: has {len(words)} entries. Give {len(strips)}: a number or '.' a reel."
            )
        for reel, (word, strip) in enumerate(zip(words, strips, strict=True), 1):
            if word != "." and not (_COUNT.fullmatch(word) and int(word) < len(strip)):
                raise SlotvizError(
                    f"stops, reel {reel}: {quoted(word)} is no stop. Write 0 to {len(strip) - 1}."
                )
        return [None if word == "." else int(word) for word in words]


UNFORCED = Force()
