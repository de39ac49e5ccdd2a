import json
import math
import struct
import tarfile
import zlib

import numpy as np
import pygame
import pytest
import soundfile
import zstandard
from PIL import Image

from helpers import SHARED, bundled, forced, needs_shared, small_game, small_settings, timeline_of
from slotviz import play_round
from slotviz.render.assets.images import fit
from slotviz.render.assets.sound import RATE
from slotviz.render.clip import Clip
from slotviz.render.layout import Layout
from slotviz.render.soundtrack import Soundtrack, voices_of
from slotviz.render.stage.draw import render
from slotviz.render.stage.painter import Setting
from slotviz.theme.format import CUES
from slotviz.theme.load import load_theme
from slotviz.theme.media import picture_in
from slotviz.timeline.timeline import Timeline

RED, GREEN, BLUE, PINK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 255)
SIZE = 640, 360
ROUND = forced(small_game(), "A A A / x x x / x x x")


def image(path, colour, size=(20, 20), *more, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    frames = [Image.new("RGB", size, one) for one in (colour, *more)]
    frames[0].save(path, **({"save_all": True, "append_images": frames[1:]} if more else {}), **options)


def staged(theme, played=ROUND):
    return Timeline(played, load_theme(str(theme)))


def colour_at(timeline, t, point=None):
    """By default in the first cell, clear of the badge."""
    point = point or Layout(SIZE, timeline.show.geometry).point((0.5, 0.5))
    return tuple(round(channel / 255) * 255 for channel in render(timeline, t, SIZE).get_at(point)[:3])


def atlas(folder, form):
    """A strip of three frames. The second lies rotated, and the third is trimmed."""
    sheet = Image.new("RGBA", (60, 20))
    sheet.paste(RED, (0, 0, 20, 20))
    upright = Image.new("RGB", (20, 10), GREEN)
    upright.paste(PINK, (0, 0, 4, 10))
    sheet.paste(upright.transpose(Image.Transpose.ROTATE_270), (20, 0))
    sheet.paste(BLUE, (40, 0, 52, 12))
    sheet.save(folder / "sheet.png")
    frames = {
        f"A_win_{number}.png": {
            "frame": dict(zip("xywh", box, strict=True)),
            "rotated": number == 9,
            "spriteSourceSize": {"x": left, "y": top},
            "sourceSize": {"w": 20, "h": 20},
        }
        for number, box, left, top in (
            (8, (0, 0, 20, 20), 0, 0),
            (9, (20, 0, 20, 10), 0, 5),
            (10, (40, 0, 12, 12), 6, 2),
        )
    }
    listed = [{"filename": name, **frame} for name, frame in frames.items()]
    index = {
        "hash": {"frames": frames, "animations": {"dance": list(frames)}, "meta": {"image": "sheet.png"}},
        "array": {"frames": listed, "meta": {"image": "sheet.png"}},
        "phaser": {"textures": [{"image": "sheet.png", "frames": listed}]},
    }
    (folder / "sheet.json").write_text(json.dumps(index[form]))


def numbered(folder, pattern):
    for number, colour in zip((8, 9, 10), (RED, GREEN, BLUE), strict=True):
        image(folder / pattern.format(number), colour)


FORMS = {
    "gif": (
        lambda folder: image(folder / "a_win.gif", RED, (20, 20), GREEN, BLUE, duration=100),
        "a_win.gif",
    ),
    "webp": (
        lambda folder: image(folder / "A-win.webp", RED, (20, 20), GREEN, BLUE, duration=100),
        "A-win.webp",
    ),
    "apng": (
        lambda folder: image(folder / "win_a.png", RED, (20, 20), GREEN, BLUE, duration=100),
        "win_a.png",
    ),
    "numbered": (lambda folder: numbered(folder, "symbol_A_win{}.png"), "symbol_A_win*.png"),
    "folder": (lambda folder: numbered(folder, "A/win/{}.png"), "A/win"),
    "hash": (lambda folder: atlas(folder, "hash"), "sheet.json#dance"),
    "array": (lambda folder: atlas(folder, "array"), "sheet.json#A_win"),
    "phaser": (lambda folder: atlas(folder, "phaser"), "sheet.json#A_win"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_winning_animation_follows_the_time_in_every_form(form, tmp_path, write):
    make, reference = FORMS[form]
    (tmp_path / "art").mkdir()
    make(tmp_path / "art")
    image(tmp_path / "art" / "A.png", PINK)
    named = {"A": {"still": "art/A.png", "winning": {"file": f"art/{reference}", "fps": 10}}}
    for timeline in (staged(tmp_path / "art"), staged(write("mine.yaml", {"symbols": named}))):
        start, pace = timeline.steps[1].start, timeline.theme.art_for("A", "A").winning.length / 3
        assert colour_at(timeline, timeline.rest(0)) == PINK
        assert [colour_at(timeline, start + pace * (n + 0.5)) for n in (2, 0, 4, 3)] == [
            BLUE,
            RED,
            GREEN,
            RED,
        ]
    assert pace == pytest.approx(0.1)


def test_rotated_and_trimmed_frames_are_put_back_as_they_were(tmp_path):
    atlas(tmp_path, "hash")
    _, rotated, trimmed = (
        fit(one, (20, 20)) for one in load_theme(str(tmp_path)).art_for("A", "A").winning.frames
    )
    assert (rotated.get_bounding_rect(), trimmed.get_bounding_rect()) == ((0, 5, 20, 10), (6, 2, 12, 12))
    assert (rotated.get_at((1, 10))[:3], rotated.get_at((18, 10))[:3]) == (PINK, GREEN)


def test_landing_and_leaving_play_once_and_the_step_waits_for_them(tmp_path):
    image(tmp_path / "A.png", PINK)
    image(tmp_path / "A_land.gif", RED, (20, 20), GREEN, duration=300)
    image(tmp_path / "A_explode.gif", GREEN, (20, 20), BLUE, duration=400)
    timeline = staged(tmp_path)
    landing, _, tumble = timeline.steps[:3]
    assert [colour_at(timeline, landing.stops[0] + t) for t in (0.2, 0.5, 0.7)] == [RED, GREEN, PINK]
    corner = Layout(SIZE, timeline.show.geometry).point((0.2, 0.2))
    assert [colour_at(timeline, tumble.start + t, corner) for t in (0.1, 0.79)] == [GREEN, BLUE]
    assert [step.kind for step in timeline.steps] == [step.kind for step in timeline_of(ROUND).steps]


def test_art_with_a_painted_multiplier_gets_no_second_figure(tmp_path):
    image(tmp_path / "m1_2x.png", RED)
    timeline = staged(tmp_path, forced(small_game(), "M M*7 x / x x x / x x x"))
    assert colour_at(timeline, timeline.rest(0)) == RED
    assert [label.text for label in timeline.frame(timeline.rest(0)).labels] == ["×7"]


def test_a_logo_a_frame_a_backdrop_and_a_banner(tmp_path):
    image(tmp_path / "ui" / "Logo.png", RED)
    image(tmp_path / "bg" / "background.jpg", BLUE)
    image(tmp_path / "free_spins.png", PINK, (200, 50))
    frame = Image.new("RGBA", (300, 100), GREEN)
    frame.paste((0, 0, 0, 0), (10, 10, 290, 90))
    frame.save(tmp_path / "reel_frame.png")
    game = small_game(free_spins={"symbol": "S", "awards": {3: 1}})
    timeline = staged(tmp_path, forced(game, "S S S / x x x / x x x"))
    layout = Layout(SIZE, timeline.show.geometry)
    points = layout.logo.center, (SIZE[0] - 3, 3), (layout.board.left - 4, layout.board.centery)
    for step in (0, 2):  # the base game, and free spins
        assert [colour_at(timeline, timeline.rest(step), point) for point in points] == [RED, BLUE, GREEN]
    assert colour_at(timeline, timeline.rest(1), layout.field.center) == PINK


def test_svg_may_use_what_resvg_knows(write):
    body = '<defs><rect id="r" width="8" height="8"/><clipPath id="c"><rect width="4" height="8"/></clipPath></defs>'
    body += '<filter id="f"><feFlood flood-color="lime"/></filter><use href="#r" clip-path="url(#c)" filter="url(#f)"/>'
    path = write("a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">{body}</svg>')
    picture = fit(picture_in(path), (32, 32))
    assert (tuple(picture.get_at((8, 16))), picture.get_at((26, 16)).a) == ((*GREEN, 255), 0)


@pytest.mark.parametrize(
    ("kind", "sample", "colour"),
    [(0, [0x8000], (128,) * 3), (6, [0x4000, 0x8000, 0xC000, 0xFFFF], (64, 128, 192))],
)
def test_sixteen_bit_png(write, kind, sample, colour):
    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    row, head = (
        b"\0" + struct.pack(f">{len(sample)}H", *sample),
        struct.pack(">IIBBBBB", 1, 1, 16, kind, 0, 0, 0),
    )
    png = (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", head) + chunk(b"IDAT", zlib.compress(row)) + chunk(b"IEND", b"")
    )
    assert fit(picture_in(write("deep.png", png)), (4, 4)).get_at((2, 2))[:3] == colour


def test_check_names_what_is_unused_and_what_lacks_art(cli, write, tmp_path):
    for name in ("H1.png", "H22.png", "spine/h2.png"):
        image(tmp_path / "art" / name, RED)
    write("art/spine/h2.atlas", "h2.png\nsize: 20,20")
    write("art/spine/h2.json", {"skeleton": {"spine": "4.1"}})
    write("art/notes.psd", "layers")
    lines = cli("check", "gem-storm", "--theme", tmp_path / "art").out.splitlines()
    assert not any("H1" in line for line in lines if line.startswith("warning"))
    for name, cause in (
        ("H22.png", "No symbol"),
        ("spine/h2.png", "Export them from Spine"),
        ("notes.psd", "not a picture"),
    ):
        assert any(name in line and cause in line for line in lines)
    assert "warning: art: has no art for H2, H3, H4, L1, L2, L3, L4, W, S, M." in lines


def test_a_folder_that_fits_no_symbol_is_not_ignored_in_silence(cli, tmp_path):
    image(tmp_path / "art" / "picture.png", RED)
    assert (
        "nothing in it is named after a symbol"
        in cli("render", "--theme", tmp_path / "art", "gem-storm", "-o", tmp_path / "a.png").err
    )


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"logo": "long.gif"}, "over the limit of 600 frames"),
        ({"logo": "sheet.json#danse"}, "Did you mean 'dance'?"),
        ({"logo": "spine.json"}, "Export them from Spine"),
        ({"logo": "huge.json#a"}, "must be from 1 to 8,192 pixels"),
        ({"logo": "outside.json#a"}, "lies outside it"),
        ({"music": "noise.ogg"}, "is not a usable sound"),
        ({"sounds": {"wine": "noise.ogg"}}, "Did you mean 'win'?"),
        ({"banners": {"freespin": "sheet.png"}}, "Did you mean 'free_spins'?"),
    ],
)
def test_wrong_media(cli, write, tmp_path, keys, message):
    atlas(tmp_path, "hash")
    image(tmp_path / "long.gif", RED, (1, 1), *[GREEN, RED] * 300)
    write("spine.json", {"bones": []})
    write("noise.ogg", "not a sound")
    for name, side in (("huge", 99999), ("outside", 90)):
        write(
            f"{name}.json",
            {"frames": {"a": {"frame": {"x": 0, "y": 0, "w": side, "h": 1}}}, "meta": {"image": "sheet.png"}},
        )
    result = cli("check", write("game.yaml", small_settings()), "--theme", write("mine.yaml", keys))
    assert (result.status, message in result.err) == (2, True), result.err


