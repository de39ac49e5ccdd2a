"""Recordings against their rounds. benchmarks/verify.py tries many more."""

import base64
import re
from dataclasses import replace
from xml.etree import ElementTree

import av
import numpy as np
import pygame
import pytest
from PIL import Image

from helpers import GAMES, SHARED, bundled, forced, needs_shared
from planted import CAMERAS, FAULTS, Planted, board_in, finds, plant, shoot, styled, with_event
from slotviz import play_round
from slotviz.findings.finding import Unchecked
from slotviz.frontend.video.findings import BoardArea
from slotviz.frontend.video.recording import Video
from slotviz.frontend.video.run import verify

pytestmark = pytest.mark.slow


CHAIN = ("gem-storm", "--round", 25)
RECORDINGS = {
    "3": set(),
    "7": set(),
    "22": {("wrong-symbol", 6, (0, 0))},
    "27": {("winner-not-lit", 1, (0, 1)), ("loser-lit", 1, (5, 1))},
    "34": {("wrong-symbol", 4, (0, 0))},
    "76": {("win-missing", 3, (0, 0))},
    "3-covered": {("covered", 0, (0, 4))},
}


def chain():
    return styled(play_round(bundled("gem-storm"), 25))


@pytest.fixture(scope="module")
def right_video(tmp_path_factory):
    return shoot(tmp_path_factory.mktemp("video") / "right.mp4", Planted(chain()))


def reencoded(source, path, codec, scale=1, corner=(0, 0), room=(0, 0)):
    video = Video(source)
    size = tuple(round(side * scale / 2) * 2 for side in video.size)
    canvas = Image.new("RGB", (size[0] + room[0], size[1] + room[1]), (90, 90, 90))
    with av.open(str(path), "w") as container:
        options = (
            {"deadline": "realtime", "cpu-used": "8", "b": "1500k"} if codec == "libvpx" else {"crf": "29"}
        )
        stream = container.add_stream(codec, round(video.fps), options)
        stream.width, stream.height = canvas.size
        for pixels in video.frames(size, video.fps):
            canvas.paste(Image.fromarray(pixels), corner)
            container.mux(stream.encode(av.VideoFrame.from_image(canvas)))
        container.mux(stream.encode(None))
    return path


@needs_shared
@pytest.mark.parametrize("altered", [False, True])
@pytest.mark.parametrize("name", RECORDINGS)
def test_the_sample_games_recordings_get_their_verdicts(cli, tmp_path, name, altered):
    video = SHARED / "front-end" / "recordings" / f"scatter-{name}.mp4"
    if altered:
        video = reencoded(video, tmp_path / "f.mov", "libx264", 0.7, (380, 20), (400, 200))
    result = cli("verify", SHARED / "books" / "scatter", video, "--round", name.split("-")[0], "--json")
    found = {(one["rule"], one["step"], tuple(one["cells"][0])) for one in result.json["findings"]}
    assert found == RECORDINGS[name]
    if found:
        assert (result.status, result.json["verdict"]) == (1, "failed")
    elif altered:  # a smaller, coarser video may leave a cell unclear
        assert (result.status, result.json["verdict"]) in ((0, "passed"), (1, "unchecked"))
    else:
        assert (result.status, result.json["verdict"]) == (0, "passed")


@pytest.mark.parametrize(("game", "camera"), list(zip([*GAMES, *GAMES], CAMERAS, strict=False)))
def test_a_right_video_has_no_finding_and_its_board_and_moments_are_found(tmp_path, game, camera):
    rounds = (play_round(bundled(game), number, seed=5) for number in range(99))
    timeline = styled(next(played for played in rounds if 0 < played.payout < 5), CAMERAS[camera])
    verdict = verify(Video(shoot(tmp_path / "f.mp4", Planted(timeline), CAMERAS[camera])), timeline)
    board = board_in(CAMERAS[camera], timeline)
    assert verdict.findings == []
    assert np.allclose(verdict.grid, tuple(board), atol=0.2 * board.w / timeline.show.geometry.width)
    assert {0, 1} <= verdict.matched.keys()
    assert abs(verdict.matched[0] - timeline.rest(0)) < 0.4


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_found_at_its_step_and_cell(tmp_path, fault):
    other = Planted(styled(play_round(bundled("gem-storm"), 2)))
    planted = other if fault == "other-round" else plant(chain(), fault)
    grid = BoardArea(*board_in(CAMERAS["plain"], chain())) if fault == "other-round" else None
    verdict = verify(Video(shoot(tmp_path / "f.mp4", planted)), chain(), grid)
    assert finds(verdict, fault, planted), verdict.findings
    assert {finding.rule for finding in verdict.findings} == {fault}


