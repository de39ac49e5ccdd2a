"""Which picture is which symbol, learnt from many rounds, and whether each cell shows its own."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from slotviz.amounts import Number, by
from slotviz.game.board import Cell, Position, cell_at
from slotviz.live.browser.trace import Box
from slotviz.live.test.findings import Judgement, PageFinding, Unchecked
from slotviz.live.test.layouts import Layouts
from slotviz.live.test.tracking import Meanings, SeenBoard, frames_on_show
from slotviz.live.test.watched import Watched
from slotviz.live.verify.findings import in_words
from slotviz.rounds.events import EMPTY, Reveal

MAJORITY = 0.65  # two rounds outvote a third
_USUAL = 0.3  # the share of a symbol's cells that must have a picture, which it may show only when it wins
_ALWAYS = 0.9  # the same, for a picture that two symbols share
_FEWEST_CELLS = 3  # that teach a picture, where there are too few rounds to outvote one
_LASTING_FRAMES = 3  # a picture that is in a cell for fewer is passing through


class Lesson(NamedTuple):
    """What one cell of one round held."""

    round: int
    cell: Cell
    won: bool
    names: frozenset[str]


@dataclass
class Pictures:
    meanings: Meanings = field(default_factory=dict)
    values: dict[str, Number] = field(default_factory=dict)  # the pictures that say a multiplier
    rounds_seen: Counter[str] = field(default_factory=Counter)  # by symbol
    scenery: frozenset[str] = frozenset()  # the pictures that all sorts of symbols have behind them

    def names_of(self, symbol: str) -> list[str]:
        return sorted(name for name, symbols in self.meanings.items() if symbol in symbols)


def first_lessons(layouts: Layouts) -> Iterator[Lesson]:
    """From the boards that were found by their pattern alone."""
    for number, still, grid in layouts.sightings:
        for at, names in zip(still.board.places, still.names_in_cells(grid), strict=True):
            yield Lesson(number, cell_at(still.board.board, at), False, frozenset(names))


def lessons_of(rounds: list[Watched]) -> Iterator[Lesson]:
    for number, watched in enumerate(rounds):
        for board in watched.in_order:
            winners = board.expected.winners
            for at in board.cells:
                yield Lesson(number, cell_at(board.expected.board, at), at in winners, names_in(board, at))


def names_in(board: SeenBoard, at: Position) -> frozenset[str]:
    """The pictures that rest in a cell. A winner may have left long before the board has."""
    frames = board.held if at in board.expected.winners else board.at_rest
    spans = board.reader.spans_in(board.cells[at])
    frames_by_name: Counter[str] = Counter()
    counts = np.bincount(spans["look"], frames_on_show(spans, frames)).astype(int)
    for look in np.flatnonzero(counts).tolist():
        for name in board.reader.trace.looks[look].names:
            frames_by_name[name] += counts[look]
    return frozenset(
        name for name, count in frames_by_name.items() if count >= min(_LASTING_FRAMES, len(frames))
    )


def winner_by_rounds(votes: Iterable[tuple[int, Hashable]], fewest_rounds: int) -> Hashable | None:
    """Each round has one vote, shared among what it says. None unless there is a clear majority."""
    by_round: dict[int, Counter[Hashable]] = defaultdict(Counter)
    for number, choice in votes:
        by_round[number][choice] += 1
    shares: dict[Hashable, float] = defaultdict(float)
    for counts in by_round.values():
        for choice, count in counts.items():
            shares[choice] += count / counts.total()
    if not shares:
        return None
    best = max(shares, key=shares.__getitem__)
    rounds = sum(best in counts for counts in by_round.values())
    return best if shares[best] >= MAJORITY * len(by_round) and rounds >= fewest_rounds else None


def learn_pictures(lessons: list[Lesson], given: Meanings) -> Pictures:
    """`given` overrules what is learnt of the pictures and symbols that it names."""
    by_name: dict[str, list[Lesson]] = defaultdict(list)
    for lesson in lessons:
        for name in lesson.names:
            by_name[name].append(lesson)
    pictures = Pictures(
        rounds_seen=Counter(symbol for _, symbol in {(one.round, one.cell.symbol) for one in lessons})
    )
    totals = Counter(group for lesson in lessons for group in _groups(lesson))
    fewest_rounds = min(2, len({lesson.round for lesson in lessons}))
    for name, its_lessons in by_name.items():
        if fewest_rounds < 2 and len(its_lessons) < _FEWEST_CELLS:
            continue
        counts = Counter(group for lesson in its_lessons for group in _groups(lesson))
        symbol = winner_by_rounds(((one.round, one.cell.symbol) for one in its_lessons), fewest_rounds)
        if any(
            group[0] == symbol and count >= max(2, _USUAL * totals[group]) for group, count in counts.items()
        ):
            pictures.meanings[name] = frozenset({str(symbol)})
    _add_shared_pictures(pictures, by_name, totals)
    pictures.scenery = frozenset(name for name, some in by_name.items() if len(some) > len(lessons) / 2)
    overruled = {symbol for symbols in given.values() for symbol in symbols}
    pictures.meanings = {
        name: symbols for name, symbols in pictures.meanings.items() if not symbols & overruled
    } | given
    _learn_values(pictures, by_name, fewest_rounds)
    return pictures


def _groups(lesson: Lesson) -> list[tuple[object, ...]]:
    """A picture may belong to a symbol always, or when it wins, or when it has some value."""
    symbol = lesson.cell.symbol
    groups: list[tuple[object, ...]] = [(symbol,)]
    if lesson.won:
        groups.append((symbol, "won"))
    if lesson.cell.multiplier:
        groups.append((symbol, lesson.cell.multiplier))
    return groups


def _add_shared_pictures(
    pictures: Pictures, by_name: dict[str, list[Lesson]], totals: Counter[tuple[object, ...]]
) -> None:
    """A picture that a few symbols always have, where one of them has none of its own."""
    symbols = {group[0] for group in totals}
    with_own = {symbol for meaning in pictures.meanings.values() for symbol in meaning}
    for name, lessons in by_name.items():
        counts = Counter(lesson.cell.symbol for lesson in lessons)
        always = {symbol for symbol, count in counts.items() if count >= _ALWAYS * totals[symbol,]}
        always = {symbol for symbol in always if pictures.rounds_seen[symbol] > 1}
        is_only_theirs = sum(counts[symbol] for symbol in always) >= _ALWAYS * len(lessons)
        if 1 < len(always) <= len(symbols) / 3 and is_only_theirs and always - with_own:
            pictures.meanings[name] = frozenset(always)


def _learn_values(pictures: Pictures, by_name: dict[str, list[Lesson]], fewest_rounds: int) -> None:
    """A picture says a value if it goes with just one, and the symbol's other values are seen without it."""
    for name, symbols in pictures.meanings.items():
        lessons = [lesson for lesson in by_name.get(name, ()) if lesson.cell.symbol in symbols]
        value = winner_by_rounds(((one.round, one.cell.multiplier) for one in lessons), fewest_rounds)
        others = {
            lesson
            for other_name, other_symbols in pictures.meanings.items()
            if other_symbols == symbols
            for lesson in by_name.get(other_name, ())
            if lesson.cell.symbol in symbols and lesson.cell.multiplier not in (None, value)
        }
        without_it = sum(name not in lesson.names for lesson in others)
        if isinstance(value, Number) and others and without_it >= MAJORITY * len(others):
            pictures.values[name] = value


