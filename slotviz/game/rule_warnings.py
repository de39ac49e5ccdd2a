"""Rules that, by their text alone, can never fire, never stop, or do not do what they say."""

from collections.abc import Iterator

from slotviz.amounts import plain
from slotviz.files.values import Invalid, apart
from slotviz.game.model import Game
from slotviz.game.rules import format
from slotviz.game.rules.expressions import Node, outcomes
from slotviz.game.rules.program import BASE, CompiledRule


def symbols_made(game: Game) -> set[str]:
    """Those that can come to be in a cell where they did not land."""
    made = {cell.symbol for cell in game.giants.values()} | (
        {game.turn_wild.into} if game.turn_wild else set()
    )
    actions = [action for rule in game.program.rules for action in rule.actions]
    for action in actions:
        if action.verb == "become" and (node := action.amount):
            sources = [
                action.amount
                for action in actions
                if action.verb == "set" and node == Node("variable", value=action.target)
            ]
            for source in sources or [node]:
                numbers = outcomes(source)
                made |= {
                    name
                    for number, name in enumerate(game.symbols, 1)
                    if numbers is None or number in numbers
                }
    return made


def rule_warnings(game: Game) -> Iterator[str]:
    started = game.program.started
    possible = game.on_strips | symbols_made(game)
    for number, feature in enumerate(game.program.features):
        if feature.name in game.features and number not in started:
            yield f"features.{feature.name}: no rule starts it. Add one with start: {feature.name}."
    if game.grid.most_rows and "rows" not in game.program.verbs:
        yield "grid.most_rows: no rule opens a row. Add one with rows: +1."
    for rule in game.program.rules:
        if cause := _why_never(game, rule, started, possible):
            yield f"{rule.label}: can never fire, as {cause}."
        elif _endless(rule, started):
            yield f"{rule.label}: never stops, as it gives more spins every time. Add an if, or during: base."
        for warning in (*_odd_numbers(rule), *_decimal_commas(game.rules[rule.place])):
            yield f"{rule.label}: {warning}"


def _decimal_commas(written: format.Rule) -> Iterator[str]:
    for action in format.all_actions(written.do):
        for _verb, value in action:
            amounts = value.values() if isinstance(value, dict) else [value]
            for amount in amounts:
                try:
                    apart(amount)
                except Invalid as warning:
                    yield f"{warning} It is read as two."


def _odd_numbers(rule: CompiledRule) -> Iterator[str]:
    for action in rule.actions:
        least = min(outcomes(action.amount) or [0])
        if least < 0 and action.verb in ("pay", "multiply", "collect", "absorb"):
            yield f"{plain(least)} is below 0, so {action.verb} does nothing. To lessen a win, use multiply: 0.5."
    for node in rule.nodes:
        if node.op == "chance" and node.args[0].op == "number" and node.args[0].value > 1:
            chance = plain(node.args[0].value)
            yield f"chance({chance}) is always true, as a chance is a share of 1. Write {chance}% or 1/{chance}."


def _why_never(game: Game, rule: CompiledRule, started: set[int], possible: set[str] | frozenset[str]) -> str:
    cells = rule.cells
    names = list(game.symbols)
    if not rule.during & started:
        return "nothing starts a feature in which it works"
    if outcomes(rule.condition) == {0}:
        return "its condition is always false"
    if not cells:
        return ""
    wanted = [names[node.value - 1] if node.op == "name" else "" for node in cells.symbols]
    if wanted and all(wanted) and possible.isdisjoint(wanted):
        return f"{' or '.join(wanted)} is on no strip and no rule makes it"
    if wanted and all(name and game.symbols[name].counts_as for name in wanted):
        return f"{wanted[0]} lands as the symbol that it counts as. Choose that, or give {wanted[0]} pays of its own"
    if cells.keys.held and "hold" not in game.program.verbs:
        return "no rule holds a cell"
    if cells.keys.marked and "mark" not in game.program.verbs:
        return "no rule marks a position"
    if cells.keys.winning and rule.when == "land":
        return "nothing has won yet when the reels land"
    if cells.keys.row and cells.keys.row[0] > max(game.full_heights):
        return f"there is no row {cells.keys.row[0]}"
    return "it chooses no cell" if {0} in (outcomes(cells.chance), outcomes(cells.random)) else ""


def _endless(rule: CompiledRule, started: set[int]) -> bool:
    if (rule.condition and not outcomes(rule.condition)) or rule.cells or rule.when in ("win", "tumble"):
        return False
    again = rule.during & started - {BASE}
    if starts := [action for action in rule.actions if action.verb == "start"]:
        return any((features := outcomes(start.amount)) and features <= again for start in starts)
    gifts = [outcomes(action.amount) for action in rule.actions if action.verb == "spins"]
    return bool(again and gifts and gifts[-1] and min(gifts[-1]) >= 1 and rule.when != "feature_start")
