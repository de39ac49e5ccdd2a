import shutil
import subprocess

import pytest

from helpers import DATA, GAMES, small_settings, tour_stops
from slotviz import SlotvizError
from slotviz.engine.force import Force
from slotviz.render.layout import Layout
from slotviz.scenarios.playlist import Playlist
from slotviz.scenarios.save import save_scenario
from slotviz.sources import Address, SourceSpec, open_source
from slotviz.sources.command import quoted_for


@pytest.mark.parametrize("game", GAMES)
def test_each_stop_of_a_tour_shows_what_its_title_claims(game):
    assert len(tour_stops(game)) >= 5
    assert [
        (stop.scenario.title, stop.problems)
        for stop in tour_stops(game)
        if stop.problems or not stop.scenario.query
    ] == []


def test_a_playlist_names_rounds_by_address_board_or_query(cli, write):
    write("game.yaml", small_settings())
    scenarios = [
        {"title": "Address", "seed": 3, "round": 5},
        {"title": "Query", "query": "tumbles >= 2"},
        {
            "title": "Forced",
            "source": "game.yaml",
            "board": "A A A / x x x / x x x",
            "next": "B B B",
            "stops": [0, 0, 0],
            "expect": 3,
        },
        {"title": "Wrong", "round": 0, "query": "win > 0", "expect": 4},
    ]
    path = write("list.yaml", {"source": "gem-storm", "scenarios": scenarios})
    stops = Playlist(path).stops()
    assert [(stop.address.seed, stop.address.round, stop.step) for stop in stops[:3]] == [
        (3, 5, None),
        (0, 2, 4),
        (0, 0, None),
    ]
    result = cli("check", path, "--json")
    assert result.status == 1
    assert result.json["faults"] == [
        "Wrong: it pays 0×, not the expected 4×",
        "Wrong: it does not match 'win > 0'",
    ]


@pytest.mark.parametrize(
    "held",
    [
        "",
        "# mine\n",
        "# mine\nscenarios: []\ntitle: Kept",
        "scenarios:\n- title: Старый  # mine\n  source: orchard\n\n# about the title\ntitle: Kept\n",
        "title: Kept\r\nscenarios:\r\n    - {title: Old, source: orchard}\r\n",
    ],
)
def test_saving_keeps_what_the_file_held(write, held):
    path, source = write("saved.yaml", held), open_source(SourceSpec("gem-storm"))
    address = Address("base", 4, 11, Force(stops="1 2 3 4 5 6"))
    for title in ("no: #1", "NO"):
        save_scenario(path, title, source, address, 1, "sea", source.round(address).payout)
    stops = Playlist(path).stops()
    assert [(s.scenario.title, s.address, s.step, s.theme_name, s.remarks) for s in stops[-2:]] == [
        (title, address, 1, "sea", []) for title in ("no: #1", "NO")
    ]
    assert len(stops) == 2 + held.count("source")
    assert all(line in path.read_text(encoding="utf-8") for line in held.replace(" []", "").splitlines())


@pytest.mark.parametrize("held", ["scenarios: [{title: Old}]", "scenarios: [", "grid: {reels: 3}"])
def test_a_file_that_cannot_be_added_to_is_left_alone(write, held):
    path = write("saved.yaml", held)
    with pytest.raises(SlotvizError):
        save_scenario(path, "New", open_source(SourceSpec("orchard")), Address(), 0, None, None)
    assert path.read_text() == held


def test_a_scenario_says_when_its_game_has_changed(write, tmp_path):
    game, path = write("game.yaml", small_settings()), tmp_path / "qa/saved.yaml"
    save_scenario(path, "Mine", open_source(SourceSpec(str(game))), Address(), 0, None, None)
    write("game.yaml", small_settings(title="Only a new name"))
    assert not Playlist(path).stop(0).game_changed
    write("game.yaml", small_settings(max_win=9))
    assert Playlist(path).stop(0).game_changed


@pytest.mark.skipif(not shutil.which("sh"), reason="there is no POSIX shell")
def test_a_command_survives_a_posix_shell():
    words = ["it's $HOME", "A W*2 / `id` ;", 'игра "x"\\']
    line = quoted_for("sh", ["printf", "%s\\n", *words])
    assert (
        subprocess.run(
            ["sh", "-c", line], capture_output=True, encoding="utf-8", check=True
        ).stdout.splitlines()
        == words
    )


@pytest.mark.parametrize(
    ("shell", "line"),
    [
        ("powershell", r"& 'C:\my tools\slotviz' play 'it''s 5% & $x'"),
        ("cmd", r'''"C:\my tools\slotviz" play "it's 5"^%" & $x"'''),
        ("fish", r"'C:\\my tools\\slotviz' play 'it\'s 5% & $x'"),
    ],
)
def test_quoting_for_other_shells(shell, line):
    assert quoted_for(shell, [r"C:\my tools\slotviz", "play", "it's 5% & $x"]) == line


def test_the_projects_own_pictures(cli, tmp_path):
    result = cli("snapshot", DATA / "pictures.yaml", "--html", tmp_path / "report.html")
    assert result.status == 0, result.out


@pytest.mark.slow
def test_a_badge_moved_by_five_pixels_fails_a_snapshot(cli, write, monkeypatch):
    path = write("one.yaml", {"scenarios": [{"title": "One / win", "source": "gem-storm", "round": 668}]})
    assert (
        cli("snapshot", path).status,
        cli("snapshot", path, "--update").status,
        cli("snapshot", path).status,
    ) == (1, 0, 0)
    spot = Layout.spot
    monkeypatch.setattr(Layout, "spot", lambda *args: spot(*args).move(5, 0))
    result = cli("snapshot", path, "--json")
    assert result.status == 1
    assert "one-win.v1.001.png" in [
        one["name"] for one in result.json["results"] if one["status"] == "changed"
    ]
    report = path.with_name("snapshot-report.html").read_text(encoding="utf-8")
    assert all(f'alt="{name}"' in report for name in ("Expected", "Actual", "Difference"))


def test_other_anti_aliasing_passes_a_snapshot(cli, write):
    from PIL import Image, ImageChops

    path = write("one.yaml", {"scenarios": [{"title": "One", "source": "fish-ways", "round": 138}]})
    cli("snapshot", path, "--update")
    for golden in path.parent.glob("one.goldens/*.png"):
        picture = Image.open(golden).convert("RGB")
        shifted = ImageChops.offset(picture, 1, 0)
        shifted.paste(picture.crop((0, 0, 1, picture.height)))
        Image.blend(picture, shifted, 0.15).point(lambda value: value + 3).save(golden)
    assert cli("snapshot", path).status == 0
