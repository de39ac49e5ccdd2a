"""`slotviz stats`: measure RTP, hit rate and the rest."""

import math
from argparse import ArgumentParser, Namespace
from contextlib import closing
from typing import Any

from slotviz.analysis.play_sessions import MOST_SPINS, measure_play_sessions, play_session_figures
from slotviz.analysis.stats import CHARTS, USUAL_ROUNDS, figures, measure, report
from slotviz.analysis.tally import Tally
from slotviz.cli import asked, options
from slotviz.cli.console import INTERRUPTED, progress, say, say_json, table, warn
from slotviz.files.values import whole_in
from slotviz.words import counted

_LONGEST_BAR = 30  # characters
_BALANCE_ROWS = 5


def arguments(parser: ArgumentParser) -> None:
    options.add_source(parser)
    options.add_range(parser, USUAL_ROUNDS)
    about = "also play sessions of this many spins, and say how they go"
    parser.add_argument("--session", type=options.typed(whole_in(1, MOST_SPINS)), metavar="N", help=about)


def run(args: Namespace) -> int:
    source = asked.source_of(args)
    tally = Tally()
    finished = True
    scope = asked.scope_of(args, source, USUAL_ROUNDS)
    try:
        with progress("Measuring", scope.rounds) as show, closing(measure(source, scope)) as tallies:
            for tally in tallies:
                show(tally.rounds)
    except KeyboardInterrupt:
        finished = False
    stats = report(source, scope, tally, finished)
    if args.session and finished:
        with progress("Playing sessions", None):
            *_, stats["sessions"] = measure_play_sessions(source, scope, args.session)
    if args.json:
        say_json(stats)
    else:
        say(f"{source.info.title}, mode {stats['mode']}, cost {stats['cost']:g}×")
        for heading, rows in figures(stats, source.info).items():
            if rows:
                say()
                table((heading, ""), rows)
        for chart, title in CHARTS.items():
            bars = [bar for bar in stats[chart] if bar["share"]]
            if len(bars) < 2:
                continue
            say()
            table((title, "Share", "Such as round", ""), [_row_of(bar) for bar in bars])
        if "sessions" in stats:
            _print_sessions(stats["sessions"])
    for warning in stats["warnings"]:
        warn(f"warning: {warning}")
    for fault in stats["faults"]:
        warn(f"error: {fault}")
    if not finished:
        return INTERRUPTED
    return 1 if stats["faults"] else 0


def _print_sessions(sessions: dict[str, Any]) -> None:
    say()
    table(
        (f"{counted(sessions['count'], 'session')} of {counted(sessions['spins'], 'spin')}", ""),
        play_session_figures(sessions),
    )
    say()
    last = len(sessions["at"]) - 1
    places = sorted({round(last * share / _BALANCE_ROWS) for share in range(1, _BALANCE_ROWS + 1)})
    rows = [
        (sessions["at"][place], *(f"{curve[place]:+,.1f}" for curve in sessions["balance"].values()))
        for place in places
    ]
    table(("Balance after spin", *(f"{share}% are below" for share in sessions["balance"])), rows)
    say()
    examples = [
        (name.capitalize(), f"{sessions_figure['balance'][-1]:+,.1f}", sessions_figure["rounds"][0])
        for name, sessions_figure in sessions["examples"].items()
    ]
    table(("Such as", "Ends at", "First round"), examples)


def _row_of(bar: dict[str, Any]) -> tuple[object, ...]:
    length = round(_LONGEST_BAR * math.sqrt(bar["share"]))  # the root keeps a rare outcome in sight
    return bar["label"], f"{bar['share']:.4%}", bar["round"], "█" * length
