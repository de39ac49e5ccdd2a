"""A timeline at a moment, as pixels or as their layout."""

import dataclasses
from typing import Any

from pygame import Surface

from slotviz.amounts import to_json
from slotviz.game.board import Cell
from slotviz.render.board import draw_board, draw_overlay
from slotviz.render.hud import draw_bar, draw_plates
from slotviz.render.layout import Layout
from slotviz.render.moments import draw_moments, draw_shade
from slotviz.render.painter import Painter, Setting
from slotviz.render.scenery import scenery
from slotviz.render.shapes import Size, dim
from slotviz.render.symbols import Look
from slotviz.timeline.frame import View
from slotviz.timeline.timeline import PLAIN_VIEW, Timeline

PLAIN_SETTING = Setting()


class Stage:
    """Keeps the scenery between frames. What it draws depends only on its arguments."""

    def __init__(self) -> None:
        self._timeline: Timeline | None = None
        self._set: object = None
        self._scenery: dict[bool, Surface] = {}
        self._looks: dict[Cell, Look] = {}
        self._still: tuple[object, Surface] | None = None
        self._last_state: object = None

    def draw(
        self,
        surface: Surface,
        timeline: Timeline,
        t: float,
        setting: Setting = PLAIN_SETTING,
        view: View = PLAIN_VIEW,
    ) -> Painter:

        self._use(timeline, Layout(surface.size, timeline.show.geometry, setting.presenting))
        painter = Painter(surface, self._layout, timeline, timeline.frame(t, view), setting, self._looks)
        self._paint_ground(painter)
        draw_moments(painter)
        draw_bar(painter)
        if setting.overlay:
            draw_overlay(painter)
        return painter

    def _paint_ground(self, painter: Painter) -> None:
        """All that lies under the moments. While a banner is up it stands still, so it is kept."""
        surface, frame = painter.surface, painter.frame
        grand = bool(frame.banner and frame.banner.grand)
        state = None
        if frame.shade >= 1:
            ground = dataclasses.replace(frame, caption="", paid=False, particles=[], banner=None, boxes=[])
            state = ground, grand, painter.setting.bet
        if self._still and self._still[0] == state:
            surface.blit(self._still[1])
            return
        surface.blit(self._backdrop(painter.timeline, frame.free >= 0.5))
        if 0 < frame.free < 1:
            # The scenery changes at the bottom of a dip, which is cheaper than a cross-fade.
            dim(surface, surface.get_rect(), 0.3 + 0.7 * abs(1 - 2 * frame.free))
        draw_plates(painter)
        draw_board(painter)
        draw_shade(painter)
        if state and state == self._last_state:
            self._still = state, surface.copy()
        self._last_state = state

    def _use(self, timeline: Timeline, layout: Layout) -> None:
        if timeline is not self._timeline:
            self._timeline, self._looks, self._still = timeline, {}, None
        # The theme itself is held, so that its id cannot pass to another.
        wanted = id(timeline.theme), timeline.show.game.title, layout
        if wanted != self._set:
            self._set, self._theme, self._layout, self._scenery = wanted, timeline.theme, layout, {}
            self._still = None

    def _backdrop(self, timeline: Timeline, free: bool) -> Surface:
        if free not in self._scenery:
            self._scenery[free] = scenery(self._layout, timeline.theme, timeline.show.game.title, free)
        return self._scenery[free]

    def warm_up(self, timeline: Timeline, size: Size, setting: Setting) -> None:
        """Makes the round's slow pictures now, so that no jump in it has to, and a broken one shows at once."""
        layout = Layout(size, timeline.show.geometry, setting.presenting)
        self._use(timeline, layout)
        painter = Painter(Surface((1, 1)), layout, timeline, timeline.frame(0), setting, self._looks)
        for free in {False, bool(timeline.round.game.trigger), *(step.after.free for step in timeline.steps)}:
            self._backdrop(timeline, free)
        # Painted on one pixel, a frame costs next to nothing but leaves its pictures in the cache.
        busiest_last = sorted(timeline.steps, key=lambda step: len(getattr(step.event, "wins", ())))
        moments = {step.kind: step.start + step.rests[0] * 0.7 for step in busiest_last}
        last = timeline.steps[-1]
        for t in (*moments.values(), *(last.start + n / 4 for n in range(1, int(last.duration * 4)))):
            frame = timeline.frame(t)
            for draw in (draw_plates, draw_board, draw_shade, draw_moments):
                draw(dataclasses.replace(painter, frame=frame))
        boards = {step.after.board for step in timeline.steps}
        heights = {
            (c, layout.geometry.row_height(b, reel))
            for b in boards
            for reel, cells in enumerate(b)
            for c in cells
        }
        for cell, height in heights:
            painter.picture(cell, round(min(1, height) * layout.cell))


def render(timeline: Timeline, t: float, size: Size, setting: Setting = PLAIN_SETTING) -> Surface:
    surface = Surface(size)
    Stage().draw(surface, timeline, t, setting)
    return surface


def frame_layout(
    timeline: Timeline, t: float, size: Size, setting: Setting = PLAIN_SETTING
) -> dict[str, Any]:
    frame, layout = timeline.frame(t), Layout(size, timeline.show.geometry, setting.presenting)
    cells = [
        {
            "reel": sprite.position[0],
            "row": sprite.position[1],
            "symbol": sprite.cell.symbol,
            "rect": list(layout.box((sprite.x, sprite.y), 1, sprite.height)),
            "highlighted": sprite.highlight is not None,
        }
        for sprite in frame.sprites
        if sprite.position
    ]
    badges = [
        {
            "text": badge.text,
            "rect": list(layout.badge(badge.spot, badge.scale)),
            "anchor": [round(value, 3) for value in layout.point(badge.anchor)],
        }
        for badge in frame.badges
    ]
    about = {
        "size": list(size),
        "board": list(layout.board),
        "step": timeline.step_at(t).index,
        "time": round(t, 4),
    }
    return {
        "format": 1,
        "address": timeline.round.address,
        **about,
        "win": to_json(frame.win),
        "cells": cells,
        "badges": badges,
    }
