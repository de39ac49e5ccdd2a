"""The stage in the window: one or two sides, and what can be clicked on them."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect

from slotviz.app.commands import COMMANDS
from slotviz.app.playback import in_line
from slotviz.app.ui import ACCENT, SUNKEN, Region, Ui
from slotviz.game.board import cells_of
from slotviz.render.painter import Painter, Setting
from slotviz.render.shapes import Point, Size
from slotviz.render.stage import Stage
from slotviz.timeline.beats.pick import Picking
from slotviz.timeline.beats.wins import Wins
from slotviz.timeline.frame import View
from slotviz.timeline.timeline import Timeline

if TYPE_CHECKING:
    from slotviz.app.window import App


# Each with the size of an export. The first fills the window.
SHAPES = {"window": (1920, 1080), "portrait": (1080, 1920), "square": (1080, 1080)}


def _fitted(shape: Size, room: Rect) -> Rect:
    box = Rect((0, 0), shape).fit(room).clip(room)
    return box if box else room


class StageView:
    def __init__(self, app: "App") -> None:
        self.app, self.session = app, app.session
        self.stages = Stage(), Stage()
        self.overlay, self.shape = False, "window"
        self.rect = Rect(0, 0, 1280, 720)
        self.painter: Painter | None = None

    def next_shape(self) -> None:
        shapes = list(SHAPES)
        self.shape = shapes[(shapes.index(self.shape) + 1) % len(shapes)]

    @property
    def export_size(self) -> Size:
        upright = self.shape == "window" and self.app.ui.size[0] < self.app.ui.size[1]
        return SHAPES["portrait" if upright else self.shape]

    @property
    def alone(self) -> int | None:
        """The win whose turn it is."""
        step, t = self.session.playback.step, self.session.playback.t
        return step.turn_at(t - step.start) if isinstance(step, Wins) else None

    def _halves(self, count: int) -> list[Rect]:
        rect, title = self.rect, self.app.ui.px(28)
        width = max(1, rect.width // 2 - 1)
        height = max(1, min(rect.height - title, width * 4 // 5 if self.shape == "window" else rect.height))
        top = rect.centery + title // 2 - height // 2
        rooms = (
            [rect]
            if count == 1
            else [Rect(x, top, width, height).clamp(rect) for x in (rect.x, rect.right - width)]
        )
        return rooms if self.shape == "window" else [_fitted(SHAPES[self.shape], room) for room in rooms]

    def _setting(self) -> Setting:
        session, presenter, stop = self.session, self.app.presenter, self.app.presenter.stop
        cast, heading, note = session.sides[0].cast, "", ""
        if stop:
            title, note = stop.words(cast.say)
            heading = cast.say("bar.stop", title=title, number=presenter.at + 1, total=len(presenter.stops))
        return Setting(
            session.bank, presenter.active, heading, note, self.overlay, not presenter.active, session.clock
        )

    def rehearse(self, sides: list[Timeline]) -> None:
        for stage, timeline, rect in zip(self.stages, sides, self._halves(len(sides)), strict=False):
            stage.warm_up(timeline, rect.size, self._setting())

    def draw(self, ui: Ui, rect: Rect) -> None:
        self.rect, session, playback = rect, self.session, self.session.playback
        tag = ui.hovered.tag if ui.hovered else None
        isolated = tag[1] if isinstance(tag, tuple) and tag[0] is playback.step else None
        film = self.app.film
        sides = session.sides[:1] if film.shown else session.sides
        halves = self._halves(2 if film.shown else len(sides))
        if halves != [rect]:
            ui.surface.fill(SUNKEN, rect)
        if film.shown:
            theirs = Rect(halves[1].x, rect.y + ui.px(28), halves[1].width, rect.height - ui.px(28))
            film.draw(ui, theirs.clip(rect))
        for stage, timeline, half in zip(self.stages, sides, halves, strict=False):
            leads = timeline is playback.timeline
            view = View(isolated if leads else None, tuple(session.picks.items()))
            painter = stage.draw(
                ui.surface.subsurface(half),
                timeline,
                in_line(playback.timeline, playback.t, timeline),
                self._setting(),
                view,
            )
            if halves[1:]:
                title = f"{timeline.round.game.game_id} · theme {Path(timeline.theme.name).name}"
                ui.label(
                    title,
                    Rect(half.x, half.y - ui.px(28), half.width, ui.px(28)),
                    ACCENT,
                    bold=True,
                    align="centre",
                )
            if timeline is session.sides[0]:
                self.painter = painter
                self._add_controls(ui, painter, half)
            if leads:
                self._add_moments(ui, painter, half)

    def _add_controls(self, ui: Ui, painter: Painter, rect: Rect) -> None:
        app, layout = self.app, painter.layout
        if app.presenter.active:
            ui.add(Region(rect, app.presenter.onward))
            return
        for name in () if painter.frame.plays_itself else ("less", "more", "spin"):
            ui.add(
                Region(
                    layout.controls[name].move(rect.topleft),
                    partial(COMMANDS[name].run, app),
                    tip=COMMANDS[name].tip,
                )
            )

        def paint(point: Point) -> None:
            board, geometry = app.editor.board if app.editor.active else (), layout.geometry
            for at, _ in cells_of(board):
                if (
                    layout.box(geometry.centre(board, at), 1, geometry.cell_height(board, at))
                    .move(rect.topleft)
                    .collidepoint(point)
                ):
                    app.editor.paint(at)

        if app.editor.active:
            ui.add(Region(layout.board.move(rect.topleft), drag=paint))

    def _add_moments(self, ui: Ui, painter: Painter, rect: Rect) -> None:
        playback, layout, step = self.session.playback, painter.layout, self.session.playback.step
        if not (playback.playing or self.app.editor.active or self.app.presenter.active):
            for badge in (badge for badge in painter.frame.badges if badge.win is not None):
                ui.add(Region(layout.spot(badge.spot).move(rect.topleft), tag=(step, badge.win)))
        if isinstance(step, Picking) and playback.t < step.start + step.opens:
            for number, box in enumerate(
                layout.pick_boxes(len(painter.frame.boxes)) if painter.frame.boxes else ()
            ):
                ui.add(Region(box.move(rect.topleft), partial(self._pick, step, number)))

    def _pick(self, step: Picking, box: int) -> None:
        playback = self.session.playback
        self.session.picks[step.index], until = box, playback.until
        playback.seek(step.start + step.opens)
        playback.play(until)
