"""The stage never contradicts itself, or hides its evidence."""

import itertools
import re

import numpy as np
import pytest

from helpers import GAMES, RECIPES, bundled, showcase_rounds, theme_named, timeline_of
from slotviz import play_round
from slotviz.render.layout import Layout
from slotviz.theme.controls import with_changes
from slotviz.timeline.frame import View
from slotviz.timeline.timeline import Timeline


def frames_of(step):
    return [step.frame(t, View()) for t in np.arange(0, step.duration, 0.05).tolist()]


def rounds_of(game):
    named = {"fish-ways": [11], "tomb-book": [21], "star-wilds": [187852], "coin-vault": [1440]}
    return [*showcase_rounds(game), *(play_round(bundled(game), number) for number in named.get(game, []))]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_no_figure_or_caption_runs_ahead_of_its_animation(game):
    for timeline in map(timeline_of, rounds_of(game)):
        for step in timeline.steps:
            settled = step.frame(step.rests[0], View())
            for frame in frames_of(step):
                assert frame.win <= step.after.win
                if not (frame.banner and settled.banner):
                    continue
                is_counting = frame.banner.figure != settled.banner.figure
                is_drawing = frame.banner.heroes[:1] != settled.banner.heroes[:1]
                if is_counting or is_drawing:
                    assert frame.caption != settled.caption


@pytest.mark.parametrize("curve", ["out", "back", "bounce", "cubic-bezier(0.3, -1, 0.6, 2)"])
@pytest.mark.parametrize("wins", ["auto", "in_turn"])
def test_the_win_meter_never_counts_backwards(curve, wins):
    changes = {("easing", "count_up"): curve, ("motion", "wins"): wins, ("motion", "big_win_in_bonus"): True}
    for game, number in (("gem-storm", 11), ("fish-ways", 11)):
        played = play_round(bundled(game), number)
        timeline = Timeline(played, with_changes(theme_named(None, played.game.theme), changes))
        meter = [frame.win for step in timeline.steps for frame in frames_of(step)]
        assert meter == sorted(meter)
        assert meter[-1] == played.payout


def test_the_totals_agree_at_the_cap_and_why_gives_the_sum():
    step = timeline_of(play_round(bundled("star-wilds"), 187852)).steps[11]
    frame = step.frame(step.rests[0], View())
    assert (frame.win, frame.plates[-1].figure) == (250, "250.00")
    assert step.words.reasons[-1].lines == ("96 + 197 = 293, but it stops at 250",)


def test_many_wins_on_a_small_board_share_one_badge_and_an_expanded_wild_is_one_picture():
    step = timeline_of(play_round(bundled("star-wilds"), 719)).steps[3]
    frame = step.frame(step.rests[0], View())
    assert (len(step.event.wins), len(frame.badges)) == (10, 1)
    assert [(sprite.x, sprite.height) for sprite in frame.sprites if sprite.tall] == [(1.5, 3), (2.5, 3)]


def test_a_positions_multiplier_covers_no_ribbon():
    step = timeline_of(play_round(bundled("orchard"), 3207131)).steps[70]
    labels = step.frame(step.rests[0], View()).labels
    assert {"wild", "scatter", "multiplier"} <= {label.kind for label in labels}
    assert not any(one.spot.overlaps(other.spot) for one, other in itertools.combinations(labels, 2))


def test_a_jackpot_has_its_amount_and_its_own_scene():
    steps = timeline_of(play_round(bundled("coin-vault"), 1440)).steps[19:22]
    announced, paid, _ = (step.frame(step.rests[0], View()) for step in steps)
    assert (announced.banner.figure, paid.banner.figure, paid.curtain.kind) == ("1,000.00", "1,000.00", "win")
    assert steps[2].words.caption == "Full vault: the respins are over"


def test_each_tier_of_big_win_has_its_own_light():
    last = timeline_of(play_round(bundled("three-pigs"), 853)).steps[-1]
    lights = {frame.banner.title: frame.banner.colour for frame in frames_of(last) if frame.banner}
    assert len(set(lights.values())) == len(lights) == 4


def figures_in(text):
    return re.findall(r"×?\d[\d,.]*\d|×?\d", text)


@pytest.mark.parametrize("game", [*GAMES, "split-symbols", "growing-grid"])
def test_on_every_frame_a_counter_agrees_with_a_caption_that_gives_its_figure(game):
    named = {"wolf-ways": [2713], "gem-storm": [428], "split-symbols": [97], "growing-grid": [16]}
    rounds = [play_round(bundled(RECIPES.get(game, game)), number) for number in named.get(game, [])]
    for timeline in map(timeline_of, rounds or itertools.islice(showcase_rounds(game), 4)):
        for step in timeline.steps[:120]:
            before = step.frame(0, View()).plates
            settled = {plate.name: plate.figure for plate in step.frame(step.rests[0], View()).plates}
            changing = [
                one.name for one in before if one.name != "spin_win" and one.figure != settled.get(one.name)
            ]
            for t in np.arange(0, step.duration if changing else 0, 1 / 60).tolist():
                frame = step.frame(t, View())
                for plate in (one for one in frame.plates if one.name in changing and one.name in settled):
                    if figures_in(settled[plate.name])[:1] in ([one] for one in figures_in(frame.caption)):
                        assert plate.figure == settled[plate.name], (step.index, t, frame.caption)


def test_in_portrait_no_counter_changes_its_side_of_the_board():
    timeline = timeline_of(play_round(bundled("star-wilds"), 187852))
    layout = Layout((720, 1280), timeline.show.geometry)
    places = [layout.plates(step.frame(step.rests[0], View()).plates) for step in timeline.steps]
    assert {"respins", "spin_win"} <= {name for boxes in places for name in boxes}
    assert len({boxes["spin_win"].center for boxes in places}) == 1
