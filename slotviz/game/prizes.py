"""Every pay, prize and multiplier that a game file lists, so that none is overlooked for being rare."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from slotviz.amounts import Number, by, times
from slotviz.game.format import Weighted
from slotviz.game.model import Game
from slotviz.game.ranges import Ranges, Span
from slotviz.game.rules.program import CompiledAction, CompiledRule

Kind = Literal["pay", "rule pay", "cell prize", "cell multiplier", "pick prize", "rule draw"]
_VERBS_OF_AMOUNTS = ("pay", "prize", "multiplier", "multiply", "collect", "absorb")


class Prize(NamedTuple):
    """One entry of the paytable, of a table of weights or of a rule."""

    kind: Kind
    owner: str  # its symbol, or its rule's name
    value: Number  # in bets. A multiplier counts as that many bets, since it scales a win of about the bet.
    title: str
    counts: frozenset[int] = frozenset()  # that are paid so. Empty for any number of cells.
    tables: tuple[Weighted, ...] = ()  # that it is drawn from
    rule: CompiledRule | None = None


def listed_prizes(game: Game) -> list[Prize]:
    prizes = [*_of_the_paytable(game), *_of_symbols(game)]
    if pick := game.pick:
        for value in _values_in(pick.prizes):
            prizes.append(
                Prize("pick prize", pick.symbol, value, f"the pick's {times(value)}", tables=(pick.prizes,))
            )
    for rule in game.program.rules:
        for action in rule.actions:
            prizes += _of_an_action(game, rule, action)
    return [prize for prize in prizes if prize.value > 0]


def largest_prize(game: Game, mode: str) -> tuple[float, str]:
    """Returns the most that one listed entry pays in a mode, in bets, and its title."""
    largest = max(listed_prizes(game), key=lambda prize: prize.value, default=None)
    if largest is None:
        return 0, ""
    return float(min(largest.value, game.cap_of(mode) or largest.value)), largest.title


def _values_in(*tables: Weighted) -> list[Number]:
    return sorted({value for table in tables for value, weight in table if weight})


def _by_count(pays: Ranges[Fraction], most: int) -> Iterator[tuple[Span, Fraction, frozenset[int]]]:
    """Yields each range that the grid has room for, with its pay and its counts."""
    for row in pays.rows:
        if counts := frozenset(count for count in range(most + 1) if pays.find(count) == row):
            yield *row, counts


def _of_the_paytable(game: Game) -> Iterator[Prize]:
    for payer in game.payers + game.scatter_payers:
        most = game.most_symbols if payer in game.scatter_payers else game.largest_count
        for span, pay, counts in _by_count(payer.pays, most):
            yield Prize("pay", payer.symbol, pay, f"the {times(pay)} for {span} {payer.symbol}", counts)


def _of_symbols(game: Game) -> Iterator[Prize]:
    for name, symbol in game.symbols.items():
        for value in _values_in(symbol.prizes):
            yield Prize("cell prize", name, value, f"the {times(value)} on {name}", tables=(symbol.prizes,))
        tables = (symbol.values, symbol.free_values)
        for value in _values_in(*tables):
            yield Prize("cell multiplier", name, value, f"the {by(value)} on {name}", tables=tables)


def _of_an_action(game: Game, rule: CompiledRule, action: CompiledAction) -> Iterator[Prize]:
    amount = action.amount
    if amount is None or action.verb not in _VERBS_OF_AMOUNTS:
        return
    if action.verb == "pay" and amount.op == "by_count":
        for span, pay, counts in _by_count(amount.value, game.most_symbols):
            yield Prize(
                "rule pay", rule.name, pay, f"the {times(pay)} of {rule.name} for {span}", counts, rule=rule
            )
    elif amount.op == "draw":
        write = times if action.verb in ("pay", "prize") else by
        for value in _values_in(amount.value):
            title = f"the {write(value)} of {rule.name}"
            yield Prize("rule draw", rule.name, value, title, tables=(amount.value,), rule=rule)
    elif action.verb == "pay" and amount.op == "number":
        yield Prize(
            "rule pay", rule.name, amount.value, f"the {times(amount.value)} of {rule.name}", rule=rule
        )
