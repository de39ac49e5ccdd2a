"""The stage in the window: one or two sides, and what can be clicked on them."""

from functools import partial
from pathlib import Path

from pygame import Rect

from slotviz.app.state.framing import Framing
from slotviz.app.state.playback import NEAR
from slotviz.app.state.session import Session
from slotviz.app.tool_tab import ToolTab
from slotviz.app.tools.editor import Editor
from slotviz.app.tools.player import Player
from slotviz.app.tools.presenter import Presenter
from slotviz.app.views.marks import cell_box, mark_differences, mark_falls
from slotviz.app.widgets.commands import Commands
from slotviz.app.widgets.ui import ACCENT, SUNKEN, Region, Ui
from slotviz.game.board import cells_of
from slotviz.render.shapes import Point
from slotviz.render.stage.buttons import boxes_of, states_of
from slotviz.render.stage.draw import Stage
from slotviz.render.stage.painter import Painter, Setting
from slotviz.render.stage.shop import cards_of
from slotviz.timeline.difference import differing_cells
from slotviz.timeline.frame import View
from slotviz.timeline.pairing import titles_of
from slotviz.timeline.steps.choice import OfferChoiceStep
from slotviz.timeline.steps.pick import PickBonusStep
from slotviz.timeline.steps.tumble import TumbleBoardStep
from slotviz.timeline.timeline import Timeline


