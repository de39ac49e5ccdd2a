"""The free-spin counter, as it stands when each free spin's board lands."""

from collections.abc import Iterator
from typing import NamedTuple

from slotviz.frontend.check.findings import Judgement, PageUnchecked
from slotviz.frontend.check.judge.totals import absent_meter, meter_finding
from slotviz.frontend.check.meters import Readouts, Shown
from slotviz.frontend.check.settings import Role
from slotviz.frontend.check.tracking import SeenBoard
from slotviz.frontend.check.watched import Watched
from slotviz.rounds.events import Reveal

COUNTER_ROLES = (Role.SPIN_NUMBER, Role.SPINS_TOTAL, Role.SPINS_LEFT)
_BEFORE_LANDING = 2  # frames. A spin that wins nothing moves the counter on as soon as it lands.


class CounterAtLanding(NamedTuple):
    board: SeenBoard
    shown: Shown

    def due(self, role: Role, lag: int) -> int:
        """Returns what the counter should show.

        `lag` is 1 for a counter that counts a spin only once it has been played.
        """
        scene = self.board.expected.scene
        played = scene.free_spin - lag
        if role is Role.SPIN_NUMBER:
            return played
        if role is Role.SPINS_LEFT:
            return scene.free_total - played
        return scene.free_total

    def is_right(self, role: Role, lag: int) -> bool:
        return self.shown.numeral.value == self.due(role, lag)


def free_spins_of(watched: Watched) -> list[SeenBoard]:
    boards = (board for board in watched.in_order if isinstance(board.expected.event, Reveal))
    return [board for board in boards if board.expected.scene.free and not board.expected.scene.respins]


def landings(watched: Watched, numbers: list[Shown]) -> Iterator[CounterAtLanding]:
    for board in free_spins_of(watched):
        frame = board.start - _BEFORE_LANDING
        shown = next((shown for shown in numbers if shown.reading.start <= frame < shown.reading.end), None)
        if shown:
            yield CounterAtLanding(board, shown)


def judge_counter(watched: Watched, readouts: Readouts) -> Judgement:
    judgement = Judgement()
    counters = [meter for meter in watched.page.meters if meter.role in COUNTER_ROLES]
    for meter in counters:
        lag = int(bool(meter.counts_after))
        seen = list(landings(watched, readouts.get(meter, [])))
        judgement.checked["counters"] += len(seen)
        wrong = [landing for landing in seen if not landing.is_right(meter.role, lag)]
        if not wrong:
            continue
        board, shown = wrong[0]
        scene = board.expected.scene
        message = (
            f"{meter.name} shows {shown.reading.text} in free spin {scene.free_spin} of {scene.free_total}."
        )
        if len(wrong) > 1:
            message += f" It is wrong in {len(wrong)} of the {len(seen)} spins."
        finding = meter_finding(
            "wrong-counter", message, meter, shown, watched, str(wrong[0].due(meter.role, lag))
        )
        finding.step = board.expected.step
        finding.frame = board.start - _BEFORE_LANDING
        judgement.findings.append(finding)
    spins = free_spins_of(watched)
    if spins and not counters:
        message = "No free-spin counter was found."
        step = spins[0].expected.step
        judgement.unchecked.append(
            PageUnchecked(message, step, question="Which text is it?", frame=spins[0].start)
        )
    elif spins and not judgement.checked["counters"]:
        judgement.findings.append(absent_meter("wrong-counter", counters[0], spins[0].start))
    return judgement
