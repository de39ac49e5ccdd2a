"""`slotviz render`: write a picture, a video, a web page or a frame's layout."""

from argparse import ArgumentParser, Namespace
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path

from slotviz.cli import asked, options
from slotviz.cli.console import progress, say, say_json, warn
from slotviz.errors import SlotvizError
from slotviz.files.values import dot_is_decimal, number_in, whole_in
from slotviz.render.clip import Clip
from slotviz.render.export.files import (
    GIF_SIZE,
    STILLS,
    VIDEOS,
    export_still,
    export_storyboard,
    export_video,
)
from slotviz.render.export.page.build import Chapter, export_page
from slotviz.render.export.projector import size_of_a_pair
from slotviz.render.stage.painter import Setting
from slotviz.rounds.round import as_id
from slotviz.scenarios.pages import chapter_of, chosen_rounds, demo_of, rounds_in_order
from slotviz.scenarios.playlist import Playlist, playlist_for
from slotviz.sources import Source
from slotviz.theme.load import load_theme
from slotviz.theme.usage import warn_if_ignored
from slotviz.timeline.timeline import Timeline


def _ids(text: str) -> list[int | str]:
    return [as_id(name.strip()) for name in text.split(",") if name.strip()]


def arguments(parser: ArgumentParser) -> None:
    options.add_source(parser)
    about = "from 0; in books, the id. A demo deals several, as in 3,7,22, in that order."
    parser.add_argument("--round", dest="rounds", type=_ids, default=[], metavar="N", help=about)
    options.add_force(parser)
    options.add_look(parser)
    moment = parser.add_mutually_exclusive_group()
    about = "from 0; a video or storyboard then covers that step's spin"
    moment.add_argument("--step", type=options.index, metavar="K", help=about)
    moment.add_argument(
        "--time", type=options.typed(dot_is_decimal(number_in(0))), metavar="S", help="seconds into the round"
    )
    parser.add_argument(
        "--size", type=options.size, metavar="WxH", help="default: 1280x720, or 800x450 for a GIF"
    )
    parser.add_argument(
        "--fps", type=options.typed(whole_in(1, 60)), metavar="N", help="default: 30, or 20 for a GIF"
    )
    options.add_at(parser)
    dealing = parser.add_mutually_exclusive_group()
    about = "for .html: a playable demo that deals a short, varied set of rounds"
    dealing.add_argument("--demo", action="store_true", help=about)
    about = "for .html: a playable demo that deals this many rounds, as they come"
    dealing.add_argument("--count", type=options.count, metavar="N", help=about)
    about = "show this theme beside the first. Each side plays at its own pace."
    parser.add_argument("--compare-theme", metavar="THEME", help=about)
    parser.add_argument("--storyboard", action="store_true", help="one picture of every step, with captions")
    parser.add_argument("--present", action="store_true", help="large captions, as in presenter mode")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE", help=".png, .gif, .mp4, .html or .json"
    )


def run(args: Namespace) -> int:
    path = args.output
    suffix = args.output.suffix.lower()
    if suffix not in (*VIDEOS, *STILLS, ".html"):
        raise SlotvizError(f"{path}: the name must end in .png, .gif, .mp4, .html or .json.")
    playlist = playlist_for(asked.spec_of(args), args.tour, args.theme, asked.viewing_of(args))
    args.round = args.rounds[0] if args.rounds else None
    playable_by = _flag_for_a_demo(args)
    if playable_by and (playlist or suffix != ".html"):
        raise SlotvizError(
            f"{playable_by}: makes a playable .html page of a game or of books. Leave it out here."
        )
    shown, moment = _stops(playlist, args) if playlist else _round(args)
    size = args.size or (GIF_SIZE if suffix == ".gif" else (1280, 720))
    if args.compare_theme:
        if playable_by:
            raise SlotvizError(f"--compare-theme: a playable page has one stage. Leave out {playable_by}.")
        shown = [(_with_beside(clip, args.compare_theme), source) for clip, source in shown]
        if not args.size and suffix != ".html":
            size = size_of_a_pair(size)
    clips = [clip for clip, _ in shown]
    asked.check_reports(path)
    if args.storyboard:
        _with_progress(export_storyboard(path, clips, size))
    elif suffix in VIDEOS:
        _with_progress(export_video(path, clips, size, args.fps))
    elif suffix in STILLS:
        export_still(path, clips[0], _times_of_a_still(args, clips[0], moment), size)
    elif playlist:
        _with_progress(export_page(path, (chapter_of(*stop) for stop in shown), "stops", size, args.fps))
    elif playable_by:
        chapters = _demo(args, *shown[0], clips)
        _with_progress(export_page(path, chapters, "demo" if args.count else "chosen demo", size, args.fps))
    else:
        _with_progress(export_page(path, [_whole_round(args, *shown[0], moment)], "round", size, args.fps))
    if args.json:
        say_json({"file": str(path)})
    else:
        say(f"Wrote {path}")
    faults = dict.fromkeys(clip.timeline.round.fault_report for clip in clips if clip.timeline.round.fault)
    for fault in faults:
        warn(f"error: {fault}")
    return 2 if faults else 0


