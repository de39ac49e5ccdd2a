"""A win's arithmetic in words. It retells what the event says and evaluates nothing."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from slotviz.amounts import Number, by, plain, times
from slotviz.game.board import Board
from slotviz.rounds.events import Win
from slotviz.rounds.round import GameInfo
from slotviz.words import counted, plural


def combination(factors: Sequence[Number], how: str) -> str:
    return (" + " if how == "add" else " × ").join(map(plain, factors))


def win_title(win: Win, game: GameInfo) -> str:
    return f"{game.title_of(win.symbol)} ×{win.count}"


def symbols_in_words(count: int, symbol: str, game: GameInfo) -> str:
    """`9 rubies`. A code such as H1 keeps its capitals."""
    title = game.title_of(symbol)
    noun = title if count == 1 else plural(title)
    return f"{count} {noun.lower() if title.istitle() and title.replace(' ', '').isalpha() and title[1:] else noun}"


def win_caption(win: Win, game: GameInfo) -> str:
    what = symbols_in_words(win.count, win.symbol, game)
    where = {
        "ways": f"from the left, {counted(win.ways or 1, 'way')},",
        "lines": f"on line {win.line}" if win.line is not None else "on a line",
        "cluster": "in a cluster",
    }.get(win.kind, "anywhere")
    return f"{what} {where} {'pays' if win.count == 1 else 'pay'} {times(win.amount)}"


def explain_win(win: Win, board: Board, game: GameInfo) -> list[str]:
    unchained = Fraction(win.amount) / win.chain if win.chain else win.amount
    lines = _ways(win, unchained) if win.kind == "ways" and win.ways else _count(win, board, game, unchained)
    if win.chain != 1:
        lines.append(
            f"Chain multiplier {by(win.chain)}: {plain(unchained)} × {plain(win.chain)} = {plain(win.amount)}"
        )
    return lines


def _count(win: Win, board: Board, game: GameInfo, unchained: Number) -> list[str]:
    held = Counter(board[reel][row].symbol for reel, row in sorted(set(win.positions)))
    parts = [
        f"{held[name]} {game.title_of(name)}" for name in sorted(held, key=lambda name: name != win.symbol)
    ]
    tally = " + ".join(parts) + (f" = {held.total()}" if len(parts) > 1 else "")
    where = {"lines": f"Line {win.line}", "cluster": "Cluster", "scatter": "Scatters"}.get(
        win.kind, "Anywhere"
    )
    lines = [f"{where}: {tally}", f"{win.span or win.count} pays {plain(win.base)} × bet"]
    if unchained != win.base and win.base:
        factor = Fraction(unchained) / win.base
        sums = f"{combination(win.factors, win.combine)} = " if len(win.factors) > 1 else ""
        label = "Cell multipliers" if sums else "Multiplier"
        lines.append(f"{label} {sums}{by(factor)}: {plain(win.base)} × {plain(factor)} = {plain(unchained)}")
    return lines


def _ways(win: Win, unchained: Number) -> list[str]:
    per_reel = [count for _, count in sorted(Counter(reel for reel, _ in set(win.positions)).items())]
    ways, pay = win.ways or 1, plain(Fraction(win.base) / (win.ways or 1))
    text = f"{' × '.join(map(str, per_reel))} = {counted(math.prod(per_reel), 'way')}; "
    if math.prod(per_reel) != ways:
        text += f"the book counts {ways:,}: "
    if boosted := [(factor, count) for factor, count in win.way_groups if factor != 1]:
        through = (
            f"{count:,} {'passes' if count == 1 else 'pass'} through {by(factor)}"
            for factor, count in boosted
        )
        text += ", ".join(through) + ": "
    groups = win.way_groups or ((1, ways),)
    terms = (
        f"{count:,} × {pay}" + (f" × {plain(factor)}" if factor != 1 else "") for factor, count in groups
    )
    total = unchained if win.way_groups else win.base
    lines = [
        f"{counted(win.count, 'reel')} pay {pay} × bet a way",
        f"{text}{' + '.join(terms)} = {plain(total)}",
    ]
    return lines + ([f"With its multipliers the book pays {plain(unchained)}"] if total != unchained else [])
