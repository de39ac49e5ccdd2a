"""A recording and a round in, a verdict out."""

from itertools import groupby

from slotviz.errors import SlotvizError
from slotviz.frontend.expected import Expected, expected_of
from slotviz.frontend.video.extras import judge_extras
from slotviz.frontend.video.findings import AMOUNTS_NOTICE, BoardArea, VideoCheck
from slotviz.frontend.video.footage import Footage
from slotviz.frontend.video.grid import find_grid
from slotviz.frontend.video.highlights import judge_lights
from slotviz.frontend.video.patterns import BoardPattern, ExpectedPatterns
from slotviz.frontend.video.recording import Recording, Size, Video
from slotviz.frontend.video.symbol_compare import CellState
from slotviz.frontend.video.symbols import SymbolJudge
from slotviz.frontend.video.tracking import Sighting, sightings
from slotviz.timeline.timeline import Timeline

# Of the cells that can be compared with another, for a grid that was searched for to be believed.
_FEWEST_RIGHT = 6
_MOSTLY_RIGHT = 0.7
_NEARLY_ALL_RIGHT = 0.9  # where it shows no more than half of the round's boards


def verify(
    recording: Recording, timeline: Timeline, grid: BoardArea | None = None, step: int | None = None
) -> VideoCheck:
    """Checks a recording against its round. `step` is the one that a screenshot shows."""
    account = expected_of(timeline)
    expected = ExpectedPatterns(account)
    result = VideoCheck()
    name = recording.path
    if isinstance(recording, Video) and len(recording.times) > 1 and step is not None:
        raise SlotvizError(
            f"{name}: is a video, which is checked whole. Leave out --step, or give a screenshot."
        )
    if not isinstance(recording, Video) and step is None:
        raise SlotvizError(f"{name}: is a screenshot. Say which step it shows with --step, counting from 0.")
    if grid and not _mostly_inside(grid, recording.size):
        raise SlotvizError("--grid lies outside the recording, which is {}×{}.".format(*recording.size))
    if step is not None:
        _narrow(expected, step)
    lit = step is not None and bool(expected.patterns and expected.patterns[0].win_steps)
    if not any(pattern.pairs(lit).any() for pattern in expected.patterns):
        raise SlotvizError(
            f"Round {timeline.round.id} has no known board here with both like and unlike symbols, "
            "so there is nothing to find in the recording. Choose another round or step."
        )
    result.out_of_scope(None, [], AMOUNTS_NOTICE)
    known_grid = grid or (recording.tag and recording.tag.grid_in(recording.size))
    result.grid = known_grid or find_grid(recording, expected, lit)
    footage = Footage(recording, result.grid, expected) if result.grid else None
    symbols = _believable_boards(footage, lit) if footage else None
    if not symbols and known_grid:
        what = "No board of this round is" if step is None else "This step's board is not"
        text = f"{what} in the recording. It shows another round, unless the board lies elsewhere than the grid says."
        result.fault("other-round", step, None, [], text)
    elif not symbols:
        result.grid = None
        text = "The board was not found in the recording, so nothing was checked. Give its place with --grid."
        result.could_not_check("wrong-symbol", None, [], text)
    else:
        seen = symbols.seen
        footage = symbols.footage
        result.matched |= {sighting.pattern.step: footage.time(sighting.settled) for sighting in seen}
        symbols.judge(result)
        judge_lights(footage, seen, result)
        if step is None:
            _judge_order(expected, seen, result)
            judge_extras(footage, seen, result)
        if not known_grid and not _grid_is_sure(symbols, result):
            _withdraw_everything(result, seen)
    _list_the_rest(account, result, step)
    result.findings.sort(key=lambda finding: finding.step or 0)
    result.unchecked.sort(key=lambda unchecked: -1 if unchecked.step is None else unchecked.step)
    result.matched = dict(sorted(result.matched.items()))
    return result


def _believable_boards(footage: Footage, lit: bool) -> SymbolJudge | None:
    seen = sightings(footage, lit)
    while seen:
        judge = SymbolJudge(footage, seen, lit)
        seen = judge.believable()
        if len(seen) == len(judge.seen):
            return judge
    return None


