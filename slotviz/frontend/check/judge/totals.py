"""Meters that show a figure of the round: a win, a multiplier or the spins awarded.

Such a meter may settle only on a true figure of its moment. It must also show each figure that the settings state.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from slotviz.amounts import Number, by, plain, times
from slotviz.frontend.check.findings import Judgement, PageFinding, PageUnchecked
from slotviz.frontend.check.meters import Readouts, Shown
from slotviz.frontend.check.settings import Meter, Role
from slotviz.frontend.check.texts import Numeral
from slotviz.frontend.check.watched import Stretch, Watched
from slotviz.frontend.expected import Duty, Figure, Quantity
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


class Due(NamedTuple):
    """A figure that a meter may be required to show, and the frames in which it would."""

    figure: Figure
    in_bonus: bool
    stretch: Stretch
    start: int
    end: int


def dues_of(watched: Watched) -> Iterator[Due]:
    """Yields the figures that a meter may be required to show.

    A figure must be shown by the time that the next board goes.
    """
    played = watched.expected.round
    stretches = watched.stretches
    leeway = watched.trace.frames_in(_LEEWAY_SECONDS)
    if played.payout and not watched.take.failure:
        winning = [
            stretch for stretch in stretches if any(board.wins for board in stretch.boards)
        ] or stretches[:1]
        last_step = len(watched.expected.timeline.steps) - 1
        figure = Figure(Quantity.AMOUNT, "the round's win", played.payout, last_step, Duty.ROUND_WIN)
        start = winning[-1].start - leeway
        yield Due(figure, watched.expected.has_bonus, stretches[-1], start, watched.trace.frames)
    # A game that stalled may not have shown its last figures.
    for place, stretch in enumerate(stretches[:-1] if watched.take.failure else stretches):
        end = stretches[min(place + 1, len(stretches) - 1)].end
        for board in stretch.boards:
            for figure in board.figures:
                if played.cap and figure.quantity is Quantity.AMOUNT and figure.value >= played.cap:
                    return  # from here on a book's amounts are clipped, and games cut the show short
                if figure.duty and figure.value > (figure.quantity is Quantity.MULTIPLIER):
                    yield Due(figure, board.scene.in_feature, stretch, stretch.start - leeway, end)


@dataclass(frozen=True)
class RoundMeter:
    """One meter in one round, taken to have some role."""

    watched: Watched
    meter: Meter
    role: Role
    readouts: Readouts

    @property
    def quantity(self) -> Quantity:
        return QUANTITIES[self.role]

    @property
    def numbers(self) -> list[Shown]:
        return self.readouts.get(self.meter, [])

    @cached_property
    def claims(self) -> list[Shown]:
        """Returns the values that the meter settles on, apart from its value when nothing has happened."""
        idle = (0, 1) if self.role is Role.MULTIPLIER else (0,)
        settled = (shown for shown in self.numbers if shown.is_new and shown.reading.settled)
        return [
            shown for shown in settled if shown.numeral.value not in idle and not self._is_a_glimpse(shown)
        ]

    def _is_a_glimpse(self, shown: Shown) -> bool:
        """Tells whether a value is gone too soon to be a claim.

        A meter that is brought back may show its old value for a moment.
        """
        reading = shown.reading
        was_counted_up = reading.since < reading.start
        return (
            reading.end - reading.start < self.watched.trace.frames_in(_GLIMPSE_SECONDS)
            and not was_counted_up
        )

    def shows(self, numeral: Numeral, value: Number, exactly: bool = False) -> bool:
        if self.role is not Role.WIN:
            return numeral.is_(value)
        money = self.watched.money
        return (money.is_exact if exactly else money.is_shown)(numeral, value * self.watched.take.bet)

    def write(self, value: Number) -> str:
        if self.role is Role.WIN:
            return self.watched.money.write(value * self.watched.take.bet)
        return {Role.WIN_IN_BETS: times, Role.MULTIPLIER: by}.get(self.role, plain)(value)

    def is_true(self, shown: Shown) -> bool:
        leeway = self.watched.trace.frames_in(_LEEWAY_SECONDS)
        stretches = self.watched.stretches_over(shown.reading.since - leeway, shown.reading.start + leeway)
        figures = (figure for stretch in stretches for figure in stretch.figures(self.quantity))
        return any(self.shows(shown.numeral, figure.value) for figure in figures)

    def showing(self, due: Due, exactly: bool = False) -> Shown | None:
        """Returns the number that shows a figure in time, or None.

        Another text in the meter's place will do, since a banner may have a text for each tier.
        """
        values = [due.figure.value]
        if due.figure.duty in (Duty.BONUS_WIN, Duty.ROUND_WIN, Duty.RUNNING_TOTAL):
            values += [value for value in (values[0] - _ROUNDING, values[0] + _ROUNDING) if value]
        there = (numbers for meter, numbers in self.readouts.items() if meter.at.shared_area(self.meter.at))
        for shown in (*self.numbers, *(shown for numbers in there for shown in numbers)):
            is_on_show = shown.can_be_read and shown.reading.start < due.end and shown.reading.end > due.start
            if is_on_show and any(self.shows(shown.numeral, value, exactly) for value in values):
                return shown
        return None

    def banner_of_zero(self) -> Shown | None:
        """Returns a zero that a banner ends on, over a board that wins. A standing meter may rightly show zero."""
        if self.role is not Role.WIN or self.meter.label:
            return None
        for shown in self.numbers:
            reading = shown.reading
            board = self.watched.stretch_at(reading.start).seen
            is_over_a_win = board and board.expected.wins and board.box.holds(reading.box.x, reading.box.y)
            ends_on_zero = shown.is_new and shown.is_last and not shown.numeral.value
            if is_over_a_win and ends_on_zero and not self._is_a_glimpse(shown):
                return shown
        return None

    def kept_from_before(self) -> Shown | None:
        """Returns the last round's win, if a losing round has it on show to the end."""
        last = self.numbers[-1] if self.numbers and not self.watched.expected.round.payout else None
        if last and not last.is_new and last.numeral.value and last.reading.end == self.watched.trace.frames:
            return last
        return None


