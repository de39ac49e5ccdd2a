"""A whole tuning: each mode's search or price, and its confirmation on fresh rounds."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from slotviz.amounts import plain
from slotviz.analysis.strategies import StrategyComparison
from slotviz.analysis.totals import Totals
from slotviz.files.yaml_edit import Settings, with_settings
from slotviz.files.yaml_tree import YamlTable
from slotviz.game.load import game_of, settings_of
from slotviz.game.model import Game
from slotviz.shipping.tune.bench import Bench
from slotviz.shipping.tune.dials import Dial, Position, settings_for, turned
from slotviz.shipping.tune.search import DialSearch
from slotviz.shipping.tune.targets import RTP, Target

# The shares of the budget that the search must leave.
_CONFIRMING_SHARE = 0.15  # of 2 billion rounds, it confirms an RTP whose standard deviation is 25 bets
_WEIGHT_WITHOUT_A_SEARCH = 0.5  # as much to price the mode as to confirm it
_CHOICES_SHARE = 0.04  # for each comparison of the strategies at a mode's offers
_NEGLIGIBLE_GAIN = 0.0005  # in RTP: a sixth of what a target allows
_PRICE_STEPS = (10, 5, 1, 0.5, 0.1, 0.05, 0.01, 0.005, 0.001)  # in bets, from the roundest


class TunedValue(NamedTuple):
    key: str
    old: str
    new: str
    is_a_total: bool = False  # of a symbol's stops, over all the reels


class Result(NamedTuple):
    """One target of one mode, on rounds that were not tuned on."""

    mode: str
    target: Target
    totals: Totals

    @property
    def verdict(self) -> str:
        return self.target.verdict(self.totals)


@dataclass
class Tuning:
    game: Game
    settings: dict[tuple[str, ...], Any]  # all that differs from the original
    changes: list[TunedValue]
    results: list[Result]
    reasons: list[str]  # why any target is not met
    choices: dict[str, StrategyComparison]  # by mode, in a game with offers
    prices: dict[str, float]  # at which the modes that miss their RTP would meet it


def budget_weights(game: Game, dials: Sequence[Dial]) -> dict[str, float]:
    """Returns each mode's need of rounds. That of a mode that is searched is 1."""
    searched = {"base", *(dial.mode for dial in dials)}
    return {mode: 1 if mode in searched else _WEIGHT_WITHOUT_A_SEARCH for mode in game.all_modes}


class Tuner:
    """Tunes the base mode, and then each other mode at its price, by what that mode alone uses."""

    def __init__(self, family: list[YamlTable], dials: Sequence[Dial], bench: Bench, reprices: bool) -> None:
        self.family = family
        self.dials = dials
        self.bench = bench
        self.reprices = reprices
        self.original = game_of(family)
        self.tree = settings_of(family)
        self.tuning = Tuning(self.original, {}, [], [], [], {}, {})

    def tune(self, targets: Sequence[Target]) -> Tuning:
        weights = budget_weights(self.original, self.dials)
        for mode in list(weights):
            self.bench.begin_mode(weights[mode] / sum(weights.values()))
            del weights[mode]
            if mode == "base":
                self._tune_the_base_mode(targets)
            else:
                self._tune_at_its_price(mode)
        return self.tuning

    def _tune_the_base_mode(self, targets: Sequence[Target]) -> None:
        why_stopped = self._search("base", targets)
        self._confirm("base", targets, why_stopped)

    def _tune_at_its_price(self, mode: str) -> None:
        self.bench.tell(f"Tuning the mode {mode}.")
        rtp = self._rtp_of_other_modes()
        if any(dial.mode == mode for dial in self.dials):
            why_stopped = self._search(mode, [rtp])
        else:
            why_stopped = "It has nothing of its own that may vary. Give it its own reels or free_reels."
            if comparison := self.bench.find_best_choices(self.tuning.game, mode, _CHOICES_SHARE):
                self.tuning.choices[mode] = comparison
        if why_stopped:
            why_stopped = self._find_a_price(mode, rtp, why_stopped)
        self._confirm(mode, [rtp], why_stopped)

    def _rtp_of_other_modes(self) -> Target:
        """Returns the RTP that the other modes are tuned to.

        The modes must agree with each other, so where the base mode misses its RTP they follow what it has.
        """
        base = next(result for result in self.tuning.results if result.target.figure is RTP)
        if base.verdict == "missed" and base.totals.win:
            return Target(RTP, base.totals.rtp.value)
        return base.target

    def _game_with(self, settings: Settings) -> Game:
        own = with_settings(self.family[-1], {**self.tuning.settings, **settings})
        return game_of([*self.family[:-1], own])

    def _change(self, settings: Settings, changes: Iterable[TunedValue]) -> None:
        self.tuning.game = self._game_with(settings)
        self.tuning.settings.update(settings)
        self.tuning.changes += changes

    def _search(self, mode: str, targets: Sequence[Target]) -> str:
        """Turns the mode's dials. Returns why the search stopped short, if it did."""
        dials = [dial for dial in self.dials if dial.mode == mode]

        def settings_at(position: Position) -> Settings:
            return settings_for(self.original, self.tree, turned(dials, position))

        def game_at(position: Position) -> Game:
            return self._game_with(settings_at(position))

        search = DialSearch(mode, dials, targets, game_at, self.bench, 1 - _CONFIRMING_SHARE)
        position, comparison = _search_with_best_choices(search)
        if comparison:
            self.tuning.choices[mode] = comparison
        changes = (
            TunedValue(dial.name, dial.written(dial.start), dial.written(steps), dial.is_a_total)
            for dial, steps in turned(dials, position).items()
        )
        self._change(settings_at(position), changes)
        return search.why_stopped

    def _find_a_price(self, mode: str, rtp: Target, why_stopped: str) -> str:
        """Sets the price at which the mode returns the RTP, if that is allowed. Returns the reason for a miss."""
        game = self.tuning.game
        share = (1 - self.bench.share_spent) / 2
        cost = price(self.bench.sample(game, mode, share, lambda totals: _can_price(totals, rtp)), rtp)
        old_cost = plain(game.mode(mode).cost)
        if cost == float(game.mode(mode).cost):
            return ""
        if not self.reprices:
            self.tuning.prices[mode] = cost
            return (
                f"The mode {mode} does not return {rtp.figure.in_words(rtp.value)} at its price of {old_cost}. "
                f"{why_stopped} It would at a price of {cost:.10g}, which --reprice sets."
            )
        self._change(
            {("modes", mode, "cost"): f"{cost:.10g}"},
            [TunedValue(f"modes.{mode}.cost", old_cost, f"{cost:.10g}")],
        )
        if mode in self.tuning.choices:
            for totals in self.tuning.choices[mode].totals.values():
                totals.cost = cost
        return ""

    def _confirm(self, mode: str, targets: Sequence[Target], why_stopped: str) -> None:
        self.bench.tell("Confirming on fresh rounds.")
        left = max(1 - self.bench.share_spent, 0)
        totals = self.bench.confirm(self.tuning.game, mode, left, lambda totals: _is_sure(totals, targets))
        for result in (Result(mode, target, totals) for target in targets):
            self.tuning.results.append(result)
            reason = _reason(result, why_stopped) if result.verdict != "met" else ""
            if reason and reason not in self.tuning.reasons:
                self.tuning.reasons.append(reason)
            if result.verdict == "met":
                self.tuning.prices.pop(mode, None)


