"""Whether the winners, and only they, are lit.

Games light a win in many ways: a frame, a glow, an animation, or by dimming the rest. Each has a measure here,
and the ones that tell most winners from most losers in this recording are believed about the others.
"""

from typing import NamedTuple

import numpy as np

from slotviz.game.board import centre_of
from slotviz.live.verify.expected import AROUND, Floats, Ints, Mask
from slotviz.live.verify.findings import FilmVerdict, in_words
from slotviz.live.verify.footage import Footage, inner, signatures
from slotviz.live.verify.tracking import Sighting
from slotviz.rounds.events import Unknown, WinInfo
from slotviz.timeline.step import Step

_RIM, _SYMBOL, _CHANGE = range(3)  # the measures
_LEAST_GAP = np.array([7, 14, 8], np.float32)  # between winners and losers
_TRUST = np.array([1, 1, 0.45])  # a line or a badge is change too
_TELLING = np.array([0.5, 1.2, 2])  # the gap over the scatter at which a measure has a say in every fault
# The same, at which a win may be lit, and at which it surely is.
_FAINT = 0.7
_CLEAR = 1.5
_LIT = 0.61
_UNLIT = 0.44
_BRIGHT_RIM = 15  # levels above the same symbol's elsewhere
# Seconds.
_BRIEFEST = 0.3
_LONGEST_TUMBLE = 1.3
_GLIMPSE = 0.8
_BADGE_REACH = 1.3, 0.8  # cells across and down
_BADGE_CORE = 0.35, 0.35  # a badge this near a cell's middle can outshine all of it
_SURE = 1.9  # the clarity below which a loser must be as lit as the winners to count
_CRISP = 5  # the quality of a dimming that the edge of a badge cannot fake
_MOST_FRAMES = 300
_LUMA = np.array([0.3, 0.5, 0.2], np.float32)


class _Showing(NamedTuple):
    """One win, where it stands out most."""

    frame: int
    litness: Floats  # of each cell: 0 like the losers, 1 like the winners
    measure: int  # the one that tells best
    clarity: float


def judge_lights(footage: Footage, sightings: list[Sighting], verdict: FilmVerdict) -> None:
    rims = np.concatenate([_darkest_side(seen.plain_slots @ _LUMA) for seen in sightings])
    looks = np.concatenate([seen.shot.looks for seen in sightings])
    lost = ~np.concatenate([seen.shot.winners for seen in sightings])
    hidden = {at for one in verdict.findings if one.rule in ("covered", "cut-off") for at in one.cells}
    for seen in (seen for seen in sightings if seen.shot.win_steps):
        unlit_rims = np.array(
            [np.quantile(rims[looks == look], 0.25) for look in seen.shot.looks], np.float32
        )
        # A symbol that is only ever seen winning may never be seen unlit. If its rim outshines all, it is lit.
        framed = ~np.isin(seen.shot.looks, looks[lost]) & (
            unlit_rims > rims[lost].max(initial=0) + _BRIGHT_RIM
        )
        unlit_rims[framed] = np.median(rims)
        board = _Board(footage, seen, ~seen.shot.mask(hidden), unlit_rims)
        for step in seen.shot.win_steps:
            board.judge(step, verdict)