def judge_totals(watched: Watched, readouts: Readouts) -> Judgement:
    judgement = Judgement()
    dues = list(dues_of(watched))
    meters = [
        RoundMeter(watched, totals, totals.role, readouts)
        for totals in watched.page.meters
        if totals.role in QUANTITIES
    ]
    for totals in meters:
        own_dues = [due for due in dues if not _gives_way_to_a_banner(totals, due, meters)]
        judgement.findings += _judge_meter(totals, own_dues)
    shown = [
        due
        for due in dues
        if any(totals.quantity is due.figure.quantity and totals.showing(due) for totals in meters)
    ]
    judgement.checked.update(_COUNTS[due.figure.quantity] for due in shown)
    unshown = {due.figure.duty for due in dues} - {due.figure.duty for due in shown}
    if any(due.figure.duty is Duty.BONUS_WIN for due in shown):
        unshown.discard(Duty.ROUND_WIN)  # the spin that began the bonus has had its own total
    last_frame = watched.trace.frames - 1
    stated = watched.settings
    is_in_badges = stated.win_shown_in == "badges" and stated.badges.per in ("win", "tumble")
    if Duty.ROUND_WIN in unshown and not judgement.findings and not is_in_badges:
        message = "No meter was seen to show the round's win."
        question = "Which text is the win? Or do only the badges show it?"
        judgement.unchecked.append(
            PageUnchecked(message, essentials=("win",), question=question, frame=last_frame)
        )
    if Duty.MULTIPLIER in unshown and not any(totals.role is Role.MULTIPLIER for totals in meters):
        due = next(due for due in dues if due.figure.duty is Duty.MULTIPLIER)
        message = "No meter was found to show the multiplier."
        question = "Which text is it?"
        judgement.unchecked.append(
            PageUnchecked(message, due.figure.step, question=question, frame=due.stretch.end - 1)
        )
    return judgement


def _gives_way_to_a_banner(totals: RoundMeter, due: Due, meters: list[RoundMeter]) -> bool:
    """Tells whether a big win's banner has shown a spin's win in place of the usual pop-up, which has no label."""
    if totals.meter.label or due.figure.duty is not Duty.SPIN_WIN:
        return False
    for other in meters:
        when = (other.meter.shows or {}).get(Duty.SPIN_WIN)
        if other is not totals and when and 0 < when.least <= due.figure.value and other.showing(due):
            return True
    return False


