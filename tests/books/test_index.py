"""A damaged or full cache changes no figure."""

import random
import sqlite3
import subprocess
import sys

import pytest

from helpers import ROOT, jsonl, plain_book
from slotviz.books.files import index_db

MAIN = sys.executable, str(ROOT / "main.py")


@pytest.fixture
def books(write, tmp_path, monkeypatch):
    """Of 1,500 books, the last 500 win."""
    monkeypatch.setenv("SLOTVIZ_CACHE", str(tmp_path / "cache"))
    loss = {"payoutMultiplier": 0, "events": plain_book()["events"][:1]}
    write(
        "pub/b.jsonl",
        jsonl(*({"id": n} | loss if n < 1000 else plain_book() | {"id": n} for n in range(1500))),
    )
    write("pub/w.csv", "".join(f"{n},1,{0 if n < 1000 else 1200}\n" for n in range(1500)))
    return write(
        "pub/index.json", {"modes": [{"name": "base", "events": "b.jsonl", "weights": "w.csv"}]}
    ).parent


def assert_healthy(cli, books):
    stats = cli("stats", books, "--jobs", 1, "--json")
    assert (stats.status, stats.json["rtp"], stats.json["exact"], stats.err) == (0, 4, True, "")
    assert cli("spin", books, "--round", 1200, "--json").json["id"] == 1200


@pytest.mark.slow
@pytest.mark.parametrize("full", [1, 3], ids=["the cache", "the temporary folder too"])
def test_a_full_cache_changes_no_figure(cli, books, monkeypatch, full):
    real = index_db._connect

    def connect(name):
        db = real(name)
        if name not in (":memory:", "")[: 2 if full == 1 else 1]:
            db.execute("PRAGMA max_page_count = 14")  # SQLite then reports a full disk, a block or so in
        return db

    monkeypatch.setattr(index_db, "_connect", connect)
    assert_healthy(cli, books)
    assert cli("check", books).status == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE data SET books = substr(books, 1, 40) WHERE number = 2; DELETE FROM notes",
        "UPDATE notes SET note = (SELECT note FROM notes WHERE number = 0)",
        "UPDATE blocks SET labels = replace(labels, '1200', '1201')",
        "UPDATE blocks SET first = first + 7",
        "DELETE FROM blocks WHERE number = 1",
        "DELETE FROM blocks WHERE number = 2",
        "UPDATE ids SET place = place - 300",
        "DELETE FROM ids",
        "DROP TABLE data",
        *range(6),
    ],
)
def test_a_damaged_index_is_rebuilt(cli, books, damage):
    subprocess.run([*MAIN, "stats", books, "--jobs", "1"], capture_output=True, check=True)
    (file,) = books.parent.glob("cache/books/*.sqlite")
    db = sqlite3.connect(file)
    db.executescript("PRAGMA wal_checkpoint(TRUNCATE);" + (damage if isinstance(damage, str) else ""))
    db.close()
    if isinstance(damage, int):
        data, dice = bytearray(file.read_bytes()), random.Random(damage)
        for _ in range(4**damage):
            data[dice.randrange(len(data))] ^= 0x55
        file.write_bytes(data)
    assert_healthy(cli, books)
