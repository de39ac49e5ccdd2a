"""No input is replaced, no damaged or full cache is believed, and nothing is left behind."""

import errno
import multiprocessing
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from helpers import ROOT, jsonl, plain_book, small_settings
from slotviz.analysis import simulate, workers
from slotviz.books.files import index_db
from slotviz.engine.numba import jit
from slotviz.files.folders import cache_folder

MAIN = sys.executable, str(ROOT / "main.py")


@pytest.fixture
def project(cli, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("mine.json", plain_book())
    write("strips.csv", "x,x,x\nx,x,x\n")
    write("base.yaml", small_settings(reels={"base": "strips.csv"}))
    write("g.yaml", {"extends": "base.yaml"})
    write("s.yaml", {"source": "g.yaml", "scenarios": [{"title": "a"}]})
    write("pub/w.csv", "1,1,1200\n")
    modes = [{"name": name, "events": f"{name}.json", "weights": "w.csv"} for name in ("base", "bonus")]
    write("pub/index.json", {"modes": modes})
    for mode in modes:
        write(f"pub/{mode['events']}", plain_book())
    cli("render", "gem-storm", "--size", "160x160", "-o", "art/H1.png")
    cli("render", "gem-storm", "--size", "160x160", "-o", "f.gif")
    os.link("mine.json", "hard.json")
    return tmp_path


@pytest.mark.parametrize(
    "command",
    [
        "render mine.json -o mine.json",
        "render mine.json -o art/../mine.json",
        "render mine.json -o hard.json",
        "render pub -o pub/index.json",
        "render pub -o pub/bonus.json",
        "render gem-storm --theme art -o art/H1.png",
        "audit g.yaml --rounds 5 --junit g.yaml",
        "audit g.yaml --rounds 5 --html base.yaml",
        "audit g.yaml --rounds 5 --junit strips.csv",
        "audit pub --junit pub/w.csv",
        "snapshot s.yaml --html s.yaml",
        "snapshot s.yaml --html g.yaml",
        "verify gem-storm f.gif --html f.gif",
    ],
)
def test_no_output_replaces_an_input(cli, project, command):
    before = {path: path.read_bytes() for path in project.rglob("*") if path.is_file()}
    result = cli(*command.split())
    assert (result.status, "which this command reads" in result.err) == (2, True), result.err
    assert {path: path.read_bytes() for path in project.rglob("*") if path.is_file()} == before


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege there")
def test_nor_through_a_link(cli, project):
    (project / "link.json").symlink_to("mine.json")
    assert [
        cli("render", a, "-o", b).status for a, b in (("link.json", "mine.json"), ("mine.json", "link.json"))
    ] == [2, 2]


def test_an_earlier_output_is_still_replaced_and_two_never_share_a_file(cli, project):
    assert [cli("render", "gem-storm", "--theme", "art", "-o", "art/out.png").status for _ in "ab"] == [0, 0]
    assert "two outputs" in cli("audit", "mine.json", "--junit", "r", "--html", "./r").err


@pytest.mark.parametrize("name", ["a.mp4", "a.gif"])
@pytest.mark.parametrize("how", ["terminate", "kill"])
def test_a_stopped_export_leaves_only_the_older_file(write, name, how):
    old = write(name, "old")
    code = (
        "import sys; from slotviz.cli import main, render; from contextlib import nullcontext\n"
        "render.progress = lambda *_: nullcontext(lambda done: print(flush=True)); sys.exit(main())"
    )
    command = [sys.executable, "-c", code, "render", "gem-storm", "--tour", "-o", old]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as process:
        assert process.stdout.readline()
        getattr(process, how)()
    assert process.returncode == (
        1 if os.name == "nt" else 128 + signal.SIGTERM if how == "terminate" else -9
    )
    time.sleep(0.2)  # Windows deletes the draft as it closes the process's files
    assert (list(old.parent.iterdir()), old.read_text()) == ([old], "old")


def test_a_closed_pipe_ends_quietly():
    command = [*MAIN, "spin", "gem-storm", "--count", "100000", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(os.name != "nt", reason="only Windows locks a file that is open")
def test_a_file_that_is_open_elsewhere_gets_the_right_advice(cli, write):
    path = write("a.png", "old")
    with path.open():
        result = cli("render", "gem-storm", "-o", path)
    assert "open in another program" in result.err and "space" not in result.err
    assert (list(path.parent.iterdir()), path.read_text()) == ([path], "old")


def test_more_cores_than_a_pool_takes(monkeypatch):
    sizes = []
    if os.name == "nt":
        assert list(workers.on_processes(abs, range(-4, 0), 128)) == [4, 3, 2, 1]
    monkeypatch.setattr(workers, "_MOST_PROCESSES", 61)
    monkeypatch.setattr(
        workers, "ProcessPoolExecutor", lambda jobs, *_: sizes.append(jobs) or ThreadPoolExecutor(1)
    )
    monkeypatch.setitem(workers._in_process, "work", abs)
    assert (list(workers.on_processes(abs, range(-4, 0), 128)), sizes) == ([4, 3, 2, 1], [61])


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


def test_a_damaged_kernel_is_compiled_again_and_one_that_cannot_be_kept_still_runs(cli, tmp_path):
    def first_match():
        code = "import sys; from slotviz.cli import main; sys.exit(main())"
        command = [
            sys.executable,
            "-c",
            code,
            "find",
            "gem-storm",
            "tumbles >= 6 and win > 100",
            "--limit",
            "1",
        ]
        environment = os.environ | {"SLOTVIZ_CACHE": str(tmp_path)}
        done = subprocess.run(
            command, env=environment, cwd=ROOT, capture_output=True, encoding="utf-8", check=True
        )
        assert "3478" in done.stdout
        return done.stderr

    assert cli("stats", "gem-storm", "--rounds", 3000).status == 0
    shutil.copytree(cache_folder() / "kernel", tmp_path / "kernel")  # which spares compiling it
    first_match()
    assert first_match() == ""
    file = min(tmp_path.glob(f"kernel/{jit._cache().name}/*/*.nbc"))
    file.write_bytes(file.read_bytes()[:5000] + b"\0" * 50 + file.read_bytes()[5050:])
    full_disk = (
        "from numba.core.caching import IndexDataCacheFile as File\n"
        f"def save(*_): raise OSError({errno.ENOSPC}, 'No space left on device')\n"
        "File.save = save"
    )
    assert "Compiling" in first_match()  # the damaged one is not run
    code = f"{full_disk}\nimport sys; from slotviz.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", code, "stats", "gem-storm", "--rounds", "3000"]
    environment = os.environ | {"SLOTVIZ_CACHE": str(tmp_path)}
    done = subprocess.run(
        command, env=environment, cwd=ROOT, capture_output=True, encoding="utf-8", check=True
    )
    assert "Compiling" in done.stderr and "cannot be kept" in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows has no limit on a file's size to set")
def test_a_disk_that_fills_during_a_film_is_named(tmp_path):
    code = (
        "import resource, sys; from slotviz.cli import main\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))\n"
        "sys.exit(main())"
    )
    words = ["render", "gem-storm", "--size", "320x180", "--fps", "5", "-o", str(tmp_path / "a.mp4")]
    done = subprocess.run(
        [sys.executable, "-Bc", code, *words], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "Free some space" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_search_that_ends_early_does_not_wait_for_the_compiler(cli, monkeypatch):
    monkeypatch.setattr(jit, "check_cache", lambda with_rules: False)
    monkeypatch.setattr(simulate, "_load_kernel", _never_done)
    result = cli("find", "gem-storm", "tumbles >= 6 and win > 100", "--limit", 1)
    assert "3478" in result.out
    assert multiprocessing.active_children() == []


def _never_done(*_):
    threading.Event().wait()
