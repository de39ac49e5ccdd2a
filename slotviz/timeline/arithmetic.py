"""A win's arithmetic in words. It retells what the event says and evaluates nothing."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from slotviz.amounts import Number
from slotviz.game.board import Board, cell_at, once_a_group
from slotviz.language.translator import Translator
from slotviz.rounds.checks.multipliers import ways_by_reel
from slotviz.rounds.events import Win
from slotviz.rounds.state import RoundState, strays_of
from slotviz.timeline.show import Cast

_ROUNDING = Fraction(1, 100)  # books give amounts in hundredths of the bet
_PLACES_PRINTED = 4
Sum = Sequence[Sequence[Number]]  # products, added


def combination(factors: Iterable[Number], how: str, say: Translator) -> str:
    """The factors as they are combined, in writing: `2 + 3`, or `2 × 3`."""
    if how == "max":
        return say("why.largest", factors=say.listed(map(say.plain, factors)))
    return (" × " if how == "multiply" else " + ").join(map(say.plain, factors))


def combined(factors: Sequence[Number], how: str) -> Sum:
    """The same as a sum of products."""
    if how == "max":
        return [[max(factors, default=1)]]
    return [factors] if how == "multiply" else [[factor] for factor in factors]


def value_of(terms: Sum) -> Number:
    return sum(math.prod(term) for term in terms)


def holds_true(terms: Sum, result: Number) -> bool:
    """To within a book's rounding."""
    return -_ROUNDING <= value_of(terms) - result <= _ROUNDING


def equation(
    terms: Sum, result: Number, say: Translator, write: Callable[[Number], str] | None = None
) -> str:
    """`=` only if it is true as it is printed, and `≈` if it is but for rounding. Else it says what the book pays."""
    left = " + ".join(combination(term, "multiply", say) for term in terms)
    right = (write or say.plain)(result)
    if not holds_true(terms, result):
        return say("why.paid_as", sum=left, result=right)
    printed_terms = [[_as_printed(number) for number in term] for term in terms]
    is_exact = value_of(printed_terms) == result and _as_printed(result) == result
    return f"{left} {'=' if is_exact else '≈'} {right}"


def _as_printed(number: Number) -> Number:
    return round(Fraction(number), _PLACES_PRINTED)


class WinMultipliers(NamedTuple):
    cells: Sequence[Number]
    how: str
    chain: Number

    @property
    def of_cells(self) -> Number:
        return value_of(combined(self.cells, self.how)) if self.cells else 1


def multipliers_of(win: Win, board: Board) -> WinMultipliers | None:
    """Those of the book's own figures that account for the win, if any do. No factor is worked backwards."""
    on_cells = [
        board[reel][row].multiplier or 1 for reel, row in once_a_group(board, sorted(set(win.positions)))
    ]
    shown = [factor for factor in on_cells if factor != 1]
    choices = [(win.factors, win.combine), (shown, "add"), (shown, "multiply"), ((), "add"), (shown, "max")]
    for chain in (win.chain, 1):
        for factors, how in choices:
            multipliers = WinMultipliers(factors, how, chain)
            if holds_true([[win.base, multipliers.of_cells, chain]], win.amount):
                return multipliers
    return None


def win_title(win: Win, cast: Cast) -> str:
    if not win.symbol:
        return cast.say("win.nameless_title")
    return cast.say("win.title", n=win.count, symbol=cast.game.title_of(win.symbol))


def win_caption(win: Win, cast: Cast) -> str:
    say = cast.say
    symbol = cast.game.title_of(win.symbol)
    pay = cast.say.pay(win.amount)
    if not win.symbol:
        return say("win.nameless", pay=pay)
    if win.kind == "ways":
        first_reel = min((reel for reel, _ in win.positions), default=0)
        key = "win.ways_right" if first_reel else "win.ways"
        return say(key, symbol=symbol, n=win.ways or 1, reels=win.count, pay=pay)
    line = "win.some_line" if win.line is None else "win.line"
    key = {"lines": line, "cluster": "win.cluster"}.get(win.kind, "win.anywhere")
    return say(key, symbol=symbol, n=win.count, line=str(win.line), pay=pay)


