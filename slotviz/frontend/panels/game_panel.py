"""The Game tab's contents: serving the real game, testing it, and checking a recording of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect

from slotviz.app.widgets.field import TextField
from slotviz.app.widgets.ui import ACCENT, DANGER, QUIET, TEXT, Action, Scroll, Ui
from slotviz.findings.finding import Finding
from slotviz.frontend.panels.game_setup import GameSetup
from slotviz.frontend.panels.live_link import LiveLink
from slotviz.frontend.panels.recording_view import RecordingView
from slotviz.frontend.panels.run_panel import GameTestPanel, text_row
from slotviz.theme.format import Colour

_ABOUT_SERVER = (
    "Serve rounds to your own front end. Type its address or its built folder, or drop the folder here."
)
_ABOUT_SERVING = (
    "Each spin in the browser opens here. The browser warns once about slotviz's own certificate."
)
_ABOUT_VIDEO = (
    "Drop a video or a screenshot of the real game on the window, to check it against the round on show."
)


class GamePanel:
    def __init__(self, link: LiveLink, video: RecordingView, setup: GameSetup, send: Action) -> None:
        self.link = link
        self.video = video
        self.test = setup.test
        self.test_panel = GameTestPanel(setup, self._start_test)
        self.send = send
        self.scroll = Scroll()
        self.front = TextField(link.start, "folder, or http://localhost:3001")

    def draw(self, ui: Ui, rect: Rect) -> None:
        x = rect.x + ui.px(12)
        width = rect.width - ui.px(24)
        with ui.scrolled(rect, self.scroll) as top:
            y = top
            for part in self._parts():
                y = part(ui, x, y + ui.px(10), width)
            self.scroll.content = y - top + ui.px(10)

    def _parts(self) -> list[Callable[[Ui, int, int, int], int]]:
        """Returns the tab's sections. The one that has results comes first."""
        if self.test.run:
            return [self._test, self._server, self._video]
        if self.video.shown:
            return [self._video, self._server, self._test]
        return [self._server, self._test, self._video]

    def _start_test(self) -> None:
        self.test.start(self.front.text or self.link.front)

    def _test(self, ui: Ui, x: int, y: int, width: int) -> int:
        return self.test_panel.draw(ui, x, self._heading(ui, "Test", x, y, width), width)

    def _heading(self, ui: Ui, words: str, x: int, y: int, width: int) -> int:
        ui.label(words, Rect(x, y, width, ui.px(22)), ACCENT, bold=True)
        return y + ui.px(28)

    def _server(self, ui: Ui, x: int, y: int, width: int) -> int:
        link = self.link
        y = self._heading(ui, "Your game", x, y, width)
        if not link.running:
            y = ui.paragraph(_ABOUT_SERVER, x, y, width, QUIET, 13) + ui.px(6)
            ui.field(Rect(x, y, width, ui.px(30)), self.front, self.front.text or link.front)
            return ui.chips(
                {"Serve and open": lambda: link.start(self.front.text or link.front)}, x, y + ui.px(38), width
            )
        y = ui.paragraph(f"Serving at {link.page.partition('?')[0]}", x, y, width) + ui.px(6)
        actions: dict[str, Action] = {
            "Send this round": self.send,
            "Open": link.open_browser,
            "Stop": link.stop,
        }
        y = ui.chips(actions, x, y, width)
        next_spin = link.waiting.round.address if link.waiting else "drawn as the game would"
        y = ui.paragraph(f"Next spin: {next_spin}", x, y, width, ACCENT if link.waiting else QUIET, 13)
        return ui.paragraph(_ABOUT_SERVING, x, y + ui.px(6), width, QUIET, 13)

    def _video(self, ui: Ui, x: int, y: int, width: int) -> int:
        video = self.video
        y = self._heading(ui, "Recording", x, y, width)
        if not (video.shown and video.job):
            return ui.paragraph(_ABOUT_VIDEO, x, y, width, QUIET, 13)
        actions: dict[str, Action] = {
            "Overlay": partial(setattr, video, "overlay", not video.overlay),
            "Close": video.close,
        }
        y = ui.chips(actions, x, y, width, "Overlay" if video.overlay else "")
        verdict = video.verdict
        if video.job.running or video.job.error:
            return ui.paragraph(
                video.job.error or "Watching it…", x, y, width, DANGER if video.job.error else QUIET
            )
        if not verdict.findings:
            y = ui.paragraph("No fault in what could be judged.", x, y, width) + ui.px(4)
        for finding in verdict.findings:
            y = self._video_row(ui, Rect(x, y, width, 0), finding, DANGER)
        ui.label("Unchecked", Rect(x, y + ui.px(4), width, ui.px(22)), TEXT, bold=True)
        y += ui.px(28)
        for unchecked in verdict.unchecked:
            note = Finding("", unchecked.message, "note", step=unchecked.step, cells=unchecked.cells)
            y = self._video_row(ui, Rect(x, y, width, 0), note, QUIET)
        return y

    def _video_row(self, ui: Ui, row: Rect, finding: Finding, colour: Colour) -> int:
        words = finding.message if finding.step is None else f"Step {finding.step}: {finding.message}"
        current = finding.step == self.video.session.playback.step.index
        return text_row(ui, row, words, colour, partial(self.video.jump_to, finding), current, finding.rule)
