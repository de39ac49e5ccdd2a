"""Writes down what slotviz answers for every bundled game and sample book, so that a change can be held to it.

    python -m tests.record_answers before      # on the old code
    python -m tests.record_answers after       # on the new
    diff -r before after

Run both in one checkout, since frames and messages know their files and when those were saved.
Words after the folder keep only the sources whose names hold one of them.
"""

import contextlib
import dataclasses
import hashlib
import io
import json
import os
import random
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"
sys.path.insert(0, str(Path(__file__).parent))

from damage import damaged_data
from helpers import DATA, GAMES, MECHANICS, RECIPES, SHARED, jsonl, theme_named, tour_stops
from slotviz import SlotvizError, to_book
from slotviz.analysis.audit.findings import finding_as_json, rules_on
from slotviz.analysis.audit.run import Auditor
from slotviz.cli import main
from slotviz.render.stage.draw import frame_layout
from slotviz.render.stage.painter import Setting
from slotviz.rounds.summary import summarise
from slotviz.sources import Address, SourceSpec, is_books, open_source
from slotviz.timeline.timeline import Timeline
from studios import Studio

SCRATCH = Path(tempfile.gettempdir(), "slotviz-answers")  # the same in every run, since messages name it
SIZE = (1280, 720)
ROUNDS_OF_A_GAME = 40
ROUNDS_OF_BOOKS = 100
# Frames and layouts are slow, so they are recorded for the first rounds of each mode.
ROUNDS_WITH_FRAMES = 4
STEPS_WITH_LAYOUTS = 6
QUERIES = ["win > 1 and not capped", "spin(free and win > 2)", "win(multiplier >= 2)", "step(tumble == 2)"]


def values_of(thing):
    """Without the names of classes and fields, which a change is free to improve."""
    if dataclasses.is_dataclass(thing):
        return [values_of(getattr(thing, field.name)) for field in dataclasses.fields(thing)]
    if isinstance(thing, dict):
        return sorted(map(values_of, thing.items()), key=repr)
    if isinstance(thing, set | frozenset):
        return sorted(map(values_of, thing), key=repr)
    if isinstance(thing, list | tuple):
        return list(map(values_of, thing))
    return str(thing)


def digest(thing):
    return hashlib.sha256(repr(values_of(thing)).encode()).hexdigest()[:10]


def frames_of(timeline, step):
    moments = [step.duration * share for share in (0.2, 0.7)] + step.rests
    for moment in moments:
        frame = timeline.frame(step.start + moment)
        yield digest(dataclasses.replace(frame, scene=None))
    if step.index < STEPS_WITH_LAYOUTS:
        yield digest(frame_layout(timeline, timeline.rest(step.index), SIZE, Setting()))


def describe_round(played, paytable, with_frames):
    theme = theme_named(None, played.game.theme)
    print("round", played.address, played.payout, played.cap, digest(played.events), digest(to_book(played)))
    print(" types", *(event.type for event in played.events), played.fault_report)
    summary = summarise(played)
    print(" summary", values_of([summary.fields, summary.events, summary.paid]))
    for finding in Auditor(paytable, theme, SIZE, rules_on(None, ["presentation"])).findings(played):
        print(" finding", *finding_as_json(finding).values())
    timeline = Timeline(played, theme)
    for step in timeline.steps:
        words = step.words
        figures = step.after.win, step.after.spin_total, step.events_shown, f"{step.duration:.3f}"
        frames = frames_of(timeline, step) if with_frames else ()
        print(" step", step.index, step.kind, *figures, words.caption, digest(words), *frames)


def describe_command(*words):
    print("$", *words)
    with contextlib.redirect_stderr(sys.stdout):
        print("exit", main([str(word) for word in words]))


def describe_source(name, events=None):
    flags = ["--events", events] if events else []
    source = open_source(SourceSpec(str(name), events))
    count = ROUNDS_OF_BOOKS if is_books(str(name)) else ROUNDS_OF_A_GAME
    for mode in source.costs:
        for place, address in enumerate(source.addresses(Address(mode), count)):
            try:
                describe_round(source.round(address), source.paytable, place < ROUNDS_WITH_FRAMES)
            except SlotvizError as error:
                print("error", error)
    source.close()
    scope = [*flags, "--jobs", 1, "--json", "--rounds", count]
    describe_command("check", name, *flags, "--json")
    describe_command("audit", name, *scope, "--skip", "presentation")
    describe_command("stats", name, *scope)
    for query in QUERIES:
        describe_command("find", name, query, *scope)


def describe_tour(game):
    """Its rounds as they were played, and as they are read back from their books."""
    rounds = [stop.timeline.round for stop in tour_stops(game)]
    for played in rounds:
        describe_round(played, None, with_frames=True)
    books = [to_book(played) | {"id": place} for place, played in enumerate(rounds)]
    describe_source(scratch_file(f"{game}.jsonl", jsonl(*books)))


def describe_studio(seed):
    """A made-up dialect: inferred, and then read by the mapping that was written for it."""
    books = scratch_file(f"studio-{seed}.jsonl", jsonl(*(play.book for play in Studio(seed).rounds(30))))
    mapping = books.with_suffix(".yaml")
    mapping.unlink(missing_ok=True)
    describe_source(books)
    describe_command("check", books, "--write-mapping", mapping)
    if mapping.exists():
        print(mapping.read_text())
        describe_source(books, mapping)


def describe_damaged(game):
    rounds = [stop.timeline.round for stop in tour_stops(game)]
    books = [json.loads(json.dumps(to_book(played))) for played in rounds]
    books = [book | {"events": book["events"][:30]} for book in books]
    dice = random.Random(game)
    damaged = [damaged_data(dice.choice(books), dice) | {"id": place} for place in range(ROUNDS_OF_BOOKS)]
    describe_source(scratch_file(f"damaged-{game}.jsonl", jsonl(*damaged)))


def scratch_file(name, text):
    SCRATCH.mkdir(exist_ok=True)
    path = SCRATCH / name
    path.write_text(text)
    return path


def jobs():
    """The name of each record, with the function that writes it and its arguments."""
    for game in GAMES:
        yield f"game-{game}", describe_source, game
        yield f"tour-{game}", describe_tour, game
        yield f"damaged-{game}", describe_damaged, game
    for path in [*MECHANICS, *RECIPES.values()]:
        yield f"rules-{path.stem}", describe_source, path
    for seed in range(24):
        yield f"made-up-{seed}", describe_studio, seed
    yield (
        "mapped-03",
        describe_source,
        DATA / "books/03-renamed-core-events.json",
        DATA / "books/03-mapping.yaml",
    )
    folders = [DATA / name for name in ("books", "dialects", "readings", "reports")]
    folders += [SHARED / name for name in ("books", "books/studios", "faults/hidden-bugs")]
    for folder in filter(Path.is_dir, folders):
        for path in sorted(folder.iterdir()):
            if path.name not in ("studios", "dialects") and is_books(str(path)):
                yield f"{folder.name}-{path.name}", describe_source, path


def record(folder, job):
    name, describe, *arguments = job
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        try:
            describe(*arguments)
        except SlotvizError as error:
            print("error", error)
    text = printed.getvalue().replace(str(SHARED), "SHARED").replace(str(DATA.parent.parent), "CHECKOUT")
    (folder / f"{name}.txt").write_text(text)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    wanted = [job for job in jobs() if any(word in job[0] for word in sys.argv[2:] or [""])]
    with ProcessPoolExecutor() as pool:
        list(pool.map(record, [folder] * len(wanted), wanted))
