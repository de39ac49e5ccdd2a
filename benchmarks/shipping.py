"""Tuning games that have been put off their RTP, and how an export's time and memory grow with its books.

`python -m benchmarks.shipping [GAME…]` tunes only those, and `python -m benchmarks.shipping export` only exports.
"""

import contextlib
import io
import json
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.measuring import ROOT, in_fresh_process, peak_megabytes
from slotviz import load_game
from slotviz.cli import main as slotviz

DEEP_CLAIM = ROOT / "tests" / "data" / "deep-claim.yaml"
TARGET = 0.96
FRESH_SEED = 77
FRESH_ROUNDS = {"base": 400_000_000, "bonus": 5_000_000}
# Each is put off by dividing its pays, which tuning does not touch, so it cannot simply undo that.
DETUNED = {
    "deep-claim": (DEEP_CLAIM, 1.08),
    "gem-storm": ("gem-storm", 0.92),
    "tomb-book": ("tomb-book", 1.08),
    "coin-vault": ("coin-vault", 0.86),
    "three-pigs": ("three-pigs", 0.92),
    "wolf-ways": ("wolf-ways", 1.08),
}


def answer(*words):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        slotviz([*map(str, words), "--json"])
    return json.loads(printed.getvalue())


def rtp_of(game, mode, rounds):
    stats = answer("stats", game, "--mode", mode, "--seed", FRESH_SEED, "--rounds", rounds)
    return f"{stats['rtp']:.2%} ± {100 * (stats['rtp_ci95'][1] - stats['rtp']):.2f}"


def tune(name, folder):
    parent, divisor = DETUNED[name]
    coins = float(load_game(parent).coins_per_bet) * divisor
    detuned = folder / f"{name}-off.yaml"
    detuned.write_text(json.dumps({"extends": str(parent), "coins_per_bet": round(coins, 2)}))
    tuned = folder / f"{name}-tuned.yaml"
    before = rtp_of(detuned, "base", 20_000_000)
    began = time.perf_counter()
    result = answer("tune", detuned, "--rtp", TARGET, "--reprice", "-o", tuned)
    took = time.perf_counter() - began
    changes = ", ".join(f"{one['key']} {one['old']} to {one['new']}" for one in result["changes"])
    after = {mode: rtp_of(tuned, mode, FRESH_ROUNDS[mode]) for mode in load_game(tuned).all_modes}
    print(
        f"{name}: from {before} to {after}; ok: {result['ok']}; "
        f"{result['rounds_spent'] / 1e9:.2f} billion rounds, {took:.0f} s; {changes}",
        flush=True,
    )


def export_once(books):
    """With few rounds to choose from, so that the books are most of the work."""
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "base-only.yaml")
        game.write_text(json.dumps({"extends": str(DEEP_CLAIM), "modes": None}))
        began = time.perf_counter()
        answer("export", game, "--books", books, "--rounds", 5_000_000, "-o", Path(folder, "out"))
        print(f"export of {books:,} books: {time.perf_counter() - began:.1f} s, {peak_megabytes():.0f} MB")


def main(names):
    with tempfile.TemporaryDirectory() as folder:
        for name in names or DETUNED:
            if name != "export":
                tune(name, Path(folder))
    if not names or "export" in names:
        for books in (10_000, 100_000):
            print(in_fresh_process("benchmarks.shipping", "--export", books), flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--export"]:
        export_once(int(sys.argv[2]))
    else:
        main(sys.argv[1:])
