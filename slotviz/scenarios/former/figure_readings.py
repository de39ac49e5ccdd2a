"""Readings of an event as a total, a count of free spins, a multiplier or a meter."""

from collections.abc import Iterator
from itertools import pairwise, permutations

from slotviz.books import json_values
from slotviz.scenarios.former.cell_readings import Slots
from slotviz.scenarios.former.places import CellField, places_in
from slotviz.scenarios.former.sample_facts import AMOUNT, MULTIPLIER, SampleFacts
from slotviz.scenarios.former.shape import MOST_EXAMPLES, Candidate, ObservedField, ObservedShape, about

_LEAST_CAP = 50_000  # in hundredths. A fixed amount below 500× is likelier a prize.
_MOST_SPINS = 500  # a larger number is no count of free spins
_LARGEST_MULTIPLIER = 10_000  # a larger one is likelier an amount
_USUALLY = 0.8  # of the books, or of the steps from one value to the next, which leaves room for faults and retriggers
_COUNTS_DOWN = 0.6  # less is asked of a count of the spins that remain, since each retrigger sets it back
_FREE = "free|fs|fg|bonus|feature|spin|respin"
_METER = "meter|gauge|progress|charge|level|bar$|trail|energy|stage|collect|jar|pot$|tracker|ladder"
_END = "of$|max|goal|target|cap|limit|need|requir|thresh|size|total|full|end"
_NOT_AN_AMOUNT = f"level|tier|count|spins|{MULTIPLIER}|balance|stake|bet$"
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
        for readings in (_awards, _multipliers, _meters):
            for prior, kind, slots, options in readings(shape, facts, place):
                slots = slots | {"positions": place and place.field}
                rule = shape.rule(kind, slots, **options, **place.options if place else {})
                yield Candidate(prior + (place.prior if place else 0), (rule,))


Reading = tuple[float, str, Slots, dict[str, object]]


def _totals(shape: ObservedShape, facts: SampleFacts) -> Iterator[Candidate]:
    for field in [field for field in shape.numbers if not field.named(_NOT_AN_AMOUNT)][:4]:
        runs = [(facts.payout(book), values) for book, values in facts.runs(shape, field)]
        once = all(len(values) == 1 for _, values in runs)
        if len(runs) > 5 and len(set(field.numbers)) == 1 and field.numbers[0] and not once:
            continue
        for penalty, unit in facts.units_of(field):
            scale = 100 if unit else 1
            prior = penalty - (0.2 if field.named(AMOUNT) else 0.8)
            within = [max(values) * scale <= payout + 1 for payout, values in runs if payout is not None]
            if sum(within) < _USUALLY * len(within):
                continue
            final = once and all(payout in (None, values[0] * scale) for payout, values in runs)
            last = all(
                json_values.type_of(book["events"][-1]) == shape.name for book, _ in facts.runs(shape, field)
            )
            for kind, words in _TOTALS.items():
                bonus = shape.hint(words, 0.5) + {"finalWin": 0.6 * last, "freeSpinEnd": -0.2}.get(kind, 0)
                if final or kind != "finalWin":
                    yield Candidate(prior + bonus, (shape.rule(kind, {"amount": field}, unit=unit),))
            if final and (
                shape.named("cap|max|limit")
                or (len(set(field.numbers)) == 1 and field.numbers[0] * scale >= _LEAST_CAP)
            ):
                yield Candidate(2.5, (shape.rule("wincap", {"amount": field}, unit=unit),))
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
        prior = shape.hint(_FREE, 1.5) + 0.5 * field.named("spin|fs") - 0.8 - shape.hint(_METER)
        starts = all(values[0] <= 1 for _, values in runs)
        respins = max(steps, default=0) == 1 and all(
            abs(len(values) - facts.boards_in(book)) <= 1 for book, values in runs
        )
        if respins:
            prior += 0.8
        if starts and (respins or steps.count(1) >= _USUALLY * len(steps)):
            totals = [
                total for total in _counts(shape) if total != field and total.named(f"{_END}|award|spins")
            ]
            for total in (*totals, None):
                slots: Slots = {"amount": field, "total": total}
                yield Candidate(prior + 0.2 if total else prior, (shape.rule("updateFreeSpin", slots),))
        elif field.named("remain|left") or (steps and steps.count(-1) >= _COUNTS_DOWN * len(steps)):
            yield Candidate(prior, (shape.rule("updateFreeSpin", {"remaining": field}),))


