"""Which meter is which, learnt from many rounds.

A meter gets the role that explains what it shows in most rounds. One that nothing explains may be wrong in every
round, so it is then told by its label, or by when it changes.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from slotviz.amounts import Number
from slotviz.live.test.balance import balances_of, bets_of
from slotviz.live.test.counter import COUNTER_ROLES, counts_after_landing, landings
from slotviz.live.test.meters import Meter, Readouts, Role, Shown
from slotviz.live.test.money import Money
from slotviz.live.test.symbols import MAJORITY
from slotviz.live.test.take import Take
from slotviz.live.test.totals import Totals
from slotviz.live.test.watched import Watched

_LABELS = {
    Role.BALANCE: "balance|credits?|guthaben|kontostand|saldo|solde|баланс|bakiye|残高|余额|잔액",
    Role.BET: "(total )?(bet|stake|play)( amount)?|einsatz|apuesta|aposta|mise|ставка|bahis|ベット|投注",
    Role.WIN: "(total |last |tumble |round |spin )?(win|won|payout)|gewinn|ganancia|premio|ganho|gain|выигрыш|kazanç",
    Role.SPIN_NUMBER: "free ?(spins?|games?)|freispiele?|giros gratis|фриспины?",
}
_EXPLAINED = 0.5  # the share of the rounds, on average, that a role must explain
_FEWEST_VALUES = 3  # that a bare number must get right, since small numbers agree by chance
_ROLES_BY_FORM = {
    "money": (Role.WIN,),
    "times": (Role.MULTIPLIER, Role.WIN_IN_BETS),
    "plain": (Role.SPINS_AWARDED, Role.WIN, Role.MULTIPLIER),
}


class MeterInRound(NamedTuple):
    """One meter in one round."""

    watched: Watched
    numbers: list[Shown]

    @property
    def settled(self) -> list[Shown]:
        return [shown for shown in self.numbers if shown.reading.settled]


class RoleLearner:
    def __init__(self, rounds: list[tuple[Watched, Readouts]], money: Money) -> None:
        self.rounds = rounds
        self.money = money
        self.fewest_rounds = min(2, len(rounds))
        self.lags: dict[Meter, int] = {}

    def evidence(self, meter: Meter) -> list[MeterInRound]:
        return [MeterInRound(watched, readouts.get(meter, [])) for watched, readouts in self.rounds]

    def learn(self, meters: list[Meter]) -> None:
        """Gives a role to each meter that the settings have not."""
        for meter in meters:
            if meter.role is Role.UNKNOWN:
                meter.role = self._by_values(meter)
                meter.why = "its values" if meter.role is not Role.UNKNOWN else ""
        self._keep_labelled_bets(meters)
        for why, tell in (("its label", self._by_label), ("when it changes", self._by_timing)):
            for meter in meters:
                if meter.role is Role.UNKNOWN and (role := tell(meter, meters)) is not Role.UNKNOWN:
                    meter.role = role
                    meter.why = why
        for meter in meters:
            if meter.role is Role.UNKNOWN and len(self._values(meter)) == 1 and self._is_always_there(meter):
                meter.role = Role.CONSTANT
            if meter.role in COUNTER_ROLES:
                self.lags[meter] = self._lag(meter)

    def _values(self, meter: Meter) -> set[Number]:
        return {shown.numeral.value for one in self.evidence(meter) for shown in one.settled}

    def _is_always_there(self, meter: Meter) -> bool:
        return bool(np.mean([bool(one.numbers) for one in self.evidence(meter)]) >= MAJORITY)

    def _share(self, votes_by_round: list[list[bool]]) -> float:
        """Each round counts as one, however much it shows."""
        rounds = [votes for votes in votes_by_round if votes]
        if sum(any(votes) for votes in rounds) < self.fewest_rounds:
            return 0
        return float(np.mean([np.mean(votes) for votes in rounds]))

    def _money_share(self, meter: Meter, amounts_of: Callable[[Take], tuple[Number, ...]]) -> float:
        def is_right(shown: Shown, take: Take) -> bool:
            return any(self.money.is_shown(shown.numeral, amount) for amount in amounts_of(take))

        votes = [[is_right(shown, one.watched.take) for shown in one.settled] for one in self.evidence(meter)]
        return self._share(votes)

    def _by_values(self, meter: Meter) -> Role:
        form = meter.slot.form
        if form != "times" and self._money_share(meter, balances_of) >= _EXPLAINED:
            return Role.BALANCE
        may_be_bet = form == "money" or _label_says(meter, Role.BET)
        if may_be_bet and self._is_always_there(meter) and self._money_share(meter, bets_of) >= MAJORITY:
            return Role.BET
        if form == "plain" and (role := self._counter_role(meter)):
            return role
        shares = {role: self._totals_share(meter, role) for role in _ROLES_BY_FORM[form]}
        best = max(shares, key=shares.__getitem__)
        return best if shares[best] >= _EXPLAINED else Role.UNKNOWN

    def _totals(self, meter: Meter, role: Role) -> list[Totals]:
        return [Totals(one.watched, one.numbers, role, self.money) for one in self.evidence(meter)]

    def _totals_share(self, meter: Meter, role: Role) -> float:
        votes = []
        right_values = set()
        for totals in self._totals(meter, role):
            votes.append([bool(totals.explanations(shown)) for shown in totals.claims])
            right_values |= {shown.numeral.value for shown in totals.claims if totals.explanations(shown)}
        if (
            meter.slot.form == "plain"
            and role is not Role.SPINS_AWARDED
            and len(right_values) < _FEWEST_VALUES
        ):
            return 0
        return self._share(votes)

    def _counter_share(self, meter: Meter, role: Role, lag: int) -> float:
        rounds = [
            [one.is_right(role, lag) for one in landings(*evidence)] for evidence in self.evidence(meter)
        ]
        rounds = [votes for votes in rounds if votes]
        if sum(map(sum, rounds)) < _FEWEST_VALUES:
            return 0
        return float(np.mean([np.mean(votes) for votes in rounds]))

    def _counter_role(self, meter: Meter) -> Role | None:
        shares = {
            role: max(self._counter_share(meter, role, lag) for lag in (0, 1)) for role in COUNTER_ROLES
        }
        best = max(shares, key=shares.__getitem__)
        return best if shares[best] >= _EXPLAINED else None

    def _lag(self, meter: Meter) -> int:
        """A counter that stays one behind to the end, from "0 of 8" to "7 of 8", has no habit but a fault."""
        if self._counter_share(meter, meter.role, 1) <= self._counter_share(meter, meter.role, 0):
            return 0
        if meter.role is not Role.SPIN_NUMBER:
            return 1
        rounds = [one for one in self.evidence(meter) if any(landings(*one)) and not one.watched.take.failure]
        return int(bool(rounds) and np.mean([counts_after_landing(*one) for one in rounds]) >= MAJORITY)

    def _keep_labelled_bets(self, meters: list[Meter]) -> None:
        """Other texts may happen to show the same amount."""
        bets = [meter for meter in meters if meter.role is Role.BET and meter.why]
        if any(_label_says(meter, Role.BET) for meter in bets):
            for meter in bets:
                if not _label_says(meter, Role.BET):
                    meter.role = Role.CONSTANT

    def _by_label(self, meter: Meter, meters: list[Meter]) -> Role:
        taken = {other.role for other in meters}
        if meter.slot.form != "times":
            for role in (Role.BALANCE, Role.BET):
                if _label_says(meter, role) and role not in taken and self._is_always_there(meter):
                    return role
        if _label_says(meter, Role.WIN) and meter.slot.form == "money":
            return Role.WIN
        if meter.slot.form != "plain" or meter.slot.place or taken & {Role.SPIN_NUMBER, Role.SPINS_LEFT}:
            return Role.UNKNOWN
        # As the 3 in "3 of 10", whose 10 is right.
        beside_total = any(
            one.role is Role.SPINS_TOTAL and one.holds(meter.slot._replace(place=1), meter.box)
            for one in meters
        )
        at_landings = sum(len(list(landings(*one))) for one in self.evidence(meter))
        if at_landings >= _FEWEST_VALUES and (beside_total or _label_says(meter, Role.SPIN_NUMBER)):
            return Role.SPIN_NUMBER
        return Role.UNKNOWN

    def _by_timing(self, meter: Meter, meters: list[Meter]) -> Role:
        """An amount that comes with wins and only with wins, or a multiplier that changes as the round's does."""
        if meter.slot.form == "money":
            rounds = self._totals(meter, Role.WIN)
            winning = [totals for totals in rounds if totals.watched.expected.round.payout and totals.claims]
            losing = [totals for totals in rounds if not totals.watched.expected.round.payout]
            on_losses = any(totals.claims or totals.kept_from_before() for totals in losing)
            values = {shown.numeral.value for totals in winning for shown in totals.claims}
            if losing and not on_losses and len(winning) > 1 and len(values) > 1:
                return Role.WIN
        is_needed = not any(
            other.role is Role.MULTIPLIER and other.why != "when it changes" for other in meters
        )
        if meter.slot.form == "times" and is_needed:
            rounds = self._totals(meter, Role.MULTIPLIER)
            votes = [
                [_comes_with_a_stated_figure(totals, shown) for shown in totals.claims] for totals in rounds
            ]
            if self._share(votes) >= MAJORITY:
                return Role.MULTIPLIER
        return Role.UNKNOWN


def _comes_with_a_stated_figure(totals: Totals, shown: Shown) -> bool:
    return any(figure.stated_by for figure in totals.figures_around(shown))


def _label_says(meter: Meter, role: Role) -> bool:
    return bool(re.fullmatch(_LABELS[role], meter.label.lower()))
