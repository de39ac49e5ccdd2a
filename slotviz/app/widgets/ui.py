"""The few widgets that the tools need. Each draws itself and notes where it can be clicked."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from pygame import Rect, Surface

from slotviz.app.widgets.field import TextField
from slotviz.app.widgets.icons import icon
from slotviz.render import text
from slotviz.render.shapes import Point, lighter, panel, put
from slotviz.theme.format import BUNDLED_FONTS, Colour

GROUND: Colour = (22, 24, 31)
SUNKEN: Colour = (14, 15, 20)
RAISED: Colour = (39, 42, 53)
RULE: Colour = (50, 54, 68)
TEXT: Colour = (226, 229, 238)
QUIET: Colour = (146, 153, 172)
ACCENT: Colour = (255, 205, 84)
CHOSEN: Colour = (66, 58, 36)
DANGER: Colour = (255, 122, 122)

_REGULAR_FONT = str(BUNDLED_FONTS["regular"])
_BOLD_FONT = str(BUNDLED_FONTS["semibold"])
_MOST_LETTERS_IN_VIEW = 200  # no field is wider, so a longer text need not be measured
Action = Callable[[], object]


@dataclass
class Region:
    """A part of the window that answers to the mouse."""

    rect: Rect
    click: Action | None = None
    drag: Callable[[Point], object] | None = None  # called on the press, and as the mouse moves
    tip: str = ""
    tag: object = None
    scroll: "Scroll | None" = None
    field: TextField | None = None
    value: str | None = None  # what the field starts with when it is clicked
    let_go: Action | None = None  # called when a drag ends


@dataclass
class Scroll:
    offset: float = 0
    content: int = 0  # its height, as last drawn
    subject: Hashable = None

    def follow(self, subject: Hashable) -> bool:
        """Goes back to the top, and says so, when the subject is new."""
        new = subject != self.subject
        self.subject = subject
        if new:
            self.offset = 0
        return new

    def rows_in_view(self, pitch: int, height: int) -> slice:
        """Of a list whose rows are `pitch` apart. One may be cut at each end."""
        first = int(self.offset // pitch)
        return slice(first, first + height // pitch + 2)


def _first_in_view(field: TextField, face: text.Face, width: int) -> int:
    """The letter from which to show a field's text, so that its caret is in view."""
    first = 0
    while first < field.caret:
        before_caret = field.text[first : field.caret]
        if len(before_caret) <= _MOST_LETTERS_IN_VIEW and face.width(before_caret) <= width:
            break
        first += max(1, len(before_caret) // 8)
    return first


class Ui:
    def __init__(self) -> None:
        self.surface = Surface((1, 1))
        self.size = (1, 1)
        self.scale = 1.0
        self.fallback_fonts: text.Fonts = ()  # the theme's, for its titles and its language
        self.mouse: Point = (-1, -1)
        self.regions: list[Region] = []
        self._typing: TextField | None = None
        self.hovered: Region | None = None
        self._kept: dict[str, tuple[object, list[Region]]] = {}

    def begin(self, surface: Surface, scale: float, typing: TextField | None) -> None:
        self._typing = typing
        self.surface = surface
        self.scale = scale
        self.hovered = self.under(self.mouse)  # among the last frame's regions
        self.regions = []
        self.size = surface.size

    def keep(self, name: str, state: object, draw: Action) -> bool:
        """Draws a part, unless its pixels are still there from a frame with the same state. Returns whether it drew."""
        if name in self._kept and self._kept[name][0] == state:
            self.regions += self._kept[name][1]
            return False
        first = len(self.regions)
        draw()
        self._kept[name] = state, self.regions[first:]
        return True

    def forget(self) -> None:
        self._kept = {}

    def hover_moved(self) -> bool:
        """Whether the picture just drawn put something else under the mouse."""
        now = self.under(self.mouse)
        before = self.hovered
        return (now and (now.rect, now.tag)) != (before and (before.rect, before.tag))

    def under(self, point: Point) -> Region | None:
        return next((region for region in reversed(self.regions) if region.rect.collidepoint(point)), None)

    def add(self, region: Region) -> bool:
        """Returns whether the mouse is over it."""
        region.rect = region.rect.clip(self.surface.get_clip())
        self.regions.append(region)
        return self.hovered is not None and self.hovered.rect == region.rect

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def face(self, size: float = 14, bold: bool = False) -> text.Face:
        return text.face((_BOLD_FONT if bold else _REGULAR_FONT, *self.fallback_fonts), size * self.scale)

    def label(
        self,
        words: str,
        box: Rect,
        colour: Colour = TEXT,
        size: float = 14,
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "left",
    ) -> int:
        """One line, cut to fit. Returns its width."""
        face = self.face(size, bold)
        picture = text.label(text.clipped(words, face, box.width), face, colour)
        x = box.x + {"left": 0, "centre": 0.5, "right": 1}[align] * (box.width - picture.width)
        self.surface.blit(picture, (x, box.centery - picture.height // 2))
        return picture.width

    def paragraph(
        self, words: str, x: int, y: int, width: int, colour: Colour = TEXT, size: float = 14
    ) -> int:
        """Returns the y below it."""
        face = self.face(size)
        pitch = self.px(size * 1.36)
        clip = self.surface.get_clip()
        for line in (line for part in words.split("\n") for line in text.wrapped(part, face, width)):
            if clip.top - pitch < y < clip.bottom:
                self.surface.blit(text.label(line, face, colour), (x, y))
            y += pitch
        return y

    def paragraph_height(self, words: str, width: int, size: float = 14) -> int:
        return sum(len(text.wrapped(part, self.face(size), width)) for part in words.split("\n")) * self.px(
            size * 1.36
        )

    def box(self, rect: Rect, fill: Colour, edge: Colour | None = None) -> None:
        if rect.width * rect.height > 40_000:  # a plain fill is quicker, and its corners hardly show
            self.surface.fill(edge or fill, rect)
            self.surface.fill(fill, rect.inflate(-2, -2))
        else:
            self.surface.blit(panel(rect.size, self.px(5), (fill,), (edge,) if edge else ()), rect)

    def row(self, rect: Rect, click: Action, chosen: bool = False, tag: object = None) -> None:
        """The ground of a line in a list."""
        if self.add(Region(rect, click, tag=tag)) or chosen:
            self.surface.fill(CHOSEN if chosen else RAISED, rect)

    def button_width(self, words: str) -> int:
        return self.face(14, True).width(words) + self.px(20)

    def button(
        self, rect: Rect, words: str, click: Action, active: bool = False, tip: str = "", glyph: str = ""
    ) -> None:
        """With both words and a glyph, the glyph stands at the right."""
        hovered = self.add(Region(rect, click, tip=tip, tag=words))
        fill = CHOSEN if active else RAISED
        ink = ACCENT if active else TEXT
        self.box(rect, lighter(fill, 0.1) if hovered else fill)
        if glyph:
            put(
                self.surface,
                icon(glyph, self.px(19), ink),
                (rect.right - self.px(13) if words else rect.centerx, rect.centery),
            )
        room = rect.inflate(-self.px(8), 0)
        if glyph:
            room.width -= self.px(14)
        self.label(words, room, ink, bold=True, align="centre")

    def chips(self, choices: Mapping[str, Action], x: int, y: int, width: int, chosen: str = "") -> int:
        """Buttons that flow into rows. Returns the y below them."""
        left = x
        height = self.px(26)
        gap = self.px(5)
        for words, click in choices.items():
            wide = min(self.button_width(words), width)
            if left + wide > x + width:
                left = x
                y += height + gap
            self.button(Rect(left, y, wide, height), words, click, words == chosen)
            left += wide + gap
        return y + height + gap

    def field(self, rect: Rect, field: TextField, value: str | None = None, tip: str = "") -> None:
        """While it is not being edited, it shows `value`."""
        editing = self._typing is field
        shown = field.text if editing or value is None else value
        self.add(Region(rect, field=field, tip=tip, value=None if editing else value))
        self.box(rect, SUNKEN, ACCENT if editing else RULE)
        room = rect.inflate(-self.px(14), -self.px(8))
        face = self.face()
        first = _first_in_view(field, face, room.width - self.px(14)) if editing else 0
        if editing and field.selected:
            self.surface.fill(CHOSEN, (room.topleft, (min(room.width, face.width(field.text)), room.height)))
        self.label(shown[first:] or field.hint, room, TEXT if shown else QUIET)
        if editing:
            self.surface.fill(
                ACCENT,
                (room.x + face.width(field.text[first : field.caret]), room.y, self.px(1), room.height),
            )

    def slider(
        self,
        rect: Rect,
        share: float,
        drag: Callable[[float], object],
        let_go: Action,
        tag: object,
        tip: str = "",
    ) -> None:
        """`share` is where its knob stands, from 0 to 1. `drag` is given the same."""
        knob = self.px(12)
        track = Rect(rect.x + knob // 2, rect.centery - self.px(2), max(1, rect.width - knob), self.px(4))

        def drag_to(point: Point) -> None:
            drag(min(max((point[0] - track.x) / track.width, 0), 1))

        hovered = self.add(Region(rect.copy(), drag=drag_to, let_go=let_go, tag=tag, tip=tip))
        share = min(max(share, 0), 1)
        self.progress(track, share)
        picture = panel((knob, knob), knob / 2, (ACCENT if hovered else TEXT,))
        put(self.surface, picture, (track.x + share * track.width, track.centery))

    def progress(self, rect: Rect, share: float) -> None:
        self.surface.fill(RULE, rect)
        self.surface.fill(ACCENT, (rect.topleft, (round(rect.width * min(1, share)), rect.height)))

    @contextmanager
    def scrolled(self, rect: Rect, scroll: Scroll) -> Iterator[int]:
        """Yields the y at which the content starts. The block sets `scroll.content`."""
        outside = self.surface.get_clip()
        self.surface.set_clip(rect.clip(outside))
        scroll.offset = min(max(scroll.offset, 0), max(0, scroll.content - rect.height))
        self.add(Region(rect, scroll=scroll))
        try:
            yield rect.y - round(scroll.offset)
            if scroll.content > rect.height > 0:
                self._scrollbar(rect, scroll)
        finally:
            self.surface.set_clip(outside)

    def _scrollbar(self, rect: Rect, scroll: Scroll) -> None:
        def drag(point: Point) -> None:
            scroll.offset = (point[1] - rect.y) / rect.height * scroll.content - rect.height / 2

        length = max(self.px(20), rect.height**2 // scroll.content)
        top = rect.y + (rect.height - length) * scroll.offset / (scroll.content - rect.height)
        self.add(Region(Rect(rect.right - self.px(9), rect.y, self.px(9), rect.height), drag=drag))
        self.surface.fill(lighter(RULE, 0.15), (rect.right - self.px(6), top, self.px(4), length))

    def draw_tip(self) -> None:
        region = self.under(self.mouse)
        if region and region.tip:
            box = Rect(0, 0, self.face(13).width(region.tip) + self.px(16), self.px(24))
            below = region.rect.centery < self.surface.height / 2
            box.center = (
                round(self.mouse[0]),
                region.rect.bottom + self.px(18) if below else region.rect.top - self.px(18),
            )
            box.clamp_ip(self.surface.get_rect())
            self.forget()
            self.box(box, SUNKEN, RULE)
            self.label(region.tip, box, size=13, align="centre")