def _grid_is_sure(symbols: SymbolJudge, result: VideoCheck) -> bool:
    """Tells whether a grid that was searched for can be believed.

    A grid that lies wrongly may still fit a board, by chance or by parts of its symbols. Few cells then agree.
    """
    hidden = {
        at for finding in result.findings if finding.rule in ("covered", "cut-off") for at in finding.cells
    }
    kinds = [
        reading.kind
        for sighting, readings in zip(symbols.seen, symbols.readings, strict=True)
        for at, reading in zip(sighting.pattern.places, readings, strict=True)
        if at not in hidden
    ]
    judged = [kind for kind in kinds if kind not in (CellState.ALONE, CellState.CUT_OFF, CellState.COVERED)]
    right = judged.count(CellState.RIGHT)
    misses_most_boards = 2 * len(symbols.seen) <= len(symbols.footage.expected.patterns)
    share = _NEARLY_ALL_RIGHT if misses_most_boards else _MOSTLY_RIGHT
    return right >= max(_FEWEST_RIGHT, share * len(judged))


def _withdraw_everything(result: VideoCheck, seen: list[Sighting]) -> None:
    result.findings = []
    result.matched = {}
    result.unchecked = [unchecked for unchecked in result.unchecked if unchecked.step is None]
    text = "It is not certain where the board is, so nothing was judged. Give its place with --grid."
    result.could_not_check("wrong-symbol", None, seen[0].pattern.places, text)


def _mostly_inside(grid: BoardArea, size: Size) -> bool:
    spans = zip(grid[:2], grid[2:], size, strict=True)
    return all(min(start + length, side) - max(start, 0) >= length / 2 for start, length, side in spans)


def _narrow(expected: ExpectedPatterns, index: int) -> None:
    """Narrows what is expected to one step's board, with its wins only if they are what the step shows."""
    expected.timeline.rest(index)  # raises if there is no such step
    step = expected.timeline.steps[index]
    expected.patterns = [pattern for pattern in expected.patterns if step in pattern.steps]
    for pattern in expected.patterns:
        pattern.steps = [step]


def _judge_order(expected: ExpectedPatterns, seen: list[Sighting], result: VideoCheck) -> None:
    for sighting in seen:
        if not sighting.in_order:
            step = sighting.pattern.step
            title = sighting.pattern.steps[0].words.title
            result.fault(
                "out-of-order", step, result.matched[step], [], f"'{title}' is shown out of its turn."
            )

    def is_missing(pattern: BoardPattern) -> bool:
        return pattern.step not in result.matched

    due = [pattern for pattern in expected.patterns if pattern.must_show]
    for missing, run in groupby(due, is_missing):
        first, *more = run
        if missing:
            earlier = [time for step, time in result.matched.items() if step < first.step]
            text = f"The board of '{first.steps[0].words.title}' is never shown"
            if len(more) > 1:
                text += f", nor are the {len(more)} after it"
            elif more:
                text += ", nor is the next"
            text += "."
            if first.step > max(result.matched):
                text += " The video may end too soon."
            elif not earlier:
                text += " The video may start too late."
            result.fault("step-missing", first.step, max(earlier, default=0), [], text)


def _list_the_rest(account: Expected, result: VideoCheck, only: int | None) -> None:
    """Lists as unchecked each step that was neither seen nor reported, so that it never counts as passed."""
    told = {*result.matched, *(unchecked.step for unchecked in result.unchecked)}
    told |= {finding.step for finding in result.findings if finding.rule == "win-missing"}
    steps = account.timeline.steps
    if only is not None:
        steps = [steps[only]]
    for step in steps:
        if step.index in told:
            continue
        title = step.words.title
        if account.must_show(step.index):
            result.could_not_check("step-missing", step.index, [], f"'{title}' was not found.")
        elif step.kind == "winInfo":
            result.could_not_check("win-missing", step.index, [], f"'{title}' was not found.")
        else:
            result.out_of_scope(step.index, [], f"'{title}' is not judged: only boards and wins are.")
