"""Drawing a clip on a surface: one stage, or two side by side under their titles."""

from collections.abc import Sequence
from typing import Any

from pygame import Rect, Surface

from slotviz.render import text
from slotviz.render.clip import Clip
from slotviz.render.shapes import WHITE, Size, put
from slotviz.render.stage.draw import Stage, frame_layout
from slotviz.timeline.pairing import titles_of

_GROUND = (14, 15, 20)
_TITLE_SHARE = 0.075  # of a side's shorter edge


def size_of_a_pair(size: Size) -> Size:
    """Returns the size that gives each of two stages the shape of `size`, at three quarters of its width."""
    width, height = (side * 3 // 4 for side in size)
    return 2 * width, height + round(_TITLE_SHARE * min(width, height))


def areas_of(clip: Clip, size: Size) -> list[Rect]:
    """Returns each stage's place. In an upright picture, a pair stands one above the other."""
    width, height = size
    if not clip.beside:
        return [Rect(0, 0, width, height)]
    if width < height:
        halves = [Rect(0, y, width, height // 2) for y in (0, height // 2)]
    else:
        halves = [Rect(x, 0, width // 2, height) for x in (0, width // 2)]
    title = round(_TITLE_SHARE * min(halves[0].size))
    return [Rect(half.x + 1, half.y + title, half.width - 2, half.height - title) for half in halves]


class Projector:
    def __init__(self) -> None:
        self._stages = Stage(), Stage()

    def draw(self, surface: Surface, clip: Clip, times: Sequence[float]) -> None:
        areas = areas_of(clip, surface.size)
        if clip.beside:
            surface.fill(_GROUND)
            height = areas[0].top
            face = text.face(clip.timeline.theme.text_fonts, height * 0.55)
            for title, area in zip(titles_of(clip.timeline, clip.beside), areas, strict=True):
                label = text.label(*text.fitted(title, face, area.width), WHITE)
                put(surface, label, (area.centerx, area.top - height / 2))
        for stage, side, t, area in zip(self._stages, clip.sides, times, areas, strict=False):
            stage.draw(surface.subsurface(area), side.timeline, t, side.setting, side.view)


def layout_of_clip(clip: Clip, times: Sequence[float], size: Size) -> dict[str, Any]:
    """Of a pair, the right side is under `beside`. Each side's pixels count from the corner of its `area`."""
    areas = areas_of(clip, size)
    left, *right = (
        frame_layout(side.timeline, t, area.size, side.setting)
        for side, t, area in zip(clip.sides, times, areas, strict=True)
    )
    if not right:
        return left
    return left | {"area": list(areas[0]), "beside": right[0] | {"area": list(areas[1])}}
