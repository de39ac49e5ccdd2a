"""`slotviz audit`: look for faults in rounds, and in how they are shown."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from slotviz.analysis.audit.coverage import never_shown
from slotviz.analysis.audit.findings import PROFILES, UK_NOTICE, UNCHECKED, finding_as_json, rules_on
from slotviz.analysis.audit.reports import SUMMARY_HEADS, Illustrator, html_report, report_of, summary_rows
from slotviz.analysis.audit.result import Audit
from slotviz.analysis.audit.run import USUAL_ROUNDS, Auditor, audit
from slotviz.analysis.audit.upload_checks import UploadChecks
from slotviz.cli import asked, options
from slotviz.cli.commands import stake_checks
from slotviz.cli.console import progress, say, say_json, table
from slotviz.errors import SlotvizError
from slotviz.files.atomic import write_file
from slotviz.sources.books import BookSource
from slotviz.theme.load import load_theme
from slotviz.words import counted


def arguments(parser: ArgumentParser) -> None:
    options.add_source(parser, usual_mode="every mode")
    options.add_range(parser, USUAL_ROUNDS)
    options.add_theme(parser)
    parser.add_argument(
        "--size", type=options.size, default=(1280, 720), metavar="WxH", help="default: 1280x720"
    )
    parser.add_argument("--profile", choices=list(PROFILES), help="add the UK's rules, or Stake Engine's")
    about = "Stake Engine's limits, for --profile stake (default: the bundled ones)"
    parser.add_argument("--limits", type=Path, metavar="FILE", help=about)
    about = "switch off a rule, or 'presentation' for all those on layout and theme; give it again for more"
    parser.add_argument("--skip", action="append", default=[], metavar="RULE", help=about)
    parser.add_argument("--strict", action="store_true", help="exit 1 on warnings too")
    parser.add_argument("--junit", type=Path, metavar="FILE", help="write JUnit XML")
    parser.add_argument("--html", type=Path, metavar="FILE", help="write a report with pictures")


def run(args: Namespace) -> int:
    rules = rules_on(args.profile, args.skip)
    stake = _submission(args)
    try:
        return _audit(args, rules, stake)
    except SlotvizError as error:
        if stake is None or stake.is_accepted:
            raise
        # What the upload refuses may not open at all, and the verdict on it still stands.
        result = Audit(
            PROFILES["stake"], findings=stake.findings, assumptions=[f"The rounds were not audited: {error}"]
        )
    if args.junit:
        write_file(args.junit, report_of(result, args.source, args.strict).junit())
    _tell(args, result, {}, [*result.notices, *stake.lines()], stake)
    return 1


def _submission(args: Namespace) -> UploadChecks | None:
    if args.profile == "stake":
        with progress("Checking the upload", None):
            return stake_checks(args.source, args.limits)
    if args.limits:
        raise SlotvizError("--limits: is for --profile stake. Add that.")
    return None


def _audit(args: Namespace, rules: frozenset[str], stake: UploadChecks | None) -> int:
    source = asked.source_of(args)
    result = Audit()
    scope = asked.scope_of(args, source, USUAL_ROUNDS)
    theme = load_theme(args.theme, source.info.theme)
    auditor = Auditor(source.paytable, theme, args.size, rules)
    asked.check_reports(args.junit, args.html)
    with (
        progress("Auditing", None if isinstance(source, BookSource) else scope.rounds) as show,
        closing(audit(source, scope, auditor)) as results,
    ):
        for result in results:
            show(result.rounds)
    unseen = never_shown(source, scope.start, theme, result.seen)
    of_the_uk = [UK_NOTICE] if args.profile == "uk" else []
    of_stake = []
    listings = []
    if stake and isinstance(source, BookSource):
        stake.add_reviews(source, scope.jobs)
        result.findings += (finding for finding in stake.findings if finding.rule in rules)
        of_stake = stake.lines()
        listings = list(stake.listings())
    report = report_of(result, args.source, args.strict)
    if args.junit:
        write_file(args.junit, report.junit())
    if args.html:
        illustrator = Illustrator(source, scope.start, auditor, args.theme)
        write_file(args.html, html_report(report, illustrator, [*of_the_uk, *of_stake], listings, unseen))
    _tell(args, result, unseen, [*of_the_uk, *result.notices, *of_stake], stake)
    return result.verdict(args.strict).exit_status


def _tell(
    args: Namespace,
    result: Audit,
    unseen: dict[str, list[str]],
    notices: list[str],
    stake: UploadChecks | None,
) -> None:
    verdict = result.verdict(args.strict)
    if args.json:
        report = {
            **verdict.as_json(),
            "rounds": result.rounds,
            "modes": result.modes,
            "checked_in_full": result.checked_in_full,
            "inferred": sorted(result.inferred),
            "unknown": sorted(result.unknown),
            "findings": [finding_as_json(finding) for finding in result.findings],
            "unchecked": result.unchecked(args.strict),
            "never_shown": unseen,
            "notices": notices,
        }
        say_json(report | {"stake": stake.as_json()} if stake else report)
        return
    say(f"{counted(result.rounds, 'round')} audited, {counted(len(result.findings), 'finding')}.")
    say(" ".join(result.standings))
    if result.findings:
        table(SUMMARY_HEADS, summary_rows(result))
    for rule, findings in result.by_rule().items():
        if rule in PROFILES["stake"]:  # each of these is a different fault
            for finding in findings:
                say(f"{rule}: {finding.message}")
        elif rule not in UNCHECKED:
            say(f"First {rule}, {findings[0].place}: {findings[0].message}")
    for reason in result.unchecked(args.strict):
        say(f"Could not be checked: {reason}")
    for kind, names in unseen.items():
        if names:
            say(f"Never shown, {kind.replace('_', ' ')}: {', '.join(names)}")
    if stake:
        for listing in stake.listings():
            say()
            table(*listing)
        say()
    for line in notices:
        say(line)
    say(result.verdict_in_words(args.strict))
