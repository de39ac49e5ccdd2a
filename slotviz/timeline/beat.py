"""A beat: one named movement of a step. The step's length, its drawing, the lanes and `timing` all read its beats."""

from typing import NamedTuple

from slotviz.game.board import Position
from slotviz.timeline.easing import progress, rising_progress, swell

# What each beat is, for the lanes and for the engineers' page.
ABOUT = {
    "clear": "The last board drops out of view, a reel at a time.",
    "spin": "A reel spins at a steady speed.",
    "anticipation": "A reel that could complete a bonus is lit, and lands late.",
    "land": "A reel's symbols drop in, the lowest first, or a spinning reel slows to its stop.",
    "slide": "The top reel slides in from the right.",
    "bounce": "Symbols that have landed squash by 12%, and hop by 6% of a cell.",
    "settle": "Symbols play their own landing animation.",
    "light_up": "The cells are marked, and the others dim.",
    "highlight": "The lit cells pulse.",
    "badge": "A badge grows from 40% to its full size.",
    "sum": "A badge shows its sum, such as 5 × 3.",
    "hold": "A badge holds its amount.",
    "rise": "A badge floats up.",
    "turn": "One win is shown alone.",
    "count_up": "The meters count up.",
    "vanish": "The winners leave.",
    "sparks": "A ring and sparks spread from each cell.",
    "fall": "Symbols fall into the gaps, and new ones come in from above.",
    "fly": "A multiplier, a prize or a symbol flies to its meter.",
    "meter": "A meter swells with its new figure.",
    "change": "Cells turn into their new symbols or values, one after another.",
    "spread": "A symbol grows out of its cell into the others.",
    "move": "Symbols move to other cells.",
    "mark": "Positions are marked, or lose their marks.",
    "ray": "Rays reach from a symbol to the cells that it takes.",
    "show": "The cells stay lit.",
    "effect": "A rule's special effect strikes its cells.",
    "draw": "Symbols flick past, ever slower, and stop on one.",
    "entrance": "A scene takes the whole stage.",
    "banner_in": "A banner grows from 60% to its full size.",
    "banner": "A banner stays.",
    "tier": "A big win counts up through one tier.",
    "choose": "The game waits for the player to choose.",
    "open": "What was chosen opens.",
    "total": "The round's total stands.",
    "wait": "The round waits until it has lasted its shortest time.",
    "fade": "What the step has shown fades out.",
}


class Beat(NamedTuple):
    name: str  # one of ABOUT
    start: float  # seconds into its step
    length: float
    curve: str = "linear"
    cells: tuple[Position, ...] = ()  # those that it moves or lights
    keys: tuple[str, ...] = ()  # the theme's keys that set it. The first sets its length.

    @property
    def end(self) -> float:
        return self.start + self.length

    def progress(self, t: float) -> float:
        """Returns how far along its curve it has come."""
        return progress(t, self.start, self.length, self.curve)

    def counted(self, t: float) -> float:
        """Returns how far a figure has counted, which is never less than before."""
        return rising_progress(t, self.start, self.length, self.curve)

    def swell(self, t: float) -> float:
        return swell(t, self.start, self.length)

    def part(self, name: str, since: float, share: float, curve: str = "linear") -> "Beat":
        """Returns a beat that starts `since` of the way through this one, and lasts `share` of it."""
        start = self.start + since * self.length
        return Beat(name, start, share * self.length, curve, self.cells, self.keys[:1])

    def until(self, end: float) -> "Beat":
        """Returns it cut short at `end`."""
        if self.end <= end:
            return self
        start = min(self.start, end)
        return self._replace(start=start, length=end - start)

    def later(self, seconds: float) -> "Beat":
        return self._replace(start=self.start + seconds)


def milliseconds(seconds: float) -> float:
    """Rounds to a tenth of a millisecond, and gives a whole number as an int."""
    rounded = round(seconds * 1000.0, 1)
    return int(rounded) if rounded.is_integer() else rounded
