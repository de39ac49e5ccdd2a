"""What the game draws for each symbol as it rests, lands, wins and leaves, by a vote among all its cells."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from slotviz.amounts import Number
from slotviz.frontend.browser.page import ArtLayer
from slotviz.frontend.browser.trace import Box, NodeLook, box_of
from slotviz.frontend.check.tracking import Meanings, SeenBoard, frames_on_show
from slotviz.frontend.check.watched import Watched
from slotviz.game.board import Cell, Position, cell_at

_FEWEST_FRAMES = 3  # what is in a cell for fewer is passing through
_EXCLUSIVE = 0.9  # of an animation's time, spent in one symbol's cells. The rest is as others fall past.
_LEAVING_SECONDS = 0.4  # after a winner has gone, in which its explosion plays
_LANDING_SECONDS = 1  # before a board is at rest, in which its first reels land


class CellPose(NamedTuple):
    """All that one cell shows for a while."""

    key: frozenset[tuple[str, ...]]  # the same whenever the game shows the same thing
    layers: tuple[ArtLayer, ...]  # measured in cells
    moves: bool
    frames: int
    seen_in: Watched


@dataclass
class SymbolPoses:
    states: dict[str, CellPose] = field(
        default_factory=dict
    )  # by a theme's key: art, landing, winning, leaving
    values: dict[Number, CellPose] = field(default_factory=dict)
    has_won: bool = False


class Stay(NamedTuple):
    """One symbol's time in one cell."""

    cell: Cell
    is_lit: bool
    tumbles: bool
    arriving: list[CellPose]  # before the board is at rest
    poses: list[CellPose]  # from then on, until it has gone
    afterwards: CellPose | None  # what moves in its place as it tumbles away


def poses_of(rounds: list[Watched]) -> dict[str, SymbolPoses]:
    stays: dict[str, list[Stay]] = defaultdict(list)
    meanings = _animations_of_one_symbol(rounds) | rounds[0].reader.meanings
    value_pictures = set(rounds[0].settings.values.pictures)
    for watched in rounds:
        for board in watched.in_order:
            for at in board.in_place:
                stay = _stay(watched, board, at, meanings)
                stays[stay.cell.symbol].append(stay)
    return {symbol: poses_of_symbol(its_stays, value_pictures) for symbol, its_stays in stays.items()}


def _animations_of_one_symbol(rounds: list[Watched]) -> Meanings:
    """Finds the animations that belong to one symbol. `test` does not detect the rare ones, such as a scatter's."""
    symbols_by_look: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for watched in rounds:
        for board in watched.in_order:
            for at, box in board.cells.items():
                symbol = cell_at(board.expected.board, at).symbol
                spans = board.reader.spans_in(box)
                for span, frames in zip(spans, frames_on_show(spans, board.held), strict=True):
                    look = watched.trace.looks[span["look"]]
                    if frames and _moves(look):
                        symbols_by_look[_lasting_names(look)][symbol] += frames
    owners: dict[str, set[str]] = defaultdict(set)
    for names, counts in symbols_by_look.items():
        symbol, frames = counts.most_common(1)[0]
        if frames >= max(_FEWEST_FRAMES, _EXCLUSIVE * counts.total()):
            for name in names:
                owners[name].add(symbol)
    return {name: frozenset(symbols) for name, symbols in owners.items() if len(symbols) == 1}


def poses_of_symbol(stays: list[Stay], value_pictures: set[str]) -> SymbolPoses:
    found = SymbolPoses(has_won=any(stay.is_lit for stay in stays))
    resting = [(stay.cell, max(stay.poses, key=lambda pose: pose.frames)) for stay in _at_rest(stays)]
    by_value: dict[Number, list[CellPose]] = defaultdict(list)
    for cell, pose in resting:
        if cell.multiplier and any(name in value_pictures for names in pose.key for name in names):
            by_value[cell.multiplier].append(pose)
    if by_value:
        # A theme has one animation for all of a symbol's values, which would show a wrong one.
        found.values = {value: _commonest(poses) for value, poses in sorted(by_value.items())}
        return found
    if not resting:
        return found
    found.states["art"] = _commonest([pose for _, pose in resting])

    def is_new(pose: CellPose) -> bool:
        return all(pose.key != known.key for known in found.states.values())

    def elect(state: str, candidates: list[CellPose]) -> None:
        if new := [pose for pose in candidates if is_new(pose) and pose.frames >= _FEWEST_FRAMES]:
            found.states[state] = _commonest(new)

    losers = [stay for stay in stays if not stay.is_lit]
    winners = [stay for stay in stays if stay.is_lit]
    elect("landing", [pose for stay in losers for pose in stay.arriving + stay.poses[:1] if pose.moves])
    elect("winning", [pose for stay in winners for pose in list(filter(is_new, stay.poses))[:1]])
    own_ends = [stay.poses[-1] for stay in stays if stay.tumbles and stay.poses and stay.poses[-1].moves]
    elect("leaving", own_ends + [stay.afterwards for stay in winners if stay.afterwards])
    return found


