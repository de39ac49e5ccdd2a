"""The event types of the books on show, and for one that is not confirmed, the readings to choose from."""

import json
import zlib
from functools import partial

from pygame import Color, Rect

from slotviz.app.state.event_work import Dossier, Offer
from slotviz.app.tools.event_teacher import EventTeacher
from slotviz.app.widgets.ui import ACCENT, DANGER, QUIET, RAISED, RULE, SUNKEN, TEXT, Action, Scroll, Ui
from slotviz.books.standings import Standing
from slotviz.game.board import Board, Position, cells_of
from slotviz.theme.format import Colour
from slotviz.words import sentence

_GOOD: Colour = (128, 214, 150)
_COLOURS = {"confirmed": _GOOD, "inferred": ACCENT, "unknown": DANGER}
_LONGEST_EXAMPLE = 200  # letters. A click shows all of it, in Why.
_LARGEST_CELL = 30  # pixels


class EventsPanel:
    def __init__(self, teacher: EventTeacher) -> None:
        self.teacher = teacher
        self.scroll = Scroll()

    def draw(self, ui: Ui, rect: Rect) -> None:
        teacher = self.teacher
        x = rect.x + ui.px(12)
        width = rect.width - ui.px(24)
        self.scroll.follow(teacher.chosen)
        with ui.scrolled(rect, self.scroll) as top:
            standing = next(
                (standing for standing in teacher.standings if standing.type == teacher.chosen), None
            )
            y = top + ui.px(10)
            y = self._type(ui, standing, x, y, width) if standing else self._list(ui, x, y, width)
            self.scroll.content = y - top + ui.px(10)

    def _list(self, ui: Ui, x: int, y: int, width: int) -> int:
        teacher = self.teacher
        listing = teacher.listing
        if listing and listing.error:
            y = ui.paragraph(listing.error, x, y, width, DANGER, 13)
        unconfirmed = sum(standing.standing != "confirmed" for standing in teacher.standings)
        if listing and listing.running:
            about = "Reading the books…"
        elif unconfirmed:
            about = "Click a type that is not confirmed, to say what it does."
        else:
            about = "Every event type is confirmed."
        y = ui.paragraph(about, x, y, width, QUIET, 13) + ui.px(6)
        y = self._files(ui, x, y, width)
        for standing in teacher.standings:
            row = Rect(x - ui.px(6), y, width + ui.px(12), ui.px(25))
            ui.row(row, partial(teacher.choose, standing.type), tag=standing.type)
            room = Rect(x, y, width, row.height)
            room.width -= ui.label(
                standing.standing, room, _COLOURS[standing.standing], 13, align="right"
            ) + ui.px(8)
            ui.label(standing.type, room)
            y = row.bottom
        return y

    def _files(self, ui: Ui, x: int, y: int, width: int) -> int:
        """Those in use, and those that lie ready beside the books."""
        teacher = self.teacher
        spec = teacher.session.source.spec
        for path in filter(None, (spec.events, spec.adapter)):
            y = ui.paragraph(f"In use: {path.name}", x, y, width, QUIET, 13) + ui.px(4)
        ready: dict[str, Action] = {}
        if not spec.events and teacher.mapping_file.is_file():
            ready[f"Use {teacher.mapping_file.name}"] = partial(teacher.use, events=teacher.mapping_file)
        if not spec.adapter and teacher.adapter_file.is_file():
            ready[f"Run {teacher.adapter_file.name}"] = partial(teacher.use, adapter=teacher.adapter_file)
        return ui.chips(ready, x, y, width) if ready else y

    def _type(self, ui: Ui, standing: Standing, x: int, y: int, width: int) -> int:
        teacher = self.teacher
        y = ui.chips({"All types": partial(teacher.choose, "")}, x, y, width)
        room = Rect(x, y, width, ui.px(26))
        room.width -= ui.label(standing.standing, room, _COLOURS[standing.standing], align="right") + ui.px(8)
        ui.label(standing.type, room, size=16, bold=True)
        y = room.bottom
        for words in filter(None, (standing.reading, standing.why)):
            y = ui.paragraph(f"{sentence(words)}.", x, y, width, QUIET, 13) + ui.px(4)
        study = teacher.study
        if study and study.error:
            return ui.paragraph(study.error, x, y, width, DANGER, 13)
        dossier = study.latest if study else None
        if dossier:
            y = self._examples(ui, dossier, x, y, width)
        if dossier is None or dossier.offers is None:
            return ui.paragraph("Trying each reading on the books…", x, y + ui.px(6), width, QUIET, 13)
        for offer in dossier.offers:
            y = self._offer(ui, offer, x, y, width)
        if dossier.examples:
            y = _heading(ui, "If none fits", x, y, width)
            y = ui.chips(
                {"Write an adapter": partial(teacher.write_adapter, dossier.examples[0])}, x, y, width
            )
        return y

    def _examples(self, ui: Ui, dossier: Dossier, x: int, y: int, width: int) -> int:
        for example in dossier.examples:
            fields = {key: value for key, value in example.event.items() if key not in ("type", "index")}
            text = json.dumps(fields, ensure_ascii=False)
            cut = "…" if len(text) > _LONGEST_EXAMPLE else ""
            words = f"Round {example.round}: {text[:_LONGEST_EXAMPLE]}{cut}"
            inner = width - ui.px(12)
            row = Rect(x, y + ui.px(2), width, ui.paragraph_height(words, inner, 12) + ui.px(8))
            ui.surface.fill(SUNKEN, row)
            ui.row(row, partial(self.teacher.show, example), tag="example")
            ui.paragraph(words, x + ui.px(6), row.y + ui.px(4), inner, size=12)
            y = row.bottom
        return y

    def _offer(self, ui: Ui, offer: Offer, x: int, y: int, width: int) -> int:
        doing, _, details = offer.reading.partition(" [")
        y = _heading(ui, sentence(doing), x, y, width)
        if details:
            y = ui.paragraph(f"[{details}", x, y, width, QUIET, 12)
        if offer.cells or offer.before != offer.after:
            y = _boards(ui, offer, x, y + ui.px(4), width)
        if offer.caption:
            y = ui.paragraph(f"“{offer.caption}”", x, y + ui.px(2), width, size=13)
        colour = _GOOD if offer.is_supported else QUIET
        y = ui.paragraph(f"{sentence(offer.evidence)}.", x, y + ui.px(2), width, colour, 13)
        return ui.chips({"Confirm": partial(self.teacher.confirm, offer)}, x, y + ui.px(4), width)


