"""Setting up a game's test: the moment on show, the thing that is chosen in it, and the user's corrections.

Each correction has the saved traces judged again, and is then written to the settings file.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from slotviz.app.state.jobs import Job, Jobs
from slotviz.app.widgets.ui import Action
from slotviz.errors import SlotvizError
from slotviz.frontend.panels import work
from slotviz.frontend.panels.run_view import RunView

if TYPE_CHECKING:
    from slotviz.frontend.check.corrections import Answers, Thing
    from slotviz.frontend.check.findings import PageUnchecked
    from slotviz.frontend.check.result import Run, SetupView
    from slotviz.frontend.check.settings import Settings
    from slotviz.frontend.check.watched import Watched


class GameSetup:
    def __init__(self, test: RunView, jobs: Jobs, show_event: Callable[[str], object]) -> None:
        self.test = test
        self._show_event = show_event
        self._jobs = jobs
        self.job: Job[Run] | None = None  # that judges again
        self.view: SetupView | None = None
        self.question: PageUnchecked | None = None
        self.things: list[Thing] = []
        self.chosen: Thing | None = None
        self.answers: Answers = {}  # about the chosen thing
        self.is_placing_board = False
        self.is_saved = False
        self.earlier: list[Settings] = []  # for Undo
        self._folder = test.folder
        self._source = test.session.source  # with the mapping that the run was last judged by
        self._is_asking_about_an_event = False
        self._saves_the_result = False  # of the job
        self.watched: Watched | None = None  # the round of the view

    @property
    def is_possible(self) -> bool:
        """Tells whether the run can be judged again. A baseline keeps no traces."""
        return bool(self.test.run and self.test.run.views)

    @property
    def settings(self) -> Settings:
        from slotviz.frontend.check.settings import Settings

        assert self.test.run
        return Settings.model_validate(self.test.run.settings)

    def show(self, view: SetupView, question: PageUnchecked | None = None) -> None:
        from slotviz.frontend.check.corrections import things_in
        from slotviz.frontend.check.judging import Judge, saved_round

        test = self.test
        assert test.run and test.folder
        self.watched = saved_round(
            Judge(test.run, self.settings), test.session.source, test.folder, view.trace
        )
        self.view = view
        self.question = question
        self.things = things_in(self.watched, view.frame)
        marks = question.marks if question else ()
        asked_about = [thing for thing in self.things if marks and thing.box.shared_area(marks[0])]
        self.choose(min(asked_about, key=lambda thing: math.dist(thing.box, marks[0]), default=None))

    def ask(self, question: PageUnchecked) -> None:
        from slotviz.frontend.check.result import SetupView

        assert self.test.run
        view = SetupView("", question.trace, question.frame or 0)
        pictured = (
            other for other in self.test.run.views if (other.trace, other.frame) == (view.trace, view.frame)
        )
        self.show(next(pictured, view), question)

    def choose(self, thing: Thing | None) -> None:
        from slotviz.frontend.check.corrections import answers_for

        assert self.watched and self.view
        self.chosen = thing
        self.answers = answers_for(self.watched, self.view.frame, thing) if thing else {}

    def events_to_explain(self) -> dict[str, Action]:
        """Returns a button for each of the studio's own events that the question is about."""
        events = self.question.events if self.question else ()
        own = self.watched.expected.round.unconfirmed.values() if self.watched else ()
        return {f"Say what {name} does": partial(self._explain, name) for name in events if name in own}

    def _explain(self, event: str) -> None:
        self._is_asking_about_an_event = True
        self._show_event(event)

    def leave(self) -> None:
        self.view = None
        self.is_placing_board = False

    def correct(self, settings: Settings, confirms: bool = False) -> None:
        self._judge_again(settings, confirms)
        self.earlier.append(self.settings)

    def undo(self) -> None:
        self._judge_again(self.earlier[-1], confirms=False)
        self.earlier.pop()

    def _judge_again(self, settings: Settings, confirms: bool) -> None:
        test = self.test
        assert test.run and test.folder
        if self.job and self.job.running:
            raise SlotvizError("The last change is still being judged. Try again in a moment.")
        path = test.settings_path
        if path.exists() and str(path.resolve()) != test.run.settings_file:
            raise SlotvizError(
                f"{path}: holds settings that this run did not use. Type another name in the Game tab."
            )
        self._start_judging(settings, confirms)
        self._saves_the_result = True

    def _start_judging(self, settings: Settings, confirms: bool) -> None:
        test = self.test
        self._source = test.session.source
        self._saves_the_result = False
        self.job = self._jobs.start(
            work.judge_again, self._source.spec, test.run, test.folder, settings, confirms
        )

    def update(self) -> bool:
        """Keeps up with the run, its job and the books. Tells whether the user is done in the Events panel."""
        self.test.update()
        if self.test.folder != self._folder:
            self._start_afresh()
        if self.job and not self.job.running:
            self._take_verdict(self.job)
        if self.job or not self._has_a_new_mapping():
            return False
        self._follow_the_mapping()
        was_asking = self._is_asking_about_an_event
        self._is_asking_about_an_event = False
        return was_asking

    def _has_a_new_mapping(self) -> bool:
        source = self.test.session.source
        is_read_anew = source is not self._source and source.spec.name == self._source.spec.name
        return is_read_anew and self.is_possible and bool(source.spec.events or source.spec.adapter)

    def _follow_the_mapping(self) -> None:
        """Judges again. What was only detected is detected anew, since it rested on the old reading of the books."""
        from slotviz.frontend.check.settings import Settings

        assert self.test.run
        self._start_judging(self.settings if self.test.run.settings_file else Settings(), confirms=False)

    def _take_verdict(self, job: Job[Run]) -> None:
        from slotviz.frontend.check.settings import save_settings

        test = self.test
        self.job = None
        if job.latest is None:
            raise SlotvizError(job.error)
        test.show(job.latest)
        if self.view:
            self.show(self.view)
        if self._saves_the_result:
            self.is_saved = False
            save_settings(test.settings_path, self.settings)
            job.latest.settings_file = str(test.settings_path.resolve())
            self.is_saved = True

    def _start_afresh(self) -> None:
        if self.job:
            self.job.cancel()
        self.job = None
        self._folder = self.test.folder
        self._source = self.test.session.source
        self.earlier = []
        self.is_saved = False
        self.leave()