def judge_symbols(watched: Watched, pictures: Pictures) -> Judgement:
    verdict = Judgement()
    told: set[tuple[int, str, str]] = set()  # a wrong symbol that falls down its reel is told once
    unknown: dict[str, Unchecked] = {}
    for board in watched.in_order:
        if isinstance(board.expected.event, Reveal):
            told.clear()
        told_before = set(told)
        for at, box in board.cells.items():
            symbol = cell_at(board.expected.board, at).symbol
            if symbol == EMPTY.symbol:
                continue
            shown = _shown_instead(watched, board, at, pictures)
            if shown is None:
                message = (
                    f"What {symbol} looks like could not be told, so some of its cells were not checked."
                )
                unknown.setdefault(
                    symbol, Unchecked(message, board.expected.step, (at,), essentials=("boards",))
                )
                continue
            verdict.checked["cells"] += 1
            if shown == symbol:
                verdict.findings += _wrong_value(board, at, pictures, verdict)
            elif (at[0], symbol, shown) not in told_before:
                told.add((at[0], symbol, shown))
                verdict.findings.append(_wrong_symbol(board, at, box, symbol, shown))
    verdict.unchecked += unknown.values()
    verdict.findings += _same_pictures(watched, pictures)
    return verdict


def _shown_instead(watched: Watched, board: SeenBoard, at: Position, pictures: Pictures) -> str | None:
    """The symbol that a cell shows, or what it has in place of one. None if that cannot be told."""
    reader = board.reader
    cell = cell_at(board.expected.board, at)
    frames_by_symbol = reader.shown_in(board.cells[at])[board.at_rest].sum(axis=0)
    frames_right = int(reader.shows(board.cells[at], cell.symbol)[board.at_rest].sum())
    if frames_right and frames_right >= frames_by_symbol.max() / 2:
        return cell.symbol
    role = watched.expected.round.game.role_of(cell.symbol)
    fills_reel = {one.symbol for one in board.expected.board[at[0]]} == {cell.symbol}
    if cell.size > 1 or cell.was or (fills_reel and role != "regular"):
        return None  # one large picture may stand for several cells
    names = names_in(board, at) - pictures.scenery
    is_known = cell.symbol in reader.symbols
    if frames_by_symbol.max() >= min(_LASTING_FRAMES, len(board.at_rest)):
        other = reader.symbols[int(frames_by_symbol.argmax())]
        # A symbol that was never learnt may be drawn with another's picture on purpose, as a dressed-up twin.
        return other if is_known or names <= pictures.meanings.keys() else None
    if not names:
        must_be_drawn = is_known or role != "regular" or at in board.expected.winners
        return "nothing" if must_be_drawn else None
    has_one_look = is_known and role == "regular" and not (cell.multiplier or cell.prize or cell.layers)
    is_plain = (
        at not in board.expected.winners | board.expected.featured and not board.expected.scene.in_feature
    )
    return f"an unknown picture ({min(names)})" if has_one_look and is_plain else None


