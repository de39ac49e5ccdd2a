"""What a tester fixes of a round: its first spin, and any board after that."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from slotviz.errors import SlotvizError, quoted
from slotviz.game.board import Board, Pattern, parse_pattern
from slotviz.game.model import Game, Strips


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

    def __bool__(self) -> bool:
        return bool(self.board or self.stops or self.next or self.edits)

    def flags(self) -> list[str]:
        texts = [
            ("board", self.board),
            ("stops", self.stops),
            ("next", self.next),
            *(("edit", one) for one in self.edits),
        ]
        return [word for name, text in texts if text for word in (f"--{name}", text)]

    def parsed_edits(self) -> dict[Place, dict[str, str]]:
        edits: dict[Place, dict[str, str]] = {}
        for text in self.edits:
            parts = [part.partition("=") for part in text.split(";") if part.strip()]
            fields = {name.strip(): value.strip() for name, _, value in parts}
            place = fields.pop("spin", "0"), fields.pop("tumble", "0")
            if not all(sign for _, sign, _ in parts) or not all(
                re.fullmatch("[0-9]{1,9}", one) for one in place
            ):
                raise SlotvizError(
                    f"edit: {quoted(text)} is not one. Write 'spin=2; tumble=3; board=A K Q / K K A'."
                )
            edits.setdefault(Place(*map(int, place)), {}).update(fields)
        return edits

    def edited(self, place: Place, **fields: str) -> "Force":
        """Later edits are dropped: they were made for a round that now takes another course."""
        edits = {at: old for at, old in self.parsed_edits().items() if at <= place}
        board, stops, falling = (
            fields.pop(name, old) if place == (0, 0) else old
            for name, old in (("board", self.board), ("stops", self.stops), ("next", self.next))
        )
        edits[place] = {name: value for name, value in (edits.get(place, {}) | fields).items() if value}
        texts = (
            "; ".join(f"{name}={value}" for name, value in (at._asdict() | edit).items())
            for at, edit in sorted(edits.items())
            if edit
        )
        return Force(board, stops, falling, tuple(texts))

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
            if word != "." and not (re.fullmatch(r"[0-9]{1,9}", word) and int(word) < len(strip)):
                raise SlotvizError(
                    f"stops, reel {reel}: {quoted(word)} is no stop. Write 0 to {len(strip) - 1}."
                )
        return [None if word == "." else int(word) for word in words]


UNFORCED = Force()
