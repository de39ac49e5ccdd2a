"""Meters that show a figure of the round: a win, a multiplier or the spins awarded.

Games differ in which total they show, and when. So a meter may settle on any true figure of its moment. Where it has
always shown what some event states, it must do so here too.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from slotviz.amounts import Number, by, plain, times
from slotviz.live.test.expected import Figure, Quantity
from slotviz.live.test.findings import Judgement, PageFinding, Unchecked
from slotviz.live.test.meters import Meter, Readouts, Role, Shown
from slotviz.live.test.money import Money
from slotviz.live.test.texts import Numeral
from slotviz.live.test.watched import Stretch, Watched
from slotviz.words import sentence

QUANTITIES = {
    Role.WIN: Quantity.AMOUNT,
    Role.WIN_IN_BETS: Quantity.AMOUNT,
    Role.MULTIPLIER: Quantity.MULTIPLIER,
    Role.SPINS_AWARDED: Quantity.SPINS,
}
_RULES = {
    Quantity.AMOUNT: "wrong-amount",
    Quantity.MULTIPLIER: "wrong-multiplier",
    Quantity.SPINS: "wrong-counter",
}
_COUNTS = {Quantity.AMOUNT: "amounts", Quantity.MULTIPLIER: "multipliers", Quantity.SPINS: "counters"}
_LEEWAY_SECONDS = 0.3  # by which a meter may be ahead of its board or behind it
_GLIMPSE_SECONDS = 0.5  # a value that is on show for less makes no claim
_ROUNDING = Fraction(1, 100)  # in bets. The SDK's own totals differ by this much.
_HABIT = 0.85  # the share of the other rounds' events that a meter must have shown
_FEWEST_EVENTS = 3  # and how many, in at least two rounds


class Occasion(NamedTuple):
    """A kind of moment at which a meter may have a habit.

    A meter that shows only the spin's or the round's total also shows every figure that happens to equal one.
    """

    event: str
    in_bonus: bool = False
    equals_spin_total: bool = False
    equals_round_total: bool = False


class Due(NamedTuple):
    occasion: Occasion
    figure: Figure
    stretch: Stretch
    was_shown: bool


class Precedent(NamedTuple):
    round: str
    value: Number
    was_shown: bool


@dataclass
class MeterHabits:
    """Of one meter."""

    figure: str = ""  # the name of the figure that it shows most
    precedents: dict[Occasion, list[Precedent]] = field(default_factory=lambda: defaultdict(list))
    clears: list[bool] = field(default_factory=list)  # whether it dropped the last win, in each losing round


@dataclass(frozen=True)
class Totals:
    """One meter in one round, taken to have some role."""

    watched: Watched
    numbers: list[Shown]
    role: Role
    money: Money
    twins: Sequence[Shown] = ()  # on meters of the same sort nearby, as when a figure rolls into its place

    @property
    def quantity(self) -> Quantity:
        return QUANTITIES[self.role]

    @cached_property
    def claims(self) -> list[Shown]:
        """What it settles on, apart from the value that it has when nothing has happened."""
        idle = (0, 1) if self.role is Role.MULTIPLIER else (0,)
        settled = (one for one in self.numbers if one.is_new and one.reading.settled)
        return [one for one in settled if one.numeral.value not in idle and not self._is_a_glimpse(one)]

    def _is_a_glimpse(self, shown: Shown) -> bool:
        """A meter that is brought back may show its old value for a moment."""
        reading = shown.reading
        was_counted_up = reading.since < reading.start
        is_brief = reading.end - reading.start < self.watched.trace.frames_in(_GLIMPSE_SECONDS)
        return is_brief and not was_counted_up

    def shows(self, numeral: Numeral, value: Number) -> bool:
        if self.role is Role.WIN:
            return self.money.is_shown(numeral, value * self.watched.take.bet)
        return numeral.is_(value)

    def write(self, value: Number) -> str:
        if self.role is Role.WIN:
            return self.money.write(value * self.watched.take.bet)
        return {Role.WIN_IN_BETS: times, Role.MULTIPLIER: by}.get(self.role, plain)(value)

    def figures_around(self, shown: Shown) -> list[Figure]:
        leeway = self.watched.trace.frames_in(_LEEWAY_SECONDS)
        stretches = self.watched.stretches_over(shown.reading.since - leeway, shown.reading.start + leeway)
        return [figure for stretch in stretches for figure in stretch.figures(self.quantity)]

    def explanations(self, shown: Shown) -> list[Figure]:
        return [figure for figure in self.figures_around(shown) if self.shows(shown.numeral, figure.value)]

    @cached_property
    def dues(self) -> list[Due]:
        """Each figure that an event states, and whether the meter shows it by the end of the next board."""
        return list(self._dues())

    def _dues(self) -> Iterator[Due]:
        watched = self.watched
        cap = watched.expected.round.cap
        stretches = watched.stretches
        if watched.take.failure:  # the game may have stalled before it showed the last figures
            stretches = stretches[:-1]
        for place, stretch in enumerate(stretches):
            start = stretch.start - watched.trace.frames_in(_LEEWAY_SECONDS)
            end = stretches[min(place + 1, len(stretches) - 1)].end
            readable = (one for one in (*self.numbers, *self.twins) if one.can_be_read)
            on_show = [one for one in readable if one.reading.start < end and one.reading.end > start]
            for board in stretch.boards:
                for figure in board.figures:
                    if cap and figure.quantity is Quantity.AMOUNT and figure.value >= cap:
                        return  # from here on a book's amounts are clipped, and games cut the show short
                    if figure.quantity is self.quantity and figure.stated_by and figure.value:
                        occasion = _occasion(watched, figure, board.scene.free)
                        yield Due(occasion, figure, stretch, self._is_among(on_show, figure))

    def _is_among(self, numbers: list[Shown], figure: Figure) -> bool:
        values = [figure.value]
        if figure.stated_by in ("freeSpinEnd", "finalWin", "setTotalWin"):
            values += [figure.value - _ROUNDING, figure.value + _ROUNDING]
        return any(self.shows(one.numeral, value) for one in numbers for value in values)

    def kept_from_before(self) -> Shown | None:
        """In a losing round, the last round's win if it is on show to the end."""
        last = self.numbers[-1] if self.numbers else None
        if last and not last.is_new and last.numeral.value and last.reading.end == self.watched.trace.frames:
            return last
        return None