def _awards(shape: ObservedShape, facts: SampleFacts, place: CellField | None) -> Iterator[Reading]:
    for field in _counts(shape):
        if not (min(field.numbers) > 0):
            continue
        if shape.named(f"{_FREE}|trig|retrig|scatter") or field.named("spin|fs|free|games"):
            prior = (
                0.4 * field.named("spin|fs|free|total|award")
                - 0.6 * field.named("scatter|count|level|tier")
                - 0.3
            )
            again = shape.hint("retrig|re trig|extra|add|more|extend", 0.9)
            once = all(len(values) == 1 for _, values in facts.runs(shape, field))
            if once:
                yield (
                    prior + shape.hint("trig|start|award|enter|begin|intro", 0.7) - again,
                    "freeSpinTrigger",
                    {"totalFs": field},
                    {},
                )
            yield prior + again - 0.4, "freeSpinRetrigger", {"totalFs": field}, {}
            yield (
                prior + again - 0.4 + 0.2 * field.named("add|extra"),
                "freeSpinRetrigger",
                {"added": field},
                {},
            )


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
                    yield 2 + penalty, "multiply", slots | {"before": before, "after": after}, {"unit": unit}
        for after in (other for other in amounts if other.named(AMOUNT) and sure):
            for penalty, unit in facts.units_of(after):
                yield penalty - 0.3, "multiply", slots | {"after": after}, {"unit": unit}
        yield -0.2 if sure else -1, "multiply", slots, {"scales": True}
        if sure and max(field.numbers) < _LARGEST_MULTIPLIER:
            rises = [b >= a for _, values in facts.runs(shape, field) for a, b in pairwise(values)]
            if not place and shape.named("global|update|upd|set"):
                yield 0.6, "updateGlobalMult", {"globalMult": field}, {}
            prior = (
                0.3 + 0.1 * field.named("new|total|current") if shape.named(MULTIPLIER) or not place else -0.1
            )
            yield prior, "multiply", slots, {"lasts": (len(rises) > 1 and all(rises)) or None}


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


def _meters(shape: ObservedShape, facts: SampleFacts, place: CellField | None) -> Iterator[Reading]:
    figures = [
        field
        for field in shape.numbers
        if not field.named(f"{MULTIPLIER}|old|prev|before|from|delta|added|gain|inc")
    ]
    for field in figures:
        ends = [
            end for end in figures if end != field and end.named(_END) and _stays_under(shape, field, end)
        ]
        steps = [b - a for _, values in facts.runs(shape, field) for a, b in pairwise(values)]
        rises = len(steps) > 3 and min(steps) >= 0 and max(steps) > 0
        worded = shape.named(_METER) or field.named(f"{_METER}|fill")
        if (worded or ends or rises) and not (field.named("win|pay") and not worded):
            signs = [bool(ends), rises, worded, field.named("val|current|new|fill|count|progress|level")]
            prior = 0.15 + 0.15 * signs.count(True)
            name = next(
                (
                    f
                    for f in shape.fields
                    if f.key in ("meter", "metername", "name") and not f.numbers and f.each(json_values.text)
                ),
                None,
            )
            if field.named(_END) and len(figures) > 1 and not rises:  # it is likelier the end of another
                prior -= 0.3
            yield prior, "meter", {"value": field, "of": next(iter(ends), None), "meter": name}, {}


def _stays_under(shape: ObservedShape, value: ObservedField, end: ObservedField) -> bool:
    pairs = [(value.at(example), end.at(example)) for example in shape.examples]
    under = sum(
        json_values.number(a) <= json_values.number(b) for a, b in pairs if a is not None and b is not None
    )
    return under >= _USUALLY * len(pairs) and len(set(end.numbers)) <= max(1, len(pairs) // 3)
