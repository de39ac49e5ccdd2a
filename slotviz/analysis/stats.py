"""Measures a mode's RTP and its other figures, and reports them as JSON and in words."""

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from slotviz.amounts import FLOAT_ERROR, Number
from slotviz.analysis.options import option_figures, option_in_words
from slotviz.analysis.scan import Scope, scan
from slotviz.analysis.strategies import compare_strategies, measure_on, offers_of
from slotviz.analysis.tally import CHAIN_BARS, WIN_BARS, Tally, tally_of, watchlist_of
from slotviz.game.prizes import largest_prize
from slotviz.rounds.game_info import GameInfo
from slotviz.rounds.summary import (
    feature_title,
    rule_of_payer,
)
from slotviz.sources import GameSource, Source
from slotviz.sources.books import BookSource
from slotviz.words import counted

USUAL_ROUNDS = 1_000_000
CHARTS = {"win_sizes": "Win in bets", "chain_lengths": "Longest chain"}
RARE = 0.01  # a rate below this reads better as "1 in 250", and needs no decimals
STATED_RTP_ROUNDING = 0.00005  # it is stated to two places of a per cent


def measure(source: Source, scope: Scope) -> Generator[Tally, None, None]:
    """Yields the tally so far."""
    total = Tally()
    digest = partial(tally_of, watchlist=watchlist_of(source))
    with closing(
        scan(source, scope.or_else(source, USUAL_ROUNDS), digest, every_row=False, weighted=True)
    ) as tallies:
        for tally in tallies:
            total.add(tally)
            yield total


@dataclass
class _Soundness:
    """Says how far the figures can be trusted."""

    is_exact: bool = False
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    unbooked_weight: float = 0.0


def _soundness_of_books(source: BookSource, scope: Scope, rounds: int) -> _Soundness:
    books = source.books_of(scope.start)
    check = books.weights_check
    faults = list(check.faults)
    asked = min(scope.rounds or books.index.count, books.index.count - books.place_of(scope.start.round))
    if unread := asked - rounds:
        faults.append(f"{counted(unread, 'book')} could not be read, and the figures leave that out.")
    # Every weighted book, counted once, is the game itself and not a sample of it.
    is_exact = not faults and rounds == books.index.count and books.weights is not None
    return _Soundness(is_exact, faults, list(check.warnings), check.unbooked_weight)


def report(source: Source, scope: Scope, tally: Tally, finished: bool = True) -> dict[str, Any]:
    """Returns the figures as JSON. Shares are fractions of 1, and amounts are in bets."""
    mode = source.mode_of(scope.start)
    cost = float(source.costs[mode])
    totals = replace(tally.totals, cost=cost)
    weight = totals.weight or 1.0
    offers = watchlist_of(source).offers
    soundness = _Soundness()
    strategies = []
    if isinstance(source, BookSource) and finished:
        soundness = _soundness_of_books(source, scope, tally.rounds)
    if isinstance(source, GameSource):
        totals.largest_prize, title = largest_prize(source.game, mode)
        if totals.rtp.unseen > totals.rtp.margin / 2:
            soundness.warnings.append(
                f"No round has paid as much as {title}, so the interval is widened to allow for it."
            )
        if finished and offers_of(source.game):
            strategies = _strategies(source, scope, tally.rounds)
    rtp = totals.rtp._replace(error=0) if soundness.is_exact else totals.rtp

    def shares(group: str, per: float) -> dict[str, float]:
        return {key[1]: float(value / per) for key, value in tally.sums.items() if key[0] == group and value}

    parts = shares("part", weight * cost)
    if abs(other := rtp.value - sum(parts.values())) > FLOAT_ERROR:
        parts["other"] = other
    stated = source.stated_rtp(mode)
    basis = "exact figure" if soundness.is_exact else "95% interval"
    interval = rtp.interval
    if strategies:
        basis += " with the best choices"
        interval = strategies[0]["rtp_ci95"]
    can_compare = tally.rounds and not soundness.faults and (strategies or not offers)
    if stated and can_compare and not agrees_with_stated(interval, stated):
        soundness.warnings.append(f"The stated RTP, {float(stated):.2%}, lies outside the {basis}.")
    return {
        "rounds": tally.rounds,
        "rtp": rtp.value,
        "rtp_ci95": [float(end) for end in rtp.interval],
        "hit_rate": totals.hit_rate.value,
        "bonus_rate": totals.bonus_rate.value,
        "options": [figure for options in offers for figure in option_figures(totals, tally.sums, options)],
        "strategies": strategies,
        "std_dev": totals.deviation,
        "mode": mode,
        "cost": cost,
        "exact": soundness.is_exact,
        "finished": finished,
        "stated_rtp": stated and float(stated),
        "rtp_by_part": parts,
        "rtp_by_symbol": _by_payer(shares("symbol", weight * cost), source.info),
        "feature_rates": shares("feature", weight),
        "largest_win": {"win": tally.largest[0], "round": tally.largest[1]},
        "win_sizes": _chart(tally, "win_sizes", WIN_BARS),
        "chain_lengths": _chart(tally, "chain_lengths", CHAIN_BARS),
        "unbooked_weight": soundness.unbooked_weight,
        "faults": soundness.faults,
        "warnings": soundness.warnings,
    }


