"""The beats that a real game was seen to play, and how they differ from a theme's."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from slotviz.frontend.check.findings import Judgement, PageFinding
from slotviz.frontend.check.judge.round import sort_texts
from slotviz.frontend.check.judge.winners import lit_cells, stated_marks
from slotviz.frontend.check.marks import Marks, lines_over
from slotviz.frontend.check.settings import Role
from slotviz.frontend.check.tracking import SeenBoard
from slotviz.frontend.check.watched import Watched
from slotviz.rounds.events import Reveal, TumbleBoard
from slotviz.timeline.timeline import Timeline
from slotviz.timeline.timing import placed_beats

# The lanes are named as in 'slotviz timing'. Each is given with the words for it, and the theme's beats that it spans.
LANES = {
    "land": ("The landing", ("clear", "spin", "land", "slide")),
    "highlight": ("Showing the win", ("light_up", "highlight", "turn")),
    "fall": ("The tumble", ("vanish", "fall")),
    "count_up": ("The count-up", ("count_up", "total")),
    "round": ("The whole round", ()),
}


class Measure(NamedTuple):
    """One beat, in seconds from the start of its round."""

    lane: str
    step: int  # that brings the board which it belongs to
    start: float
    end: float

    @property
    def length(self) -> float:
        return self.end - self.start


def measured_beats(watched: Watched) -> list[Measure]:
    beats = [
        Measure(lane, step, start / watched.trace.fps, end / watched.trace.fps)
        for lane, step, start, end in (*_board_beats(watched), *_count_ups(watched))
    ]
    if not beats or watched.take.failure:
        return beats
    # A game does not say when it is ready again. Its round is taken to end when its last figure comes or goes.
    readings = [reading for text in watched.texts for reading in text.readings if reading.numerals]
    changes = [
        frame
        for reading in readings
        for frame in (reading.start, reading.end)
        if frame < watched.trace.frames
    ]
    end = max(max(changes, default=0) / watched.trace.fps, *(beat.end for beat in beats))
    return [*beats, Measure("round", 0, 0, end)]


def _board_beats(watched: Watched) -> Iterator[tuple[str, int, int, int]]:
    """Yields each beat's lane and step, and its first and last frame."""
    left_at: int | None = 0  # when the board before began to go
    for stretch in watched.stretches[1:]:
        board = stretch.seen
        assert board
        step = board.expected.step
        if left_at is not None and isinstance(board.expected.event, Reveal | TumbleBoard):
            lane = "land" if isinstance(board.expected.event, Reveal) else "fall"
            yield lane, step, min(left_at, board.start), board.start
        left_at = int(board.at_rest[-1]) + 1
        if frames := frames_of_its_win(watched, board):
            yield "highlight", step, min(frames), max(frames) + 1
            if board.expected.tumbles_away:
                left_at = max(frames) + 1
        if len(stretch.boards) > 1:
            left_at = None


def frames_of_its_win(watched: Watched, board: SeenBoard) -> list[int]:
    stated = watched.settings.winners
    winners = board.expected.winners
    if not winners:
        return []
    marks = Marks(board, stated.resting, until_it_goes=True)
    frames = []
    for mark in stated_marks(stated):
        lit = lit_cells(marks, *mark) or {}
        frames += [frame for at in winners for frame in lit.get(at, ())]
    if stated.line:
        for line in lines_over(board):
            frames += [line.start, min(line.end, board.end) - 1]
    return frames


def _count_ups(watched: Watched) -> Iterator[tuple[str, int, int, int]]:
    for meter, numbers in sort_texts(watched).readouts.items():
        if meter.role in (Role.WIN, Role.WIN_IN_BETS):
            for shown in numbers:
                reading = shown.reading
                if reading.settled and 0 < reading.since < reading.start:
                    yield "count_up", watched.stretch_at(reading.since).step, reading.since, reading.start


def theme_beats(watched: Watched, timeline: Timeline) -> list[Measure]:
    """Returns the beats of `timeline`, joined as they would be measured in a game that followed its theme."""
    times: dict[tuple[str, int, int], list[float]] = defaultdict(list)
    if watched.expected.boards:
        for placed in placed_beats(timeline.steps):
            board = watched.expected.board_of_step(placed.step.index)
            for lane, (_, names) in LANES.items():
                if placed.beat.name in names:
                    own_step = placed.step.index if lane == "count_up" else 0  # a board may have several
                    times[lane, board.step, own_step] += [placed.start, placed.end]
    beats = [Measure(lane, step, min(some), max(some)) for (lane, step, _), some in times.items()]
    return [*beats, Measure("round", 0, 0, timeline.duration)]


def longest_beats(beats: list[Measure]) -> dict[tuple[str, int], Measure]:
    """Returns the longest beat of each lane on each board."""
    return {(beat.lane, beat.step): beat for beat in sorted(beats, key=lambda beat: beat.length)}


def judge_timing(watched: Watched, measured: list[Measure], stated: list[Measure]) -> Judgement:
    """Compares the game's beats with the theme's. A lane gets at most one finding, for the beat that differs most."""
    judgement = Judgement()
    seen = longest_beats(measured)
    has_win_meter = any(meter.role is Role.WIN for meter in watched.page.meters)
    waited_for_a_press = any(frame < watched.trace.frames for frame in watched.take.pressed)
    pairs: dict[str, list[tuple[Measure, Measure]]] = defaultdict(list)
    for (lane, step), due in longest_beats(stated).items():
        beat = seen.get((lane, step))
        board = next((board for board in watched.finished_boards if board.expected.step == step), None)
        if beat is None and lane == "count_up" and has_win_meter and board:
            jumped_at = board.start / watched.trace.fps
            beat = Measure(lane, step, jumped_at, jumped_at)
        if beat and not (lane == "round" and waited_for_a_press):
            pairs[lane].append((beat, due))
    for lane, its_pairs in pairs.items():
        judgement.checked["beats"] += len(its_pairs)
        beat, due = max(its_pairs, key=lambda pair: abs(pair[0].length - pair[1].length))
        if round(abs(beat.length - due.length), 3) > watched.settings.timing.tolerance:
            shown = f"{1000 * beat.length:,.0f} ms"
            expected = f"{1000 * due.length:,.0f} ms"
            message = f"{LANES[lane][0]} takes {shown}, where the theme has {expected}."
            judgement.findings.append(
                PageFinding("wrong-timing", message, "error", expected, shown, beat.step, topic=lane)
            )
    return judgement
