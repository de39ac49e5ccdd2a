"""The Audit tab: running the audit, and its findings by check."""

from functools import partial

from pygame import Rect

from slotviz.analysis.audit.findings import SEVERITY, UK_NOTICE, UNCHECKED
from slotviz.analysis.audit.run import USUAL_ROUNDS
from slotviz.app.panels.job_panel import JobPanel
from slotviz.app.state import work
from slotviz.app.state.framing import Framing
from slotviz.app.state.jobs import Jobs
from slotviz.app.state.session import Session
from slotviz.app.widgets.ui import ACCENT, DANGER, QUIET, Ui
from slotviz.findings.finding import Finding
from slotviz.sources import GameSource
from slotviz.words import counted, sentence

_COLOURS = {"error": DANGER, "warning": ACCENT, "note": QUIET}


class AuditPanel(JobPanel[work.Audited]):
    def __init__(self, session: Session, jobs: Jobs, framing: Framing) -> None:
        super().__init__(session, jobs)
        self.framing = framing
        self.unfolded = ""
        self.profile: str | None = None

    def run(self, profile: str | None) -> None:
        self.profile = profile
        self.begin(work.inspect, self.session.theme, self.framing.room.size, profile)

    def open(self, finding: Finding) -> None:
        if finding.round is not None:
            self.go(finding.round, finding.mode)
            self.session.view(book_anchors=finding.rule.startswith("overlay"))
            self.session.playback.seek_step(finding.step or 0)

    def content(self, ui: Ui, x: int, y: int, width: int) -> int:
        y = ui.chips(
            {"Run the audit": partial(self.run, None), "With UK rules": partial(self.run, "uk")}, x, y, width
        )
        of_game = isinstance(self.session.source, GameSource)
        if not self.job:
            what = f"the first {USUAL_ROUNDS:,} rounds" if of_game else "every book of every mode"
            return ui.paragraph(
                f"Checks {what} for faults in wins, tumbles, totals and presentation.", x, y, width, QUIET
            )
        rounds, by_rule, standings = self.job.latest or work.Audited(0, {}, "")
        total = sum(count for count, _ in by_rule.values())
        words = f"{counted(rounds, 'round')}, {counted(total, 'finding')}"
        y = self.status(ui, x, y, width, words, rounds / USUAL_ROUNDS if of_game else None)
        if not of_game:
            y = ui.paragraph(standings, x, y, width, QUIET, 13) + ui.px(6)
        if self.profile:
            y = ui.paragraph(UK_NOTICE, x, y, width, QUIET, 13) + ui.px(6)
        for rule, (count, findings) in by_rule.items():
            head = Rect(x, y, width, ui.px(26))
            unfolded = rule == self.unfolded or len(by_rule) == 1
            ui.button(
                head, "", partial(setattr, self, "unfolded", "" if unfolded else rule), tip=SEVERITY[rule]
            )
            title = f"{rule} (could not be checked)" if rule in UNCHECKED else rule
            ui.label(title, head.inflate(-ui.px(16), 0), _COLOURS[SEVERITY[rule]], bold=True)
            ui.label(f"{count:,}", head.inflate(-ui.px(16), 0), align="right")
            y = head.bottom + ui.px(4)
            listed = findings if unfolded else findings[:1]
            for finding in listed:
                words = (
                    finding.message
                    if finding.round is None
                    else f"{sentence(finding.place)}: {finding.message}"
                )
                row = Rect(x, y, width, ui.paragraph_height(words, width - ui.px(12), 13) + ui.px(8))
                ui.row(row, partial(self.open, finding), tag="finding")
                ui.paragraph(words, x + ui.px(6), y + ui.px(3), width - ui.px(12), size=13)
                y = row.bottom
        return y
