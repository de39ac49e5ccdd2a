"""The free-spin counter, as it stands when each free spin's board lands."""

from collections.abc import Iterator
from typing import NamedTuple

from slotviz.live.test.findings import Judgement, Unchecked
from slotviz.live.test.meters import Meter, Readouts, Role, Shown
from slotviz.live.test.totals import meter_finding
from slotviz.live.test.tracking import SeenBoard
from slotviz.live.test.watched import Watched
from slotviz.rounds.events import Reveal

COUNTER_ROLES = (Role.SPIN_NUMBER, Role.SPINS_TOTAL, Role.SPINS_LEFT)
_BEFORE_LANDING = 2  # frames. A spin that wins nothing moves the counter on as soon as it lands.


class CounterAtLanding(NamedTuple):
    board: SeenBoard
    shown: Shown

    def due(self, role: Role, lag: int) -> int:
        """`lag` is 1 for a counter that counts a spin only once it has been played."""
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
        shown = next((one for one in numbers if one.reading.start <= frame < one.reading.end), None)
        if shown:
            yield CounterAtLanding(board, shown)


def counts_after_landing(watched: Watched, numbers: list[Shown]) -> bool:
    """Whether a counter that is one behind at each landing still comes to the last spin's number."""
    spins = free_spins_of(watched)
    return any(
        one.numeral.value == spins[-1].expected.scene.free_spin
        for one in numbers
        if one.reading.end > spins[-1].start
    )


def judge_counter(watched: Watched, readouts: Readouts, lags: dict[Meter, int]) -> Judgement:
    verdict = Judgement()
    for meter in (meter for meter in readouts if meter.role in COUNTER_ROLES):
        lag = lags.get(meter, 0)
        seen = list(landings(watched, readouts[meter]))
        verdict.checked["counters"] += len(seen)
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
        verdict.findings.append(finding)
    in_bonus = [board for board in watched.expected.boards if board.scene.free]
    if in_bonus and not verdict.checked["counters"]:
        verdict.unchecked.append(Unchecked("No free-spin counter could be read.", in_bonus[0].step))
    return verdict
