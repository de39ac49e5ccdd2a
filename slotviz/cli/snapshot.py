"""`slotviz snapshot`: compare scenarios with their golden images."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

from slotviz.cli import asked, options
from slotviz.cli.console import progress, say, say_json
from slotviz.files.atomic import write_file
from slotviz.scenarios.playlist import Playlist
from slotviz.scenarios.snapshot import REDRAWN, snapshot, snapshot_report


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a scenario file; goldens lie in FILE.goldens/"
    )
    parser.add_argument("--update", action="store_true", help="accept the pictures as they are now")
    parser.add_argument(
        "--size", type=options.size, metavar="WxH", help="default: that of the goldens, or 960x540"
    )
    parser.add_argument("--html", type=Path, metavar="FILE", help="default: snapshot-report.html beside FILE")
    options.add_theme(parser)
    options.add_adapter(parser)


def run(args: Namespace) -> int:
    playlist = Playlist(args.file, theme=args.theme, adapter=args.adapter)
    report = args.html or args.file.with_name("snapshot-report.html")
    asked.check_reports(report)
    with progress("Rendering", None):
        outcomes = list(snapshot(playlist, args.size, args.update))
    failed = any(outcome.failed for outcome in outcomes)
    if failed or args.html or report.exists():  # an old report must not outlive its failures
        write_file(report, snapshot_report(args.file.name, outcomes))
    if args.json:
        say_json(
            {
                "ok": not failed,
                "results": [{"name": o.name, "status": o.status, "detail": o.detail} for o in outcomes],
            }
        )
        return int(failed)
    for outcome in outcomes:
        if outcome.detail:
            say(f"{outcome.name}: {outcome.detail.removesuffix(f'; {REDRAWN}')}")
    if redrawn := sum(REDRAWN in outcome.detail for outcome in outcomes):
        say(f"For {redrawn} of these: {REDRAWN}.")
    say(
        ", ".join(
            f"{count} {status}" for status, count in Counter(outcome.status for outcome in outcomes).items()
        )
    )
    if failed:
        say(f"See {report}. If the pictures are right, accept them with --update.")
    return int(failed)