def test_a_board_that_is_not_found_is_unchecked_and_not_another_round(cli, tmp_path):
    video = shoot(tmp_path / "f.mp4", Planted(styled(play_round(bundled("gem-storm"), 2))))
    result = cli("verify", CHAIN[0], video, *CHAIN[1:], "--json")
    assert (result.status, result.json["verdict"], result.json["findings"]) == (1, "unchecked", [])
    assert any("--grid" in one["message"] for one in result.json["unchecked"])


def test_a_frame_round_a_loser_between_winners_and_the_edge_is_unchecked(tmp_path):
    camera, hemmed_in = CAMERAS["undimmed"], (3, 0)
    true = styled(play_round(bundled("gem-storm"), 4), camera)
    step = true.steps[1]
    wins = tuple(win._replace(positions=(*win.positions, hemmed_in)) for win in step.event.wins)
    framed = Planted(with_event(true, step, replace(step.event, wins=wins)))
    verdict = verify(Video(shoot(tmp_path / "f.mp4", framed, camera)), true)
    assert verdict.findings == []
    assert (1, (hemmed_in,)) in [(one.step, one.cells) for one in verdict.unchecked]


def test_only_strict_fails_a_video_with_unchecked_cells(cli, right_video, monkeypatch):
    def with_a_doubt(*arguments, **named):
        verdict = verify(*arguments, **named)
        verdict.unchecked.append(Unchecked("It is not clear.", 1, ((0, 0),)))
        return verdict

    monkeypatch.setattr("slotviz.frontend.commands.verify.verify", with_a_doubt)
    words = "verify", CHAIN[0], right_video, *CHAIN[1:]
    assert (cli(*words).status, cli(*words, "--strict").status) == (0, 1)


def test_a_scatter_that_shines_beside_a_win_is_no_fault(tmp_path):
    board = "H1 H1 H1 H1 L1 L2 / H1 H1 H1 H1 L2 L3 / L1 L2 L3 L4 L1 L2 / L3 L4 H2 H3 S L4 / H2 H3 H4 H2 H3 H4"
    true = styled(forced(bundled("gem-storm"), board))
    step = true.steps[1]
    wins = tuple(win._replace(positions=(*win.positions, (4, 3))) for win in step.event.wins)
    shining = Planted(with_event(true, step, replace(step.event, wins=wins)))
    verdict = verify(Video(shoot(tmp_path / "f.mp4", shining)), true)
    assert (verdict.findings, 1 in verdict.matched) == ([], True)


def test_a_video_that_stops_early_is_not_passed(tmp_path):
    verdict = verify(Video(shoot(tmp_path / "f.mp4", Planted(chain(), order=[0, 1, 2]))), chain())
    assert ("step-missing", 4) in [(finding.rule, finding.step) for finding in verdict.findings]
    assert {5, 6} <= {one.step for one in verdict.unchecked}


def test_webm_gif_and_a_grid_by_hand(cli, right_video, tmp_path):
    assert cli("render", *CHAIN, "--size", "640x360", "-o", tmp_path / "f.gif").status == 0
    grid = ",".join(str(round(part)) for part in board_in(CAMERAS["plain"], chain()))
    for words in (
        [reencoded(right_video, tmp_path / "f.webm", "libvpx")],
        [tmp_path / "f.gif"],
        [right_video, "--grid", grid],
    ):
        result = cli("verify", CHAIN[0], *words, *CHAIN[1:], "--json")
        assert (result.status, len(result.json["matched"]) > 6) == (0, True), words


@pytest.mark.parametrize("fault", [None, "wrong-symbol", "winner-not-lit", "loser-lit"])
def test_a_screenshot_is_checked_against_its_step(cli, tmp_path, fault):
    from slotviz.render.stage.draw import render

    planted = plant(chain(), fault, 1) if fault else Planted(chain(), 1)
    pygame.image.save(
        render(planted.timeline, planted.timeline.rest(planted.step), (1280, 720)), tmp_path / "s.png"
    )
    found = cli("verify", CHAIN[0], tmp_path / "s.png", *CHAIN[1:], "--step", planted.step, "--json").json[
        "findings"
    ]
    assert [(one["rule"], one["cells"]) for one in found] == (
        [(fault, [list(planted.cell)])] if fault else []
    )


def test_the_reports_name_the_fault_the_amounts_and_what_was_not_judged(cli, tmp_path):
    planted = plant(chain(), "loser-lit")
    video = shoot(tmp_path / "a&b.mp4", planted)
    result = cli(
        "verify", CHAIN[0], video, *CHAIN[1:], "--html", tmp_path / "r.html", "--junit", tmp_path / "r.xml"
    )
    assert (
        result.status == 1
        and f"loser-lit, step {planted.step} at" in result.out
        and "are not read" in result.out
    )
    page, suite = (
        (tmp_path / "r.html").read_text(encoding="utf-8"),
        ElementTree.parse(tmp_path / "r.xml").getroot(),
    )
    assert "a&amp;b.mp4" in page and "Expected, in bets" in page and "--recording" in page
    pictures = re.findall(r"data:image/jpeg;base64,([^\"]+)", page)
    assert len(pictures) == 2 * len(chain().steps) and base64.b64decode(pictures[0])[:2] == b"\xff\xd8"
    assert [case.get("name") for case in suite if case.find("failure") is not None] == ["loser-lit"]
    assert int(suite.get("skipped")) >= 2


