"""A round laid out in time."""

import math
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise, takewhile
from typing import Any

from slotviz.amounts import Number
from slotviz.errors import SlotvizError
from slotviz.rounds import events as ev
from slotviz.rounds.round import Round
from slotviz.rounds.state import Change
from slotviz.theme.load import Theme
from slotviz.timeline.frame import Frame, View
from slotviz.timeline.inline_updates import is_inline_update
from slotviz.timeline.show import PLAIN_VIEWING, Cast, Show, Viewing
from slotviz.timeline.step import STEP_TYPES, TICK, Cue, Step
from slotviz.timeline.steps import BigWinStep, FinalWinStep

PLAIN_VIEW = View()
# A playhead this many seconds from the end counts as there, so it shows the round's last frame.
LAST_MOMENT = 1e-3
_ENDINGS = (ev.FreeSpinEnd.type, ev.EndRespins.type, ev.FinalWin.type, ev.WinCap.type, ev.Fault.type)


class Outline:
    """A round's steps and spins without their times, which a search does not need and which are slow to work out."""

    def __init__(self, played: Round, theme: Theme, viewing: Viewing = PLAIN_VIEWING) -> None:
        self.round = played
        self.given_theme = theme  # before the viewer's choices
        if viewing.reduced_motion:
            theme = theme.calmed()
        self.theme = theme.in_turbo() if viewing.turbo else theme
        self.cast = Cast(played.game, self.theme, viewing)
        self.show = Show(played, self.cast)
        self.steps = _steps(self.show)
        for index, step in enumerate(self.steps):
            step.index = index

    @cached_property
    def spins(self) -> list[range]:
        """The steps of each: from its board's landing, or the carried multiplier just before that, to the next."""
        landings = [step.index for step in self.steps if step.kind == "reveal"]
        starts = [at - 1 if self.steps[at - 1].kind == "carryMultiplier" else at for at in landings[1:]]
        return [range(*ends) for ends in pairwise([0, *starts, len(self.steps)])]

    def spin_number(self, index: int) -> int:
        return bisect_right(self.spins, index, key=lambda spin: spin.start) - 1

    def spin_around(self, index: int) -> range:
        return self.spins[self.spin_number(index)]

    def landing_of(self, spin: range) -> Step[Any]:
        return next(
            (self.steps[index] for index in spin if self.steps[index].kind == "reveal"), self.steps[spin[0]]
        )

    def win_of(self, spin: range) -> Number:
        return self.steps[spin[-1]].after.win - self.steps[spin[0]].before.win


