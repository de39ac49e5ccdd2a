import itertools
import math
import random

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import (
    GAMES,
    bundled,
    events_of,
    forced,
    pixels,
    showcase_rounds,
    small_game,
    theme_named,
    timeline_of,
    tour_stops,
)
from slotviz import play_round, render_frame
from slotviz.render.assets.sound import SOUNDS
from slotviz.render.layout import Layout
from slotviz.render.stage.draw import Stage, frame_layout, render
from slotviz.rounds.events import EVENT_TYPES
from slotviz.timeline import badges
from slotviz.timeline.frame import View
from slotviz.timeline.geometry import Geometry
from slotviz.timeline.inline_updates import INLINE_UPDATES
from slotviz.timeline.step import STEP_TYPES
from slotviz.timeline.timeline import Timeline


def test_every_event_type_has_a_presentation():
    assert set(EVENT_TYPES.values()) == STEP_TYPES.keys() | INLINE_UPDATES.keys()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_step_draws_and_explains_itself_forwards_and_backwards(game):
    stage, surface, drawn = Stage(), pygame.Surface((640, 360)), set()
    for played in showcase_rounds(game):
        timeline = timeline_of(played)
        forwards = [timeline.frame(t) for t in timeline.rests]
        assert [timeline_of(played).frame(timeline.rests[-1])] == forwards[-1:]
        assert [timeline.frame(t) for t in reversed(timeline.rests)] == forwards[::-1]
        assert forwards[-1].win == played.payout
        assert {cue.sound for cue in timeline.cues} <= SOUNDS.keys()
        for step in timeline.steps:
            assert step.words.title and step.words.caption and step.words.reasons
            assert timeline.step_at(timeline.rest(step.index)) is step
            assert timeline.frame(timeline.rest(step.index)).shade in (0, 1)
            for share in () if step.kind in drawn else (0, 0.2, 0.5, 0.8, 0.99):
                stage.draw(surface, timeline, step.start + share * step.duration)
            drawn.add(step.kind)


@pytest.mark.parametrize("game", GAMES)
def test_a_picture_is_the_same_however_its_time_was_reached(game):
    played, dice = next(iter(showcase_rounds(game))), random.Random(1)
    timeline, stage, surface = timeline_of(played), Stage(), pygame.Surface((640, 360))
    for _ in range(3):
        for t in [dice.uniform(0, timeline.duration) for _ in range(8)]:
            stage.draw(surface, timeline, t)
        assert pixels(surface) == pixels(render(timeline_of(played), t, surface.size))


@pytest.mark.parametrize("game", ["gem-storm", "three-pigs", "iron-pigs", "wolf-ways", "orchard"])
def test_steps_zero_one_and_two(game):
    rounds = (play_round(bundled(game), number) for number in itertools.count())
    timeline = timeline_of(next(played for played in rounds if events_of(played, "tumbleBoard")))
    assert [step.kind for step in timeline.steps[:3]] == ["reveal", "winInfo", "tumbleBoard"]
    landed, won, fallen = (frame_layout(timeline, timeline.rest(step), (1280, 720)) for step in range(3))
    winners = {at for win in timeline.steps[1].event.wins for at in win.positions}
    assert {(cell["reel"], cell["row"]) for cell in won["cells"] if cell["highlighted"]} == winners
    assert [cell["rect"] for cell in landed["cells"]] == [cell["rect"] for cell in fallen["cells"]]
    assert (landed["badges"], fallen["badges"]) == ([], [])


@given(st.sampled_from(GAMES), st.integers(0, 10**6), st.integers(1024, 3840), st.integers(640, 2160))
def test_badges_never_overlap_and_the_largest_is_on_its_centre_of_mass(game, start, width, height):
    rounds = (play_round(bundled(game), number) for number in itertools.count(start))
    timeline = timeline_of(next(played for played in rounds if events_of(played, "winInfo")))
    layout = Layout((width, height), timeline.show.geometry)
    for step in (step for step in timeline.steps if step.kind == "winInfo"):
        frame = timeline.frame(timeline.rest(step.index))
        boxes = [layout.spot(badge.spot) for badge in frame.badges]
        assert not any(a.colliderect(b) for a, b in itertools.combinations(boxes, 2))
        assert all(layout.board.contains(box) for box in boxes)
        assert not any(layout.spot(label.spot).collidelist(boxes) >= 0 for label in frame.labels)
        cells = {sprite.position: layout.point((sprite.x, sprite.y)) for sprite in frame.sprites}
        wins = step.wins[:1] if len(boxes) == len(step.wins) else step.wins
        centres = [cells[at] for at in {at for win in wins for at in win.positions}]
        centre = [sum(axis) / len(centres) for axis in zip(*centres, strict=True)]
        assert math.dist(pygame.FRect(boxes[0]).center, centre) <= 1


