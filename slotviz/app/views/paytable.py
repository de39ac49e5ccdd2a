"""The paytable and the rules."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, get_args

from pygame import Rect

from slotviz.app.state.session import Session
from slotviz.app.widgets.focus import Dialog, Focus
from slotviz.app.widgets.ui import Action, Ui
from slotviz.errors import SlotvizError
from slotviz.game.format import Unit
from slotviz.render.canvas import SurfaceCanvas
from slotviz.render.shapes import metal, panel
from slotviz.sources import GameSource

if TYPE_CHECKING:
    from slotviz.help_text.paytable import Units


class Paytable(Dialog):
    def __init__(self, focus: Focus, session: Session) -> None:
        super().__init__(focus)
        self.session = session
        self.unit: Unit | None = None

    def has_subject(self) -> bool:
        return self.session.source.paytable is not None

    def opening(self) -> None:
        if not self.has_subject():
            raise SlotvizError(
                "These books have no paytable. Put config_fe*.json beside them, or in ../configs."
            )

    def draw(self, ui: Ui) -> None:
        from slotviz.help_text.paytable import Units
        from slotviz.help_text.rules import rules_of
        from slotviz.help_text.sheet import facts_of
        from slotviz.render.paytable import PaytablePage, page_ground

        session = self.session
        game = self.session.source.paytable
        if game is None:
            return
        shown = session.sides[0].cast
        cast = replace(shown, viewing=shown.viewing._replace(bet=session.bet)) if session.next_bet else shown
        theme = session.theme
        box = self.box(ui, 1080, 2000)
        units = Units(
            game,
            self.unit or ("currency" if cast.say.in_money else game.sheet.unit or "bets"),
            cast.say,
            cast.game,
        )
        ui.surface.blit(page_ground(theme.backdrop.frames[0], box.size, theme.colours.plate), box)
        ui.surface.blit(panel(box.size, ui.px(3), (), metal(theme.colours.frame), ui.px(5)), box)
        room = box.inflate(-ui.px(28), -ui.px(24))
        below = self._choices(ui, units, room)
        body = Rect(room.x, below, room.width, max(1, room.bottom - below))
        self.scroll.follow(game.id)
        with ui.scrolled(body, self.scroll) as top:
            page = PaytablePage(SurfaceCanvas(ui.surface), cast, body.inflate(-ui.px(20), 0), top, ui.scale)
            # Books bring their pays and lines, but not their rules.
            sections = rules_of(units) if isinstance(session.source, GameSource) else {}
            page.draw(units, sections, [f"{name}: {value}" for name, value in facts_of(units)])
            self.scroll.content = page.y - top

    def _choices(self, ui: Ui, units: Units, room: Rect) -> int:
        say = units.say
        session = self.session
        close = Rect(0, room.y, ui.button_width(say("paytable.close")), ui.px(26))
        ui.button(close.move(room.right - close.width, 0), say("paytable.close"), self.focus.close, tip="Esc")
        choices: dict[str, Action] = {
            say(f"paytable.unit_{unit}"): partial(setattr, self, "unit", unit) for unit in get_args(Unit)
        }
        choices["−"] = partial(session.change_bet, -1)
        choices[say("paytable.bet", bet=say.price())] = lambda: None
        choices["+"] = partial(session.change_bet, 1)
        width = room.width - close.width - ui.px(10)
        return ui.chips(choices, room.x, room.y, width, say(f"paytable.unit_{units.unit}"))
