"""How the game lights a win, learnt from many rounds, and whether just the winners are lit.

A cue is anything that a cell may show: a frame, an animation, a glow, a larger or dimmer symbol. The cues that part
winners from losers on nearly every board are believed about the rest.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from slotviz.game.board import Position, cell_at
from slotviz.live.browser.trace import Box, NodeLook, Rows
from slotviz.live.test.findings import Judgement, PageFinding, Unchecked
from slotviz.live.test.grid import in_cell
from slotviz.live.test.symbols import MAJORITY, Pictures
from slotviz.live.test.tracking import Flags, Frames, SeenBoard, frames_on_show
from slotviz.live.test.watched import Watched
from slotviz.live.verify.findings import in_words

_GROWTH = (1.04, 1.1, 1.2)  # several, since symbols that wait or land may swell a little too
_SHRINKING = (0.95, 0.85)  # several too, since symbols squash as they land
_CENTRED = 0.2  # cells from the middle. What lies further out may be a neighbour's
_SMALLEST_CUE = 0.5  # cells. Anything smaller is a spark
_DIM = 0.85  # of a symbol's usual brightness
_FEWEST_FRAMES = 2  # of a cue. Some games light a win for no longer.
_LEAVING_SECONDS = 0.4  # before winners vanish, in which they may be bursting and not lit
_LEAVING_SHARE = 0.35  # of the time that they are on show, where that is less
_SAME_MOMENT = 0.3  # seconds. A cue that comes later than the first may belong to the tumble.
_COMING_SECONDS = 1.0  # before a board is at rest. No win is lit so early.
_REPLACED_SHARE = 0.25  # of a win's frames, in which a symbol may be lit by a picture that was not learnt
_NEAR_FIT = 0.7  # what a board counts for, on which a cue is nearly right
_AS_GOOD = 0.9  # the share of the best cue's boards on which another must be right too
_WHOLE_BOARD = 0.9  # a cue on this share of the cells marks none out
_FEWEST_LIT = 3  # cells of a false win
_NEVER_A_DIMMING = {f"the symbol with {kind}" for kind in ("sprite", "spine", "mesh", "text", "graphics")}
_FEWEST_LOSERS = 5  # cells of a symbol that never wins, to know that it stays dark
_USUAL_SHARE = 0.2  # of a symbol's losing cells, for a picture to be one of its usual ones


class Usual(NamedTuple):
    """A symbol's picture when nothing is happening to it."""

    size: float  # in cells
    brightness: float


class HighlightSign(NamedTuple):
    name: str
    on_winners: bool  # or else on the losers, as dimming is


@dataclass
class Lighting:
    usual: dict[str, Usual] = field(default_factory=dict)  # by picture
    cues: list[HighlightSign] = field(default_factory=list)
    # Whether each special symbol is lit as the others are.
    lit_symbols: dict[str, bool] = field(default_factory=dict)
    # Those that never win, and may be lit for their own reasons.
    shining_symbols: set[str] = field(default_factory=set)


CueFrames = dict[str, dict[Position, list[int]]]  # by cue and cell, the frames in which it shows


def _sizes(spans: Rows, cell_width: float) -> list[float]:
    """In cells. A symbol that squashes as it lands keeps its size."""
    return list((np.sqrt(spans["width"] * spans["height"]) / cell_width).round(2).tolist())


def _brightnesses(spans: Rows) -> list[float]:
    return list((spans["alpha"] * spans["light"] * (1 - spans["veil"])).round(2).tolist())


def _learn_usual(rounds: list[Watched], pictures: Pictures) -> dict[str, Usual]:
    looks: dict[str, list[tuple[float, float]]] = defaultdict(list)
    cells_of_symbol: Counter[str] = Counter()
    for board in (board for watched in rounds for board in watched.in_order):
        winners = board.expected.winners
        for at, box in board.cells.items():
            if at in winners:
                continue
            cells_of_symbol[cell_at(board.expected.board, at).symbol] += 1
            spans = board.reader.spans_in(box)
            spans = spans[board.reader.is_symbol(spans)]
            frames = frames_on_show(spans, board.at_rest)
            if frames.any():
                longest = spans[[frames.argmax()]]
                for name in board.reader.trace.looks[longest["look"][0]].names:
                    looks[name] += zip(_sizes(longest, box.width), _brightnesses(longest), strict=True)
    usual = {}
    for name, seen in looks.items():
        cells = sum(cells_of_symbol[symbol] for symbol in pictures.meanings.get(name, ()))
        if cells and len(seen) >= _USUAL_SHARE * cells:
            sizes, brightnesses = zip(*seen, strict=True)
            usual[name] = Usual(float(np.median(sizes)), float(np.quantile(brightnesses, 0.9)))
    return usual


