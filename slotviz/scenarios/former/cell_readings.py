"""Readings of an event as something that happens to cells."""

from collections.abc import Iterator
from typing import Any

from slotviz.scenarios.former.places import SOURCE, CellField, moves_in, places_in, reels_named
from slotviz.scenarios.former.sample_facts import AMOUNT, MULTIPLIER, SampleFacts
from slotviz.scenarios.former.shape import Candidate, ObservedField, ObservedShape, adds_up

Slots = dict[str, ObservedField | str | None]
_REMOVE = "remov|clear|destr|explo|blast|bomb|pop|burst|delet|vanish|shatter|smash|zap|gone|elimin|kill"
_HOLD = "stick|hold|held|lock|freez|froz|persist|pin"
_CHANGE = "transf|morph|convert|chang|swap|replac|upgrad|myster|reveal|turn|becom|spawn|add|place|drop|throw"
_EXPAND = "expand|reel|col|stack|nudge|grow"
_COLLECT = "collect|gather|harvest|fish|catch|coin|cash|prize|payout|pay"
_OLD = "from|old|prev|was|orig|before|source"
_NEW = "to$|to |new|into|target|result|becom|after|reveal"


def cell_readings(shape: ObservedShape, facts: SampleFacts) -> Iterator[Candidate]:
    for move in moves_in(shape, facts):
        yield Candidate(2 + move.prior, (shape.rule("move_cells", {"moves": move.field}, **move.options),))
    places = places_in(shape, facts)
    reels = reels_named(shape, facts)
    for place in places:
        if place.options["cells"] == "grid" and _holds_figures(place.field):
            yield Candidate(1, (shape.rule("updateGrid", {"gridMultipliers": place.field}),))
            yield Candidate(0.5, (shape.rule("give_values", {"positions": place.field}, **place.options),))
            continue
        others = [
            other.field for other in places if other.field != place.field and other.options == place.options
        ]
        unexplained = {other.field.path for other in places} - {
            place.field.path,
            *(field.path for field in others),
        }
        source = next((field for field in others if field.named(SOURCE) or len(others) == 1), None)
        prior = place.prior - len(unexplained)
        if source and (place.field.named(SOURCE) or place.single):  # the two are likelier the other way round
            prior -= 0.8
        yield from NamedCells(shape, facts, place._replace(prior=prior), "positions", source).readings()
    for place in reels:
        yield from NamedCells(shape, facts, place, "reels", None).changes()
        if not place.prior:
            yield from NamedCells(shape, facts, place, "reels", None).plain()
    if not (places or reels):
        yield from _by_symbol(shape, facts)


def _holds_figures(grid: ObservedField) -> bool:
    """Tells whether a grid holds more than marks of 0 and 1."""
    reels = [
        reel for value in grid.values if isinstance(value, list) for reel in value if isinstance(reel, list)
    ]
    return any(type(mark) in (int, float) and mark > 1 for reel in reels for mark in reel)


