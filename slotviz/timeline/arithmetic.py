"""A win's arithmetic in words. It retells what the event says and evaluates nothing."""

import math
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from slotviz.amounts import Number
from slotviz.game.board import Board
from slotviz.language.speaker import Speaker
from slotviz.rounds.events import Win
from slotviz.timeline.show import Cast


def combination(factors: Iterable[Number], how: str, say: Speaker) -> str:
    return (" + " if how == "add" else " × ").join(map(say.plain, factors))


def product(amount: Number, factor: Number, result: Number, say: Speaker) -> str:
    return f"{say.plain(amount)} × {say.plain(factor)} = {say.plain(result)}"


def win_title(win: Win, cast: Cast) -> str:
    return cast.say("win.title", n=win.count, symbol=cast.game.title_of(win.symbol))


def win_caption(win: Win, cast: Cast) -> str:
    say, symbol, pay = cast.say, cast.game.title_of(win.symbol), cast.say.pay(win.amount)
    if win.kind == "ways":
        return say("win.ways", symbol=symbol, n=win.ways or 1, reels=win.count, pay=pay)
    line = "win.some_line" if win.line is None else "win.line"
    key = {"lines": line, "cluster": "win.cluster"}.get(win.kind, "win.anywhere")
    return say(key, symbol=symbol, n=win.count, line=str(win.line), pay=pay)


def explain_win(win: Win, board: Board, cast: Cast) -> list[str]:
    say, unchained = cast.say, Fraction(win.amount) / win.chain if win.chain else win.amount
    lines = (
        _ways(win, unchained, say) if win.kind == "ways" and win.ways else _count(win, board, unchained, cast)
    )
    if win.chain != 1:
        lines.append(
            say("why.chain", by=say.by(win.chain), sum=product(unchained, win.chain, win.amount, say))
        )
    return lines


def _count(win: Win, board: Board, unchained: Number, cast: Cast) -> list[str]:
    say, held = cast.say, Counter(board[reel][row].symbol for reel, row in sorted(set(win.positions)))
    names = sorted(held, key=lambda name: name != win.symbol)
    tally = " + ".join(say("win.title", n=held[name], symbol=cast.game.title_of(name)) for name in names)
    line = "why.some_line" if win.line is None else "why.line"
    key = {"lines": line, "cluster": "why.cluster", "scatter": "why.scatter"}.get(win.kind, "why.anywhere")
    lines = [
        say(key, line=str(win.line), tally=f"{tally} = {held.total()}" if names[1:] else tally),
        say("why.pays", span=win.span or win.count, bets=say.plain(win.base)),
    ]
    if unchained != win.base and win.base:
        factor, factors = Fraction(unchained) / win.base, combination(win.factors, win.combine, say)
        key = "why.cell_multipliers" if win.factors[1:] else "why.multiplier"
        lines.append(
            say(key, factors=factors, by=say.by(factor), sum=product(win.base, factor, unchained, say))
        )
    return lines


def _ways(win: Win, unchained: Number, say: Speaker) -> list[str]:
    per_reel = [count for _, count in sorted(Counter(reel for reel, _ in set(win.positions)).items())]
    ways = win.ways or 1
    pay, total = say.plain(Fraction(win.base) / ways), unchained if win.way_groups else win.base
    lines = [
        say("why.way_pays", n=win.count, bets=pay),
        say("why.ways", product=combination(per_reel, "multiply", say), n=math.prod(per_reel)),
    ]
    if math.prod(per_reel) != ways:
        lines.append(say("why.book_ways", n=ways))
    lines += [say("why.ways_through", n=n, by=say.by(factor)) for factor, n in win.way_groups if factor != 1]
    terms = (
        f"{say.count(count)} × {pay}" + (f" × {say.plain(factor)}" if factor != 1 else "")
        for factor, count in win.way_groups or ((1, ways),)
    )
    lines.append(f"{' + '.join(terms)} = {say.plain(total)}")
    if total != unchained:
        lines.append(say("why.book_pays", bets=say.plain(unchained)))
    return lines
