from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from slotviz.analysis.find import Search, presets, query_for, step_that_matters
from slotviz.analysis.query import QueryError
from slotviz.analysis.table import FIELDS
from slotviz.app import work
from slotviz.app.field import Field
from slotviz.app.panels.job_panel import JobPanel
from slotviz.app.ui import ACCENT, CHOSEN, DANGER, QUIET, RAISED, Region, Ui
from slotviz.words import counted

if TYPE_CHECKING:
    from slotviz.app.window import App

_HELP = "\n".join(
    [
        *(f"{name}: {about}" for name, about in FIELDS.items()),
        "H1 >= 10: a win of that symbol and count",
        "Any event type by its name",
    ]
)


class FindPanel(JobPanel[Search]):
    query: Field

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.query = Field(self.search, "tumbles >= 6 and win > 100")
        self.asked = self.mistake = ""
        self._presets: tuple[object, dict[str, str]] = None, {}

    def search(self, text: str) -> None:
        self.query.reset(text)
        try:
            query_for(self.session.source, self.session.address, text)
        except QueryError as error:  # the caret points at the place
            self.query.reset(error.text)
            self.query.caret, self.query.selected, self.app.ui.focus = error.column, False, self.query
            self.mistake = str(error).splitlines()[0]
            return
        self.asked, self.mistake = text, ""
        self.begin(work.search, text)

    def open(self, round_id: int | str) -> None:
        self.go(round_id)
        query = query_for(self.session.source, self.start, self.asked)
        self.session.playback.seek_step(step_that_matters(self.session.sides[0], query))

    def content(self, ui: Ui, x: int, y: int, width: int) -> int:
        session = self.session
        ui.field(Rect(x, y, width, ui.px(30)), self.query)
        y += ui.px(38)
        if self.mistake:
            y = ui.paragraph(self.mistake, x, y, width, DANGER, 13) + ui.px(6)
        if self._presets[0] is not session.choice:
            self._presets = session.choice, presets(session.source, session.address, session.theme)
        queries = self._presets[1]
        chosen = next((title for title, text in queries.items() if text == self.asked and self.job), "")
        y = ui.chips(
            {title: partial(self.search, text) for title, text in queries.items()}, x, y, width, chosen
        ) + ui.px(4)
        if not self.job:
            return ui.paragraph(_HELP, x, y, width, QUIET, 13)
        found = self.job.latest or Search()
        verdict = f"{len(found.matches)} found" if found.matches or self.job.running else "No match"
        y = self.status(ui, x, y, width, f"{verdict} in {counted(found.tried, 'round')}")
        for match in found.matches:
            row = Rect(x, y, width, ui.px(25))
            hovered = ui.add(Region(row, partial(self.open, match.round), tag="match"))
            shown = session.address.round == match.round
            if hovered or shown:
                ui.box(row, CHOSEN if shown else RAISED)
            ui.label(f"Round {match.round}", row.inflate(-ui.px(12), 0))
            if match.tumbles:
                ui.label(
                    counted(match.tumbles, "tumble"),
                    Rect(x, y, width - ui.px(84), row.height),
                    QUIET,
                    13,
                    align="right",
                )
            ui.label(f"{match.win:,.2f}×", row.inflate(-ui.px(12), 0), ACCENT, bold=True, align="right")
            y = row.bottom
        return y
