"""The rules of the upload.

The rest of slotviz opens books however they were saved. The upload forgives nothing, so this reads the files again,
byte for byte as it would.
"""

import io
import json
import os
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from slotviz import limits
from slotviz.books.files.stream import numbered_lines, unpacked_chunks
from slotviz.errors import SlotvizError, quoted
from slotviz.files.text import read_bytes, unreadable

_MOST = 2**64 - 1  # each number is stored in 64 bits, and so is the sum of the weights
_PAYOUT_STEP = 10  # hundredths of the bet
_BOOK_ENDINGS = (".jsonl.zst", ".jsonl.zstd")


class ListedMode(msgspec.Struct):
    name: str
    cost: float
    events: str
    weights: str


class _Index(msgspec.Struct):
    modes: list[ListedMode]


class _Book(msgspec.Struct, rename="camel"):
    id: int
    payout_multiplier: int
    events: list[msgspec.Raw]


class Lookup(NamedTuple):
    """A weights file, as columns."""

    ids: NDArray[np.uint64]
    weights: NDArray[np.uint64]
    payouts: NDArray[np.uint64]  # in hundredths of the bet


@dataclass
class Faults:
    """The first fault of each kind, and how many there are of it."""

    first: dict[str, str] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)

    def add(self, kind: str, message: str) -> None:
        self.first.setdefault(kind, message)
        self.counts[kind] = self.counts.get(kind, 0) + 1

    def messages(self) -> list[str]:
        return [
            message + (f" ({self.counts[kind]:,} lines have this fault.)" if self.counts[kind] > 1 else "")
            for kind, message in self.first.items()
        ]


@dataclass
class UploadedMode:
    listed: ListedMode
    faults: Faults = field(default_factory=Faults)
    lookup: Lookup | None = None  # if every row of it could be read
    without_events: list[int] = field(default_factory=list)  # the ids of books that can be dealt


def listed_modes(folder: Path) -> list[ListedMode]:
    """Raises a SlotvizError that says why the upload would refuse the index."""
    path = folder / "index.json"
    try:
        modes = msgspec.convert(json.loads(read_bytes(path).decode()), _Index).modes
    except (ValueError, RecursionError) as error:
        raise SlotvizError(
            f"{path}: {error}. Save it as plain UTF-8 JSON, with a name, cost, events and weights for each mode."
        ) from None
    names = {mode.name for mode in modes}
    if not modes or len(names) < len(modes) or not all(mode.cost > 0 for mode in modes):
        raise SlotvizError(
            f"{path}: needs at least one mode, each with a name of its own and a cost above 0."
        )
    return modes


def check_mode(folder: Path, listed: ListedMode) -> UploadedMode:
    mode = UploadedMode(listed)
    for name in (listed.events, listed.weights):
        if not _lies_within(folder, name):
            message = (
                f"{quoted(name)} lies outside the folder, so it would not be uploaded. Move the file into it."
            )
            mode.faults.add(name, f"{folder / 'index.json'}: {message}")
    if mode.faults.first:
        return mode
    try:
        mode.lookup = _read_lookup(folder / listed.weights, mode.faults)
    except SlotvizError as error:
        mode.faults.add("weights file", str(error))
    try:
        _check_books(folder / listed.events, mode)
    except SlotvizError as error:
        mode.faults.add("books file", str(error))
    return mode


def _lies_within(folder: Path, name: str) -> bool:
    """Tells whether a file lies in the folder.

    A name that leaves the folder and comes back finds nothing once the folder is on Stake Engine's server.
    """
    spelling = PureWindowsPath(name)  # which takes both kinds of slash, and knows drives
    if spelling.anchor or ".." in spelling.parts or "\0" in name:
        return False
    return Path(os.path.realpath(folder / name)).is_relative_to(os.path.realpath(folder))


def _read_lookup(path: Path, faults: Faults) -> Lookup | None:
    columns = array("Q")
    is_whole = True
    text = read_bytes(path, limits.WEIGHTS_FILE_BYTES).decode(errors="replace")
    for line, row in enumerate(io.StringIO(text, newline=None), 1):
        numbers = _numbers_in(row)
        if numbers is None:
            is_whole = False
            faults.add(
                "row",
                f"{path}:{line}: {quoted(row)} is not an id, a weight and a payout. Write three whole numbers from 0, "
                "with commas between them, in UTF-8 with no heading, byte order mark or empty line.",
            )
            continue
        columns.extend(numbers)
        if numbers[2] % _PAYOUT_STEP:
            faults.add(
                "step",
                f"{path}:{line}: the payout {numbers[2]} is not in steps of {_PAYOUT_STEP} hundredths.",
            )
    if not is_whole:
        return None
    total = sum(columns[1::3])
    if not 0 < total <= _MOST:
        faults.add("sum", f"{path}: the weights add up to {total:,}. Scale them to between 1 and 2⁶⁴ − 1.")
    return Lookup(*np.array(columns, np.uint64).reshape(-1, 3).T) if total else None


def _numbers_in(row: str) -> tuple[int, int, int] | None:
    """Parses a row of weights. A payout may be written as 110.0, but a weight may not."""
    try:
        book_id, weight, payout = row.split(",")
        numbers = int(book_id), int(weight), int(float(payout))
    except (ValueError, OverflowError):
        return None
    is_sound = numbers[2] == float(payout) and all(0 <= number <= _MOST for number in numbers)
    return numbers if is_sound else None


def _check_books(path: Path, mode: UploadedMode) -> None:
    if not path.name.endswith(_BOOK_ENDINGS):
        raise SlotvizError(
            f"{path}: is not named .jsonl.zst. Write one book a line, and pack it with Zstandard."
        )
    books = _books_in(path, mode.faults)
    lookup = mode.lookup
    if lookup is None:
        for _ in books:  # for their own faults
            pass
        return
    count = 0
    for row, (line, book) in enumerate(books):
        count += 1
        if book is None or row >= len(lookup.ids):
            continue
        book_id = int(lookup.ids[row])
        payout = int(lookup.payouts[row])
        if book.id != book_id:
            message = f"has the id {book.id}, but row {row + 1} of the weights has {book_id}. Put them in one order."
            mode.faults.add("order", f"{path}:{line}: {message}")
        elif book.payout_multiplier != payout:
            message = f"pays {book.payout_multiplier}, but its row of the weights has {payout}."
            mode.faults.add("payout", f"{path}:{line}: {message}")
        if not book.events and lookup.weights[row]:
            mode.without_events.append(book.id)
    if count != len(lookup.ids):
        mode.faults.add(
            "count", f"{path}: has {count:,} books, but the weights have {len(lookup.ids):,} rows."
        )


def _books_in(path: Path, faults: Faults) -> Iterator[tuple[int, _Book | None]]:
    """Yields each book with its line. A book that cannot be read is None."""
    decoder = msgspec.json.Decoder(_Book)
    try:
        with path.open("rb") as file:
            for line, text in numbered_lines(path, unpacked_chunks(path, file)):
                try:
                    yield line, decoder.decode(text)
                except (msgspec.MsgspecError, RecursionError) as error:
                    remedy = (
                        "A book is a line of JSON: a whole id, a whole payoutMultiplier and a list of events."
                    )
                    faults.add("book", f"{path}:{line}: {error}. {remedy}")
                    yield line, None
    except OSError as error:
        raise unreadable(path, error) from None
