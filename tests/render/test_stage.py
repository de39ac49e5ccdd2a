import itertools
import json
import math
from dataclasses import replace

import pygame
import pytest
from PIL import Image, PngImagePlugin

from helpers import GAMES, bundled, forced, pixels, small_game, texts_at, timeline_of, tour_stops
from slotviz import play_round
from slotviz.game.board import Cell
from slotviz.render.canvas import DrawList, SurfaceCanvas
from slotviz.render.layout import Layout
from slotviz.render.stage.draw import Stage, frame_layout, render
from slotviz.render.stage.painter import Setting
from slotviz.timeline.frame import View


def timeline_at(game, number, **viewing):
    return timeline_of(play_round(bundled(game), number), **viewing)


def plate(timeline, t, name):
    return next((one.figure for one in timeline.frame(t).plates if one.name == name), None)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_draw_list_replays_to_the_pixel(game):
    timeline, stage, size = tour_stops(game)[-1].timeline, Stage(), (480, 270)
    drawn, replayed = pygame.Surface(size), pygame.Surface(size)
    for step in {step.kind: step for step in timeline.steps}.values():
        for t in (step.start + share * step.duration for share in (0.15, 0.4, 0.8)):
            recorded = DrawList()
            stage.paint(recorded, size, timeline, t)
            recorded.replay(SurfaceCanvas(replayed))
            stage.draw(drawn, timeline, t)
            assert pixels(replayed) == pixels(drawn)
            assert json.loads(json.dumps(recorded.calls))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "size", [(1080, 1920), (1080, 1080), (390, 844), (1024, 640), (1920, 1080), (2560, 1080)]
)
@pytest.mark.parametrize("presenting", [False, True])
@pytest.mark.parametrize("with_controls", [False, True])
def test_nothing_on_the_stage_overlaps(game, size, presenting, with_controls):
    timeline = tour_stops(game)[-1].timeline
    layout = Layout(size, timeline.show.geometry, presenting, "all" if with_controls else "few")
    busiest = max((timeline.frame(t).plates for t in timeline.rests[::5]), key=len)
    plates = list(layout.plates(busiest).values())
    boxes = [layout.frame, layout.logo, layout.caption, layout.footer, *plates, *layout.controls.values()]
    assert not [(a, b) for a, b in itertools.combinations(boxes, 2) if a.inflate(-1, -1).colliderect(b)]
    assert all(pygame.Rect((0, 0), size).contains(box) for box in boxes)
    if size == (1080, 1920) and not with_controls:
        assert 0.9 * size[0] <= layout.frame.width <= 0.97 * size[0]  # large, but clear of the edges
        for plate, box in zip(busiest, (layout.plates(busiest)[one.name] for one in busiest), strict=True):
            assert (box.bottom < layout.board.top) == (plate.group == "features")


def test_many_lines_are_shown_together_and_then_in_turn_inside_one_step():
    timeline = timeline_at("three-pigs", 853)
    step = timeline.steps[16]
    together, *turns = (timeline.frame(step.start + rest) for rest in step.rests)
    assert ([badge.text for badge in together.badges], together.caption) == (
        ["13.76×"],
        "20 wins pay 13.76× bet in all",
    )
    assert len(turns) == len(step.words.reasons) - 1 == 20
    for number, (frame, win, reason) in enumerate(zip(turns, step.wins, step.words.reasons, strict=False)):
        (badge,) = frame.badges
        assert {sprite.position for sprite in frame.sprites if sprite.highlight} == set(win.positions)
        assert badge.spot[:2] == badge.anchor == step.geometry.centre_of_mass(step.after.board, win.positions)
        assert (badge.win, reason.amount, [tag.text for tag in frame.tags]) == (
            number,
            win.amount,
            [str(win.line)],
        )
        assert (
            f"Win {number + 1} of 20" in frame.caption
            and f"line {win.line} pay {badge.text}" in frame.caption
        )


