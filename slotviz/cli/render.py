from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from slotviz.cli import options
from slotviz.cli.console import progress, say, say_json, warn
from slotviz.errors import SlotvizError
from slotviz.files.values import dot_is_decimal, number_in, whole_in
from slotviz.render.clip import Clip
from slotviz.render.export import FILMS, GIF_SIZE, STILLS, export_film, export_still, export_storyboard
from slotviz.render.painter import Setting
from slotviz.scenarios.playlist import playlist_for
from slotviz.theme.load import load_theme
from slotviz.theme.usage import warn_if_ignored
from slotviz.timeline.timeline import Timeline


def arguments(parser: ArgumentParser) -> None:
    options.add_source(parser)
    options.add_round(parser)
    options.add_look(parser)
    moment = parser.add_mutually_exclusive_group()
    about = "from 0; a film or storyboard then covers that step's spin"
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
    parser.add_argument("--storyboard", action="store_true", help="one picture of every step, with captions")
    parser.add_argument("--present", action="store_true", help="large captions, as in presenter mode")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE", help=".png, .gif, .mp4 or .json"
    )


def run(args: Namespace) -> int:
    path, suffix = args.output, args.output.suffix.lower()
    if suffix not in (*FILMS, *STILLS):
        raise SlotvizError(f"{path}: the name must end in .png, .gif, .mp4 or .json.")
    size, clips, moment = args.size or (GIF_SIZE if suffix == ".gif" else (1280, 720)), *_clips(args)
    if args.storyboard or suffix in FILMS:
        work = (
            export_storyboard(path, clips, size)
            if args.storyboard
            else export_film(path, clips, size, args.fps)
        )
        with progress("Exporting", 1) as show, closing(work):
            for share in work:
                show(share)
    else:
        export_still(path, clips[0], moment, size)
    if args.json:
        say_json({"file": str(path)})
    else:
        say(f"Wrote {path}")
    faults = [clip.timeline.round.fault_report for clip in clips if clip.timeline.round.fault]
    for fault in faults:
        warn(f"error: {fault}")
    return 2 if faults else 0


def _clips(args: Namespace) -> tuple[list[Clip], float]:
    """What a film would show, and the moment that a picture would."""
    setting, viewing = Setting(presenting=args.present), options.viewing_of(args)
    if playlist := playlist_for(options.spec_of(args), args.tour, args.theme, viewing):
        stops = playlist.stops()
        for stop in stops:
            for remark in stop.remarks:
                warn(f"warning: {stop.scenario.title}: {remark}")
        return [stop.clip(setting) for stop in stops], stops[0].timeline.rest(stops[0].step or 0)
    played = options.source_of(args).round(options.address_of(args))
    timeline = Timeline(played, load_theme(args.theme, played.game.theme), viewing)
    warn_if_ignored(timeline.theme, played.game)
    try:
        moment = (
            timeline.rest(args.step or 0) if args.time is None else min(float(args.time), timeline.duration)
        )
    except SlotvizError as error:
        raise SlotvizError(f"{error} {played.fault_report}".strip()) from None
    whole = args.step is None and args.time is None
    steps = range(len(timeline.steps)) if whole else timeline.spin_around(timeline.step_at(moment).index)
    return [Clip(timeline, setting, steps)], moment
