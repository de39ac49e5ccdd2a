"""A studio's own events, mapped or not, and the point at which a book breaks."""

import json
import re
from collections.abc import Iterator

from slotviz.game.board import Cell, cells_of, format_board
from slotviz.rounds import events as ev
from slotviz.timeline.beats.announcing import Announcement
from slotviz.timeline.beats.mechanics import Change
from slotviz.timeline.frame import Banner, Frame, View
from slotviz.timeline.step import Cue, Fading, Reason, Words

_MOST_JSON = 20_000
_MOST_VALUES, _LONGEST_VALUE = 5, 24


def _json_lines(text: str) -> tuple[str, ...]:
    fields = json.loads(text or "null")
    if not isinstance(fields, dict):
        return (text[:_MOST_JSON],)
    lines = [
        f"{json.dumps(key, ensure_ascii=False)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in fields.items()
    ]
    return tuple(("{" + ",\n".join(lines)[:_MOST_JSON] + "}").split("\n"))


def _in_words(name: str) -> str:
    """`thunderClap` and `thunder_clap` are `thunder clap`."""
    return re.sub(r"(?<=[a-z\d])(?=[A-Z])|[_-]+", " ", name).lower()


def _values_in(fields: dict[str, object]) -> Iterator[str]:
    """Its plain values, and those in an envelope."""
    for key, value in fields.items():
        if isinstance(value, dict) and not any(_in_words(name).startswith("row") for name in value):
            yield from _values_in(value)
        elif key not in ("type", "index") and isinstance(value, str | int | float):
            yield f"{_in_words(key)} {str(value)[:_LONGEST_VALUE]}"


class NewBoard(Change[ev.SetBoard], shows=ev.SetBoard):
    def cells(self) -> ev.Positions:
        old = set(cells_of(self.before.board))
        return tuple(at for at, cell in cells_of(self.event.board) if (at, cell) not in old)

    def describe(self) -> Words:
        title = self.event.name or self.say("studio.board")
        reason = Reason(title, (format_board(self.event.board),))
        return Words(title, self.say("studio.board_caption", name=title), (reason,))


class NewCells(Change[ev.SetCells], shows=ev.SetCells):
    def cells(self) -> ev.Positions:
        return tuple(at for at, _ in self.event.cells)

    def describe(self) -> Words:
        say, title = self.say, self.event.name or self.say("studio.cells")
        lines = tuple(
            say("cell.value", reel=reel + 1, row=row + 1, value=self.name_of(cell))
            for (reel, row), cell in self.event.cells
        )
        return Words(title, say("studio.cells_caption", name=title, n=len(lines)), (Reason(title, lines),))

    def name_of(self, cell: Cell) -> str:
        title = self.game.title_of(cell.symbol)
        return f"{title} {self.say.by(cell.multiplier)}" if cell.multiplier else title


class StudioBanner(Announcement[ev.ShowBanner], shows=ev.ShowBanner):
    def banner(self) -> Banner:
        return Banner(self.say.title(self.event.text))

    def describe(self) -> Words:
        return Words(self.event.name or self.say("studio.banner"), self.banner().title)


class Stranger(Fading[ev.Unknown], shows=ev.Unknown):
    """It lights the cells that it names, and leaves the rest of the stage as it is."""

    def describe(self) -> Words:
        say, name, cells = self.say, self.event.name, len(self.event.positions)
        values = [*_values_in(json.loads(self.event.json or "{}"))][:_MOST_VALUES]
        values += [say("studio.named_cells", n=cells)] if cells else []
        caption = say(
            "studio.values" if values else "studio.caption",
            name=_in_words(name).capitalize(),
            values=", ".join(values),
        )
        hint = Reason(say("studio.unknown"), (say("studio.hint"),))
        return Words(name, caption, (Reason(name, _json_lines(self.event.json)), hint))

    def animate(self, frame: Frame, t: float, view: View) -> None:
        self.spotlight(frame, self.accent(self.event.positions), t, self.presence(t))
        frame.dim = 0


class Breakdown(Announcement[ev.Fault], shows=ev.Fault):
    def banner(self) -> Banner:
        return Banner(self.say("fault.banner"), note=self.say("fault.note"))

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "clank")

    def describe(self) -> Words:
        reasons = (
            Reason(self.say("fault.title"), (self.show.round.fault_report,)),
            Reason(self.say("fault.event"), _json_lines(self.event.json)),
        )
        return Words(self.say("fault.title"), self.event.message, reasons)
