"""`slotviz test`: play rounds in a real game, and check what its page shows."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from slotviz.cli import live_options, options
from slotviz.cli.console import progress, say, say_json
from slotviz.errors import SlotvizError, extra_needed
from slotviz.files.atomic import write_file
from slotviz.files.guard import real_path
from slotviz.live.browser.gestures import SCREENS
from slotviz.live.serve.front import parse_front
from slotviz.live.test.essentials import ESSENTIALS
from slotviz.live.test.findings import RULES, STAKE_RULES
from slotviz.live.test.report import (
    checked_in_words,
    html_report,
    junit_of_failure,
    junit_report,
    summary,
    unconfirmed_in_words,
)
from slotviz.live.test.result import Run, as_json, check_run_folder, is_run, load_run, save_run, where
from slotviz.sources import Source
from slotviz.theme.load import Theme, load_theme

if TYPE_CHECKING:
    from slotviz.live.test.plan import Plan

_USUAL_MATCHES = 10
_MOST_UNCHECKED_LISTED = 8


def _shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([1-9]\d{0,3})/([1-9]\d{0,3})", text.strip())
    if not found or int(found[1]) > int(found[2]):
        raise ArgumentTypeError("write I/N, with I from 1 to N, as in 2/4")
    return int(found[1]), int(found[2])


def arguments(parser: ArgumentParser) -> None:
    live_options.add_rounds(parser)
    about = (
        f"so many rounds from the first, or so many matches of --query (default: {_USUAL_MATCHES} matches)"
    )
    parser.add_argument("--count", type=options.count, metavar="N", help=about)
    live_options.add_browser(parser)
    parser.add_argument("--profile", choices=["stake"], help="add what Stake Engine asks of a front end")
    parser.add_argument(
        "--shard", type=_shard, default=(1, 1), metavar="I/N", help="play only one of N parts"
    )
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
        "--settings", type=Path, metavar="FILE", help="gestures, and what overrules the learning"
    )
    files.add_argument(
        "--write-settings", type=Path, metavar="FILE", help="write what was learnt to a new file"
    )
    live_options.add_terms(parser)


def run(args: Namespace) -> int:
    try:
        source, result = _run_test(args)
        _write_files(args, source, result)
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


def _run_test(args: Namespace) -> tuple[Source, Run]:
    with extra_needed("Testing a game", "live"):
        from slotviz.live.browser.launch import find_browser, launched
        from slotviz.live.test import baseline, stake
        from slotviz.live.test.plan import carry_out
        from slotviz.live.test.run import Setup
        from slotviz.live.test.settings import Settings, load_settings

    _check_files(args)
    front = parse_front(args.front)
    program = find_browser(args.browser)
    theme = load_theme(None)  # steps are the same in every theme
    source, plan = _plan(args, theme)
    settings = load_settings(args.settings, source.info.symbols) if args.settings else Settings()
    kept = load_run(args.baseline) if args.baseline and is_run(args.baseline) else None
    result = Run(args.source, args.front)
    only_hosts = stake.allowed_hosts(front) if args.profile else ()
    with launched(program, only_hosts) as browser, progress("Playing", plan.round_count) as show:
        setup = Setup(
            browser,
            source,
            front,
            theme,
            live_options.terms_of(args),
            live_options.controls_of(args),
            settings,
            args.count_from,
            frozenset(args.skip),
            draws_pictures=bool(args.html or args.save),
            draws_moments=bool(args.baseline),
            play_flags=["--run", str(args.save.resolve())] if args.save else [],
        )
        with closing(carry_out(plan, setup, result)) as rounds:
            for played, _ in enumerate(rounds, 1):
                show(played)
    if kept and "changed" not in args.skip:
        baseline.compare(result, kept)
    if args.baseline and (args.update or not kept):
        result.notes.append(f"This run is now the baseline in {args.baseline}.")
        save_run(result, args.baseline)
    return source, result


def _plan(args: Namespace, theme: Theme) -> tuple[Source, "Plan"]:
    from slotviz.live.test import cover, stake
    from slotviz.live.test.plan import Shard, plan_of

    source, script = live_options.rounds_of(args)
    choices = list(islice(script, (args.count or _USUAL_MATCHES) if args.query else None))
    if args.query and not choices:
        raise SlotvizError(
            f"No round matches '{args.query}'. Loosen the query, or look further with find --rounds."
        )
    if args.count and not choices:
        choices = [(source, address) for address in source.addresses(options.address_of(args), args.count)]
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
    plan = plan_of(rounds, Shard(*args.shard), theme)
    plan.not_covered = not_covered
    plan.checks_stake = bool(args.profile) and args.shard[0] == 1
    return source, plan


def _check_files(args: Namespace) -> None:
    """Before the long work, and not after it."""
    options.check_reports(args.html, args.junit)
    if args.update and not args.baseline:
        raise SlotvizError("--update: replaces a baseline. Name its folder with --baseline.")
    for folder in filter(None, (args.save, args.baseline)):
        check_run_folder(folder)
    if args.write_settings and real_path(args.write_settings).exists():
        raise SlotvizError(
            f"{args.write_settings}: is there already, and may hold your edits. Name a new file."
        )


def _write_files(args: Namespace, source: Source, result: Run) -> None:
    from slotviz.live.test.settings import settings_text

    if args.html:
        write_file(args.html, html_report(result, source.info.title))
    if args.save:
        save_run(result, args.save)
    if args.write_settings and result.learnt:
        write_file(args.write_settings, settings_text(result.learnt))
    if args.junit:
        write_file(args.junit, junit_report(result, args.strict))


def _print_run(result: Run) -> None:
    say(summary(result))
    say(checked_in_words(result))
    for first, *others in result.groups():
        more = f" ({len(others):,} more like it)" if others else ""
        say(f"{first.severity} {first.rule}, {where(first)}: {first.message}{more}")
    unchecked = result.unchecked_counts()
    for one, times in unchecked[:_MOST_UNCHECKED_LISTED]:
        say(f"unchecked, {where(one)}: {one.message}" + (f" ({times:,} times)" if times > 1 else ""))
    if len(unchecked) > _MOST_UNCHECKED_LISTED:
        say(f"… and {len(unchecked) - _MOST_UNCHECKED_LISTED} more unchecked, which --json and --html list.")
    for line in result.not_covered:
        say(f"Not covered. {line}")
    for note in [*result.notes, *unconfirmed_in_words(result)]:
        say(note)
