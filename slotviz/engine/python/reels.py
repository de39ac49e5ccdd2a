"""One spin's reels: where they stop, what shows, and what falls in."""

from collections.abc import Callable, Collection, Mapping
from operator import attrgetter

from slotviz.engine.force import Force
from slotviz.engine.rng import TOP_REEL, Channel, Lottery, below, cell_index, lottery_of
from slotviz.game.board import Board, Cell, Position, block_at, cells_of
from slotviz.game.format import Weighted
from slotviz.game.model import Game, Strips
from slotviz.rounds.boards import with_cells

_SYMBOL = attrgetter("symbol")


class ValueDraws:
    """Draws the multipliers and the prizes of the symbols that carry them."""

    def __init__(self, game: Game, free: bool, lottery: Callable[[Weighted], Lottery] = Lottery) -> None:
        self.multipliers = {name: lottery(table) for name, table in game.drawn_values(free).items()}
        self.prizes = {name: lottery(symbol.prizes) for name, symbol in game.symbols.items() if symbol.prizes}
        self.symbols = self.multipliers.keys() | self.prizes.keys()

    def filled(self, cell: Cell, key: int, multiplier: tuple[int, int], prize: tuple[int, int]) -> Cell:
        """With each value that it lacks drawn at the given channel and index."""
        if cell.multiplier is None and cell.symbol in self.multipliers:
            cell = cell._replace(multiplier=self.multipliers[cell.symbol].draw(key, *multiplier))
        if cell.prize is None and cell.symbol in self.prizes:
            cell = cell._replace(prize=self.prizes[cell.symbol].draw(key, *prize))
        return cell


class Reels:
    def __init__(self, game: Game, strips: Strips, key: int, values: ValueDraws) -> None:
        self.game = game
        self.strips = strips
        self.key = key
        self.values = values
        self.stops = [below(key, Channel.STOP, reel, len(strip)) for reel, strip in enumerate(strips)]
        self.heights = [self._height(reel) for reel in range(len(strips))]  # without the top reel
        self.fallen = [0] * len(strips)
        self.slid_in = 0  # cells of the top reel
        self.forced: dict[tuple[int, int], Cell] = {}
        self.forced_top: list[Cell] = []

    def _height(self, reel: int) -> int:
        game = self.game
        rows = self.game.variable_rows
        if not rows:
            return game.heights_below_top[reel]
        if game.height_weights:
            return int(lottery_of(game.height_weights[reel]).draw(self.key, Channel.HEIGHT, reel))
        return rows.min + below(self.key, Channel.HEIGHT, reel, rows.max - rows.min + 1)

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
        self.force_board(force.parsed_board(self.game) or ())
        self.force_next(force)

    def force_board(self, board: Board) -> None:
        self.forced_top = [board[reel][0] for reel in self.game.top_reels if board]
        for reel, column in enumerate(board):
            cells = column[self.game.top_rows(reel) :]
            self.heights[reel] = len(cells)
            self.forced |= {(reel, row): cell for row, cell in enumerate(cells)}

    def force_next(self, force: Force) -> None:
        for reel, waiting in enumerate(force.parsed_next(self.game)):
            first = -self.fallen[reel] - len(waiting)
            self.forced |= {(reel, first + row): cell for row, cell in enumerate(waiting) if cell}

    def valued(self, cell: Cell, index: int) -> Cell:
        """With its multiplier and its prize, if its symbol carries them."""
        if cell.symbol not in self.values.symbols:
            return cell
        return self.values.filled(cell, self.key, (Channel.VALUE, index), (Channel.CELL_PRIZE, index))

    def cell(self, reel: int, offset: int) -> Cell:
        """The cell `offset` places below the stop."""
        strip = self.strips[reel]
        cell = strip[(self.stops[reel] + offset) % len(strip)]
        if self.forced:
            cell = self.forced.get((reel, offset), cell)
        return self.valued(cell, cell_index(reel, offset)) if cell.symbol in self.values.symbols else cell

    def window(self, reel: int, offset: int, count: int) -> tuple[Cell, ...]:
        """`count` cells from `offset` down. Most are a plain slice of the strip."""
        first = self.stops[reel] + offset
        cells = self.strips[reel][first : first + count] if first >= 0 else ()
        if len(cells) == count and not self.forced and self.values.symbols.isdisjoint(map(_SYMBOL, cells)):
            return cells
        return tuple([self.cell(reel, offset + row) for row in range(count)])

    def padded_board(self) -> Board:
        """Each reel with the hidden cell above it and the one below."""
        reels = [self.window(reel, -1, rows + 2) for reel, rows in enumerate(self.heights)]
        for reel in self.game.top_reels:
            reels[reel] = (reels[reel][0], self.slide(), *reels[reel][1:])
        return tuple(reels)

    def feed(self, reel: int, count: int) -> tuple[Cell, ...]:
        """The next `count` cells from above, topmost first. A giant that falls in stays small."""
        self.fallen[reel] += count
        cells = self.window(reel, -self.fallen[reel], count)
        giants = self.game.giants
        return tuple(small(cell, giants) for cell in cells) if giants else cells

    def slide(self) -> Cell:
        """The top reel's next cell, from the right."""
        strip = self.game.top_strip
        number = self.slid_in
        self.slid_in += 1
        cell = strip[(below(self.key, Channel.TOP_STOP, 0, len(strip)) + number) % len(strip)]
        if number < len(self.forced_top):
            cell = self.forced_top[number]
        return self.valued(cell, cell_index(TOP_REEL, -number))

    def above(self) -> tuple[Cell, ...]:
        return tuple([self.cell(reel, -1 - fallen) for reel, fallen in enumerate(self.fallen)])


def small(cell: Cell, giants: Mapping[str, Cell]) -> Cell:
    return Cell(giants[cell.symbol].symbol) if cell.symbol in giants else cell


def with_giants(board: Board, giants: Mapping[str, Cell], held: Collection[Position]) -> Board:
    """Each covers its block. One whose block would cover another giant, or a held cell, stays small."""
    grown: dict[Position, Cell] = {}
    stunted: dict[Position, Cell] = {}
    for at, cell in cells_of(board):
        if (giant := giants.get(cell.symbol)) and at not in grown and at not in held:
            block = block_at(board, at, giant.size, giant.size)
            if any(other in grown or other in held for other in block):
                stunted[at] = small(cell, giants)
            else:
                grown |= dict.fromkeys(block, giant)
    return with_cells(board, stunted | grown)
