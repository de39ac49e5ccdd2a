"""Stake Engine takes only payouts in steps of a tenth of the bet. Nothing is rounded to fit."""

import math
from collections.abc import Iterator
from fractions import Fraction

from slotviz.amounts import Number, plain
from slotviz.errors import SlotvizError
from slotviz.files.document import Key, describe
from slotviz.files.yaml_tree import YamlTable
from slotviz.game.model import Game
from slotviz.rounds.round import Round
from slotviz.words import listed

TENTH = Fraction(1, 10)
_RULE = "Stake Engine takes only payouts in steps of a tenth of the bet, and slotviz rounds nothing."


def check_tenths(game: Game, tree: YamlTable) -> None:
    """Refuses a game whose file has an amount between tenths, and lists every one."""
    lines = []
    for key, step, amounts in _amounts(game):
        mends = [_mend(label, amount, step) for label, amount in amounts if amount % step]
        if mends:
            lines.append(describe(tree, key, "; ".join(mends)))
    if lines:
        remedy = "Change these, and then bring the RTP back with 'slotviz tune':"
        raise SlotvizError("\n".join([f"{game.files[0]}: cannot be exported. {_RULE} {remedy}", *lines]))


def _amounts(game: Game) -> Iterator[tuple[Key, Fraction, list[tuple[str, Number]]]]:
    """Yields each key that holds amounts, a tenth of the bet in its unit, and the amounts with their labels."""
    for name, symbol in game.symbols.items():
        step = TENTH * (game.coins_per_bet if symbol.pays_in == "coins" else 1)
        yield ("symbols", name, "pays"), step, [(f" for {span}", pay) for span, pay in symbol.pays.rows]
        yield ("symbols", name, "prizes"), TENTH, [("", prize) for prize, _ in symbol.prizes]
    if game.pick:
        yield ("pick", "prizes"), TENTH, [("", prize) for prize, _ in game.pick.prizes]
    yield ("max_win",), TENTH, [("", game.max_win or 0)]
    for name, mode in game.modes.items():
        yield ("modes", name, "max_win"), TENTH, [("", mode.max_win or 0)]


def _mend(label: str, amount: Number, step: Fraction) -> str:
    below = math.floor(amount / step) * step
    choices = " or ".join(plain(choice) for choice in (below, below + step) if choice)
    return f"{plain(amount)}{label} could be {choices}"


def between_tenths(game: Game, played: Round) -> SlotvizError:
    """Returns the error for a round that a multiplier or a rule takes between two tenths."""
    suspects = list(_with_fractions(game))
    hint = f" These have fractions: {listed(suspects)}." if suspects else ""
    return SlotvizError(
        f"{game.files[0]}: cannot be exported: round {played.id} (mode {played.mode}, seed {played.seed}) "
        f"pays {plain(played.payout)} bets. "
        f"{_RULE} Make each multiplier whole, and each amount that a rule pays a number of tenths.{hint} "
        "'slotviz spin' shows the round's arithmetic."
    )


def _with_fractions(game: Game) -> Iterator[str]:
    """Yields the multipliers and the rules that hold a number that is not whole."""
    numbers: dict[str, list[Number]] = {}
    for name, symbol in game.symbols.items():
        values = [value for value, _ in symbol.values + symbol.free_values]
        numbers[f"symbols.{name}"] = [symbol.multiplier or 1, *values]
    if chain := game.multipliers.chain:
        numbers["multipliers.chain"] = [chain.step or 1, *chain.ladder]
    if free_spins := game.free_spins:
        rewards = free_spins.trail.rewards.values() if free_spins.trail else ()
        numbers["free_spins"] = [
            free_spins.multiplier,
            *(tier.multiplier for tier in free_spins.tiers.values()),
            *(reward.multiplier for reward in rewards),
        ]
    for name, feature in game.features.items():
        numbers[f"features.{name}"] = [feature.multiplier]
    for rule in game.program.rules:
        nodes = [node for action in rule.actions if action.amount for node in action.amount.walk()]
        numbers[rule.label] = [node.value for node in nodes if node.op == "number"]
        numbers[rule.label] += [value for node in nodes if node.op == "draw" for value, _ in node.value]
    return (key for key, values in numbers.items() if any(value % 1 for value in values))
