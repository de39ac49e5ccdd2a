"""A whole tuning: the search, the prices of the other modes, and the confirmation on fresh rounds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from slotviz.amounts import plain
from slotviz.files.yaml_edit import Settings, with_settings
from slotviz.files.yaml_tree import YamlTable
from slotviz.game.load import game_of, settings_of
from slotviz.game.model import Game
from slotviz.maths.totals import Totals
from slotviz.maths.tune.bench import Bench
from slotviz.maths.tune.dials import Position, dials_of, settings_for, turned
from slotviz.maths.tune.search import Search
from slotviz.maths.tune.targets import RTP, Target

# The shares of the budget that the search must leave.
_CONFIRMING_SHARE = 0.15  # of 2 billion rounds, it confirms an RTP whose standard deviation is 25 bets
_OTHER_MODES_SHARE = 0.14  # half to price them, and half to confirm that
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
    turns = turned(dials, search.run())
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
        share = (1 - bench.share_spent) / (len(other_modes) - done) / 2
        old_cost = game.modes[mode].cost
        cost = price(bench.sample(game, mode, share, lambda totals: _can_price(totals, rtp)), rtp)
        if cost != float(old_cost):
            settings["modes", mode, "cost"] = f"{cost:.10g}"
            changes.append(Change(f"modes.{mode}.cost", plain(old_cost), f"{cost:.10g}"))
            game = game_with(settings)
        results.append(
            Result(mode, rtp, bench.confirm(game, mode, share, lambda totals: _is_sure(totals, [rtp])))
        )
    reasons = [_reason(result, search) for result in results if result.verdict != "met"]
    return Tuning(game, settings, changes, results, list(dict.fromkeys(reasons)))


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
    if result.verdict == "unconfirmed":
        return f"The rounds are too few to confirm the mode {result.mode}. Give more with --rounds."
    if result.mode == "base" and search.why_stopped:
        return search.why_stopped
    return f"The mode {result.mode} met its target while tuned, but not on fresh rounds. Give more with --rounds."
