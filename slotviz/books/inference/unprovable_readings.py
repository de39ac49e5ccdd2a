"""Readings that no check can prove: the win cap, the start of free spins, a meter, and a feature's own pay.

Inference never tries these. The Events panel offers them, for the studio to confirm.
"""

from collections.abc import Iterator
from itertools import pairwise

from slotviz.books import json_values
from slotviz.books.inference.figure_readings import (
    AGAIN,
    END,
    METER,
    NOT_AN_AMOUNT,
    USUALLY,
    Reading,
    awarded_spins,
)
from slotviz.books.inference.places import CellField, places_in
from slotviz.books.inference.sample_facts import AMOUNT, MULTIPLIER, SampleFacts
from slotviz.books.inference.shape import Candidate, ObservedField, ObservedShape

_LEAST_CAP = 50_000  # in hundredths. A fixed amount below 500× is likelier a prize.
_NOT_A_LEVEL = f"{MULTIPLIER}|old|prev|before|from|delta|added|gain|inc"
_FEWEST_STEPS = 4  # from one value to the next, before a figure that never falls counts as rising


def unprovable_readings(shape: ObservedShape, facts: SampleFacts) -> Iterator[Candidate]:
    places: list[CellField | None] = [*places_in(shape, facts)]
    if not places:
        yield from _caps(shape, facts)
    for place in places or [None]:
        yield from _payments(shape, facts, place)
        for reading in (*_triggers(shape, facts), *_meters(shape, facts)):
            yield reading.at(place, shape)


def _caps(shape: ObservedShape, facts: SampleFacts) -> Iterator[Candidate]:
    for field in shape.numbers:
        if field.named(NOT_AN_AMOUNT):
            continue
        runs = facts.runs(shape, field)
        for _, unit in facts.units_of(field):
            scale = 100 if unit else 1
            is_the_payout = all(
                len(values) == 1 and facts.payout(book) in (None, values[0] * scale) for book, values in runs
            )
            is_large_and_fixed = len(set(field.numbers)) == 1 and field.numbers[0] * scale >= _LEAST_CAP
            if is_the_payout and (shape.named("cap|max|limit") or is_large_and_fixed):
                yield Candidate(2.5, (shape.rule("wincap", {"amount": field}, unit=unit),))


def _payments(shape: ObservedShape, facts: SampleFacts, place: CellField | None) -> Iterator[Candidate]:
    """Yields readings of an event as a feature that pays an amount, and lights any cells that it names.

    The totals can show that the amount is paid, but not that it is this event which pays it.
    """
    amount = shape.number(AMOUNT, NOT_AN_AMOUNT)
    if amount is None:
        return
    pointing = (shape.rule("point", {"positions": place.field}, **place.options),) if place else ()
    for penalty, unit in facts.units_of(amount):
        yield Candidate(penalty, (*pointing, shape.rule("collect", {"amount": amount}, unit=unit)))


def _triggers(shape: ObservedShape, facts: SampleFacts) -> Iterator[Reading]:
    hint = shape.hint("trig|start|award|enter|begin|intro", 0.7) - shape.hint(AGAIN, 0.9)
    for prior, field in awarded_spins(shape):
        comes_once = all(len(values) == 1 for _, values in facts.runs(shape, field))
        if comes_once:
            yield Reading(prior + hint, "freeSpinTrigger", {"totalFs": field}, {})


def _meters(shape: ObservedShape, facts: SampleFacts) -> Iterator[Reading]:
    figures = [field for field in shape.numbers if not field.named(_NOT_A_LEVEL)]
    for field in figures:
        ends = [end for end in figures if end != field and end.named(END) and _stays_under(shape, field, end)]
        rises = _only_rises(shape, field, facts)
        is_named_a_meter = shape.named(METER) or field.named(f"{METER}|fill")
        behaves_as_a_meter = (ends or rises) and not field.named("win|pay")
        if not (is_named_a_meter or behaves_as_a_meter):
            continue
        is_named_a_level = field.named("val|current|new|fill|count|progress|level")
        prior = 0.15 + 0.15 * [bool(ends), rises, is_named_a_meter, is_named_a_level].count(True)
        if field.named(END) and len(figures) > 1 and not rises:  # it is likelier the end of another meter
            prior -= 0.3
        slots = {"value": field, "of": ends[0] if ends else None, "meter": _name_field(shape)}
        yield Reading(prior, "meter", dict(slots), {})


def _only_rises(shape: ObservedShape, field: ObservedField, facts: SampleFacts) -> bool:
    steps = [after - before for _, values in facts.runs(shape, field) for before, after in pairwise(values)]
    return len(steps) >= _FEWEST_STEPS and min(steps) >= 0 and max(steps) > 0


def _name_field(shape: ObservedShape) -> ObservedField | None:
    """Returns the field that says which meter the event sets."""
    for field in shape.fields:
        if field.key in ("meter", "metername", "name") and not field.numbers and field.each(json_values.text):
            return field
    return None


def _stays_under(shape: ObservedShape, value: ObservedField, end: ObservedField) -> bool:
    pairs = [(value.at(example), end.at(example)) for example in shape.examples]
    under = sum(
        json_values.number(a) <= json_values.number(b) for a, b in pairs if a is not None and b is not None
    )
    return under >= USUALLY * len(pairs) and len(set(end.numbers)) <= max(1, len(pairs) // 3)