def _wrong_symbol(board: SeenBoard, at: Position, box: Box, symbol: str, shown: str) -> PageFinding:
    return PageFinding(
        "wrong-symbol",
        f"{in_words([at]).capitalize()} shows {shown}, not {symbol}.",
        expected=symbol,
        shown=shown,
        step=board.expected.step,
        cells=(at,),
        topic="blank" if shown == "nothing" else "",
        frame=_clearest_frame(board),
        marks=(box,),
    )


def _clearest_frame(board: SeenBoard) -> int:
    return int(board.at_rest[min(_LASTING_FRAMES - 1, len(board.at_rest) - 1)])


def _wrong_value(board: SeenBoard, at: Position, pictures: Pictures, verdict: Judgement) -> list[PageFinding]:
    """Of a multiplier that is part of its symbol's picture."""
    values = board.expected.multipliers.get(at)
    if not values or not pictures.values:
        return []
    shown = {pictures.values[name] for name in names_in(board, at) if name in pictures.values}
    if not shown:
        return []
    verdict.checked["values"] += 1
    if shown & set(values):
        return []
    message = f"{in_words([at]).capitalize()} has the picture of {by(min(shown))}, not of {by(values[0])}."
    return [
        PageFinding(
            "wrong-multiplier",
            message,
            expected=by(values[0]),
            shown=by(min(shown)),
            step=board.expected.step,
            cells=(at,),
            topic="a cell's picture",
            frame=_clearest_frame(board),
            marks=(board.cells[at],),
        )
    ]


def _same_pictures(watched: Watched, pictures: Pictures) -> Iterator[PageFinding]:
    """Two regular symbols that a player cannot tell apart, told once a round."""
    game = watched.expected.round.game
    for symbols in sorted(
        {symbols for symbols in pictures.meanings.values() if len(symbols) > 1}, key=sorted
    ):
        names = {tuple(pictures.names_of(symbol)) for symbol in symbols}
        if len(names) > 1 or any(game.role_of(symbol) != "regular" for symbol in symbols):
            continue
        for board in watched.in_order:
            cells = [at for at in board.cells if cell_at(board.expected.board, at).symbol in symbols]
            if cells:
                twins = " and ".join(sorted(symbols))
                yield PageFinding(
                    "wrong-symbol",
                    f"{twins} are drawn with the same picture.",
                    expected="a picture for each",
                    shown=names.pop()[0],
                    step=board.expected.step,
                    cells=tuple(cells),
                    topic=twins,
                    frame=_clearest_frame(board),
                    marks=tuple(board.cells[at] for at in cells),
                )
                break
