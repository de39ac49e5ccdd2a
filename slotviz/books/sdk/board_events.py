"""Reading and writing the events that hold a board, or the symbols that fall into it."""

from collections import Counter
from contextlib import suppress
from typing import Any

from slotviz import limits
from slotviz.books import json_values
from slotviz.books.json_values import Json, items
from slotviz.books.sdk.field_reader import DoesNotFit, FieldReader
from slotviz.books.sdk.field_writer import FieldWriter
from slotviz.books.sdk.general_events import cause_of
from slotviz.books.sdk.round_so_far import RoundSoFar
from slotviz.game.board import Board, Cell, cell_at, cells_of
from slotviz.rounds import events as ev
from slotviz.rounds.boards import board_after, gaps_in, tumbled
from slotviz.rounds.checks.table import Check

_PADDING_ROWS = 2  # one hidden symbol at each end of a reel


def read_reveal(reader: FieldReader, fields: Json) -> ev.Event:
    so_far = reader.so_far
    padded = reader.dialect.padding if reader.rule.padding is None else reader.rule.padding
    board, below = _read_board(reader, fields["board"], padded)
    may_be_a_tumble = so_far.has_gaps or reader.rule.tumbles
    if may_be_a_tumble and (tumble := _tumble_leading_to(board, so_far, _leaving(so_far))):
        return tumble
    game_type = str(fields.get("gameType", "basegame"))
    return ev.Reveal(board, _stops(fields), game_type, so_far.above, below, _teased_reels(reader, fields))


def _stops(fields: Json) -> tuple[int, ...]:
    with suppress(ValueError):  # they are only shown, so the round can do without them
        return tuple(map(json_values.whole, items(fields.get("paddingPositions"))))
    return ()


def _teased_reels(reader: FieldReader, fields: Json) -> tuple[int, ...] | None:
    """None leaves it to the scatters on the board, as our own rounds do."""
    if reader.ours and "anticipation" not in fields:
        return None
    levels = fields.get("anticipation")
    if not isinstance(levels, list | str):
        return ()
    return tuple(reel for reel, level in enumerate(levels) if level and level != "0")


def read_set_board(reader: FieldReader, fields: Json) -> ev.Event:
    so_far = reader.so_far
    board, _ = _read_board(reader, fields["board"], reader.rule.padding)
    if so_far.has_gaps and (tumble := _tumble_leading_to(board, so_far, _leaving(so_far))):
        return tumble
    return ev.SetBoard(cause_of(fields), board, so_far.above, reader.positions(fields.get("changed", [])))


def read_tumble(reader: FieldReader, fields: Json) -> ev.Event:
    so_far = reader.so_far
    if not so_far.board:
        raise KeyError("board before it")
    listed = fields.get("explodingSymbols", []) if reader.is_mapped else fields["explodingSymbols"]
    removed = tuple(map(reader.position, items(listed)))
    if reader.is_mapped or so_far.has_gaps:
        removed = _leaving(so_far, removed)

    if reader.is_mapped and "newSymbols" not in fields:
        board, _ = _read_board(reader, fields["board"], reader.rule.padding)
        return _tumble_leading_to(board, so_far, removed) or ev.SetBoard(fields["name"], board, so_far.above)

    fed = [tuple(map(reader.cell, items(cells))) for cells in items(fields["newSymbols"])]
    if reader.rule.bottom_first:
        fed = [cells[::-1] for cells in fed]
    if reader.is_mapped:  # the last reels may be left out, if they get nothing
        fed += [()] * (len(so_far.board) - len(fed))
    return _refill(reader, removed, fed)


def read_open_rows(reader: FieldReader, fields: Json) -> ev.Event:
    board = reader.so_far.board
    heights = tuple(map(json_values.whole, items(fields["rows"])))
    arrivals = tuple(tuple(map(reader.cell, items(cells))) for cells in items(fields.get("newSymbols", [])))
    if not all(0 < rows <= limits.ROWS for rows in heights):
        raise ValueError(f"its reels must have 1 to {limits.ROWS} rows")
    grown = tuple(len(old) + len(new) for old, new in zip(board, arrivals, strict=False))
    if arrivals and (grown != heights or not len(board) == len(arrivals) == len(heights)):
        raise DoesNotFit(Check.REEL_HEIGHT, "its new symbols do not fill the rows that open")
    return ev.OpenRows(json_values.text(fields["name"]), heights, arrivals)


def _read_board(reader: FieldReader, board: Any, padded: bool | None) -> tuple[Board, tuple[Cell, ...]]:
    """The visible board, and the hidden cells below it. Those above it are kept, since they fall in a tumble."""
    so_far = reader.so_far
    so_far.is_flat = json_values.is_flat(board)
    if so_far.is_flat:
        return _read_flat_board(reader, board), ()

    by_rows = (reader.rule.board_order or reader.dialect.board_order) == "rows"
    reels = [tuple(map(reader.cell, cells)) for cells in json_values.reels_of(board, by_rows)]
    if padded is None:
        padded = _looks_padded(reader, reels)
    hidden_rows = _PADDING_ROWS if padded else 0
    heights_fit = all(0 < len(cells) - hidden_rows <= limits.ROWS for cells in reels)
    if not (0 < len(reels) <= limits.REELS and heights_fit):
        raise ValueError(
            f"its board must show 1 to {limits.REELS} reels of 1 to {limits.ROWS} rows; see --padding"
        )

    if padded:
        so_far.above = tuple(cells[0] for cells in reels)
        return tuple(cells[1:-1] for cells in reels), tuple(cells[-1] for cells in reels)
    if len(so_far.above) != len(reels):
        so_far.above = ()
    return tuple(reels), ()


