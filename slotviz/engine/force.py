"""What a tester fixes of a round's first spin."""

import re
from dataclasses import dataclass

from slotviz.errors import SlotvizError, quoted
from slotviz.game.board import Board, Pattern, parse_pattern
from slotviz.game.model import Game, Strips


@dataclass(frozen=True)
class Force:
    """Each part as text: board notation for `board` and `next`, a number or '.' a reel for `stops`."""

    board: str = ""
    stops: str = ""
    next: str = ""

    def __bool__(self) -> bool:
        return bool(self.board or self.stops or self.next)

    def flags(self) -> list[str]:
        return [word for name, text in vars(self).items() if text for word in (f"--{name}", text)]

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
