"""Rules that, by their text alone, can never fire or never stop."""

from collections.abc import Iterator

from slotviz.game.model import Game
from slotviz.game.rules.expressions import Node
from slotviz.game.rules.program import BASE, FREE_SPINS, RESPIN, Rule


def _outcomes(node: Node | None) -> set[int] | None:
    """None if they cannot be told."""
    if node and node.op == "draw":
        return {value for value, _ in node.value}
    return {node.value} if node and node.op in ("name", "number") else None


def symbols_made(game: Game) -> set[str]:
    """Those that can come to be in a cell where they did not land."""
    made = {cell.symbol for cell in game.giants.values()} | (
        {game.turn_wild.into} if game.turn_wild else set()
    )
    actions = [action for rule in game.program.rules for action in rule.actions]
    for action in actions:
        if action.verb == "become" and (node := action.amount):
            sources = [
                one.amount
                for one in actions
                if one.verb == "set" and node == Node("variable", value=one.target)
            ]
            for source in sources or [node]:
                numbers = _outcomes(source)
                made |= {
                    name
                    for number, name in enumerate(game.symbols, 1)
                    if numbers is None or number in numbers
                }
    return made


def _started(game: Game) -> set[int]:
    features = {BASE} | ({FREE_SPINS} if game.free_spins else set())
    for _ in game.program.features:
        for rule in (rule for rule in game.program.rules if rule.during & features):
            starts = [action for action in rule.actions if action.verb == "start"]
            features |= {number for action in starts for number in _outcomes(action.amount) or ()}
            if not starts and BASE in rule.during and any(action.verb == "spins" for action in rule.actions):
                features.add(RESPIN)
    return features


def rule_doubts(game: Game) -> Iterator[str]:
    started, possible = _started(game), game.on_strips | symbols_made(game)
    for number, feature in enumerate(game.program.features):
        if feature.name in game.features and number not in started:
            yield f"features.{feature.name}: no rule starts it. Add one with start: {feature.name}."
    for rule in game.program.rules:
        if cause := _why_never(game, rule, started, possible):
            yield f"{rule.label}: can never fire, as {cause}."
        elif _endless(rule, started):
            yield f"{rule.label}: never stops, as it gives more spins every time. Add an if, or during: base."


def _why_never(game: Game, rule: Rule, started: set[int], possible: set[str] | frozenset[str]) -> str:
    cells, names = rule.cells, list(game.symbols)
    if not rule.during & started:
        return "nothing starts a feature in which it works"
    if _outcomes(rule.condition) == {0}:
        return "its condition is always false"
    if not cells:
        return ""
    wanted = [names[node.value - 1] if node.op == "name" else "" for node in cells.symbols]
    if wanted and all(wanted) and possible.isdisjoint(wanted):
        return f"{' or '.join(wanted)} is on no strip and no rule makes it"
    if cells.keys.held and not any(
        one.verb == "hold" for other in game.program.rules for one in other.actions
    ):
        return "no rule holds a cell"
    if cells.keys.winning and rule.when == "land":
        return "nothing has won yet when the reels land"
    if cells.keys.row and cells.keys.row[0] > max(game.heights):
        return f"there is no row {cells.keys.row[0]}"
    return "it chooses no cell" if {0} in (_outcomes(cells.chance), _outcomes(cells.random)) else ""


def _endless(rule: Rule, started: set[int]) -> bool:
    if (rule.condition and not _outcomes(rule.condition)) or rule.cells or rule.when in ("win", "tumble"):
        return False
    again = rule.during & started - {BASE}
    if starts := [one for one in rule.actions if one.verb == "start"]:
        return any((features := _outcomes(one.amount)) and features <= again for one in starts)
    gifts = [_outcomes(one.amount) for one in rule.actions if one.verb == "spins"]
    return bool(again and gifts and gifts[-1] and min(gifts[-1]) >= 1 and rule.when != "feature_start")
