"""`test` on real games: python -m benchmarks.front faults|cover|cost [GAME…]

SLOTVIZ_TEST_FRONTS names a folder of built games. A game's books are in GAME.books beside it, or in ../shared/books.
GAME.test.yaml beside it has its settings, and GAME.events.yaml its mapping if it needs one.
"""

import contextlib
import io
import json
import os
import random
import sys
import time
from collections import Counter
from pathlib import Path
from unittest import mock

from slotviz.cli import main
from slotviz.frontend.check.session import GameSession
from slotviz.sources import Address, SourceSpec, open_source
from tests.planted_replies import BUILD_FAULTS, PLANTERS, plant_in, planted

FRONTS = Path(os.environ["SLOTVIZ_TEST_FRONTS"])
SHARED_BOOKS = Path(__file__).resolve().parents[2] / "shared" / "books"
FAULTS_A_GAME = 20
ROUNDS_FOR_MEMORY = int(os.environ.get("ROUNDS", "300"))


def books_of(game):
    own = FRONTS / f"{game}.books"
    return own if own.exists() else SHARED_BOOKS / game


def tested(game, *words):
    if (FRONTS / f"{game}.events.yaml").exists():
        words = (*words, "--events", FRONTS / f"{game}.events.yaml")
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        main(["test", str(books_of(game)), "--front", str(FRONTS / game), "--json", *map(str, words)])
    return json.loads(printed.getvalue())


def faults(game):
    """Plants faults in the game's replies, and tests it with the settings in GAME.test.yaml."""
    source = open_source(SourceSpec(str(books_of(game))))
    addresses = list(source.addresses(Address(source.mode_of(Address())), 1000))
    dice = random.Random(os.environ.get("SEED", "0") + game)
    chosen = plant_in(source, addresses, FAULTS_A_GAME, dice)
    spare = [address for address in addresses if (address.mode, address.round) not in chosen]
    chosen |= plant_in(source, spare, 2 * len(BUILD_FAULTS), dice, BUILD_FAULTS)
    numbers = ",".join(str(number) for _, number in chosen)
    with planted(chosen):
        run = tested(game, "--round", numbers, "--settings", FRONTS / f"{game}.test.yaml")
    found = Counter()
    for (_, number), (name, _) in chosen.items():
        rules = {finding["rule"] for finding in run["findings"] if finding["round"] == number}
        is_found = bool(rules & (PLANTERS | BUILD_FAULTS)[name][1])
        found[name in BUILD_FAULTS, is_found] += 1
        if not is_found:
            print(f"  missed {name} in round {number}; it reported {sorted(rules)}")
    for is_of_the_build, kind in ((False, "a round's faults"), (True, "a build's faults")):
        total = found[is_of_the_build, True] + found[is_of_the_build, False]
        print(f"{game}: {found[is_of_the_build, True]} of {total} of {kind} were found")


def cover(game):
    started = time.perf_counter()
    run = tested(game)
    seconds = sum(played["seconds"] for played in run["rounds"])
    took = time.perf_counter() - started
    print(f"{game}: {len(run['rounds'])} rounds of {seconds:.0f} s in {took:.0f} s. {run['checked']}")
    groups = Counter((finding["severity"], finding["rule"]) for finding in run["findings"])
    for (severity, rule), count in groups.items():
        example = next(finding["message"] for finding in run["findings"] if finding["rule"] == rule)
        print(f"  {count} {severity} {rule}: {example}")
    print(f"  {len({one['message'] for one in run['unchecked']})} kinds of thing were unchecked")


def megabytes_in_use():
    """Of this process and all that it has started, with shared pages counted once. It needs Linux."""
    family = [os.getpid()]
    kilobytes = 0
    for pid in family:
        with contextlib.suppress(OSError):
            for task in Path(f"/proc/{pid}/task").iterdir():
                family += map(int, (task / "children").read_text().split())
            kilobytes += int(Path(f"/proc/{pid}/smaps_rollup").read_text().partition("Pss:")[2].split()[0])
    return kilobytes // 1024


def cost(game):
    """The time is all that passes from the first round's end to the last one's: playing and judging."""
    marks = []
    play = GameSession.play

    def measured(session, dealt):
        take, trace = play(session, dealt)
        memory = megabytes_in_use() if len(marks) % 50 == 49 else None
        marks.append((time.perf_counter(), trace.frames / trace.fps, memory, session.loads))
        return take, trace

    with mock.patch.object(GameSession, "play", measured):
        tested(game, "--count", ROUNDS_FOR_MEMORY, "--settings", FRONTS / f"{game}.test.yaml")
    played = sum(seconds for _, seconds, _, _ in marks[1:])
    share = (marks[-1][0] - marks[0][0]) / played
    print(
        f"{game}: {len(marks)} rounds of {played:.0f} s took {share:.2f} of that, with {marks[-1][3]} page loads"
    )
    print(f"  MB every 50 rounds: {[memory for _, _, memory, _ in marks if memory]}")


if __name__ == "__main__":
    job = {"faults": faults, "cover": cover, "cost": cost}[sys.argv[1]]
    for name in sys.argv[2:] or sorted(path.parent.name for path in FRONTS.glob("*/index.html")):
        job(name)
