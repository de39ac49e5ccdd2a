"""The Stats tab: RTP and the rest, as tables and charts."""

import math
from functools import partial
from typing import Any

from pygame import Rect

from slotviz.analysis.stats import CHARTS, RARE, figures, one_in
from slotviz.app.panels.job_panel import JobPanel
from slotviz.app.panels.play_sessions import PlaySessionsPanel
from slotviz.app.state import work
from slotviz.app.state.jobs import Jobs
from slotviz.app.state.session import Session
from slotviz.app.tools.player import Player
from slotviz.app.widgets.ui import ACCENT, DANGER, QUIET, RAISED, Region, Ui
from slotviz.render.shapes import darker
from slotviz.sources import GameSource

_SIZES = {"100,000": 100_000, "1 million": 10**6, "10 million": 10**7, "100 million": 10**8}


class StatsPanel(JobPanel[dict[str, Any]]):
    def __init__(self, session: Session, jobs: Jobs, player: Player) -> None:
        super().__init__(session, jobs)
        self.rounds: int | None = None
        self.play_sessions = PlaySessionsPanel(session, jobs, player)

    def drop_job_of_another_game(self) -> None:
        super().drop_job_of_another_game()
        self.play_sessions.drop_job_of_another_game()

    def measure(self, rounds: int | None) -> None:
        self.rounds = rounds
        self.begin(work.measure, rounds)

    def content(self, ui: Ui, x: int, y: int, width: int) -> int:
        sizes: dict[str, int | None] = (
            dict(_SIZES) if isinstance(self.session.source, GameSource) else {"Every book": None}
        )
        y = ui.paragraph("Measure this many rounds:", x, y, width, QUIET) + ui.px(6)
        y = ui.chips({title: partial(self.measure, rounds) for title, rounds in sizes.items()}, x, y, width)
        y = self.play_sessions.content(ui, x, y + ui.px(4), width)
        stats = self.job.latest if self.job else None
        if self.job and (self.job.running or self.job.error or self.job.notice or not stats):
            y = self.status(
                ui,
                x,
                y,
                width,
                "Measuring" if self.job.running else "",
                stats["rounds"] / self.rounds if stats and self.rounds else None,
            )
        if not stats:
            return y
        for warning in stats["faults"] + stats["warnings"]:
            y = ui.paragraph(warning, x, y, width, DANGER, 13)
        first, *rest = figures(stats, self.source.info).items()
        y = self._table(ui, *first, x, y, width)
        for chart, title in CHARTS.items():
            if any(bar["share"] for bar in stats[chart][1:]):
                y = self._chart(ui, title, stats[chart], x, y, width)
        for heading, rows in rest:
            if rows:
                y = self._table(ui, heading, rows, x, y, width)
        return y

    def _table(self, ui: Ui, heading: str, rows: list[tuple[str, str]], x: int, y: int, width: int) -> int:
        ui.label(heading, Rect(x, y + ui.px(8), width, ui.px(22)), ACCENT, bold=True)
        y += ui.px(30)
        for name, value in rows:
            row = Rect(x, y, width, ui.px(21))
            if (
                name == "Largest win"
                and self.job
                and self.job.latest
                and (at := self.job.latest["largest_win"]["round"]) is not None
            ):
                ui.add(Region(row, partial(self.go, at), tip="Open this round"))
            row.width -= ui.label(value, row, align="right")
            ui.label(name, row, QUIET)
            y = row.bottom
        return y

    def _chart(self, ui: Ui, title: str, bars: list[dict[str, Any]], x: int, y: int, width: int) -> int:
        """Bars are on a log scale, since the rare ones matter most."""
        y = self._table(ui, f"{title} (log scale)", [], x, y, width)
        rarest = min(bar["share"] for bar in bars if bar["share"]) / 4
        for bar in bars:
            row = Rect(x, y, width, ui.px(19))
            share = bar["share"]
            hovered = share and ui.add(
                Region(row, partial(self.go, bar["round"]), tip=f"Open round {bar['round']}", tag="bar")
            )
            if hovered:
                ui.surface.fill(RAISED, row)
            ui.label(bar["label"], Rect(x, y, ui.px(60), row.height), QUIET, 13, align="right")
            if share:
                length = (width - ui.px(150)) * math.log(share / rarest) / -math.log(rarest)
                ui.surface.fill(
                    ACCENT if hovered else darker(ACCENT, 0.25),
                    (x + ui.px(68), y + ui.px(4), length, ui.px(12)),
                )
                ui.label(f"{share:.1%}" if share > RARE else one_in(share), row, size=13, align="right")
            y = row.bottom
        return y
