"""`slotviz test`: play rounds in a real game, and check what its page shows."""

import logging
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing, suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from slotviz.cli import asked, options
from slotviz.cli.console import before_stopping, progress, say, say_json, warn
from slotviz.errors import SlotvizError, extra_needed
from slotviz.files.atomic import write_file
from slotviz.files.guard import real_path
from slotviz.findings.finding import grouped
from slotviz.frontend.browser.gestures import SCREENS
from slotviz.frontend.check import baseline
from slotviz.frontend.check.essentials import ESSENTIALS
from slotviz.frontend.check.findings import RULES, STAKE_RULES, PageUnchecked
from slotviz.frontend.check.judging import Judge, concluded
from slotviz.frontend.check.learnt import with_gestures
from slotviz.frontend.check.report import (
    accepted_in_words,
    checked_in_words,
    html_report,
    junit_of_failure,
    report_of,
    summary,
    unconfirmed_in_words,
    unread_in_words,
)
from slotviz.frontend.check.result import Run, as_json, check_run_folder, is_run, load_run, save_run
from slotviz.frontend.check.settings import Settings, load_settings, save_settings
from slotviz.frontend.commands import game_options
from slotviz.frontend.serve.front import front_argument, parse_front
from slotviz.sources import Source
from slotviz.sources.command import theme_argument
from slotviz.theme.load import Theme, load_theme
from slotviz.words import counted

if TYPE_CHECKING:
    from slotviz.frontend.check.plan import Plan
    from slotviz.frontend.check.run import Setup

_USUAL_MATCHES = 10
_MOST_UNCHECKED_LISTED = 8


def _shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([1-9]\d{0,3})/([1-9]\d{0,3})", text.strip())
    if not found or int(found[1]) > int(found[2]):
        raise ArgumentTypeError("write I/N, with I from 1 to N, as in 2/4")
    return int(found[1]), int(found[2])


def arguments(parser: ArgumentParser) -> None:
    game_options.add_rounds(parser)
    about = (
        f"so many rounds from the first, or so many matches of --query (default: {_USUAL_MATCHES} matches)"
    )
    parser.add_argument("--count", type=options.count, metavar="N", help=about)
    game_options.add_browser(parser)
    parser.add_argument("--profile", choices=["stake"], help="add what Stake Engine asks of a front end")
    parser.add_argument(
        "--shard", type=_shard, default=(1, 1), metavar="I/N", help="play only one of N parts"
    )
    parser.add_argument("--theme", help="the theme whose timing the game must have")
    options.add_skip(parser, [*RULES, *STAKE_RULES, *ESSENTIALS])
    parser.add_argument(
        "--strict", action="store_true", help="exit 1 on warnings too, or if anything is unchecked"
    )
    files = parser.add_argument_group("files")
    files.add_argument("--html", type=Path, metavar="FILE", help="write a report with the game's pictures")
    files.add_argument("--junit", type=Path, metavar="FILE", help="write JUnit XML")
    files.add_argument("--save", type=Path, metavar="DIR", help="keep the run, for the window to open")
    about = "say what has changed since the run kept there, or keep this one if there is none"
    files.add_argument("--baseline", type=Path, metavar="DIR", help=about)
    files.add_argument("--update", action="store_true", help="make this run the baseline")
    files.add_argument(
        "--settings", type=Path, metavar="FILE", help="what the game must do, and where; the rest is detected"
    )
    files.add_argument(
        "--write-settings", type=Path, metavar="FILE", help="write what was detected to a new file"
    )
    game_options.add_terms(parser)


def run(args: Namespace) -> int:
    try:
        result = _run_test(args)
    except SlotvizError as error:
        if args.junit:
            with suppress(SlotvizError):  # the first error is the one to report
                write_file(args.junit, junit_of_failure(args.source, str(error)))
        raise
    if args.json:
        say_json(as_json(result, args.strict))
    else:
        _print_run(result)
    return result.verdict(args.strict).exit_status


def _run_test(args: Namespace) -> Run:
    with extra_needed("Testing a game", "live"):
        from slotviz.frontend.browser.launch import find_browser, launched
        from slotviz.frontend.check import stake
        from slotviz.frontend.check.run import Setup

    _check_files(args)
    front = parse_front(args.front)
    program = find_browser(args.browser)
    source, plan = _plan(args, load_theme(None))  # steps are the same in every theme
    settings = load_settings(args.settings, source.info.symbols) if args.settings else Settings()
    kept = load_run(args.baseline) if args.baseline and is_run(args.baseline) else None
    judge = Judge(_new_run(args), settings)
    plan.add_setup_rounds(source, judge)
    only_hosts = stake.allowed_hosts(front) if args.profile else ()
    with TemporaryDirectory() as scratch:
        traces = Path(scratch) if args.save else None

        def report_so_far() -> None:
            # Playwright would log a traceback of the call that the stop breaks off.
            logging.getLogger("playwright").setLevel(logging.CRITICAL)
            _write_reports(args, source, _unfinished(concluded(judge.run, judge.settings), plan), traces)

        with before_stopping(report_so_far), launched(program, only_hosts) as browser:
            setup = Setup(
                browser,
                source,
                front,
                judge,
                game_options.terms_of(args),
                game_options.controls_of(args),
                args.count_from,
                draws_pictures=bool(args.html or args.save),
                draws_moments=bool(args.baseline),
                traces=traces,
                proposes=bool(args.write_settings),
            )
            _play(plan, setup)
        if kept:
            _compare(args, judge.run, kept)
        result = concluded(judge.run, judge.settings)
        if args.baseline and (args.update or not kept):
            result.notes.append(f"This run is now the baseline in {args.baseline}.")
            save_run(result, args.baseline)
        _write_reports(args, source, result, traces)
    if args.write_settings and result.learnt:
        save_settings(args.write_settings, with_gestures(setup.proposal or judge.settings, result))
    return result


