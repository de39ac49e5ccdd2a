"""The figures of a game before and after a saved change, filled in as they are measured."""

from typing import Any

from pygame import Rect

from slotviz.app.state import work
from slotviz.app.state.jobs import Job, Jobs
from slotviz.app.state.session import Session
from slotviz.app.widgets.ui import ACCENT, DANGER, QUIET, TEXT, Ui
from slotviz.sources import Address
from slotviz.words import counted

_ROWS = ("RTP", "Hit rate", "Bonus")


def _figures(stats: dict[str, Any]) -> tuple[str, str, str]:
    margin = 100 * (stats["rtp_ci95"][1] - stats["rtp"])
    odds = f"1 in {1 / stats['bonus_rate']:,.0f}" if stats["bonus_rate"] else "none seen"
    return f"{stats['rtp']:.1%} ± {margin:.1f}", f"{stats['hit_rate']:.1%}", odds


class WhatIf:
    def __init__(self, session: Session, jobs: Jobs) -> None:
        self.session = session
        self.jobs = jobs
        self.job: Job[list[dict[str, Any]]] | None = None
        self._subject: tuple[str, ...] = ()  # what is being measured

    def keep_up(self) -> bool:
        """Starts measuring when a change has been saved, and returns whether one has."""
        choice = self.session.choice
        earlier = choice.earlier if choice.is_what_if else None
        subject = (choice.source.fingerprint, earlier.fingerprint, choice.address.mode) if earlier else ()
        if subject == self._subject:
            return False
        is_new_change = subject[:2] != self._subject[:2]
        self._subject = subject
        if self.job:
            self.job.cancel()
        self.job = None
        if earlier:
            start = Address(choice.address.mode, choice.address.seed)
            self.job = self.jobs.start(work.measure_both, [choice.source, earlier], start)
        return bool(earlier) and is_new_change

    def draw(self, ui: Ui, x: int, y: int, width: int) -> int:
        """Returns the y below it."""
        if not self.job:
            return y
        both = self.job.latest or []
        columns = [_figures(stats) for stats in both if stats["rounds"]]
        if len(columns) < 2:
            columns = [("…", "…", "…")] * 2
        rows = [("", "After", "Before"), *zip(_ROWS, *columns, strict=True)]
        for name, after, before in rows:
            ui.label(name, Rect(x, y, width, ui.px(21)), QUIET)
            for words, share in ((after, 0.6), (before, 1)):
                box = Rect(x, y, round(width * share), ui.px(21))
                ui.label(words, box, TEXT if name else ACCENT, bold=not name, align="right")
            y += ui.px(21)
        rounds = counted(min((stats["rounds"] for stats in both), default=0), "round")
        note = f"{rounds} of each{' so far' if self.job.running else ''}. K closes this."
        colour = DANGER if self.job.error else QUIET
        return ui.paragraph(self.job.error or note, x, y + ui.px(2), width, colour, 12) + ui.px(6)
