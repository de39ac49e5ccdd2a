"""Cells that change where they stand: turning wild, gaining or losing armour, expanding, sticking."""

from collections.abc import Iterator

from slotviz.amounts import by, times
from slotviz.rounds import events as ev
from slotviz.timeline import badges
from slotviz.timeline.easing import progress, swell
from slotviz.timeline.frame import Badge, Flyer, Frame, View
from slotviz.timeline.step import Cue, Fading, Reason, Shown, Words
from slotviz.words import counted, listed, plural


class Change(Fading[Shown]):
    """Lights some cells, and swaps each for its new self in a burst."""

    plate = ""

    def cells(self) -> ev.Positions:
        return getattr(self.event, "positions", ())

    def animate(self, frame: Frame, t: float, view: View) -> None:
        cells, span = self.cells(), self.rests[0]
        self.spotlight(frame, self.accent(cells), 0, self.presence(t))
        frame.pulses[self.plate] = swell(t, 0, span)
        old = {sprite.position: sprite.cell for sprite in self.sprites(self.before.board)}
        for item, sprite in enumerate(sprite for sprite in frame.sprites if sprite.position in cells):
            swap = span * (0.25 + 0.25 * item / len(cells))
            sprite.cell = old.get(sprite.position, sprite.cell) if t < swap else sprite.cell
            sprite.held = (t >= swap and sprite.position in self.after.held) or sprite.held
            sprite.scale = 1 + 0.2 * swell(t, swap - span * 0.2, span * 0.4)
            self.burst(
                frame, (sprite.x, sprite.y), self.theme.colours.accent, progress(t, swap, span * 0.45), item
            )


class TurningWild(Change[ev.SymbolTurnsWild], shows=ev.SymbolTurnsWild):
    plate = "turn_wild"

    def describe(self) -> Words:
        event, title = self.event, self.game.title_of(self.event.symbol)
        caption = f"After {counted(event.tumbles, 'tumble')}, every {title} turns wild"
        lines = caption, f"{len(event.positions)} on the board now, and each one that falls in"
        return Words(f"{title} turns wild", caption, (Reason(f"{title} turns wild", lines),))


class Protecting(Change[ev.Protect], shows=ev.Protect):
    plate = "protection"

    def describe(self) -> Words:
        event = self.event
        names = listed(plural(self.game.title_of(symbol)) for symbol in event.symbols)
        layers = counted(event.layers, "layer")
        lines = f"{event.removed} have tumbled away", f"{names} now wear {layers}, as do those that fall in"
        caption = f"{event.removed} have tumbled away, so the rest wear {layers} of armour"
        return Words(f"Armour: {layers}", caption, (Reason("Protection", lines),))


class LosingLayer(Change[ev.LoseLayer], shows=ev.LoseLayer):
    def describe(self) -> Words:
        winners = counted(len(self.event.positions), "protected winner")
        return Words("Armour holds", f"Armour holds: {winners} will stay, one layer thinner")

    def cues(self) -> Iterator[Cue]:
        yield Cue(self.rests[0] / 4, "clank")


class WildReels(Change[ev.NewExpandingWilds | ev.UpdateExpandingWilds]):
    def cells(self) -> ev.Positions:
        return tuple(
            (reel, row) for (reel, _), _ in self.event.wilds for row in range(len(self.after.board[reel]))
        )

    @property
    def reels(self) -> str:
        return (
            listed(f"reel {reel + 1} at {by(factor)}" for (reel, _), factor in self.event.wilds) or "no reel"
        )


class Expanding(WildReels, shows=ev.NewExpandingWilds):
    def describe(self) -> Words:
        return Words("Wilds expand", f"A wild expands to fill {self.reels}")


class StayingWild(WildReels, shows=ev.UpdateExpandingWilds):
    def describe(self) -> Words:
        return Words("Wild reels stay", f"Expanded wilds stay on {self.reels}")


class Sticking(Change[ev.NewStickySymbols], shows=ev.NewStickySymbols):
    def cells(self) -> ev.Positions:
        return tuple(at for at, _ in self.event.prizes)

    def describe(self) -> Words:
        prizes = listed(times(prize) for _, prize in self.event.prizes)
        return Words("Prizes stick", f"New prizes stick to the board: {prizes}")


class PayingPrizes(Fading[ev.PrizeWinInfo], shows=ev.PrizeWinInfo):
    def length(self) -> float:
        return self.timing.fly + self.timing.badge_hold + self.timing.fade

    def describe(self) -> Words:
        event = self.event
        caption = f"{counted(len(event.prizes), 'prize')} add up to {times(event.total)}"
        lines = (f"{' + '.join(times(prize) for _, prize in event.prizes)} = {times(event.total)}",)
        return Words("Prizes pay", caption, (Reason("Prizes", lines, event.total),), event.total)

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "win", 3)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        cells, presence = [at for at, _ in self.event.prizes], self.presence(t)
        self.spotlight(frame, self.accent(cells), t, presence)
        if 0 < (p := progress(t, 0, self.timing.fly, self.easing.fly)) < 1:
            frame.flyers = [
                Flyer(times(prize), self.centre(at), "spin_win", p) for at, prize in self.event.prizes
            ]
        self.count_up(frame, t, self.timing.fly)
        text, anchor = times(self.event.total), self.geometry.centre_of_mass(self.after.board, cells)
        if presence > 0:
            spot = badges.place([anchor], [text], self.geometry)[0][0]
            frame.badges.append(Badge(text, spot, anchor, self.theme.colours.wins[0], 1, presence))
