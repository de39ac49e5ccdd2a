"""Finding which meter is which, and what each must show.

A meter gets the role that explains what it shows. One that is wrong in every round is still known by its label.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from statistics import fmean
from typing import NamedTuple

from slotviz.frontend.check.detect.pictures import MAJORITY
from slotviz.frontend.check.judge.balance import amounts_of
from slotviz.frontend.check.judge.counter import COUNTER_ROLES, free_spins_of, landings
from slotviz.frontend.check.judge.round import sort_texts
from slotviz.frontend.check.judge.totals import QUANTITIES, Due, RoundMeter, dues_of
from slotviz.frontend.check.meters import Readouts, Shown, label_of, meters_under
from slotviz.frontend.check.settings import Meter, Role, When
from slotviz.frontend.check.watched import Watched
from slotviz.frontend.expected import Duty

_WIN = "win|won|payout|gewinn|ganancia|premio|ganho|gain|выигрыш|kazanç"
_LABELS = {
    Role.BALANCE: "balance|credits?|guthaben|kontostand|saldo|solde|баланс|bakiye|残高|余额|잔액",
    Role.BET: "(total )?(bet|stake|play)( amount)?|einsatz|apuesta|aposta|mise|ставка|bahis|ベット|投注",
    Role.WIN: f"(total |last |round )?({_WIN})",
    Role.MULTIPLIER: "(global |win |total )?multipli\\w+|множитель",
    Role.SPIN_NUMBER: "free ?(spins?|games?)|freispiele?|giros gratis|фриспины?",
}
_ROLES_BY_FORM = {
    "money": (Role.WIN,),
    "times": (Role.MULTIPLIER, Role.WIN_IN_BETS),
    "plain": (Role.SPINS_AWARDED, Role.WIN, Role.MULTIPLIER),
}
_FEWEST_VALUES = 3  # that a bare number must get right, since small numbers agree by chance
_LEAST_BIG_WIN = 5  # bets. No game has a banner for less.
# Totals are often equal. A meter that shows one of these figures may only be showing one of its rivals.
_RIVALS = {
    Duty.TUMBLE_TOTAL: {Duty.SPIN_WIN},
    Duty.SPIN_WIN: {Duty.ROUND_WIN},
    Duty.RUNNING_TOTAL: {Duty.SPIN_WIN, Duty.ROUND_WIN},
    Duty.BONUS_WIN: {Duty.SPIN_WIN, Duty.ROUND_WIN},
}
_RIVALS_IN_A_BONUS = {Duty.SPIN_WIN: {Duty.RUNNING_TOTAL}, Duty.ROUND_WIN: {Duty.SPIN_WIN}}
_MOST_WORDINGS = 3  # of one meter, which may say WIN, BIG WIN and nothing
_FEWEST_OCCASIONS = 2  # on which a meter has shown a figure, for it to be required to


def find_meters(rounds: list[Watched]) -> list[Meter]:
    """Returns the stated meters with what they leave open filled in, and all the other numbers on the page."""
    meters = list(rounds[0].page.meters)
    for watched in rounds:
        meters += [meter for meter in sort_texts(watched.with_meters(meters)).readouts if meter not in meters]
    # An amount may be a bare 0 until there is a win. Reading again with the amounts first puts both on one meter.
    meters = [
        meter for meter in meters if meter.role is not Role.UNKNOWN or not _is_a_bare_zero(meter, meters)
    ]
    evidence = _Evidence(rounds, meters)
    meters = [evidence.labelled(meter) for meter in meters]
    roles = {
        meter: evidence.role_by_values(meter) if meter.role is Role.UNKNOWN else meter.role
        for meter in meters
    }
    for meter in meters:
        if roles[meter] is Role.UNKNOWN:
            roles[meter] = evidence.role_by_label(meter, roles)
    if any(role is Role.BET and _label_says(meter, role) for meter, role in roles.items()):
        # Other texts may happen to show the same amount as the bet.
        for meter in meters:
            if meter.role is Role.UNKNOWN and roles[meter] is Role.BET and not _label_says(meter, Role.BET):
                roles[meter] = Role.CONSTANT
    meters = [
        meter.model_copy(update={"role": role}) for meter, role in roles.items() if role is not Role.UNKNOWN
    ]
    evidence = _Evidence(rounds, meters)
    return [evidence.with_duties(meter) for meter in meters]


def _is_a_bare_zero(meter: Meter, meters: list[Meter]) -> bool:
    there = (other for other in meters if other.style == meter.style and other.at.shared_area(meter.at))
    return meter.reads_like == "0" and any(other.form == "money" for other in there)


def _words_of(meter: Meter) -> str:
    """Returns its label without icons and signs."""
    return " ".join(re.findall(r"\w+", meter.label.lower()))


def _label_says(meter: Meter, role: Role) -> bool:
    return bool(re.fullmatch(_LABELS[role], _words_of(meter)))


def _share(votes_by_round: list[list[bool]]) -> float:
    """Returns the share of votes in favour. Each round counts as one, however much it shows."""
    return fmean([fmean(votes) for votes in votes_by_round if votes] or [0])


class _Evidence:
    """What some meters show in the set-up rounds."""

    def __init__(self, rounds: list[Watched], meters: list[Meter]) -> None:
        self.meters = meters
        self.rounds: list[tuple[Watched, Readouts]] = [
            (watched, sort_texts(watched.with_meters(meters)).readouts) for watched in rounds
        ]

    def _numbers(self, meter: Meter) -> Iterator[tuple[Watched, list[Shown]]]:
        for watched, readouts in self.rounds:
            yield (
                watched,
                next((numbers for other, numbers in readouts.items() if hash(other) == hash(meter)), []),
            )

    def _totals(self, meter: Meter, role: Role) -> list[RoundMeter]:
        own = next(other for other in self.meters if hash(other) == hash(meter))
        return [RoundMeter(watched, own, role, readouts) for watched, readouts in self.rounds]

    def _is_always_there(self, meter: Meter) -> bool:
        return _share([[bool(numbers)] for _, numbers in self._numbers(meter)]) >= MAJORITY

    def labelled(self, meter: Meter) -> Meter:
        """Returns the meter with the label that it has most often.

        A label may have been hidden, or another's may have been nearer, when the meter was first seen.
        """
        labels = [label_of(watched, numbers[-1]) for watched, numbers in self._numbers(meter) if numbers]
        if not labels or (meter.label and meter.role is not Role.UNKNOWN):
            return meter
        return meter.model_copy(update={"label": max(labels, key=labels.count)})

    def role_by_values(self, meter: Meter) -> Role:
        stands = self._is_always_there(meter)
        if stands and meter.form != "times" and self._wallet_share(meter, Role.BALANCE) >= MAJORITY:
            return Role.BALANCE
        may_be_bet = meter.form == "money" or _label_says(meter, Role.BET)
        if stands and may_be_bet and self._wallet_share(meter, Role.BET) >= MAJORITY:
            return Role.BET
        shares = {role: self._totals_share(meter, role) for role in _ROLES_BY_FORM[meter.form]}
        if meter.form == "plain":
            counters = {
                role: max(self._counter_share(meter, role, lag) for lag in (0, 1)) for role in COUNTER_ROLES
            }
            shares = counters if max(counters.values()) >= MAJORITY else shares
        best = max(shares, key=shares.__getitem__)
        return best if shares[best] >= MAJORITY else Role.UNKNOWN

    def _wallet_share(self, meter: Meter, role: Role) -> float:
        def is_right(shown: Shown, watched: Watched) -> bool:
            return any(
                watched.money.is_shown(shown.numeral, amount) for amount in amounts_of(role, watched.take)
            )

        rounds = self._numbers(meter)
        return _share(
            [
                [is_right(shown, watched) for shown in numbers if shown.reading.settled]
                for watched, numbers in rounds
            ]
        )

    def _totals_share(self, meter: Meter, role: Role) -> float:
        rounds = self._totals(meter, role)
        right_values = {
            shown.numeral.value for totals in rounds for shown in totals.claims if totals.is_true(shown)
        }
        may_be_chance = meter.form == "plain" or (role is Role.WIN_IN_BETS and not meter.label)
        if may_be_chance and role is not Role.SPINS_AWARDED and len(right_values) < _FEWEST_VALUES:
            return 0
        return _share([[totals.is_true(shown) for shown in totals.claims] for totals in rounds])

    def _counter_share(self, meter: Meter, role: Role, lag: int) -> float:
        votes = [
            [landing.is_right(role, lag) for landing in landings(*evidence)]
            for evidence in self._numbers(meter)
        ]
        return _share(votes) if sum(map(sum, votes)) >= _FEWEST_VALUES else 0

    def role_by_label(self, meter: Meter, roles: dict[Meter, Role]) -> Role:
        stands = self._is_always_there(meter)
        taken = set(roles.values())
        for role in (Role.BALANCE, Role.BET):
            if stands and meter.form != "times" and _label_says(meter, role) and role not in taken:
                return role
        # "TOTAL WIN" beside a meter called "WIN" may be the whole session's.
        has_rival = any(role is Role.WIN and _label_says(other, role) for other, role in roles.items())
        is_the_win = re.fullmatch(_WIN, _words_of(meter)) or (_label_says(meter, Role.WIN) and not has_rival)
        if is_the_win and (meter.form == "money" or (meter.form == "plain" and stands)):
            return Role.WIN
        if _label_says(meter, Role.MULTIPLIER) and meter.form == "times" and Role.MULTIPLIER not in taken:
            return Role.MULTIPLIER
        if meter.form == "plain" and not meter.number and not taken & {Role.SPIN_NUMBER, Role.SPINS_LEFT}:
            # As the 3 in "3 of 10", whose 10 is right.
            has_total = any(
                role is Role.SPINS_TOTAL and other.at == meter.at for other, role in roles.items()
            )
            at_landings = sum(len(list(landings(*evidence))) for evidence in self._numbers(meter))
            if at_landings >= _FEWEST_VALUES and (has_total or _label_says(meter, Role.SPIN_NUMBER)):
                return Role.SPIN_NUMBER
        values = {
            shown.numeral.value
            for _, numbers in self._numbers(meter)
            for shown in numbers
            if shown.reading.settled
        }
        return Role.CONSTANT if stands and len(values) == 1 else Role.UNKNOWN

    def with_duties(self, meter: Meter) -> Meter:
        if meter.role in COUNTER_ROLES and meter.counts_after is None:
            return meter.model_copy(update={"counts_after": self._counts_after(meter)})
        if meter.role not in QUANTITIES or meter.shows is not None:
            return meter
        if self._is_a_message_line(meter):
            return meter.model_copy(update={"shows": {}})
        rounds = self._totals(meter, meter.role)
        duties = {duty: when for duty in Duty if (when := _when_shown(rounds, duty))}
        if Duty.SPIN_WIN in duties and duties.get(Duty.ROUND_WIN) == When("base game"):
            del duties[Duty.ROUND_WIN]  # there it is the same figure, unless the cap cuts the spin short
        if meter.role is Role.WIN and _label_says(meter, Role.WIN) and self._is_always_there(meter):
            # This is owed whatever the set-up rounds show. In a bonus, games differ in which total it holds.
            if duties.get(Duty.ROUND_WIN) != When():
                duties[Duty.ROUND_WIN] = When("base game")
            losses = [
                totals for totals in rounds if not totals.watched.expected.round.payout and totals.numbers
            ]
            if any(totals.numbers[0].numeral.value for totals in losses) and not any(
                map(RoundMeter.kept_from_before, losses)
            ):
                duties[Duty.NO_WIN] = When()
        return meter.model_copy(update={"shows": duties})

    def _is_a_message_line(self, meter: Meter) -> bool:
        """Tells whether a text says many different things. Such a text must be true, but need not show anything."""
        wordings = {
            re.sub(r"[\W\d]+", "", reading.text)
            for watched, _ in self.rounds
            for text in watched.texts
            if meters_under(watched, text, [meter])
            for reading in text.readings
        }
        return len(wordings) > _MOST_WORDINGS and not _label_says(meter, Role.WIN)

    def _counts_after(self, meter: Meter) -> bool:
        """Tells whether a counter counts each spin only after it is played.

        A counter that stays one behind to the end, from "0 of 8" to "7 of 8", has a fault and not a style.
        """
        if self._counter_share(meter, meter.role, 1) <= self._counter_share(meter, meter.role, 0):
            return False
        reaches_its_total = (
            shown.numeral.value == last.expected.scene.free_spin and shown.reading.end > last.start
            for watched, numbers in self._numbers(meter)
            for last in free_spins_of(watched)[-1:]
            for shown in numbers
        )
        return meter.role is not Role.SPIN_NUMBER or any(reaches_its_total)


class _Occasion(NamedTuple):
    due: Due
    was_shown: bool
    is_telling: bool  # no rival figure is equal to it


def _occasions(totals: RoundMeter, duty: Duty) -> Iterator[_Occasion]:
    dues = [due for due in dues_of(totals.watched) if due.figure.quantity is totals.quantity]
    alone = replace(totals, readouts={totals.meter: totals.numbers})
    for due in dues:
        if due.figure.duty is not duty:
            continue
        rivals = _RIVALS.get(duty, set()) | (_RIVALS_IN_A_BONUS.get(duty, set()) if due.in_bonus else set())
        values = {due.figure.value for due in dues if due.figure.duty in rivals}
        if duty in (Duty.RUNNING_TOTAL, Duty.ROUND_WIN):
            values |= {
                figure.value
                for figure in due.stretch.figures(totals.quantity)
                if figure.name == "the bonus's win"
            }
        yield _Occasion(due, alone.showing(due) is not None, due.figure.value not in values)


def _when_shown(rounds: list[RoundMeter], duty: Duty) -> When | None:
    """Returns the widest time in which a meter has never failed to show a figure, if there is one."""
    every = [occasion for totals in rounds for occasion in _occasions(totals, duty)]
    missed = max((occasion.due.figure.value for occasion in every if not occasion.was_shown), default=0)
    least_big = min(
        (occasion.due.figure.value for occasion in every if occasion.due.figure.value > missed), default=0
    )
    is_a_banner = duty is Duty.SPIN_WIN and missed and least_big >= _LEAST_BIG_WIN
    for least in (Fraction(0), Fraction(least_big)) if is_a_banner else (Fraction(0),):
        parts = []
        for part in ("base game", "bonus"):
            occasions = [
                occasion
                for occasion in every
                if When(part, least).holds(occasion.due.figure.value, occasion.due.in_bonus)
            ]
            is_told = least or any(occasion.is_telling for occasion in occasions)
            if is_told and _are_enough(occasions, duty) and all(occasion.was_shown for occasion in occasions):
                parts.append(part)
        if parts:
            return When(parts[0] if len(parts) == 1 else "always", least)
    return None


def _are_enough(occasions: list[_Occasion], duty: Duty) -> bool:
    """Tells whether a meter has shown a figure often enough to be required to.

    A text that has shown just one amount may be the banner of that amount, as of the cap.
    """
    values = [occasion.due.figure.value for occasion in occasions]
    return len(values if duty is Duty.SPINS_AWARDED else set(values)) >= _FEWEST_OCCASIONS
