"""Recording front ends in a real browser."""

import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from browsers import EXAMPLE, LANTERNS, needs_browser, public_game
from helpers import DATA
from slotviz.frontend.browser import launch as browser
from slotviz.frontend.video.recording import Video

FRONT = DATA / "front"
QUICK = ("--size", "320x240", "--fps", 10, "--patience", 1)


@pytest.fixture
def dev_server():
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *words):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=FRONT)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://localhost:{server.server_port}/"
        server.shutdown()


@needs_browser
@pytest.mark.parametrize("reading", ["", "?copy"])
def test_a_bonus_is_recorded_past_its_press_to_continue_and_verifies(cli, dev_server, tmp_path, reading):
    video = tmp_path / "bonus.mp4"
    [take] = cli(
        "record", "gem-storm", "--round", 65, "--front", dev_server + reading, *QUICK, "-o", video, "--json"
    ).json["films"]
    assert (take["ended"], take["errors"], take["warnings"]) == (True, [], [])
    assert len(Video(video).times) == round(take["seconds"] * 10)
    verdict = cli("verify", "gem-storm", video, "--round", 65, "--json").json
    assert verdict["findings"] == [] and len(verdict["matched"]) > 20


@needs_browser
def test_each_scenario_is_recorded_at_each_size(cli, write, tmp_path):
    scenarios = write(
        "s.yaml", {"source": "fish-ways", "scenarios": [{"title": n, "round": n} for n in (1, 8)]}
    )
    result = cli("record", scenarios, "--front", FRONT, *QUICK, "--size", "phone", "-o", tmp_path / "f.mp4")
    assert result.status == 0
    assert {path.name: Video(path).size for path in tmp_path.glob("*.mp4")} == {
        f"f-{stop}-{name}.mp4": size
        for stop in ("1-round-1", "2-round-8")
        for name, size in (("320x240", (320, 240)), ("phone", (390, 844)))
    }


@needs_browser
@pytest.mark.parametrize(
    ("trouble", "said"),
    [
        ("throw", "The page threw Error: no such win"),
        ("stall", "stayed on event 1 (winInfo)"),
        ("unended", "end-round"),
    ],
)
def test_a_game_in_trouble_is_reported_and_its_video_kept(cli, dev_server, tmp_path, trouble, said):
    front, video = f"{dev_server}?trouble={trouble}", tmp_path / "f.mp4"
    result = cli("record", "gem-storm", "--round", 2, "--front", front, *QUICK, "-o", video)
    assert result.status == 1 and said in result.err and "never ends" in result.err
    assert Video(video).duration > 4


@needs_browser
def test_a_game_that_never_spins_says_which_settings_to_change(cli, tmp_path):
    result = cli("record", "gem-storm", "--front", FRONT, *QUICK, "--spin", "Enter", "-o", tmp_path / "f.mp4")
    assert (result.status, "--spin" in result.err, list(tmp_path.iterdir())) == (2, True, [])


def test_with_no_browser_it_says_what_to_install(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(browser.shutil, "which", lambda name: None)
    monkeypatch.delenv("SLOTVIZ_BROWSER", raising=False)
    result = cli("record", "gem-storm", "--front", FRONT, "-o", tmp_path / "f.mp4")
    assert result.status == 2 and "Install Google Chrome, Microsoft Edge or Chromium" in result.err


@pytest.mark.slow
@needs_browser
@pytest.mark.parametrize("suffix", [".mp4", ".gif"])
def test_a_video_of_a_game_in_an_iframe_carries_its_round_and_grid(cli, tmp_path, suffix):
    video = tmp_path / f"framed{suffix}"
    front = f"{EXAMPLE}/framed.html"
    words = ("--round", 3, "--seed", 5, "--size", "480x360", "--fps", 10)
    assert cli("record", LANTERNS, "--front", front, *words, "-o", video).status == 0
    tag = Video(video).tag
    assert (tag.address.round, tag.address.seed) == (3, 5)
    # The iframe is 408×306 at 48,36. In it the board is 5×4 cells of 45 pixels.
    assert tag.grid == pytest.approx((139.5, 81, 225, 180), abs=2)
    verdict = cli("verify", LANTERNS, video, "--json").json
    assert verdict["findings"] == [] and verdict["matched"]
    assert verdict["grid"] == pytest.approx(tag.grid, abs=0.1)


@pytest.mark.slow
@needs_browser
def test_the_web_sdks_sample_game_is_served_recorded_and_verified(cli, tmp_path):
    front, books = public_game("scatter")
    video = tmp_path / "f.mp4"
    words = ("--front", front, "--size", "popout", "--fps", 10, "-o", video)
    assert cli("record", books, "--round", 3, *words).status == 0
    verdict = cli("verify", books, video, "--round", 3, "--json").json
    assert (verdict["findings"], [one["step"] for one in verdict["matched"]]) == ([], [0, 1, 2, 3, 4])
