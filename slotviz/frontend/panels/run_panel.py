"""The part of the Game tab that tests the real game, and sets that test up."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from slotviz.app.widgets.field import TextField
from slotviz.app.widgets.ui import ACCENT, DANGER, QUIET, TEXT, Action, Ui
from slotviz.errors import SlotvizError
from slotviz.findings.finding import grouped
from slotviz.frontend.panels.game_setup import GameSetup
from slotviz.theme.format import Colour

if TYPE_CHECKING:
    from slotviz.frontend.check.corrections import Answers
    from slotviz.frontend.check.findings import PageFinding
    from slotviz.frontend.check.result import Run, SetupView

_MOST_A_GROUP = 20
_ABOUT_TEST = (
    "Have your game play the round on show, and check all that its page shows. Or drop a saved run here."
)
_ABOUT_PICTURE = "Green is known, gold is lit and red is not known. Click a text or a cell to say what it is."


class GameTestPanel:
    """The Test section of the Game tab. Each method draws from `y` down, and returns the y below what it drew."""

    def __init__(self, setup: GameSetup, start: Action) -> None:
        self.setup = setup
        self.test = setup.test
        self.start = start
        self.reason = TextField(lambda text: None, "the reason to accept it")
        self.settings_file = TextField(partial(setattr, self.test, "settings_file"))

    def draw(self, ui: Ui, x: int, y: int, width: int) -> int:
        test = self.test
        setup = self.setup
        if test.job and test.job.running:
            y = ui.paragraph("The game is playing.", x, y, width, QUIET, 13)
            ui.progress(Rect(x, y + ui.px(4), width, ui.px(4)), test.job.latest or 0)
            return ui.chips({"Cancel": test.close}, x, y + ui.px(16), width)
        y = ui.chips(self._actions(), x, y, width)
        ui.label("Settings", Rect(x, y, ui.px(60), ui.px(28)), QUIET, 13)
        place = Rect(x + ui.px(60), y, width - ui.px(60), ui.px(28))
        ui.field(
            place, self.settings_file, str(test.settings_path), "The file that says what the game must do"
        )
        y += ui.px(34)
        if test.job and test.job.error:
            return ui.paragraph(test.job.error, x, y, width, DANGER, 13)
        if test.run is None:
            return ui.paragraph(_ABOUT_TEST, x, y, width, QUIET, 13)
        from slotviz.frontend.check.report import summary

        words = summary(test.run) + (" The settings are saved." if setup.is_saved else "")
        y = ui.paragraph("Judging again…" if setup.job else words, x, y, width, ACCENT if setup.job else TEXT)
        if setup.view:
            return self._setting_up(ui, test.run, x, y + ui.px(6), width)
        y = self._questions(ui, test.run, x, y + ui.px(4), width)
        return self._findings(ui, test.run, x, y, width)

    def _actions(self) -> dict[str, Action]:
        setup = self.setup
        run = self.test.run
        actions: dict[str, Action] = {}
        if setup.view:
            actions["Confirm and save"] = lambda: setup.correct(setup.settings, confirms=True)
            actions["Findings"] = setup.leave
        else:
            actions["Test this round"] = self.start
            if run and setup.is_possible:
                actions["Set up"] = partial(
                    setup.show, max(run.views, key=lambda view: view.title == "a win")
                )
            if run:
                actions["Close the run"] = self.test.close
        if setup.earlier:
            actions["Undo"] = setup.undo
        return actions

    def _answers(self, ui: Ui, answers: Answers, x: int, y: int, width: int, chosen: str = "") -> int:
        actions = {words: partial(self.setup.correct, settings) for words, settings in answers.items()}
        return ui.chips(actions, x, y, width, chosen) if actions else y

    def _setting_up(self, ui: Ui, run: Run, x: int, y: int, width: int) -> int:
        from slotviz.frontend.check.corrections import answers_to, rules_to_choose
        from slotviz.frontend.check.learnt import marks_in_words

        setup = self.setup
        assert setup.view
        size_of = {played.trace: played.size for played in (*run.setup_rounds, *run.rounds)}

        def name_of(view: SetupView) -> str:
            return view.title.capitalize() + (f", {size_of[view.trace]}" if len(run.learnt) > 1 else "")

        views = {name_of(view): partial(setup.show, view) for view in run.views if view.title}
        y = ui.chips(views, x, y, width, name_of(setup.view))
        if setup.question:
            y = ui.paragraph(setup.question.in_words, x, y, width, DANGER, 13) + ui.px(4)
            if events := setup.events_to_explain():
                y = ui.chips(events, x, y, width)
            y = self._answers(ui, answers_to(setup.settings, setup.question), x, y, width)
        if setup.chosen:
            words = f"{setup.chosen.title} is taken for: {setup.chosen.taken_for or 'nothing known'}."
            y = ui.paragraph(words, x, y, width, ACCENT, 13) + ui.px(4)
            y = self._answers(ui, setup.answers, x, y, width)
        else:
            y = ui.paragraph(_ABOUT_PICTURE, x, y, width, QUIET, 13)
        y = self._questions(ui, run, x, y + ui.px(4), width)
        marks = "; ".join(marks_in_words(setup.settings)) or "no mark was found"
        y = ui.paragraph(f"In a win, {marks}.", x, y + ui.px(8), width, TEXT, 13)
        for title, (answers, chosen) in rules_to_choose(setup.settings).items():
            y = ui.paragraph(title, x, y + ui.px(4), width, QUIET, 13)
            y = self._answers(ui, answers, x, y + ui.px(2), width, chosen)
        words = "Drag over the board's cells"
        toggle = partial(setattr, setup, "is_placing_board", not setup.is_placing_board)
        y = ui.paragraph("If the grid is out of place", x, y + ui.px(4), width, QUIET, 13)
        return ui.chips({words: toggle}, x, y + ui.px(2), width, words if setup.is_placing_board else "")

    def _questions(self, ui: Ui, run: Run, x: int, y: int, width: int) -> int:
        for first, _ in run.unchecked_counts()[:_MOST_A_GROUP]:
            words = f"Not checked: {first.in_words}"
            if first.trace and first.frame is not None and self.setup.is_possible:
                ask = partial(self.setup.ask, first)
                y = text_row(
                    ui, Rect(x, y, width, 0), words, ACCENT, ask, first == self.setup.question, "question"
                )
            else:
                y = ui.paragraph(words, x + ui.px(6), y + ui.px(4), width - ui.px(12), QUIET, 13)
        return y

    def _findings(self, ui: Ui, run: Run, x: int, y: int, width: int) -> int:
        from slotviz.frontend.check.corrections import no_longer_accepting
        from slotviz.frontend.check.report import accepted_in_words

        for group in grouped(run.findings):
            listed = sorted(group, key=lambda finding: not finding.picture)[:_MOST_A_GROUP]
            for finding in listed:
                words = f"{finding.place}: {finding.message}"
                colour = DANGER if finding.severity == "error" else TEXT
                is_chosen = finding is self.test.chosen
                choose = partial(self.test.choose, finding)
                y = text_row(ui, Rect(x, y, width, 0), words, colour, choose, is_chosen, finding.rule)
                if is_chosen and self.setup.is_possible:
                    ui.field(Rect(x, y + ui.px(4), width, ui.px(28)), self.reason)
                    accept = {
                        "Accept in this round": partial(self._accept, finding, False),
                        "In every round": partial(self._accept, finding, True),
                    }
                    y = ui.chips(accept, x, y + ui.px(36), width)
            if len(group) > len(listed):
                y = ui.paragraph(
                    f"… and {len(group) - len(listed)} more like it", x + ui.px(6), y, width, QUIET, 13
                )
        for number, accepted in enumerate(run.accepted):
            y = ui.paragraph(
                accepted_in_words(accepted), x + ui.px(6), y + ui.px(6), width - ui.px(12), QUIET, 13
            )
            if self.setup.is_possible:
                answers = {"Stop accepting it": no_longer_accepting(self.setup.settings, number)}
                y = self._answers(ui, answers, x, y + ui.px(4), width)
        return y

    def _accept(self, finding: PageFinding, in_every_round: bool) -> None:
        from slotviz.frontend.check.corrections import accepting

        reason = self.reason.text.strip()
        if not reason:
            raise SlotvizError("Type the reason first. The report gives it beside the finding.")
        self.setup.correct(accepting(self.setup.settings, finding, reason, in_every_round))
        self.reason.reset("")


def text_row(ui: Ui, row: Rect, words: str, colour: Colour, click: Action, chosen: bool, tag: str) -> int:
    """Draws a row that is as tall as its words need, and returns the y below it."""
    row.height = ui.paragraph_height(words, row.width - ui.px(12), 13) + ui.px(8)
    ui.row(row, click, chosen, tag)
    ui.paragraph(words, row.x + ui.px(6), row.y + ui.px(3), row.width - ui.px(12), colour, 13)
    return row.bottom