def _lit_frames(board: SeenBoard) -> Frames:
    """The frames in which a win may be lit. Winners that burst are not lit by it, as the tumble names them anew."""
    frames = board.held
    winners = board.expected.winners
    if not winners or not board.expected.tumbles_away:
        return frames
    in_place = board.right[:, [at in winners for at in board.cells]].mean(axis=1) > 0.5
    on_show = int(np.flatnonzero(in_place).max(initial=0)) + 1
    if on_show <= board.reader.trace.frames_in(_SAME_MOMENT):
        return frames  # they are lit with pictures that were not learnt
    leaving = min(board.reader.trace.frames_in(_LEAVING_SECONDS), int(_LEAVING_SHARE * on_show))
    return np.asarray(frames[frames < board.start + on_show - leaving])


def _cues_of(board: SeenBoard, pictures: Pictures, usual: dict[str, Usual]) -> CueFrames:
    frames = _lit_frames(board).tolist()
    looks = board.reader.trace.looks
    cues: dict[str, dict[Position, set[int]]] = defaultdict(lambda: defaultdict(set))
    for at, box in board.cells.items():
        spans = board.reader.spans_in(box)
        spans = spans[board.reader.is_symbol(spans) | ~_is_a_fixture(spans, board)]
        spans = spans[frames_on_show(spans, frames) > 0]
        spans = spans[board.reader.is_symbol(spans) | _belongs_to_the_cell(spans, box, looks)]
        firsts = np.searchsorted(frames, spans["start"]).tolist()
        ends = np.searchsorted(frames, spans["end"]).tolist()
        frames_by_state: dict[tuple[int, float, float], list[int]] = defaultdict(list)
        states = zip(spans["look"].tolist(), _sizes(spans, box.width), _brightnesses(spans), strict=True)
        for state, first, end in zip(states, firsts, ends, strict=True):
            frames_by_state[state] += frames[first:end]
        for (look, size, brightness), its_frames in frames_by_state.items():
            for cue in _cues_of_span(looks[look], size, brightness, pictures, usual):
                cues[cue][at].update(its_frames)
    return {
        cue: {at: sorted(frames) for at, frames in cells.items() if len(frames) >= _FEWEST_FRAMES}
        for cue, cells in cues.items()
    }


def _is_a_fixture(spans: Rows, board: SeenBoard) -> Flags:
    """What stood there all the while that the board was coming, as a glow behind the reels does, marks no win."""
    coming = np.arange(board.start - board.reader.trace.frames_in(_COMING_SECONDS), board.start + 1)
    frames_by_look = np.bincount(spans["look"], frames_on_show(spans, coming))
    return np.asarray(frames_by_look[spans["look"]] >= len(coming))


def _belongs_to_the_cell(spans: Rows, cell: Box, looks: list[NodeLook]) -> Flags:
    """A frame or a glow is centred and fills much of it. Sparks from another cell only fly past."""
    is_large = np.maximum(spans["width"], spans["height"]) >= _SMALLEST_CUE * min(cell.width, cell.height)
    has_no_true_size = np.array(["spine" in looks[look].effects for look in spans["look"]], bool)
    return np.asarray(in_cell(spans, cell, _CENTRED) & (is_large | has_no_true_size))


def _cues_of_span(
    look: NodeLook, size: float, brightness: float, pictures: Pictures, usual: dict[str, Usual]
) -> Iterator[str]:
    own_names = [name for name in look.names if name in pictures.meanings]
    if not own_names:
        if not look.text:
            yield from look.names
            yield from (f"something with {effect}" for effect in look.effects)
            if look.names and not set(look.names) & pictures.scenery:
                yield "something more in the cell"
        return
    yield from (f"the symbol with {effect}" for effect in look.effects)
    if any(name not in usual for name in own_names):
        yield "another picture of the symbol"
    if known := next((usual[name] for name in own_names if name in usual), None):
        scale = size / known.size
        yield from (f"the symbol {least - 1:.0%} larger" for least in _GROWTH if scale >= least)
        yield from (f"the symbol {1 - most:.0%} smaller" for most in _SHRINKING if scale <= most)
        if brightness < _DIM * known.brightness:
            yield "the symbol dimmed"


def _plain_cells(watched: Watched, board: SeenBoard) -> list[Position]:
    """Those that only a win lights. Special symbols shine in ways of their own."""
    game = watched.expected.round.game
    symbols = dict(zip(board.cells, board.expected.symbols, strict=True))
    return [
        at
        for at in board.in_place
        if game.role_of(symbols[at]) == "regular" and at not in board.expected.featured
    ]


