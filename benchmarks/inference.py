"""A studio's own events: python -m benchmarks.inference studios|forty

`studios` opens and audits each real game in ../shared/books/studios. `forty` sets books with forty event types of their
own beside the same books without them.
"""

import json
import os
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import zstandard

from benchmarks.books import parsing_seconds
from benchmarks.measuring import SHARED, command_seconds
from slotviz.analysis.audit.findings import rules_on
from slotviz.analysis.audit.run import Auditor, audit
from slotviz.analysis.scan import Scope
from slotviz.sources import SourceSpec, open_source
from slotviz.theme.load import load_theme

BOOKS = 30_000
OWN_TYPES = 40
OWN_EVENTS_A_BOOK = 4


def studios(scratch):
    os.environ["SLOTVIZ_CACHE"] = scratch
    for folder in sorted(SHARED.glob("books/studios/*/")):
        started = time.perf_counter()
        source = open_source(SourceSpec(str(folder)))
        opening = time.perf_counter() - started
        auditor = Auditor(source.paytable, load_theme(None), (1280, 720), rules_on(None, ["presentation"]))
        *_, result = audit(source, Scope(jobs=1), auditor)
        errors = Counter(finding.rule for finding in result.findings if finding.severity == "error")
        print(
            f"{folder.name}: opens in {opening:.1f} s; {len(result.inferred)} inferred, {len(result.unknown)} unknown; "
            f"{result.checked_in_full} of {result.rounds} checked in full; errors {dict(errors)}"
        )


def write_books(path, own_types):
    """The SDK's scatter sample, over and over."""
    with zstandard.open(SHARED / "books/scatter/books_base.jsonl.zst") as file:
        books = [json.loads(line) for line in file.read().splitlines()]
    with zstandard.open(path, "wt") as file:
        for number in range(BOOKS):
            book = books[number % len(books)]
            names = (
                f"fx{(number + 10 * place) % own_types}" for place in range(OWN_EVENTS_A_BOOK) if own_types
            )
            own = [
                {"type": name, "positions": [{"reel": number % 5, "row": 2}], "value": number}
                for name in names
            ]
            events = [book["events"][0], *own, *book["events"][1:]]
            file.write(json.dumps(book | {"id": number, "events": events}) + "\n")


def forty(scratch):
    """On one core, with nothing cached, start-up included. The best of three."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])

    def cold_seconds(*words):
        os.environ["SLOTVIZ_CACHE"] = tempfile.mkdtemp(dir=scratch)
        return command_seconds(*words, runs=1)

    for own_types in (0, OWN_TYPES):
        path = Path(scratch, f"{own_types}.jsonl.zst")
        write_books(path, own_types)
        first_round = min(cold_seconds("spin", path) for _ in range(3))
        search = min(cold_seconds("find", path, "tumbles >= 40") for _ in range(3))
        print(
            f"{own_types} own types: first round {first_round:.2f} s, "
            f"first find {search:.2f} s ({search / parsing_seconds(path):.1f} times parsing)"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        {"studios": studios, "forty": forty}[sys.argv[1]](scratch)
