"""Random access to a book file, through an index in the user's cache folder.

One zstd frame can only be read from its start, so the index keeps the books again in small compressed
blocks. It is built on a thread, a transaction a block, so an interrupted build carries on next time.
"""

import hashlib
import json
import re
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import zstandard

from slotviz import limits
from slotviz.books import raw
from slotviz.books.stream import Line, book_lines
from slotviz.errors import SlotvizError
from slotviz.files.folders import cache_folder
from slotviz.files.text import unreadable

_VERSION = 1
_BLOCK_BOOKS, _BLOCK_BYTES = 512, 2 * limits.MEGABYTE
_WORTH_CACHING_BYTES = 32 * 1024
_LEADING_ID = re.compile(rb'\{\s*"id"\s*:\s*(?:"([^"\\]*)"|([0-9]+)\s*,)')
_SCHEMA = """
    PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS blocks (number INTEGER PRIMARY KEY, first INTEGER, size INTEGER, labels BLOB);
    CREATE TABLE IF NOT EXISTS data (number INTEGER PRIMARY KEY, books BLOB);
    CREATE TABLE IF NOT EXISTS ids (id TEXT PRIMARY KEY, place INTEGER) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS notes (key TEXT, number INTEGER, note BLOB, PRIMARY KEY (key, number));
    CREATE TABLE IF NOT EXISTS finished (rounds INTEGER);
"""


class Entry(NamedTuple):
    id: str
    line: int
    json: bytes


class Block(NamedTuple):
    number: int
    ids: list[str]
    lines: list[int]
    packed: bytes = b""

    def entries(self) -> list[Entry]:
        return list(map(Entry, self.ids, self.lines, zstandard.decompress(self.packed).split(b"\n")))


class BookIndex:
    """Lookups wait for the build to reach what they ask for."""

    def __init__(self, path: Path) -> None:
        self.path, self.stamp = path, _stamp(path)
        self._changed = threading.Condition()
        self._closed = False
        self._file, self._db = _open(path, self.stamp)
        self._block_count, self.count = self._one("SELECT count(*), coalesce(sum(size), 0) FROM blocks")
        self.complete = self._one("SELECT rounds FROM finished") == (self.count,)
        self.problem = ""  # why the file could not be read to its end
        if not self.complete:
            threading.Thread(target=self._build, daemon=True).start()

    def close(self) -> None:
        with self._changed:
            self._closed = self.complete = True
            self._db.close()

    def _one(self, query: str, *values: object) -> Any:
        with self._changed:
            try:
                return self._db.execute(query, values).fetchone()
            except sqlite3.DatabaseError as error:
                _remove(self._file)
                raise SlotvizError(f"{self.path}: its index was damaged ({error}). Open it again.") from None

    def _build(self) -> None:
        try:
            self._store_blocks()
            with self._changed, self._db:
                self._db.execute("INSERT INTO finished VALUES (?)", (self.count,))
        except SlotvizError as error:
            self.problem = str(error)
        except sqlite3.Error as error:
            self.problem = (
                f"{self.path}: its index cannot be written ({error}). Free some space in {cache_folder()}."
            )
        finally:
            with self._changed:
                self.complete = True
                self._changed.notify_all()

    def _store_blocks(self) -> None:
        for number, lines in enumerate(_batches(book_lines(self.path))):
            if self._closed:
                return
            if number < self._block_count:
                continue
            ids = [_id_of(line, place) for place, (_, line) in enumerate(lines, self.count)]
            labels = json.dumps([ids, [at for at, _ in lines]]).encode()
            books = zstandard.compress(b"\n".join(line for _, line in lines), 1)
            with self._changed:
                with self._db:
                    run = self._db.execute
                    run(
                        "INSERT OR IGNORE INTO blocks VALUES (?, ?, ?, ?)",
                        (number, self.count, len(ids), labels),
                    )
                    run("INSERT OR IGNORE INTO data VALUES (?, ?)", (number, books))
                    self._db.executemany(
                        "INSERT OR IGNORE INTO ids VALUES (?, ?)", zip(ids, count(self.count))
                    )
                self._block_count, self.count = number + 1, self.count + len(ids)
                self._changed.notify_all()
            if number % 200 == 0:
                _trim_cache(self._file)
        _trim_cache(self._file)

    def wait(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.complete)

    def place_of(self, name: str, wait: bool = True) -> int | None:
        with self._changed:
            while (
                not (found := self._one("SELECT place FROM ids WHERE id = ?", name))
                and wait
                and not self.complete
            ):
                self._changed.wait()
        return int(found[0]) if found else None

    def entry(self, place: int) -> Entry | None:
        with self._changed:
            self._changed.wait_for(lambda: self.complete or place < self.count)
        if not 0 <= place < self.count:
            return None
        number, first = self._one("SELECT max(number), first FROM blocks WHERE first <= ?", place)
        return self.filled(self._block(number)).entries()[int(place - first)]

    def _block(self, number: int) -> Block:
        return Block(number, *json.loads(self._one("SELECT labels FROM blocks WHERE number = ?", number)[0]))

    def filled(self, block: Block) -> Block:
        return block._replace(packed=self._one("SELECT books FROM data WHERE number = ?", block.number)[0])

    def blocks(self) -> Iterator[Block]:
        """Every block's ids and lines; `filled` adds its books."""
        number = 0
        while True:
            with self._changed:
                while number >= self._block_count and not self.complete:
                    self._changed.wait()
            if number >= self._block_count:
                return
            yield self._block(number)
            number += 1

    def distinct_ids(self) -> int:
        return int(self._one("SELECT count(*) FROM ids")[0])

    def recall(self, key: str, number: int) -> bytes | None:
        found = self._one("SELECT note FROM notes WHERE key = ? AND number = ?", key, number)
        return zstandard.decompress(found[0]) if found else None

    def remember(self, key: str, number: int, note: bytes) -> None:
        """Keeps something worked out from a block. Only one key's notes are kept, which bounds them."""
        with self._changed, suppress(sqlite3.Error), self._db:
            self._db.execute("DELETE FROM notes WHERE key < ?1 OR key > ?1", (key,))
            self._db.execute(
                "INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", (key, number, zstandard.compress(note))
            )


