"""The RTP of each option of an offer.

Where nobody chooses, an option is drawn, by a chance that nothing earlier in the round affects. So the rounds that took
one option are a fair sample of all the rounds with the offer, and one run measures every option.
"""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from slotviz.analysis.totals import Estimate, Totals
from slotviz.rounds.summary import SummaryTable


def option_sums(table: SummaryTable, options: tuple[str, ...]) -> dict[Any, float]:
    """What one table adds to the tally of an offer."""
    win = table.rows["win"]
    taken = {option: table.has_event(option) for option in options}
    options_taken = np.sum(list(taken.values()), axis=0)
    sums: dict[Any, float] = {}
    for group, rows in (*taken.items(), (options, options_taken > 0)):
        sums["rounds of", group] = float(rows.sum())
        sums["win of", group] = float(win[rows].sum())
        sums["squares of", group] = float((win[rows] ** 2).sum())
    return sums


def option_figures(
    totals: Totals, sums: Mapping[Any, float], options: tuple[str, ...]
) -> list[dict[str, Any]]:
    """For each option that has come: the game's RTP if it were always taken, and the mean win of its rounds."""
    rounds = totals.weight
    figures = []
    for option in options:
        taken = sums["rounds of", option]
        if not taken:
            continue
        share_with_offer = sums["rounds of", options] / rounds
        mean_win = sums["win of", option] / taken
        mean_square = sums["squares of", option] / taken
        without_offer = (totals.win - sums["win of", options]) / rounds
        mean = without_offer + share_with_offer * mean_win
        # Its error comes from which rounds were played, and from having only some of the offers to go by.
        squares = (totals.squares - sums["squares of", options]) / rounds + share_with_offer * mean_win**2
        variance = max(0, squares - mean**2) / rounds
        variance += share_with_offer**2 * max(0, mean_square - mean_win**2) / taken
        rtp = Estimate(mean / totals.cost, math.sqrt(variance) / totals.cost)
        figures.append(
            {
                "option": option,
                "rounds": round(taken),
                "mean_win": float(mean_win),
                "rtp": float(rtp.value),
                "rtp_ci95": [float(end) for end in rtp.interval],
            }
        )
    return figures


def option_in_words(figure: dict[str, Any]) -> str:
    return f"{figure['rtp']:.2%} ± {100 * (figure['rtp_ci95'][1] - figure['rtp']):.2f}"
