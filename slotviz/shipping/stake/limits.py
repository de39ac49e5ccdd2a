"""The file of limits, and a mode held against each."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, assert_never

from pydantic import Field

from slotviz.amounts import FLOAT_ERROR
from slotviz.analysis.stats import one_in
from slotviz.errors import nearest, quoted
from slotviz.files.document import Problem, Section, refuse, validate
from slotviz.files.folders import ASSETS
from slotviz.files.values import Date, Format, Keyword, Name, number_in, reads
from slotviz.files.yaml_tree import read_yaml
from slotviz.shipping.stake.odds import Odds

BUNDLED_LIMITS = ASSETS / "limits" / "stake.yaml"
Measure = Literal[
    "rtp",
    "rtp_from_base",
    "max_win_chance",
    "hit_rate",
    "books",
    "cost",
    "top_win",
    "deviation",
    "best_rounds",
    "large_wins",
    "chance",
]
_RTP_PLACES = 4  # Stake Engine's verifier rounds to these first, so 96.703% passes as 96.70%


def _figure(value: object) -> float:
    """Parses a number, a fraction or a percentage."""
    text = str(value).strip()
    if text.endswith("%"):
        return float(number_in(0, 999)(text.removesuffix("%")) / 100)
    return float(number_in(0)(value))


Figure = Annotated[float, reads(_figure)]


class Limit(Section):
    measure: Annotated[Measure, Keyword]
    min: Figure | None = None
    max: Figure | None = None
    source: Name
    base_only: bool = False
    advice: bool = False  # the submission is not refused for it
    lowers_bets: bool = False  # the game is taken, with a lower highest bet
    # What some measures need besides.
    bets: Figure = 0
    costs: Figure = 0
    share: Figure = 0
    in_bets: bool = False  # and not in the mode's cost


class HighestBet(Section):
    """The table that sets the highest bet, in dollars. Its lists go by the number of failed groups, from 0."""

    most: Figure
    exposure: tuple[Figure, ...] = Field(min_length=1)
    round_cost: tuple[Figure, ...] = Field(min_length=1)

    def for_game(self, failed_groups: int, top_win: float, highest_cost: float) -> float:
        exposure = self.exposure[min(failed_groups, len(self.exposure) - 1)]
        round_cost = self.round_cost[min(failed_groups, len(self.round_cost) - 1)]
        bets = [self.most, round_cost / highest_cost]
        if top_win:
            bets.append(exposure / top_win)
        return min(bets)


class Limits(Section):
    format: Format = 1
    checked: Date
    sources: dict[Name, Name]
    limits: tuple[Limit, ...] = Field(min_length=1)
    highest_bet: HighestBet | None = None


def load_limits(path: Path) -> Limits:
    tree = read_yaml(path)
    limits = validate(Limits, tree)
    problems: list[Problem] = []
    for place, limit in enumerate(limits.limits):
        if mistake := _mistake_in(limit, limits):
            problems.append((["limits", place], mistake))
    refuse(tree, problems)
    return limits


def _mistake_in(limit: Limit, limits: Limits) -> str:
    if limit.source not in limits.sources:
        return f"{quoted(limit.source)} is not among the sources. {nearest(limit.source, limits.sources)}"
    if limit.min is None and limit.max is None:
        return "limits nothing. Give it a min, a max or both."
    if limit.measure == "best_rounds" and not 0 < limit.share <= 1:
        return "needs the share of the rounds, such as share: 0.1%."
    if limit.measure == "large_wins" and not (limit.bets or limit.costs):
        return "needs the size of the wins, as bets, costs or both."
    if limit.measure == "chance" and not limit.bets:
        return "needs the size of the win, such as bets: 5000."
    if limit.measure in ("rtp", "hit_rate") and max(limit.min or 0, limit.max or 0) > 2:
        return "is a share. Write it with its sign, as in 96%."
    return ""


class Reading(NamedTuple):
    """One mode's figure for one limit."""

    limit: Limit
    title: str
    value: float
    in_words: Callable[[float], str]

    @property
    def is_within(self) -> bool:
        low = self.limit.min or 0
        high = self.value if self.limit.max is None else self.limit.max
        return low * (1 - FLOAT_ERROR) <= self.value <= high * (1 + FLOAT_ERROR)

    @property
    def allowed(self) -> str:
        low = self.limit.min
        high = self.limit.max
        if low is None or high is None:
            return (
                f"at least {self.in_words(low)}" if low is not None else f"at most {self.in_words(high or 0)}"
            )
        return self.in_words(low) if low == high else f"{self.in_words(low)} to {self.in_words(high)}"


def _as_share(value: float) -> str:
    return f"{value:.2%}"


def _as_odds(chance: float) -> str:
    return one_in(chance) if chance else "never"


def _as_number(value: float) -> str:
    return f"{value:,.3f}".rstrip("0").rstrip(".")


def reading_of(limit: Limit, odds: Odds, base: Odds) -> Reading:
    unit = 1 if limit.in_bets else odds.cost
    in_unit = "in bets" if limit.in_bets else "in costs"
    match limit.measure:
        case "rtp":
            return Reading(limit, "RTP", round(odds.rtp, _RTP_PLACES), _as_share)
        case "rtp_from_base":
            return Reading(
                limit, "RTP, from the base mode's", round(abs(odds.rtp - base.rtp), _RTP_PLACES), _as_share
            )
        case "max_win_chance":
            title = f"Chance of the max win, {_as_number(odds.max_win)}×"
            return Reading(limit, title, odds.chance_from(odds.max_win), _as_odds)
        case "hit_rate":
            return Reading(limit, "Chance of a win", odds.totals.hit_rate.value, _as_odds)
        case "books":
            return Reading(limit, "Books that can be dealt", len(odds.ids), _as_number)
        case "cost":
            return Reading(limit, "Cost", odds.cost, _as_number)
        case "top_win":
            return Reading(limit, "Top win", odds.top_win, _as_number)
        case "deviation":
            return Reading(limit, f"Standard deviation, {in_unit}", odds.totals.deviation / unit, _as_number)
        case "best_rounds":
            title = f"Mean of the best {100 * limit.share:g}% of rounds, {in_unit}"
            return Reading(limit, title, odds.mean_of_best(limit.share) / unit, _as_number)
        case "large_wins":
            sizes = {
                f"{_as_number(limit.costs)} costs": limit.costs * odds.cost,
                f"{_as_number(limit.bets)} bets": limit.bets,
            }
            sizes = {name: size for name, size in sizes.items() if size}
            title = f"Return from {' plus from '.join(sizes)} up, {in_unit}"
            return Reading(limit, title, sum(map(odds.paid_from, sizes.values())) / unit, _as_number)
        case "chance":
            title = f"Chance of {_as_number(limit.bets)} bets or more"
            return Reading(limit, title, odds.chance_from(limit.bets), _as_odds)
    assert_never(limit.measure)
