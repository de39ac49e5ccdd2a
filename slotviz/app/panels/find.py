"""The Find tab: a query, its presets, and the rounds that match."""

from functools import partial

from pygame import Rect

from slotviz.analysis.find import Match, Search, presets, query_for
from slotviz.analysis.query_words import QueryError
from slotviz.app.panels.job_panel import JobPanel
from slotviz.app.state import work
from slotviz.app.state.jobs import Jobs
from slotviz.app.state.session import Session
from slotviz.app.widgets.field import TextField
from slotviz.app.widgets.focus import Focus
from slotviz.app.widgets.ui import ACCENT, DANGER, QUIET, Ui
from slotviz.rounds.summary import FIELDS
from slotviz.sources import Address
from slotviz.words import counted

_HELP = "\n".join(
    [
        *(f"{name}: {about}" for name, about in FIELDS.items()),
        "H1 >= 10: a win of that symbol and count",
        "Any event type or rule by its name",
        "spin(…), step(…), win(…): all of it within one",
        "step(free and tumble == 3)\nwin(H1 and multiplier > 10)\nstep(moved >= 2)",
    ]
)


class FindPanel(JobPanel[dict[str, Search]]):
    def __init__(self, session: Session, jobs: Jobs, focus: Focus) -> None:
        super().__init__(session, jobs)
        self.focus = focus
        self.query = TextField(self.search, "tumbles >= 6 and win > 100")
        self.asked = self.mistake = ""
        self._presets: tuple[object, dict[str, str]] = None, {}

    def search(self, text: str) -> None:
        self.query.reset(text)
        try:
            query_for(self.session.source, self.session.address, text)
        except QueryError as error:  # the caret points at the place
            self.query.reset(error.text)
            self.query.caret = error.column
            self.query.selected = False
            self.focus.type_in(self.query)
            self.mistake = str(error).splitlines()[0]
            return
        self.asked = text
        self.mistake = ""
        self.begin(work.search, text)

    def open(self, mode: str, match: Match) -> None:
        self.session.go(Address(mode, self.start.seed, match.round))
        self.session.seek(match.step)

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
        searches = self.job.latest or {}
        count = sum(len(search.matches) for search in searches.values())
        tried = sum(search.tried for search in searches.values())
        verdict = f"{count} found" if count or self.job.running else "No match"
        y = self.status(ui, x, y, width, f"{verdict} in {counted(tried, 'round')}")
        for mode, search in searches.items():
            if len(searches) > 1:
                y = ui.paragraph(f"Mode {mode}", x, y + ui.px(4), width, ACCENT)
            rows = [(f"Round {match.round}, step {match.step}", match, "match") for match in search.matches]
            if search.largest and search.largest.win and not rows:
                rows = [(f"Largest so far: round {search.largest.round}", search.largest, "largest")]
            for words, match, tag in rows:
                row = Rect(x, y, width, ui.px(25))
                is_on_show = (session.address.mode, session.address.round) == (mode, match.round)
                ui.row(row, partial(self.open, mode, match), is_on_show, tag)
                ui.label(words, row.inflate(-ui.px(12), 0))
                ui.label(f"{match.win:,.2f}×", row.inflate(-ui.px(12), 0), ACCENT, bold=True, align="right")
                y = row.bottom
        return y
