"""What a rule's events say only so that they can be shown. None of it changes a round, so the kernel lacks it."""

import dataclasses

from slotviz.amounts import Number, to_json
from slotviz.engine.python.rules.expressions import Figures
from slotviz.game.board import Position, cell_at, once_a_group, positions_of
from slotviz.game.rules.expressions import Node
from slotviz.game.rules.program import CompiledAction, CompiledRule
from slotviz.rounds import events as ev
from slotviz.words import in_words

_VALUE_OF_A_CELL = {"multipliers": "multiplier", "prizes": "prize"}  # by the figure that sums it
_ON_CELLS = (
    ev.RemoveCells,
    ev.SetCells,
    ev.GiveValues,
    ev.GiveSpots,
    ev.SplitCells,
    ev.OpenRows,
    ev.MarkCells,
    ev.HoldCells,
    ev.MoveCells,
    ev.PointAt,
)


def _values(figure: str, figures: Figures) -> dict[Position, Number]:
    """Those of the chosen cells that the figure sums."""
    board = figures.state.board
    cells = once_a_group(board, figures.cells) if figure == "multipliers" else figures.cells
    values = {at: getattr(cell_at(board, at), _VALUE_OF_A_CELL[figure]) for at in cells}
    return {at: value for at, value in values.items() if value}


def parts_of(amount: Node, figures: Figures) -> list[Number]:
    """Each cell's share, if the amount is just the sum of their values."""
    return list(_values(amount.op, figures).values()) if amount.op in _VALUE_OF_A_CELL else []


def cells_counted(amount: Node, figures: Figures, seeds: list[Position]) -> ev.Positions:
    """The cells that go into an amount. If it asks about none, they are those that set the rule off."""
    state = figures.state
    counted: list[set[Position]] = []
    for node in amount.walk():
        if node.op in _VALUE_OF_A_CELL:
            counted.append(set(_values(node.op, figures)))
        elif node.op in ("cells", "symbol"):
            counted.append(set(figures.cells))
        elif node.op == "winners":
            counted.append(set(state.winning))
        elif node.op == "count":  # its argument is a symbol, so working it out again draws nothing
            counted.append(set(positions_of(state.board, figures.name(figures.value(node.args[0])))))
    if not counted:
        return tuple(seeds or figures.cells)
    return tuple(sorted(set[Position]().union(*counted)))


def add_effect(events: list[ev.Event], first: int, rule: CompiledRule) -> None:
    """Gives the rule's effect and sound to one of its events, which start at `first`."""
    shown = {
        place: event
        for place, event in enumerate(events[first:], first)
        if isinstance(event, ev.General) and not event.quiet
    }
    best_kinds = (ev.SetMeter,) if rule.effect == "fly" else _ON_CELLS
    places = [place for place, event in shown.items() if isinstance(event, best_kinds)] or list(shown)
    if places:
        events[places[0]] = dataclasses.replace(shown[places[0]], effect=rule.effect, sound=rule.sound)


def quieten(events: list[ev.Event], first: int) -> None:
    """Makes a rule's events, which start at `first`, show within the step before them."""
    for place, event in enumerate(events[first:], first):
        if isinstance(event, ev.General):
            events[place] = dataclasses.replace(event, quiet=True)


def with_gamble(offer: ev.OfferChoice, action: CompiledAction, figures: Figures) -> ev.OfferChoice:
    """Returns the offer with the outcome of its chosen option's first gamble, if this action was that."""
    if offer.outcomes or len(figures.drawn) != 1:  # a draw for each of several cells shows on the board
        return offer
    ((node, result),) = figures.drawn
    if node.op == "chance":
        return dataclasses.replace(offer, stake="chance", outcomes=("1", "0"), outcome=str(result))
    program = figures.game.program
    holds_symbol = action.verb == "set" and program.variables[action.target].holds_symbol
    stake = "become" if holds_symbol else action.verb

    def written(value: Number) -> str:
        if stake == "start":
            feature = program.features[int(value)]
            return feature.title or in_words(feature.name).capitalize()
        return figures.name(value) if stake == "become" else str(to_json(value))

    outcomes = tuple(dict.fromkeys(written(value) for value, _ in node.value))
    if len(outcomes) == 1:
        return offer
    return dataclasses.replace(offer, stake=stake, outcomes=outcomes, outcome=written(result))
