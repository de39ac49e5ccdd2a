"""No output replaces an input, and a write that fails leaves what was there."""

import os
import signal
import subprocess
import sys
import time

import pytest

from helpers import ROOT, plain_book, small_settings
from slotviz.errors import SlotvizError
from slotviz.files.atomic import write_signed


def test_a_generated_file_is_replaced_only_until_it_is_edited(tmp_path):
    path = tmp_path / "game.yaml"
    write_signed(path, "title: One\n")
    write_signed(path, "title: Two\n")
    edited = path.read_text(encoding="utf-8").replace("Two", "Mine")
    path.write_text(edited, encoding="utf-8")
    with pytest.raises(SlotvizError, match="has been edited"):
        write_signed(path, "title: Three\n")
    assert "Mine" in edited
    assert path.read_text(encoding="utf-8") == edited


MAIN = sys.executable, str(ROOT / "main.py")


@pytest.fixture
def project(cli, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("mine.json", plain_book())
    write("front/index.html", "<p>A game</p>")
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
    cli("render", "gem-storm", "--size", "160x160", "--fps", 1, "-o", "f.gif")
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
        "verify gem-storm f.gif --html f.gif",
        "test g.yaml --front nowhere --junit g.yaml",
        "tune g.yaml --rtp 90% -o base.yaml",
    ],
)
def test_no_output_replaces_an_input(cli, project, command):
    before = {path: path.read_bytes() for path in project.rglob("*") if path.is_file()}
    result = cli(*command.split())
    assert (result.status, "which this command reads" in result.err) == (2, True), result.err
    assert {path: path.read_bytes() for path in project.rglob("*") if path.is_file()} == before


# Each flag of each command that names a file or a folder to write. OUT stands for its name.
OUTPUTS = [
    ("audit mine.json --html OUT", "out.html"),
    ("audit mine.json --junit OUT", "out.xml"),
    ("capture mine.json --front front -o OUT", "out"),
    ("check mine.json --write-mapping OUT", "out.yaml"),
    ("export g.yaml -o OUT", "out"),
    ("import pub -o OUT", "out.yaml"),
    ("render mine.json -o OUT", "out.json"),
    ("render mine.json -o OUT", "out.html"),
    ("sheet g.yaml --draft -o OUT", "out.html"),
    ("sheet g.yaml --draft -o OUT", "out.md"),
    ("sheet g.yaml -o OUT", "out.xlsx"),
    ("snapshot s.yaml --html OUT", "out.html"),
    ("snapshot s.yaml --html OUT", "out.yaml"),
    ("test mine.json --front front --html OUT", "out.html"),
    ("test mine.json --front front --junit OUT", "out.xml"),
    ("test mine.json --front front --save OUT", "out"),
    ("test mine.json --front front --baseline OUT", "out"),
    ("test mine.json --front front --write-settings OUT", "out.yaml"),
    ("tune g.yaml --rtp 90% -o OUT", "out.yaml"),
    ("verify gem-storm f.gif --html OUT", "out.html"),
    ("verify gem-storm f.gif --junit OUT", "out.xml"),
]


@pytest.mark.parametrize(("command", "name"), OUTPUTS)
def test_no_output_replaces_a_users_own_file(cli, project, write, command, name):
    mine = write(name if "." in name else f"{name}/run.json", '{"my": "own"}')
    result = cli(*command.replace("OUT", name).split())
    assert (result.status, mine.read_text()) == (2, '{"my": "own"}'), result.err
    assert name in result.err


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege there")
@pytest.mark.parametrize(
    ("command", "name"), [*OUTPUTS, ("record mine.json --front front -o OUT", "out.mp4")]
)
def test_a_link_that_leads_to_itself_is_named(cli, project, command, name):
    (project / name).symlink_to(name)
    result = cli(*command.replace("OUT", name).split())
    assert (result.status, "leads back to itself" in result.err) == (2, True), result.err


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege there")
def test_no_output_replaces_an_input_through_a_link(cli, project):
    (project / "link.json").symlink_to("mine.json")
    assert [
        cli("render", a, "-o", b).status for a, b in (("link.json", "mine.json"), ("mine.json", "link.json"))
    ] == [2, 2]


def test_an_earlier_output_is_still_replaced_and_two_never_share_a_file(cli, project):
    assert [cli("render", "gem-storm", "--theme", "art", "-o", "art/out.png").status for _ in "ab"] == [0, 0]
    assert "two outputs" in cli("audit", "mine.json", "--junit", "r", "--html", "./r").err


@pytest.mark.slow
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


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows has no limit on a file's size to set")
def test_a_disk_that_fills_during_a_video_is_named(tmp_path):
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
