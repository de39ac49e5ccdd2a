"""Setting up a game's test: its picture with what was detected drawn on it, and the user's corrections.

Each correction has the saved traces judged again, and is then written to the settings file.
"""

from __future__ import annotations

import io
import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from slotviz.app.state.jobs import Job, Jobs
from slotviz.app.widgets.ui import ACCENT, DANGER, GROUND, QUIET, SUNKEN, TEXT, Action, Region, Ui
from slotviz.errors import SlotvizError
from slotviz.frontend.browser.trace import Box
from slotviz.frontend.panels import work
from slotviz.frontend.panels.run_view import RunView
from slotviz.render.shapes import Point
from slotviz.theme.format import Colour

if TYPE_CHECKING:
    from slotviz.frontend.check.corrections import Answers, Thing
    from slotviz.frontend.check.findings import PageUnchecked
    from slotviz.frontend.check.result import Run, SetupView
    from slotviz.frontend.check.settings import Settings
    from slotviz.frontend.check.watched import Watched

_KNOWN: Colour = (96, 226, 150)
_SMALLEST_BOARD = 60  # pixels of the page. A shorter drag was meant as a click.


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
        self._watched: Watched | None = None
        self._corners: list[Point] = []  # of the board that is being dragged out, in the page's pixels
        self._picture: tuple[object, Surface] | None = None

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
        self._watched = saved_round(
            Judge(test.run, self.settings), test.session.source, test.folder, view.trace
        )
        self.view = view
        self.question = question
        self.things = things_in(self._watched, view.frame)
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

        assert self._watched and self.view
        self.chosen = thing
        self.answers = answers_for(self._watched, self.view.frame, thing) if thing else {}

    def events_to_explain(self) -> dict[str, Action]:
        """Returns a button for each of the studio's own events that the question is about."""
        events = self.question.events if self.question else ()
        own = self._watched.expected.round.unconfirmed.values() if self._watched else ()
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

    def draw(self, ui: Ui, room: Rect) -> None:
        assert self._watched and self.view
        page = Rect((0, 0), self._watched.take.size)
        place = page.fit(room.inflate(-ui.px(16), -ui.px(16)))
        scale = place.width / page.width

        def on_screen(box: Box) -> Rect:
            rect = Rect(0, 0, box.width * scale, box.height * scale)
            rect.center = round(place.x + box.x * scale), round(place.y + box.y * scale)
            return rect.clip(place)

        ui.surface.fill(SUNKEN, room)
        picture = self._scaled_picture(place.size)
        if picture:
            ui.surface.blit(picture, place)
        else:
            ui.surface.fill(GROUND, place)
            ui.label(
                "This moment has no picture. The boxes are what was read.",
                place.move(0, -place.height // 2 + ui.px(12)),
                QUIET,
                align="centre",
            )
        for thing in self.things:
            self._draw_thing(ui, thing, on_screen(thing.box), with_words=not picture)
        if self.question:
            for mark in self.question.marks:
                pygame.draw.rect(
                    ui.surface, DANGER, on_screen(mark).inflate(ui.px(10), ui.px(10)), ui.px(2), ui.px(6)
                )
        if self.is_placing_board:
            ui.add(
                Region(
                    place, drag=partial(self._drag, place, scale), let_go=self._place_board, tag="the picture"
                )
            )
            if self._corners:
                pygame.draw.rect(ui.surface, ACCENT, on_screen(self._dragged_board), ui.px(2))

    def _scaled_picture(self, size: tuple[int, int]) -> Surface | None:
        assert self.test.run and self.view
        jpeg = self.test.run.pictures.get(self.view.picture)
        if jpeg is None:
            return None
        if not self._picture or self._picture[0] != (jpeg, size):
            picture = pygame.image.load(io.BytesIO(jpeg), "picture.jpg")
            self._picture = (jpeg, size), pygame.transform.smoothscale(picture, size)
        return self._picture[1]

    def _draw_thing(self, ui: Ui, thing: Thing, rect: Rect, with_words: bool) -> None:
        is_cell = isinstance(thing.subject, tuple)
        rect = rect.inflate(-2, -2) if is_cell else rect.inflate(4, 4)
        tip = f"{thing.title}: {thing.taken_for or 'not known'}"
        is_hovered = ui.add(Region(rect, partial(self.choose, thing), tip=tip, tag=thing.title))
        colour = ACCENT if thing.is_lit else _KNOWN if thing.taken_for else DANGER
        is_chosen = thing is self.chosen or is_hovered
        pygame.draw.rect(
            ui.surface, TEXT if is_chosen else colour, rect, ui.px(3 if is_chosen else 1), ui.px(3)
        )
        words = f"{thing.taken_for or '?'}{' lit' if thing.is_lit else ''}"
        tag = Rect(rect.topleft, (ui.face(11, True).width(words) + ui.px(8), ui.px(15)))
        if not is_cell:
            tag.topleft = rect.bottomleft  # a meter's own label is usually above it
        ui.surface.fill(colour, tag)
        ui.label(words, tag, SUNKEN, 11, bold=True, align="centre")
        if with_words and not is_cell:
            ui.label(thing.title, rect.inflate(ui.px(60), 0), align="centre")

    def _drag(self, place: Rect, scale: float, point: Point) -> None:
        corner = (point[0] - place.x) / scale, (point[1] - place.y) / scale
        self._corners = [self._corners[0] if self._corners else corner, corner]

    @property
    def _dragged_board(self) -> Box:
        (left, top), (right, bottom) = self._corners
        return Box((left + right) / 2, (top + bottom) / 2, abs(right - left), abs(bottom - top))

    def _place_board(self) -> None:
        from slotviz.frontend.check.corrections import with_board

        assert self._watched
        board = self._dragged_board
        self._corners = []
        if min(board.width, board.height) >= _SMALLEST_BOARD:
            self.is_placing_board = False
            self.correct(with_board(self.settings, self._watched.size, board))
