"""The general events that act on cells: they change, leave, are held, move, or are pointed at."""

import dataclasses
import math
from collections.abc import Iterable, Iterator
from functools import cached_property, partial

from slotviz.game.board import Board, Position, cell_at, cells_of
from slotviz.rounds import events as ev
from slotviz.timeline import special_effects
from slotviz.timeline.arithmetic import equation
from slotviz.timeline.beat import Beat
from slotviz.timeline.frame import Frame, Stroke, View
from slotviz.timeline.labels import rows_in_words
from slotviz.timeline.step import Cue, Words
from slotviz.timeline.steps.general import General, GeneralStep
from slotviz.timeline.steps.mechanics import CellChangeStep
from slotviz.timeline.steps.tumble import LeavingStep


class OnCellsStep(GeneralStep[General]):
    def listing(self, key: str, cells: Iterable[Position], board: Board) -> list[str]:
        return [self.about(key, at, self.name_of(cell_at(board, at))) for at in cells]


class ChangingStep(OnCellsStep[General], CellChangeStep[General]):
    def struck(self) -> Iterable[Position]:
        return self.cells()


class SetBoardStep(ChangingStep[ev.SetBoard], shows=ev.SetBoard):
    untitled = "studio.board"

    def cells(self) -> ev.Positions:
        old = set(cells_of(self.before.board))
        return tuple(at for at, cell in cells_of(self.event.board) if (at, cell) not in old)

    def describe(self) -> Words:
        return self.told("studio.board_caption", rows_in_words(self.event.board, self.cast))


