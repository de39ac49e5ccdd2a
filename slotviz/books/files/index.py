"""Random access to a book file, through an index.

One zstd frame can only be read from its start, so the index keeps the books again in small compressed
blocks. It is built on a thread, a transaction a block, so an interrupted build carries on next time.
If it turns out damaged, or its disk full, it is built again elsewhere, and whoever asked just waits.
"""

import json
import re
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import zstandard

from slotviz import limits
from slotviz.books import json_values
from slotviz.books.files.index_db import FAILURES, Damaged, IndexDatabase, sealed, unsealed
from slotviz.books.files.stream import Line, book_lines
from slotviz.errors import SlotvizError

Value = TypeVar("Value")

_BLOCK_BOOKS = 512  # so that one round is unpacked within a frame
_BLOCK_BYTES = 2 * limits.MEGABYTE
_READINGS_KEPT = 64  # one for each mapping that has been tried, and for each rare event type
_LEADING_ID = re.compile(rb'\{\s*"id"\s*:\s*(?:"([^"\\]*)"|([0-9]+)\s*,)')
_BLOCKS_BETWEEN_TRIMS = 200  # so that a long build cannot take the cache far past its limit


class Entry(NamedTuple):
    id: str
    line: int
    json: bytes


class Block(NamedTuple):
    number: int
    first: int  # the place in the file of its first book
    ids: list[str]
    lines: list[int]
    packed: bytes = b""

    def entries(self) -> list[Entry]:
        return list(map(Entry, self.ids, self.lines, zstandard.decompress(self.packed).split(b"\n")))