def _occasion(watched: Watched, figure: Figure, in_bonus: bool) -> Occasion:
    if figure.quantity is not Quantity.AMOUNT:
        return Occasion(figure.stated_by, in_bonus)
    timeline = watched.expected.timeline
    spin = timeline.spin_around(figure.step)
    round_total = timeline.steps[spin[-1]].after.win
    return Occasion(
        figure.stated_by, in_bonus, figure.value == timeline.win_of(spin), figure.value == round_total
    )


def totals_of(watched: Watched, readouts: Readouts, meter: Meter, money: Money) -> Totals:
    twins = (other for other in readouts if other is not meter and other.is_twin_of(meter))
    twin_numbers = [shown for other in twins for shown in readouts[other]]
    return Totals(watched, readouts.get(meter, []), meter.role, money, twin_numbers)


def learn_habits(rounds: list[Totals]) -> MeterHabits:
    habits = MeterHabits()
    names: Counter[str] = Counter()
    follows_a_win = False
    for totals in rounds:
        played = totals.watched.expected.round
        for shown in totals.claims:
            # A name counts twice if an event also states it.
            for name, _ in {(figure.name, bool(figure.stated_by)) for figure in totals.explanations(shown)}:
                names[name] += 1
        for due in totals.dues:
            habits.precedents[due.occasion].append(Precedent(played.address, due.figure.value, due.was_shown))
        if follows_a_win and not played.payout:
            habits.clears.append(totals.kept_from_before() is None)
        follows_a_win = bool(played.payout)
    habits.figure = max(names, key=names.__getitem__, default="")
    return habits


def _is_a_habit(due: Due, habits: MeterHabits, address: str, is_on_show: bool) -> bool:
    """By the other rounds alone. A meter that is not there at all may be one that only wins of some sizes bring."""
    others = [one for one in habits.precedents.get(due.occasion, ()) if one.round != address]
    shown = [one for one in others if one.was_shown]
    if len(shown) < max(_FEWEST_EVENTS, _HABIT * len(others)) or len({one.round for one in shown}) < 2:
        return False
    values = [one.value for one in shown]
    return is_on_show or min(values) <= due.figure.value <= max(values)


def judge_totals(
    watched: Watched, readouts: Readouts, habits: dict[Meter, MeterHabits], money: Money
) -> Judgement:
    verdict = Judgement()
    every = {meter: totals_of(watched, readouts, meter, money) for meter in habits}
    shown_somewhere = {due.figure for totals in every.values() for due in totals.dues if due.was_shown}
    for meter, totals in every.items():
        verdict.checked[_COUNTS[totals.quantity]] += len(totals.claims)
        verdict.findings += _judge_meter(meter, totals, habits[meter], shown_somewhere)
    win_meters = [(meter, totals) for meter, totals in every.items() if totals.quantity is Quantity.AMOUNT]
    played = watched.expected.round
    if played.payout and not win_meters:
        message = "No text was found to show the win, so no total was checked."
        verdict.unchecked.append(Unchecked(message, essentials=("win",)))
    elif played.payout and not verdict.findings and not watched.take.failure:
        verdict.findings += _final_win(win_meters)
    has_multipliers = any(
        one.stated_by and one.value > 1
        for part in watched.stretches
        for one in part.figures(Quantity.MULTIPLIER)
    )
    if has_multipliers and not any(meter.role is Role.MULTIPLIER for meter in habits):
        verdict.unchecked.append(Unchecked("No meter was found to show the multiplier."))
    return verdict


