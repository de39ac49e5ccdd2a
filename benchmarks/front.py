"""`test` on real games: python -m benchmarks.front faults|cover|cost [GAME…]

SLOTVIZ_TEST_FRONTS names a folder of built games. A game's books are in GAME.books beside it, or in ../shared/books.
GAME.test.yaml beside it has its settings, and GAME.events.yaml its mapping if it needs one.
"""

import contextlib
import io
import json
import os
import random
import re
import sys
import time
from collections import Counter
from pathlib import Path
from unittest import mock

import numpy as np

from slotviz.cli import main
from slotviz.frontend.browser.gestures import SCREENS, Inputs
from slotviz.frontend.browser.launch import find_browser, launched
from slotviz.frontend.check.session import GameSession
from slotviz.frontend.serve.front import parse_front
from slotviz.frontend.serve.sdk import served
from slotviz.frontend.serve.session_settings import UNIT, SessionSettings
from slotviz.sources import Address, SourceSpec, open_source
from tests.planted_replies import BUILD_FAULTS, PLANTERS, plant_in, planted

FRONTS = Path(os.environ["SLOTVIZ_TEST_FRONTS"])
SHARED_BOOKS = Path(__file__).resolve().parents[2] / "shared" / "books"
FAULTS_A_GAME = 30
# Pixels, and then shares. A smaller change is not one that a player could see.
LEAST_CHANGES = {"x": 4, "y": 4, "width": 2, "height": 2, "alpha": 0.1, "light": 0.1}
HIDDEN = 0.9  # the veil behind which nothing can be seen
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


def source_of(game):
    mapping = FRONTS / f"{game}.events.yaml"
    return open_source(SourceSpec(str(books_of(game)), events=mapping if mapping.exists() else None))


def findings_in(run, number):
    return {
        (finding["rule"], finding["message"]) for finding in run["findings"] if finding["round"] == number
    }


def faults(game):
    """Plants faults in the game's replies, and tests it with the settings in GAME.test.yaml.

    The same rounds are also played as they are, so that a game's own fault is not taken for a planted one.
    """
    source = source_of(game)
    addresses = list(source.addresses(Address(source.mode_of(Address())), 1000))
    dice = random.Random(os.environ.get("SEED", "0") + game)
    chosen = plant_in(source, addresses, FAULTS_A_GAME, dice)
    spare = [address for address in addresses if (address.mode, address.round) not in chosen]
    chosen |= plant_in(source, spare, 2 * len(BUILD_FAULTS), dice, BUILD_FAULTS)
    numbers = ",".join(str(number) for _, number in chosen)
    words = ("--round", numbers, "--settings", FRONTS / f"{game}.test.yaml")
    true_run = tested(game, *words)
    report(game, true_run)
    with planted(chosen):
        planted_run = tested(game, *words)
    outcomes = Counter()
    with session_of(game, source) as session:
        for (mode, number), (name, events) in chosen.items():
            new = findings_in(planted_run, number) - findings_in(true_run, number)
            rules = {rule for rule, _ in new}
            outcome = "found"
            if not rules & (PLANTERS | BUILD_FAULTS)[name][1]:
                changes = changes_on_the_page(
                    session, served(source, Address(mode, round=number)), name, events
                )
                outcome = "missed" if changes or rules else "not shown"
                print(
                    f"  {outcome}: {name} in round {number}. Reported: {sorted(rules)}. Changed: {changes[:4]}"
                )
            outcomes[name in BUILD_FAULTS, outcome] += 1
    for is_of_the_build, kind in ((False, "a round's faults"), (True, "a build's faults")):
        counts = (
            f"{outcomes[is_of_the_build, outcome]} {outcome}" for outcome in ("found", "missed", "not shown")
        )
        print(f"{game}, {kind}: {', '.join(counts)}")


@contextlib.contextmanager
def session_of(game, source):
    front = parse_front(str(FRONTS / game))
    with (
        launched(find_browser(None)) as browser,
        GameSession(browser, source, front, SessionSettings(), SCREENS["desktop"], Inputs()) as session,
    ):
        yield session


def changes_on_the_page(session, dealt, fault, events):
    """Returns the names of what the page shows otherwise because of a fault.

    A game never reads many of a book's fields, and a fault in one of those changes nothing. The round is first
    played as it is, three times. The first clears away the round before, and the other two show what differs by
    chance, such as sparks.
    """

    def played():
        session.account().balance = 1000 * UNIT
        return session.play(dealt)[1]

    _, first, second = played(), played(), played()
    with planted({(dealt.address.mode, dealt.address.round): (fault, events)}):
        faulty = played()
    return sorted(differing(second, faulty) - differing(first, second))


def differing(trace, other):
    """Returns the names of the things that one trace shows, at some place, size or strength, and the other does not."""
    states, other_states = states_in(trace), states_in(other)
    names = set()
    for look in states.keys() | other_states.keys():
        if look not in states or look not in other_states:
            names.add(look.names[:1])
            continue
        is_alike = (np.abs(states[look][:, None] - other_states[look][None]) <= 1).all(axis=2)
        if not (is_alike.any(axis=0).all() and is_alike.any(axis=1).all()):
            names.add(look.names[:1])
    return names


def states_in(trace):
    """Returns, by look, each state in which it shows. The unit of each column is the least change that counts."""
    spans = trace.spans[trace.spans["veil"] < HIDDEN]
    states = np.column_stack([spans[field] / least for field, least in LEAST_CHANGES.items()]).round()
    frames_by_look = np.bincount(spans["look"], spans["end"] - spans["start"])
    # What shows for one frame is a count-up's passing value. A clock differs from one playing to the next.
    lasting = [(at, trace.looks[at]) for at in np.flatnonzero(frames_by_look > 1)]
    return {
        look: np.unique(states[spans["look"] == at], axis=0)
        for at, look in lasting
        if not re.search(r"\d:\d\d", look.text)
    }


def report(game, run):
    print(f"{game}: {len(run['rounds'])} rounds as they are. {run['checked']}")
    groups = Counter((finding["severity"], finding["rule"]) for finding in run["findings"])
    for (severity, rule), count in groups.items():
        example = next(finding for finding in run["findings"] if finding["rule"] == rule)
        print(f"  {count} {severity} {rule}, as in round {example['round']}: {example['message']}")
    for message, count in Counter(one["message"] for one in run["unchecked"]).items():
        print(f"  {count} unchecked: {message}")


def cover(game):
    started = time.perf_counter()
    run = tested(game)
    seconds = sum(played["seconds"] for played in run["rounds"])
    print(f"{game}: {seconds:.0f} s of play took {time.perf_counter() - started:.0f} s")
    report(game, run)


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
