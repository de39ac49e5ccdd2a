"""Opening, searching and auditing large generated book files."""

import json
import os
import random
import shutil
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.measuring import SHARED, command_seconds, in_fresh_process, open_app, peak_megabytes, seconds

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")


def generate(folder, count):
    """A publish folder in one zstd frame. Rounds repeat after 20,000, far outside zstd's window."""
    import zstandard

    from slotviz import load_game, to_book
    from slotviz.engine.python.play import Engine

    game = load_game("gem-storm")
    base = Engine(game)
    bonus = Engine(game, mode="bonus")
    books = [to_book((base if number % 11 else bonus).play(number)) for number in range(20_000)]
    tails = [
        json.dumps({key: book[key] for key in ("payoutMultiplier", "events")})[1:].encode() for book in books
    ]
    folder.mkdir()
    with zstandard.open(folder / "books_base.jsonl.zst", "wb") as file:
        for number in range(count):
            file.write(b'{"id": %d, %s\n' % (number, tails[number % len(tails)]))
    rows = (f"{n},{1 + n % 7},{books[n % len(books)]['payoutMultiplier']}\n" for n in range(count))
    (folder / "weights.csv").write_text("".join(rows))
    mode = {"name": "base", "cost": 1, "events": "books_base.jsonl.zst", "weights": "weights.csv"}
    (folder / "index.json").write_text(json.dumps({"modes": [mode]}))
    return sum(map(len, tails)) / len(tails)


def repeated(sample, scratch, times):
    """A sample set's base rounds over and over, with its paytable."""
    folder = Path(scratch, sample.name)
    folder.mkdir()
    shutil.copy(next(sample.glob("config_fe*")), folder)
    (folder / "books.jsonl.zst").write_bytes((sample / "books_base.jsonl.zst").read_bytes() * times)
    return folder


def browse(folder, started):
    app = open_app(folder, "--size", "1920x1080", "--mute")
    app.tick(0)
    first = time.time() - float(started)
    session = app.session
    dice = random.Random(0)
    index = session.source.books_of(session.address).index
    index.wait()
    indexed = time.time() - float(started)

    def shown(action):
        app.stale = True
        return seconds(lambda: (action(), app.tick(0)))

    opening = max(
        shown(lambda: session.go(session.address.at(dice.randrange(index.count)))) for _ in range(300)
    )
    spin = max(shown(session.spin) for _ in range(20))
    print(
        f"first round {first:.2f} s, indexed in {indexed:.1f} s, slowest of 300 rounds {opening:.3f} s, "
        f"slowest weighted spin {spin:.2f} s, peak {peak_megabytes():.0f} MB"
    )


def stats_memory(folder, _started):
    from slotviz.analysis.scan import Scope
    from slotviz.analysis.stats import measure
    from slotviz.sources import SourceSpec, open_source

    took = seconds(lambda: list(measure(open_source(SourceSpec(folder)), Scope())))
    print(f"stats {took:.1f} s, peak {peak_megabytes():.0f} MB")


def parsing_seconds(path):
    """The yardstick: unpacking and parsing every book, and nothing more."""
    import io

    import orjson
    import zstandard

    def parse():
        with path.open("rb") as file:
            for line in io.BufferedReader(
                zstandard.ZstdDecompressor().stream_reader(file, read_across_frames=True)
            ):
                orjson.loads(line)

    return min(seconds(parse) for _ in range(3))


def first_search():
    """On one core, start-up and indexing included."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    with tempfile.TemporaryDirectory() as scratch:
        generate(own := Path(scratch, "gem-storm"), 30_000)
        for folder in [
            own,
            *(repeated(path.parent, scratch, 30) for path in sorted(SHARED.glob("books/*/index.json"))),
        ]:
            yardstick = parsing_seconds(next(folder.glob("*.zst")))
            took = {}
            for name, *more in (("find", "tumbles >= 40"), ("stats",)):
                runs = []
                for run in range(3):
                    os.environ["SLOTVIZ_CACHE"] = f"{scratch}/cache-{name}-{run}"
                    runs.append(command_seconds(name, folder, *more, runs=1))
                took[name] = min(runs)
            firsts = ", ".join(
                f"first {name} {t:.2f} s ({t / yardstick:.1f} times)" for name, t in took.items()
            )
            print(f"30,000 books of {folder.name}: orjson {yardstick:.2f} s, {firsts}", flush=True)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SLOTVIZ_CACHE"] = f"{scratch}/cache"
        for count in (100_000, 1_000_000):
            folder = Path(scratch, str(count))
            print(
                f"{count:,} rounds of {generate(folder, count) / 1000:.1f} KB:",
                in_fresh_process("benchmarks.books", "browse", folder),
            )
            query = ("find", folder, "tumbles >= 40")
            first = command_seconds(*query, runs=1)
            again = command_seconds(*query)
            print(f"  find with no match: first {first:.1f} s, again {again:.2f} s")
            print(" ", in_fresh_process("benchmarks.books", "stats_memory", folder), flush=True)
        samples = [repeated(path.parent, scratch, 30) for path in sorted(SHARED.glob("books/*/index.json"))]
        for folder in [Path(scratch, "100000"), *samples]:
            count = 30_000
            took = command_seconds("audit", folder, "--rounds", count, "--skip", "presentation", runs=1)
            print(
                f"audit of {folder.name}, data rules, start-up included: {count / took:,.0f} rounds a second"
            )
    first_search()


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:]) if sys.argv[1:] else main()
