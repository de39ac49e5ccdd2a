"""`slotviz find`: search for rounds that match a query."""

from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress

from slotviz.analysis.find import USUAL_ROUNDS, Search, find
from slotviz.cli import options
from slotviz.cli.console import progress, say, say_json, table, warn
from slotviz.rounds.summary import FIELDS
from slotviz.words import counted


def arguments(parser: ArgumentParser) -> None:
    options.add_source(parser)
    about = "such as 'tumbles >= 6 and win > 100' or 'step(free and tumble == 3)'. "
    about += f"Fields: {', '.join(FIELDS)}, any symbol, any event type or rule"
    parser.add_argument("query", metavar="QUERY", help=about)
    options.add_range(parser, USUAL_ROUNDS)
    parser.add_argument(
        "--limit", type=options.count, default=10, metavar="N", help="stop at this many (default: 10)"
    )


def run(args: Namespace) -> int:
    source = options.source_of(args)
    found = Search()
    scope = options.scope_of(args, source, USUAL_ROUNDS)
    searching = find(source, args.query, scope, args.limit)
    with suppress(KeyboardInterrupt), progress("Searching", scope.rounds) as show, closing(searching):
        for found in searching:
            show(found.tried)
    tried = counted(found.tried, "round")
    verdict = f"{len(found.matches):,} found in {tried}." if found.matches else f"No match in {tried}."
    if args.json:
        say_json({"matches": [match._asdict() for match in found.matches], "tried": found.tried})
        if not found.matches:
            warn(verdict)
    else:
        if found.matches:
            table(
                ("Round", "Win", "Tumbles", "--step"),
                [(m.round, f"{m.win:,.2f}×", m.tumbles, m.step) for m in found.matches],
            )
        say(verdict)
    return 0 if found.matches else 1
