"""`slotviz verify`: check a film or a screenshot against its round."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from slotviz.cli import options
from slotviz.cli.console import progress, say, say_json
from slotviz.errors import SlotvizError
from slotviz.files.atomic import write_file
from slotviz.files.inputs import check_outputs
from slotviz.live.film import open_recording
from slotviz.live.verify.report import html_report, junit_report, summary, where
from slotviz.live.verify.run import verify
from slotviz.sources.command import reopening_command
from slotviz.theme.load import load_theme
from slotviz.timeline.timeline import Timeline

_MOST_LISTED = 12


def arguments(parser: ArgumentParser) -> None:
    options.add_source(parser)
    parser.add_argument(
        "recording", type=Path, metavar="RECORDING", help="MP4, WebM, MOV, GIF or a screenshot"
    )
    options.add_round(parser)
    parser.add_argument(
        "--step", type=options.index, metavar="K", help="the step that a screenshot shows, from 0"
    )
    options.add_grid(parser)
    options.add_theme(parser)
    parser.add_argument(
        "--strict", action="store_true", help="exit 1 also if a cell or a win is left unchecked"
    )
    parser.add_argument("--junit", type=Path, metavar="FILE", help="write JUnit XML")
    parser.add_argument(
        "--html", type=Path, metavar="FILE", help="write a report with their frames beside ours"
    )


def run(args: Namespace) -> int:
    source = options.source_of(args)
    with closing(open_recording(args.recording)) as recording:
        address = options.address_of(args)
        if recording.tag and args.round is None and not address.force:
            address = recording.tag.address_in(source) or address
        played = source.round(address)
        if played.fault:
            raise SlotvizError(played.fault_report)
        timeline = Timeline(played, load_theme(args.theme, played.game.theme))
        check_outputs(args.junit, args.html)
        with progress("Watching", None):
            verdict = verify(recording, timeline, args.grid, args.step)
        if args.junit:
            write_file(args.junit, junit_report(verdict, args.recording.name))
        if args.html:
            step = next((one.step for one in verdict.findings if one.step is not None), args.step or 0)
            more = ["--recording", str(args.recording.resolve())]
            if args.grid:
                more += [f"--grid={','.join(f'{part:g}' for part in args.grid)}"]
            command = reopening_command(
                source.spec, replace(address, round=played.id), step, args.theme, *more
            )
            write_file(args.html, html_report(verdict, recording, timeline, command))
    ok = not verdict.findings and not (args.strict and any(one.cells for one in verdict.unchecked))
    if args.json:
        say_json(
            {
                "ok": ok,
                "matched": [{"step": step, "time": time} for step, time in verdict.matched.items()],
                "findings": [finding._asdict() for finding in verdict.findings],
                "unchecked": [one._asdict() for one in verdict.unchecked],
                "grid": verdict.grid and [round(part, 1) for part in verdict.grid],
            }
        )
        return int(not ok)
    say(summary(verdict, timeline))
    for finding in verdict.findings:
        say(f"{finding.rule}, {where(finding.step, finding.time)}: {finding.message}")
    for one in verdict.unchecked[:_MOST_LISTED]:
        say(f"unchecked, {where(one.step)}: {one.message}")
    if more_unchecked := verdict.unchecked[_MOST_LISTED:]:
        say(f"… and {len(more_unchecked)} more unchecked, which --json and --html list.")
    return int(not ok)