def _chart(tally: Tally, name: str, labels: Sequence[str]) -> list[dict[str, Any]]:
    weight = tally.totals.weight or 1.0
    return [
        {
            "label": label,
            "share": float(tally.sums[name, bar] / weight),
            "round": tally.examples.get((name, bar)),
        }
        for bar, label in enumerate(labels)
    ]


def _strategies(source: GameSource, scope: Scope, rounds: int) -> list[dict[str, Any]]:
    """Plays the same rounds again by each strategy. The best comes first."""
    start = scope.start
    first = source.number(start)
    measure = measure_on(
        source.game,
        start.seed,
        source.mode_of(start),
        range(first, first + rounds),
        scope.jobs,
        lambda message: None,
    )
    return compare_strategies(source.game, measure).as_json()


def _by_payer(shares: dict[str, float], game: GameInfo) -> dict[str, float]:
    """Gives each rule that pays a row under its own name, unless a symbol has that name."""
    named = {}
    for payer, share in shares.items():
        rule = rule_of_payer(payer)
        named[f"{rule} (rule)" if rule in game.symbols else rule or payer] = share
    return named


def agrees_with_stated(interval: Sequence[float], stated: Number) -> bool:
    low, high = interval
    return low - STATED_RTP_ROUNDING <= stated <= high + STATED_RTP_ROUNDING


def one_in(rate: float) -> str:
    return f"1 in {1 / rate:,.1f}" if rate > RARE else f"1 in {1 / rate:,.0f}"


def _choices_in_words(stats: dict[str, Any]) -> list[tuple[str, str]]:
    """Until the run has finished, each option's figure is estimated from the rounds that drew it."""
    if not stats["strategies"]:
        return [(option["option"], option_in_words(option)) for option in stats["options"]]
    return [
        (strategy["takes"] + (" (best)" if strategy["is_best"] else ""), option_in_words(strategy))
        for strategy in stats["strategies"][:-1]
    ]


def figures(stats: dict[str, Any], game: GameInfo) -> dict[str, list[tuple[str, str]]]:
    """A report as labelled lines, by heading."""
    low, high = stats["rtp_ci95"]
    if stats["exact"]:
        interval = "exact"
    elif stats["faults"]:
        interval = "none: the books have faults"
    else:
        interval = f"{low:.2%} to {high:.2%}"
    largest = stats["largest_win"]
    return {
        f"{stats['rounds']:,} rounds" + ("" if stats["finished"] else " so far"): [
            ("RTP, with options drawn" if stats["options"] else "RTP", f"{stats['rtp']:.2%}"),
            ("95% interval", interval),
            ("Hit rate", f"{stats['hit_rate']:.2%}"),
            ("Standard deviation", f"{stats['std_dev']:,.2f} bets"),
            (
                "Largest win",
                f"{largest['win']:,.2f}× in round {largest['round']}" if largest["win"] else "none",
            ),
        ],
        "RTP if the player always takes": _choices_in_words(stats),
        "RTP by part": [
            (name.replace("_", " ").capitalize(), f"{share:.2%}")
            for name, share in stats["rtp_by_part"].items()
        ],
        "Features": [(feature_title(name), one_in(rate)) for name, rate in stats["feature_rates"].items()],
        "RTP by symbol or rule": [
            (game.title_of(name), f"{share:.2%}") for name, share in stats["rtp_by_symbol"].items()
        ],
    }
