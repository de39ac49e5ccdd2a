"""`slotviz capture`: make a theme from a real game's own art."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from slotviz.cli import asked, options
from slotviz.cli.console import progress, say, say_json
from slotviz.errors import SlotvizError, extra_needed
from slotviz.files.atomic import check_is_free
from slotviz.frontend.browser.gestures import SCREENS
from slotviz.frontend.commands import game_options
from slotviz.frontend.serve.front import parse_front


def arguments(parser: ArgumentParser) -> None:
    options.add_source(parser)
    game_options.add_browser(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER", help="a new folder")
    parser.add_argument("--settings", type=Path, metavar="FILE", help="as for test")
    game_options.add_terms(parser)


def run(args: Namespace) -> int:
    with extra_needed("Capturing a game", "live"):
        from slotviz.frontend.browser.launch import find_browser, launched
        from slotviz.frontend.capture.run import capture
        from slotviz.frontend.check.cover import setup_rounds
        from slotviz.frontend.check.judging import Judge
        from slotviz.frontend.check.result import Run
        from slotviz.frontend.check.run import Setup
        from slotviz.frontend.check.settings import Settings, load_settings

    screen, *more_screens = args.size or [SCREENS["desktop"]]
    if more_screens:
        raise SlotvizError("--size: a theme is captured at one size. Name just one.")
    check_is_free(args.output)
    front = parse_front(args.front)
    program = find_browser(args.browser)
    source = asked.source_of(args)
    settings = load_settings(args.settings, source.info.symbols) if args.settings else Settings()
    judge = Judge(Run(args.source, args.front), settings)
    modes = [args.mode] if args.mode else source.costs
    choices = [(source, address) for address in setup_rounds(source, modes, judge.usual_theme, args.seed)]
    if not choices:
        raise SlotvizError(f"{args.source}: has no round that can be read. 'slotviz check' says why.")
    terms = game_options.terms_of(args)
    controls = game_options.controls_of(args)
    with launched(program) as browser, progress("Playing", len(choices)) as show:
        setup = Setup(browser, source, front, judge, terms, controls, args.count_from)
        folder = capture(setup, screen, choices, show)
    folder.write(args.output)
    if args.json:
        say_json({"folder": str(args.output), "captured": folder.captured, "not_captured": folder.missing})
        return 0
    say(f"Wrote {args.output}, for --theme. It holds:")
    for line in folder.captured:
        say(f"  {line}")
    say("Not captured:")
    for line in folder.missing:
        say(f"  {line}")
    return 0