def _lit_from(cue: HighlightSign, cues: CueFrames, board: SeenBoard) -> dict[Position, int]:
    """The cells that a cue says are lit, each with its first frame."""
    cells = cues.get(cue.name, {})
    if cue.on_winners:
        return {at: frames[0] for at, frames in cells.items()}
    cells_by_frame: dict[int, set[Position]] = defaultdict(set)
    for at, frames in cells.items():
        for frame in frames:
            cells_by_frame[frame].add(at)
    frames_spared: dict[Position, list[int]] = defaultdict(list)
    for frame, dimmed in sorted(cells_by_frame.items()):
        in_place = {
            at for at, right in zip(board.cells, board.right[frame - board.start], strict=True) if right
        }
        # A dimming of the whole board, as under a banner, says nothing.
        if len(dimmed) >= _FEWEST_LIT and len(in_place - dimmed) >= 2:
            for at in in_place - dimmed:
                frames_spared[at].append(frame)
    return {at: frames[0] for at, frames in frames_spared.items() if len(frames) >= _FEWEST_FRAMES}


def _lit(cue: HighlightSign, cues: CueFrames, board: SeenBoard) -> set[Position]:
    return set(_lit_from(cue, cues, board))


def _possible_cues(cues: CueFrames, board: SeenBoard) -> Iterator[HighlightSign]:
    """What marks winners is on some winner. What marks losers is on several cells."""
    winners = board.expected.winners
    for name, cells in cues.items():
        if cells.keys() & winners:
            yield HighlightSign(name, on_winners=True)
        if len(cells) >= _FEWEST_LIT and name not in _NEVER_A_DIMMING:
            yield HighlightSign(name, on_winners=False)


def _fit(lit: set[Position], winners: set[Position], plain: set[Position]) -> float:
    """How well a cue marks out a board's winners. A near miss counts, since a game may be a cell out in every round."""
    if lit == winners:
        return 1
    is_one_out = len(lit ^ winners) <= 2 and len(lit & winners) >= 2
    is_shifted = len(winners) > 2 and any(
        lit == {(reel, row + shift) for reel, row in winners} & plain for shift in (-1, 1)
    )
    return _NEAR_FIT if lit and (is_one_out or is_shifted) else 0


def learn_lighting(rounds: list[Watched], pictures: Pictures) -> Lighting:
    lighting = Lighting(_learn_usual(rounds, pictures))
    winning = [
        (number, watched, board, _cues_of(board, pictures, lighting.usual))
        for number, watched in enumerate(rounds)
        for board in watched.in_order
        if board.expected.winners & set(_plain_cells(watched, board))
    ]
    boards_in_round = Counter(number for number, *_ in winning)
    shares: dict[HighlightSign, float] = defaultdict(float)  # each round counts as one
    onsets: dict[HighlightSign, list[float]] = defaultdict(list)
    for number, watched, board, cues in winning:
        plain = set(_plain_cells(watched, board))
        for cue in _possible_cues(cues, board):
            lit = {at: frame for at, frame in _lit_from(cue, cues, board).items() if at in plain}
            if fit := _fit(set(lit), board.expected.winners & plain, plain):
                shares[cue] += fit / boards_in_round[number]
                onsets[cue].append((min(lit.values()) - board.start) / watched.trace.fps)
    fewest_rounds = min(2, len(rounds))
    least_share = _NEAR_FIT * max(fewest_rounds, MAJORITY * len(boards_in_round))
    good = [cue for cue, share in shares.items() if share >= least_share]
    if not good:
        return lighting
    best = max(shares[cue] for cue in good)
    good = [cue for cue in good if shares[cue] >= _NEAR_FIT * best]
    earliest = min(float(np.median(onsets[cue])) for cue in good)
    early = [cue for cue in good if np.median(onsets[cue]) <= earliest + _SAME_MOMENT]
    best = max(shares[cue] for cue in early)
    lighting.cues = sorted(cue for cue in early if shares[cue] >= _AS_GOOD * best)
    _learn_symbols(lighting, [(board, cues) for _, _, board, cues in winning])
    return lighting


def _learn_symbols(lighting: Lighting, boards: list[tuple[SeenBoard, CueFrames]]) -> None:
    """Books with no config do not say which of their symbols are special."""
    as_winner: dict[str, list[bool]] = defaultdict(list)
    as_loser: dict[str, list[bool]] = defaultdict(list)
    for board, cues in boards:
        lit = set().union(*(_lit(cue, cues, board) for cue in lighting.cues))
        winners = board.expected.winners
        for at, symbol in zip(board.cells, board.expected.symbols, strict=True):
            (as_winner if at in winners else as_loser)[symbol].append(at in lit)
    for symbol, votes in as_winner.items():
        lighting.lit_symbols[symbol] = len(votes) > 1 and bool(np.mean(votes) >= MAJORITY)
    for symbol, votes in as_loser.items():
        if symbol not in as_winner and (len(votes) < _FEWEST_LOSERS or np.mean(votes) > _USUAL_SHARE):
            lighting.shining_symbols.add(symbol)


