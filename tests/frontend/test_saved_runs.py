"""A run as JSON and as a folder, and the findings that the settings accept."""

import pytest

from slotviz import SlotvizError
from slotviz.frontend.check.accepted import set_aside
from slotviz.frontend.check.findings import PageFinding, PageUnchecked
from slotviz.frontend.check.judge.timing import Measure
from slotviz.frontend.check.result import PlayedRound, Run, as_json, is_run, load_run, save_run
from slotviz.frontend.check.settings import Accepted


def test_json_gives_beats_in_milliseconds():
    run = Run("", "", rounds=[PlayedRound(7, "base", "640x480", 3, beats=[Measure("fall", 2, 1.35, 2.7)])])
    [played] = as_json(run, strict=False)["rounds"]
    assert played["beats"] == [{"step": 2, "beat": "fall", "start_ms": 1350, "duration_ms": 1350}]


def test_like_questions_are_counted_under_the_first():
    run = Run("", "", unchecked=[PageUnchecked("One", 1), PageUnchecked("Two", 2), PageUnchecked("Two", 3)])
    assert [(first.step, count) for first, count in run.unchecked_counts()] == [(2, 2), (1, 1)]


def run_with(jpeg, trace):
    run = Run("", "", rounds=[PlayedRound(0, "base", "640x480", trace=trace)])
    run.findings = [PageFinding("covered", "Covered.", picture=run.add_picture(jpeg))]
    return run


def test_a_run_replaces_only_the_files_of_the_run_before(write, tmp_path):
    folder = tmp_path / "run"
    for jpeg, trace in ((b"old", f"{1:016x}.npz"), (b"new", f"{2:016x}.npz")):
        run = run_with(jpeg, trace)
        save_run(run, folder, write(f"traces/{trace}", jpeg).parent)
        write("run/notes.txt", "Mine.")
    assert {path.name for path in folder.iterdir()} == {"run.json", "notes.txt", trace, *run.pictures}
    assert load_run(folder) == load_run(folder / "run.json") == run
    assert [is_run(path) for path in (folder, folder / "run.json", folder / "notes.txt", tmp_path)] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ({"source": "", "front": "", "format": 1}, "is not a saved run."),
        ({"source": "", "front": "", "format": 2, "rounds": [], "findings": []}, "is in format 2"),
        ({"mine": 1}, r"is not a saved run \(Field required\)"),
    ],
)
def test_a_file_that_is_no_run_is_neither_read_nor_replaced(write, content, words):
    path = write("run/run.json", content)
    with pytest.raises(SlotvizError, match=words):
        load_run(path)
    with pytest.raises(SlotvizError, match="Nothing was changed"):
        save_run(Run("", ""), path.parent)


@pytest.mark.parametrize(
    ("known", "accepted_rounds", "was_tried"),
    [
        ({}, [1, 2], True),
        ({"round": "base 2"}, [2], True),
        ({"round": "base 9"}, [], False),
        ({"rule": "false-win"}, [], True),
        ({"message": "It hides $5.00."}, [], True),
    ],
)
def test_an_accepted_finding_stands_for_those_that_differ_only_in_their_figures(
    known, accepted_rounds, was_tried
):
    run = Run("", "", rounds=[PlayedRound(number, "base", "640x480") for number in (1, 2)])
    run.findings = [
        PageFinding("wrong-amount", f"It shows ${number},000.50.", mode="base", round=number)
        for number in (1, 2)
    ]
    set_aside(
        run, [Accepted(**{"rule": "wrong-amount", "message": "It  shows $5.", "reason": "Known"} | known)]
    )
    [acceptance] = run.accepted
    assert ([one.round for one in acceptance.findings], acceptance.was_tried) == (accepted_rounds, was_tried)
    assert len(run.findings) == 2 - len(accepted_rounds)


def test_questions_that_keep_a_run_from_passing_come_first():
    questions = [
        PageUnchecked("Often"),
        PageUnchecked("Often"),
        PageUnchecked("The win", essentials=("win",)),
    ]
    assert [first.message for first, _ in Run("", "", unchecked=questions).unchecked_counts()] == [
        "The win",
        "Often",
    ]