def test_a_few_lines_keep_a_badge_each_and_then_take_turns():
    game = small_game(pays="lines", lines=[[0, 0, 0], [1, 1, 1]], symbols={"A": {"pays": {3: 1}}})
    timeline = timeline_of(forced(game, "A A A / B B B / x x x"))
    step = timeline.steps[1]
    times = (step.start + step.rests[0] + step.timing.turn * turns for turns in (0, 0.9, 1.9))
    assert [[badge.text for badge in timeline.frame(t).badges] for t in times] == [
        ["2×", "1×"],
        ["2×"],
        ["1×"],
    ]


def test_a_label_steps_aside_and_the_badge_stays_on_its_anchor():
    timeline = timeline_of(forced(small_game(), "x x x / A W*3 x / A*2 W x"))
    layout = frame_layout(timeline, timeline.rest(1), (1280, 720))
    labels = [pygame.Rect(one["rect"]) for one in layout["texts"] if one["text"] in ("WILD", "×3", "×2")]
    badges = [pygame.Rect(badge["rect"]) for badge in layout["badges"]]
    assert (len(labels), [label.collidelist(badges) for label in labels]) == (4, [-1] * 4)
    assert math.dist(badges[0].center, layout["badges"][0]["anchor"]) <= 1


def test_a_count_a_multiplier_and_a_pay_are_written_apart():
    step = timeline_of(forced(small_game(), "A A A*3 / A x x / x x x")).steps[1]
    frame = step.frame(step.rests[0], View())
    assert (step.words.title, frame.labels[0].text, frame.badges[0].text) == ("4 A", "×3", "15×")


@pytest.mark.parametrize(
    ("game", "number", "step"), [("gem-storm", 2, 1), ("orchard", 2126, 21), ("fish-ways", 1763, 1)]
)
def test_the_overlay_covers_no_text(game, number, step):
    timeline, size = timeline_at(game, number), (1280, 720)
    plain, marked = (render(timeline, timeline.rest(step), size, Setting(overlay=on)) for on in (False, True))
    assert pixels(plain) != pixels(marked)
    for one in frame_layout(timeline, timeline.rest(step), size)["texts"]:
        box = pygame.Rect(one["rect"]).clip(plain.get_rect())
        assert pixels(plain.subsurface(box)) == pixels(marked.subsurface(box)), one


def test_book_anchors_show_a_collision_as_it_is():
    played = forced(small_game(), "A A A / B B B / x x x")
    events = [
        replace(event, wins=tuple(win._replace(overlay=(1, 1)) for win in event.wins))
        if event.type == "winInfo"
        else event
        for event in played.events
    ]
    timeline = timeline_of(replace(played, events=tuple(events)), book_anchors=True)
    assert [badge.spot[:2] for badge in timeline.frame(timeline.rest(1)).badges] == [(1.5, 1.5)] * 2


def test_the_free_spin_counter_runs_from_one_to_the_total():
    timeline = timeline_of(
        forced(small_game(free_spins={"symbol": "S", "awards": {3: 3}}), "S S S / x x x / x x x")
    )
    landings = [timeline.rest(step.index) for step in timeline.steps if step.kind == "reveal"]
    assert [plate(timeline, t, "free") for t in landings] == [None, "1 / 3", "2 / 3", "3 / 3"]
    assert all(f"{n} / 3" in texts_at(timeline, t, (480, 270)) for n, t in enumerate(landings[1:], 1))
    assert [timeline.frame(t).caption for t in landings[1:]] == [f"Free spin {n} of 3" for n in (1, 2, 3)]


def test_the_multiplier_plate_starts_each_free_spin_at_one():
    timeline = timeline_at("gem-storm", 126)
    landings = [step for step in timeline.steps if step.kind == "reveal" and step.after.free]
    assert any(plate(timeline, step.start - 0.001, "chain") != "×1" for step in landings[1:])
    assert {
        plate(timeline, step.start + share * step.duration, "chain")
        for step in landings
        for share in (0.01, 0.9)
    } == {"×1"}


