"""Readings of an event as a total, a count of free spins or a multiplier."""

from collections.abc import Iterator
from itertools import pairwise, permutations
from typing import NamedTuple

from slotviz.books import json_values
from slotviz.books.inference.cell_readings import Slots
from slotviz.books.inference.places import CellField, places_in
from slotviz.books.inference.sample_facts import AMOUNT, MULTIPLIER, SampleFacts
from slotviz.books.inference.shape import MOST_EXAMPLES, Candidate, ObservedField, ObservedShape, about

_MOST_SPINS = 500  # a larger number is no count of free spins
_LARGEST_MULTIPLIER = 10_000  # a larger one is likelier an amount
USUALLY = 0.8  # of the books, or of the steps from one value to the next, which leaves room for faults and retriggers
_COUNTS_DOWN = 0.6  # less is asked of a count of the spins that remain, since each retrigger sets it back
AGAIN = "retrig|re trig|extra|add|more|extend"
_FREE = "free|fs|fg|bonus|feature|spin|respin"
METER = "meter|gauge|progress|charge|level|bar$|trail|energy|stage|collect|jar|pot$|tracker|ladder"
END = "of$|max|goal|target|cap|limit|need|requir|thresh|size|total|full|end"
NOT_AN_AMOUNT = f"level|tier|count|spins|{MULTIPLIER}|balance|stake|bet$"
_TOTALS = {
    "setWin": "spin|set win",
    "updateTumbleWin": "tumbl|cascad|chain|running",
    "setTotalWin": "total",
    "finalWin": "final|round|end|finish|complete|result|over",
    "freeSpinEnd": "free|fs|bonus|feature",
}


def figure_readings(shape: ObservedShape, facts: SampleFacts) -> Iterator[Candidate]:
    places: list[CellField | None] = [*places_in(shape, facts)]
    if not places:
        yield from _totals(shape, facts)
        yield from _counters(shape, facts)
    for place in places or [None]:
        for reading in (*_retriggers(shape), *_multipliers(shape, facts, place)):
            yield reading.at(place, shape)


class Reading(NamedTuple):
    """A reading that is still to be joined with the cells that the event names, if it names any."""

    prior: float
    kind: str
    slots: Slots
    options: dict[str, object]

    def at(self, place: CellField | None, shape: ObservedShape) -> Candidate:
        if place is None:
            return Candidate(self.prior, (shape.rule(self.kind, self.slots, **self.options),))
        slots = self.slots | {"positions": place.field}
        rule = shape.rule(self.kind, slots, **self.options, **place.options)
        return Candidate(self.prior + place.prior, (rule,))


def _totals(shape: ObservedShape, facts: SampleFacts) -> Iterator[Candidate]:
    for field in [field for field in shape.numbers if not field.named(NOT_AN_AMOUNT)][:4]:
        runs = [(facts.payout(book), values) for book, values in facts.runs(shape, field)]
        once = all(len(values) == 1 for _, values in runs)
        if len(runs) > 5 and len(set(field.numbers)) == 1 and field.numbers[0] and not once:
            continue
        for penalty, unit in facts.units_of(field):
            scale = 100 if unit else 1
            prior = penalty - (0.2 if field.named(AMOUNT) else 0.8)
            within = [max(values) * scale <= payout + 1 for payout, values in runs if payout is not None]
            if sum(within) < USUALLY * len(within):
                continue
            final = once and all(payout in (None, values[0] * scale) for payout, values in runs)
            last = all(
                json_values.type_of(book["events"][-1]) == shape.name for book, _ in facts.runs(shape, field)
            )
            for kind, words in _TOTALS.items():
                bonus = shape.hint(words, 0.5) + {"finalWin": 0.6 * last, "freeSpinEnd": -0.2}.get(kind, 0)
                if final or kind != "finalWin":
                    yield Candidate(prior + bonus, (shape.rule(kind, {"amount": field}, unit=unit),))
            if shape.named("collect|gather"):
                yield Candidate(prior, (shape.rule("collect", {"amount": field}, unit=unit),))


def _counts(shape: ObservedShape) -> list[ObservedField]:
    return [
        f
        for f in shape.numbers
        if all(n.denominator == 1 and 0 <= n <= _MOST_SPINS for n in f.numbers) and not f.named(MULTIPLIER)
    ]


