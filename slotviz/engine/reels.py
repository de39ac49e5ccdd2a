"""One spin's reels: where they stop, what shows, and what falls in."""

from operator import attrgetter

from slotviz.engine.force import Force
from slotviz.engine.stream import Channel, Lottery, below, cell_index
from slotviz.game.board import Board, Cell
from slotviz.game.model import Game, Strips

_SYMBOL = attrgetter("symbol")


class Reels:
    def __init__(self, game: Game, strips: Strips, key: int, lotteries: dict[str, Lottery]) -> None:
        self.game, self.strips, self.key, self.lotteries = game, strips, key, lotteries
        self.stops = [below(key, Channel.STOP, reel, len(strip)) for reel, strip in enumerate(strips)]
        self.heights = list(game.heights)
        if rows := game.variable_rows:
            choices = rows.max - rows.min + 1
            self.heights = [
                rows.min + below(key, Channel.HEIGHT, reel, choices) for reel in range(len(strips))
            ]
        self.fallen = [0] * len(strips)
        self.forced: dict[tuple[int, int], Cell] = {}

    def land(self, symbol: str, count: int) -> None:
        """Moves `count` reels so that each shows `symbol`, for a bought bonus."""
        places = [[stop for stop, cell in enumerate(strip) if cell.symbol == symbol] for strip in self.strips]
        reels = [reel for reel, stops in enumerate(places) if stops]
        for turn in range(count):
            reel = reels.pop(below(self.key, Channel.LANDING_REEL, turn, len(reels)))
            stop = places[reel][below(self.key, Channel.LANDING_STOP, reel, len(places[reel]))]
            row = below(self.key, Channel.LANDING_ROW, reel, self.heights[reel])
            self.stops[reel] = (stop - row) % len(self.strips[reel])

    def force(self, force: Force) -> None:
        for reel, stop in enumerate(force.parsed_stops(self.strips)):
            if stop is not None:
                self.stops[reel] = stop
        for reel, cells in enumerate(force.parsed_board(self.game) or ()):
            self.heights[reel] = len(cells)
            self.forced |= {(reel, row): cell for row, cell in enumerate(cells)}
        for reel, waiting in enumerate(force.parsed_next(self.game)):
            self.forced |= {(reel, row - len(waiting)): cell for row, cell in enumerate(waiting) if cell}

    def cell(self, reel: int, offset: int) -> Cell:
        """The cell `offset` places below the stop."""
        strip = self.strips[reel]
        cell = strip[(self.stops[reel] + offset) % len(strip)]
        if self.forced:
            cell = self.forced.get((reel, offset), cell)
        if cell.symbol in self.lotteries and cell.multiplier is None:
            value = self.lotteries[cell.symbol].draw(self.key, Channel.VALUE, cell_index(reel, offset))
            return Cell(cell.symbol, value)
        return cell

    def window(self, reel: int, offset: int, count: int) -> tuple[Cell, ...]:
        """`count` cells from `offset` down. Most are a plain slice of the strip."""
        first = self.stops[reel] + offset
        cells = self.strips[reel][first : first + count] if first >= 0 else ()
        if len(cells) == count and not self.forced and self.lotteries.keys().isdisjoint(map(_SYMBOL, cells)):
            return cells
        return tuple([self.cell(reel, offset + row) for row in range(count)])

    def padded_board(self) -> Board:
        """Each reel with the hidden cell above it and the one below."""
        return tuple([self.window(reel, -1, rows + 2) for reel, rows in enumerate(self.heights)])

    def feed(self, reel: int, count: int) -> tuple[Cell, ...]:
        """The next `count` cells from above, topmost first."""
        self.fallen[reel] += count
        return self.window(reel, -self.fallen[reel], count)

    def above(self) -> tuple[Cell, ...]:
        return tuple([self.cell(reel, -1 - fallen) for reel, fallen in enumerate(self.fallen)])
