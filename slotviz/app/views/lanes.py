"""The lanes under the stage: the beats and sounds of the step or the spin, as bars whose edges can be dragged."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect, Surface

from slotviz.app.tools.motion import Edge, MotionEditor
from slotviz.app.widgets.ui import ACCENT, GROUND, QUIET, RULE, SUNKEN, TEXT, Region, Ui
from slotviz.render.lanes import Bar, bar_of, colour_of_lane, in_rows, ticks_of
from slotviz.render.shapes import Point
from slotviz.timeline.beat import milliseconds
from slotviz.timeline.step import Step
from slotviz.timeline.timing import PlacedBeat, placed_beats

HEIGHT = 172
_NAMES_WIDTH = 96
_SCALE_HEIGHT = 24
_SPARE = 1.15  # the scale is this much longer than what it shows, so that the last edge can be dragged on
_SOUNDS = "sounds"


class _Scale(NamedTuple):
    area: Rect
    start: float  # in the round's time
    length: float

    def x_of(self, t: float) -> int:
        return self.area.x + round((t - self.start) / self.length * self.area.width)

    def seconds_in(self, pixels: float) -> float:
        return pixels / self.area.width * self.length


class LanesView:
    def __init__(self, editor: MotionEditor) -> None:
        self.editor = editor
        self.session = editor.session
        self.pinned = False  # they also show beside the other tabs
        self._held_length = 0.0  # the scale stays as it is while an edge is dragged
        self._scale = _Scale(Rect(0, 0, 1, 1), 0, 1)
        self._picture = Surface((1, 1))

    def draw(self, ui: Ui, rect: Rect) -> None:
        steps = [self.session.sides[0].steps[index] for index in self.editor.steps_in_view]
        if ui.keep("lanes", steps[0], partial(self._draw_lanes, ui, rect, steps)):
            self._picture = ui.surface.subsurface(rect).copy()
        else:
            ui.surface.blit(self._picture, rect)
        area = self._scale.area
        ui.surface.fill(
            ACCENT, Rect(self._scale.x_of(self.session.own_time), area.y, ui.px(1), area.height).clip(area)
        )

    def _draw_lanes(self, ui: Ui, rect: Rect, steps: list[Step[Any]]) -> None:
        start = steps[0].start
        end = steps[-1].start + steps[-1].duration
        beats = {bar_of(placed): placed for placed in placed_beats(steps)}
        cues = self.session.sides[0].cues_between(start, end)
        sounds = [
            Bar(_SOUNDS, cue.time, 0, f"{cue.sound} at {milliseconds(cue.time - start):g} ms") for cue in cues
        ]
        ghosts = self._beats_beside(steps)
        length = max([end, *(bar.start + bar.length for bar in ghosts)]) - start
        area = Rect(rect.x + ui.px(_NAMES_WIDTH), rect.y, rect.width - ui.px(_NAMES_WIDTH + 10), rect.height)
        scale = self._scale = _Scale(area, start, self._held_length or length * _SPARE)
        ui.surface.fill(GROUND, rect)
        ui.surface.fill(SUNKEN, area)
        self._heading(ui, rect, scale)
        lanes = in_rows([*beats, *sounds])
        pitch = min(ui.px(22), (rect.height - ui.px(_SCALE_HEIGHT + 2)) // max(1, len(lanes)))
        for number, (lane, rows) in enumerate(lanes.items()):
            box = Rect(area.x, rect.y + ui.px(_SCALE_HEIGHT) + number * pitch, area.width, pitch)
            ui.label(
                lane,
                Rect(rect.x + ui.px(10), box.y, ui.px(_NAMES_WIDTH - 14), pitch),
                QUIET,
                min(13, pitch / ui.scale),
            )
            thickness = max(1, (pitch - ui.px(3)) // len(rows))
            for place, row in enumerate(rows):
                for bar in row:
                    self._bar(
                        ui,
                        scale,
                        bar,
                        beats.get(bar),
                        box.y + min(place * thickness, pitch - thickness),
                        thickness,
                    )
            for ghost in ghosts:
                if ghost.lane != lane:
                    continue
                left = scale.x_of(ghost.start)
                line = Rect(
                    left, box.bottom - ui.px(3), scale.x_of(ghost.start + ghost.length) - left, ui.px(2)
                )
                ui.surface.fill(QUIET, line.clip(area))

    def _beats_beside(self, steps: list[Step[Any]]) -> list[Bar]:
        """Returns the right side's bars of the same steps, moved so that both start together."""
        theirs = [
            step
            for side in self.session.sides[1:]
            for step in side.steps[steps[0].index : steps[-1].index + 1]
        ]
        shift = steps[0].start - theirs[0].start if theirs else 0
        return [
            Bar(placed.beat.name, placed.start + shift, placed.beat.length, "")
            for placed in placed_beats(theirs)
        ]

    def _heading(self, ui: Ui, rect: Rect, scale: _Scale) -> None:
        for number, words in enumerate(("Step", "Spin")):
            box = Rect(rect.x + ui.px(6 + 44 * number), rect.y + ui.px(2), ui.px(42), ui.px(20))
            is_spin = words == "Spin"
            click = partial(setattr, self.editor, "views_the_spin", is_spin)
            ui.button(
                box,
                words,
                click,
                self.editor.views_the_spin == is_spin,
                f"The lanes of the whole {words.lower()}",
            )

        def seek(point: Point) -> None:
            self.session.seek_own(scale.start + scale.seconds_in(max(0, point[0] - scale.area.x)))

        ui.add(Region(scale.area.copy(), click=lambda: seek(ui.mouse)))
        for tick in ticks_of(scale.length, scale.area.width // ui.px(70)):
            x = scale.x_of(scale.start + tick / 1000)
            ui.surface.fill(RULE, (x, rect.y + ui.px(4), 1, rect.height - ui.px(4)))
            label = Rect(x + ui.px(4), rect.y, ui.px(60), ui.px(_SCALE_HEIGHT)).clip(scale.area)
            ui.label(f"{tick:,}" if tick else "0 ms", label, QUIET, 12)

    def _bar(
        self, ui: Ui, scale: _Scale, bar: Bar, placed: PlacedBeat | None, top: int, thickness: int
    ) -> None:
        left = scale.x_of(bar.start)
        width = max(ui.px(3), scale.x_of(bar.start + bar.length) - left - 1)
        box = Rect(left, top, width, thickness).clip(scale.area)
        ui.add(Region(box.inflate(ui.px(4), 0), tip=bar.tip, tag=("bar", bar.lane)))
        ui.surface.fill(
            colour_of_lane(bar.lane) if placed else TEXT, (box.topleft, (box.width, max(1, thickness - 1)))
        )
        if not placed:
            return
        if box.width > ui.px(34) and thickness >= ui.px(11):
            ui.label(f"{milliseconds(bar.length):.0f}", box.inflate(-ui.px(8), 0), SUNKEN, 11, bold=True)
        edges: dict[Edge, int] = {}
        if placed.beat.start and any(key.endswith("stagger") for key in placed.beat.keys):
            edges["start"] = box.left
        if any(key.startswith(("timing.", "tier_lengths.")) for key in placed.beat.keys):
            edges["end"] = box.right
        for edge, x in edges.items():
            grip = Rect(x - ui.px(4), top, ui.px(8), thickness)
            drag = self._edge_drag(placed, edge, scale)
            if ui.add(
                Region(grip, drag=drag, let_go=self._let_go, tip=f"Drag. {bar.tip}", tag=(edge, bar.lane))
            ):
                ui.surface.fill(TEXT, grip.inflate(-ui.px(4), 0))

    def _edge_drag(self, placed: PlacedBeat, edge: Edge, scale: _Scale) -> Callable[[Point], None]:
        pressed: list[tuple[float, Callable[[float], None]]] = []  # where the drag began, and what it moves

        def drag(point: Point) -> None:
            if not pressed:
                pressed.append((point[0], self.editor.edge_mover(placed.step, placed.beat, edge)))
                self._held_length = scale.length
                return
            pressed_at, move = pressed[0]
            move(scale.seconds_in(point[0] - pressed_at))

        return drag

    def _let_go(self) -> None:
        self._held_length = 0
        self.editor.let_go()