def _new_run(args: Namespace) -> Run:
    return Run(
        args.source,
        args.front,
        skipped=sorted(args.skip),
        settings_file=str(args.settings.resolve()) if args.settings else "",
        theme=theme_argument(args.theme) if args.theme else None,
        profile=args.profile,
        play_flags=["--run", str(args.save.resolve())] if args.save else [],
        serve_flags=["--front", front_argument(args.front), *game_options.flags_of_terms(args)],
    )


def _play(plan: "Plan", setup: "Setup") -> None:
    """Plays the plan. A terminal gets a progress bar, and a log gets a line for each round."""
    from slotviz.frontend.check.plan import carry_out

    with progress("Playing", plan.round_count) as show, closing(carry_out(plan, setup)) as lines:
        for played, line in enumerate(lines, 1):
            show(played)
            if not sys.stderr.isatty():
                warn(f"{played}/{plan.round_count} {line}")


def _unfinished(result: Run, plan: "Plan") -> Run:
    planned = sum(map(len, plan.rounds.values()))
    message = f"The run was stopped when it had judged {len(result.rounds):,} of {counted(planned, 'round')}."
    return replace(
        result,
        unchecked=[PageUnchecked(message, essentials=tuple(ESSENTIALS)), *result.unchecked],
        skipped=[],
    )


def _compare(args: Namespace, result: Run, kept: Run) -> None:
    if "changed" not in args.skip:
        baseline.compare(result, kept)
    severity = "warning" if args.update else "error"  # whoever updates the baseline accepts the new state
    result.findings += [
        replace(finding, severity=severity) for finding in baseline.checked_less(result, kept)
    ]


def _plan(args: Namespace, theme: Theme) -> tuple[Source, "Plan"]:
    from slotviz.frontend.check import cover, stake
    from slotviz.frontend.check.plan import Shard, plan_of

    source, script = game_options.rounds_of(args)
    choices = list(islice(script, (args.count or _USUAL_MATCHES) if args.query else None))
    if args.query and not choices:
        raise SlotvizError(
            f"No round matches '{args.query}'. Loosen the query, or look further with find --rounds."
        )
    if args.count and not choices:
        choices = [(source, address) for address in source.addresses(asked.address_of(args), args.count)]
    screens = args.size or (stake.SCREENS if args.profile else [SCREENS["desktop"]])
    screens = list({screen.label: screen for screen in screens}.values())
    rounds = dict.fromkeys(screens, choices)
    not_covered = []
    if not choices:
        coverage = cover.covering_set(source, [args.mode] if args.mode else source.costs, args.seed, theme)
        if not coverage.addresses:
            raise SlotvizError(f"{args.source}: has no round that can be read. 'slotviz check' says why.")
        not_covered = coverage.not_covered
        choices = [(source, address) for address in coverage.addresses]
        rounds = dict.fromkeys(screens, choices)
        if args.profile and not args.size:
            few = [(source, address) for address in cover.small_set(source, coverage.addresses, theme)]
            rounds |= dict.fromkeys(screens[1:], few)
            not_covered.append(
                f"At all sizes but {screens[0].label}: all but a loss, a win, a big win and a bonus."
            )
    plan = plan_of(rounds, Shard(*args.shard))
    plan.not_covered = not_covered
    plan.checks_stake = bool(args.profile) and args.shard[0] == 1
    return source, plan


def _check_files(args: Namespace) -> None:
    """Refuses a bad output before the long work, and not after it."""
    asked.check_reports(args.html, args.junit)
    if args.update and not args.baseline:
        raise SlotvizError("--update: replaces a baseline. Name its folder with --baseline.")
    for folder in filter(None, (args.save, args.baseline)):
        check_run_folder(folder)
    if args.write_settings and real_path(args.write_settings).exists():
        raise SlotvizError(
            f"{args.write_settings}: is there already, and may hold your edits. Name a new file."
        )


def _write_reports(args: Namespace, source: Source, result: Run, traces: Path | None) -> None:
    if args.junit:
        write_file(args.junit, report_of(result, args.strict).junit())
    if args.html:
        write_file(args.html, html_report(result, source.info.title, args.strict))
    if args.save:
        save_run(result, args.save, traces)


def _print_run(result: Run) -> None:
    say(summary(result))
    say(checked_in_words(result))
    for first, *others in grouped(result.findings):
        more = f" ({len(others):,} more like it)" if others else ""
        say(first.line + more)
    unchecked = result.unchecked_counts()
    for first_of_its_kind, times in unchecked[:_MOST_UNCHECKED_LISTED]:
        say(
            f"unchecked, {first_of_its_kind.place}: {first_of_its_kind.in_words}"
            + (f" ({times:,} times)" if times > 1 else "")
        )
    if len(unchecked) > _MOST_UNCHECKED_LISTED:
        say(f"… and {len(unchecked) - _MOST_UNCHECKED_LISTED} more unchecked, which --json and --html list.")
    for line in result.not_covered:
        say(f"Not covered. {line}")
    for note in [
        *map(accepted_in_words, result.accepted),
        *unread_in_words(result),
        *result.notes,
        *unconfirmed_in_words(result),
    ]:
        say(note)
