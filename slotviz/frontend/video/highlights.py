"""Whether the winners, and only they, are lit.

Games light a win in many ways: a frame, a glow, an animation, or by dimming the rest. Each has a measure here,
and the ones that tell most winners from most losers in this recording are believed about the others.
"""

from typing import NamedTuple

import numpy as np

from slotviz.findings.finding import cells_in_words
from slotviz.frontend.video.findings import VideoCheck
from slotviz.frontend.video.footage import Footage, inner, signatures
from slotviz.frontend.video.patterns import AROUND, Floats, Ints, Mask
from slotviz.frontend.video.tracking import Sighting
from slotviz.game.board import centre_of
from slotviz.rounds.events import Unknown, WinInfo
from slotviz.timeline.step import Step

# The measures: how much brighter a cell's rim is, how much brighter its symbol, and how much it has changed.
# An array of three holds a figure for each of them.
_RIM, _SYMBOL, _CHANGE = range(3)
_LEAST_GAP = np.array([7, 14, 8], np.float32)  # between winners and losers
_TRUST = np.array([1, 1, 0.45])  # change counts for less, since a line or a badge is change too

# A measure's quality is the gap between winners and losers, over the scatter within each.
_TELLING = np.array([0.5, 1.2, 2])  # the quality at which a measure has a say in every fault
_FAINT = 0.7  # at which a win may be lit
_CLEAR = 1.5  # at which it surely is
_SURE = 1.9  # below which a loser must be as lit as the winners to count
_CRISP = 5  # of a dimming that the edge of a badge cannot fake
# As multiples of _LEAST_GAP:
_GAP_FOR_A_QUALITY = 0.7  # a smaller gap says nothing
_GAP_FOR_A_SAY = 1.4
_LEAST_SCATTER = 0.3  # so that a video with no noise does not make every gap perfect

# Litness runs from 0, like the losers, to 1, like the winners.
_LIT = 0.61  # a loser above this is a fault
_UNLIT = 0.44  # and so is a winner below this
_UNCLEAR_LOSER = 0.5  # from here to a fault, the cell is listed as unchecked
_UNCLEAR_WINNER = 0.55
# Allowances in a cell's favour, in litness.
_LOSER_ALLOWANCE = 0.15  # over its least lit measure
_WINNER_ALLOWANCE = 0.2  # under its most lit one
_UNDER_BADGE_ALLOWANCE = 0.25
_UNSURE_ALLOWANCE = 0.3
_JUST_UNDER_LIT = _LIT - 0.03

_NEAR_THE_PEAK = 0.6  # frames in which a win stands out this much, against its best, are those that show it
_BRIGHT_RIM = 15  # levels above the same symbol's elsewhere
_UNLIT_QUANTILE = 0.25  # of a symbol's rims through the round. The darker ones are those that are not lit.
_LIKENESS_LOST_TO_A_BADGE = 0.1
_BADGE_REACH = 1.3, 0.8  # cells across and down
_BADGE_CORE = 0.35, 0.35  # a badge this near a cell's middle can outshine all of it
_STILL_THERE = 0.5  # how well the winners fit their symbols until they start to leave

# In seconds.
_BRIEFEST = 0.3  # showing of a win. A shorter flash is an effect.
_GLIMPSE = 0.8  # a board that is on show for less may have had its win skipped
_LONGEST_TUMBLE = 1.3
_START_OF_LEAVING = 0.1

_MOST_FRAMES = 300  # of one board, which bounds the memory
_LUMA = np.array([0.3, 0.5, 0.2], np.float32)
_BLACK_LEVEL = 8  # it keeps the ratio of two dark pixels from being noise
# One very bright pixel, as of a spark, counts for no more than these.
_MOST_BRIGHTENING = 1.3
_MOST_CHANGE = 50  # levels


class _Showing(NamedTuple):
    """One win, where it stands out most."""

    frame: int
    litness: Floats  # of each cell: 0 like the losers, 1 like the winners
    measure: int  # the one that tells best
    clarity: float


