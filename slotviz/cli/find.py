"""`slotviz find`: search for rounds that match a query."""

from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress
from dataclasses import replace

from slotviz.analysis.find import USUAL_ROUNDS, Match, Search, find, modes_to_search
from slotviz.analysis.scan import Scope
from slotviz.cli import asked, options
from slotviz.cli.console import progress, say, say_json, table, warn
from slotviz.rounds.summary import FIELDS
from slotviz.sources import Source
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
    source = asked.source_of(args)
    found = Search()
    scope = asked.scope_of(args, source, USUAL_ROUNDS)
    searching = find(source, args.query, scope, args.limit)
    is_interrupted = True
    with suppress(KeyboardInterrupt), progress("Searching", scope.rounds) as show, closing(searching):
        for found in searching:
            show(found.tried)
        is_interrupted = False
    tried = counted(found.tried, "round")
    verdict = f"{len(found.matches):,} found in {tried}." if found.matches else f"No match in {tried}."
    elsewhere = {} if found.matches or is_interrupted else _in_bought_modes(args, source, scope)
    if args.json:
        say_json(
            {
                "matches": [match._asdict() for match in found.matches],
                "tried": found.tried,
                "largest": found.largest and {"round": found.largest.round, "win": found.largest.win},
                "in_bought_modes": {mode: match._asdict() for mode, match in elsewhere.items()},
            }
        )
        if not found.matches:
            warn(verdict)
    else:
        if found.matches:
            table(
                ("Round", "Win", "Tumbles", "--step"),
                [(m.round, f"{m.win:,.2f}×", m.tumbles, m.step) for m in found.matches],
            )
        say(verdict)
        if found.largest and found.largest.win and not found.matches:
            say(f"The largest win among them is {found.largest.win:,.2f}×, in round {found.largest.round}.")
        for mode, match in elsewhere.items():
            say(f"A bought bonus has it: --mode {mode} --round {match.round} --step {match.step}")
    return 0 if found.matches else 1


def _in_bought_modes(args: Namespace, source: Source, scope: Scope) -> dict[str, Match]:
    found = {}
    for start in modes_to_search(source, args.query, scope.start)[1:]:
        with suppress(KeyboardInterrupt), progress(f"Searching {start.mode}", scope.rounds) as show:
            for search in find(source, args.query, replace(scope, start=start), limit=1):
                show(search.tried)
                if search.matches:
                    found[start.mode] = search.matches[0]
    return found
