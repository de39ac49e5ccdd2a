"""Frame times, jumps, launch, memory and idle CPU, through the real app loop."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from benchmarks.measuring import (
    command_seconds,
    in_fresh_process,
    open_app,
    peak_megabytes,
    percentile,
    seconds,
)

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
FRAME = 1 / 60
REPEATS = 3  # a shared machine's speed varies from run to run
HD = "1920x1080"
UHD = "3840x2160"


def one_blit(app):
    screen = app.window.get_surface()
    picture = screen.copy()
    return statistics.median(seconds(lambda: screen.blit(picture)) for _ in range(300))


def played(app):
    times = []
    while app.session.playback.playing:
        times.append(seconds(lambda: app.tick(FRAME)))
    return times


def max_win(game):
    from slotviz.scenarios.playlist import playlist_for
    from slotviz.sources import SourceSpec

    return playlist_for(SourceSpec(game), True, None).stops()[-1].address.round


def frames(case, size):
    game, _, what = case.partition(":")
    app = open_app(game, "--size", size, "--mute", *(["--round", max_win(game)] if what == "max-win" else []))
    app.tick(0)
    times = []
    if what:
        app.session.playback.seek(app.session.timeline.steps[-1].start)
        app.session.playback.play()
        times = played(app)
    while not what and len(times) < 6000:
        times += played(app)
        times.append(seconds(lambda: (app.session.spin(), app.tick(0))))
    blit = one_blit(app)
    p99 = percentile(times, 0.99)
    print(
        f"{case:20} {size}: median {statistics.median(times) * 1e3:.2f} ms, p99 {p99 * 1e3:.2f} ms "
        f"= {p99 / blit:.1f} blits of {blit * 1e3:.2f} ms ({len(times):,} frames)"
    )


def jumps():
    app = open_app("iron-pigs", "--round", max_win("iron-pigs"), "--size", HD, "--mute")
    app.tick(0)
    app.session.go(app.session.address)
    playback = app.session.playback
    dice = random.Random(0)
    times = []
    for _ in range(1000):
        playback.seek(dice.uniform(0, playback.timeline.duration))
        app.stale = True
        times.append(seconds(lambda: app.tick(0)))
    events = len(app.session.round.events)
    median = statistics.median(times) * 1e3
    worst = max(times) * 1e3
    print(f"jump in a {events}-event round: median {median:.1f} ms, worst {worst:.1f} ms")


def sliders():
    """Drags each of a few sliders to and fro, a step of the mouse in every frame."""
    import pygame

    app = open_app("iron-pigs", "--round", max_win("iron-pigs"), "--step", 150, "--size", HD, "--mute")
    app.inspector.open("Motion")
    events = len(app.session.round.events)
    for group, tag in (
        ("Tumble", "timing.fall"),
        ("Highlight", "motion.pulse_scale"),
        ("Badge", "motion.badge_scale"),
    ):
        app.inspector.panel("Motion").group = group
        app.stale = True
        app.tick(0)
        track = next(region.rect for region in app.ui.regions if region.tag == tag)
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=track.center, button=1))
        app.tick(FRAME)
        times = []
        for frame in range(1000):
            x = track.x + abs(frame % (2 * track.width) - track.width)
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(x, track.centery)))
            times.append(seconds(lambda: app.tick(FRAME)))
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=track.center, button=1))
        release = seconds(lambda: app.tick(FRAME))
        print(
            f"dragging {tag} in a {events}-event round: median {statistics.median(times) * 1e3:.1f} ms, "
            f"p99 {percentile(times, 0.99) * 1e3:.1f} ms, on release {release * 1e3:.0f} ms, {peak_megabytes():.0f} MB"
        )


def launch(started):
    from slotviz.cli import main
    from slotviz.startup import uncollected

    def report(app):
        app.stage.rehearse = lambda sides: None  # it follows the first frame
        app.tick(0)
        took = time.time() - float(started)
        bare = [
            sys.executable,
            "-c",
            "import pygame, numpy, yaml, pydantic; print(__import__('time').time())",
        ]
        imports = statistics.median(_until_printed(bare) for _ in range(3))
        print(
            f"launch to first frame: {took:.2f} s = {took / imports:.1f} times the imports' {imports:.2f} s"
        )

    with uncollected():
        from slotviz.app.window import App

    App.run = report
    main(["play", "--size", HD])


def _until_printed(command):
    start = time.time()
    return float(subprocess.run(command, capture_output=True, check=True).stdout.split()[-1]) - start


def memory(game):
    app = open_app(game, "--size", HD, "--mute")
    for _ in range(1000):
        while app.session.playback.playing:
            app.tick(0.2)
        app.session.spin()
    print(f"{game}: peak memory after 1,000 rounds: {peak_megabytes():.0f} MB")


def idle():
    app = open_app("--size", HD, "--step", 0)
    app.tick(0)
    threading.Timer(5, setattr, (app, "running", False)).start()
    before = time.process_time()
    app.run()
    print(f"paused: {(time.process_time() - before) / 5:.1%} of one core")


def reload():
    with tempfile.TemporaryDirectory() as folder:
        theme = Path(folder, "theme.yaml")
        theme.write_text("extends: gems")
        app = open_app("--size", HD, "--round", 2, "--step", 1, "--theme", theme)
        app.tick(0)
        threading.Timer(0.5, theme.write_text, ("extends: gems\ncolours: {frame: '#4080ff'}",)).start()
        while app.session.theme.colours.frame != (0x40, 0x80, 0xFF):
            time.sleep(0.03)
            app.tick(0.03)
        print(f"from a save to the new picture: {time.time() - theme.stat().st_mtime:.2f} s")


def export():
    from slotviz import load_game, play_round
    from slotviz.theme.load import load_theme
    from slotviz.timeline.timeline import Timeline

    length = Timeline(play_round(load_game("gem-storm"), 126), load_theme("gems")).duration + 1
    with tempfile.TemporaryDirectory() as folder:
        took = command_seconds(
            "render", "gem-storm", "--round", 126, "--size", HD, "-o", f"{folder}/a.mp4", runs=1
        )
    print(
        f"1080p MP4 at 30 frames a second: {length:.0f} s of video in {took:.0f} s, {length / took:.1f}× real time"
    )


if __name__ == "__main__":
    if sys.argv[1:]:
        name, *arguments, started = sys.argv[1:]
        globals()[name](*arguments, *[started] * (name == "launch"))
    else:
        from slotviz.game.load import bundled_games

        runs = [("frames", case, HD) for case in (*bundled_games(), "gem-storm:max-win", "orchard:max-win")]
        runs += [("frames", case, UHD) for case in ("orchard", "gem-storm:max-win")]
        runs += [("memory", game) for game in ("gem-storm", "three-pigs")]
        for run in [*runs, *((name,) for name in ("jumps", "sliders", "launch", "idle", "reload", "export"))]:
            for _ in range(REPEATS if run[0] in ("frames", "jumps", "launch") and UHD not in run else 1):
                print(in_fresh_process("benchmarks.window", *run), flush=True)
