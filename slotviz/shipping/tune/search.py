"""Trying positions of the dials until one meets the targets."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from slotviz.analysis.totals import Totals
from slotviz.errors import SlotvizError
from slotviz.game.model import Game
from slotviz.shipping.tune.bench import Bench
from slotviz.shipping.tune.dials import Dial, Position, turned
from slotviz.shipping.tune.planner import Planner
from slotviz.shipping.tune.targets import RTP, Target
from slotviz.words import counted, some_of

# Shares of the mode's budget.
_GLANCE_SHARE = 0.01
_PROBES_SHARE = 0.12
_TRIAL_SHARE = 0.2
_LEAST_TO_ACCEPT_SHARE = 0.04  # a calm game is sure sooner, and can afford to be surer

# A probe turns a dial by this share of it, which is enough to stand out of an error of this share of the RTP.
_PROBE_TURN = {"counts": 0.2, "weights": 0.5, "pays": 0.5}
_PROBE_ERROR = 0.005

_ERRORS_TO_REJECT = 2  # a trial that is this many standard errors off is not played on
_LEEWAY_UNCHANGED = 1.5  # the game as it stands may be this much further off, as no change is the least
_FOR_ALL_TARGETS = 0.7  # of the search's rounds. After that the RTP comes first.
_LEEWAY_WHEN_MISSED = 5  # tolerances, within which a missed figure is held while the RTP is brought back

# Near its targets, a game with short strips needs luck with its layout: one trial in forty may have it.
_MOST_TRIALS = 200
_PATIENCE = 80  # trials in a row that come no nearer
_FAR = 15  # tolerances. So far off, luck will not help.
_PATIENCE_WHEN_FAR = 8
_STRIDE = 0.33  # the most that a dial turns from one trial to the next, as a share of it
_CAUTION = 0.6  # times the stride, for each trial in a row that is far off and no nearer

_MOST_NAMED = 6  # dials, in a reason


@dataclass
class DialSearch:
    mode: str
    dials: Sequence[Dial]
    targets: Sequence[Target]
    game_at: Callable[[Position], Game]
    bench: Bench
    share: float  # of the budget, for the whole search
    trials: dict[Position, Totals] = field(default_factory=dict)  # probes too
    judged: list[Position] = field(default_factory=list)
    why_stopped: str = ""  # if it stopped short of its aim

    @property
    def start(self) -> Position:
        return tuple(dial.start for dial in self.dials)

    def run(self) -> Position:
        """Returns the position that meets the targets, or else the nearest."""
        self._drop_idle_targets()
        if self._judge(self.start, _LEEWAY_UNCHANGED):
            return self.start
        self._probe()
        if len(self.targets) > 1:
            if self._try_plans(self.share * _FOR_ALL_TARGETS):
                return self.judged[-1]
            self._settle_for_less()
        return self.judged[-1] if self._try_plans(self.share) else self._nearest()

    def forget_trials(self) -> None:
        self.trials = {}
        self.judged = []
        self.why_stopped = ""

    def _drop_idle_targets(self) -> None:
        """Drops the targets whose figure stays at 0.

        A figure that stays at 0, such as the bonus of a game that has none, gives no way to steer by.
        """
        glance = self.bench.sample(self.game_at(self.start), self.mode, _GLANCE_SHARE, lambda totals: True)
        self.targets = [target for target in self.targets if target.figure.of(glance).value]

    def _settle_for_less(self) -> None:
        """Relaxes the targets other than the RTP.

        A game with the wrong RTP is of no use, so each other target that is missed moves to what was reached.
        """
        totals = self.trials[self._nearest()]
        self.targets = [
            target
            if target.figure is RTP or target.miss(totals) <= target.tolerance
            else Target(target.figure, target.figure.of(totals).value or target.value, _LEEWAY_WHEN_MISSED)
            for target in self.targets
        ]

    def _probe(self) -> None:
        """Turns each dial up and down alone."""
        self.bench.tell(f"Measuring the effect of {counted(len(self.dials), 'number')}.")
        for place, dial in enumerate(self.dials):
            turn = max(1, round(dial.start * _PROBE_TURN[dial.kind]))
            for steps in (max(dial.lowest, dial.start - turn), min(dial.highest, dial.start + turn)):
                if steps != dial.start:
                    position = (*self.start[:place], steps, *self.start[place + 1 :])
                    self._play(position, _PROBES_SHARE / (2 * len(self.dials)), _is_probed)

    def _try_plans(self, share: float) -> bool:
        """Tries planned positions until this share of the budget is spent.

        Tells whether the last trial met the targets.
        """
        judged_before = len(self.judged)
        while self.dials and len(self.judged) < judged_before + _MOST_TRIALS:
            if share - self.bench.share_spent < _GLANCE_SHARE:
                self.why_stopped = "The search used up its rounds. Give it more with --rounds."
                return False
            nearest = self._nearest()
            trials_since = len(self.judged) - max(judged_before, self.judged.index(nearest) + 1)
            is_far = self._miss(nearest) > _FAR
            if trials_since >= (_PATIENCE_WHEN_FAR if is_far else _PATIENCE):
                break
            stride = _STRIDE * _CAUTION**trials_since if is_far else _STRIDE
            position = Planner(self.dials, self.targets, self.trials).next_position(
                nearest, stride, self.judged
            )
            if position is None:
                break
            if self._judge(position):
                return True
        self.why_stopped = self._why_stuck()
        return False

    def _judge(self, position: Position, leeway: float = 1) -> bool:
        """Plays it until it is plainly off, or surely near. Returns whether it is near."""
        self.judged.append(position)
        share = min(_TRIAL_SHARE, self.share - self.bench.share_spent)
        totals = self._play(
            position, share, lambda so_far: self._is_off(so_far, leeway) or self._is_sure(so_far)
        )
        if totals is None:
            return False
        figures = ", ".join(
            f"{target.figure.title} {target.figure.in_words(target.figure.of(totals).value)}"
            for target in self.targets
        )
        changes = counted(len(turned(self.dials, position)), "change")
        self.bench.tell(f"Trial {len(self.judged)}, {changes}: {figures} in {totals.rounds:,} rounds")
        was_played_out = share == _TRIAL_SHARE or self._is_sure(totals)
        return was_played_out and all(target.miss(totals) <= leeway * target.aim for target in self.targets)

    def _play(self, position: Position, share: float, is_enough: Callable[[Totals], bool]) -> Totals | None:
        """Plays one position. Returns None if that game does not load or never ends a round."""
        try:
            self.trials[position] = self.bench.sample(self.game_at(position), self.mode, share, is_enough)
        except SlotvizError:
            if position == self.start:
                raise
        return self.trials.get(position)

    def _is_off(self, totals: Totals, leeway: float) -> bool:
        return any(
            target.miss(totals) > leeway * max(target.aim, _ERRORS_TO_REJECT * target.figure.of(totals).error)
            for target in self.targets
        )

    def _is_sure(self, totals: Totals) -> bool:
        if totals.work < _LEAST_TO_ACCEPT_SHARE * self.bench.budget:
            return False
        estimates = {target: target.figure.of(totals) for target in self.targets}
        return all(
            _ERRORS_TO_REJECT * estimate.error + estimate.unseen <= target.aim
            for target, estimate in estimates.items()
        )

    def _miss(self, position: Position) -> float:
        """Returns by how many tolerances a position may be expected to miss, over all the targets."""
        totals = self.trials.get(position)
        if totals is None:
            return math.inf
        return sum(
            math.hypot(target.miss(totals), target.figure.of(totals).error) / target.tolerance
            for target in self.targets
        )

    def _nearest(self) -> Position:
        return min(self.judged, key=self._miss)

    def _why_stuck(self) -> str:
        if not self.dials:
            return "The base mode has no count or weight that can vary. Try --vary pays."
        turns = turned(self.dials, self._nearest())
        at_an_end = [dial.name for dial, steps in turns.items() if steps in (dial.lowest, dial.highest)]
        if at_an_end:
            names = some_of(at_an_end[:_MOST_NAMED], len(at_an_end))
            return f"These have gone as far as they may: {names}. Let more vary, or ask for less."
        return (
            f"None of {counted(len(self.judged), 'trial')} came nearer. What may vary moves the figures too little, "
            "in steps that are too large, or only against each other. Let more vary, or lengthen the strips."
        )


def _is_probed(totals: Totals) -> bool:
    return totals.rtp.error <= _PROBE_ERROR * totals.rtp.value
