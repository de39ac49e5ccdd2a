"""Arguments that the commands for a real front end share."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from slotviz.books.raw import as_id
from slotviz.cli import options
from slotviz.cli.console import warn
from slotviz.errors import SlotvizError
from slotviz.files.values import number_in
from slotviz.live.serve.dealer import Choice, matches
from slotviz.live.serve.wallet import Terms
from slotviz.scenarios.playlist import Playlist, is_playlist
from slotviz.sources import Source

FRONT_HELP = "a built game's folder, or a dev server's address"


def _code(pattern: str, example: str) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ArgumentTypeError(f"write a code such as {example}")
        return text.upper() if example.isupper() else text

    return parse


def add_terms(parser: ArgumentParser) -> None:
    usual, group = Terms(), parser.add_argument_group("the player")
    currency, language = _code("[A-Za-z]{3}", "EUR"), _code("[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*", "de")
    group.add_argument(
        "--currency", type=currency, default=usual.currency, metavar="CODE", help="default: USD"
    )
    group.add_argument("--lang", type=language, default=usual.language, metavar="CODE", help="default: en")
    balance = options.typed(number_in(0, 10**9))
    group.add_argument("--balance", type=balance, default=usual.balance, metavar="N", help="default: 1000")
    group.add_argument("--social", action="store_true", help="social casino mode")


def terms_of(args: Namespace) -> Terms:
    return Terms(args.currency, args.lang, args.balance, args.social)


def add_rounds(parser: ArgumentParser) -> None:
    options.add_source(parser)
    chosen = parser.add_mutually_exclusive_group()
    chosen.add_argument(
        "--round",
        dest="rounds",
        type=lambda text: [as_id(name.strip()) for name in text.split(",")],
        action="extend",
        metavar="N",
        help="from 0, or a book's id; list several as 3,7,22",
    )
    chosen.add_argument("--query", metavar="Q", help="rounds that match, as in find")
    chosen.add_argument("--scenarios", type=Path, metavar="FILE", help="a scenario file's rounds")
    options.add_force(parser)


def rounds_of(args: Namespace) -> tuple[Source, Iterator[Choice]]:
    """The source, and the rounds that were asked for: none, if the choice is left open."""
    address = options.address_of(args)
    if is_playlist(args.source) or args.scenarios:
        if args.rounds or args.query or address.force:
            raise SlotvizError(
                "A scenario file names its own rounds. Leave out --round, --query and --board."
            )
        playlist = (
            Playlist(args.scenarios, options.spec_of(args)) if args.scenarios else Playlist(Path(args.source))
        )
        stops = playlist.stops()
        for stop in stops:
            for remark in stop.remarks:
                warn(f"warning: {stop.scenario.title}: {remark}")
        return stops[0].source, ((stop.source, stop.address) for stop in stops)
    source = options.source_of(args)
    source.mode_of(address)
    if args.query:
        if address.force:
            raise SlotvizError("--query finds a round as it falls. Leave out --board, --stops and --next.")
        return source, matches(source, args.query, address)
    addresses = [replace(address, round=name) for name in args.rounds or ([None] if address.force else [])]
    for one in addresses:
        source.round(one)  # a wrong one is refused now, not in the middle of a test
    return source, ((source, one) for one in addresses)
