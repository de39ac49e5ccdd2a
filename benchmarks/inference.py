"""How many made-up studios' books replay rightly with no mapping. `python -m benchmarks.inference FIRST COUNT BOOKS`"""

import json
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from slotviz.analysis.audit.rules import rules_on
from slotviz.analysis.audit.run import Auditor
from slotviz.books.mapping import as_yaml
from slotviz.sources import Address, SourceSpec, open_source
from slotviz.theme.load import load_theme
from tests.studios import Studio, misreadings


def main(first=1000, count=200, books=60):
    auditor, right, times = (
        Auditor(None, load_theme(None), (1280, 720), rules_on(None, ["presentation"])),
        0,
        [],
    )
    for seed in range(first, first + count):
        studio = Studio(seed)
        plays = studio.rounds(books)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "books.jsonl")
            path.write_text("".join(json.dumps(play.book) + "\n" for play in plays))
            started = time.perf_counter()
            source = open_source(SourceSpec(str(path)))
            times.append(time.perf_counter() - started)
            wrong = Counter()
            for number, play in enumerate(plays):
                played = source.round(Address(round=number))
                errors = {one.rule for one in auditor.findings(played) if one.severity == "error"}
                wrong.update(set(misreadings(play, played, errors)))
            source.close()
        right += not wrong
        if wrong:
            reader = source.shelf(Address()).reader
            print(studio, dict(wrong), reader.dialect, as_yaml(reader.mapping, {}), sep="\n")
    print(
        f"{right} of {count} right. Opening takes {statistics.median(times):.2f} s, at worst {max(times):.2f} s."
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