def _heading(ui: Ui, words: str, x: int, y: int, width: int) -> int:
    ui.surface.fill(RULE, (x, y + ui.px(8), width, 1))
    return ui.paragraph(words, x, y + ui.px(14), width, ACCENT) + ui.px(2)


def _boards(ui: Ui, offer: Offer, x: int, y: int, width: int) -> int:
    """Before and after, with the cells that the event names in a frame."""
    gap = ui.px(20)
    reels = max(len(offer.before), len(offer.after), 1)
    side = min(ui.px(_LARGEST_CELL), (width - gap) // 2 // reels)
    height = side * max((len(cells) for cells in (*offer.before, *offer.after)), default=1)
    _board(ui, offer.before, offer.cells, (x, y), side)
    ui.label("→", Rect(x + reels * side, y, gap, height), QUIET, align="centre")
    _board(ui, offer.after, offer.cells, (x + reels * side + gap, y), side)
    return y + height


def _board(ui: Ui, board: Board, named: frozenset[Position], corner: tuple[int, int], side: int) -> None:
    for (reel, row), cell in cells_of(board):
        box = Rect(corner[0] + reel * side, corner[1] + row * side, side - 1, side - 1)
        is_named = (reel, row) in named
        ui.surface.fill(TEXT if is_named else RAISED, box)
        ui.surface.fill(_colour_of(cell.symbol), box.inflate(-ui.px(3), -ui.px(3)) if is_named else box)
        ui.label(cell.symbol[:3], box, size=min(12, side / ui.scale * 0.5), bold=is_named, align="centre")


def _colour_of(symbol: str) -> Color:
    """Dark enough for light letters, and the same for a symbol in every board."""
    if not symbol:
        return Color(SUNKEN)
    return Color.from_hsva(zlib.crc32(symbol.encode(errors="replace")) % 360, 55, 40, 100)
