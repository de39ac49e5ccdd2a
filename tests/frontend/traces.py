"""Stored traces of the example game, on which the judge is tested with no browser.

After a change to the example or to how pages are read, record them again with `python -m tests.frontend.traces`.
"""

import functools
import shutil
import sys
from fractions import Fraction
from pathlib import Path

from pydantic import TypeAdapter

from slotviz.frontend.check.judge.round import judge
from slotviz.frontend.check.judging import Judge, judged_again
from slotviz.frontend.check.result import Learnt, PlayedRound, Run, SetupView
from slotviz.frontend.check.settings import Settings
from slotviz.frontend.check.take import load_take, save_take
from slotviz.sources import Address, SourceSpec, open_source

EXAMPLES = Path(__file__).parents[2] / "examples"
FOLDER = Path(__file__).parents[1] / "data" / "traces"
SIZE = "640x480"

# Rounds of lanterns.yaml.
LOSS = 0
WIN = 916
CHAIN = 26
TWO_WINS = 26
VALUE = 149
BONUS = 32
BASE_ROUNDS = [0, 916, 26, 83, 344, 149, 288, 1]
LINES_ROUNDS = [0, 7, 8, 18, 22, 153]

# Faults that are planted in every round, with all the rounds that detection needs.
IN_EVERY_ROUND = ("dead-win-meter", "mirrored-lights", "no-lights", "no-badges", "one-total", "wrong-balance")
# Each other fault, with the round that shows it and the rule that must report it.
FAULTS = {
    "wrong-symbol": (WIN, "wrong-symbol"),
    "winner-not-lit": (WIN, "winner-not-lit"),
    "loser-lit": (WIN, "loser-lit"),
    "win-missing": (WIN, "win-missing"),
    "false-win": (LOSS, "false-win"),
    "step-missing": (83, "step-missing"),
    "extra-board": (WIN, "extra-board"),
    "other-round": (WIN, "other-round"),
    "covered": (LOSS, "covered"),
    "cut-off": (LOSS, "cut-off"),
    "wrong-amount": (WIN, "wrong-amount"),
    "wrong-badge": (TWO_WINS, "wrong-amount"),
    "wrong-currency": (WIN, "wrong-amount"),
    "wrong-bet": (LOSS, "wrong-amount"),
    "wrong-value": (VALUE, "wrong-multiplier"),
    "wrong-multiplier": (BONUS, "wrong-multiplier"),
    "wrong-counter": (BONUS, "wrong-counter"),
    "win-told-early": (WIN, "win-told-early"),
    "badge-misplaced": (WIN, "badge-misplaced"),
    "text-overlap": (WIN, "text-overlap"),
    "page-error": (WIN, "page-error"),
    "round-never-ends": (WIN, "round-never-ends"),
    "bad-request": (WIN, "bad-request"),
    "wallet-decimals": (LOSS, "wallet-decimals"),
    "late-debit": (WIN, "late-debit"),
}
# Each build is the example's query and its rounds.
BUILDS = {
    "right": ("", [*BASE_ROUNDS, BONUS]),
    "tumble-badge": ("style=tumble-badge", BASE_ROUNDS),
    "shifting": ("style=shifting", BASE_ROUNDS),
    "lines": ("style=lines", LINES_ROUNDS),
    "wrong-line": ("style=lines&fault=wrong-line", LINES_ROUNDS),
    "cent": ("", [WIN]),
    "cent-inexact": ("fault=inexact-win", [WIN]),
    **{fault: (f"fault={fault}", BASE_ROUNDS) for fault in IN_EVERY_ROUND},
    **{fault: (f"fault={fault}", [number]) for fault, (number, _) in FAULTS.items()},
}


@functools.cache
def source_of(build):
    name = "lantern-lines.yaml" if "lines" in BUILDS[build][0] else "lanterns.yaml"
    return open_source(SourceSpec(str(EXAMPLES / name)))


def watch(build, number, settings):
    stored = load_take(FOLDER / f"{build}-{number}.npz")
    return Judge(Run("", ""), settings).watch(source_of(build), *stored)


def rounds_of(build, settings):
    return [watch(build, number, settings) for number in BUILDS[build][1]]


@functools.cache
def detected(build):
    settings = Settings()
    return Judge(Run("", ""), settings).detect(rounds_of(build, settings))[0].settings


def verdicts(build, settings):
    return [judge(watched) for watched in rounds_of(build, settings)]


def saved_run(build, folder, source=None):
    """Saves what `test --save` would have, with no settings and no pictures."""
    source = source or source_of(build)
    run = Run(source.spec.name, "the example", game=source.info.id, learnt=[Learnt(SIZE)])
    folder.mkdir()
    for number in BUILDS[build][1]:
        name = f"{number:016x}.npz"
        shutil.copy(FOLDER / f"{build}-{number}.npz", folder / name)
        run.rounds.append(PlayedRound(number, "base", SIZE, trace=name))
    run.views = [SetupView("a win", f"{WIN:016x}.npz", 18)]
    run = judged_again(run, folder, source, Settings())
    (folder / "run.json").write_bytes(TypeAdapter(Run).dump_json(run))
    return run


def record(builds):
    from slotviz.frontend.browser.gestures import Inputs, screen_of
    from slotviz.frontend.browser.launch import find_browser, launched
    from slotviz.frontend.check.session import GameSession
    from slotviz.frontend.serve.front import parse_front
    from slotviz.frontend.serve.sdk import served
    from slotviz.frontend.serve.session_settings import SessionSettings

    with launched(find_browser(None)) as browser:
        for build in builds:
            query, numbers = BUILDS[build]
            source = source_of(build)
            front = parse_front(f"{EXAMPLES / 'game'}?{query}")
            terms = SessionSettings(default_bet=Fraction(1, 100) if build.startswith("cent") else None)
            with GameSession(browser, source, front, terms, screen_of(640, 480), Inputs()) as session:
                for number in numbers:
                    save_take(
                        FOLDER / f"{build}-{number}.npz", *session.play(served(source, Address(round=number)))
                    )


if __name__ == "__main__":
    if not sys.argv[1:]:
        shutil.rmtree(FOLDER, ignore_errors=True)
    record(sys.argv[1:] or BUILDS)
