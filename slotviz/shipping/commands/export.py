"""`slotviz export`: write a game as a publish folder for Stake Engine."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from slotviz.cli import asked, options
from slotviz.cli.console import progress, say, say_json, table, warn
from slotviz.files.values import whole_in
from slotviz.game.load import family_of
from slotviz.shipping.export.folder import export
from slotviz.shipping.export.mode import ExportedMode
from slotviz.shipping.export.weighting import FEWEST_BOOKS
from slotviz.shipping.tune.targets import BONUS_RATE
from slotviz.words import listed

_USUAL_BOOKS = 100_000  # the fewest that Stake Engine asks for
_MOST_BOOKS = 10_000_000  # ten times the most that it asks for


def arguments(parser: ArgumentParser) -> None:
    options.add_game(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER", help="a new folder")
    parser.add_argument(
        "--books",
        type=options.typed(whole_in(FEWEST_BOOKS, _MOST_BOOKS)),
        default=_USUAL_BOOKS,
        metavar="N",
        help=f"in each mode (default: {_USUAL_BOOKS:,})",
    )
    options.add_simulation(
        parser, "how many of each mode to choose the books from (default: until its RTP is sure)"
    )


def run(args: Namespace) -> int:
    modes, warnings = export(
        family_of(args.game), args.output, args.books, asked.simulation_of(args), progress
    )
    if args.json:
        say_json({"folder": str(args.output), "modes": list(map(_as_json, modes)), "warnings": warnings})
        return 0
    heads = ("Mode", "Cost", "Books", "RTP", "Measured", "In rounds", "Hit rate", "Bonus", "Top win")
    table(heads, list(map(_row_of, modes)))
    for mode in modes:
        if mode.choices:
            say(f"In the mode {mode.name}, the books take {listed(mode.choices)}.")
        if mode.forced:
            say(f"In the mode {mode.name}, books were forced for {listed(mode.forced)}.")
    for warning in warnings:
        warn(f"warning: {warning}")
    say(f"Wrote {args.output}. 'slotviz audit --profile stake' compares it with Stake Engine's limits.")
    return 0


def _as_json(mode: ExportedMode) -> dict[str, Any]:
    totals = mode.census.totals
    return {
        "mode": mode.name,
        "cost": totals.cost,
        "books": mode.census.books,
        "rtp": mode.rtp,
        "is_as_stated": mode.is_as_stated,
        "rounds": totals.rounds,
        "rtp_ci95": mode.measured.interval,
        "hit_rate": totals.hit_rate.value,
        "bonus_rate": totals.bonus_rate.value,
        "top_win": mode.top_win,
        "forced": mode.forced,
        "choices": mode.choices,
    }


def _row_of(mode: ExportedMode) -> tuple[str, ...]:
    totals = mode.census.totals
    return (
        mode.name,
        f"{totals.cost:g}×",
        f"{mode.census.books:,}",
        f"{mode.rtp:.2%}" + (", as stated" if mode.is_as_stated else ""),
        f"{mode.measured.value:.2%} ± {100 * mode.measured.margin:.2f}",
        f"{totals.rounds:,}",
        f"{totals.hit_rate.value:.2%}",
        BONUS_RATE.in_words(totals.bonus_rate.value),
        f"{mode.top_win:,.1f}×",
    )
