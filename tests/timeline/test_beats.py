"""Beats, and the theme's keys that shape them."""

import functools
import math

import pygame
import pytest

from helpers import GAMES, bundled, pixels, showcase_rounds, theme_named
from slotviz import play_round
from slotviz.render.stage.draw import Stage
from slotviz.theme.controls import CONTROLS, value_in, with_changes
from slotviz.theme.curves import NAMES, css_of, function_of, handles_of
from slotviz.theme.format import ThemeFile
from slotviz.timeline.beat import ABOUT
from slotviz.timeline.show import Viewing
from slotviz.timeline.timeline import Timeline


@functools.cache
def round_of(game, number):
    return play_round(bundled(game), number)


def timeline_with(game, number, turbo=False, **keys):
    """Each keyword is a key, with __ for its dot."""
    played = round_of(game, number)
    changes = {tuple(name.split("__")): value for name, value in keys.items()}
    return Timeline(played, with_changes(theme_named(None, played.game.theme), changes), Viewing(turbo=turbo))


@pytest.mark.parametrize("game", GAMES)
def test_a_step_lasts_as_long_as_its_beats(game):
    for played in showcase_rounds(game):
        for step in Timeline(played, theme_named(None, played.game.theme)).steps:
            assert max(beat.end for beat in step.beats) == pytest.approx(step.duration)
            assert min(min(beat.start, beat.length) for beat in step.beats) >= 0
            assert {beat.name for beat in step.beats} <= ABOUT.keys()


def test_every_key_of_motion_has_a_control():
    sections = {name: ThemeFile.model_fields[name].annotation for name in ("timing", "easing", "motion")}
    keys = {(section, name) for section, model in sections.items() for name in model.model_fields}
    assert keys <= {control.key for control in CONTROLS}


def another_value(control, value):
    if control.kind == "length":
        return value + 3 if control.key[1] == "shortest_round" else 1.5 * value + 0.1
    if control.kind == "choice":
        return next(choice for choice in reversed(control.choices) if choice != value)
    others = {"switch": not value, "curve": "bounce", "text": "Top", "whole": 3, "number": control.ends[1]}
    return others[control.kind]


# The round that shows each key, where that is not gem-storm's round 11.
SHOWN_IN = {
    ("gem-storm", 428): "anticipation clear big_win_in_bonus tier coin_flight banner entrance",
    ("fish-ways", 956): "spin spin_row",
    ("star-wilds", 719): "turn feature",
    ("star-wilds", 187852): "max_win_title",
    ("fish-ways", 11): "pick_wait",
    ("gem-storm", 0): "shortest_round",
}


@pytest.mark.parametrize("control", CONTROLS, ids=lambda control: control.name)
def test_changing_any_key_changes_some_frame(control):
    name = control.key[-1]
    game, number = next(
        (shown for shown, names in SHOWN_IN.items() if name in names.split()), ("gem-storm", 11)
    )
    old = timeline_with(game, number)
    new = timeline_with(
        game, number, **{"__".join(control.key): another_value(control, value_in(old.theme, control.key))}
    )
    stage = Stage()
    surface = pygame.Surface((320, 180))

    def picture(timeline, t):
        stage.draw(surface, timeline, t)
        return pixels(surface)

    def changes_a_frame(step):
        other = new.steps[step.index]
        moments = (max(step.duration, other.duration) * share / 13 for share in range(1, 13))
        return any(picture(old, step.start + t) != picture(new, other.start + t) for t in moments)

    if name == "shortest_round":  # the last frame stays for longer
        assert new.duration == pytest.approx(3)
        return
    listing_it = [step for step in old.steps if any(control.name in beat.keys for beat in step.beats)]
    unlisted = ("reduced", "celebrate", "big_win_in_bonus", "badges", "max_win_title")
    assert listing_it or name in unlisted
    assert any(map(changes_a_frame, listing_it or reversed(old.steps)))


@pytest.mark.parametrize(
    ("game", "number", "wins", "together", "turns"),
    [
        ("gem-storm", 11, "auto", True, 0),
        ("gem-storm", 11, "both", True, 2),
        ("gem-storm", 11, "in_turn", False, 2),
        ("star-wilds", 719, "together", True, 0),
    ],
)
def test_wins_are_shown_together_in_turn_or_both(game, number, wins, together, turns):
    timeline = timeline_with(game, number, motion__wins=wins)
    step = next(step for step in timeline.steps if len(getattr(step.event, "wins", ())) > 1)
    frames = [timeline.frame(step.start + step.duration * share / 50) for share in range(1, 49)]
    alone = {frame.badges[0].win for frame in frames if len(frame.badges) == 1} - {None}
    assert len(alone) == turns
    assert any(len(frame.badges) > 1 or frame.badges[0].win is None for frame in frames) == together
    assert len(timeline.steps) == len(timeline_with(game, number).steps)