class StageView:
    def __init__(
        self,
        session: Session,
        framing: Framing,
        commands: Commands,
        presenter: Presenter,
        editor: Editor,
        tool_tabs: list[ToolTab],
        player: Player,
    ) -> None:
        self.session = session
        self.framing = framing
        self.commands = commands
        self.presenter = presenter
        self.editor = editor
        self.tool_tabs = tool_tabs
        self.player = player
        self.stages = Stage(), Stage()
        self.painter: Painter | None = None  # of the first side, as last drawn

    @property
    def _tab_with_a_picture(self) -> ToolTab | None:
        return next((tab for tab in self.tool_tabs if tab.has_a_picture), None)

    def _setting(self) -> Setting:
        session = self.session
        presenter = self.presenter
        say = session.sides[0].cast.say
        heading = ""
        note = ""
        if presenter.stop:
            title, note = presenter.stop.words(say)
            heading = say("bar.stop", title=title, number=presenter.at + 1, total=len(presenter.titles))
        return Setting(
            session.bank,
            presenter.active,
            heading,
            note,
            self.framing.overlay,
            not presenter.active,
            session.clock,
            playing=session.playback.playing,
            # Beside a picture of the real game, the stage shows only what can be compared with it.
            controls=None if self._tab_with_a_picture else self.player.controls,
            next_bet=session.next_bet,
        )

    def rehearse(self, sides: list[Timeline]) -> None:
        """Draws the rounds' slow pictures ahead. Raises if one cannot be drawn."""
        for stage, timeline, rect in zip(self.stages, sides, self.framing.sides(len(sides)), strict=False):
            stage.warm_up(timeline, rect.size, self._setting())

    def draw(self, ui: Ui) -> None:
        session = self.session
        playback = self.session.playback
        room = self.framing.room
        for tab in self.tool_tabs:
            if tab.covers_the_stage and not self.presenter.active:
                tab.draw_over_the_stage(ui, room)
                return
        tag = ui.hovered.tag if ui.hovered else None
        beside = self._tab_with_a_picture
        sides = session.sides[:1] if beside else session.sides
        boxes = self.framing.sides(2 if beside else len(sides))
        if boxes != [room]:
            ui.surface.fill(SUNKEN, room)
        painters = []
        for stage, timeline, box in zip(self.stages, sides, boxes, strict=False):
            t = playback.time_of(timeline)
            # A win under the mouse, on its badge or in Why, is tagged with its step and its number.
            isolated = tag[1] if isinstance(tag, tuple) and tag[0] is timeline.step_at(t) else None
            view = View(isolated, tuple(session.picks.items()))
            painters.append(stage.draw(ui.surface.subsurface(box), timeline, t, self._setting(), view))
            if len(boxes) > 1:
                title = f"{timeline.round.address} · theme {Path(timeline.theme.name).name}"
                if len(sides) > 1:
                    title = titles_of(*sides)[len(painters) - 1]
                if session.choice.is_what_if:
                    title = f"{'After' if timeline is sides[0] else 'Before'} the change · {title}"
                ui.label(
                    title,
                    Rect(box.x, box.y - ui.px(28), box.width, ui.px(28)),
                    ACCENT,
                    bold=True,
                    align="centre",
                )
        self.painter = painters[0]
        if beside:
            beside.draw_picture(ui, boxes[1], room, painters[0].layout.board)
        self._add_controls(ui, painters[0], boxes[0])
        for painter, box in zip(painters, boxes, strict=False):
            if painter.timeline is playback.timeline:
                self._add_badges_and_boxes(ui, painter, box)
            if not (playback.playing or self.presenter.active or painter.frame.curtain):
                self._mark(ui, painter, box, painters)
        self._add_options(ui, painters[0], boxes[0])
        self._add_confirmation(ui, painters[0], boxes[0])
        if self.presenter.shows_its_exit:
            box = Rect(room.right - ui.px(76), room.y + ui.px(10), ui.px(66), ui.px(30))
            ui.button(box, "Leave", self.commands["present"].run, tip="Leave presenter mode  (Esc)")

    def _mark(self, ui: Ui, painter: Painter, box: Rect, both: list[Painter]) -> None:
        step = painter.timeline.step_at(painter.t)
        has_settled = painter.t > step.start + step.rests[0] - NEAR
        if isinstance(step, TumbleBoardStep) and has_settled and len(both) == 1 and not self.editor.active:
            mark_falls(ui, painter.layout, box, step)
        for other in (side.timeline for side in both if side is not painter):
            # The sides keep their own clocks, so a board is held against the other's board of the same step.
            paired = other.steps[min(step.index, len(other.steps) - 1)]
            if has_settled:
                cells = differing_cells(step.after.board, paired.after.board)
                mark_differences(ui, painter.layout, box, step.after.board, cells)

    def _add_controls(self, ui: Ui, painter: Painter, rect: Rect) -> None:
        editor = self.editor
        layout = painter.layout
        if self.presenter.active:
            ui.add(Region(rect, self.presenter.onward))
        states = states_of(painter)
        if not painter.frame.plays_itself:
            states |= {"less": "ready", "more": "ready"}
        for name, state in states.items():
            if state not in ("busy", "free"):
                command = self.commands["stop" if state == "stop" else name]
                tip = "" if self.presenter.active else command.tip
                ui.add(Region(boxes_of(painter)[name].move(rect.topleft), command.run, tip=tip, tag=name))

        def paint(point: Point) -> None:
            board = editor.board if editor.active else ()
            for at, _ in cells_of(board):
                if cell_box(layout, rect, board, at).collidepoint(point):
                    editor.paint(at)

        if editor.active:
            ui.add(Region(layout.board.move(rect.topleft), drag=paint))

    def _add_badges_and_boxes(self, ui: Ui, painter: Painter, rect: Rect) -> None:
        playback = self.session.playback
        layout = painter.layout
        step = self.session.playback.step
        if not (playback.playing or self.editor.active or self.presenter.active):
            for badge in painter.frame.badges:
                if badge.win is not None:
                    ui.add(Region(layout.spot(badge.spot).move(rect.topleft), tag=(step, badge.win)))
        if isinstance(step, PickBonusStep) and playback.t < step.start + step.opens and painter.frame.boxes:
            for number, box in enumerate(layout.pick_boxes(len(painter.frame.boxes))):
                ui.add(Region(box.move(rect.topleft), partial(self._pick, step, number)))

    def _add_options(self, ui: Ui, painter: Painter, rect: Rect) -> None:
        step = painter.timeline.step_at(painter.t)
        if not (isinstance(step, OfferChoiceStep) and self.session.can_answer(step) and painter.frame.boxes):
            return
        if step.is_gambling_at(painter.t - step.start):
            return
        boxes = painter.layout.pick_boxes(len(step.event.options))
        for option, box in zip(step.event.options, boxes, strict=True):
            ui.add(Region(box.move(rect.topleft), partial(self.session.choose, step, option), tag=option))

    def _add_confirmation(self, ui: Ui, painter: Painter, rect: Rect) -> None:
        controls = painter.setting.controls
        if not (controls and controls.is_confirming):
            return
        ui.add(Region(painter.layout.field.move(rect.topleft), self.player.cancel))
        for mode, card in zip(controls.for_sale, cards_of(painter, controls), strict=False):
            ui.add(Region(card.move(rect.topleft), partial(self.player.buy, mode.name), tag=mode.name))

    def _pick(self, step: PickBonusStep, box: int) -> None:
        playback = self.session.playback
        self.session.picks[step.index] = box
        until = playback.until
        playback.seek(step.start + step.opens)
        playback.play(until)
