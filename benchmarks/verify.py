"""How often `verify` is right, and what it costs: python -m benchmarks.verify [faults [SEED] | cost]

Videos are kept in the cache folder, so a second run only checks them.
"""

import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import count, cycle, islice
from pathlib import Path

from benchmarks.measuring import in_fresh_process, peak_megabytes
from slotviz import load_game, play_round
from slotviz.files.folders import cache_folder
from slotviz.frontend.video.recording import Video
from slotviz.frontend.video.run import verify
from slotviz.game.load import bundled_games
from tests.planted import CAMERAS, FAULTS, Camera, Planted, finds, plant, shoot, styled

FOLDER = cache_folder() / "benchmark-videos"


def rounds_with(name, seed, wanted):
    game = load_game(name)
    for number in count():
        played = play_round(game, number, seed=seed)
        if wanted(Counter(event.type for event in played.events)):
            yield played


def cases(seed):
    """For each game: a right video on every camera, a loss, a bonus, and each fault three times."""
    cameras = cycle(CAMERAS)
    for name in bundled_games():
        wins = rounds_with(name, seed, lambda kinds: kinds["winInfo"] and kinds["reveal"] == 1)
        chains = rounds_with(name, seed, lambda kinds: kinds["tumbleBoard"] >= 3 and kinds["reveal"] == 1)
        yield from ((next(wins), camera, "right", None) for camera in CAMERAS)
        yield next(rounds_with(name, seed, lambda kinds: not kinds["winInfo"])), next(cameras), "right", None
        if load_game(name).free_spins:
            yield next(rounds_with(name, seed, lambda kinds: kinds["freeSpinEnd"])), "plain", "right", None
        for fault in FAULTS:
            if (ordering := fault in ("step-missing", "out-of-order")) and not load_game(name).tumble:
                continue
            for played in islice(chains if ordering else wins, 3):
                yield played, next(cameras), fault, next(wins) if fault == "other-round" else None


def outcome(case):
    played, camera_name, fault, other = case
    camera = CAMERAS[camera_name]
    true = styled(played, camera)
    planted = Planted(styled(other, camera)) if other else plant(true, fault, played.id)
    name = f"{played.game.id} {played.seed} {played.id} {fault} {camera_name}"
    if planted is None:
        return name, None, False, [], 0, 0
    if not (path := FOLDER / f"{name}.mp4").exists():
        shoot(path, planted, camera)
    video = Video(path)
    start = time.perf_counter()
    verdict = verify(video, true)
    share = (time.perf_counter() - start) / video.duration
    return name, fault, finds(verdict, fault, planted), verdict.findings, share, video.duration


def faults(seed="0"):
    tried = Counter()
    found = Counter()
    shares = []
    with ProcessPoolExecutor() as pool:
        for name, fault, hit, findings, share, seconds in pool.map(outcome, cases(int(seed))):
            good = not findings if fault == "right" else hit
            tried[fault] += 1
            found[fault] += good
            shares.append((share, seconds))
            if fault and not good:
                print(name, [(one.rule, one.step, one.cells[:3]) for one in findings[:4]], flush=True)
    print(f"False alarms: {tried['right'] - found['right']} in {tried['right']} right videos")
    for fault in FAULTS:
        print(f"{fault}: {found[fault]} of {tried[fault]}")
    print(f"Faults found: {sum(found[fault] for fault in FAULTS)} of {sum(tried[fault] for fault in FAULTS)}")
    slow = [seconds for share, seconds in shares if share >= 1]
    print(f"Slower than the video: {len(slow)} of {len(shares)}, the longest of {max(slow, default=0):.1f} s")


def long_video():
    """Five minutes of 1080p on the largest grid."""
    camera = Camera(*[(1920, 1080)] * 3, fps=30)
    rounds = rounds_with("orchard", 0, lambda kinds: kinds["winInfo"] > 15)
    timeline = max(map(styled, islice(rounds, 3)), key=lambda timeline: timeline.duration)
    if not (path := FOLDER / "long.mp4").exists():
        shoot(path, Planted(timeline, slowed=300 / timeline.duration), camera)
    return path, timeline


def cost():
    long_video()
    print(in_fresh_process("benchmarks.verify", "measure"))


def measure(_started):
    path, timeline = long_video()
    start = time.perf_counter()
    video = Video(Path(path))
    verdict = verify(video, timeline)
    print(
        f"{video.duration:.0f} s of 1080p, {len(timeline.steps)} steps: {time.perf_counter() - start:.0f} s, "
        f"{peak_megabytes():.0f} MB, {len(verdict.matched)} steps matched, {len(verdict.findings)} findings"
    )


if __name__ == "__main__":
    for job in sys.argv[1:2] or ("faults", "cost"):
        {"faults": faults, "cost": cost, "measure": measure}[job](*sys.argv[2:])