def test_the_spin_plate_counts_a_picks_prize():
    timeline = timeline_at("fish-ways", 11)
    assert [plate(timeline, t, "spin_win") for t in (timeline.rest(0), timeline.duration)] == [
        "0.00",
        "25.00",
    ]


@pytest.mark.parametrize("game", GAMES)
def test_no_win_is_above_the_cap_without_a_word_of_it(game):
    timeline = tour_stops(game)[-1].timeline
    frames = [timeline.frame(timeline.rest(step.index)) for step in timeline.steps]
    assert all(frame.spin_win <= frame.win <= timeline.round.cap for frame in frames)
    first = next((frame for frame in frames if frame.scene.capped), None)
    assert not first or ("The cap is" in first.caption and first.plates[-1].title == "CAPPED WIN")


def test_the_spin_button_is_unlit_in_free_spins():
    timeline = timeline_at("orchard", 2)
    free = next(step.index for step in timeline.steps if step.kind == "reveal" and step.after.free)
    button = Layout((640, 360), timeline.show.geometry).controls["spin"]
    lit, unlit = (
        sum(pygame.transform.average_color(render(timeline, timeline.rest(step), (640, 360)), button)[:3])
        for step in (0, free)
    )
    assert lit > 2 * unlit
    assert "SPIN" not in texts_at(timeline, timeline.rest(free), (640, 360))


def test_an_audience_is_spared_routine_captions_and_a_file_keeps_its_stamp():
    timeline = timeline_at("gem-storm", 2)
    plain, recorded, live = (
        " ".join(texts_at(timeline, timeline.rest(0), (640, 360), presenting=presenting, stamped=stamped))
        for presenting, stamped in ((False, True), (True, True), (True, False))
    )
    assert ["The board lands" in words for words in (plain, recorded, live)] == [True, False, False]
    assert ["Game ID" in words for words in (plain, recorded, live)] == [True, True, False]
    assert "round 2" in live


@pytest.mark.parametrize("game", GAMES)
def test_the_scenery_moves_unless_motion_is_reduced(game):
    for reduced in (False, True):
        timeline, size = timeline_at(game, 0, reduced_motion=reduced), (480, 270)
        pictures = {
            pixels(render(timeline, timeline.rest(0), size, Setting(clock=clock))) for clock in (0, 0.7)
        }
        assert len(pictures) == (1 if reduced else 2)


def test_each_game_has_its_own_entrance_and_moves():
    casts = [timeline_at(game, 0).cast for game in GAMES]
    assert len({cast.theme.motion.entrance for cast in casts}) == 6  # all but the slats and the plain fade
    for cast in casts:
        rich = [
            name for name, about in cast.game.symbols.items() if name[0] == "H" or about.role != "regular"
        ]
        assert "pulse" not in {cast.art_of(Cell(name)).move for name in rich}


def test_a_golden_from_an_older_drawing_says_so(cli, write):
    path = write("s.yaml", {"source": "gem-storm", "scenarios": [{"title": "A", "round": 0}]})
    assert cli("snapshot", path, "--update", "--size", "320x180").status == 0
    golden = min(path.with_suffix(".goldens").iterdir())
    with Image.open(golden) as image:
        notes = PngImagePlugin.PngInfo()
        notes.add_text(*next(iter(image.text.items())))
    for info, blamed_on_us in ((notes, False), (None, True)):
        Image.new("RGB", (320, 180)).save(golden, pnginfo=info)
        result = cli("snapshot", path)
        report = path.with_name("snapshot-report.html").read_text(encoding="utf-8")
        assert (result.status, "--update" in result.out) == (1, True)
        assert ["slotviz itself draws differently" in words for words in (result.out, report)] == [
            blamed_on_us
        ] * 2