class BookIndex:
    """Lookups wait for the build to reach what they ask for."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._store = IndexDatabase(path)
        self._databases = self._store.databases()
        self._changed = threading.Condition()
        self._db: sqlite3.Connection | None = None
        self._block_count = 0
        self.count = 0
        self.complete = False
        self.problem = ""  # why the file could not be read to its end
        with self._changed:
            self._open_next()

    def close(self) -> None:
        with self._changed:
            if self._db:
                self._db.close()
            self._db = None
            self.complete = True
            self._changed.notify_all()

    def _open_next(self) -> None:
        self.close()
        for db in self._databases:
            self._db = db
            try:
                (last,) = self._row("SELECT max(number) FROM blocks")
                block = Block(-1, 0, [], []) if last is None else self._labels(last)
                self._block_count = block.number + 1
                self.count = block.first + len(block.ids)
                self.complete = self._row("SELECT max(rounds) FROM finished") == (self.count,)
            except FAILURES:
                self.close()
                continue
            if not self.complete:
                threading.Thread(target=self._build, args=(db,), daemon=True).start()
            return
        self.problem = f"{self.path}: there is no room for its index, on disk or in memory. Free some space."

    def _row(self, query: str, *values: object) -> Any:
        if not self._db:
            raise SlotvizError(self.problem or f"{self.path}: has been closed. Open it again.")
        return self._db.execute(query, values).fetchone() or (None,)

    def _read(self, ready: Callable[[], bool], read: Callable[[], Value]) -> Value | None:
        """None if the build ends without ever being `ready`."""
        with self._changed:
            while True:
                try:
                    self._changed.wait_for(lambda: self.complete or ready())
                    return read() if ready() else None
                except FAILURES:
                    self._open_next()

    def _build(self, db: sqlite3.Connection) -> None:
        problem = ""
        try:
            self._store_blocks(db)
        except SlotvizError as error:
            problem = str(error)
        except FAILURES:
            with self._changed:
                if db is self._db:
                    self._open_next()
        finally:
            with self._changed:
                if db is self._db:
                    self.complete = True
                    self.problem = problem
                    self._changed.notify_all()

    def _store_blocks(self, db: sqlite3.Connection) -> None:
        done = self._block_count
        first = 0
        for number, lines in enumerate(_batches(book_lines(self.path))):
            if number >= done:
                self._store_block(db, number, first, lines)
            first += len(lines)
            if number % _BLOCKS_BETWEEN_TRIMS == 0:
                self._store.trim_cache()
        with self._changed, db:
            db.execute("INSERT INTO finished VALUES (?)", (first,))
        self._store.trim_cache()

    def _store_block(self, db: sqlite3.Connection, number: int, first: int, lines: list[Line]) -> None:
        ids = [_id_of(line, place) for place, (_, line) in enumerate(lines, first)]
        labels = sealed(number, json.dumps([first, ids, [at for at, _ in lines]]).encode())
        books = sealed(number, zstandard.compress(b"\n".join(line for _, line in lines), 1))
        with self._changed:
            with db:  # which raises if it has been closed, and so ends this build
                db.execute("INSERT OR IGNORE INTO blocks VALUES (?, ?, ?)", (number, first, labels))
                db.execute("INSERT OR IGNORE INTO data VALUES (?, ?)", (number, books))
                db.executemany("INSERT OR IGNORE INTO ids VALUES (?, ?)", zip(ids, count(first)))
            self._block_count = number + 1
            self.count = first + len(ids)
            self._changed.notify_all()

    def wait(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.complete)

    def _labels(self, number: object) -> Block:
        if not isinstance(number, int) or number < 0:
            raise Damaged
        (labels,) = self._row("SELECT labels FROM blocks WHERE number = ?", number)
        return Block(number, *json.loads(unsealed(number, labels)))

    def _block_at(self, place: int) -> Block:
        block = self._labels(self._row("SELECT max(number) FROM blocks WHERE first <= ?", place)[0])
        if not 0 <= place - block.first < len(block.ids):
            raise Damaged
        return block

    def place_of(self, name: str, wait: bool = True) -> int | None:
        def listed() -> Any:
            return self._row("SELECT place FROM ids WHERE id = ?", name)[0]

        def checked() -> int | None:
            if (place := listed()) is None:
                blocks = range(self._block_count if self.complete else 0)
                if any(name in self._labels(number).ids for number in blocks):
                    raise Damaged
                return None
            if not isinstance(place, int):
                raise Damaged
            block = self._block_at(place)
            if block.ids[place - block.first] != name:
                raise Damaged
            return place

        return self._read(lambda: self.complete or not wait or listed() is not None, checked)

    def entry(self, place: int) -> Entry | None:
        if place < 0:
            return None
        block = self._read(lambda: place < self.count, lambda: self._block_at(place))
        return self.filled(block).entries()[place - block.first] if block else None

    def filled(self, block: Block) -> Block:
        def books() -> bytes:
            return unsealed(
                block.number, self._row("SELECT books FROM data WHERE number = ?", block.number)[0]
            )

        if (packed := self._read(lambda: block.number < self._block_count, books)) is None:
            raise SlotvizError(
                self.problem or f"{self.path}: changed while it was being read. Open it again."
            )
        return block._replace(packed=packed)

    def _block(self, number: int) -> Block | None:
        return self._read(lambda: number < self._block_count, lambda: self._labels(number))

    def blocks(self) -> Iterator[Block]:
        """Every block's ids and lines; `filled` adds its books."""
        for number in count():
            if (block := self._block(number)) is None:
                return
            yield block

    def reading(self, key: str, work_out: Callable[[], bytes]) -> bytes:
        """Something slow that follows from the whole file. The newest few are kept."""
        with self._changed, suppress(*FAILURES):
            return unsealed(0, self._row("SELECT reading FROM readings WHERE key = ?", key)[0])
        reading = work_out()
        with self._changed, suppress(*FAILURES):
            if db := self._db:
                with db:
                    db.execute("INSERT OR REPLACE INTO readings VALUES (?, ?)", (key, sealed(0, reading)))
                    newest = "SELECT rowid FROM readings ORDER BY rowid DESC LIMIT ?"
                    db.execute(f"DELETE FROM readings WHERE rowid NOT IN ({newest})", (_READINGS_KEPT,))
        return reading

    def recall(self, key: str, number: int) -> bytes | None:
        with self._changed, suppress(*FAILURES):
            (note,) = self._row("SELECT note FROM notes WHERE key = ? AND number = ?", key, number)
            return zstandard.decompress(unsealed(number, note))
        return None

    def remember(self, key: str, number: int, note: bytes) -> None:
        """Keeps something worked out from a block. Only one key's notes are kept, which bounds them."""
        with self._changed, suppress(*FAILURES):
            if db := self._db:
                with db:
                    db.execute("DELETE FROM notes WHERE key < ?1 OR key > ?1", (key,))
                    stored = key, number, sealed(number, zstandard.compress(note))
                    db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", stored)


def _batches(lines: Iterator[Line]) -> Iterator[list[Line]]:
    batch: list[Line] = []
    size = 0
    try:
        for line in lines:
            batch.append(line)
            size += len(line[1])
            if len(batch) == _BLOCK_BOOKS or size >= _BLOCK_BYTES:
                yield batch
                batch = []
                size = 0
    except SlotvizError:
        if batch:  # the rounds before the damage stay playable
            yield batch
        raise
    if batch:
        yield batch


def _id_of(line: bytes, place: int) -> str:
    if match := _LEADING_ID.match(line):
        return (match[2] or match[1]).decode(errors="replace")
    try:
        return json_values.id_of(json_values.parse_line(line)) or str(place)
    except ValueError:
        return f"broken-{place}"
