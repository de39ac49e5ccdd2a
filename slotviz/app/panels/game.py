from functools import partial

from pygame import Rect

from slotviz.app.state.live_link import LiveLink
from slotviz.app.tools.film_view import FilmView
from slotviz.app.widgets.commands import Commands
from slotviz.app.widgets.field import Field
from slotviz.app.widgets.ui import ACCENT, DANGER, QUIET, TEXT, Action, Scroll, Ui
from slotviz.live.verify.findings import Finding
from slotviz.theme.format import Colour

_ABOUT_SERVER = (
    "Serve rounds to your own front end. Type its address or its built folder, or drop the folder here."
)
_ABOUT_SERVING = (
    "Each spin in the browser opens here. The browser warns once about slotviz's own certificate."
)
_ABOUT_FILM = (
    "Drop a film or a screenshot of the real game on the window, to check it against the round on show."
)


class GamePanel:
    """The studio's real game: serving it, and what its recording shows."""

    def __init__(self, link: LiveLink, film: FilmView, commands: Commands) -> None:
        self.link, self.film, self.commands, self.scroll = link, film, commands, Scroll()
        self.front = Field(link.start, "folder, or http://localhost:3001")

    def draw(self, ui: Ui, rect: Rect) -> None:
        x, width = rect.x + ui.px(12), rect.width - ui.px(24)
        with ui.scrolled(rect, self.scroll) as top:
            y = top
            for part in (self._film, self._server) if self.film.shown else (self._server, self._film):
                y = part(ui, x, y + ui.px(10), width)
            self.scroll.content = y - top + ui.px(10)

    def _heading(self, ui: Ui, words: str, x: int, y: int, width: int) -> int:
        ui.label(words, Rect(x, y, width, ui.px(22)), ACCENT, bold=True)
        return y + ui.px(28)

    def _server(self, ui: Ui, x: int, y: int, width: int) -> int:
        link, y = self.link, self._heading(ui, "Your game", x, y, width)
        if not link.running:
            y = ui.paragraph(_ABOUT_SERVER, x, y, width, QUIET, 13) + ui.px(6)
            ui.field(Rect(x, y, width, ui.px(30)), self.front, self.front.text or link.front)
            return ui.chips(
                {"Serve and open": lambda: link.start(self.front.text or link.front)}, x, y + ui.px(38), width
            )
        y = ui.paragraph(f"Serving at {link.page.partition('?')[0]}", x, y, width) + ui.px(6)
        actions: dict[str, Action] = {
            "Send this round": self.commands["send"].run,
            "Open": link.open_browser,
            "Stop": link.stop,
        }
        y = ui.chips(actions, x, y, width)
        next_spin = link.waiting.round.address if link.waiting else "drawn as the game would"
        y = ui.paragraph(f"Next spin: {next_spin}", x, y, width, ACCENT if link.waiting else QUIET, 13)
        return ui.paragraph(_ABOUT_SERVING, x, y + ui.px(6), width, QUIET, 13)

    def _film(self, ui: Ui, x: int, y: int, width: int) -> int:
        film, y = self.film, self._heading(ui, "Recording", x, y, width)
        if not (film.shown and film.job):
            return ui.paragraph(_ABOUT_FILM, x, y, width, QUIET, 13)
        actions: dict[str, Action] = {
            "Overlay": partial(setattr, film, "overlay", not film.overlay),
            "Close": film.close,
        }
        y, verdict = ui.chips(actions, x, y, width, "Overlay" if film.overlay else ""), film.verdict
        if film.job.running or film.job.error:
            return ui.paragraph(
                film.job.error or "Watching it…", x, y, width, DANGER if film.job.error else QUIET
            )
        if not verdict.findings:
            y = ui.paragraph("No fault in what could be judged.", x, y, width) + ui.px(4)
        for finding in verdict.findings:
            y = self._row(ui, Rect(x, y, width, 0), finding, DANGER)
        ui.label("Unchecked", Rect(x, y + ui.px(4), width, ui.px(22)), TEXT, bold=True)
        y += ui.px(28)
        for step, cells, message in verdict.unchecked:
            y = self._row(ui, Rect(x, y, width, 0), Finding("", "note", step, None, cells, message), QUIET)
        return y

    def _row(self, ui: Ui, row: Rect, finding: Finding, colour: Colour) -> int:
        words = finding.message if finding.step is None else f"Step {finding.step + 1}: {finding.message}"
        row.height = ui.paragraph_height(words, row.width - ui.px(12), 13) + ui.px(8)
        current = finding.step == self.film.session.playback.step.index
        ui.row(row, partial(self.film.jump_to, finding), current, finding.rule)
        ui.paragraph(words, row.x + ui.px(6), row.y + ui.px(3), row.width - ui.px(12), colour, 13)
        return row.bottom
