"""Plays many sessions of so many spins, and follows their balances.

They are called play sessions in the code, since the window and the server have sessions of their own.
"""

from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotviz.analysis.scan import Scope, scan
from slotviz.analysis.tally import watchlist_of
from slotviz.analysis.totals import has_any
from slotviz.errors import SlotvizError
from slotviz.rounds.round import as_id
from slotviz.rounds.summary import SummaryTable
from slotviz.sources import GameSource, Source

MOST_SPINS = 10_000  # of one session: eight hours of fast play
_SESSIONS = 2000  # enough to give a chance to about two points
_MOST_ROUNDS = 2_000_000  # in all, which are held in memory at once
_POINTS = 100  # of a curve: as many as a chart has room for
PERCENTILES = (5, 25, 50, 75, 95)
EXAMPLES = {"unlucky": 5, "typical": 50, "lucky": 95}  # each one's percentile, by its final balance


class _Rounds(NamedTuple):
    """Some rounds, as columns."""

    wins: NDArray[np.float64]
    has_bonus: NDArray[np.bool_]
    weights: NDArray[np.float64]
    ids: NDArray[Any]


def _columns(table: SummaryTable, bonuses: tuple[str, ...]) -> _Rounds:
    numbers = np.array(table.rows["round"])
    weights = np.ones(len(numbers)) if table.weights is None else table.weights
    ids = numbers if table.ids is None else np.array(table.ids)[numbers]
    return _Rounds(np.array(table.rows["win"]), has_any(table, bonuses), weights, ids)


def measure_play_sessions(
    source: Source, scope: Scope, spins: int
) -> Generator[dict[str, Any] | None, None, None]:
    """Yields None while it works, and at last the report. A game's rounds come in order, and books' by weight."""
    count = min(_SESSIONS, _MOST_ROUNDS // spins)
    is_a_game = isinstance(source, GameSource)
    if is_a_game:
        count = max(1, min(count, (scope.rounds or _MOST_ROUNDS) // spins))
        scope = replace(scope, rounds=count * spins)
    digest = partial(_columns, bonuses=watchlist_of(source).bonuses)
    parts = []
    with closing(scan(source, scope, digest, every_row=True, weighted=True)) as tables:
        for part in tables:
            parts.append(part)
            yield None
    if not any(part.weights.sum() for part in parts):
        raise SlotvizError(f"{source.spec.name}: has no round that can be dealt. 'slotviz check' says why.")
    rounds = _Rounds(*(np.concatenate(column) for column in zip(*parts, strict=True)))
    if is_a_game:
        dealt = np.arange(count * spins).reshape(count, spins)
    else:
        dice = np.random.default_rng(scope.start.seed)
        dealt = dice.choice(len(rounds.wins), (count, spins), p=rounds.weights / rounds.weights.sum())
    yield _report(rounds, dealt, float(source.costs[source.mode_of(scope.start)]))


def _report(rounds: _Rounds, dealt: NDArray[Any], cost: float) -> dict[str, Any]:
    """`dealt` has a row for each session, with the places of its rounds. Balances are in bets, from 0."""
    count, spins = dealt.shape
    wins = rounds.wins[dealt]
    balances = np.hstack([np.zeros((count, 1)), np.cumsum(wins - cost, axis=1)])
    at = np.unique(np.linspace(0, spins, _POINTS + 1).round().astype(int))
    curves = balances[:, at].round(2)
    dry_runs = _longest_dry_runs(wins)
    ranked = np.argsort(balances[:, -1], kind="stable")
    examples = {}
    for name, percentile in EXAMPLES.items():
        play_session = ranked[min(count - 1, count * percentile // 100)]
        examples[name] = {
            "balance": curves[play_session].tolist(),
            "rounds": [as_id(round_id) for round_id in rounds.ids[dealt[play_session]].tolist()],
        }
    return {
        "spins": spins,
        "count": count,
        "at": at.tolist(),
        "balance": {
            str(share): np.percentile(curves, share, axis=0).round(2).tolist() for share in PERCENTILES
        },
        "chance_ahead": float((curves[:, -1] > 0).mean()),
        "chance_of_bonus": float(rounds.has_bonus[dealt].any(axis=1).mean()),
        "longest_dry_run": {"median": int(np.median(dry_runs)), "longest": int(dry_runs.max())},
        "examples": examples,
    }


def _longest_dry_runs(wins: NDArray[np.float64]) -> NDArray[np.int64]:
    """For each session, the most spins in a row that win nothing."""
    numbers = np.arange(1, wins.shape[1] + 1)
    last_win = np.maximum.accumulate(np.where(wins > 0, numbers, 0), axis=1)
    return np.asarray((numbers - last_win).max(axis=1))


def play_session_figures(report: dict[str, Any]) -> list[tuple[str, str]]:
    dry = report["longest_dry_run"]
    low = report["balance"]["5"][-1]
    high = report["balance"]["95"][-1]
    return [
        ("Ends ahead", f"{report['chance_ahead']:.0%}"),
        ("Sees a bonus", f"{report['chance_of_bonus']:.0%}"),
        ("Nine in ten end at", f"{low:+,.0f} to {high:+,.0f} bets"),
        ("Longest dry run", f"usually {dry['median']:,}, at worst {dry['longest']:,}"),
    ]
