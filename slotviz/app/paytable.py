"""The paytable and the rules."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from slotviz.amounts import fixed
from slotviz.app.dialogs import Dialog
from slotviz.app.ui import ACCENT, QUIET, RAISED, RULE, Action, Ui
from slotviz.errors import SlotvizError
from slotviz.game.board import Cell
from slotviz.game.format import Unit
from slotviz.game.model import Game
from slotviz.render.shapes import put
from slotviz.render.symbols import look_of, picture_of
from slotviz.rulebook.paytable import UNIT_NAMES, Units, pay_rows
from slotviz.rulebook.rules import rules_of
from slotviz.rulebook.sheet import facts_of
from slotviz.sources import GameSource

if TYPE_CHECKING:
    from slotviz.app.window import App


class Paytable(Dialog):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.unit: Unit | None = None

    def opened(self) -> None:
        if self.app.session.source.paytable is None:
            self.close()
            raise SlotvizError(
                "These books have no paytable. Put config_fe*.json beside them, or in ../configs."
            )

    def draw(self, ui: Ui) -> None:
        session, game = self.app.session, self.app.session.source.paytable
        if game is None:
            self.close()
            return
        units = Units(game, self.unit or game.sheet.unit or "bets", session.bet)
        room = self.frame(ui, f"{game.title}: paytable and rules", 1000, 2000)
        choices = {name: partial(setattr, self, "unit", unit) for unit, name in UNIT_NAMES.items()}
        below = ui.chips(choices, room.x, room.y, room.width, UNIT_NAMES[units.unit])
        bet: dict[str, Action] = {
            "−": partial(session.change_bet, -1),
            f"Bet {fixed(session.bet)}": lambda: None,
            "+": partial(session.change_bet, 1),
        }
        ui.chips(bet, room.right - ui.px(170), room.y, ui.px(170))
        below = ui.paragraph(units.legend, room.x, below + ui.px(2), room.width, ACCENT) + ui.px(8)
        body = Rect(room.x, below, room.width, room.bottom - below)
        self.scroll.follow(game.id)
        with ui.scrolled(body, self.scroll) as top:
            width = body.width - ui.px(12)
            y = self._cards(ui, units, body.x, top, width)
            # Books bring their pays and lines, but not their rules.
            sections = rules_of(units) if isinstance(session.source, GameSource) else {}
            facts = [f"{name}: {value}" for name, value in facts_of(game)]
            y = self._lines(ui, game, body.x, self._sections(ui, sections, body.x, y, width), width)
            self.scroll.content = (
                self._sections(ui, {"Game sheet": facts} if facts else {}, body.x, y, width) - top
            )

    def _cards(self, ui: Ui, units: Units, x: int, y: int, width: int) -> int:
        rows, session = pay_rows(units), self.app.session
        shown, columns, gap = session.sides[0].show.game, max(1, width // ui.px(220)), ui.px(8)
        size = (
            (width + gap) // columns - gap,
            ui.px(max(104, 38 + 19 * max((len(row.pays) for row in rows), default=0))),
        )
        for number, row in enumerate(rows):
            card = Rect(
                (x + number % columns * (size[0] + gap), y + number // columns * (size[1] + gap)), size
            )
            ui.box(card, RAISED)
            put(
                ui.surface,
                picture_of(look_of(Cell(row.symbol), shown, session.theme), ui.px(84)),
                (card.x + ui.px(50), card.centery),
            )
            line = Rect(card.x + ui.px(100), card.y + ui.px(8), card.width - ui.px(112), ui.px(20))
            ui.label(shown.title_of(row.symbol), line, bold=True)
            for place, (span, pay) in enumerate(row.pays):
                ui.label(span, line.move(0, ui.px(22 + 19 * place)), QUIET)
                ui.label(pay, line.move(0, ui.px(22 + 19 * place)), ACCENT, bold=True, align="right")
        return y + -(-len(rows) // columns) * (size[1] + gap)

    def _sections(self, ui: Ui, sections: dict[str, list[str]], x: int, y: int, width: int) -> int:
        for heading, paragraphs in sections.items():
            ui.label(heading, Rect(x, y + ui.px(10), width, ui.px(24)), ACCENT, 16, True)
            y += ui.px(36)
            for paragraph in paragraphs:
                y = ui.paragraph(paragraph, x, y, width, size=15) + ui.px(3)
        return y

    def _lines(self, ui: Ui, game: Game, x: int, y: int, width: int) -> int:
        if not game.lines:
            return y
        y, dot = self._sections(ui, {"Lines": []}, x, y, width), ui.px(13)
        pitch = dot * game.grid.reels + ui.px(40), dot * max(game.heights) + ui.px(14)
        columns = max(1, width // pitch[0])
        for number, line in enumerate(game.lines):
            left, top = x + number % columns * pitch[0], y + number // columns * pitch[1]
            if -pitch[1] < top < ui.surface.height:
                ui.label(str(number + 1), Rect(left, top, ui.px(24), dot), QUIET, 13, align="right")
                for reel, row in (
                    (reel, row) for reel, height in enumerate(game.heights) for row in range(height)
                ):
                    cell = left + ui.px(29) + reel * dot, top + row * dot, dot - ui.px(2), dot - ui.px(2)
                    ui.surface.fill(ACCENT if line[reel] == row else RULE, cell)
        return y + -(-len(game.lines) // columns) * pitch[1]
