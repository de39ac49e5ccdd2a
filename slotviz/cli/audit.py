"""`slotviz audit`: look for faults in rounds, and in how they are shown."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from slotviz.analysis.audit.coverage import never_shown
from slotviz.analysis.audit.findings import PROFILES, UK_NOTICE, rules_on
from slotviz.analysis.audit.reports import html_report, junit_report, passes, summary_rows, where
from slotviz.analysis.audit.run import USUAL_ROUNDS, Audit, Auditor, audit
from slotviz.cli import options
from slotviz.cli.console import progress, say, say_json, table
from slotviz.files.atomic import write_file
from slotviz.files.inputs import check_outputs
from slotviz.theme.load import load_theme
from slotviz.words import counted


def arguments(parser: ArgumentParser) -> None:
    options.add_source(parser)
    options.add_range(parser, USUAL_ROUNDS)
    options.add_theme(parser)
    parser.add_argument(
        "--size", type=options.size, default=(1280, 720), metavar="WxH", help="default: 1280x720"
    )
    parser.add_argument("--profile", choices=list(PROFILES), help="add a regulator's rules")
    about = "switch off a rule, or 'presentation' for all those on layout and theme; give it again for more"
    parser.add_argument("--skip", action="append", default=[], metavar="RULE", help=about)
    parser.add_argument(
        "--strict", action="store_true", help="exit 1 on warnings too, or if an event type is not confirmed"
    )
    parser.add_argument("--junit", type=Path, metavar="FILE", help="write JUnit XML")
    parser.add_argument("--html", type=Path, metavar="FILE", help="write a report with pictures")


def run(args: Namespace) -> int:
    source = options.source_of(args)
    result = Audit()
    scope = options.scope_of(args, source, USUAL_ROUNDS)
    theme = load_theme(args.theme, source.info.theme)
    auditor = Auditor(source.paytable, theme, args.size, rules_on(args.profile, args.skip))
    check_outputs(args.junit, args.html)
    with progress("Auditing", scope.rounds) as show, closing(audit(source, scope, auditor)) as results:
        for result in results:
            show(result.rounds)
    unseen = never_shown(source, scope.start, theme, result.seen)
    notices = [UK_NOTICE, *result.notices] if args.profile == "uk" else result.notices
    if args.junit:
        write_file(args.junit, junit_report(result, args.source, auditor.rules, args.strict))
    if args.html:
        write_file(args.html, html_report(result, source, scope.start, auditor, args.theme, unseen, notices))
    if args.json:
        findings = [finding._asdict() for finding in result.findings]
        say_json(
            {
                "ok": passes(result, args.strict),
                "rounds": result.rounds,
                "checked_in_full": result.checked_in_full,
                "inferred": sorted(result.inferred),
                "unknown": sorted(result.unknown),
                "findings": findings,
                "never_shown": unseen,
                "notices": notices,
            }
        )
    else:
        say(f"{counted(result.rounds, 'round')} audited, {counted(len(result.findings), 'finding')}.")
        say(" ".join(result.standings))
        if result.findings:
            table(("Rule", "Severity", "Findings", "Rounds"), summary_rows(result))
        for rule, (first, *_) in result.by_rule().items():
            say(f"First {rule}, {where(first)}: {first.message}")
        for kind, names in unseen.items():
            if names:
                say(f"Never shown, {kind.replace('_', ' ')}: {', '.join(names)}")
        for line in notices:
            say(line)
    return int(not passes(result, args.strict))
