"""Cells that change where they stand: turning wild, gaining or losing armour, expanding, sticking."""

from collections.abc import Iterator

from slotviz.rounds import events as ev
from slotviz.timeline.arithmetic import equation
from slotviz.timeline.beat import Beat
from slotviz.timeline.easing import progress, swell
from slotviz.timeline.frame import Badge, Flyer, Frame, View
from slotviz.timeline.step import BADGE_KEYS, Cue, Fading, Reason, Shown, Words


class CellChangeStep(Fading[Shown]):
    """Lights some cells, and swaps each for its new self in a burst."""

    plate = ""  # the one that pulses with it

    def cells(self) -> ev.Positions:
        return getattr(self.event, "positions", ())

    def declare(self) -> Iterator[Beat]:
        change = self.before_fade("change", "feature", 0, self.cells())
        yield from self.lighting(change.cells, pulses=False)
        yield change
        yield self.fading(change.end)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        cells = self.cells()
        change = self.beat("change")
        span = change.length
        self.spotlight(frame, self.accent(cells), 0, self.presence(t))
        frame.pulses[self.plate] = change.swell(t)
        old = {sprite.position: sprite.cell for sprite in self.sprites(self.before.board)}
        for item, sprite in enumerate(sprite for sprite in frame.sprites if sprite.position in cells):
            swap = span * (0.25 + 0.25 * item / len(cells))
            if t < swap:
                sprite.cell = old.get(sprite.position, sprite.cell)
            elif sprite.position in self.after.held:
                sprite.held = True
            sprite.scale = 1 + 0.2 * swell(t, swap - span * 0.2, span * 0.4)
            self.burst(
                frame, (sprite.x, sprite.y), self.theme.colours.accent, progress(t, swap, span * 0.45), item
            )


class SymbolTurnsWildStep(CellChangeStep[ev.SymbolTurnsWild], shows=ev.SymbolTurnsWild):
    plate = "turn_wild"

    def describe(self) -> Words:
        say = self.say
        event = self.event
        symbol = self.game.title_of(self.event.symbol)
        title = say("turn_wild.title", symbol=symbol)
        caption = say("turn_wild.caption", n=event.tumbles, symbol=symbol)
        return Words(
            title, caption, (Reason(title, (caption, say("turn_wild.cells", n=len(event.positions)))),)
        )


class ProtectStep(CellChangeStep[ev.Protect], shows=ev.Protect):
    plate = "protection"

    def describe(self) -> Words:
        say = self.say
        event = self.event
        caption = say("armour.caption", removed=event.removed, n=event.layers)
        lines = caption, say("armour.who", symbols=say.listed(map(self.game.title_of, event.symbols)))
        return Words(say("armour.title", n=event.layers), caption, (Reason(say("armour.heading"), lines),))


class LoseLayerStep(CellChangeStep[ev.LoseLayer], shows=ev.LoseLayer):
    def describe(self) -> Words:
        return Words(self.say("armour.holds"), self.say("armour.holds_caption", n=len(self.event.positions)))

    def cues(self) -> Iterator[Cue]:
        yield Cue(self.beat("change").length / 4, "clank")


class WildReelsStep(CellChangeStep[ev.NewExpandingWilds | ev.UpdateExpandingWilds]):
    def cells(self) -> ev.Positions:
        return tuple(
            (reel, row) for (reel, _), _ in self.event.wilds for row in range(len(self.after.board[reel]))
        )

    def in_words(self, key: str) -> Words:
        say = self.say
        reels = say.listed(
            say("wild_reel.item", reel=reel + 1, by=say.by(by)) for (reel, _), by in self.event.wilds
        )
        return Words(say(key), say(f"{key}_caption", reels=reels) if reels else say("wild_reel.none"))


class NewExpandingWildsStep(WildReelsStep, shows=ev.NewExpandingWilds):
    def describe(self) -> Words:
        return self.in_words("wild_reel.expand")


class UpdateExpandingWildsStep(WildReelsStep, shows=ev.UpdateExpandingWilds):
    def describe(self) -> Words:
        return self.in_words("wild_reel.stay")


class NewStickySymbolsStep(CellChangeStep[ev.NewStickySymbols], shows=ev.NewStickySymbols):
    def cells(self) -> ev.Positions:
        return tuple(at for at, _ in self.event.prizes)

    def describe(self) -> Words:
        prizes = self.say.listed(self.say.badge(prize) for _, prize in self.event.prizes)
        return Words(self.say("prizes.stick"), self.say("prizes.stick_caption", prizes=prizes))


class PrizeWinInfoStep(Fading[ev.PrizeWinInfo], shows=ev.PrizeWinInfo):
    def declare(self) -> Iterator[Beat]:
        cells = [at for at, _ in self.event.prizes]
        flight = self.timed("fly", "fly", 0, cells, "fly")
        hold = self.timed("hold", "badge_hold", flight.end, also=BADGE_KEYS)
        yield from self.lighting(cells)
        yield flight
        yield self.counting(flight.end, hold.end)
        yield hold
        yield self.fading(hold.end)

    def describe(self) -> Words:
        say = self.say
        event = self.event
        caption = say("prizes.pay_caption", n=len(event.prizes), pay=say.pay(event.total))
        lines = (equation([[prize] for _, prize in event.prizes], event.total, say),) if event.prizes else ()
        return Words(
            say("prizes.pay"), caption, (Reason(say("prizes.heading"), lines, event.total),), event.total
        )

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "win", 3)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        cells = [at for at, _ in self.event.prizes]
        presence = self.presence(t)
        self.light_up(frame, t)
        flight = self.beat("fly")
        if 0 < t < flight.end:
            frame.flyers = [Flyer("", self.centre(at), "spin_win", flight.progress(t)) for at in cells]
        self.count_up(frame, t)
        text = self.say.badge(self.event.total)
        anchor = self.geometry.centre_of_mass(self.after.board, cells)
        if presence > 0:
            spot = self.badge_spot(anchor, text)
            frame.badges.append(Badge(text, spot, anchor, self.theme.colours.wins[0], 1, presence))