def tone(pitch, seconds, rate=22050):
    return 0.4 * np.sin(2 * np.pi * pitch * np.arange(int(seconds * rate)) / rate)


def pitch_of(samples):
    return round(np.abs(np.fft.rfft(samples[:, 0], RATE)).argmax(), -2)


def test_a_howler_sprite_gives_sounds_and_music(tmp_path, write):
    soundfile.write(
        tmp_path / "all.wav", np.concatenate([tone(2000, 0.3), tone(300, 0.2), tone(700, 0.2)]), 22050
    )
    sprite = {"sfx_win": [0, 300], "bgm_main": [300, 200, True], "bgm_freespin": [500, 200, True]}
    write("sounds.json", {"src": ["./assets/audio/all.m4a", "./assets/audio/all.wav"], "sprite": sprite})
    game = small_game(free_spins={"symbol": "S", "awards": {3: 1}})
    timeline = staged(tmp_path, forced(game, "A A A / S S S / x x x"))
    track = Soundtrack(voices_of(Clip(timeline, Setting(), range(len(timeline.steps))), 0, timeline.duration))
    win, bonus = timeline.steps[1], next(step for step in timeline.steps if step.kind == "freeSpinTrigger")
    times = win.start + 0.05, win.start + 0.6, bonus.start + bonus.rests[0] - 0.15
    assert [pitch_of(track.between(int(t * RATE), int((t + 0.1) * RATE))) for t in times] == [2000, 300, 700]


