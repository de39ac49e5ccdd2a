"""The part of the Stats tab that plays many sessions, and charts their balances."""

from functools import partial
from typing import Any

import pygame
from pygame import Rect

from slotviz.analysis.play_sessions import MOST_SPINS, play_session_figures
from slotviz.app.panels.job_panel import JobPanel
from slotviz.app.state import work
from slotviz.app.state.jobs import Jobs
from slotviz.app.state.session import Session
from slotviz.app.tools.player import Player
from slotviz.app.widgets.field import TextField
from slotviz.app.widgets.ui import ACCENT, DANGER, GROUND, QUIET, RULE, SUNKEN, Ui
from slotviz.errors import SlotvizError
from slotviz.files.values import Invalid, whole_in
from slotviz.render.shapes import Point, mix
from slotviz.theme.format import Colour
from slotviz.words import counted

_USUAL_SPINS = (100, 300, 1000)
_COLOURS: dict[str, Colour] = {"unlucky": DANGER, "typical": ACCENT, "lucky": (125, 226, 140)}
_BAND: Colour = (110, 140, 220)


class PlaySessionsPanel(JobPanel[dict[str, Any] | None]):
    def __init__(self, session: Session, jobs: Jobs, player: Player) -> None:
        super().__init__(session, jobs)
        self.player = player
        self.spins = TextField(self._measure_typed, "other")

    def _measure_typed(self, typed: str) -> None:
        try:
            self.begin(work.measure_sessions, whole_in(1, MOST_SPINS)(typed))
        except Invalid as error:
            raise SlotvizError(f"spins: {error}") from None

    def play(self, rounds: list[int | str]) -> None:
        self.player.play_through(self.start.at(round_id) for round_id in rounds)

    def content(self, ui: Ui, x: int, y: int, width: int) -> int:
        y = ui.paragraph("Or play sessions of this many spins:", x, y, width, QUIET) + ui.px(6)
        ui.field(Rect(x + width - ui.px(70), y, ui.px(70), ui.px(26)), self.spins)
        choices = {
            f"{spins:,} spins": partial(self.begin, work.measure_sessions, spins) for spins in _USUAL_SPINS
        }
        y = ui.chips(choices, x, y, width - ui.px(74))
        report = self.job.latest if self.job else None
        if not (self.job and report):
            return self.status(ui, x, y, width, "Playing sessions" if self.job and self.job.running else "")
        heading = f"{counted(report['count'], 'session')} of {counted(report['spins'], 'spin')}"
        ui.label(heading, Rect(x, y + ui.px(4), width, ui.px(22)), ACCENT, bold=True)
        chart = Rect(x, y + ui.px(30), width, ui.px(170))
        _chart(ui, chart, report)
        legend = "The balance, in bets. The light band holds half of the sessions, the dark one nine in ten."
        y = ui.paragraph(legend, x, chart.bottom + ui.px(4), width, QUIET, 12) + ui.px(4)
        for name, value in play_session_figures(report):
            row = Rect(x, y, width, ui.px(21))
            row.width -= ui.label(value, row, align="right")
            ui.label(name, row, QUIET)
            y = row.bottom
        for name, example in report["examples"].items():
            row = Rect(x, y + ui.px(2), width, ui.px(24))
            ui.row(row, partial(self.play, example["rounds"]), tag=name)
            ui.label(
                f"Play {'an' if name == 'unlucky' else 'a'} {name} session", row, _COLOURS[name], bold=True
            )
            ui.label(f"{example['balance'][-1]:+,.0f} bets", row, align="right")
            y = row.bottom
        return y + ui.px(8)


def _chart(ui: Ui, box: Rect, report: dict[str, Any]) -> None:
    bands = report["balance"]
    examples = {name: example["balance"] for name, example in report["examples"].items()}
    values = [value for curve in (*bands.values(), *examples.values()) for value in curve]
    low = min(values)
    high = max(values)

    def points(curve: list[float]) -> list[Point]:
        xs = [box.x + (box.width - 1) * spin / report["spins"] for spin in report["at"]]
        ys = [box.bottom - 1 - (box.height - 1) * (value - low) / (high - low or 1) for value in curve]
        return list(zip(xs, ys, strict=True))

    ui.surface.fill(SUNKEN, box)
    for lower, upper, strength in (("5", "95", 0.22), ("25", "75", 0.45)):
        outline = points(bands[lower]) + points(bands[upper])[::-1]
        pygame.draw.polygon(ui.surface, mix(GROUND, _BAND, strength), outline)
    pygame.draw.lines(ui.surface, mix(RULE, QUIET, 0.6), False, points([0] * len(report["at"])))
    for name, curve in examples.items():
        pygame.draw.aalines(ui.surface, _COLOURS[name], False, points(curve))
    for value, y in ((high, box.y), (low, box.bottom - ui.px(18))):
        ui.label(f"{value:+,.0f}", Rect(box.x + ui.px(4), y, box.width, ui.px(18)), QUIET, 12)