def _judge_meter(
    meter: Meter, totals: Totals, habits: MeterHabits, shown_somewhere: set[Figure]
) -> list[PageFinding]:
    watched = totals.watched
    missed = []
    for due in (due for due in totals.dues if not due.was_shown):
        is_on_show = _last_in(totals, due.stretch) is not None
        is_needed = is_on_show or due.figure not in shown_somewhere
        if is_needed and _is_a_habit(due, habits, watched.expected.round.address, is_on_show):
            missed.append(due)
    findings = []
    accused: set[int] = set()  # the stretches, by their starts
    for shown in totals.claims:
        if totals.money.is_foreign(shown.numeral) and totals.role is Role.WIN:
            message = f"{meter.name} shows {shown.reading.text}, but the game is in {totals.money.currency}."
            return [meter_finding("wrong-amount", message, meter, shown, watched, totals.money.currency)]
        if not totals.explanations(shown):
            accused.add(watched.stretch_at(shown.reading.since).start)
            accused.add(watched.stretch_at(shown.reading.start).start)
            findings.append(_false_claim(meter, totals, shown, habits, missed))
    told = {(due.stretch.start, due.figure.value): due for due in missed if due.stretch.start not in accused}
    findings += [_not_shown(meter, totals, due) for due in told.values()]
    kept = totals.kept_from_before()
    if (
        kept
        and totals.quantity is Quantity.AMOUNT
        and not watched.expected.round.payout
        and sum(habits.clears) > 1
    ):
        message = f"{meter.name} still shows {kept.reading.text}, in a round that wins nothing."
        findings.append(meter_finding("false-win", message, meter, kept, watched, "no win"))
    return findings


def _last_in(totals: Totals, stretch: Stretch) -> Shown | None:
    on_show = [
        one for one in totals.numbers if one.reading.start < stretch.end and one.reading.end > stretch.start
    ]
    return next((one for one in reversed(on_show) if one.reading.settled), None)


def _false_claim(
    meter: Meter, totals: Totals, shown: Shown, habits: MeterHabits, missed: list[Due]
) -> PageFinding:
    watched = totals.watched
    text = shown.reading.text
    figures = totals.figures_around(shown)
    if totals.quantity is Quantity.AMOUNT:
        if not watched.expected.round.payout:
            message = f"{meter.name} shows {text}, in a round that wins nothing."
            return meter_finding("false-win", message, meter, shown, watched, "no win")
        if totals.shows(shown.numeral, watched.expected.round.payout):
            message = f"{meter.name} shows the round's whole win, {text}, before it has been won."
            return meter_finding("win-told-early", message, meter, shown, watched, "the win so far")
    here = watched.stretch_at(shown.reading.start).figures(totals.quantity) or figures
    unshown = [
        one for one in here if not any(totals.shows(other.numeral, one.value) for other in totals.claims)
    ]
    likeliest = (
        [due.figure for due in missed if due.figure in figures]
        or [one for one in unshown if one.name == habits.figure and one.value]
        or [one for one in here if one.name == habits.figure]
        or [one for one in here if one.stated_by]
        or here
    )
    rule = _RULES[totals.quantity]
    if not likeliest:
        return meter_finding(
            rule,
            f"{meter.name} shows {text}, which the round does not have.",
            meter,
            shown,
            watched,
            "nothing",
        )
    figure = likeliest[-1]
    expected = totals.write(figure.value)
    finding = meter_finding(
        rule, f"{meter.name} shows {text}, but {figure.name} is {expected}.", meter, shown, watched, expected
    )
    finding.step = figure.step
    return finding


def _not_shown(meter: Meter, totals: Totals, due: Due) -> PageFinding:
    last = _last_in(totals, due.stretch)
    shown = last.reading.text if last else "nothing"
    expected = totals.write(due.figure.value)
    return PageFinding(
        _RULES[totals.quantity],
        sentence(f"{meter.name} shows {shown}, and never {due.figure.name}, {expected}."),
        expected=expected,
        shown=shown,
        step=due.figure.step,
        topic=meter.name,
        frame=min(last.reading.end, due.stretch.end) - 1 if last else due.stretch.end - 1,
        marks=(last.reading.box if last else meter.box,),
    )


def _final_win(win_meters: list[tuple[Meter, Totals]]) -> list[PageFinding]:
    """Whatever else a game shows, some meter must come to the payout."""
    watched = win_meters[0][1].watched
    payout = watched.expected.round.payout
    for _, totals in win_meters:
        if any(one.can_be_read and totals.shows(one.numeral, payout) for one in totals.numbers):
            return []
    meter, totals = max(
        win_meters, key=lambda pair: pair[1].numbers[-1].reading.end if pair[1].numbers else -1
    )
    last_step = len(watched.expected.timeline.steps) - 1
    figure = Figure(Quantity.AMOUNT, "the round's win", payout, last_step)
    return [_not_shown(meter, totals, Due(Occasion(""), figure, watched.stretches[-1], False))]


def meter_finding(
    rule: str, message: str, meter: Meter, shown: Shown, watched: Watched, expected: str
) -> PageFinding:
    reading = shown.reading
    frame = min(reading.middle, reading.start + watched.trace.frames_in(0.5))
    return PageFinding(
        rule,
        sentence(message),
        expected=expected,
        shown=reading.text,
        step=watched.stretch_at(reading.start).step,
        topic=meter.name,
        frame=frame,
        marks=(reading.box,),
    )
