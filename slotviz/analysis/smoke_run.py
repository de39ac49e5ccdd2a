"""What a short simulation says of a game: an RTP that looks wrong, and rules that never fire."""

import time
from collections.abc import Callable, Iterator
from typing import Any

from slotviz.analysis.scan import Scope
from slotviz.analysis.stats import measure, report
from slotviz.game.model import Game
from slotviz.sources import Address, Source

_SIZES = (2_500, 2_500, 25_000, 250_000, 2_500_000)  # the first loads the kernel, so its time says nothing
_SECONDS = 0.5  # a trial that takes longer is not followed by a larger one
_SANE = 0.75, 1.0
_NEAR = 0.005


def trial_of(source: Source, start: Address, tell: Callable[[str], None]) -> dict[str, Any]:
    """The stats of as many rounds as are quick to play."""
    told: list[str] = []

    def note(message: str) -> None:
        if message not in told:
            told.append(message)
            tell(message)

    for turn, rounds in enumerate(_SIZES):
        began = time.monotonic()
        scope = Scope(start, rounds, tell=note)
        *_, tally = measure(source, scope)
        loading = turn == 0 and not any("plain engine" in message for message in told)
        if time.monotonic() - began > _SECONDS and not loading:
            break
    return report(source, scope, tally)


def choices_in_words(stats: dict[str, Any]) -> str:
    """Gives the RTP with the best choices, and the others beside it."""
    best, *others = stats["strategies"]
    beside = "; ".join(f"{other['takes']} {other['rtp']:.1%}" for other in others)
    return f"{best['rtp']:.1%} ({best['takes']}) in {stats['rounds']:,} rounds. Otherwise: {beside}"


def trial_warnings(game: Game, trials: list[dict[str, Any]]) -> Iterator[str]:
    for stats in trials:
        best = (stats["strategies"] or [stats])[0]
        rtp = best["rtp"]
        stated = stats["stated_rtp"]
        margin = 2 * (best["rtp_ci95"][1] - rtp) + _NEAR  # about four standard errors
        found = f"mode {stats['mode']}: returns {rtp:.1%} in {stats['rounds']:,} rounds"
        if stats["strategies"]:
            found += f" with the best choices ({best['takes']})"
        if stated and abs(rtp - stated) > margin:
            yield f"{found}, far from the stated {stated:.2%}. Measure it with 'slotviz stats'."
        elif not _SANE[0] - margin <= rtp <= _SANE[1] + margin:
            yield f"{found}, and real games return {_SANE[0]:.0%} to {_SANE[1]:.0%}. Check the pays and coins_per_bet."
    rounds = sum(stats["rounds"] for stats in trials)
    fired = {name for stats in trials for name in stats["feature_rates"]}
    if len(trials) == len(game.all_modes):
        for rule in game.program.rules:
            if rule.name not in fired:
                yield f"{rule.label}: never fired in {rounds:,} rounds. Check its condition and its cells."
