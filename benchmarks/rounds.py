"""Rounds a second, and the reference games' RTP at 100 million rounds."""

import os
import tempfile
from unittest import mock

from benchmarks.measuring import SHARED, command_seconds, seconds
from slotviz import load_game
from slotviz.analysis.scan import Scope
from slotviz.analysis.stats import measure, report
from slotviz.engine.python.play import Engine
from slotviz.game.load import bundled_games
from slotviz.sources import SourceSpec, open_source

EXACT_RTP = {"anywhere-tumble": 0.96120965, "lines-tumble": 0.96028757, "ways-multipliers": 0.96507981}


def stats_of(name, rounds, jobs):
    source = open_source(SourceSpec(str(name)))
    scope = Scope(rounds=rounds, jobs=jobs)
    *_, tally = measure(source, scope)
    return report(source, scope, tally)


def millions_a_second(name, rounds, jobs):
    return rounds / min(seconds(lambda: stats_of(name, rounds, jobs)) for _ in range(3)) / 1e6


def searches():
    """A first search against a later one, and a query that must play every round."""
    words = "find", "gem-storm", "tumbles >= 6", "--limit", 1
    stats_of("gem-storm", 100_000, 1)  # compiles the kernel, if need be
    warm = command_seconds(*words)
    with tempfile.TemporaryDirectory() as empty, mock.patch.dict(os.environ, SLOTVIZ_CACHE=empty):
        cold = command_seconds(*words)
    print(f"find gem-storm 'tumbles >= 6': {warm:.2f} s, and {cold:.2f} s with no kernel compiled")
    rounds = 20_000
    took = command_seconds("find", "gem-storm", "step(not free and number == 2)", "--rounds", rounds, runs=1)
    print(f"a query inside step() that rules out no round beforehand: {rounds / took:,.0f} rounds a second")


def main():
    engine = Engine(load_game("gem-storm"))
    took = seconds(lambda: [engine.play(number).payout for number in range(50_000)])
    print(f"plain engine, gem-storm with events: {50_000 / took:,.0f} rounds a second")
    searches()
    references = sorted(SHARED.glob("reference/*.yaml"))
    for name in [*references, *bundled_games()]:
        print(
            f"{getattr(name, 'stem', name):18} {millions_a_second(name, 20_000_000, 1):5.1f} M/s on one core",
            flush=True,
        )
    for path in references:
        stats = stats_of(path, 100_000_000, 2)
        exact = EXACT_RTP[path.stem]
        low, high = stats["rtp_ci95"]
        verdict = "inside" if low <= exact <= high else "OUTSIDE"
        print(
            f"{path.stem:18} RTP {stats['rtp']:.3%}; the exact {exact:.3%} is {verdict} {low:.3%} to {high:.3%}"
        )


if __name__ == "__main__":
    main()
