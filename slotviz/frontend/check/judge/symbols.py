"""Whether each cell shows its own symbol."""

from collections import Counter
from collections.abc import Iterator

from slotviz.findings.finding import cells_in_words
from slotviz.frontend.check.findings import Judgement, PageFinding, PageUnchecked
from slotviz.frontend.check.tracking import RESTING_FRAMES, SeenBoard
from slotviz.frontend.check.watched import Watched
from slotviz.game.board import Position, cell_at
from slotviz.rounds.events import EMPTY, Reveal


def judge_symbols(watched: Watched) -> Judgement:
    judgement = Judgement()
    told: set[tuple[int, str, str]] = set()  # a wrong symbol that falls down its reel is told once
    unknown: dict[str, PageUnchecked] = {}
    for board in watched.in_order:
        if isinstance(board.expected.event, Reveal):
            told.clear()
        told_before = set(told)
        for at, symbol in zip(board.cells, board.expected.symbols, strict=True):
            if symbol == EMPTY.symbol:
                continue
            shown = _shown_in(watched, board, at)
            if shown is None:
                unknown.setdefault(symbol, _unknown_picture(board, at, symbol))
                continue
            judgement.checked["cells"] += 1
            if shown != symbol and (at[0], symbol, shown) not in told_before:
                told.add((at[0], symbol, shown))
                message = f"{cells_in_words([at]).capitalize()} shows {shown}, not {symbol}."
                topic = "blank" if shown == "nothing" else ""
                judgement.findings.append(_finding(board, message, [at], symbol, shown, topic))
    judgement.unchecked += unknown.values()
    judgement.findings += _same_pictures(watched)
    return judgement


def own_names(board: SeenBoard, at: Position) -> frozenset[str]:
    """Returns the pictures in a cell, but for the scenery that most cells have."""
    counts = Counter(name for other in board.cells for name in board.names_in(other))
    return frozenset(name for name in board.names_in(at) if counts[name] <= len(board.cells) / 2)


def _shown_in(watched: Watched, board: SeenBoard, at: Position) -> str | None:
    """Returns the symbol that a cell shows, or what it has in place of one. None if that cannot be told."""
    reader = board.reader
    cell = cell_at(board.expected.board, at)
    frames_by_symbol = reader.shown_in(board.cells[at])[board.at_rest].sum(axis=0)
    is_right = reader.shows(board.cells[at], cell.symbol)[board.at_rest]
    if is_right.any() and is_right.sum() >= frames_by_symbol.max() / 2:
        return cell.symbol
    if at in board.expected.special and is_right[-RESTING_FRAMES:].all():
        return cell.symbol  # a game may land a plain symbol, and turn it wild before the player's eyes
    role = watched.expected.round.game.role_of(cell.symbol)
    fills_reel = {other.symbol for other in board.expected.board[at[0]]} == {cell.symbol}
    if cell.size > 1 or cell.was or (fills_reel and role != "regular"):
        return None  # one large picture may stand for several cells
    names = own_names(board, at)
    is_stated = cell.symbol in reader.symbols
    if frames_by_symbol.max() >= min(RESTING_FRAMES, len(board.at_rest)):
        other = reader.symbols[int(frames_by_symbol.argmax())]
        # A symbol with no stated picture may be drawn with another's on purpose, as a dressed-up twin.
        return other if is_stated or names <= reader.meanings.keys() else None
    if not names:
        must_be_drawn = is_stated or role != "regular" or at in board.expected.winners
        return "nothing" if must_be_drawn else None
    has_one_look = is_stated and role == "regular" and not (cell.multiplier or cell.prize or cell.layers)
    is_plain = (
        at not in board.expected.winners | board.expected.featured and not board.expected.scene.in_feature
    )
    return f"an unknown picture ({min(names)})" if has_one_look and is_plain else None


def _unknown_picture(board: SeenBoard, at: Position, symbol: str) -> PageUnchecked:
    return PageUnchecked(
        f"Some cells of {symbol} show a picture that is not stated for it.",
        board.expected.step,
        (at,),
        essentials=("boards",),
        question=f"Is that picture {symbol}?",
        frame=board.clearest_frame,
    )


def _finding(
    board: SeenBoard, message: str, cells: list[Position], expected: str, shown: str, topic: str
) -> PageFinding:
    step = board.expected.step
    frame = board.clearest_frame
    return PageFinding(
        "wrong-symbol", message, "error", expected, shown, step, tuple(cells), topic, frame=frame
    )


def _same_pictures(watched: Watched) -> Iterator[PageFinding]:
    """Yields a finding for regular symbols that a player cannot tell apart, once a round."""
    game = watched.expected.round.game
    by_pictures: dict[frozenset[str], list[str]] = {}
    for symbol, names in watched.settings.symbols.items():
        if game.role_of(symbol) == "regular":
            by_pictures.setdefault(frozenset(names), []).append(symbol)
    for pictures, symbols in by_pictures.items():
        if len(symbols) > 1:
            for board in watched.in_order:
                if cells := [at for at in board.cells if cell_at(board.expected.board, at).symbol in symbols]:
                    twins = " and ".join(sorted(symbols))
                    message = f"{twins} are drawn with the same picture."
                    yield _finding(
                        board, message, cells, "a picture for each", min(pictures, default=""), twins
                    )
                    break
