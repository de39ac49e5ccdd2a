"""A timeline at a moment, as calls on a canvas."""

from dataclasses import replace
from typing import Any

from pygame import Surface

from slotviz.amounts import to_json
from slotviz.game.board import Cell
from slotviz.render.assets.symbols import Look, look_of
from slotviz.render.canvas import Canvas, DrawList, SurfaceCanvas
from slotviz.render.layout import Layout, centred
from slotviz.render.shapes import Size
from slotviz.render.stage.bar import draw_bar
from slotviz.render.stage.board import draw_cells, draw_marks
from slotviz.render.stage.coordinates import draw_coordinates
from slotviz.render.stage.hud import draw_plates
from slotviz.render.stage.overlays import draw_overlays
from slotviz.render.stage.painter import Painter, Setting
from slotviz.render.stage.preload import cells_in, draw_ahead, telling_moments
from slotviz.render.stage.scenery import Scenery, draw_corners, draw_scenery
from slotviz.render.stage.shop import draw_shop
from slotviz.render.stage.transitions import curtain_picture, draw_closing
from slotviz.theme.format import Colour
from slotviz.timeline.frame import Curtain, View
from slotviz.timeline.show import Cast
from slotviz.timeline.timeline import PLAIN_VIEW, Timeline

# Raise it whenever the same round and theme come out differently, so that old goldens are not called faults.
DRAWING = 4
PLAIN_SETTING = Setting()


def layout_of(size: Size, timeline: Timeline, setting: Setting) -> Layout:
    layout = Layout(size, timeline.show.geometry, setting.presenting)
    if setting.is_demo:
        return replace(layout, buttons="none")
    return replace(layout, buttons="all") if setting.controls else layout


class Stage:
    """Keeps the scenery between frames. What it draws depends only on its arguments."""

    def __init__(self) -> None:
        self._cast: Cast | None = None
        self._looks: dict[Cell, Look] = {}
        self._sceneries: dict[bool, Scenery] = {}
        self._curtains: dict[tuple[str, bool, Colour | None], Surface] = {}
        self._warmed: set[object] = set()
        self._warmed_cells: set[tuple[Cell, Size, bool]] = set()

    def draw(
        self,
        surface: Surface,
        timeline: Timeline,
        t: float,
        setting: Setting = PLAIN_SETTING,
        view: View = PLAIN_VIEW,
    ) -> Painter:
        return self.paint(SurfaceCanvas(surface), surface.size, timeline, t, setting, view)

    def paint(
        self,
        canvas: Canvas,
        size: Size,
        timeline: Timeline,
        t: float,
        setting: Setting = PLAIN_SETTING,
        view: View = PLAIN_VIEW,
    ) -> Painter:
        layout = self._use(timeline, layout_of(size, timeline, setting))
        painter = Painter(canvas, layout, timeline, timeline.frame(t, view), setting, t, self._looks)
        curtain = painter.frame.curtain
        if curtain and curtain.closed >= 1:
            canvas.image(self._curtain(curtain, painter.frame.free), (0, 0, *size))
        else:
            scenery = self._sceneries[painter.frame.free]
            draw_scenery(painter, scenery)
            draw_cells(painter)
            draw_corners(painter, scenery)
            draw_plates(painter)
            draw_marks(painter)
            if curtain:
                draw_closing(painter, curtain, self._curtain(curtain, painter.frame.free))
        draw_overlays(painter)
        draw_shop(painter)
        draw_bar(painter)
        if setting.overlay and not curtain:
            draw_coordinates(painter)
        return painter

    def _use(self, timeline: Timeline, layout: Layout) -> Layout:
        """Drops what was kept for another theme or size. Returns the layout in use, which has its sums done."""
        cast = timeline.cast
        last = self._cast
        if not last or not last.theme.has_the_art_of(cast.theme) or last.source != cast.source:
            self._cast = cast
            self._looks = {}
            self._warmed_cells = set()
        old = self._sceneries.get(False)
        if not old or not old.theme.has_the_art_of(timeline.theme) or old.layout != layout:
            self._sceneries = {free: Scenery(layout, timeline.theme, free) for free in (False, True)}
            self._curtains = {}
            self._warmed = set()
            self._warmed_cells = set()
        return self._sceneries[False].layout

    def _curtain(self, curtain: Curtain, free: bool) -> Surface:
        kind = curtain.kind
        on_free_scenery = kind == "bonus" or (free and kind == "pick")
        key = kind, on_free_scenery, curtain.tint
        if key not in self._curtains:
            self._curtains[key] = curtain_picture(self._sceneries[on_free_scenery], kind, curtain.tint)
        return self._curtains[key]

    def warm_up(self, timeline: Timeline, size: Size, setting: Setting) -> None:
        """Makes the round's slow pictures now, so that no jump in it has to, and a broken one shows at once."""
        # Painted on one pixel, a frame costs next to nothing but leaves its pictures in the cache.
        canvas = SurfaceCanvas(Surface((1, 1)))
        layout = self._use(timeline, layout_of(size, timeline, setting))
        for cell, box, wins in cells_in(timeline, layout) - self._warmed_cells:
            self._warmed_cells.add((cell, box, wins))
            look = self._looks.setdefault(cell, look_of(cell, timeline.cast))
            draw_ahead(look, box, wins, layout.geometry.stretch)
        # These come last, so that they are the last to be dropped from a full cache.
        for what, t in telling_moments(timeline).items():
            if what not in self._warmed:
                self._warmed.add(what)
                self.paint(canvas, size, timeline, t, setting)


def render(timeline: Timeline, t: float, size: Size, setting: Setting = PLAIN_SETTING) -> Surface:
    surface = Surface(size)
    Stage().draw(surface, timeline, t, setting)
    return surface


def frame_layout(
    timeline: Timeline, t: float, size: Size, setting: Setting = PLAIN_SETTING
) -> dict[str, Any]:
    painter = Stage().paint(DrawList(), size, timeline, t, setting)
    frame = painter.frame
    layout = painter.layout
    cells = [
        {
            "reel": sprite.position[0],
            "row": sprite.position[1],
            "symbol": sprite.cell.symbol,
            "rect": list(layout.box((sprite.x, sprite.y), sprite.width, sprite.height)),
            "highlighted": sprite.highlight is not None,
        }
        for sprite in frame.sprites
        if sprite.position
    ]
    badges = [
        {
            "text": badge.text,
            "rect": list(layout.spot(badge.place, badge.scale)),
            "anchor": [round(value, 3) for value in layout.point(badge.anchor)],
            "win": badge.win,
            "symbol": badge.symbol and badge.symbol.symbol,
        }
        for badge in frame.badges
    ]
    return {
        "format": 1,
        "address": timeline.round.address,
        "size": list(size),
        "board": list(layout.board),
        "step": timeline.step_at(t).index,
        "time": round(t, 4),
        "win": to_json(frame.win),
        "caption": frame.caption,
        "cells": cells,
        "badges": badges,
        "texts": [
            {"text": text.text, "rect": list(centred(text.centre, text.size))} for text in painter.texts
        ],
    }