def judge_highlights(watched: Watched, pictures: Pictures, lighting: Lighting) -> Judgement:
    verdict = Judgement()
    winning = [board for board in watched.in_order if board.expected.winners]
    if not lighting.cues:
        if winning:
            message = "How the game lights a win could not be told, so no highlight was checked."
            verdict.unchecked.append(
                Unchecked(message, winning[0].expected.wins[0].step, essentials=("highlights",))
            )
        return verdict
    for board in watched.in_order:
        if watched.take.failure and board is watched.in_order[-1]:
            continue  # the game may have stalled before it lit the win
        cues = _cues_of(board, pictures, lighting.usual)
        readings = [_lit(cue, cues, board) for cue in lighting.cues]
        starts = [frame for cue in lighting.cues for frame in _lit_from(cue, cues, board).values()]
        frame = min(
            int(np.median(starts or [board.start])) + watched.trace.frames_in(0.2), int(board.held[-1])
        )
        if board.expected.winners:
            _judge_win(watched, board, readings, lighting, frame, verdict)
            continue
        lit = set.intersection(*readings) & set(_plain_cells(watched, board))
        if _FEWEST_LIT <= len(lit) < _WHOLE_BOARD * len(_plain_cells(watched, board)):
            message = "Cells are lit as winners, on a board that wins nothing."
            verdict.findings.append(_finding("false-win", message, board, lit, frame, "no win", "a win"))
    return verdict


def _replaced(board: SeenBoard) -> set[Position]:
    """The cells whose symbol gives way to some other picture while the win is on show, and then comes back."""
    replaced = set()
    for at, right in zip(board.cells, board.right.T, strict=True):
        on_show = np.flatnonzero(right[: board.held[-1] - board.start + 1])
        if len(on_show) and len(on_show) <= (1 - _REPLACED_SHARE) * (on_show[-1] - on_show[0] + 1):
            replaced.add(at)
    return replaced


def _judge_win(
    watched: Watched,
    board: SeenBoard,
    readings: list[set[Position]],
    lighting: Lighting,
    frame: int,
    verdict: Judgement,
) -> None:
    """A fault needs every cue to agree."""
    plain = set(_plain_cells(watched, board))
    symbols = dict(zip(board.cells, board.expected.symbols, strict=True))
    winners = {
        at
        for at in board.expected.winners & board.in_place
        if at in plain or lighting.lit_symbols.get(symbols[at])
    }
    if not winners:
        message = "The game lights this win's symbols in a way of their own, which was not checked."
        verdict.unchecked.append(Unchecked(message, board.expected.wins[0].step, essentials=("highlights",)))
        return
    verdict.checked["wins"] += len(board.expected.wins)
    unlit = winners - set.union(*readings)
    if unread := unlit & _replaced(board):
        message = (
            "Some winners change to a picture that was not learnt, so whether they are lit was not checked."
        )
        verdict.unchecked.append(
            Unchecked(message, board.expected.wins[0].step, tuple(sorted(unread)), essentials=("highlights",))
        )
        unlit -= unread
    lit_losers = (set.intersection(*readings) & plain) - board.expected.winners
    wrongly_lit = {at for at in lit_losers if symbols[at] not in lighting.shining_symbols}
    if unlit == winners and not wrongly_lit:
        message = "The win is never shown: none of its cells is lit."
        verdict.findings.append(_finding("win-missing", message, board, unlit, frame, "lit", "not lit"))
        return
    if unlit:
        message = f"A winner is not lit: {in_words(list(unlit))}."
        verdict.findings.append(_finding("winner-not-lit", message, board, unlit, frame, "lit", "not lit"))
    if wrongly_lit:
        message = f"A cell is lit, but does not win: {in_words(list(wrongly_lit))}."
        verdict.findings.append(_finding("loser-lit", message, board, wrongly_lit, frame, "not lit", "lit"))


def _finding(
    rule: str, message: str, board: SeenBoard, cells: set[Position], frame: int, expected: str, shown: str
) -> PageFinding:
    wins = board.expected.wins
    return PageFinding(
        rule,
        message,
        expected=expected,
        shown=shown,
        step=wins[0].step if wins else board.expected.step,
        cells=tuple(sorted(cells)),
        topic="cells",
        frame=frame,
        marks=tuple(board.cells[at] for at in sorted(cells)),
    )