class _Board:
    def __init__(self, footage: Footage, seen: Sighting, in_view: Mask, unlit_rims: Floats) -> None:
        self.footage = footage
        self.seen = seen
        self.shot = seen.shot
        self.in_view = in_view
        self.losers = in_view & ~seen.shot.winners
        self.still = len(footage) == 1
        frames = _before_leaving(footage, seen)
        stride = 1 + len(frames) // _MOST_FRAMES
        self.frames = frames[::stride]
        self.brief = len(frames) < footage.frames_in(_GLIMPSE)
        self.least = 1 if self.still else max(2, footage.frames_in(_BRIEFEST) // stride)
        self.patches = footage.patches(self.frames, footage.script.slots[seen.shot.slots])
        # A winner may have been lit from its very first frame.
        excess = _darkest_side(seen.plain_slots @ _LUMA) - unlit_rims
        self.head_start = excess * (seen.shot.winners & (excess > _BRIGHT_RIM))

    def judge(self, step: Step[WinInfo], verdict: FilmVerdict) -> None:
        shot = self.shot
        winners = self.shot.mask({at for win in step.event.wins for at in win.positions})
        wins = [cells for win in step.event.wins if (cells := shot.mask(win.positions) & self.in_view).any()]
        if self.losers.sum() < 2 or not wins:
            verdict.skip(step.index, shot.at(winners), "Too few cells are in view to tell lit from unlit.")
            return
        shown = self._showings(wins)
        sure = self.in_view & ~shot.mask(shot.restyled)
        if max((one.clarity for one in shown), default=0) < _CLEAR:
            if (shown and not self.brief) or self.still or not sure[winners].all():
                verdict.skip(step.index, shot.at(winners), "It is not clear whether the win is lit.")
            else:
                text = "The win is never shown: its cells are not lit, and the others are not dimmed."
                verdict.fault(
                    "win-missing", step.index, self.footage.time(self.seen.settled), shot.at(winners), text
                )
            return
        verdict.matched[step.index] = time = self.footage.time(min(one.frame for one in shown))
        litness = np.max([one.litness for one in shown], axis=0)
        unlit = winners & sure & (litness < _UNLIT)
        lit = self.losers & sure & (litness > _LIT)
        lit &= [step.game.role_of(cell.symbol) != "scatter" for cell in shot.cells]  # they shine as they land
        if any(one.measure == _RIM for one in shown):
            # A cell with only winners beside it may be framed by their frames and the board's.
            lost = set(shot.at(~winners))
            lit &= shot.mask({(x + a, y + b) for x, y in lost for a, b in AROUND} & lost)
        if all(one.measure == _CHANGE for one in shown) and any(
            win.kind == "lines" for win in step.event.wins
        ):
            lit[:] = False  # a line runs on over cells that did not win
        for rule, wrong, text in (
            ("winner-not-lit", unlit, "wins, but is not lit"),
            ("loser-lit", lit, "is lit, but does not win"),
        ):
            for at in shot.at(wrong):
                verdict.fault(rule, step.index, time, [at], f"{in_words([at]).capitalize()} {text}.")
        doubtful = np.where(winners, litness < 0.55, self.losers & (litness > 0.5))
        if places := shot.at(doubtful & ~(unlit | lit)):
            verdict.skip(step.index, places, f"It is not clear whether these are lit: {in_words(places)}.")

    def _showings(self, wins: list[Mask]) -> list[_Showing]:
        if len(self.frames) < self.least:
            return []
        if self.still:  # with no picture from before the win, the losers' ground stands in for one
            measures = _measures(
                self.patches, np.median(self.patches[:, self.losers], axis=1).repeat(len(self.losers), 0)
            )
            measures[..., _SYMBOL] = np.quantile(inner(self.patches) @ _LUMA, 0.8, axis=(-2, -1)) / 3
            measures[..., _CHANGE] = 0
        else:
            measures = _measures(self.patches, self.seen.plain_slots)
            measures[..., _RIM] += self.head_start
        return [showing for win in wins if (showing := self._showing(measures, win))]

    def _showing(self, measures: Floats, win: Mask) -> _Showing | None:
        """Wins may be shown together or in turn, so each is looked for by itself."""
        losers = self.losers
        measures = measures - np.median(measures[:, losers], axis=1, keepdims=True)
        strength = np.maximum(np.median(measures[:, win], axis=1) / _LEAST_GAP, 0)
        total = np.where(strength.max(axis=1) >= 1, strength.sum(axis=1), 0)
        if not (peak := np.sort(total)[-self.least]):
            return None
        chosen = np.flatnonzero(total >= 0.6 * peak)
        cells = np.median(measures[chosen], axis=0)
        gap = np.median(cells[win], axis=0)
        scatter = np.quantile(np.abs(cells[losers]), 0.7, axis=0) + np.median(
            np.abs(cells[win] - gap), axis=0
        )
        quality = np.where(gap >= 0.7 * _LEAST_GAP, gap / (scatter + 0.3 * _LEAST_GAP), 0)
        weights = (quality * _TRUST) ** 2
        if weights.max() < _FAINT**2:
            return None
        # A winner that shares its fellows with another win is lit in only some of these frames.
        cells[~losers] = np.sort(measures[chosen], axis=0)[-max(self.least, len(chosen) // 8), ~losers]
        each = np.clip(cells / np.maximum(gap, 1), 0, 1)
        telling = quality >= np.minimum(_TELLING, quality.max())
        telling &= (gap >= 1.4 * _LEAST_GAP) | (quality == quality.max())
        litness = each @ weights / weights.sum()
        # A badge or a neighbour can fool one measure, so a fault needs them all.
        at_most = each[:, telling].min(axis=1) + 0.15
        if quality[_SYMBOL] < _CRISP:
            at_most[self._under_badge(chosen, win)] -= 0.25
        np.minimum(at_most, _LIT - 0.03, out=at_most, where=self._near_middles(_BADGE_CORE))
        if weights.max() < _SURE**2:
            at_most -= 0.3
        telling[_CHANGE] = not telling[:_CHANGE].any()
        at_least = each[:, telling].max(axis=1) - 0.2
        litness = np.where(losers, np.minimum(litness, at_most), np.maximum(litness, at_least))
        first = chosen[chosen <= chosen[0] + 2 * self.least][-1]
        return _Showing(int(self.frames[first]), litness, int(weights.argmax()), float(weights.max() ** 0.5))

    def _under_badge(self, chosen: Ints, win: Mask) -> Mask:
        """Cells near a win's middle that have kept less of their symbol than the winners have."""
        now = signatures(self.patches[chosen])
        before = signatures(self.seen.plain_slots)
        kept = np.median((now * before).sum(axis=-1), axis=0)
        return np.asarray(self._near_middles(_BADGE_REACH) & (kept < np.median(kept[win]) - 0.1))

    def _near_middles(self, reach: tuple[float, float]) -> Mask:
        wins = [one for step in self.shot.win_steps for one in step.event.wins if one.positions]
        middles = np.array([at for one in wins for at in (centre_of(one.positions), one.overlay) if at])
        return np.asarray(
            (np.abs(np.array(self.shot.places)[:, None] - middles) < reach).all(axis=2).any(axis=1)
        )


def _darkest_side(light: Floats) -> Floats:
    """A frame goes all the way round a cell. A neighbour's frame, a badge or a line reaches only some sides."""
    sides = light[..., :2, :], light[..., -2:, :], light[..., :, :2], light[..., :, -2:]
    return np.asarray(np.min([side.mean(axis=(-2, -1)) for side in sides], axis=0))


def rim_and_symbol_light(patches: Floats, before: Floats) -> tuple[Floats, Floats]:
    """For each frame and cell: by how many levels its rim is brighter, and its symbol's light in percent."""
    measures = _measures(patches, before)
    return measures[..., _RIM], measures[..., _SYMBOL]


def _measures(patches: Floats, before: Floats) -> Floats:
    """For each frame and cell: how much brighter its rim is, how much brighter its symbol, and how changed."""
    rim = _darkest_side(patches @ _LUMA) - _darkest_side(before @ _LUMA)
    light, old = ((inner(part) @ _LUMA).reshape(*part.shape[:-3], -1) for part in (patches, before))
    brightest = np.argsort(old, axis=-1)[None, :, -old.shape[-1] // 3 :]
    ratio = np.take_along_axis((light + 8) / (old + 8), brightest, axis=-1)
    symbol = 100 * np.minimum(np.median(ratio, axis=-1), 1.3)
    change = np.minimum(np.abs(inner(patches - before)).max(axis=-1), 50).mean(axis=(-2, -1))
    return np.stack([rim, symbol, change], axis=-1)


def _before_leaving(footage: Footage, seen: Sighting) -> Ints:
    """A board's frames, from its settling to where its winners start to go."""
    shot = seen.shot
    last = len(seen.frames) - 1
    following = footage.script.timeline.steps[shot.steps[-1].index + 1 :]
    if len(footage) > 1 and following and following[0].kind == "tumbleBoard":
        there = np.flatnonzero(np.median(seen.fits[:, shot.winners], axis=1) > 0.5)
        # Winners that are hard to know while they are lit are there at least until the tumble must start.
        last = max(there.max(initial=0) - footage.frames_in(0.1), last - footage.frames_in(_LONGEST_TUMBLE))
    elif following and isinstance(following[0].event, Unknown) and not following[0].event.harmless:
        # The boards that such an event brings are not in the script, so their frames have been counted as this one's.
        last = seen.steady[-1] - seen.frames[0]
    first = seen.settled - seen.frames[0]
    return seen.frames[first : max(first, last) + 1]
