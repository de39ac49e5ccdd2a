import errno
import os
import sys

import numpy as np
import pygame
import pytest
from PIL import Image

from helpers import GAMES, bundled, theme_named, timeline_of
from slotviz import SlotvizError, play_round, render_frame
from slotviz.analysis.audit.presentation import theme_flaws
from slotviz.files.atomic import replacing, write_file
from slotviz.render.assets import sound
from slotviz.render.stage.bar import stamp
from slotviz.render.stage.draw import frame_layout
from slotviz.theme.load import bundled_themes, load_theme

ROUND = ("gem-storm", "--round", 11, "--size", "320x180")


@pytest.mark.parametrize("game", GAMES)
def test_every_bundled_symbol_has_its_own_art_and_name(game):
    theme = theme_named(bundled(game).theme)
    art = {symbol.title: theme.art_for(name, symbol.title) for name, symbol in bundled(game).symbols.items()}
    assert all(entry.title == title for title, entry in art.items())
    assert len({entry.art.files[0].resolve() for entry in art.values()}) == len(art)


@pytest.mark.parametrize("name", bundled_themes())
def test_a_bundled_theme_is_readable(name):
    assert list(theme_flaws(theme_named(name))) == []


def test_a_theme_extends_another(write):
    write("base.yaml", "extends: sea\ntiming: {fall: 900ms}")
    theme = load_theme(
        str(write("mine.yaml", "extends: base.yaml\nTiers: {5: Nice}\ncolours: {accent: '#f00'}"))
    )
    assert (theme.timing.fall, theme.timing.vanish, theme.tiers, theme.colours.accent) == (
        0.9,
        0.25,
        {5: "Nice"},
        (255, 0, 0),
    )
    assert theme.art_for("H1", "").title == "Goldfish"


def test_a_folder_of_images_is_a_theme(tmp_path):
    played = play_round(bundled("gem-storm"), 11)
    cell = frame_layout(timeline_of(played), timeline_of(played).rest(0), (1280, 720))["cells"][0]
    Image.new("RGB", (40, 40), (1, 250, 2)).save(tmp_path / f"{cell['symbol'].lower()}.PNG")
    assert render_frame(played, theme=tmp_path).get_at(pygame.Rect(cell["rect"]).center)[:3] == (1, 250, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("colours:\n  accent: #ff0000\n", ":2: colours: accent is empty, as # starts a comment"),
        ("timing: {fal: 3}", ":1: timing.fal: unknown key. Did you mean 'fall'?"),
        ("backdrop: none.png", "there is no image"),
        ("backdrop: broken.png", "broken.png: is not a usable image"),
        ("backdrop: broken.svg", "broken.svg: is not a usable image"),
        ("backdrop: wide.png", "over the limit of 8,192 pixels"),
        ("fonts: {text: broken.png}", "not a usable font"),
    ],
)
def test_a_wrong_theme(cli, write, tmp_path, text, message):
    write("broken.png", b"\x89PNG nothing")
    write("broken.svg", "<svg")
    Image.new("1", (9000, 1)).save(tmp_path / "wide.png")
    result = cli("render", *ROUND, "--theme", write("theme.yaml", text), "-o", tmp_path / "out.png")
    assert result.status == 2
    assert message in result.err


def test_a_pictures_stamp_proves_what_it_shows():
    timeline = timeline_of(play_round(bundled("orchard"), 42, seed=7), bet=2)
    text = " ".join(stamp(timeline.round, timeline.cast.say))
    assert all(
        part in text
        for part in ("SV-ORCH-96", "bet 2.00", "unit: credits", "orchard · base · seed 7 · round 42")
    )


def test_a_gif_lasts_as_long_as_its_round_and_ends_on_its_last_frame(cli, tmp_path):
    assert cli("render", *ROUND, "-o", tmp_path / "a.gif").status == 0
    played, total = play_round(bundled("gem-storm"), 11), 0
    with Image.open(tmp_path / "a.gif") as gif:
        for frame in range(gif.n_frames):
            gif.seek(frame)
            total += gif.info["duration"]
        last = np.asarray(gif.convert("RGB"), float)
    expected = pygame.surfarray.array3d(render_frame(played, time=99, size=(320, 180))).swapaxes(0, 1)
    assert total / 1000 == pytest.approx(timeline_of(played).duration + 1, abs=0.1)
    assert np.abs(last - expected).mean() < 8


@pytest.mark.slow
def test_an_mp4_is_h264_with_sound(cli, tmp_path):
    av = pytest.importorskip("av")
    assert (
        cli("render", "gem-storm", "--round", 11, "--size", "321x181", "-o", tmp_path / "a.mp4").status == 0
    )
    with av.open(str(tmp_path / "a.mp4")) as video:
        pictures, audio = video.streams.video[0], video.streams.audio[0]
        picture = pictures.codec_context
        assert (picture.name, picture.pix_fmt, audio.codec_context.name) == ("h264", "yuv420p", "aac")
        assert pictures.frames / 30 == pytest.approx(
            timeline_of(play_round(bundled("gem-storm"), 11)).duration + 1, abs=0.1
        )
        assert max(np.abs(frame.to_ndarray()).max() for frame in video.decode(audio)) > 0.1


def test_mp4_without_its_extra_says_which(cli, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    assert 'pip install ".[video]"' in cli("render", *ROUND, "-o", tmp_path / "a.mp4").err
    assert list(tmp_path.iterdir()) == []


def test_a_storyboard_grows_with_its_steps(cli, tmp_path):
    for name, words in {"round": [], "tour": ["--tour"]}.items():
        assert cli("render", *ROUND, *words, "--storyboard", "-o", tmp_path / f"{name}.png").status == 0
    one, tour = (pygame.image.load(tmp_path / f"{name}.png") for name in ("round", "tour"))
    assert tour.height > 2 * one.height > 4 * 90


def test_win_sounds_rise_along_a_chain():
    peaks = [np.abs(np.fft.rfft(sound.cue_wave("win", pitch)[:2500], 16384)).argmax() for pitch in range(6)]
    assert peaks == sorted(set(peaks))


@pytest.mark.parametrize("trouble", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left on device")])
@pytest.mark.parametrize("name", ["old.gif", "old.png", "old.json"])
def test_a_failed_export_leaves_the_older_file(cli, write, monkeypatch, name, trouble):
    def fail(_):
        raise trouble

    old = write(name, "older")
    monkeypatch.setattr(os, "fsync", fail)
    result = cli("render", *ROUND, "--fps", 2, "-o", old)
    assert (result.status, "Nothing was changed" in result.err) in ((130, False), (2, True))
    assert (old.read_text(), list(old.parent.iterdir())) == ("older", [old])


def test_a_write_stopped_half_way_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt), replacing(tmp_path / "new.txt") as scratch:
        scratch.write_text("half")
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(os.name == "nt" or os.geteuid() == 0, reason="folder permissions do not bind this user")
def test_a_read_only_folder_loses_nothing(write):
    old = write("locked/old.txt", "older")
    old.parent.chmod(0o555)
    with pytest.raises(SlotvizError, match="cannot be written"):
        write_file(old, "newer")
    old.parent.chmod(0o755)
    assert old.read_text() == "older"
