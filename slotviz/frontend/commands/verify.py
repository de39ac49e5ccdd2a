"""`slotviz verify`: check a video or a screenshot against its round."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from slotviz.cli import asked, options
from slotviz.cli.console import progress, say, say_json
from slotviz.errors import SlotvizError
from slotviz.files.atomic import write_file
from slotviz.findings.verdict import UNVERIFIABLE, Verdict
from slotviz.frontend.board_rules import BOARD_RULES
from slotviz.frontend.commands.grid_option import add_grid
from slotviz.frontend.video.recording import open_recording
from slotviz.frontend.video.report import html_report, report_of, summary
from slotviz.frontend.video.run import verify
from slotviz.sources.command import reopening_command
from slotviz.theme.load import load_theme
from slotviz.timeline.timeline import Timeline

_MOST_LISTED = 12
_FINDING_KEYS = ("rule", "severity", "step", "time", "cells", "message")
_UNCHECKED_KEYS = ("step", "cells", "message", "rule")


def arguments(parser: ArgumentParser) -> None:
    options.add_source(parser)
    parser.add_argument(
        "recording", type=Path, metavar="RECORDING", help="MP4, WebM, MOV, GIF or a screenshot"
    )
    options.add_round(parser)
    parser.add_argument(
        "--step", type=options.index, metavar="K", help="the step that a screenshot shows, from 0"
    )
    add_grid(parser)
    options.add_theme(parser)
    options.add_skip(parser, BOARD_RULES)
    about = "exit 1 also for a symbol that the round shows only once, which nothing can be compared with"
    parser.add_argument("--strict", action="store_true", help=about)
    parser.add_argument("--junit", type=Path, metavar="FILE", help="write JUnit XML")
    parser.add_argument(
        "--html", type=Path, metavar="FILE", help="write a report with their frames beside ours"
    )


def run(args: Namespace) -> int:
    source = asked.source_of(args)
    with closing(open_recording(args.recording)) as recording:
        address = asked.address_of(args)
        if recording.tag and args.round is None and not address.force:
            address = recording.tag.address_in(source) or address
        played = source.round(address)
        if played.fault:
            raise SlotvizError(played.fault_report)
        timeline = Timeline(played, load_theme(args.theme, played.game.theme))
        asked.check_reports(args.junit, args.html)
        with progress("Watching", None):
            result = verify(recording, timeline, args.grid, args.step)
        result.drop(args.skip)
        if args.junit:
            write_file(args.junit, report_of(result, args.recording.name, timeline, args.strict).junit())
        if args.html:
            step = next(
                (finding.step for finding in result.findings if finding.step is not None), args.step or 0
            )
            more = ["--recording", str(args.recording.resolve())]
            if args.grid:
                more += [f"--grid={','.join(f'{part:g}' for part in args.grid)}"]
            command = reopening_command(
                source.spec, replace(address, round=played.id), step, args.theme, *more
            )
            write_file(args.html, html_report(result, recording, timeline, command, args.strict))
    outcome = result.verdict(args.strict)
    if args.json:
        say_json(
            {
                **outcome.as_json(),
                "matched": [{"step": step, "time": time} for step, time in result.matched.items()],
                "findings": [finding.as_json(*_FINDING_KEYS) for finding in result.findings],
                "unchecked": [
                    {key: getattr(unchecked, key) for key in _UNCHECKED_KEYS}
                    for unchecked in result.unchecked
                ],
                "grid": result.grid and [round(part, 1) for part in result.grid],
            }
        )
        return outcome.exit_status
    say(summary(result, timeline, args.strict))
    for finding in result.findings:
        say(f"{finding.rule}, {finding.place}: {finding.message}")
    gravest_first = sorted(result.unchecked, key=lambda unchecked: unchecked.rule is None)
    for unchecked in gravest_first[:_MOST_LISTED]:
        rule = f" ({unchecked.rule})" if unchecked.rule else ""
        say(f"unchecked{rule}, {unchecked.place}: {unchecked.message}")
    if more_unchecked := gravest_first[_MOST_LISTED:]:
        say(f"… and {len(more_unchecked)} more unchecked, which --json and --html list.")
    if outcome is Verdict.UNCHECKED:
        say(f"To waive a check, pass --skip with its rule's name. --skip {UNVERIFIABLE} waives them all.")
    return outcome.exit_status
