import sys
import time
from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress

from slotviz.amounts import times, to_json
from slotviz.cli import live_options, options
from slotviz.cli.console import say, say_json, warn
from slotviz.errors import extra_needed
from slotviz.files.values import whole_in
from slotviz.live.serve.dealer import Dealer
from slotviz.live.serve.front import Front, parse_front
from slotviz.live.serve.sdk import Served
from slotviz.live.serve.wallet import Wallet


def arguments(parser: ArgumentParser) -> None:
    live_options.add_rounds(parser)
    parser.add_argument("--front", metavar="DIR|URL", help=live_options.FRONT_HELP)
    about = "default: 8443, or any free one if that is taken"
    parser.add_argument("--port", type=options.typed(whole_in(0, 65535)), metavar="N", help=about)
    live_options.add_terms(parser)


def run(args: Namespace) -> int:
    with extra_needed("Serving a game", "live"):
        from slotviz.live.serve.certificate import certificate_file, trust_command
        from slotviz.live.serve.server import Server

    def report(dealt: Served) -> None:
        played = dealt.round
        with suppress(OSError):  # the game plays on if nobody reads this any more
            if args.json:
                say_json({"round": played.id, "mode": played.mode, "win": to_json(played.payout)})
            else:
                say(f"Spin: {played.address}, pays {times(played.payout)}")
            sys.stdout.flush()

    front = parse_front(args.front) if args.front else Front()
    source, script = live_options.rounds_of(args)
    dealer = Dealer(source, args.seed, script)
    if args.query and not dealer.upcoming:
        warn(f"No round matches '{args.query}'. Loosen the query, or look further with find --rounds.")
        return 1
    with closing(Server(Wallet(dealer, live_options.terms_of(args), report), front, args.port)) as server:
        if args.json:
            say_json({"url": server.page(), "port": server.port, "certificate": str(certificate_file())})
        else:
            say(f"Serving {source.info.title} with play money. Ctrl+C stops it.")
            say(f"Open {server.page()}")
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