class SetCellsStep(ChangingStep[ev.SetCells], shows=ev.SetCells):
    """A symbol that spreads grows out of the cell that had it. Any other cell turns where it stands."""

    def cells(self) -> ev.Positions:
        return tuple(at for at, _ in self.event.cells)

    @cached_property
    def seeds(self) -> dict[int, Position]:
        """Where each filled reel's symbol spreads from."""
        seeds = {}
        for reel in sorted({reel for reel, _ in self.cells()}):
            column = self.after.board[reel]
            places = [(reel, row) for row in range(len(column))]
            # A stack of mystery symbols turns over where it stands.
            unveiled = (
                len({other_cell.symbol for other_cell in self.before.board[reel]}) == 1
                and not self.event.source
            )
            all_change = set(places) <= set(self.cells())
            has_a_source = not set(places).isdisjoint(self.event.source)
            is_filled = len(column) > 1 and len({other_cell.symbol for other_cell in column}) == 1
            if is_filled and (has_a_source or (all_change and not unveiled)):
                alike = (at for at in places if cell_at(self.before.board, at).symbol == column[0].symbol)
                named = (at for at in places if at in self.event.source)
                seeds[reel] = next(named, None) or next(alike, places[len(places) // 2])
        return seeds

    @cached_property
    def origins(self) -> dict[Position, Position]:
        """Where each cell that grows out of another comes from."""
        origins = {}
        for at, cell in self.event.cells:
            alike = [
                place
                for place in self.event.source
                if cell_at(self.before.board, place).symbol == cell.symbol
            ]
            if origin := self.seeds.get(at[0]) or min(alike, key=partial(math.dist, at), default=None):
                origins[at] = origin
        return origins

    def declare(self) -> Iterator[Beat]:
        *lighting, change, fade = super().declare()
        yield from lighting
        if sources := set(self.event.source) - set(self.cells()):
            yield self.pulsing(sources)
        yield change
        if self.origins:
            yield change.part("spread", 0.15, 0.45, "out")
        yield fade

    def describe(self) -> Words:
        board = self.after.board
        cells = self.cells()
        lines = self.listing("cell.value", cells, board)
        names = {self.name_of(cell) for _, cell in self.event.cells}
        if len(names) > 1:  # they may differ only in their values
            names = {self.game.title_of(cell.symbol) for _, cell in self.event.cells}
        if len(names) != 1:
            return self.told("studio.cells_caption", lines, n=len(cells))
        if all(reel in self.seeds for reel, _ in cells):
            reels = self.say.listed(reel + 1 for reel in self.seeds)
            return self.told("general.fills", lines, n=len(self.seeds), reels=reels, symbol=names.pop())
        return self.told("general.becomes", lines, n=len(cells), symbol=names.pop())

    def animate(self, frame: Frame, t: float, view: View) -> None:
        super().animate(frame, t, view)
        for beat in self.named["highlight"]:
            self.spotlight(frame, self.accent(beat.cells), t, self.presence(t))
        spread = self.beat("spread").progress(t) if self.origins else 1
        for reel in self.seeds:
            frame.beams[self.centre((reel, 0))[0]] = self.beat("change").swell(t)
        if spread < 1 and not self.motion.reduced:
            for sprite in list(frame.sprites):
                if (at := sprite.position) and (origin := self.origins.get(at)):
                    x, y = _along(self.centre(origin), (sprite.x, sprite.y), spread)
                    new = dataclasses.replace(
                        sprite, cell=cell_at(self.after.board, at), position=None, x=x, y=y, scale=1
                    )
                    sprite.cell = cell_at(self.before.board, at)
                    sprite.scale = 1
                    sprite.alpha = 1 - spread
                    sprite.highlight = None
                    if spread or at == origin:
                        frame.sprites.append(new)


class GiveValuesStep(ChangingStep[ev.GiveValues], shows=ev.GiveValues):
    def cells(self) -> ev.Positions:
        return tuple(at for at, _ in self.event.multipliers + self.event.prizes)

    def describe(self) -> Words:
        say = self.say
        event = self.event
        values = [*(say.by(by) for _, by in event.multipliers), *(say.badge(pay) for _, pay in event.prizes)]
        if event.group:
            return self.told("general.shared", [], n=len(values), by=values[0])
        lines = self.listing("cell.value", self.cells(), self.after.board)
        if products := self.times_their_spots:
            lines = [self.about("cell.holds", at, product) for at, product in products.items()]
            return self.told("general.by_spots", lines, n=len(products))
        return self.told("general.values", lines, n=len(values), values=say.listed(dict.fromkeys(values)))

    @cached_property
    def times_their_spots(self) -> dict[Position, str]:
        """Each prize's arithmetic, if all that happens is that prizes are multiplied by their positions."""
        spots = {
            (reel, row): by for reel, values in enumerate(self.before.grid) for row, by in enumerate(values)
        }
        products = {}
        for at, prize in self.event.prizes:
            old = cell_at(self.before.board, at).prize or 0
            spot = spots.get(at) or 1
            if old * spot != prize:
                return {}
            if old:
                products[at] = equation([[old, spot]], prize, self.say)
        return products

    def animate(self, frame: Frame, t: float, view: View) -> None:
        super().animate(frame, t, view)
        frame.grid_pulses = dict.fromkeys(self.times_their_spots, self.beat("change").swell(t))


class SplitCellsStep(ChangingStep[ev.SplitCells], shows=ev.SplitCells):
    def cells(self) -> ev.Positions:
        return tuple(at for at, _ in self.event.counts)

    def describe(self) -> Words:
        counts = self.say.listed(sorted({count for _, count in self.event.counts}), "or")
        lines = self.listing("cell.value", self.cells(), self.after.board)
        return self.told("general.split", lines, n=len(lines), counts=counts)


class HoldCellsStep(ChangingStep[ev.HoldCells], shows=ev.HoldCells):
    def describe(self) -> Words:
        cells = self.event.positions
        key = "general.released" if self.event.release else "general.held"
        return self.told(key, self.listing("cell.holds", cells, self.after.board), n=len(cells))

    def cues(self) -> Iterator[Cue]:
        yield Cue(self.beat("change").length / 4, "clank")


class RemoveCellsStep(OnCellsStep[ev.RemoveCells], LeavingStep[ev.RemoveCells], shows=ev.RemoveCells):
    """They light up, with rays from whatever takes them, and vanish."""

    @cached_property
    def leavers(self) -> set[Position]:
        return set(self.event.positions)

    @cached_property
    def effect(self) -> str:
        """Where its rule names none, a symbol that goes and takes only its neighbours with it is a blast."""
        sources = self.event.source
        if self.event.effect or not sources or not set(sources) < self.leavers:
            return self.event.effect
        distances = (min(math.dist(source, at) for source in sources) for at in self.leavers)
        return "blast" if max(distances) < 2 else ""

    def strikes_at(self, settled: float) -> float:
        return self.lit_for

    @property
    def lit_for(self) -> float:
        return self.timing.feature / 2

    def declare(self) -> Iterator[Beat]:
        yield from self.lighting(self.leavers | set(self.event.source))
        lit = self.timed("show", "feature", 0, self.leavers)._replace(length=self.lit_for)
        yield lit
        if self.event.source and not special_effects.is_drawn(self, self.effect):
            yield lit.part("ray", 0, 0.7, "out")
        leaving = list(self.leaving(lit.end))
        yield from leaving
        end = max(beat.end for beat in (lit, *leaving))
        if self.effect:
            aftermath = Beat("show", end, self.timing.feature / 3, keys=lit.keys)
            end = aftermath.end
            yield aftermath
        yield self.fading(end)

    def describe(self) -> Words:
        cells = sorted(self.leavers)
        return self.told(
            "general.removed", self.listing("cell.holds", cells, self.before.board), n=len(cells)
        )

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "feature")
        yield Cue(self.lit_for, "pop", self.before.tumbles)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        if t < self.all_gone:  # the gaps stand empty, and their cells are drawn over them
            frame.sprites = [sprite for sprite in frame.sprites if sprite.position not in self.leavers]
        self.send_off(frame, t)
        self.light_up(frame, t, self.lit_for + self.timing.fade)
        if 0 < t < self.lit_for:
            for ray in self.named["ray"]:
                for at in self.leavers:
                    start = self.centre(min(self.event.source, key=lambda source: math.dist(source, at)))
                    tip = _along(start, self.centre(at), ray.progress(t))
                    if tip != start:
                        frame.strokes.append(Stroke((start, tip), self.theme.colours.accent, 0.7))


class MoveCellsStep(OnCellsStep[ev.MoveCells], shows=ev.MoveCells):
    @cached_property
    def held(self) -> frozenset[Position]:
        return self.after.held if self.event.displaced else self.before.held

    def declare(self) -> Iterator[Beat]:
        shown = self.before_fade("show", "feature", 0, (end for _, end in self.event.moves))
        yield from self.lighting(shown.cells, pulses=False)
        yield shown
        yield shown.part("move", 0.2, 0.6, "in_out")
        yield self.fading(shown.end)

    def describe(self) -> Words:
        lines = []
        for (reel, row), (to_reel, to_row) in self.event.moves:
            symbol = self.name_of(self.before.board[reel][row])
            lines.append(
                self.say(
                    "cell.moves",
                    symbol=symbol,
                    reel=reel + 1,
                    row=row + 1,
                    to_reel=to_reel + 1,
                    to_row=to_row + 1,
                )
            )
        return self.told("general.moved", lines, n=len(lines))

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "fly")
        yield Cue(self.beat("move").end, "land")

    def animate(self, frame: Frame, t: float, view: View) -> None:
        movers = {end for _, end in self.event.moves}
        starts = {end: start for start, end in self.event.moves + self.event.displaced}
        move = self.beat("move")
        way = move.progress(t)
        self.light_up(frame, t)
        if way < 1:
            for sprite in frame.sprites:
                if sprite.position in starts:
                    sprite.x, sprite.y = _along(
                        self.centre(starts[sprite.position]), (sprite.x, sprite.y), way
                    )
                    growth = 0.18 if sprite.position in movers else -0.4  # one passes over the other
                    sprite.scale = 1 + growth * move.swell(t)
        # What stood where a cell arrives fades away under it.
        overrun = starts.keys() - starts.values() if way < 1 else set()
        frame.sprites[:0] = [
            dataclasses.replace(sprite, position=None, alpha=1 - way**3)
            for sprite in self.sprites(self.before.board)
            if sprite.position in overrun
        ]


class PointAtStep(OnCellsStep[ev.PointAt], shows=ev.PointAt):
    def declare(self) -> Iterator[Beat]:
        return self.showing(self.event.positions)

    def describe(self) -> Words:
        cells = self.event.positions
        key = "general.won" if self.event.won else "general.pointed"
        return self.told(key, self.listing("cell.holds", cells, self.after.board), n=len(cells))

    def animate(self, frame: Frame, t: float, view: View) -> None:
        self.light_up(frame, t)


def _along(start: tuple[float, float], end: tuple[float, float], share: float) -> tuple[float, float]:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
