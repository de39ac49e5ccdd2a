"""Every reading that an event's fields allow."""

from collections.abc import Iterator
from contextlib import suppress

from slotviz.books import json_values
from slotviz.books.detection import detect
from slotviz.books.evidence import DialectEvidence
from slotviz.books.files.publish import Config
from slotviz.books.json_values import MALFORMED, Json
from slotviz.books.mapping.format import Mapping, MappingRule, Rules
from slotviz.books.sdk.dialect import Overrides
from slotviz.books.sdk.event_schema import SHAPES
from slotviz.books.sdk.field_kinds import AMOUNT
from slotviz.books.sdk.usual_spelling import is_spelt_as_usual
from slotviz.scenarios.former import board_readings
from slotviz.scenarios.former.cell_readings import cell_readings
from slotviz.scenarios.former.figure_readings import figure_readings
from slotviz.scenarios.former.sample_facts import SampleFacts
from slotviz.scenarios.former.shape import Candidate, ObservedShape

_TOLD_BY_THEIR_FIELDS = (
    "boardMultiplierInfo",
    "updateGlobalMult",
    "updateGrid",
    "newExpandingWilds",
    "updateExpandingWilds",
    "newStickySymbols",
)


def renamings(shape: ObservedShape) -> Iterator[Candidate]:
    """Yields each of the SDK's events whose fields this event has in full."""
    for kind in _TOLD_BY_THEIR_FIELDS:
        if all(is_spelt_as_usual(example | {"type": kind}) for example in shape.examples):
            yield Candidate(3.5, (MappingRule.model_construct(as_=kind),))


def later_readings(shape: ObservedShape, facts: SampleFacts) -> Iterator[Candidate]:
    """Yields the readings of an event that does not open its rounds."""
    yield from board_readings.combined(shape, facts, opening=False)
    for readings in (board_readings.later_boards, board_readings.tumbles, board_readings.wins):
        with suppress(*MALFORMED):
            yield from readings(shape, facts)
    unlikely = 3 if board_readings.boards_in(shape, facts) else 0  # it would ignore the board that it has
    for readings in (cell_readings, figure_readings):
        with suppress(*MALFORMED):
            yield from (
                candidate._replace(prior=candidate.prior - unlikely) for candidate in readings(shape, facts)
            )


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
