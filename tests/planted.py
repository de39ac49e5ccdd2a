"""Videos of our own games with a known fault, or none, for trying `verify` on."""

import random
from dataclasses import dataclass, replace

import pygame

from slotviz.game.board import Cell, cells_of, changed
from slotviz.render.export.files import video_writer
from slotviz.render.layout import Layout
from slotviz.render.stage.draw import Stage
from slotviz.theme.load import load_theme
from slotviz.timeline.frame import View
from slotviz.timeline.timeline import Timeline

FAULTS = (
    *("wrong-symbol", "winner-not-lit", "loser-lit", "win-missing", "step-missing", "out-of-order"),
    *("covered", "cut-off", "other-round"),
)


@dataclass(frozen=True)
class Camera:
    stage: tuple[int, int] = (640, 360)
    shown: tuple[int, int] = (640, 360)  # another shape makes the cells oblong
    picture: tuple[int, int] = (640, 360)
    corner: tuple[int, int] = (0, 0)
    fps: int = 15
    in_turn: bool = False  # each win alone, one after another
    dim: bool = True


CAMERAS = {
    "plain": Camera(),
    "10 fps": Camera(fps=10),
    "60 fps": Camera(fps=60),
    "off centre": Camera(picture=(960, 600), corner=(300, 30), fps=12),
    "oblong": Camera(shown=(800, 340), picture=(800, 340), fps=24),
    "portrait": Camera(stage=(600, 600), shown=(600, 700), picture=(600, 1066), corner=(0, 60), fps=20),
    "in turn": Camera(in_turn=True),
    "undimmed": Camera(dim=False),
}


@dataclass
class Planted:
    timeline: Timeline  # what is recorded
    step: int | None = None  # where the fault is, in the true round
    cell: tuple[int, int] | None = None
    order: list[int] | None = None  # the steps that are recorded
    cover: bool = False
    crop: bool = False
    slowed: float = 1


def with_event(true, step, event):
    events = [event if old is step.event else old for old in true.round.events]
    return Timeline(replace(true.round, events=tuple(filter(None, events))), true.theme)


def plant(true, fault, seed=0):
    """None where the round has no room for such a fault. `other-round` is planted by recording another."""
    dice, steps = random.Random(seed), true.steps
    wins = [step for step in steps if step.kind == "winInfo"]
    tumbles = [step for step in steps if step.kind == "tumbleBoard" and step.after.board != step.before.board]
    if fault == "wrong-symbol":
        step = dice.choice([steps[0], *tumbles])
        part = "board" if step.kind == "reveal" else "arrivals"
        at, cell = dice.choice(list(cells_of(getattr(step.event, part))))
        names = [n for n, about in true.round.game.symbols.items() if about.role == "regular"]
        other = Cell(dice.choice([name for name in names if name not in (cell.symbol, cell.was)]))
        event = replace(step.event, **{part: changed(getattr(step.event, part), [at], lambda _: other)})
        return Planted(with_event(true, step, event), step.index, at)
    if fault in ("winner-not-lit", "loser-lit", "win-missing"):
        step = dice.choice(wins)
        if fault == "win-missing":
            return Planted(with_event(true, step, None), step.index)
        won = {at for win in step.event.wins for at in win.positions}
        cells = won if fault == "winner-not-lit" else {at for at, _ in cells_of(step.after.board)} - won
        if not cells:
            return None
        at = dice.choice(sorted(cells))
        shown = [
            win._replace(positions=tuple(p for p in win.positions if p != at)) for win in step.event.wins
        ]
        if fault == "loser-lit":
            shown[0] = shown[0]._replace(positions=(*shown[0].positions, at))
        return Planted(with_event(true, step, replace(step.event, wins=tuple(shown))), step.index, at)
    if fault in ("step-missing", "out-of-order"):
        if len(tumbles) < (2 if fault == "step-missing" else 3):
            return None
        first = dice.randrange(len(tumbles) - (1 if fault == "step-missing" else 2))
        a, b, c = [*(step.index for step in tumbles[first : first + 3]), None][:3]
        if fault == "step-missing":  # the video cuts to the next board as it settles
            return Planted(true, a, order=[*range(a), *range(b + 1, len(steps))])
        order = [*range(a), *range(b + 1, c), *range(a + 1, b), *range(c + 1, len(steps))]
        return Planted(true, order=order)
    return Planted(true, cover=fault == "covered", crop=fault == "cut-off")


def _moments(planted, camera):
    """The time and the view of each frame."""
    timeline, clock, start = planted.timeline, 0, 0.0
    order = planted.order or range(len(timeline.steps))
    for before, index in zip([None, *order], order, strict=False):
        step = timeline.steps[index]
        parts = [(step.start, step.duration * planted.slowed, 1 / planted.slowed, View())]
        if before is not None and index != before + 1:
            parts.insert(0, (timeline.rest(index - 1), 0.2, 0, View()))
        if camera.in_turn and step.kind == "winInfo":
            turns = [(step.start, 0.7, 0, View(isolate=n)) for n in range(len(step.event.wins))]
            parts[-1:] = [(step.start, 0.15, 0, View()), *turns]
        for first, length, speed, view in parts:
            while clock / camera.fps < start + length:
                yield first + speed * min(clock / camera.fps - start, length - 1e-4), view
                clock += 1
            start += length
    yield from [(timeline.duration, View())] * (camera.fps // 2)


def styled(played, camera=CAMERAS["plain"], look=None):
    theme = load_theme(look, played.game.theme)
    if not camera.dim:
        theme = theme.model_copy(update={"motion": theme.motion.model_copy(update={"dim": 1})})
    return Timeline(played, theme)


def board_in(camera, timeline):
    board = pygame.FRect(Layout(camera.stage, timeline.show.geometry).board)
    across, down = (shown / drawn for shown, drawn in zip(camera.shown, camera.stage, strict=True))
    x, y = camera.corner
    return pygame.FRect(x + board.x * across, y + board.y * down, board.w * across, board.h * down)


def shoot(path, planted, camera=CAMERAS["plain"]):
    timeline, stage, drawn = planted.timeline, Stage(), pygame.Surface(camera.stage, depth=32)
    board, size = board_in(camera, timeline), camera.picture
    half_row = board.h / max(map(len, timeline.steps[0].after.board)) / 2
    if planted.crop:
        size = size[0], int(board.bottom - half_row) // 2 * 2
    picture = pygame.Surface(size, depth=32)
    picture.fill((40, 44, 52))
    with video_writer(path, size, camera.fps) as writer:
        for t, view in _moments(planted, camera):
            stage.draw(drawn, timeline, t, view=view)
            picture.blit(pygame.transform.smoothscale(drawn, camera.shown), camera.corner)
            if planted.cover:
                picture.fill((15, 15, 20), (0, board.bottom - half_row, size[0], 3 * half_row))
            writer.add(picture)
    return path


def finds(verdict, fault, planted):
    return any(
        finding.rule == fault
        and planted.step in (None, finding.step)
        and (planted.cell is None or planted.cell in finding.cells)
        for finding in verdict.findings
    )