class Timeline(Outline):
    def __init__(
        self,
        played: Round,
        theme: Theme,
        viewing: Viewing = PLAIN_VIEWING,
        borrowing: "tuple[Timeline, range] | None" = None,
    ) -> None:
        """With `borrowing`, only that range of steps is timed anew, and the rest keep an earlier timeline's lengths.

        That keeps a long round quick while a slider is dragged.
        """
        super().__init__(played, theme, viewing)
        if self.theme.motion.big_win_in_bonus:
            self._add_big_wins()
        self.is_rough = False  # some steps have lengths that were only borrowed
        if borrowing:
            self._borrow_lengths(*borrowing)
        self.duration = 0.0
        for step in self.steps:
            step.start = self.duration
            self.duration += step.duration
        self._starts = [step.start for step in self.steps]

    def _add_big_wins(self) -> None:
        """A free spin's big win is an encore of the spin's last step, so that no step's number changes."""
        for spin in self.spins:
            landing = self.landing_of(spin)
            steps = [step for step in self.steps[landing.index : spin.stop] if step.after.in_feature]
            steps = list(takewhile(lambda step: step.kind not in _ENDINGS, steps))
            if not (steps and landing.after.in_feature) or steps[-1].after.capped:
                continue
            last = steps[-1]
            won = ev.FinalWin(last.after.win - landing.before.win)
            encore = BigWinStep(self.show, won, last.after, last.after)
            encore.index = last.index
            encore.events_shown = last.events_shown
            last.encore = encore if encore.tiers else None

    def _borrow_lengths(self, earlier: "Timeline", exact: range) -> None:
        vars(self.show).update(
            geometry=earlier.show.geometry, expanded=earlier.show.expanded
        )  # both are slow
        for step, old in zip(self.steps, earlier.steps, strict=True):
            if step.index not in exact:
                step.duration = old.duration
                step.rests = old.rests
                self.is_rough = True
            elif "words" in vars(old) and _wording_of(self.theme) == _wording_of(earlier.theme):
                step.words = old.words

    def step_at(self, t: float) -> Step[Any]:
        return self.steps[max(0, bisect_right(self._starts, t) - 1)]

    def frame(self, t: float, view: View = PLAIN_VIEW) -> Frame:
        step = self.step_at(t)
        if t >= self.duration - LAST_MOMENT:
            frame = step.frame(step.duration, view)
            frame.is_over = True
            return frame
        return step.frame(max(0.0, t - step.start), view)

    def rest(self, index: int) -> float:
        """When a step has settled."""
        if not 0 <= index < len(self.steps):
            raise SlotvizError(
                f"Round {self.round.id} has no step {index}. Its steps run from 0 to {len(self.steps) - 1}."
            )
        return self.steps[index].start + self.steps[index].rests[0]

    def moment(self, index: int, at: Number | None = None) -> float:
        """`at` seconds into a step, or else its rest."""
        rest = self.rest(index)
        step = self.steps[index]
        return rest if at is None else step.start + min(float(at), step.duration - TICK)

    def address_of(self, t: float) -> tuple[int, Number | None]:
        """The arguments of `moment` that give this one, to a ten-thousandth of a second."""
        step = self.step_at(t)
        into = min(t - step.start, step.duration - TICK)
        if abs(into - step.rests[0]) < TICK / 10:
            return step.index, None
        ticks = math.floor(into * 10_000 + 1e-3)  # the addend makes up for a float that falls just short
        return step.index, Fraction(ticks, 10_000)

    @cached_property
    def rests(self) -> list[float]:
        return [step.start + rest for step in self.steps for rest in step.rests]

    def cues_between(self, start: float, end: float) -> list[Cue]:
        steps = self.steps[self.step_at(start).index : self.step_at(end).index + 1]
        cues = (cue._replace(time=step.start + cue.time) for step in steps for cue in step.sounds())
        return sorted(cue for cue in cues if start <= cue.time < end)

    @cached_property
    def cues(self) -> list[Cue]:
        return self.cues_between(0, math.inf)


def _wording_of(theme: Theme) -> tuple[object, ...]:
    """Returns those keys of the motion on which a step's words depend."""
    return theme.badges, theme.tiers, theme.max_win_title, theme.motion.win_colours, theme.motion.celebrate


def steps_of_events(played: Round, theme: Theme, events: Iterable[int]) -> list[int]:
    """The step in which each event is shown."""
    ends = [step.events_shown for step in Outline(played, theme).steps]
    return [min(bisect_right(ends, event), len(ends) - 1) for event in events]


def _steps(show: Show) -> list[Step[Any]]:
    played = show.round
    steps: list[Step[Any]] = []
    early: list[Change] = []  # inline updates that belong to the step to come
    for index, change in enumerate(played.history):
        event, _, before, after = change
        if not is_inline_update(event, before, played.game):
            step = STEP_TYPES[type(event)](show, event, before, after)
            step.inline_updates = early
            early = []
            steps.append(step)
        elif early or not steps or isinstance(event, ev.UpdateFreeSpin | ev.FinalWin):
            early.append(change)
            continue
        else:
            step = steps[-1]
            step.inline_updates.append(change)
            step.after = after
        step.events_shown = index + 1
        step.inference = step.inference or played.inferred.get(index)
    if not played.fault:
        steps.append(_ending(show, steps))
        steps[-1].inline_updates = early
    return steps


def _ending(show: Show, steps: list[Step[Any]]) -> Step[Any]:
    played = show.round
    last = played.history[-1].after if played.history else played.start
    before = steps[-1].after if steps else last
    return FinalWinStep(show, ev.FinalWin(played.payout), before, replace(last, win=played.payout))
