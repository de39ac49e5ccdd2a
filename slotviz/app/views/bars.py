"""The bar above the stage, and the transport below it."""

import dataclasses
from collections.abc import Callable
from functools import lru_cache, partial

from pygame import Rect, Surface

from slotviz.app.state.playback import Playback
from slotviz.app.state.session import Session
from slotviz.app.tool_tab import ToolTab
from slotviz.app.views.menus import Menus
from slotviz.app.widgets.commands import Commands
from slotviz.app.widgets.field import TextField
from slotviz.app.widgets.focus import Dialog, Focus
from slotviz.app.widgets.menu import Menu, MenuItem
from slotviz.app.widgets.ui import ACCENT, GROUND, QUIET, RULE, TEXT, Region, Ui
from slotviz.errors import SlotvizError
from slotviz.files.values import Invalid, whole_in
from slotviz.render.shapes import Size, blank, darker, panel, put
from slotviz.rounds.round import as_id
from slotviz.timeline.timeline import Timeline


class Row:
    """Hands out boxes from either end of a bar."""

    def __init__(self, ui: Ui, commands: Commands, bar: Rect) -> None:
        self.ui = ui
        self.commands = commands
        self.ui.surface.fill(GROUND, bar)
        self.free = Rect(
            bar.x + self.ui.px(8), bar.centery - self.ui.px(14), bar.width - self.ui.px(16), self.ui.px(28)
        )

    def take(self, width: int, right: bool = False) -> Rect:
        box = Rect(self.free.right - width if right else self.free.x, self.free.y, width, self.free.height)
        used = width + self.ui.px(4)
        if not right:
            self.free.x += used
        self.free.width -= used
        return box

    def command(self, name: str, words: str = "", glyph: str = "", right: bool = False) -> None:
        command = self.commands[name]
        width = self.ui.button_width(words) if words else 0
        box = self.take(max(self.ui.px(30), width), right)
        self.ui.button(box, words, command.run, command.on(), command.tip, glyph)

    def menu(
        self, focus: Focus, words: str, entries: Callable[[], list[MenuItem]], right: bool = False
    ) -> None:
        width = (
            min(self.ui.button_width(words) + self.ui.px(12), self.ui.px(150)) if words else self.ui.px(30)
        )
        box = self.take(width, right)
        self.ui.button(
            box, words, lambda: focus.open(Menu(focus, box, entries())), glyph="down" if words else "menu"
        )

    def caption(self, words: str) -> None:
        self.ui.label(words, self.take(self.ui.face().width(words) + self.ui.px(8)), QUIET, align="right")


class TopBar:
    def __init__(
        self,
        session: Session,
        focus: Focus,
        commands: Commands,
        menus: Menus,
        game_list: Dialog,
        tool_tabs: list[ToolTab],
    ) -> None:
        self.game_list = game_list
        self.tool_tabs = tool_tabs
        self.session = session
        self.focus = focus
        self.commands = commands
        self.menus = menus
        self.seed = TextField(self._set_seed)
        self.round = TextField(self._set_round)

    def _set_seed(self, typed: str) -> None:
        try:
            seed = whole_in(0, 2**64 - 1)(typed)
        except Invalid as error:
            raise SlotvizError(f"seed: {error}") from None
        address = self.session.address
        force = dataclasses.replace(address.force, choices=())  # another seed brings other offers
        self.session.go(dataclasses.replace(address, seed=seed, force=force))

    def _set_round(self, typed: str) -> None:
        self.session.go(self.session.address.at(as_id(typed.strip())))

    def draw(self, ui: Ui, bar: Rect) -> None:
        session = self.session
        menus = self.menus
        row = Row(ui, self.commands, bar)
        menu = partial(row.menu, self.focus)
        menu("", menus.everything)
        title = session.source.info.title
        box = row.take(min(ui.button_width(title) + ui.px(12), ui.px(150)))
        ui.button(box, title, partial(self.focus.open, self.game_list), tip="Games", glyph="down")
        row.caption("seed")
        ui.field(row.take(ui.px(60)), self.seed, str(session.address.seed))
        row.caption("round")
        ui.field(row.take(ui.px(84)), self.round, str(session.address.round))
        row.command("previous", glyph="left")
        row.command("next", glyph="right")
        menu(session.address.mode, menus.modes)
        row.command("help", "?", right=True)
        for tab in self.tool_tabs:
            if tab.is_in_use:
                row.command(*tab.button, right=True)
        tools = (
            partial(menu, "Export", menus.exports),
            partial(menu, "Compare", menus.comparisons),
            partial(menu, "Theme", menus.themes),
            partial(menu, "Tour", menus.stops),
            partial(row.command, "edit", "Edit"),
            partial(row.command, "paytable", "Paytable"),
            partial(row.command, "present", "Present"),
        )
        for tool in tools:
            if row.free.width > ui.px(84):  # the last ones are in the menu too
                tool(right=True)
        ui.label(session.source.status(), row.free.inflate(-ui.px(12), 0), ACCENT)