def _with_beside(clip: Clip, theme_name: str) -> Clip:
    played = clip.timeline.round
    theme = load_theme(theme_name, played.game.theme)
    return clip._replace(beside=Timeline(played, theme, clip.timeline.cast.viewing))


def _times_of_a_still(args: Namespace, clip: Clip, moment: float) -> list[float]:
    """--time and --at are read on each side's own clock. A step alone is shown settled on both."""
    timelines = [side.timeline for side in clip.sides]
    if args.time is not None:
        return [min(float(args.time), timeline.duration) for timeline in timelines]
    if args.at is not None and args.step is not None:
        return [timeline.moment(args.step, args.at) for timeline in timelines]
    return [moment, *clip.times_paired_with(moment)[1:]]


def _with_progress(work: Generator[float, None, None]) -> None:
    with progress("Exporting", 1) as show, closing(work):
        for share in work:
            show(share)


def _flag_for_a_demo(args: Namespace) -> str:
    """Returns the flag that asks for a playable page, if any does."""
    if args.count and args.rounds[1:]:
        raise SlotvizError("--count: deals rounds from one --round on. Name one, or leave out --count.")
    if args.demo and not args.rounds and asked.address_of(args).force:
        raise SlotvizError("--demo: chooses its own rounds, so nothing can be forced. Name one with --round.")
    flags = {"--count": args.count, "--demo": args.demo, "a list for --round": args.rounds[1:]}
    return next((flag for flag, is_given in flags.items() if is_given), "")


def _whole_round(args: Namespace, clip: Clip, source: Source, moment: float) -> Chapter:
    """A page holds its whole round, and opens at the moment asked for."""
    whole = clip._replace(steps=range(len(clip.timeline.steps)))
    names_a_moment = args.step is not None or args.time is not None
    return chapter_of(whole, source, min(moment, whole.end) if names_a_moment else None)


def _demo(args: Namespace, clip: Clip, source: Source, dealt: list[Clip]) -> Iterator[Chapter]:
    start = asked.address_of(args)
    if args.count:
        deals = rounds_in_order(source, start, args.count)
    else:
        deals = chosen_rounds(source, start, args.rounds, warn)
    for chapter in demo_of(clip, source, deals):
        dealt.append(chapter.clip)
        yield chapter


Shown = tuple[
    list[tuple[Clip, Source]], float
]  # what a video would show, and the moment that a picture would


def _stops(playlist: Playlist, args: Namespace) -> Shown:
    stops = playlist.stops()
    for stop in stops:
        for remark in stop.remarks:
            warn(f"warning: {stop.scenario.title}: {remark}")
    shown = [(stop.clip(Setting(presenting=args.present)), stop.source) for stop in stops]
    return shown, stops[0].timeline.moment(stops[0].step or 0, stops[0].scenario.at)


def _round(args: Namespace) -> Shown:
    source = asked.source_of(args)
    played = source.round(asked.address_of(args))
    timeline = Timeline(played, load_theme(args.theme, played.game.theme), asked.viewing_of(args))
    warn_if_ignored(timeline.theme, played.game)
    try:
        if args.time is None:
            moment = asked.moment_of(args, timeline)
        else:
            moment = min(float(args.time), timeline.duration)
    except SlotvizError as error:
        raise SlotvizError(f"{error} {played.fault_report}".strip()) from None
    whole = args.step is None and args.time is None
    steps = range(len(timeline.steps)) if whole else timeline.spin_around(timeline.step_at(moment).index)
    return [(Clip(timeline, Setting(presenting=args.present), steps), source)], moment
