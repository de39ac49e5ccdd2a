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
from slotviz.frontend.video.findings import VideoCheck
from slotviz.frontend.video.marks import FAULT, mark_cells, surface_of
from slotviz.frontend.video.recording import Recording
from slotviz.frontend.video.sync import Sync
from slotviz.game.board import Position
from slotviz.render.layout import Layout
from slotviz.render.stage.draw import Stage
from slotviz.timeline.step import Step
from slotviz.timeline.timeline import Timeline
from slotviz.words import counted, sentence

_SIZE = 720, 406


def summary(result: VideoCheck, timeline: Timeline, strict: bool = False) -> str:
    found = f"{len(result.matched)} of {len(timeline.steps)} steps were found."
    if result.findings:
        return f"Failed: {counted(len(result.findings), 'fault')}. {found}"
    if result.verdict(strict) is Verdict.UNCHECKED:
        return f"Not passed: no fault was found, but some checks could not be made. {found}"
    return f"Passed: no fault in the boards and wins. {found}"


def report_of(result: VideoCheck, name: str, timeline: Timeline, strict: bool) -> Report[Finding]:
    """Makes a test case of each rule, and of each thing that was left unchecked."""
    cases = {}
    gaps = []
    for rule in BOARD_RULES:
        findings = [finding for finding in result.findings if finding.rule == rule]
        if findings or result.matched:
            cases[rule] = findings
        else:
            gaps.append(Gap(rule, [f"No board was found, so {rule} was not applied."], blocks_a_pass=False))
    for number, unchecked in enumerate(result.unchecked, 1):
        line = f"{sentence(unchecked.place)}: {unchecked.message}"
        blocks_a_pass = result.stands_in_the_way(unchecked, strict)
        gaps.append(Gap(f"unchecked {number}, {unchecked.place}", [line], blocks_a_pass))
    return Report("verify", name, summary(result, timeline, strict), strict, cases, gaps)


def html_report(
    result: VideoCheck, recording: Recording, timeline: Timeline, command: str, strict: bool
) -> str:
    """Writes the result as a page.

    The findings get no pictures of their own, since each step is then shown with its faults marked.
    """
    name = recording.path.name
    report = report_of(result, name, timeline, strict)
    page = report.page(f"{name} against {timeline.round.address}", [], BOARD_RULES, lambda group: [])
    page.heading("Step by step")
    page.code(command)
    sync = Sync(result, timeline)
    stage = Stage()
    by_step = defaultdict[int, list[Finding]](list)
    for finding in result.findings:
        by_step[finding.step or 0].append(finding)
    listed = {*by_step, *result.matched, *(unchecked.step for unchecked in result.unchecked)}
    for step in timeline.steps:
        if step.index not in listed:
            continue
        page.heading(f"Step {step.index}: {step.words.title}", 3)
        for finding in by_step[step.index]:
            page.notice(f"{finding.rule}: {finding.message}")
        cells = [at for finding in by_step[step.index] for at in finding.cells]
        t = sync.video_time(timeline.rest(step.index))
        found = "" if step.index in result.matched else "about "
        page.pictures(
            {
                f"Theirs, at {found}{t:.2f} s": _theirs(recording, t, result, step, cells),
                f"Ours: {step.words.caption}": _ours(stage, timeline, step, cells),
            }
        )
        page.paragraph(f"Expected, in bets: {', '.join(expected_amounts(step))}.")
        for unchecked in result.unchecked:
            if unchecked.step == step.index:
                page.paragraph(f"Unchecked: {unchecked.message}")
    return str(page)


def expected_amounts(step: Step[Any]) -> Iterable[str]:
    scene = step.after
    yield from (
        f"{reason.heading} pays {times(reason.amount)}" for reason in step.words.reasons if reason.amount
    )
    if scene.free:
        yield f"free spin {scene.free_spin} of {scene.free_total}"
    if scene.chain != 1:
        yield f"multiplier {scene.chain}"
    yield from (f"this spin {times(scene.spin_win)}", f"the round {times(scene.win)}")


def _theirs(
    recording: Recording, t: float, result: VideoCheck, step: Step[Any], cells: list[Position]
) -> bytes:
    size = pygame.Rect((0, 0), recording.size).fit((0, 0, _SIZE[0], _SIZE[0])).size
    picture = surface_of(recording.frame_at(t, size))
    if result.grid:
        board = result.grid.scaled(size[0] / recording.size[0], size[1] / recording.size[1])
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