def explain_win(win: Win, scene: RoundState, cast: Cast) -> list[str]:
    say = cast.say
    board = scene.board
    if not win.symbol:
        return [win_caption(win, cast)]
    lines = _ways(win, board, say) if win.kind == "ways" and win.ways else _count(win, board, cast)
    lines += [
        say("why.stray", reel=reel + 1, row=row + 1, symbol=cast.game.title_of(board[reel][row].symbol))
        for reel, row in strays_of(win, board, cast.game)
    ]
    lines += _on_its_cells(win, scene, say)
    total = win.base
    found = multipliers_of(win, board)
    if win.way_groups and win.ways:
        terms = [
            [n, Fraction(win.base) / win.ways, *([factor] if factor != 1 else [])]
            for factor, n in win.way_groups
        ]
        total = value_of(terms)
        found = WinMultipliers((), "add", win.chain)
        lines.append(equation(terms, total, say))
    if not found:
        return [*lines, say("why.book_pays", bets=say.plain(win.amount))]
    if found.of_cells != 1:
        result = total * found.of_cells if found.chain != 1 else win.amount
        key = "why.cell_multipliers" if len(found.cells) > 1 else "why.multiplier"
        values = {"factors": combination(found.cells, found.how, say), "by": say.by(found.of_cells)}
        lines.append(say(key, sum=equation([[total, found.of_cells]], result, say), **values))
        total = result
    if found.chain != 1:
        lines.append(
            say("why.chain", by=say.by(found.chain), sum=equation([[total, found.chain]], win.amount, say))
        )
    return lines


def _on_its_cells(win: Win, scene: RoundState, say: Translator) -> Iterator[str]:
    """Yields a line for each thing on the win's cells that does not count as it might seem to."""
    cells = [cell_at(scene.board, at) for at in sorted(set(win.positions))]
    for split, n in sorted(Counter(cell.split for cell in cells if cell.split > 1).items()):
        yield say("why.split", n=n, count=split)
    shared = Counter((cell.group, cell.multiplier or 1) for cell in cells if cell.group)
    for (_, multiplier), n in shared.items():
        if n > 1 and win.kind != "ways":
            yield say("why.group", n=n, by=say.by(multiplier))
    spots = {(reel, row): value for reel, values in enumerate(scene.grid) for row, value in enumerate(values)}
    ones = sum(cell.multiplier == 1 for cell in cells) + sum(spots.get(at) == 1 for at in set(win.positions))
    if ones:
        yield say("why.ones", n=ones, by=say.by(1))


def _count(win: Win, board: Board, cast: Cast) -> list[str]:
    """The lines that say how the win was counted, and what that count pays."""
    say = cast.say
    held: Counter[str] = Counter()
    for reel, row in sorted(set(win.positions)):
        held[board[reel][row].symbol] += board[reel][row].split
    if strays_of(win, board, cast.game):  # the book counts them as its symbol, whatever the board shows
        held = Counter({win.symbol: held.total()})
    names = sorted(held, key=lambda name: name != win.symbol)
    tally = " + ".join(say("win.title", n=held[name], symbol=cast.game.title_of(name)) for name in names)
    line = "why.some_line" if win.line is None else "why.line"
    key = {"lines": line, "cluster": "why.cluster", "scatter": "why.scatter"}.get(win.kind, "why.anywhere")
    if len(names) > 1:
        tally += f" = {held.total()}"
    where = [say(key, line=str(win.line), tally=tally)] if held else []
    return [*where, say("why.pays", span=win.span or win.count, bets=say.plain(win.base))]


def _ways(win: Win, board: Board, say: Translator) -> list[str]:
    """The same for a ways win."""
    ways = win.ways or 1
    reels = ways_by_reel(win, board)
    per_reel: list[Number] = [len(cells) for cells in reels]
    # The SDK counts a cell's multiplier into its ways.
    counts_multipliers = math.prod(per_reel) != ways and not win.way_groups
    if counts_multipliers:
        per_reel = [sum(cells) for cells in reels]
    pay = Fraction(win.base) / ways
    lines = [say("why.way_pays", n=win.count, bets=say.plain(pay))]
    if per_reel:
        lines.append(say("why.ways", product=combination(per_reel, "multiply", say), n=math.prod(per_reel)))
    if counts_multipliers and any(value != 1 for cells in reels for value in cells):
        lines.append(say("why.ways_with_multipliers"))
    if math.prod(per_reel) != ways:
        lines.append(say("why.book_ways", n=ways))
    lines += [say("why.ways_through", n=n, by=say.by(factor)) for factor, n in win.way_groups if factor != 1]
    return lines if win.way_groups else [*lines, equation([[ways, pay]], win.base, say)]
