import re
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from itertools import islice, product
from pathlib import Path

from slotviz.cli import live_options, options
from slotviz.cli.console import progress, say, say_json, warn
from slotviz.errors import SlotvizError, extra_needed
from slotviz.files.values import number_in, whole_in
from slotviz.live.browser.gestures import SCREENS, Controls, Screen, parse_gestures
from slotviz.live.serve.front import parse_front
from slotviz.live.serve.sdk import served
from slotviz.render.export import FILMS


def _screens(text: str) -> list[Screen]:
    def screen(name: str) -> Screen:
        if known := SCREENS.get(name.lower().replace("-", "")):
            return known
        width, height = (side // 2 * 2 for side in options.size(name))  # H.264 needs even sides
        return Screen(f"{width}x{height}", (width, height), "mobile" if height > width else "desktop")

    return [screen(name.strip()) for name in text.split(",")]


def arguments(parser: ArgumentParser) -> None:
    live_options.add_rounds(parser)
    parser.add_argument("--front", required=True, metavar="DIR|URL", help=live_options.FRONT_HELP)
    about = f"WxH or {', '.join(SCREENS)}; list several for a film of each (default: desktop)"
    parser.add_argument("--size", type=_screens, action="extend", metavar="SIZE", help=about)
    parser.add_argument(
        "--fps", type=options.typed(whole_in(10, 60)), default=20, metavar="N", help="default: 20"
    )
    parser.add_argument("--browser", metavar="PATH", help="default: the installed Chrome, Edge or Chromium")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help=".mp4 or .gif")
    usual, gestures, seconds = Controls(), options.typed(parse_gestures), options.typed(number_in(1, 3600))
    group = parser.add_argument_group(
        "working the game, with keys such as Space, clicks such as 50%,90%, or none"
    )
    for flag, name, about in (
        ("--start", "start", "passes the title screen (default: a click in the middle)"),
        ("--spin", "spin", "starts a spin (default: Space)"),
        ("--continue", "proceed", "passes 'press to continue' (default: a click in the middle)"),
    ):
        group.add_argument(
            flag, dest=name, type=gestures, default=getattr(usual, name), metavar="DO", help=about
        )
    about = "seconds on one event before --continue is used (default: 5)"
    group.add_argument("--patience", type=seconds, default=usual.patience, metavar="S", help=about)
    about = "give up on a round after this much film (default: 900)"
    group.add_argument("--most-seconds", type=seconds, default=900, metavar="S", help=about)
    live_options.add_terms(parser)


def run(args: Namespace) -> int:
    with extra_needed("Recording a game", "live"):
        from slotviz.live.browser.page import find_browser, launched
        from slotviz.live.record import Studio, record

    if args.output.suffix.lower() not in FILMS:
        raise SlotvizError(f"{args.output}: the name must end in .mp4 or .gif.")
    front, program = parse_front(args.front), find_browser(args.browser)
    source, script = live_options.rounds_of(args)
    rounds = [served(*choice) for choice in islice(script, 1 if args.query else None)]
    if args.query and not rounds:
        warn(f"No round matches '{args.query}'. Loosen the query, or look further with find --rounds.")
        return 1
    rounds = rounds or [served(source, options.address_of(args))]
    screens, films = list(dict.fromkeys(args.size or [SCREENS["desktop"]])), []
    controls = Controls(args.start, args.spin, args.proceed, float(args.patience))
    with launched(program) as browser:
        studio = Studio(
            browser, front, live_options.terms_of(args), controls, args.fps, float(args.most_seconds)
        )
        for (number, dealt), screen in product(enumerate(rounds, 1), screens):
            parts = [args.output.stem]
            parts += [str(number), re.sub(r"\W+", "-", f"round {dealt.round.id}")] if rounds[1:] else []
            parts += [screen.name] if screens[1:] else []
            path = args.output.with_stem("-".join(parts))
            with progress(f"Filming {path.name}", 1) as show:
                take = record(studio, dealt, screen, path, show)
            about = {
                "file": str(path),
                "round": dealt.round.id,
                "mode": dealt.address.mode,
                "size": screen.size,
            }
            films.append(asdict(take) | about)
            if not args.json:
                say(f"Wrote {path}: {dealt.round.address}, {take.seconds:.1f} s")
            for kind, lines in (("warning", take.warnings), ("error", take.errors)):
                for line in lines[:10]:
                    warn(f"{kind}: {line[:400]}")
    ok = not any(film["errors"] for film in films)
    if args.json:
        say_json({"ok": ok, "films": films})
    return int(not ok)