def judge_lights(footage: Footage, sightings: list[Sighting], result: VideoCheck) -> None:
    rims = np.concatenate([_darkest_side(seen.plain_slots @ _LUMA) for seen in sightings])
    looks = np.concatenate([seen.pattern.looks for seen in sightings])
    lost = ~np.concatenate([seen.pattern.winners for seen in sightings])
    hidden = {
        at for finding in result.findings if finding.rule in ("covered", "cut-off") for at in finding.cells
    }
    for seen in sightings:
        if not seen.pattern.win_steps:
            continue
        unlit_rims = np.array(
            [np.quantile(rims[looks == look], _UNLIT_QUANTILE) for look in seen.pattern.looks], np.float32
        )
        # A symbol that is only ever seen winning may never be seen unlit. If its rim outshines all, it is lit.
        framed = ~np.isin(seen.pattern.looks, looks[lost]) & (
            unlit_rims > rims[lost].max(initial=0) + _BRIGHT_RIM
        )
        unlit_rims[framed] = np.median(rims)
        board = _Board(footage, seen, ~seen.pattern.mask(hidden), unlit_rims)
        for step in seen.pattern.win_steps:
            board.judge(step, result)


class _Board:
    def __init__(self, footage: Footage, seen: Sighting, in_view: Mask, unlit_rims: Floats) -> None:
        self.footage = footage
        self.seen = seen
        self.pattern = seen.pattern
        self.in_view = in_view
        self.losers = in_view & ~seen.pattern.winners
        self.still = len(footage) == 1
        frames = _before_leaving(footage, seen)
        stride = 1 + len(frames) // _MOST_FRAMES
        self.frames = frames[::stride]
        self.brief = len(frames) < footage.frames_in(_GLIMPSE)
        self.least = 1 if self.still else max(2, footage.frames_in(_BRIEFEST) // stride)
        self.patches = footage.patches(self.frames, footage.expected.slots[seen.pattern.slots])
        # A winner may have been lit from its very first frame.
        excess = _darkest_side(seen.plain_slots @ _LUMA) - unlit_rims
        self.head_start = excess * (seen.pattern.winners & (excess > _BRIGHT_RIM))

    def judge(self, step: Step[WinInfo], result: VideoCheck) -> None:
        pattern = self.pattern
        winners = self.pattern.mask({at for win in step.event.wins for at in win.positions})
        wins = [
            cells for win in step.event.wins if (cells := pattern.mask(win.positions) & self.in_view).any()
        ]
        if self.losers.sum() < 2 or not wins:
            result.could_not_check(
                "win-missing",
                step.index,
                pattern.at(winners),
                "Too few cells are in view to tell lit from unlit.",
            )
            return
        shown = self._showings(wins)
        sure = self.in_view & ~pattern.mask(pattern.restyled)
        if max((showing.clarity for showing in shown), default=0) < _CLEAR:
            if (shown and not self.brief) or self.still or not sure[winners].all():
                result.could_not_check(
                    "win-missing", step.index, pattern.at(winners), "It is not clear whether the win is lit."
                )
            else:
                text = "The win is never shown: its cells are not lit, and the others are not dimmed."
                result.fault(
                    "win-missing", step.index, self.footage.time(self.seen.settled), pattern.at(winners), text
                )
            return
        time = self.footage.time(min(showing.frame for showing in shown))
        result.matched[step.index] = time
        litness = np.max([showing.litness for showing in shown], axis=0)
        unlit = winners & sure & (litness < _UNLIT)
        lit = self.losers & sure & (litness > _LIT)
        lit &= [
            step.game.role_of(cell.symbol) != "scatter" for cell in pattern.cells
        ]  # they shine as they land
        if any(showing.measure == _RIM for showing in shown):
            # A cell with only winners beside it may be framed by their frames and the board's.
            lost = set(pattern.at(~winners))
            lit &= pattern.mask({(x + a, y + b) for x, y in lost for a, b in AROUND} & lost)
        has_lines = any(win.kind == "lines" for win in step.event.wins)
        if has_lines and all(showing.measure == _CHANGE for showing in shown):
            lit[:] = False  # a line runs on over cells that did not win
        for rule, wrong, text in (
            ("winner-not-lit", unlit, "wins, but is not lit"),
            ("loser-lit", lit, "is lit, but does not win"),
        ):
            for at in pattern.at(wrong):
                result.fault(rule, step.index, time, [at], f"{cells_in_words([at]).capitalize()} {text}.")
        unclear = np.where(winners, litness < _UNCLEAR_WINNER, self.losers & (litness > _UNCLEAR_LOSER))
        for rule, among in (("winner-not-lit", winners), ("loser-lit", ~winners)):
            if places := pattern.at(unclear & among & ~(unlit | lit)):
                text = f"It is not clear whether these are lit: {cells_in_words(places)}."
                result.could_not_check(rule, step.index, places, text)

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
        """Returns where one win stands out most.

        Wins may be shown together or in turn, so each is looked for by itself.
        """
        losers = self.losers
        measures = measures - np.median(measures[:, losers], axis=1, keepdims=True)
        chosen = self._frames_showing(measures, win)
        if not len(chosen):
            return None

        cells = np.median(measures[chosen], axis=0)
        gap = np.median(cells[win], axis=0)
        scatter_of_losers = np.quantile(np.abs(cells[losers]), 0.7, axis=0)
        scatter_of_winners = np.median(np.abs(cells[win] - gap), axis=0)
        scatter = scatter_of_losers + scatter_of_winners + _LEAST_SCATTER * _LEAST_GAP
        quality = np.where(gap >= _GAP_FOR_A_QUALITY * _LEAST_GAP, gap / scatter, 0)
        weights = (quality * _TRUST) ** 2
        clarity = float(weights.max() ** 0.5)
        if clarity < _FAINT:
            return None

        # A winner that shares its fellows with another win is lit in only some of these frames.
        lit_frames = max(self.least, len(chosen) // 8)
        cells[~losers] = np.sort(measures[chosen], axis=0)[-lit_frames, ~losers]
        by_measure = np.clip(cells / np.maximum(gap, 1), 0, 1)
        litness = by_measure @ weights / weights.sum()

        # A badge or a neighbour can fool one measure, so a fault needs all those that have a say.
        has_a_say = quality >= np.minimum(_TELLING, quality.max())
        has_a_say &= (gap >= _GAP_FOR_A_SAY * _LEAST_GAP) | (quality == quality.max())
        most_for_a_loser = by_measure[:, has_a_say].min(axis=1) + _LOSER_ALLOWANCE
        if quality[_SYMBOL] < _CRISP:
            most_for_a_loser[self._under_badge(chosen, win)] -= _UNDER_BADGE_ALLOWANCE
        np.minimum(
            most_for_a_loser, _JUST_UNDER_LIT, out=most_for_a_loser, where=self._near_middles(_BADGE_CORE)
        )
        if clarity < _SURE:
            most_for_a_loser -= _UNSURE_ALLOWANCE
        has_a_say[_CHANGE] = not (has_a_say[_RIM] or has_a_say[_SYMBOL])
        least_for_a_winner = by_measure[:, has_a_say].max(axis=1) - _WINNER_ALLOWANCE
        litness = np.where(
            losers, np.minimum(litness, most_for_a_loser), np.maximum(litness, least_for_a_winner)
        )

        fully_lit = chosen[chosen <= chosen[0] + 2 * self.least][-1]  # once it has faded in
        return _Showing(int(self.frames[fully_lit]), litness, int(weights.argmax()), clarity)

    def _frames_showing(self, measures: Floats, win: Mask) -> Ints:
        """Returns the frames in which the win stands out from the losers.

        There are none if it never does for long enough.
        """
        strength = np.maximum(np.median(measures[:, win], axis=1) / _LEAST_GAP, 0)
        total = np.where(strength.max(axis=1) >= 1, strength.sum(axis=1), 0)
        lasting_peak = np.sort(total)[-self.least]
        if not lasting_peak:
            return np.empty(0, np.intp)
        return np.flatnonzero(total >= _NEAR_THE_PEAK * lasting_peak)

    def _under_badge(self, chosen: Ints, win: Mask) -> Mask:
        """Returns the cells near a win's middle that have kept less of their symbol than the winners have."""
        now = signatures(self.patches[chosen])
        before = signatures(self.seen.plain_slots)
        kept = np.median((now * before).sum(axis=-1), axis=0)
        return np.asarray(
            self._near_middles(_BADGE_REACH) & (kept < np.median(kept[win]) - _LIKENESS_LOST_TO_A_BADGE)
        )

    def _near_middles(self, reach: tuple[float, float]) -> Mask:
        wins = [win for step in self.pattern.win_steps for win in step.event.wins if win.positions]
        middles = np.array([at for win in wins for at in (centre_of(win.positions), win.overlay) if at])
        return np.asarray(
            (np.abs(np.array(self.pattern.places)[:, None] - middles) < reach).all(axis=2).any(axis=1)
        )


def _darkest_side(light: Floats) -> Floats:
    """Returns the light of each cell's darkest side.

    A frame goes all the way round a cell. A neighbour's frame, a badge or a line reaches only some sides.
    """
    sides = light[..., :2, :], light[..., -2:, :], light[..., :, :2], light[..., :, -2:]
    return np.asarray(np.min([side.mean(axis=(-2, -1)) for side in sides], axis=0))


def rim_and_symbol_light(patches: Floats, before: Floats) -> tuple[Floats, Floats]:
    """Returns, by frame and cell, how many levels brighter the rim is, and the symbol's light in percent."""
    measures = _measures(patches, before)
    return measures[..., _RIM], measures[..., _SYMBOL]


def _measures(patches: Floats, before: Floats) -> Floats:
    """Returns, by frame and cell, how much brighter the rim is, how much brighter the symbol, and how much has
    changed.
    """
    rim = _darkest_side(patches @ _LUMA) - _darkest_side(before @ _LUMA)
    light, old = ((inner(part) @ _LUMA).reshape(*part.shape[:-3], -1) for part in (patches, before))
    brightest = np.argsort(old, axis=-1)[None, :, -old.shape[-1] // 3 :]
    ratio = np.take_along_axis((light + _BLACK_LEVEL) / (old + _BLACK_LEVEL), brightest, axis=-1)
    symbol = 100 * np.minimum(np.median(ratio, axis=-1), _MOST_BRIGHTENING)
    change = np.minimum(np.abs(inner(patches - before)).max(axis=-1), _MOST_CHANGE).mean(axis=(-2, -1))
    return np.stack([rim, symbol, change], axis=-1)


def _before_leaving(footage: Footage, seen: Sighting) -> Ints:
    """Returns a board's frames, from its settling to where its winners start to go."""
    pattern = seen.pattern
    last = len(seen.frames) - 1
    following = footage.expected.timeline.steps[pattern.steps[-1].index + 1 :]
    if len(footage) > 1 and following and following[0].kind == "tumbleBoard":
        there = np.flatnonzero(np.median(seen.fits[:, pattern.winners], axis=1) > _STILL_THERE)
        # Winners that are hard to know while they are lit are there at least until the tumble must start.
        last = max(
            there.max(initial=0) - footage.frames_in(_START_OF_LEAVING),
            last - footage.frames_in(_LONGEST_TUMBLE),
        )
    elif following and isinstance(following[0].event, Unknown) and not following[0].event.harmless:
        # The boards that such an event brings are not expected, so their frames have been counted as this one's.
        last = seen.steady[-1] - seen.frames[0]
    first = seen.settled - seen.frames[0]
    return seen.frames[first : max(first, last) + 1]
