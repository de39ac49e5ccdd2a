import statistics
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"


def seconds(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def command_seconds(*words, runs=3):
    command = [sys.executable, str(ROOT / "main.py"), *map(str, words)]
    return statistics.median(
        seconds(lambda: subprocess.run(command, capture_output=True, check=False)) for _ in range(runs)
    )


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def peak_megabytes():
    """Linux only. Unlike getrusage, this does not count what a parent process used."""
    line = next(
        line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith("VmHWM")
    )
    return int(line.split()[1]) / 1024


def open_app(*words):
    from argparse import ArgumentParser

    from slotviz.cli import play

    parser = ArgumentParser()
    play.arguments(parser)
    return play.build(parser.parse_args(list(map(str, words))))


def in_fresh_process(module, *words):
    """Its printed output. It is given the time at which it was started."""
    command = [sys.executable, "-m", module, *map(str, words), str(time.time())]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout.strip()
