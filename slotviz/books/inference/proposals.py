"""Every reading that an event's fields allow."""

from collections.abc import Iterator
from contextlib import suppress

from slotviz.books import json_values
from slotviz.books.detection import detect
from slotviz.books.evidence import DialectEvidence
from slotviz.books.files.publish import Config
from slotviz.books.inference import board_readings
from slotviz.books.inference.cell_readings import cell_readings
from slotviz.books.inference.figure_readings import figure_readings
from slotviz.books.inference.sample_facts import SampleFacts
from slotviz.books.inference.shape import Candidate, ObservedShape
from slotviz.books.inference.unprovable_readings import unprovable_readings
from slotviz.books.json_values import MALFORMED, Json
from slotviz.books.mapping.format import Mapping, MappingRule, Rules
from slotviz.books.sdk.dialect import Overrides
from slotviz.books.sdk.event_schema import SHAPES
from slotviz.books.sdk.field_kinds import AMOUNT
from slotviz.books.sdk.usual_spelling import is_spelt_as_usual

_TOLD_BY_THEIR_FIELDS = (
    "boardMultiplierInfo",
    "updateGlobalMult",
    "updateGrid",
    "newExpandingWilds",
    "updateExpandingWilds",
    "newStickySymbols",
)
_CELL_VALUES = ("multiplier", "prize")


def proposals(shape: ObservedShape, facts: SampleFacts, unprovable_too: bool = False) -> list[Candidate]:
    """Returns the readings that the event's fields allow, with the likeliest first."""
    if shape.name in facts.reveals:
        boards = list(board_readings.first_boards(shape, facts.unbounded))
        tumbling = [
            Candidate(candidate.prior - 1, (candidate.rules[0].model_copy(update={"tumbles": True}),))
            for candidate in boards
        ]
        found = [*boards, *tumbling, *board_readings.combined(shape, facts, opening=True)]
    else:
        found = [*_renamings(shape), *_later_readings(shape, facts, unprovable_too)]
    found += [bare for candidate in found if (bare := _without_values(candidate, shape))]
    distinct = {repr([rule.written() for rule in candidate.rules]): candidate for candidate in found}
    return sorted(distinct.values(), key=lambda candidate: -candidate.prior)


def _renamings(shape: ObservedShape) -> Iterator[Candidate]:
    """Yields each of the SDK's events whose fields this event has in full."""
    for kind in _TOLD_BY_THEIR_FIELDS:
        if all(is_spelt_as_usual(example | {"type": kind}) for example in shape.examples):
            yield Candidate(3.5, (MappingRule.model_construct(as_=kind),))


def _later_readings(shape: ObservedShape, facts: SampleFacts, unprovable_too: bool) -> Iterator[Candidate]:
    """Yields the readings of an event that does not open its rounds."""
    yield from board_readings.combined(shape, facts, opening=False)
    for readings in (board_readings.later_boards, board_readings.tumbles, board_readings.wins):
        with suppress(*MALFORMED):
            yield from readings(shape, facts)
    unlikely = 3 if board_readings.boards_in(shape, facts) else 0  # it would ignore the board that it has
    others = [cell_readings, figure_readings]
    if unprovable_too:
        others.append(unprovable_readings)
    for readings in others:
        with suppress(*MALFORMED):
            yield from (
                candidate._replace(prior=candidate.prior - unlikely) for candidate in readings(shape, facts)
            )


def _without_values(candidate: Candidate, shape: ObservedShape) -> Candidate | None:
    """Returns the same reading without the cells' multipliers and prizes.

    The books may prove which symbol a cell gets, and say nothing of the figure that comes with it.
    """
    rule, *others = candidate.rules
    if rule.does not in ("set_cells", "set_reels") or others:
        return None
    fields = {theirs: ours for theirs, ours in rule.fields.items() if ours not in _CELL_VALUES}
    fields |= {key: "ignored" for key in _CELL_VALUES if key in shape.paths | shape.deeper_keys}
    return Candidate(candidate.prior - 0.1, (rule.model_copy(update={"fields": fields, "unit": None}),))


def unit_rules(examples: dict[str, list[Json]], facts: SampleFacts) -> dict[str, Rules]:
    """Returns a rule for each of the SDK's events that has an amount, if the books give all amounts in bets."""
    if facts.unit != "bets":
        return {}
    rules: dict[str, Rules] = {}
    for name in examples:
        kind = json_values.event_type({"type": name})
        fields = SHAPES[kind].fields if kind in SHAPES else ()
        if kind == "winInfo" or any(field.kind is AMOUNT for field in fields):
            rules[name] = (MappingRule.model_construct(unit="bets"),)
    return rules


def fit_of_wins(books: list[Json], mapping: Mapping, overrides: Overrides, config: Config) -> float:
    """Returns the share of winning cells that hold their symbol, in whichever dialect suits them best."""
    evidence = DialectEvidence(books, mapping)
    _, lookup = detect(evidence, overrides, config.rows)
    return evidence.fit(lookup) / max(evidence.winning_cells, 1)