def _search_with_best_choices(search: DialSearch) -> tuple[Position, StrategyComparison | None]:
    """Searches while playing the best choices.

    Tuning can make another option the best. The search then starts again, with that one.
    """
    bench = search.bench
    before = bench.find_best_choices(search.game_at(search.start), search.mode, _CHOICES_SHARE)
    if before is None:
        return search.run(), None
    search.share -= _CHOICES_SHARE
    while True:
        position = search.run()
        after = bench.find_best_choices(search.game_at(position), search.mode, _CHOICES_SHARE)
        assert after is not None
        former = after.totals.get(before.best)
        gain = after.totals[after.best].rtp.value - former.rtp.value if former else math.inf
        if gain <= _NEGLIGIBLE_GAIN or bench.share_spent + _CHOICES_SHARE >= search.share:
            return position, after
        bench.tell(f"The best choice is now {after.title_of(after.best)}, so the search starts again.")
        search.forget_trials()
        before = after


def _is_sure(totals: Totals, targets: Sequence[Target]) -> bool:
    return all(target.figure.of(totals).margin <= target.tolerance / 2 for target in targets)


def _can_price(totals: Totals, rtp: Target) -> bool:
    """Tells whether enough rounds have been played to set a price.

    The error is taken as a share of the mean win, since the mode's old cost may be far off.
    """
    return totals.rtp.margin * rtp.value <= rtp.aim / 2 * totals.rtp.value


def price(totals: Totals, rtp: Target) -> float:
    """Returns the mode's old cost if that gives the RTP, or else the roundest that does."""
    mean_win = totals.mean_win
    if not mean_win:
        return totals.cost
    exact = mean_win / rtp.value
    if abs(mean_win / totals.cost - rtp.value) <= rtp.tolerance / 2:
        return totals.cost
    costs = [round(max(1, round(exact / step)) * step, 3) for step in _PRICE_STEPS]
    return next((cost for cost in costs if abs(mean_win / cost - rtp.value) <= rtp.aim / 2), costs[-1])


def _reason(result: Result, why_stopped: str) -> str:
    if not result.target.figure.of(result.totals).value:
        what = "a bonus" if result.target.figure.key == "bonus_rate" else "a win"
        return f"No round of the mode {result.mode} has {what}, so there is nothing to tune it by."
    if result.verdict == "unconfirmed" and result.target.figure.of(result.totals).unseen:
        return (
            f"No round of the mode {result.mode} has paid its largest listed prize, so its RTP is not sure. "
            "Give more with --rounds."
        )
    if result.verdict == "unconfirmed":
        return f"The rounds are too few to confirm the mode {result.mode}. Give more with --rounds."
    if why_stopped:
        return why_stopped
    return f"The mode {result.mode} met its target while tuned, but not on fresh rounds. Give more with --rounds."
