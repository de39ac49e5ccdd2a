"""Arguments that the commands for a real front end share."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from slotviz.amounts import Number
from slotviz.cli import asked, options
from slotviz.cli.console import warn
from slotviz.errors import SlotvizError
from slotviz.files.values import dot_is_decimal, number_in
from slotviz.frontend.browser.gestures import SCREENS, Inputs, Screen, parse_gestures, screen_of
from slotviz.frontend.serve.dealer import Choice, matches
from slotviz.frontend.serve.session_settings import UNIT, SessionSettings
from slotviz.rounds.round import as_id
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
    usual = SessionSettings()
    group = parser.add_argument_group("the player")
    currency = _code("[A-Za-z]{3}", "EUR")
    group.add_argument(
        "--currency", type=currency, default=usual.currency, metavar="CODE", help="default: USD"
    )
    language = _code("[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*", "de")
    group.add_argument("--lang", type=language, default=usual.language, metavar="CODE", help="default: en")
    balance = options.typed(number_in(0, 10**9))
    group.add_argument(
        "--balance", type=balance, metavar="N", help="default: 1000, or 1000 default bets if more"
    )
    group.add_argument("--social", action="store_true", help="social casino mode")
    about = "the bets on offer, as 0.2,1,5 (default: the currency's)"
    group.add_argument("--bet-levels", type=_bet_levels, default=(), metavar="LIST", help=about)
    group.add_argument("--bet", type=_bet, metavar="N", help="the default bet (default: the currency's)")
    about = "the first free spin's number, in our own games' rounds (default: 0 in a lines game, else 1)"
    group.add_argument("--count-from", type=int, choices=(0, 1), help=about)


def _bet(text: str) -> Number:
    return options.typed(dot_is_decimal(number_in(Fraction(1, UNIT), 10**9)))(text)


def _bet_levels(text: str) -> tuple[Number, ...]:
    return tuple(_bet(level) for level in text.split(","))


def terms_of(args: Namespace) -> SessionSettings:
    return SessionSettings(args.currency, args.lang, args.balance, args.social, args.bet_levels, args.bet)


def flags_of_terms(args: Namespace) -> list[str]:
    """Returns the flags that give another command the same session."""
    usual = SessionSettings()
    levels = ",".join(f"{float(level):.6f}".rstrip("0").rstrip(".") for level in args.bet_levels)
    values = {
        "--currency": args.currency if args.currency != usual.currency else None,
        "--lang": args.lang if args.lang != usual.language else None,
        "--balance": args.balance and float(args.balance),
        "--bet-levels": levels or None,
        "--bet": args.bet and float(args.bet),
        "--count-from": args.count_from,
    }
    flags = [word for flag, value in values.items() if value is not None for word in (flag, str(value))]
    return [*flags, "--social"] if args.social else flags


def _screens(text: str) -> list[Screen]:
    def screen(name: str) -> Screen:
        if known := SCREENS.get(name.lower().replace("-", "")):
            return known
        return screen_of(*options.size(name))

    return [screen(name.strip()) for name in text.split(",")]


def add_browser(parser: ArgumentParser) -> None:
    """Adds the flags for the game, the screens that it is played on, and the inputs that work it."""
    parser.add_argument("--front", required=True, metavar="DIR|URL", help=FRONT_HELP)
    about = f"WxH or {', '.join(SCREENS)}; list several as desktop,phone (default: desktop)"
    parser.add_argument("--size", type=_screens, action="extend", metavar="SIZE", help=about)
    parser.add_argument("--browser", metavar="PATH", help="default: the installed Chrome, Edge or Chromium")
    gestures = options.typed(parse_gestures)
    group = parser.add_argument_group(
        "working the game, with keys such as Space, clicks such as 50%,90%, or none (default: found on the page)"
    )
    group.add_argument("--start", type=gestures, metavar="DO", help="passes the title screen")
    group.add_argument("--spin", type=gestures, metavar="DO", help="starts a spin")
    group.add_argument(
        "--continue", dest="proceed", type=gestures, metavar="DO", help="passes 'press to continue'"
    )
    usual = Inputs()
    seconds = options.typed(number_in(1, 3600))
    about = "seconds on one event before --continue is used (default: 5)"
    group.add_argument("--patience", type=seconds, default=usual.patience, metavar="S", help=about)
    about = "give up on a round after this much of the game's time (default: by its events and wins)"
    group.add_argument("--most-seconds", type=seconds, metavar="S", help=about)


def controls_of(args: Namespace) -> Inputs:
    most_seconds = float(args.most_seconds) if args.most_seconds else None
    return Inputs(args.start, args.spin, args.proceed, float(args.patience), most_seconds)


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
    """Returns the source, and the rounds that were asked for. There are none if the choice is left open."""
    address = asked.address_of(args)
    if is_playlist(args.source) or args.scenarios:
        if args.rounds or args.query or address.force:
            raise SlotvizError(
                "A scenario file names its own rounds. Leave out --round, --query and --board."
            )
        if args.scenarios:
            playlist = Playlist(args.scenarios, asked.spec_of(args))
        else:
            playlist = Playlist(Path(args.source), adapter=args.adapter)
        stops = playlist.stops()
        for stop in stops:
            for remark in stop.remarks:
                warn(f"warning: {stop.scenario.title}: {remark}")
        return stops[0].source, ((stop.source, stop.address) for stop in stops)
    source = asked.source_of(args)
    source.mode_of(address)
    if args.query:
        if address.force:
            raise SlotvizError("--query finds a round as it falls. Leave out --board, --stops and --next.")
        return source, matches(source, args.query, address)
    addresses = [replace(address, round=name) for name in args.rounds or []]
    if address.force and not addresses:
        addresses = [address]
    for named in addresses:
        source.round(named)  # a wrong one is refused now, not in the middle of a test
    return source, ((source, address) for address in addresses)