def test_bad_recordings_are_refused_in_words(cli, write, right_video, tmp_path):
    cli("render", *CHAIN, "-o", tmp_path / "s.png")
    for words, said in (
        ([tmp_path / "none.mp4"], "cannot be read"),
        ([write("empty.mp4", b"")], "not a usable video"),
        ([write("cut.mp4", right_video.read_bytes()[:300])], "not a usable video"),
        ([write("list.mp4", f"ffconcat version 1.0\nfile {right_video.name}\n")], "not a usable video"),
        ([write("text.png", "words"), "--step", 0], "not a usable image"),
        ([tmp_path / "s.png"], "--step"),
        ([tmp_path / "s.png", "--step", 999], "no step 999"),
        ([right_video, "--step", 1], "Leave out --step"),
        ([right_video, "--grid", "900,0,300,300"], "640×360"),
    ):
        result = cli("verify", CHAIN[0], *words, *CHAIN[1:])
        assert (result.status, said in result.err) == (2, True), result.err


@needs_shared
def test_a_win_or_a_board_that_the_round_lacks_is_a_fault(cli):
    videos = SHARED / "front-end" / "recordings"
    lines = SHARED / "books" / "lines"

    def rules(*words):
        return [finding["rule"] for finding in cli("verify", *words, "--json").json["findings"]]

    assert rules(lines, videos / "lines-7.mp4", "--round", 7) == []
    assert rules(videos / "lines-7-as-a-loss.jsonl", videos / "lines-7.mp4") == ["false-win"]
    assert rules(lines, videos / "lines-7.mp4") == ["extra-board"]
    # Its win is followed by an unknown event, which brings a board that the script lacks.
    uneven = cli("verify", videos / "uneven.jsonl", videos / "uneven-5.mp4", "--round", 5, "--json").json
    assert uneven["findings"] == []
    assert 1 in [match["step"] for match in uneven["matched"]]


def test_a_win_on_a_losing_round_is_a_fault(tmp_path):
    won = styled(play_round(bundled("fish-ways"), 8))
    lost = replace(won.round, payout=0, events=won.round.events[:1])
    verdict = verify(Video(shoot(tmp_path / "f.mp4", Planted(won, order=[0, 1]))), styled(lost))
    assert [finding.rule for finding in verdict.findings] == ["false-win"]


def numbered_video(path, codec, options):
    """Frame N is a flat grey of level 2N."""
    with av.open(str(path), "w") as container:
        stream = container.add_stream(codec, 20, options)
        stream.width, stream.height = 64, 64
        for number in range(100):
            frame = av.VideoFrame.from_ndarray(np.full((64, 64, 3), 2 * number, np.uint8))
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return path


def frame_numbers(video, numbers):
    return [round(video.frame_at(number / 20, (8, 8)).mean() / 2 + 0.25) for number in numbers]


def test_stepping_back_in_open_gop_hevc_gives_each_frame(tmp_path):
    options = {
        "x265-params": "keyint=16:min-keyint=16:open-gop=1:bframes=4:b-adapt=0:lossless=1:log-level=none"
    }
    video = Video(numbered_video(tmp_path / "f.mp4", "libx265", options))
    forwards = frame_numbers(video, range(100))
    assert np.abs(np.array(forwards) - range(100)).max() <= 2  # greys are rounded on their way through YUV
    assert frame_numbers(video, reversed(range(100))) == forwards[::-1]


def test_times_count_from_the_cut_after_a_lossless_trim(tmp_path):
    whole = numbered_video(tmp_path / "whole.mp4", "libx264", {"g": "50", "crf": "0"})
    # As ffmpeg -ss 1.4 -c copy does: the frames back to a key frame are kept, at times below 0.
    with av.open(str(whole)) as source, av.open(str(tmp_path / "cut.mp4"), "w") as cut:
        stream = cut.add_stream_from_template(source.streams.video[0])
        for packet in (packet for packet in source.demux() if packet.dts is not None):
            shift = round(1.4 / packet.time_base)
            packet.pts, packet.dts, packet.stream = packet.pts - shift, packet.dts - shift, stream
            cut.mux(packet)
    video = Video(tmp_path / "cut.mp4")
    assert video.duration == pytest.approx(3.6)
    assert frame_numbers(video, [0, 10, 60]) == frame_numbers(Video(whole), [28, 38, 88])