def _at_rest(stays: list[Stay]) -> list[Stay]:
    """Returns the cells that did not win, if there are any. A multiplier may take part in every win that it sees."""
    shown = [stay for stay in stays if stay.poses]
    seen_unlit = {stay.cell.multiplier for stay in shown if not stay.is_lit}
    return [stay for stay in shown if not stay.is_lit or stay.cell.multiplier not in seen_unlit]


def _commonest(poses: list[CellPose]) -> CellPose:
    """Returns the commonest pose at its longest sighting, which is the least likely to be caught in a bounce."""
    key = Counter(pose.key for pose in poses).most_common(1)[0][0]
    return max((pose for pose in poses if pose.key == key), key=lambda pose: pose.frames)


def _stay(watched: Watched, board: SeenBoard, at: Position, meanings: Meanings) -> Stay:
    trace = watched.trace
    cell = cell_at(board.expected.board, at)
    box = board.cells[at]
    first = max(0, board.start - trace.frames_in(_LANDING_SECONDS))
    own = []
    others_that_move = []
    spans = board.reader.spans_in(box)
    for span in spans[(spans["end"] > first) & (spans["start"] < board.end)]:
        look = trace.looks[span["look"]]
        if not {"sprite", "spine"} & set(look.effects):
            continue
        if any(cell.symbol in meanings.get(name, ()) for name in look.names):
            own.append(span)
        elif _moves(look) and not meanings.keys() & look.names:
            others_that_move.append(span)
    is_shown = [bool(_in_frame(own, frame)) for frame in range(board.start, board.end)] + [False]
    arrives = is_shown.index(True) if True in is_shown else 0
    gone = board.start + is_shown.index(False, arrives)
    afterwards = None
    tumbles = board.expected.tumbles_away and at in board.expected.winners
    if tumbles:
        soon = range(gone, gone + trace.frames_in(_LEAVING_SECONDS))
        later = _poses(watched, box, others_that_move, soon)
        afterwards = max(later, key=lambda pose: pose.frames, default=None)
    return Stay(
        cell,
        at in board.expected.winners | board.expected.featured,
        tumbles,
        list(_poses(watched, box, own, range(first, board.start))),
        list(_poses(watched, box, own, range(board.start, gone))),
        afterwards,
    )


def _in_frame(spans: list[Any], frame: int) -> list[Any]:
    return [span for span in spans if span["start"] <= frame < span["end"]]


def _lasting_names(look: NodeLook) -> tuple[str, ...]:
    """Returns the names that last through an animation.

    A Spine's attachments change from frame to frame within one animation.
    """
    return tuple(name for name in look.names if not (name.startswith("Spine ") and " with " in name))


def _moves(look: NodeLook) -> bool:
    return any(effect == "playing" or effect.startswith("animation ") for effect in look.effects)


def _poses(watched: Watched, cell: Box, spans: list[Any], frames: range) -> Iterator[CellPose]:
    looks = watched.trace.looks

    def key_of(shown: list[Any]) -> frozenset[tuple[str, ...]]:
        return frozenset(_lasting_names(looks[span["look"]]) for span in shown)

    for key, run in groupby((_in_frame(spans, frame) for frame in frames), key_of):
        if not key:
            continue
        sightings = list(run)
        shown = sightings[len(sightings) // 2]
        layers = {looks[span["look"]].names: _layer(looks[span["look"]], span, cell) for span in shown}
        moves = any(_moves(looks[span["look"]]) for span in shown)
        yield CellPose(key, tuple(layers.values()), moves, len(sightings), watched)


def _layer(look: NodeLook, span: Any, cell: Box) -> ArtLayer:
    side = max(cell.width, cell.height)  # our cells are square
    x, y, width, height = box_of(span)
    return ArtLayer(look.names, Box((x - cell.x) / side, (y - cell.y) / side, width / side, height / side))
