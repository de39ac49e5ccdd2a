"""`slotviz timing`: a round's beats for the engineers, or the pace of many rounds."""

import csv
import io
import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from slotviz.cli import asked, options
from slotviz.cli.console import progress, say, say_json, table
from slotviz.errors import SlotvizError
from slotviz.files.atomic import write_file
from slotviz.render.export.timing_page import export_timing_page, tables_of_pace, timing_as_csv
from slotviz.sources import Address, GameSource, Source
from slotviz.theme.load import load_theme
from slotviz.timeline.beat import milliseconds
from slotviz.timeline.timeline import Timeline
from slotviz.timeline.timing import pace_of, placed_beats, timing_of

_SUFFIXES = (".csv", ".json", ".html")


def arguments(parser: ArgumentParser) -> None:
    options.add_source(parser)
    options.add_round(parser)
    options.add_viewing(parser)
    options.add_turbo(parser)
    about = "give the pace of play over this many rounds. Books are drawn by their weight."
    parser.add_argument("--rounds", type=options.count, metavar="N", help=about)
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help=".csv, .json or .html")


def run(args: Namespace) -> int:
    if args.output and args.output.suffix.lower() not in _SUFFIXES:
        raise SlotvizError(f"{args.output}: the name must end in .csv, .json or .html.")
    source = asked.source_of(args)
    start = asked.address_of(args)
    timeline = Timeline(
        source.round(start), load_theme(args.theme, source.info.theme), asked.viewing_of(args)
    )
    asked.check_reports(args.output)
    _refuse_if_broken(timeline)
    pace = None
    if args.rounds:
        with progress("Playing", args.rounds) as show:
            pace = pace_of(_timelines(source, start, args.rounds, timeline, show))
    if args.output:
        _write(args.output, timeline, pace)
    if args.json:
        say_json(pace or timing_of(timeline))
    elif args.output:
        say(f"Wrote {args.output}")
    elif pace:
        for head, rows in tables_of_pace(pace):
            table(head, rows)
            say()
    else:
        _print_beats(timeline)
    return 0


def _refuse_if_broken(timeline: Timeline) -> None:
    if timeline.round.fault:
        raise SlotvizError(f"{timeline.round.fault_report} A broken round has no true length.")


def _timelines(
    source: Source, start: Address, count: int, like: Timeline, show: Callable[[float], None]
) -> Iterator[Timeline]:
    if isinstance(source, GameSource):
        addresses = source.addresses(start, count)
    else:
        addresses = (source.spun(start, spins) for spins in range(count))
    for done, address in enumerate(addresses):
        timeline = Timeline(source.round(address), like.given_theme, like.cast.viewing)
        _refuse_if_broken(timeline)
        yield timeline
        show(done)


def _write(path: Path, timeline: Timeline, pace: dict[str, Any] | None) -> None:
    suffix = path.suffix.lower()
    if suffix == ".json":
        write_file(path, json.dumps(pace or timing_of(timeline), ensure_ascii=False))
    elif suffix == ".csv":
        write_file(path, _pace_as_csv(pace) if pace else timing_as_csv(timeline))
    else:
        with progress("Drawing the clips", 1) as show:
            for share in export_timing_page(path, timeline, pace):
                show(share)


def _pace_as_csv(pace: dict[str, Any]) -> str:
    text = io.StringIO()
    figures = [(name, value) for name, value in pace.items() if name != "share_by_beat"]
    shares = [(f"share_of_{name}", round(share, 4)) for name, share in pace["share_by_beat"].items()]
    csv.writer(text, lineterminator="\n").writerows([("pace", "value"), *figures, *shares])
    return text.getvalue()


def _print_beats(timeline: Timeline) -> None:
    rows = [
        (
            placed.step.index,
            placed.beat.name,
            milliseconds(placed.start),
            milliseconds(placed.beat.length),
            placed.beat.curve,
            len(placed.beat.cells) or "",
            " ".join(key for key in placed.beat.keys if not key.startswith("motion.")),
        )
        for placed in placed_beats(timeline.steps)
    ]
    table(("Step", "Beat", "Start, ms", "Length, ms", "Curve", "Cells", "Keys"), rows)
    say(f"{timeline.round.address} lasts {milliseconds(timeline.duration):,} ms.")
