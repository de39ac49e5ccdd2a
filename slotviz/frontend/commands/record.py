"""`slotviz record`: record a video of a real game playing a round."""

import re
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from itertools import islice, product
from pathlib import Path

from slotviz.cli import asked, options
from slotviz.cli.console import progress, say, say_json, warn
from slotviz.errors import SlotvizError, extra_needed
from slotviz.files.values import whole_in
from slotviz.frontend.browser.gestures import SCREENS, Screen, screen_of
from slotviz.frontend.commands import game_options
from slotviz.frontend.serve.front import parse_front
from slotviz.frontend.serve.sdk import served
from slotviz.render.export.files import VIDEOS


def arguments(parser: ArgumentParser) -> None:
    game_options.add_rounds(parser)
    game_options.add_browser(parser)
    parser.add_argument(
        "--fps", type=options.typed(whole_in(10, 60)), default=20, metavar="N", help="default: 20"
    )
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help=".mp4 or .gif")
    game_options.add_terms(parser)


def _with_even_sides(screen: Screen) -> Screen:
    """Returns the screen with even sides, which H.264 needs."""
    width, height = screen.size
    if width % 2 or height % 2:
        return screen_of(width // 2 * 2, height // 2 * 2)
    return screen


def run(args: Namespace) -> int:
    with extra_needed("Recording a game", "live"):
        from slotviz.frontend.browser.launch import find_browser, launched
        from slotviz.frontend.video.record import Studio, record

    if args.output.suffix.lower() not in VIDEOS:
        raise SlotvizError(f"{args.output}: the name must end in .mp4 or .gif.")
    front = parse_front(args.front)
    program = find_browser(args.browser)
    source, script = game_options.rounds_of(args)
    rounds = [served(*choice, args.count_from) for choice in islice(script, 1 if args.query else None)]
    if args.query and not rounds:
        warn(f"No round matches '{args.query}'. Loosen the query, or look further with find --rounds.")
        return 1
    rounds = rounds or [served(source, asked.address_of(args), args.count_from)]
    screens = list(dict.fromkeys(map(_with_even_sides, args.size or [SCREENS["desktop"]])))
    videos = []
    with launched(program) as browser:
        studio = Studio(browser, front, game_options.terms_of(args), game_options.controls_of(args), args.fps)
        for (number, dealt), screen in product(enumerate(rounds, 1), screens):
            parts = [args.output.stem]
            if len(rounds) > 1:
                parts += [str(number), re.sub(r"\W+", "-", f"round {dealt.round.id}")]
            if len(screens) > 1:
                parts.append(screen.name)
            path = args.output.with_stem("-".join(parts))
            with progress(f"Recording {path.name}", 1) as show:
                take = record(studio, dealt, screen, path, show)
            about = {
                "file": str(path),
                "round": dealt.round.id,
                "mode": dealt.address.mode,
                "size": screen.size,
            }
            videos.append(asdict(take) | about)
            if not args.json:
                say(f"Wrote {path}: {dealt.round.address}, {take.seconds:.1f} s")
            for kind, lines in (("warning", take.warnings), ("error", take.errors)):
                for line in lines[:10]:
                    warn(f"{kind}: {line[:400]}")
    ok = not any(video["errors"] for video in videos)
    if args.json:
        say_json({"ok": ok, "films": videos})
    return int(not ok)
