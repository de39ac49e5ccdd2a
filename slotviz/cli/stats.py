from argparse import ArgumentParser, Namespace
from contextlib import closing

from slotviz.analysis.stats import CHARTS, USUAL_ROUNDS, Tally, figures, measure, report
from slotviz.cli import options
from slotviz.cli.console import progress, say, say_json, table, warn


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
            rows_ = [
                (b["label"], f"{b['share']:.4%}", b["round"], "█" * round(30 * b["share"] ** 0.5))
                for b in bars
            ]
            table((title, "Share", "Such as round", ""), rows_)
    for warning in stats["warnings"]:
        warn(f"warning: {warning}")
    for fault in stats["faults"]:
        warn(f"error: {fault}")
    return int(bool(stats["faults"])) if finished else 130
