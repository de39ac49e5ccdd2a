"""Where a book file's index is kept: in the user's cache folder, or failing that wherever there is room."""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from slotviz import limits
from slotviz.files.folders import cache_folder
from slotviz.files.guard import as_input
from slotviz.files.text import unreadable

_VERSION = 2  # raise it when the index changes, so that old ones are built again
_WORTH_CACHING_BYTES = 32 * 1024  # a smaller file is indexed in no time
_ENDS = 1 << 16  # bytes at each end of a file that, with its size and date, tell whether it has changed
_SCHEMA = """
    PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS blocks (number INTEGER PRIMARY KEY, first INTEGER, labels BLOB);
    CREATE TABLE IF NOT EXISTS data (number INTEGER PRIMARY KEY, books BLOB);
    CREATE TABLE IF NOT EXISTS ids (id TEXT PRIMARY KEY, place INTEGER) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS notes (key TEXT, number INTEGER, note BLOB, PRIMARY KEY (key, number));
    CREATE TABLE IF NOT EXISTS readings (key TEXT PRIMARY KEY, reading BLOB);
    CREATE TABLE IF NOT EXISTS finished (rounds INTEGER);
"""


class Damaged(Exception):
    """The index does not hold what was put in it."""


# SQLite's own message may not even be text.
FAILURES = (sqlite3.Error, Damaged, UnicodeDecodeError)


def sealed(number: int, data: bytes) -> bytes:
    """SQLite notices damage to its structure, but not to what it holds."""
    return zlib.crc32(data, number).to_bytes(4) + data


def unsealed(number: int, stored: object) -> bytes:
    if not isinstance(stored, bytes) or zlib.crc32(stored[4:], number).to_bytes(4) != stored[:4]:
        raise Damaged
    return stored[4:]


class IndexDatabase:
    def __init__(self, path: Path) -> None:
        stamp = _stamp(path)
        name = hashlib.sha256(bytes(path.resolve())).hexdigest()[:16]
        worth_caching = path.stat().st_size >= _WORTH_CACHING_BYTES
        self.file = cache_folder() / "books" / f"{name}-{stamp}.sqlite" if worth_caching else None

    def databases(self) -> Iterator[sqlite3.Connection]:
        """Each is for when the one before has failed: the cached one, a new one, a temporary one, and memory."""
        if self.file:
            for _attempt in ("as it is", "made anew"):
                with suppress(OSError, *FAILURES):
                    yield _open_in_cache(self.file)
                _remove(self.file)
        for name in ("", ":memory:"):  # with no name, SQLite makes a temporary file
            with suppress(*FAILURES):
                yield _connect(name)

    def trim_cache(self) -> None:
        """Drops the indexes used longest ago until the cache is within its limit."""
        with suppress(OSError):
            files = self.file.parent.glob("*.sqlite") if self.file else []
            size = 0
            for file in sorted(files, key=lambda file: (file != self.file, -file.stat().st_mtime)):
                size += file.stat().st_size
                if size > limits.INDEX_CACHE_BYTES and file != self.file:
                    _remove(file)


def _stamp(path: Path) -> str:
    try:
        status = as_input(path).stat()
        with path.open("rb") as file:
            ends = file.read(_ENDS)
            file.seek(max(0, status.st_size - _ENDS))
            ends += file.read()
    except OSError as error:
        raise unreadable(path, error) from None
    digest = hashlib.sha256(f"{_VERSION} {status.st_size} {status.st_mtime_ns}".encode() + ends)
    return digest.hexdigest()[:16]


def _open_in_cache(file: Path) -> sqlite3.Connection:
    """The indexes of the book file's earlier versions are removed."""
    file.parent.mkdir(parents=True, exist_ok=True)
    name_of_books = file.name.partition("-")[0]
    for outdated in set(file.parent.glob(f"{name_of_books}-*.sqlite")) - {file}:
        _remove(outdated)
    file.touch()
    return _connect(file)


def _connect(name: str | Path) -> sqlite3.Connection:
    db = sqlite3.connect(name, timeout=30, check_same_thread=False)
    try:
        db.executescript(_SCHEMA)
    except FAILURES:
        db.close()
        raise
    return db


def _remove(file: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        with suppress(OSError):
            Path(f"{file}{suffix}").unlink()