def _batches(lines: Iterator[Line]) -> Iterator[list[Line]]:
    batch: list[Line] = []
    size = 0
    try:
        for line in lines:
            batch.append(line)
            size += len(line[1])
            if len(batch) == _BLOCK_BOOKS or size >= _BLOCK_BYTES:
                yield batch
                batch, size = [], 0
    except SlotvizError:
        yield from [batch] if batch else []  # the rounds before the damage stay playable
        raise
    yield from [batch] if batch else []


def _id_of(line: bytes, place: int) -> str:
    if match := _LEADING_ID.match(line):
        return (match[2] or match[1]).decode(errors="replace")
    try:
        return raw.id_of(raw.parse_line(line)) or str(place)
    except ValueError:
        return f"broken-{place}"


def _stamp(path: Path) -> str:
    try:
        status = path.stat()
        with path.open("rb") as file:
            ends = file.read(1 << 16)
            file.seek(max(0, status.st_size - (1 << 16)))
            ends += file.read()
    except OSError as error:
        raise unreadable(path, error) from None
    return hashlib.sha256(f"{_VERSION} {status.st_size} {status.st_mtime_ns}".encode() + ends).hexdigest()[
        :16
    ]


def _connect(name: str | Path) -> sqlite3.Connection:
    db = sqlite3.connect(name, timeout=30, check_same_thread=False)
    try:
        db.executescript(_SCHEMA)
    except sqlite3.Error:
        db.close()
        raise
    return db


def _open(path: Path, stamp: str) -> tuple[Path | None, sqlite3.Connection]:
    if path.stat().st_size >= _WORTH_CACHING_BYTES:
        name = hashlib.sha256(bytes(path.resolve())).hexdigest()[:16]
        file = cache_folder() / "books" / f"{name}-{stamp}.sqlite"
        for _ in range(2):
            try:
                file.parent.mkdir(parents=True, exist_ok=True)
                for outdated in set(file.parent.glob(f"{name}-*.sqlite")) - {file}:
                    _remove(outdated)
                file.touch()
                return file, _connect(file)
            except (OSError, sqlite3.Error):
                _remove(file)
    return None, _connect("")  # a temporary database, which SQLite deletes


def _remove(file: Path | None) -> None:
    for suffix in ("", "-wal", "-shm") if file else ():
        with suppress(OSError):
            Path(f"{file}{suffix}").unlink()


def _trim_cache(in_use: Path | None) -> None:
    """Drops the indexes used longest ago until the cache is within its limit."""
    with suppress(OSError):
        files = in_use.parent.glob("*.sqlite") if in_use else []
        size = 0
        for file in sorted(files, key=lambda file: (file != in_use, -file.stat().st_mtime)):
            size += file.stat().st_size
            if size > limits.INDEX_CACHE_BYTES and file != in_use:
                _remove(file)
