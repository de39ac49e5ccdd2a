"""A whole tuning: the search, the prices of the other modes, and the confirmation on fresh rounds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from slotviz.amounts import plain
from slotviz.analysis.strategies import Comparison
from slotviz.analysis.totals import Totals
from slotviz.files.yaml_edit import Settings, with_settings
from slotviz.files.yaml_tree import YamlTable
from slotviz.game.load import game_of, settings_of
from slotviz.game.model import Game
from slotviz.maths.tune.bench import Bench
from slotviz.maths.tune.dials import Position, dials_of, settings_for, turned
from slotviz.maths.tune.search import Search
from slotviz.maths.tune.targets import RTP, Target

# The shares of the budget that the search must leave.
_CONFIRMING_SHARE = 0.15  # of 2 billion rounds, it confirms an RTP whose standard deviation is 25 bets
_OTHER_MODES_SHARE = 0.14  # half to price them, and half to confirm that
_CHOICES_SHARE = 0.04  # for each comparison of the strategies at the base mode's offers
_NEGLIGIBLE_GAIN = 0.0005  # in RTP: a sixth of what a target allows
_PRICE_STEPS = (10, 5, 1, 0.5, 0.1, 0.05, 0.01, 0.005, 0.001)  # in bets, from the roundest


class Change(NamedTuple):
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


@dataclass(frozen=True)
class Tuning:
    game: Game
    settings: Settings  # all that differs from the original
    changes: list[Change]
    results: list[Result]
    reasons: list[str]  # why any target is not met
    choices: dict[str, Comparison]  # by mode, in a game with offers


def tune(family: list[YamlTable], targets: Sequence[Target], vary: Sequence[str], bench: Bench) -> Tuning:
    original = game_of(family)
    tree = settings_of(family)
    dials = dials_of(original, tree, vary)

    def game_with(settings: Settings) -> Game:
        return game_of([*family[:-1], with_settings(family[-1], settings)])

    def game_at(position: Position) -> Game:
        return game_with(settings_for(original, tree, turned(dials, position)))

    other_modes = [name for name in original.modes if name != "base"]
    for_other_modes = _OTHER_MODES_SHARE if other_modes else 0
    search = Search(dials, targets, game_at, bench, 1 - _CONFIRMING_SHARE - for_other_modes)
    position, comparison = _search_with_best_choices(search)
    choices = {"base": comparison} if comparison else {}
    turns = turned(dials, position)
    settings = dict(settings_for(original, tree, turns))
    changes = [
        Change(dial.name, dial.written(dial.start), dial.written(steps), dial.is_a_total)
        for dial, steps in turns.items()
    ]
    game = game_with(settings)

    bench.tell("Confirming on fresh rounds.")
    left = 1 - bench.share_spent - for_other_modes
    base = bench.confirm(game, "base", left, lambda totals: _is_sure(totals, targets))
    results = [Result("base", target, base) for target in targets]

    # The modes must agree with each other, so where the base mode misses its RTP they follow what it has.
    (rtp,) = (target for target in targets if target.figure is RTP)
    if rtp.verdict(base) == "missed" and base.win:
        rtp = Target(RTP, base.rtp.value)
    for done, mode in enumerate(other_modes):
        bench.tell(f"Pricing the mode {mode}.")
        if comparison := bench.find_best_choices(game, mode, for_other_modes / len(other_modes) / 4):
            choices[mode] = comparison
        share = (1 - bench.share_spent) / (len(other_modes) - done) / 2
        old_cost = game.modes[mode].cost
        cost = price(bench.sample(game, mode, share, lambda totals: _can_price(totals, rtp)), rtp)
        if cost != float(old_cost):
            settings["modes", mode, "cost"] = f"{cost:.10g}"
            changes.append(Change(f"modes.{mode}.cost", plain(old_cost), f"{cost:.10g}"))
            game = game_with(settings)
            for totals in comparison.totals.values() if comparison else ():
                totals.cost = cost
        results.append(
            Result(mode, rtp, bench.confirm(game, mode, share, lambda totals: _is_sure(totals, [rtp])))
        )
    reasons = [_reason(result, search) for result in results if result.verdict != "met"]
    return Tuning(game, settings, changes, results, list(dict.fromkeys(reasons)), choices)


def _search_with_best_choices(search: Search) -> tuple[Position, Comparison | None]:
    """Tuning can make another option the best. The search then starts again, with that one."""
    bench = search.bench
    before = bench.find_best_choices(search.game_at(search.start), "base", _CHOICES_SHARE)
    if before is None:
        return search.run(), None
    search.share -= _CHOICES_SHARE
    while True:
        position = search.run()
        after = bench.find_best_choices(search.game_at(position), "base", _CHOICES_SHARE)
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
    """The error is taken as a share of the mean win, since the mode's old cost may be far off."""
    return totals.rtp.margin * rtp.value <= rtp.aim / 2 * totals.rtp.value


def price(totals: Totals, rtp: Target) -> float:
    """The mode's old cost if that gives the RTP, or else the roundest that does."""
    mean_win = totals.win / totals.rounds
    if not mean_win:
        return totals.cost
    exact = mean_win / rtp.value
    costs = [totals.cost, *(round(max(1, round(exact / step)) * step, 3) for step in _PRICE_STEPS)]
    return next((cost for cost in costs if abs(mean_win / cost - rtp.value) <= rtp.aim / 2), costs[-1])


def _reason(result: Result, search: Search) -> str:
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
    if result.mode == "base" and search.why_stopped:
        return search.why_stopped
    return f"The mode {result.mode} met its target while tuned, but not on fresh rounds. Give more with --rounds."