@given(
    st.lists(
        st.tuples(st.floats(0.5, 4.5), st.floats(0.5, 2.5), st.text("0.×", min_size=2, max_size=12)),
        max_size=12,
    )
)
def test_badges_that_fit_together_keep_apart_and_on_the_board(wins):
    geometry = Geometry(5, 3)
    spots = badges.together([badges.on_anchor((x, y), text, geometry) for x, y, text in wins], [], geometry)
    assert len(wins) > 1 if spots is None else len(spots) == len(wins)
    assert not any(a.overlaps(b) for a, b in itertools.combinations(spots or [], 2))
    assert all(
        abs(s.x - 2.5) + s.width / 2 <= 2.5 + 1e-6 and abs(s.y - 1.5) + s.height / 2 <= 1.5 + 1e-6
        for s in spots or []
    )


def test_a_banner_over_a_kept_stage_is_drawn_as_on_a_fresh_one():
    timeline = timeline_of(tour_stops("orchard")[-1].timeline.round)
    stage, surface, start = Stage(), pygame.Surface((640, 360)), timeline.steps[-1].start
    for t in (1, 1.1, 1.2, 4, -1, 2, 99):
        stage.draw(surface, timeline, start + t)
        assert pixels(surface) == pixels(render(timeline, start + t, surface.size))


def test_a_badge_shows_its_sum_and_then_its_total():
    timeline = timeline_of(forced(small_game(), "A A A*3 / A x x / x x x"))
    step = timeline.steps[1]
    assert [timeline.frame(step.start + t).badges[0].text for t in (0.4, step.rests[0])] == ["5 × 3", "15×"]


def test_only_cells_that_must_move_do_move():
    timeline = timeline_of(forced(small_game(), "x x x / A x x / A A x"))
    step = timeline.steps[2]
    falling = timeline.frame(step.start + step.timing.vanish + step.timing.fall * 0.9).sprites
    moved = {sprite.position for sprite in falling if sprite.y != sprite.position[1] + 0.5}
    assert moved == {(reel, row) for reel in (0, 1) for row in range(3)}


def test_isolating_a_win_lights_only_its_cells():
    timeline = timeline_of(forced(small_game(), "A A A / B B B / x x x"))
    frame = timeline.frame(timeline.rest(1), View(isolate=1))
    assert ({sprite.cell.symbol for sprite in frame.sprites if sprite.highlight}, len(frame.badges)) == (
        {"A"},
        1,
    )


def test_a_click_moves_the_prize_but_never_changes_it():
    timeline = timeline_of(
        forced(small_game(pick={"symbol": "S", "prizes": {5: 1, 9: 1, 25: 1}}), "S S S / x x x / x x x")
    )
    for box in range(3):
        frame = timeline.frame(timeline.rest(1), View(picks=((1, box),)))
        assert [(n, b.prize) for n, b in enumerate(frame.boxes) if b.chosen] == [
            (box, f"{timeline.round.payout}×")
        ]


def test_one_scatter_short_slows_the_later_reels():
    game = small_game(free_spins={"symbol": "S", "awards": {3: 1}})
    calm, tense = (timeline_of(forced(game, f"S {second} x / x x x / x x x")).steps[0] for second in "xS")
    assert tense.duration == pytest.approx(calm.duration + calm.timing.anticipation)


def test_a_return_within_the_stake_gets_no_fanfare():
    game = small_game(symbols={"A": {"pays": {3: 60}}}, modes={"dear": {"cost": 60}})
    endings = (
        timeline_of(forced(game, "A A A / x x x / x x x", mode=mode)).steps[-1] for mode in ("base", "dear")
    )
    assert [(ending.words.title, bool(list(ending.cues()))) for ending in endings] == [
        ("Mega win", True),
        ("Total", False),
    ]


def test_reduced_motion_keeps_highlights_and_drops_pulses():
    timeline = timeline_of(play_round(bundled("gem-storm"), 2), reduced_motion=True)
    frames = [timeline.frame(timeline.duration * n / 200) for n in range(200)]
    assert all(not frame.particles and {sprite.scale for sprite in frame.sprites} <= {1} for frame in frames)
    assert any(sprite.highlight for frame in frames for sprite in frame.sprites)


def test_a_theme_with_no_durations_still_has_every_step(write):
    instant = write("theme.yaml", {"timing": dict.fromkeys(type(theme_named(None).timing).model_fields, 0)})
    for played in (played for game in GAMES for played in list(showcase_rounds(game))[:4]):
        timeline = Timeline(played, theme_named(str(instant)))
        assert [timeline.step_at(timeline.rest(step.index)) for step in timeline.steps] == timeline.steps
        assert [timeline.frame(t) for t in timeline.rests][-1].win == played.payout
    assert render_frame(played, theme=instant, size=(200, 200)).size == (200, 200)