def test_stepping_stops_on_each_win_that_is_shown_in_turn_with_its_own_total():
    timeline = timeline_with("gem-storm", 11, motion__wins="in_turn")
    step = timeline.steps[1]
    assert [float(timeline.frame(step.start + rest).win) for rest in step.rests] == [0.2, 0.35]


def test_each_badge_has_the_symbol_and_a_colour_like_that_of_its_own_cells():
    timeline = timeline_with("gem-storm", 11)
    frame = timeline.frame(timeline.rest(1))
    colours = {timeline.cast.game.title_of(badge.symbol.symbol): badge.colour for badge in frame.badges}
    assert colours == {"Opal": (0xFF, 0x8F, 0xD0), "Topaz": (0xFF, 0xA1, 0x5C)}
    for badge in frame.badges:
        assert {sprite.cell.symbol for sprite in frame.sprites if sprite.highlight == badge.colour} == {
            badge.symbol.symbol
        }


def test_a_badge_can_be_larger_and_stand_on_the_nearest_winning_cell():
    def badge(**keys):
        timeline = timeline_with("gem-storm", 25, **keys)
        return timeline.frame(timeline.rest(1)).badges[0]

    assert badge(motion__badge_scale=1.5).spot.height == pytest.approx(1.5 * badge().spot.height)
    centres = [
        (reel + 0.5, row + 0.5)
        for reel, row in timeline_with("gem-storm", 25).steps[1].event.wins[0].positions
    ]
    nearest = min(centres, key=lambda centre: math.dist(centre, badge().anchor))
    assert badge(motion__badge_place="nearest_cell").spot[:2] == nearest


def test_a_big_win_in_free_spins_adds_no_step_and_keeps_each_steps_moment():
    plain = timeline_with("gem-storm", 428)
    timeline = timeline_with("gem-storm", 428, motion__big_win_in_bonus=True, tier_lengths={"big_win": 2.0})
    [step] = [step for step in timeline.steps if step.encore]
    spin_win = timeline.win_of(timeline.spin_around(step.index))
    assert [one.rests[0] for one in timeline.steps[:-1]] == [one.rests[0] for one in plain.steps[:-1]]
    assert next(beat.length for beat in step.beats if beat.name == "tier") == 2
    banner = timeline.frame(step.start + step.rests[-1]).banner
    assert banner.figure == timeline.cast.say.money(spin_win)


def test_a_bonus_that_a_rule_starts_has_its_anticipation():
    longer = timeline_with("coin-vault", 1440, timing__anticipation=2.0).steps[0]
    assert longer.duration - timeline_with("coin-vault", 1440).steps[0].duration == pytest.approx(2 * 1.3)
    assert [beat.cells[0][0] for beat in longer.named["anticipation"]] == [3, 4]


def test_turbo_has_its_own_timings_and_hurries_the_others():
    played = round_of("gem-storm", 25)
    theme = with_changes(theme_named("gems"), {("turbo", "fall"): 0.3})
    tumble = Timeline(played, theme, Viewing(turbo=True)).steps[2]
    assert (tumble.beat("fall").length, tumble.beat("vanish").length) == pytest.approx((0.3, 0.25 / 3))
    assert timeline_with("gem-storm", 25, turbo=True).duration == pytest.approx(
        timeline_with("gem-storm", 25).duration / 3
    )


def test_staggered_reels_fall_one_after_another():
    falls = timeline_with("gem-storm", 11, timing__fall_stagger=0.05).steps[2].named["fall"]
    assert [round(beat.start - falls[0].start, 3) for beat in falls] == [0, 0.05, 0.1, 0.15, 0.2, 0.25]


@pytest.mark.parametrize("name", [name for name in NAMES if handles_of(name) and name != "linear"])
def test_a_named_curve_and_its_css_are_the_same_curve(name):
    for share in (0.1, 0.37, 0.8):
        assert function_of(css_of(name))(share) == pytest.approx(function_of(name)(share), abs=1e-3)


def test_a_bezier_is_as_in_css_and_a_bounce_lands_four_times():
    assert function_of("cubic-bezier(0.25, 0.1, 0.25, 1)")(0.5) == pytest.approx(0.8024, abs=1e-4)
    heights = [function_of("bounce")(share / 11) for share in (4, 6, 8, 10, 11)]
    assert heights == pytest.approx([1, 0.75, 1, 1, 1])
