"""A scenario with `infer: true` counts the steps that version 1.0 showed, and must still open at the same event.

The data file lists those steps for one round of each source, as each step's kind and its event's place in the book.
It was recorded from a release, and must not be recorded again from this code.
"""

import json

import pytest

from helpers import DATA, jsonl, timeline_of
from slotviz.scenarios.format import Scenario
from slotviz.scenarios.stored_steps import as_it_was_counted, place_in_book
from slotviz.sources import Address, SourceSpec, open_source
from studios import Studio

RECORDED = json.loads((DATA / "steps-of-version-1.0.json").read_text())
CASES = [
    pytest.param(name, marks=[pytest.mark.slow] if name.startswith("studio") else []) for name in RECORDED
]


@pytest.mark.parametrize("name", CASES)
def test_the_steps_are_counted_as_they_were(write, name):
    path = DATA / "readings" / name
    if name.startswith("studio"):
        studio = Studio(int(name.removeprefix("studio ")))
        path = write("books.jsonl", jsonl(*(play.book for play in studio.rounds(30))))
    source = open_source(SourceSpec(str(path)))
    address = Address(round=RECORDED[name]["round"])
    counted = as_it_was_counted(Scenario(title="Kept", infer=True), source, address, source.round(address))
    timeline = timeline_of(counted)
    steps = [f"{step.kind}@{place_in_book(timeline, step.index)}" for step in timeline.steps]
    assert steps == RECORDED[name]["steps"].split()
