"""An easing curve as a graph, with handles to drag."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from slotviz.app.widgets.ui import ACCENT, QUIET, RULE, SUNKEN, TEXT, Action, Region, Ui
from slotviz.render.shapes import Point, panel, put
from slotviz.theme.curves import bezier, function_of, handles_of

_OVERSHOOT = 0.6  # the room above and below the graph, as a share of its height
_POINTS = 66  # which meet each landing of the bounce


def draw_curve(ui: Ui, rect: Rect, curve: str, drag: Callable[[str], object], let_go: Action) -> None:
    """Time runs to the right, and the way that has been covered upwards."""
    graph = Rect(0, 0, rect.width - ui.px(40), round((rect.height - ui.px(14)) / (1 + 2 * _OVERSHOOT)))
    graph.center = rect.center
    handles = handles_of(curve)

    def pixel(x: float, y: float) -> Point:
        y = min(max(y, -_OVERSHOOT), 1 + _OVERSHOOT)
        return graph.x + x * graph.width, graph.bottom - y * graph.height

    def move_handle(number: int, point: Point) -> None:
        assert handles
        x = round(min(max((point[0] - graph.x) / graph.width, 0), 1), 2)
        y = round(min(max((graph.bottom - point[1]) / graph.height, -_OVERSHOOT), 1 + _OVERSHOOT), 2)
        x1, y1, x2, y2 = (round(value, 2) for value in handles)
        drag(bezier((x1, y1, x, y) if number else (x, y, x2, y2)))

    ui.surface.fill(SUNKEN, rect)
    pygame.draw.rect(ui.surface, RULE, graph, 1)
    function = function_of(curve)
    points = [pixel(number / _POINTS, function(number / _POINTS)) for number in range(_POINTS + 1)]
    for drop in range(ui.px(2)):
        pygame.draw.aalines(ui.surface, ACCENT, False, [(x, y + drop - 0.5) for x, y in points])
    if not handles:
        ui.label(
            "A bounce has no handles.",
            Rect(graph.x, graph.bottom, graph.width, ui.px(26)),
            QUIET,
            12,
            align="right",
        )
        return
    for number, (x, y) in enumerate((handles[:2], handles[2:])):
        place = pixel(x, y)
        pygame.draw.aaline(ui.surface, QUIET, pixel(number, number), place)
        grip = Rect(0, 0, ui.px(22), ui.px(22))
        grip.center = round(place[0]), round(place[1])
        hovered = ui.add(
            Region(grip, drag=partial(move_handle, number), let_go=let_go, tag=f"handle {number + 1}")
        )
        put(ui.surface, panel((ui.px(11),) * 2, ui.px(11) / 2, (ACCENT if hovered else TEXT,)), place)
