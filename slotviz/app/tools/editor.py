"""Editing any board of a round. Each edit plays the round anew, so the stage shows its real wins."""

import dataclasses
from typing import Any, NamedTuple

import pygame

from slotviz.amounts import Number, plain
from slotviz.app.state.notices import Notices
from slotviz.app.state.session import Session
from slotviz.app.widgets.field import clipboard
from slotviz.engine.force import UNFORCED, Force, Place
from slotviz.game.board import Board, Cell, Pattern, Position, changed, format_board
from slotviz.game.model import Game
from slotviz.game.rules.expressions import outcomes
from slotviz.rounds import events as ev
from slotviz.sources import GameSource
from slotviz.timeline.inline_updates import meter_title
from slotviz.timeline.step import Step
from slotviz.words import in_words

WAITING_ROWS = 3
_FIRST = Place(0, 0)
_BEFORE_THE_WINS = ("symbolTurnsWild", "protect", "updateGrid")


class Counter(NamedTuple):
    name: str  # as an edit writes it
    title: str
    value: str


class Editor:
    def __init__(self, session: Session, notices: Notices) -> None:
        self.session = session
        self.notices = notices
        self.place = _FIRST
        self.history: list[Force] = []
        self.position_brush: int | None = None  # while it paints the positions' multipliers
        self._brush = Cell("")
        self._editing: object = None

    @property
    def active(self) -> bool:
        """Moving to another round closes it."""
        return self._editing == (self.session.source.spec, self.session.address)

    @property
    def game(self) -> Game:
        return self.session.source.game

    @property
    def brush(self) -> Cell:
        return self._brush if self._brush.symbol in self.game.symbols else Cell(next(iter(self.game.symbols)))

    def choose(self, brush: Cell) -> None:
        self._brush = brush
        self.position_brush = None

    def brushes(self) -> list[Cell]:
        """The chosen symbol, with each value that the game can give it."""
        name = self.brush.symbol
        symbol = self.game.symbols[name]
        found: dict[str, set[Number]] = {
            "multiplier": {value for value, _ in symbol.values + symbol.free_values},
            "prize": {value for value, _ in symbol.prizes},
        }
        for rule in self.game.program.rules:
            for action in rule.actions:
                if action.verb in found and rule.cells and name in (rule.cells.keys.symbol or [name]):
                    found[action.verb] |= {value + action.adds for value in outcomes(action.amount) or ()}
        multipliers = (Cell(name, value) for value in sorted(found["multiplier"]))
        return [Cell(name), *multipliers, *(Cell(name, prize=value) for value in sorted(found["prize"]))]

    def _boards(self, spin: int) -> list[Step[Any]]:
        """The steps that bring a spin's boards."""
        timeline = self.session.sides[0]
        steps = (timeline.steps[index] for index in timeline.spins[min(spin, len(timeline.spins) - 1)])
        return [step for step in steps if step.kind in ("reveal", "tumbleBoard")]

    @property
    def arrival(self) -> Step[Any]:
        """The step that brings the board which is being edited."""
        return self._boards(self.place.spin)[: self.place.tumble + 1][-1]

    def _through(self, *kinds: str) -> Step[Any]:
        """The last step of the board's arrival, its edits, and what follows of these kinds."""
        step = self.arrival
        for later in self.session.sides[0].steps[step.index + 1 :]:
            if later.kind not in kinds and ev.EDITED not in vars(later.event).values():
                break
            step = later
        return step

    @property
    def board(self) -> Board:
        return self._through().after.board

    def counters(self) -> list[Counter]:
        step = self._through(*_BEFORE_THE_WINS)
        game = self.game
        scene = step.after
        chain = game.multipliers.chain
        found = []
        if chain and (scene.free or chain.during == "always"):
            found.append(Counter("chain", "Chain multiplier", plain(scene.chain)))
        if scene.free:
            found.append(Counter("bonus", "Bonus multiplier", plain(scene.bonus_multiplier)))
        if scene.free or scene.respins:
            left = scene.respins.left if scene.respins else scene.free_total - scene.free_spin
            found.append(Counter("spins", "Spins left", str(left)))
        shown = {meter.meter: getattr(meter, "symbol", "") or plain(meter.value) for meter in scene.meters}
        built_in = (meter.meter for meter in scene.meters if isinstance(meter, ev.UpdateMeter))
        found += (Counter(name, meter_title(name, step.say), shown[name]) for name in built_in)
        for variable in game.program.variables:
            meter = variable.keys.meter
            value = shown.get(meter) or self._fields().get(variable.name, "")
            found.append(Counter(variable.name, meter or in_words(variable.name).capitalize(), value))
        return found

    def _fields(self) -> dict[str, str]:
        """What has been edited on this board so far."""
        force = self.session.address.force
        fields = {"next": force.next} if self.place == _FIRST else {}
        return fields | force.parsed_edits().get(self.place, {})

    def toggle(self) -> None:
        if self.active:
            self._editing = None
            return
        session = self.session
        timeline = self.session.sides[0]
        index = timeline.step_at(session.own_time).index
        spin = timeline.spin_number(index)
        force = session.address.force
        if self.game and not self._boards(spin):  # asking for the game raises, for books with no paytable
            return
        self.place = Place(spin, max(0, sum(step.index <= index for step in self._boards(spin)) - 1))
        self.history = []
        if self.place != _FIRST and not (force or isinstance(session.source, GameSource)):
            force = Force(format_board(self.board))
            self.place = _FIRST
            self.notices.tell("A book cannot play on from an edit, so this board opens a round of its own.")
        self._force(force)

    def _force(self, force: Force) -> None:
        """Plays the round with these edits, and shows this board's wins."""
        session = self.session
        session.go(dataclasses.replace(session.address, force=force))
        spin = min(self.place.spin, len(session.sides[0].spins) - 1)
        self.place = Place(spin, min(self.place.tumble, len(self._boards(spin)) - 1))
        last = self._through(*_BEFORE_THE_WINS).index
        steps = session.sides[0].steps
        wins_follow = last + 1 < len(steps) and steps[last + 1].kind == "winInfo"
        session.seek(last + 1 if wins_follow else last)
        self._editing = session.source.spec, session.address

    def _remembering(self, force: Force) -> None:
        """The same, so that it can be undone."""
        if force != (before := self.session.address.force):
            self._force(force)
            self.history.append(before)

    def change(self, **fields: str) -> None:
        force = self.session.address.force
        if not (force or isinstance(self.session.source, GameSource)):
            force = Force(format_board(self.board))
        self._remembering(force.edited(self.place, **fields))

    def reset(self) -> None:
        self._remembering(UNFORCED)

    def undo(self) -> None:
        if self.history:
            self._force(self.history.pop())

    def play(self) -> None:
        self._editing = None
        self.session.seek(self.arrival.index, 0)
        self.session.playback.play()

    def paint(self, position: Position) -> None:
        if self.position_brush is None:
            self.change(board=format_board(changed(self.board, [position], lambda _: self.brush)))
        else:
            self.change(**{f"position {position[0] + 1},{position[1] + 1}": str(self.position_brush)})

    def waiting(self) -> Pattern:
        """What falls next, in at least WAITING_ROWS rows."""
        reels = Force(next=self._fields().get("next", "")).parsed_next(self.game)
        return tuple((None,) * (WAITING_ROWS - len(cells)) + cells for cells in reels)

    def paint_waiting(self, reel: int, row: int) -> None:
        """A second click with the same brush gives the cell back to the strip."""
        waiting = list(map(list, self.waiting()))
        brush = self.game.with_own_multiplier(self.brush)
        waiting[reel][row - WAITING_ROWS] = None if waiting[reel][row - WAITING_ROWS] == brush else brush
        self.change(next=format_board(tuple(map(tuple, waiting))) if any(map(any, waiting)) else "")

    def grow(self, reel: int) -> None:
        """Adds a row to a reel. After its greatest height comes its least."""
        rows = self.game.variable_rows
        board = list(self.board)
        assert rows
        least = rows.min + self.game.top_rows(reel)
        most = self.game.heights[reel]
        board[reel] = board[reel][:least] if len(board[reel]) == most else (*board[reel], self.brush)
        self.change(board=format_board(tuple(board)))

    def press(self, key: int, control: bool) -> bool:
        """Returns whether the key was the editor's."""
        if control and key == pygame.K_z:
            self.undo()
        elif control and key == pygame.K_v:
            self.change(board=" / ".join(clipboard().strip().splitlines()))
        elif key in (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER):
            self.play()
        elif key == pygame.K_ESCAPE:
            self.toggle()
        elif key in (pygame.K_LEFT, pygame.K_RIGHT):
            self.turn(1 if key == pygame.K_RIGHT else -1)
        else:
            return False
        return True

    def turn(self, boards: int) -> None:
        """To another of the round's boards."""
        spins = range(len(self.session.sides[0].spins))
        places = [Place(spin, tumble) for spin in spins for tumble in range(len(self._boards(spin)))]
        if self.session.address.force or isinstance(self.session.source, GameSource):
            self.place = places[min(max(places.index(self.place) + boards, 0), len(places) - 1)]
            self._force(self.session.address.force)