class Transport:
    def __init__(self, playback: Playback, commands: Commands) -> None:
        self.playback = playback
        self.commands = commands
        self.clock = self.scrubber = Rect(0, 0, 0, 0)
        self._marked = playback.timeline

    def draw(self, ui: Ui, bar: Rect) -> None:
        playback = self.playback
        ui.keep("transport", playback.playing, partial(self._buttons, ui, bar))
        ui.surface.fill(GROUND, self.scrubber.inflate(ui.px(20), 0).union(self.clock))
        ui.label(f"{playback.elapsed:.1f} / {self._length:.1f} s", self.clock, QUIET, align="centre")
        self._scrubber(ui, self.scrubber)

    @property
    def _length(self) -> float:
        """The scrubber ends at a choice that is still to be made, since the round's length would give it away."""
        playback = self.playback
        return max(playback.elapsed, min(playback.duration, playback.known_until))

    def _buttons(self, ui: Ui, bar: Rect) -> None:
        row = Row(ui, self.commands, bar)
        play = "pause" if self.playback.playing else "play"
        names = ("start", "back", "frame_back", "play", "frame_forward", "forward", "end")
        for name, glyph in zip(
            names, ("start", "back", "left", play, "right", "forward", "end"), strict=True
        ):
            row.command(name, glyph=glyph)
        row.command("loop", glyph="loop", right=True)
        roomy = bar.width > ui.px(720)  # on a phone's width, the scrubber needs the room
        if roomy:
            row.command("faster", "+", right=True)
            ui.label(f"{self.playback.speed:g}×", row.take(ui.px(40), right=True), bold=True, align="centre")
            row.command("slower", "−", right=True)
        self.clock = row.take(ui.px(108 if roomy else 84), right=True)
        self.scrubber = row.free.inflate(-ui.px(20), 0)

    def _scrubber(self, ui: Ui, box: Rect) -> None:
        playback = self.playback
        timeline = self.playback.timeline
        width = max(1, box.width)
        length = self._length

        def time_at(x: float) -> float:
            return (x - box.x) / width * length

        tip = timeline.step_at(time_at(ui.mouse[0])).words.title if box.collidepoint(ui.mouse) else ""
        ui.add(
            Region(box.inflate(ui.px(16), 0), drag=lambda point: playback.scrub(time_at(point[0])), tip=tip)
        )
        head = width * playback.elapsed / length
        track = Rect(box.x, box.centery - ui.px(2), width, ui.px(4))
        ui.surface.fill(RULE, track)
        ui.surface.fill(darker(ACCENT, 0.3), (track.topleft, (head, track.height)))
        if not timeline.is_rough:
            self._marked = timeline  # while a slider is dragged, the marks stay as they were
        mark_width = ui.px(2 if len(timeline.steps) < 80 else 1)
        shown = self._marked.duration if timeline.is_rough else length
        ui.surface.blit(_marks(self._marked, round(shown, 3), (width, box.height), mark_width), box)
        put(
            ui.surface,
            panel((ui.px(14),) * 2, ui.px(7), (TEXT,), (GROUND,), ui.px(2)),
            (box.x + head, box.centery),
        )


@lru_cache(maxsize=1)
def _marks(timeline: Timeline, seconds: float, size: Size, width: int) -> Surface:
    """One for each step of the round's first `seconds`, where it settles."""
    marks = blank(size)
    for step in timeline.steps:
        colour, height = {"winInfo": (ACCENT, 0.6), "reveal": (TEXT, 0.6)}.get(step.kind, (QUIET, 0.36))
        x = (size[0] - width) * (step.start + step.rests[0]) / seconds
        marks.fill(colour, (x, size[1] * (1 - height) / 2, width, size[1] * height))
    return marks
