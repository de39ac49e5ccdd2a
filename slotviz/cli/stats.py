"""`slotviz stats`: measure RTP, hit rate and the rest."""

import math
from argparse import ArgumentParser, Namespace
from contextlib import closing
from typing import Any

from slotviz.analysis.stats import CHARTS, USUAL_ROUNDS, Tally, figures, measure, report
from slotviz.cli import options
from slotviz.cli.console import INTERRUPTED, progress, say, say_json, table, warn

_LONGEST_BAR = 30  # characters


def arguments(parser: ArgumentParser) -> None:
    options.add_source(parser)
    options.add_range(parser, USUAL_ROUNDS)


def run(args: Namespace) -> int:
    source = options.source_of(args)
    tally = Tally()
    finished = True
    scope = options.scope_of(args, source, USUAL_ROUNDS)
    try:
        with progress("Measuring", scope.rounds) as show, closing(measure(source, scope)) as tallies:
            for tally in tallies:
                show(tally.rounds)
    except KeyboardInterrupt:
        finished = False
    stats = report(source, scope, tally, finished)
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
    for warning in stats["warnings"]:
        warn(f"warning: {warning}")
    for fault in stats["faults"]:
        warn(f"error: {fault}")
    if not finished:
        return INTERRUPTED
    return 1 if stats["faults"] else 0


def _row_of(bar: dict[str, Any]) -> tuple[object, ...]:
    length = round(_LONGEST_BAR * math.sqrt(bar["share"]))  # the root keeps a rare outcome in sight
    return bar["label"], f"{bar['share']:.4%}", bar["round"], "█" * length