class NamedCells:
    """One way in which an event names its cells, and what it may then be doing to them."""

    def __init__(
        self,
        shape: ObservedShape,
        facts: SampleFacts,
        place: CellField,
        slot: str,
        source: ObservedField | None,
    ) -> None:
        self.shape = shape
        self.facts = facts
        self.place = place
        self.slot = slot
        self.source = source
        self.items = place.field.items

    def candidate(self, prior: float, kind: str, slots: Slots, **options: Any) -> Candidate:
        rule = self.shape.rule(kind, {self.slot: self.place.field} | slots, **self.place.options | options)
        return Candidate(prior + self.place.prior, (rule,))

    def hint(self, pattern: str, weight: float = 1) -> float:
        return weight if self.shape.named(pattern) or self.place.field.named(pattern) else 0

    def figure(self, pattern: str, but: str = "$^") -> tuple[ObservedField | None, str | None]:
        """Returns a number field of each cell, or else of the event, with its whole path."""
        if own := self.items.number(pattern, but):
            return own, self.items.within(own)
        shared = self.shape.number(pattern, but)
        return shared, shared.path if shared else None

    def readings(self) -> Iterator[Candidate]:
        for readings in (self.plain, self.changes, self.values, self.collections, self.multipliers):
            yield from readings()

    def plain(self) -> Iterator[Candidate]:
        yield self.candidate(0.1, "point", {})
        yield self.candidate(-0.7 + self.hint(_REMOVE, 1.7), "remove_cells", {"source": self.source})
        yield self.candidate(-1 + self.hint(_HOLD, 2), "hold_cells", {})

    def changes(self) -> Iterator[Candidate]:
        known = self.facts.symbols
        whole = self.slot == "reels"
        named = [(f, self.items.within(f)) for f in self.items.symbols(known)] + [
            (f, f.path) for f in self.shape.symbols(known)
        ]
        old = next((path for field, path in named if field.named(_OLD)), None)
        new = [(0.6 + 0.3 * field.named(_NEW), path) for field, path in named if path != old]
        if len(new) == 2 and not old:
            old = min(new)[1] if new[0][0] != new[1][0] else None
        choices: list[tuple[float, str | None, str | None]] = [
            (prior, path, None) for prior, path in new if path != old
        ]
        hint = self.hint(_CHANGE, 0.3) + self.hint(_EXPAND, 0.9 * whole)
        if not choices:  # it names no symbol, so only its name or the wins can speak for a wild
            named_wild = self.hint("wild", 1 if self.shape.named(f"{MULTIPLIER}|{_HOLD}") else 2.2)
            wild = named_wild or self.shape.hint(_EXPAND, 1.2 * whole)
            usual_name = ["W"] if wild else []
            choices = [(wild - 1.5, None, name) for name in self.facts.wilds or usual_name]
        multiplier = self.figure(MULTIPLIER)[1]
        prize = self.figure("prize|cash|value|amount", f"{MULTIPLIER}|total")
        for prior, path, symbol in choices:
            slots: Slots = {"symbol": path, "multiplier": multiplier, "source": self.source}
            slots |= {"multiplier": multiplier or prize[1]} if symbol else {"prize": prize[1]}
            slots |= {} if whole else {"was": old}
            unit = self.facts.units_of(prize[0])[0][1] if slots.get("prize") else None
            kind = "set_reels" if whole else "set_cells"
            now = self.candidate(prior + hint, kind, slots, symbol=symbol, unit=unit)
            yield now
            yield self.candidate(prior + hint - 0.6, kind, slots, symbol=symbol, unit=unit, ahead=True)
            held = self.candidate(-1.5 + self.hint(_HOLD, 1.4), "hold_cells", {})
            yield Candidate(now.prior + held.prior - self.place.prior, now.rules + held.rules)

    def values(self) -> Iterator[Candidate]:
        if (multiplier := self.figure(MULTIPLIER, "total|global|sum"))[0]:
            yield self.candidate(
                0.5 if self.items.numbers else 0.2, "give_values", {"multiplier": multiplier[1]}
            )
        elif (value := self.figure("prize|cash|value|val|amount", "total"))[0] and (
            self.items.numbers or self.place.single
        ):
            yield self.candidate(self.hint(MULTIPLIER, 1.2) - 0.3, "give_values", {"multiplier": value[1]})
            for penalty, unit in self.facts.units_of(value[0]):
                given = self.candidate(0.3 + penalty, "give_values", {"prize": value[1]}, unit=unit)
                held = self.candidate(-1 + self.hint(_HOLD, 1.2), "hold_cells", {})
                yield from (
                    given,
                    Candidate(given.prior + held.prior - self.place.prior, given.rules + held.rules),
                )

    def collections(self) -> Iterator[Candidate]:
        prize = self.items.number(AMOUNT, MULTIPLIER)
        total = self.shape.number(f"total|sum|{AMOUNT}", f"{MULTIPLIER}|count|num")
        hint = self.hint(_COLLECT, 0.8)
        if not (prize or hint):
            return
        slots: Slots = {"positions/prize": self.items.within(prize), "amount": total, "source": self.source}
        prior = hint - 0.4
        if self.source:
            prior += 0.5
        if prize and total and adds_up(self.shape, total, self.place.field, prize):
            prior += 1.2
        for multiplier in dict.fromkeys((None, self.shape.number(MULTIPLIER))):
            for penalty, unit in self.facts.units_of(prize if prize and not total else total):
                slots |= {"multiplier": multiplier}
                yield self.candidate(prior + penalty, "collect", slots, unit=unit)
                yield self.candidate(prior + penalty - 0.5, "collect", slots, unit=unit, paid_later=True)
                # The one cell may be the collector, which takes every prize.
                if self.place.single and not (prize or self.source):
                    yield self.candidate(
                        prior + penalty + 0.2,
                        "collect",
                        slots | {"positions": None, "source": self.place.field},
                        unit=unit,
                    )

    def multipliers(self) -> Iterator[Candidate]:
        own = self.items.number(f"{MULTIPLIER}|val")
        if own and self.hint(MULTIPLIER, 1) + own.named(MULTIPLIER) and not self.shape.numbers:
            yield self.candidate(
                -0.5, "multiply", {"positions/multiplier": self.items.within(own)}, scales=True
            )


def _by_symbol(shape: ObservedShape, facts: SampleFacts) -> Iterator[Candidate]:
    """Yields readings of an event that names a symbol and no cell: every cell with that symbol changes or leaves."""
    named = shape.symbols(facts.symbols)
    for old in named:
        yield Candidate(-1 + shape.hint(_REMOVE, 1.5), (shape.rule("remove_cells", {"was": old}),))
        for new in (field for field in named if field != old):
            prior = 0.2 + 0.5 * (old.named(_OLD) or new.named(_NEW)) - old.named(_NEW) - new.named(_OLD)
            yield Candidate(prior, (shape.rule("set_cells", {"was": old, "symbol": new}),))
        for wild in facts.wilds[:1]:
            yield Candidate(
                -1.5 + shape.hint("wild", 1.8), (shape.rule("set_cells", {"was": old}, symbol=wild),)
            )
    never_win = sorted(
        name for name, role in facts.roles.items() if role == "regular" and name not in facts.winners
    )
    if len(named) == 1:
        for new in named:
            for name in never_win[:8]:
                yield Candidate(-0.5, (shape.rule("set_cells", {"symbol": new}, was=name),))
    if row := next((field for field in shape.fields if field.named("rows?$")), None):
        yield Candidate(-1 + shape.hint(_REMOVE, 1.5), (shape.rule("remove_cells", {"rows": row}),))
