"""A verdict as a page that sets their frames beside ours, and as JUnit XML."""

import io
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import pygame
from pygame import Surface

from slotviz.amounts import times
from slotviz.files.junit import Case, Status, junit
from slotviz.files.markup import Html
from slotviz.frontend.video.film import Recording
from slotviz.frontend.video.findings import RULES, FilmFinding, FilmVerdict
from slotviz.frontend.video.marks import FAULT, mark_cells, surface_of
from slotviz.frontend.video.sync import Sync
from slotviz.game.board import Position
from slotviz.render.layout import Layout
from slotviz.render.stage.draw import Stage
from slotviz.timeline.step import Step
from slotviz.timeline.timeline import Timeline
from slotviz.verdict import Verdict
from slotviz.words import counted

_SIZE = 720, 406


def where(step: int | None, time: float | None = None) -> str:
    parts = [f"step {step}" if step is not None else "", f"at {time:.2f} s" if time is not None else ""]
    return " ".join(filter(None, parts)) or "everywhere"


def summary(verdict: FilmVerdict, timeline: Timeline, strict: bool = False) -> str:
    found = f"{len(verdict.matched)} of {len(timeline.steps)} steps were found."
    if verdict.findings:
        return f"Failed: {counted(len(verdict.findings), 'fault')}. {found}"
    if verdict.verdict(strict) is Verdict.UNCHECKED:
        return f"Not passed: no fault was found, but some checks could not be made. {found}"
    return f"Passed: no fault in the boards and wins. {found}"


def junit_report(verdict: FilmVerdict, name: str, strict: bool) -> bytes:
    """Writes a test case for each rule, and one for each thing that was left unchecked."""
    cases = []
    for rule in RULES:
        lines = [
            f"{where(one.step, one.time)}: {one.message}" for one in verdict.findings if one.rule == rule
        ]
        status: Status = "passed" if verdict.matched else "skipped"
        cases.append(Case(rule, lines, "failed" if lines else status))
    for number, unchecked in enumerate(verdict.unchecked, 1):
        status = "unchecked" if verdict.stands_in_the_way(unchecked, strict) else "skipped"
        cases.append(Case(f"unchecked {number}, {where(unchecked.step)}", [unchecked.message], status))
    return junit("verify", name, cases)


def html_report(
    verdict: FilmVerdict, recording: Recording, timeline: Timeline, command: str, strict: bool
) -> str:
    page = Html(f"{recording.path.name} against {timeline.round.address}")
    sync = Sync(verdict, timeline)
    stage = Stage()
    page.paragraph(summary(verdict, timeline, strict))
    for unchecked in verdict.unchecked:
        if unchecked.step is None:
            page.notice(unchecked.message)
    if verdict.findings:
        page.table(
            ("Rule", "Where", "Finding"),
            [(f.rule, where(f.step, f.time), f.message) for f in verdict.findings],
        )
    page.code(command)
    by_step = defaultdict[int, list[FilmFinding]](list)
    for finding in verdict.findings:
        by_step[finding.step or 0].append(finding)
    listed = {*by_step, *verdict.matched, *(one.step for one in verdict.unchecked)}
    for step in (step for step in timeline.steps if step.index in listed):
        page.heading(f"Step {step.index}: {step.words.title}")
        for finding in by_step[step.index]:
            page.notice(f"{finding.rule}: {finding.message}")
        cells = [at for finding in by_step[step.index] for at in finding.cells]
        t = sync.film_time(timeline.rest(step.index))
        found = "" if step.index in verdict.matched else "about "
        page.pictures(
            {
                f"Theirs, at {found}{t:.2f} s": _theirs(recording, t, verdict, step, cells),
                f"Ours: {step.words.caption}": _ours(stage, timeline, step, cells),
            }
        )
        page.paragraph(f"Expected, in bets: {', '.join(expected_amounts(step))}.")
        for one in verdict.unchecked:
            if one.step == step.index:
                page.paragraph(f"Unchecked: {one.message}")
    return str(page)


def expected_amounts(step: Step[Any]) -> Iterable[str]:
    scene = step.after
    yield from (f"{one.heading} pays {times(one.amount)}" for one in step.words.reasons if one.amount)
    if scene.free:
        yield f"free spin {scene.free_spin} of {scene.free_total}"
    if scene.chain != 1:
        yield f"multiplier {scene.chain}"
    yield from (f"this spin {times(scene.spin_win)}", f"the round {times(scene.win)}")


def _theirs(
    recording: Recording, t: float, verdict: FilmVerdict, step: Step[Any], cells: list[Position]
) -> bytes:
    size = pygame.Rect((0, 0), recording.size).fit((0, 0, _SIZE[0], _SIZE[0])).size
    picture = surface_of(recording.frame_at(t, size))
    if verdict.grid:
        board = verdict.grid.scaled(size[0] / recording.size[0], size[1] / recording.size[1])
        mark_cells(picture, board, step, cells, FAULT)
    return _jpeg(picture)


def _ours(stage: Stage, timeline: Timeline, step: Step[Any], cells: list[Position]) -> bytes:
    picture = Surface(_SIZE)
    stage.draw(picture, timeline, timeline.rest(step.index))
    mark_cells(picture, Layout(_SIZE, step.geometry).board, step, cells, FAULT)
    return _jpeg(picture)


def _jpeg(picture: Surface) -> bytes:
    data = io.BytesIO()
    pygame.image.save(picture, data, "picture.jpg")
    return data.getvalue()
