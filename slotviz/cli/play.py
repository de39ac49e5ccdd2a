"""`slotviz play`: open the window."""

import shlex
from argparse import ArgumentError, ArgumentParser, Namespace
from pathlib import Path

from slotviz.app.display import open_window
from slotviz.app.state.framing import SHAPES
from slotviz.app.state.on_show import OnShow
from slotviz.app.state.session import Session
from slotviz.app.tool_tabs import TOOL_TABS
from slotviz.app.window import App
from slotviz.cli import asked, options
from slotviz.errors import SlotvizError
from slotviz.game.load import DEFAULT_GAME
from slotviz.scenarios.playlist import Playlist, playlist_for
from slotviz.sources import Address, Source, SourceSpec, open_source
from slotviz.startup import uncollected

_WELCOME_ROUND = 74  # of the default game: two wins with their badges, and then a chain of tumbles


def arguments(parser: ArgumentParser) -> None:
    options.add_source(parser, optional=True)
    options.add_round(parser)
    options.add_look(parser)
    parser.add_argument("--step", type=options.index, metavar="K", help="open paused at this step, from 0")
    options.add_at(parser)
    parser.add_argument("--size", type=options.size, metavar="WxH", help="the window's size")
    parser.add_argument("--shape", choices=SHAPES, default="window", help="of the stage in the window")
    parser.add_argument("--present", action="store_true", help="start in presenter mode")
    parser.add_argument("--compare", metavar="SOURCE", help="show another game or books beside this one")
    about = "the round to show beside this one: its number, or flags in one argument, as in '7 --mode bonus --seed 2'"
    parser.add_argument("--compare-round", metavar="ROUND", help=about)
    parser.add_argument("--compare-theme", metavar="THEME", help="show another theme beside this one")
    parser.add_argument(
        "--scenarios", type=Path, metavar="FILE", help="where B saves (default: scenarios.yaml)"
    )
    parser.add_argument("--mute", action="store_true", help="start with the sound off")
    for tab in TOOL_TABS.values():
        tab.add_arguments(parser)


def _rival(args: Namespace) -> tuple[Source | None, Address | None]:
    if args.compare_round is None:
        rival = open_source(SourceSpec(args.compare)) if args.compare else None
        return rival, None
    parser = ArgumentParser("--compare-round", exit_on_error=False)
    options.add_source(parser)
    options.add_round(parser)
    try:
        words = shlex.split(args.compare_round)
        if not args.compare_round.startswith("--"):
            words.insert(0, "--round")
        own = parser.parse_args([args.compare or args.source, *words])
    except (ValueError, ArgumentError) as error:
        raise SlotvizError(
            f"--compare-round: {error}. Write a round's number, and any flags after it."
        ) from None
    return open_source(asked.spec_of(own if args.compare else args)), asked.address_of(own)


def _fill_in_the_first_round(args: Namespace) -> None:
    """With nothing named, the window opens on a round that shows what it is for."""
    if args.source is None:
        args.source = DEFAULT_GAME
        if asked.address_of(args) == Address() and not args.tour:
            args.round = _WELCOME_ROUND


def _first_round(args: Namespace, playlist: Playlist | None) -> tuple[Source, Address, str | None]:
    """A stop that must be searched for is left until the window is open."""
    if not playlist:
        return asked.source_of(args), asked.address_of(args), args.theme
    if playlist.needs_search(0):
        playlist.search_of(0)  # refuses a wrong query
        _, source, address = playlist.origin(0)
        return source, address, args.theme
    stop = playlist.stop(0)
    return stop.source, stop.address, stop.theme_name


def _refuse_mistakes(args: Namespace, session: Session) -> None:
    """Refuses a wrong flag before a window opens."""
    asked.moment_of(args, session.sides[0])
    for tab in TOOL_TABS.values():
        tab.check_arguments(args)


@uncollected()
def build(args: Namespace) -> App:
    _fill_in_the_first_round(args)
    playlist = playlist_for(asked.spec_of(args), args.tour, args.theme, asked.viewing_of(args))
    rival, rival_address = _rival(args)
    source, address, theme = _first_round(args, playlist)
    viewing = asked.viewing_of(args)
    session = Session(OnShow(source, address, theme, rival, args.compare_theme, viewing, rival_address))
    _refuse_mistakes(args, session)
    app = App(open_window(args.size), session)
    app.audio.muted = args.mute
    app.framing.shape = args.shape
    if args.scenarios:
        app.bookmark.path = args.scenarios
    elif playlist and not args.tour:
        app.bookmark.path = playlist.path
    app.opener.recent.add(args.source)
    if args.present or args.tour:
        app.presenter.toggle()
    app.presenter.load(playlist)
    if args.step is not None:
        session.seek(args.step, args.at)
    if rival:
        app.inspector.tab = "Diff"
    for tab in app.tool_tabs.values():
        tab.start(args)
    return app


def run(args: Namespace) -> int:
    build(args).run()
    return 0