def _counters(shape: ObservedShape, facts: SampleFacts) -> Iterator[Candidate]:
    for field in _counts(shape):
        runs = facts.runs(shape, field)
        steps = [after - before for _, values in runs for before, after in pairwise(values)]
        prior = shape.hint(_FREE, 1.5) + 0.5 * field.named("spin|fs") - 0.8 - shape.hint(METER)
        starts = all(values[0] <= 1 for _, values in runs)
        respins = max(steps, default=0) == 1 and all(
            abs(len(values) - facts.boards_in(book)) <= 1 for book, values in runs
        )
        if respins:
            prior += 0.8
        if starts and (respins or steps.count(1) >= USUALLY * len(steps)):
            totals = [
                total for total in _counts(shape) if total != field and total.named(f"{END}|award|spins")
            ]
            for total in (*totals, None):
                slots: Slots = {"amount": field, "total": total}
                yield Candidate(prior + 0.2 if total else prior, (shape.rule("updateFreeSpin", slots),))
        elif field.named("remain|left") or (steps and steps.count(-1) >= _COUNTS_DOWN * len(steps)):
            yield Candidate(prior, (shape.rule("updateFreeSpin", {"remaining": field}),))


def awarded_spins(shape: ObservedShape) -> Iterator[tuple[float, ObservedField]]:
    """Yields each field that may be a number of free spins that are awarded, with its prior."""
    for field in _counts(shape):
        is_named_so = shape.named(f"{_FREE}|trig|retrig|scatter") or field.named("spin|fs|free|games")
        if is_named_so and min(field.numbers) > 0:
            for_it = 0.4 * field.named("spin|fs|free|total|award")
            against_it = 0.6 * field.named("scatter|count|level|tier")
            yield for_it - against_it - 0.3, field


def _retriggers(shape: ObservedShape) -> Iterator[Reading]:
    for field_prior, field in awarded_spins(shape):
        prior = field_prior + shape.hint(AGAIN, 0.9) - 0.4
        yield Reading(prior, "freeSpinRetrigger", {"totalFs": field}, {})
        yield Reading(prior + 0.2 * field.named("add|extra"), "freeSpinRetrigger", {"added": field}, {})


def _multipliers(shape: ObservedShape, facts: SampleFacts, place: CellField | None) -> Iterator[Reading]:
    named = [field for field in shape.numbers if field.named(MULTIPLIER) or field.key == "x"]
    named = named or [
        f
        for f in shape.numbers
        if shape.named(MULTIPLIER) or len(shape.numbers) == 1 or len(shape.numbers) > 2
    ]
    items = place.field.items if place else None
    each: Slots = {"positions/multiplier": items.within(items.number(f"{MULTIPLIER}|val")) if items else None}
    for field in [field for field in named if not field.named("old|prev|from|delta|added|step|inc")][:3]:
        sure = field.named(MULTIPLIER) or shape.named(MULTIPLIER)
        slots = each | {"multiplier": field}
        amounts = [other for other in shape.numbers if other != field][:5]
        for before, after in permutations(amounts, 2):
            if _multiplies(shape, before, field, after):
                for penalty, unit in facts.units_of(before):
                    yield Reading(
                        2 + penalty, "multiply", slots | {"before": before, "after": after}, {"unit": unit}
                    )
        for after in (other for other in amounts if other.named(AMOUNT) and sure):
            for penalty, unit in facts.units_of(after):
                yield Reading(penalty - 0.3, "multiply", slots | {"after": after}, {"unit": unit})
        yield Reading(-0.2 if sure else -1, "multiply", slots, {"scales": True})
        if sure and max(field.numbers) < _LARGEST_MULTIPLIER:
            rises = [b >= a for _, values in facts.runs(shape, field) for a, b in pairwise(values)]
            if not place and shape.named("global|update|upd|set"):
                yield Reading(0.6, "updateGlobalMult", {"globalMult": field}, {})
            prior = (
                0.3 + 0.1 * field.named("new|total|current") if shape.named(MULTIPLIER) or not place else -0.1
            )
            yield Reading(prior, "multiply", slots, {"lasts": (len(rises) > 1 and all(rises)) or None})


def _multiplies(shape: ObservedShape, before: ObservedField, by: ObservedField, after: ObservedField) -> bool:
    try:
        triples = [
            [json_values.number(field.at(example)) for field in (before, by, after)]
            for example in shape.examples
        ]
    except json_values.MALFORMED:
        return False
    true = sum(about(a * b, c) for a, b, c in triples)
    return true > MOST_EXAMPLES * len(triples) and any(b > 1 and c for _, b, c in triples)
