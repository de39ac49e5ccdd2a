from argparse import ArgumentParser, Namespace
from pathlib import Path

from slotviz.app.display import open_window
from slotviz.app.session import Choice, Session
from slotviz.app.stage_view import SHAPES
from slotviz.app.window import App
from slotviz.cli import options
from slotviz.live.film import open_recording
from slotviz.scenarios.playlist import playlist_for
from slotviz.sources import SourceSpec, open_source
from slotviz.startup import uncollected


def arguments(parser: ArgumentParser) -> None:
    options.add_source(parser, optional=True)
    options.add_round(parser)
    options.add_look(parser)
    parser.add_argument("--step", type=options.index, metavar="K", help="open paused at this step, from 0")
    parser.add_argument("--size", type=options.size, metavar="WxH", help="the window's size")
    parser.add_argument("--shape", choices=SHAPES, default="window", help="of the stage in the window")
    parser.add_argument("--present", action="store_true", help="start in presenter mode")
    parser.add_argument("--compare", metavar="SOURCE", help="show another model beside this one")
    parser.add_argument("--compare-theme", metavar="THEME", help="show another theme beside this one")
    parser.add_argument(
        "--scenarios", type=Path, metavar="FILE", help="where B saves (default: scenarios.yaml)"
    )
    parser.add_argument("--recording", type=Path, metavar="FILE", help="a real game's film of this round")
    options.add_grid(parser)
    parser.add_argument(
        "--front", default="", metavar="DIR|URL", help="the real game that G serves and opens"
    )
    parser.add_argument("--mute", action="store_true", help="start with the sound off")


@uncollected()
def build(args: Namespace) -> App:
    playlist = playlist_for(options.spec_of(args), args.tour, args.theme, options.viewing_of(args))
    stops = playlist.stops() if playlist else []
    source, address = (
        (stops[0].source, stops[0].address) if stops else (options.source_of(args), options.address_of(args))
    )
    choice = Choice(
        source,
        address,
        stops[0].theme_name if stops else args.theme,
        rival=open_source(SourceSpec(args.compare)) if args.compare else None,
        rival_theme=args.compare_theme,
        viewing=options.viewing_of(args),
    )
    session = Session(choice)
    rest = None if args.step is None else session.timeline.rest(args.step)
    if args.recording:
        open_recording(args.recording).close()  # a wrong file is refused before a window opens
    app = App(open_window(args.size), session)
    app.audio.muted, app.link.front, app.stage.shape = args.mute, args.front, args.shape
    app.files.scenarios = args.scenarios or (
        playlist.path if playlist and not args.tour else app.files.scenarios
    )
    if args.present or args.tour:
        app.presenter.toggle()
    app.presenter.load(stops)
    if rest is not None:
        session.playback.seek(rest)
    if args.recording:
        app.film.open(args.recording, args.grid)
        app.inspector.open("Game")
    return app


def run(args: Namespace) -> int:
    build(args).run()
    return 0
