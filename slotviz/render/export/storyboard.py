"""One picture with every step and its caption."""

import math
from collections.abc import Iterator

from pygame import Rect, Surface

from slotviz.render import text
from slotviz.render.clip import Clip
from slotviz.render.export.projector import Projector
from slotviz.render.shapes import WHITE, Size, darker, put, scaled
from slotviz.render.stage.bar import stamp

_MOST_PIXELS = 60_000_000


class Storyboard:
    def __init__(self, clips: list[Clip], size: Size) -> None:
        self.size = size
        self.shots = [(clip, index) for clip in clips for index in clip.steps]
        self.columns = min(len(self.shots), max(3, round(math.sqrt(len(self.shots)))))
        share = min(0.5, math.sqrt(_MOST_PIXELS / (1.6 * len(self.shots) * size[0] * size[1])))
        self.tile = round(size[0] * share), round(size[1] * share)
        self.gap = self.tile[0] // 32
        self.pitch = self.tile[0] + self.gap, self.tile[1] + 6 * self.gap
        rows = math.ceil(len(self.shots) / self.columns)
        self.surface = Surface((self.columns * self.pitch[0] + self.gap, rows * self.pitch[1] + 3 * self.gap))

    def draw(self) -> Iterator[float]:
        first = self.shots[0][0]
        gap = self.gap
        theme = first.timeline.theme
        projector = Projector()
        full = Surface(self.size)
        body = text.face(theme.text_fonts, gap * 0.95)
        bold = text.face(theme.display_fonts, gap * 1.15)
        self.surface.fill(darker(theme.colours.plate, 0.4))
        heading = " · ".join(stamp(first.timeline.round, first.timeline.cast.say))
        label = text.label(*text.fitted(heading, bold, self.surface.width - 2 * gap), WHITE)
        put(self.surface, label, (self.surface.width / 2, gap * 1.5))
        for number, (clip, index) in enumerate(self.shots):
            row, column = divmod(number, self.columns)
            box = Rect((gap + column * self.pitch[0], 3 * gap + row * self.pitch[1]), self.tile)
            projector.draw(full, clip, clip.times_paired_with(clip.timeline.rest(index)))
            self.surface.blit(scaled(full, self.tile), box)
            words = clip.timeline.steps[index].words
            title = text.clipped(f"{index}. {words.title}", bold, box.width)
            self.surface.blit(text.label(title, bold, theme.colours.accent), (box.x, box.bottom + gap * 0.4))
            for line, part in enumerate(text.wrapped(words.caption, body, box.width)[:3]):
                self.surface.blit(
                    text.label(part, body, WHITE), (box.x, box.bottom + gap * (1.9 + 1.2 * line))
                )
            yield (number + 1) / len(self.shots)
