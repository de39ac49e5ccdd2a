"""A tester's edits, made as the round reaches the boards that they are for."""

import re
from collections.abc import Callable

from slotviz import limits
from slotviz.amounts import Number, simplest
from slotviz.engine.force import Force, Place
from slotviz.engine.python.reels import Reels
from slotviz.engine.python.rules import Rules
from slotviz.engine.python.state import State
from slotviz.engine.rng import cell_index
from slotviz.errors import SlotvizError, nearest, quoted
from slotviz.files.values import Invalid, number_in, parse_factor, whole_in
from slotviz.game.board import Board, Cell, cell_at, cells_of, match_symbol
from slotviz.rounds import events as ev

_count = whole_in(0, limits.FREE_SPINS_PER_ROUND)


class Editing:
    def __init__(self, state: State, rules: Rules, force: Force) -> None:
        self.state = state
        self.game = state.game
        self.rules = rules
        self.edits = force.parsed_edits()
        self.spin = -1

    @property
    def place(self) -> Place:
        return Place(self.spin, self.state.tumbles)

    def board(self, usual: Board, reels: Reels, dressed: Callable[[Board], Board]) -> Board:
        """A cell that the edit writes as it is stays as it is, with its armour and its size."""
        fields = self.edits.get(self.place, {})
        reels.force_next(Force(next=fields.pop("next", "")))
        if "board" not in fields:
            return usual
        board = self.game.parse_board(fields.pop("board"))
        old = dict(cells_of(usual))
        if self.state.tumbles and list(map(len, board)) != list(map(len, usual)):
            raise self.error("board", "a tumble cannot change a reel's height. Edit the board as it lands.")

        def cell(reel: int, row: int, new: Cell) -> Cell:
            if str(old.get((reel, row))) == str(new):
                return old[reel, row]
            board_of_one_cell = ((reels.valued(new, cell_index(reel, row)),),)
            return cell_at(dressed(board_of_one_cell), (0, 0))

        return tuple(
            tuple(cell(reel, row, new) for row, new in enumerate(cells)) for reel, cells in enumerate(board)
        )

    def counters(self, chain_tumbles: int) -> int:
        """Sets the rest of this board's edit. Returns the chain's place."""
        for name, text in self.edits.pop(self.place, {}).items():
            try:
                if name == "chain" and self.game.multipliers.chain:
                    chain_tumbles = self.chain(parse_factor(text))
                else:
                    self.set(name, text)
            except Invalid as error:
                raise self.error(name, str(error)) from None
        return chain_tumbles

    def chain(self, value: Number) -> int:
        """Sets the chain multiplier. Returns how many tumbles bring it there."""
        chain = self.game.multipliers.chain
        assert chain
        tumbles = 0
        if chain.step:
            tumbles = (value - 1) // chain.step
        elif value in chain.rungs:
            tumbles = chain.rungs.index(value)
        is_in_play = self.state.bonus or chain.during == "always"
        if is_in_play and chain.after(tumbles) == value:
            self.state.emit(ev.UpdateGlobalMult(simplest(value)))
            return tumbles
        rungs = ", ".join(dict.fromkeys(f"{float(chain.after(n)):g}" for n in range(6)))
        raise Invalid(f"the chain multiplier cannot be that here. Its first values are {rungs}.")

    def set(self, name: str, text: str) -> None:
        state = self.state
        variables = [variable.name for variable in self.game.program.variables]
        meters = {mechanic.meter: mechanic for mechanic in self.rules.mechanics if mechanic.meter}
        position = re.fullmatch(r"position ([0-9]+),([0-9]+)", name)
        if name in variables:
            self.variable(variables.index(name), text)
        elif name == "spins" and state.run:
            self.rules.set_spins(state.run, _count(text), ev.EDITED, ())
        elif name == "bonus" and state.bonus:
            state.bonus.multiplier = simplest(parse_factor(text))
            state.emit(ev.SetMeter(ev.EDITED, "Bonus", state.bonus.multiplier, shows="bonus", quiet=True))
        elif position and "position" in meters:
            meters["position"].set_meter(_count(text), (int(position[1]) - 1, int(position[2]) - 1))
        elif name in meters.keys() - {"position"}:
            meters[name].set_meter(_count(text), (0, 0))
        else:
            known = ["board", "next", *variables, *meters]
            if state.run:
                known.append("spins")
            if state.bonus:
                known.append("bonus")
            raise Invalid(f"this board has nothing of that name. {nearest(name, known)}")

    def variable(self, place: int, text: str) -> None:
        symbols = list(self.game.symbols)
        variables = self.rules.variables
        if not self.game.program.variables[place].holds_symbol:
            variables.values[place] = simplest(number_in(-limits.NUMBER)(text))
        elif symbol := match_symbol(text, symbols):
            variables.values[place] = symbols.index(symbol) + 1
        else:
            raise Invalid(f"{quoted(text)} is not a symbol of this game. {nearest(text, symbols)}")
        variables.show()

    def error(self, name: str, message: str) -> SlotvizError:
        return SlotvizError(f"edit of spin {self.place.spin}, tumble {self.place.tumble}, {name}: {message}")

    def check_all_made(self) -> None:
        if self.edits:
            spin, tumble = next(iter(self.edits))
            raise SlotvizError(
                f"edit: the round never comes to spin {spin}, tumble {tumble}. Both count from 0."
            )