@pytest.mark.slow
def test_a_video_keeps_to_the_rounds_pace(cli, tmp_path):
    av = pytest.importorskip("av")
    assert (
        cli(
            "render", "gem-storm", "--round", 2, "--size", "320x180", "--fps", 10, "-o", tmp_path / "a.mp4"
        ).status
        == 0
    )
    timeline = timeline_of(play_round(bundled("gem-storm"), 2))
    with av.open(str(tmp_path / "a.mp4")) as video:
        frames = {round(frame.time, 2): frame.to_ndarray(format="rgb24") for frame in video.decode(video=0)}
    moments = (0.3, 1.5, 2.5)
    ours = [
        pygame.surfarray.array3d(render(timeline, t, (320, 180))).swapaxes(0, 1).astype(int) for t in moments
    ]
    for t, picture in zip(moments, ours, strict=True):
        nearest = min(frames, key=lambda time: np.abs(frames[time] - picture).mean())
        assert nearest == pytest.approx(t, abs=0.21)


@pytest.mark.slow
def test_each_stop_of_a_tour_sounds_at_its_own_time(cli, write, tmp_path):
    av = pytest.importorskip("av")
    soundfile.write(tmp_path / "beep.wav", tone(1000, 0.1), 22050)
    silent = {name: [] for name in CUES} | {"spin": "beep.wav"}
    stops = [{"title": "One", "round": 0}] * 3
    tour = write("tour.yaml", {"source": "gem-storm", "theme": "quiet.yaml", "scenarios": stops})
    write("quiet.yaml", {"sounds": silent})
    assert cli("render", tour, "--size", "320x180", "--fps", 5, "-o", tmp_path / "a.mp4").status == 0
    with av.open(str(tmp_path / "a.mp4")) as video:
        level = np.abs(np.concatenate([frame.to_ndarray()[0] for frame in video.decode(audio=0)]))
    loud = np.flatnonzero(level > 0.2) / RATE
    starts = loud[np.diff(loud, prepend=-1) > 0.5]
    length = math.ceil((timeline_of(play_round(bundled("gem-storm"), 0)).duration + 1) * 5 - 0.01) / 5
    assert starts == pytest.approx([0, length, 2 * length], abs=0.06)


@pytest.mark.slow
@needs_shared
def test_the_sample_games_assets_skin_its_books(cli, tmp_path):
    with (SHARED / "front-end" / "scatter.tar.zst").open("rb") as packed:
        stream = zstandard.ZstdDecompressor().stream_reader(packed)
        with tarfile.open(fileobj=stream, mode="r|") as archive:
            archive.extractall(tmp_path, filter="data")
    assets, books = tmp_path / "scatter" / "assets", SHARED / "books" / "scatter"
    for folder in (assets, assets / "sprites" / "symbolsStatic"):
        report = cli("check", books, "--mode", "bonus", "--theme", folder, "--json").json
        assert report["facts"]["theme"] == folder.name
        assert not any("has no art" in warning for warning in report["warnings"])
    theme = load_theme(str(assets))
    assert (theme.frame.frames[0].cut.name, theme.music.name, len(theme.sounds["land"])) == (
        "frame_edge",
        "bgm_main",
        5,
    )
