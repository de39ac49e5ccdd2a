"""`slotviz serve`: stand in for Stake Engine's game server."""

import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable
from contextlib import closing, suppress

from slotviz.amounts import times, to_json
from slotviz.cli import options
from slotviz.cli.console import say, say_json, warn
from slotviz.errors import extra_needed, nearest, quoted
from slotviz.files.values import whole_in
from slotviz.frontend.commands import game_options
from slotviz.frontend.serve.dealer import Choice, Dealer
from slotviz.frontend.serve.front import Front, parse_front
from slotviz.frontend.serve.sdk import Served, served
from slotviz.frontend.serve.wallet import ERRORS, ROUTES, HouseRules, Wallet
from slotviz.sources import Address, Source
from slotviz.words import some_of


def _error_codes(text: str) -> list[str]:
    codes = [code.strip().upper() for code in text.split(",")]
    for code in codes:
        if code not in ERRORS:
            raise ArgumentTypeError(f"{quoted(code)} is not one of Stake's errors. {nearest(code, ERRORS)}")
    return codes


def arguments(parser: ArgumentParser) -> None:
    game_options.add_rounds(parser)
    parser.add_argument("--front", metavar="DIR|URL", help=game_options.FRONT_HELP)
    about = "default: 8443, or any free one if that is taken"
    parser.add_argument("--port", type=options.typed(whole_in(0, 65535)), metavar="N", help=about)
    about = "answer with each of these errors once, such as ERR_GLE,ERR_MAINTENANCE"
    parser.add_argument(
        "--refuse", type=_error_codes, action="extend", default=[], metavar="CODES", help=about
    )
    parser.add_argument("--refuse-on", choices=ROUTES, default="play", help="the route (default: play)")
    about = "a mode whose losing rounds the game must end too, as with auto_close_disabled"
    parser.add_argument("--keep-active", action="append", default=[], metavar="MODE", help=about)
    game_options.add_terms(parser)


def wallet_of(
    args: Namespace, source: Source, script: Iterable[Choice], on_spin: Callable[[Served], object]
) -> Wallet:
    kept_active = {source.mode_of(Address(mode)) for mode in args.keep_active}
    rules = HouseRules(kept_active, list(args.refuse), args.refuse_on)
    dealer = Dealer(source, args.seed, script, args.count_from)
    return Wallet(dealer, game_options.terms_of(args), on_spin, rules)


def run(args: Namespace) -> int:
    with extra_needed("Serving a game", "live"):
        from slotviz.frontend.serve.certificate import certificate_file, trust_command
        from slotviz.frontend.serve.server import Server

    def report(dealt: Served) -> None:
        played = dealt.round
        with suppress(OSError):  # the game plays on if nobody reads this any more
            if args.json:
                say_json({"round": played.id, "mode": played.mode, "win": to_json(played.payout)})
            else:
                say(f"Spin: {played.address}, pays {times(played.payout)}")
            sys.stdout.flush()

    front = parse_front(args.front) if args.front else Front()
    source, script = game_options.rounds_of(args)
    wallet = wallet_of(args, source, script, report)
    if args.query and not wallet.dealer.upcoming:
        warn(f"No round matches '{args.query}'. Loosen the query, or look further with find --rounds.")
        return 1
    first = served(*(wallet.dealer.upcoming or (source, Address(args.mode, args.seed))))
    if paths := front.absolute_paths():
        warn(
            f"warning: index.html names {some_of(paths[:3], len(paths))} from the site's root. That works here, "
            "but Stake hosts a game under /GAME/vN/. Build it with relative paths."
        )
    with closing(Server(wallet, front, args.port)) as server:
        hosted_page = server.page(path=server.hosted_path)
        replay_page = server.replay_page(first.address)
        if args.json:
            say_json(
                {
                    "url": server.page(),
                    "port": server.port,
                    "certificate": str(certificate_file()),
                    "hosted_url": hosted_page,
                    "replay_url": replay_page,
                }
            )
        else:
            say(f"Serving {source.info.title} with play money. Ctrl+C stops it.")
            say(f"Open {server.page()}")
            if front.folder:
                say(f"In a folder, as Stake hosts it: {hosted_page}")
            say(f"In replay mode, where event= is the round: {replay_page}")
            if not args.front:
                say("No --front was given, so put that address's parameters after your own game's address.")
            say(
                f"The certificate is slotviz's own: accept the browser's warning once at https://{server.host}/"
            )
            say(f"To trust it for good, run: {trust_command()}")
        sys.stdout.flush()
        with suppress(KeyboardInterrupt):
            while True:
                time.sleep(3600)
    return 0
