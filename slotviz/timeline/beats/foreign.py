"""A studio's own events, mapped or not, and the point at which a book breaks."""

import json
from collections.abc import Iterator

from slotviz.game.board import cells_of, format_board
from slotviz.rounds import events as ev
from slotviz.timeline.beats.free_spins import Announcement
from slotviz.timeline.beats.mechanics import Change
from slotviz.timeline.frame import Banner
from slotviz.timeline.step import Cue, Reason, Words
from slotviz.words import counted

_MOST_JSON = 20_000


def _json_lines(text: str) -> tuple[str, ...]:
    fields = json.loads(text or "null")
    if not isinstance(fields, dict):
        return (text[:_MOST_JSON],)
    lines = [
        f"{json.dumps(key, ensure_ascii=False)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in fields.items()
    ]
    return tuple(("{" + ",\n".join(lines)[:_MOST_JSON] + "}").split("\n"))


class NewBoard(Change[ev.SetBoard], shows=ev.SetBoard):
    def cells(self) -> ev.Positions:
        old = set(cells_of(self.before.board))
        return tuple(at for at, cell in cells_of(self.event.board) if (at, cell) not in old)

    def describe(self) -> Words:
        title = self.event.name or "New board"
        return Words(
            title, f"{title}: the board is replaced", (Reason(title, (format_board(self.event.board),)),)
        )


class NewCells(Change[ev.SetCells], shows=ev.SetCells):
    def cells(self) -> ev.Positions:
        return tuple(at for at, _ in self.event.cells)

    def describe(self) -> Words:
        title = self.event.name or "New cells"
        lines = tuple(f"Reel {reel + 1}, row {row + 1}: {cell}" for (reel, row), cell in self.event.cells)
        return Words(title, f"{title}: {counted(len(lines), 'cell')} changed", (Reason(title, lines),))


class StudioBanner(Announcement[ev.ShowBanner], shows=ev.ShowBanner):
    def banner(self) -> Banner:
        return Banner(self.event.text)

    def describe(self) -> Words:
        return Words(self.event.name or "Banner", self.event.text)


class Stranger(Announcement[ev.Unknown], shows=ev.Unknown):
    def length(self) -> float:
        return self.timing.feature

    def banner(self) -> Banner:
        return Banner(self.event.name, note="An event of the studio's own")

    def describe(self) -> Words:
        name = self.event.name
        hint = Reason(
            "Unknown event", ("To show what it does, describe it in a file and pass --events FILE.",)
        )
        return Words(
            name, f"{name}: an event of the studio's own", (Reason(name, _json_lines(self.event.json)), hint)
        )


class Breakdown(Announcement[ev.Fault], shows=ev.Fault):
    def banner(self) -> Banner:
        return Banner("THE BOOK BREAKS HERE", note="The Why panel has the event")

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "clank")

    def describe(self) -> Words:
        reasons = (
            Reason("Fault", (self.show.round.fault_report,)),
            Reason("The event", _json_lines(self.event.json)),
        )
        return Words("Fault", self.event.message, reasons)
