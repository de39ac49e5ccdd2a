"""A round's variables, and the meters that show them."""

from typing import NamedTuple

from slotviz.amounts import Number
from slotviz.engine.python.state import State
from slotviz.rounds import events as ev
from slotviz.words import in_words


class Feeding(NamedTuple):
    """What changes a variable."""

    cause: str = ""
    cells: ev.Positions = ()
    terms: tuple[Number, ...] = ()  # its old value, and then all that is added


class Variables:
    def __init__(self, state: State) -> None:
        self.state = state
        self.kinds = state.game.program.variables
        self.values: list[Number] = [kind.keys.start for kind in self.kinds]
        self.shown: dict[int, Number] = {}  # what each meter on the stage says

    def reset(self, lasts: str) -> None:
        for place, kind in enumerate(self.kinds):
            if kind.keys.lasts == lasts:
                self.values[place] = kind.keys.start

    def set(self, place: int, value: Number, feeding: Feeding, drawn: bool) -> None:
        changes = drawn or value != self.values[place]
        self.values[place] = value
        if changes:
            self.report(place, feeding)

    def on_stage(self, place: int) -> bool:
        kind = self.kinds[place]
        runs = {self.state.feature, *([self.state.bonus.feature] if self.state.bonus else [])}
        return bool(kind.keys.meter and runs & kind.during and (self.values[place] or not kind.holds_symbol))

    def show(self) -> None:
        """Brings the meters up to date, after a reset or as a feature comes or goes."""
        for place, value in enumerate(self.values):
            if self.shown.get(place) != (value if self.on_stage(place) else None):
                self.report(place, Feeding())

    def report(self, place: int, feeding: Feeding) -> None:
        cause, cells, terms = feeding
        kind = self.kinds[place]
        value = self.values[place]
        visible = self.on_stage(place)
        names = ["", *self.state.game.symbols]
        symbol = names[int(value)] if kind.holds_symbol and 0 <= value < len(names) else ""
        if not visible:
            shows = "nothing"
        elif symbol:
            shows = "symbol"
        else:
            shows = kind.keys.shows
        has_a_bar = shows == "number" and value >= 0
        end = (kind.keys.max or 0) if has_a_bar else 0
        self.shown.pop(place, None)
        if visible:
            self.shown[place] = value
        title = kind.keys.meter or in_words(kind.name).capitalize()
        self.state.emit(
            ev.SetMeter(cause, title, value, end, cells, shows, symbol, terms, quiet=not (visible and cause))
        )
