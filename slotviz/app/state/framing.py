"""How the stage is framed in the window, and so in what is exported."""

from dataclasses import dataclass, field

from pygame import Rect

from slotviz.render.shapes import Size

# Each with the size of an export. The first fills the window.
SHAPES = {"window": (1920, 1080), "portrait": (1080, 1920), "square": (1080, 1080)}


@dataclass
class Framing:
    shape: str = "window"
    overlay: bool = False
    room: Rect = field(default_factory=lambda: Rect(0, 0, 1280, 720))
    upright: bool = False  # of the window
    title_height: int = 28  # over each of two sides

    def next_shape(self) -> None:
        shapes = list(SHAPES)
        self.shape = shapes[(shapes.index(self.shape) + 1) % len(shapes)]

    @property
    def export_size(self) -> Size:
        return SHAPES["portrait" if self.upright and self.shape == "window" else self.shape]

    def sides(self, count: int) -> list[Rect]:
        room = self.room
        title = self.title_height
        size = max(1, room.width // 2 - 1), max(1, room.height - title)
        if count == 1:
            boxes = [room]
        else:
            boxes = [Rect((x, room.y + title), size).clamp(room) for x in (room.x, room.right - size[0])]
        if self.shape == "window":
            return boxes
        return [Rect((0, 0), SHAPES[self.shape]).fit(box).clip(box) or box for box in boxes]