def _judge_meter(totals: RoundMeter, dues: list[Due]) -> Iterator[PageFinding]:
    watched = totals.watched
    meter = totals.meter
    duties = meter.shows or {}
    required = [
        due
        for due in dues
        if due.figure.duty in duties and duties[due.figure.duty].holds(due.figure.value, due.in_bonus)
    ]
    missed = [due for due in required if not totals.showing(due, exactly=True)]
    told: set[int] = set()  # the stretches with a finding, by their starts
    for shown in totals.claims:
        if totals.role is Role.WIN and watched.money.is_foreign(shown.numeral):
            message = f"{meter.name} shows {shown.reading.text}, but the game is in {watched.money.currency}."
            yield meter_finding("wrong-amount", message, meter, shown, watched, watched.money.currency)
            return
        if not totals.is_true(shown):
            told |= {watched.stretch_at(frame).start for frame in (shown.reading.since, shown.reading.start)}
            yield _false_claim(totals, shown, missed)
    for due in missed:
        if due.stretch.start not in told and not (told and due.figure.duty is Duty.ROUND_WIN):
            told.add(due.stretch.start)
            yield _not_shown(totals, due)
    if not told and (zero := totals.banner_of_zero()):
        message = f"{meter.name} shows {zero.reading.text}, over a board that wins."
        yield meter_finding("wrong-amount", message, meter, zero, watched, "the win")
    if Duty.NO_WIN in duties and (kept := totals.kept_from_before()):
        message = f"{meter.name} still shows {kept.reading.text}, in a round that wins nothing."
        yield meter_finding("false-win", message, meter, kept, watched, "no win")


def _false_claim(totals: RoundMeter, shown: Shown, missed: list[Due]) -> PageFinding:
    watched = totals.watched
    meter = totals.meter
    shows = f"{meter.name} shows {shown.reading.text}"
    payout = watched.expected.round.payout
    if totals.quantity is Quantity.AMOUNT and not payout:
        return meter_finding(
            "false-win", f"{shows}, in a round that wins nothing.", meter, shown, watched, "no win"
        )
    if totals.quantity is Quantity.AMOUNT and totals.shows(shown.numeral, payout):
        message = f"{shows}, which is the round's whole win, before it has been won."
        return meter_finding("win-told-early", message, meter, shown, watched, "the win so far")
    stretch = watched.stretch_at(shown.reading.start)
    here = stretch.figures(totals.quantity)
    likeliest = (
        [due.figure for due in missed if due.stretch is stretch]
        or [figure for figure in here if figure.duty]
        or here
    )
    rule = _RULES[totals.quantity]
    if not likeliest:
        return meter_finding(
            rule, f"{shows}, which the round does not have.", meter, shown, watched, "nothing"
        )
    figure = likeliest[-1]
    expected = totals.write(figure.value)
    finding = meter_finding(
        rule, f"{shows}, but {figure.name} is {expected}.", meter, shown, watched, expected
    )
    finding.step = figure.step
    return finding


def _not_shown(totals: RoundMeter, due: Due) -> PageFinding:
    meter = totals.meter
    expected = totals.write(due.figure.value)
    if rounded := totals.showing(due):
        message = f"{meter.name} shows {rounded.reading.text}, but {due.figure.name} is exactly {expected}."
        finding = meter_finding("inexact-win", message, meter, rounded, totals.watched, expected)
        finding.frame = min(rounded.reading.end, due.end) - 1
        return finding
    stretch = due.stretch
    on_show = (shown.reading for shown in reversed(totals.numbers) if shown.reading.settled)
    last = next((shown for shown in on_show if shown.start < stretch.end and shown.end > stretch.start), None)
    shown = last.text if last else "nothing"
    return PageFinding(
        _RULES[totals.quantity],
        sentence(f"{meter.name} shows {shown}, and never {due.figure.name}, {expected}."),
        expected=expected,
        shown=shown,
        step=due.figure.step,
        topic=meter.name,
        frame=min(last.end, stretch.end) - 1 if last else stretch.end - 1,
        marks=(last.box if last else meter.at,),
    )


def meter_finding(
    rule: str, message: str, meter: Meter, shown: Shown, watched: Watched, expected: str
) -> PageFinding:
    reading = shown.reading
    return PageFinding(
        rule,
        sentence(message),
        expected=expected,
        shown=reading.text,
        step=watched.stretch_at(reading.start).step,
        topic=meter.name,
        frame=min(reading.middle, reading.start + watched.trace.frames_in(0.5)),  # by then it has faded in
        marks=(reading.box,),
    )


def absent_meter(rule: str, meter: Meter, frame: int) -> PageFinding:
    message = f"The {meter.role} is not shown: {meter.name} is not at its stated place."
    return PageFinding(
        rule, message, "error", f"the {meter.role}", "nothing", topic=message, frame=frame, marks=(meter.at,)
    )
