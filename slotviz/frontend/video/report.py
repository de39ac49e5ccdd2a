"""A verdict as a page that sets their frames beside ours, and as JUnit XML."""

import io
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import pygame
from pygame import Surface

from slotviz.amounts import times
from slotviz.findings.finding import Finding
from slotviz.findings.report import Gap, Report
from slotviz.findings.verdict import Verdict
from slotviz.frontend.board_rules import BOARD_RULES
from slotviz.frontend.video.film import Recording
from slotviz.frontend.video.findings import FilmVerdict
from slotviz.frontend.video.marks import FAULT, mark_cells, surface_of
from slotviz.frontend.video.sync import Sync
from slotviz.game.board import Position
from slotviz.render.layout import Layout
from slotviz.render.stage.draw import Stage
from slotviz.timeline.step import Step
from slotviz.timeline.timeline import Timeline
from slotviz.words import counted, sentence

_SIZE = 720, 406


def summary(verdict: FilmVerdict, timeline: Timeline, strict: bool = False) -> str:
    found = f"{len(verdict.matched)} of {len(timeline.steps)} steps were found."
    if verdict.findings:
        return f"Failed: {counted(len(verdict.findings), 'fault')}. {found}"
    if verdict.verdict(strict) is Verdict.UNCHECKED:
        return f"Not passed: no fault was found, but some checks could not be made. {found}"
    return f"Passed: no fault in the boards and wins. {found}"


def report_of(verdict: FilmVerdict, name: str, timeline: Timeline, strict: bool) -> Report[Finding]:
    """Makes a test case of each rule, and of each thing that was left unchecked."""
    cases = {}
    gaps = []
    for rule in BOARD_RULES:
        findings = [finding for finding in verdict.findings if finding.rule == rule]
        if findings or verdict.matched:
            cases[rule] = findings
        else:
            gaps.append(Gap(rule, [f"No board was found, so {rule} was not applied."], blocks_a_pass=False))
    for number, unchecked in enumerate(verdict.unchecked, 1):
        line = f"{sentence(unchecked.place)}: {unchecked.message}"
        blocks_a_pass = verdict.stands_in_the_way(unchecked, strict)
        gaps.append(Gap(f"unchecked {number}, {unchecked.place}", [line], blocks_a_pass))
    return Report("verify", name, summary(verdict, timeline, strict), strict, cases, gaps)


def html_report(
    verdict: FilmVerdict, recording: Recording, timeline: Timeline, command: str, strict: bool
) -> str:
    """The findings get no pictures of their own, since each step is then shown with its faults marked."""
    name = recording.path.name
    report = report_of(verdict, name, timeline, strict)
    page = report.page(f"{name} against {timeline.round.address}", [], BOARD_RULES, lambda group: [])
    page.heading("Step by step")
    page.code(command)
    sync = Sync(verdict, timeline)
    stage = Stage()
    by_step = defaultdict[int, list[Finding]](list)
    for finding in verdict.findings:
        by_step[finding.step or 0].append(finding)
    listed = {*by_step, *verdict.matched, *(one.step for one in verdict.unchecked)}
    for step in (step for step in timeline.steps if step.index in listed):
        page.heading(f"Step {step.index}: {step.words.title}", 3)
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