def _read_flat_board(reader: FieldReader, symbols: Any) -> Board:
    if len(symbols) > limits.REELS:
        raise KeyError("board in reels")
    reader.so_far.above = ()
    reader.flaw(Check.UNVERIFIABLE, "The board is not given in reels, so it is shown as one row.")
    return tuple((reader.cell(symbol),) for symbol in symbols)


def _looks_padded(reader: FieldReader, reels: list[tuple[Cell, ...]]) -> bool:
    """By its height against the board before it, or else as the rest of the book is."""
    extra_rows = {len(new) - len(old) for new, old in zip(reels, reader.so_far.board, strict=False)}
    if extra_rows == {_PADDING_ROWS}:
        return True
    if extra_rows == {0}:
        return False
    return reader.dialect.padding


def _leaving(so_far: RoundSoFar, listed: ev.Positions = ()) -> ev.Positions:
    """The cells that an event lists, and the gaps. If there are neither, the winners."""
    gaps = gaps_in(so_far.board) if so_far.has_gaps else ()
    leaving = listed + tuple(at for at in gaps if at not in listed)
    return leaving or tuple(dict.fromkeys(so_far.winners))


def _tumble_leading_to(board: Board, so_far: RoundSoFar, removed: ev.Positions) -> ev.TumbleBoard | None:
    """None if no tumble of these cells gives that board."""
    heights = list(map(len, board))
    gaps = Counter(reel for reel, _ in set(removed))
    if not 0 < gaps.total() < sum(heights) or heights != list(map(len, so_far.board)):
        return None
    arrivals = tuple(cells[: gaps[reel]] for reel, cells in enumerate(board))
    fallen = tumbled(so_far.board, removed, arrivals)
    if any(cell.symbol != cell_at(fallen, at).symbol for at, cell in cells_of(board)):
        return None
    return ev.TumbleBoard(removed, arrivals, so_far.above)


def _refill(reader: FieldReader, removed: ev.Positions, fed: list[tuple[Cell, ...]]) -> ev.TumbleBoard:
    """`fed` has each reel's new symbols as the book lists them, from the top."""
    so_far = reader.so_far
    if len(fed) != len(so_far.board):
        raise DoesNotFit(
            Check.REEL_HEIGHT, f"it feeds {len(fed)} reels, but the board has {len(so_far.board)}"
        )
    gaps = Counter(reel for reel, _ in set(removed))
    if reader.reaches_cap and removed and not any(fed):
        nothing = tuple((ev.EMPTY,) * gaps[reel] for reel in range(len(fed)))
        return ev.TumbleBoard(removed, nothing, so_far.above)
    for reel, cells in enumerate(fed):
        if len(cells) != gaps[reel]:
            raise DoesNotFit(
                Check.REEL_HEIGHT,
                f"the tumble does not fit its board: reel {reel + 1} loses {gaps[reel]} and gains {len(cells)}",
            )
    if not so_far.above or reader.rule.padding is False:
        return ev.TumbleBoard(removed, tuple(fed))
    # The hidden symbol falls first, and the topmost new one stays hidden in its place.
    columns = [(*cells, hidden) for cells, hidden in zip(fed, so_far.above, strict=True)]
    so_far.above = tuple(column[0] for column in columns)
    return ev.TumbleBoard(removed, tuple(column[1:] for column in columns), so_far.above)


def write_reveal(writer: FieldWriter, event: ev.Reveal) -> Json:
    fields = {
        "board": _write_board(writer, event.board, event.above, event.below),
        "paddingPositions": list(event.stops),
        "gameType": event.game_type,
    }
    if event.teased:
        return fields | {"anticipation": [int(reel in event.teased) for reel in range(len(event.board))]}
    return fields


def write_set_board(writer: FieldWriter, event: ev.SetBoard) -> Json:
    fields: Json = {"board": _write_board(writer, event.board, event.above, ())}
    if event.changed:
        fields["changed"] = writer.positions(event.changed)
    return fields


def write_tumble(writer: FieldWriter, event: ev.TumbleBoard) -> Json:
    fields: Json = {
        "newSymbols": [_write_arrivals(writer, event, reel) for reel in range(len(event.arrivals))],
        "explodingSymbols": writer.positions(event.removed),
    }
    if event.slid:
        fields["slid"] = writer.positions(event.slid)
    return fields


def write_open_rows(writer: FieldWriter, event: ev.OpenRows) -> Json:
    fields: Json = {"rows": list(event.heights)}
    if event.arrivals:
        fields["newSymbols"] = [list(map(writer.cell, cells)) for cells in event.arrivals]
        writer.board = board_after(writer.board, event)
    return fields


def _write_board(
    writer: FieldWriter, board: Board, above: tuple[Cell, ...], below: tuple[Cell, ...]
) -> list[list[Json]]:
    """Where the hidden symbols are not known, each reel's end symbols stand in for them."""
    above = above or tuple(cells[0] for cells in board)
    below = below or tuple(cells[-1] for cells in board)
    writer.board = board
    writer.top_padding = [writer.cell(cell) for cell in above]
    reels = zip(writer.top_padding, board, below, strict=True)
    return [[top, *map(writer.cell, cells), writer.cell(bottom)] for top, cells, bottom in reels]


def _write_arrivals(writer: FieldWriter, event: ev.TumbleBoard, reel: int) -> list[Json]:
    arrivals = event.arrivals[reel]
    if not arrivals or ev.EMPTY in arrivals:
        return []
    # In a book the hidden top symbol falls first. So the earlier event that holds it is rewritten, with what lands.
    hidden = writer.top_padding[reel]
    hidden.clear()
    hidden.update(writer.cell(arrivals[-1]))
    writer.top_padding[reel] = writer.cell(event.above[reel] if event.above else arrivals[0])
    return [writer.top_padding[reel], *map(writer.cell, arrivals[:-1])]
