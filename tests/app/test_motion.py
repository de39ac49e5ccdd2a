"""Designing the motion in the window, with the mouse."""

from pathlib import Path

import pygame
import pytest
import yaml

from slotviz.theme.controls import CONTROLS
from slotviz.theme.load import load_theme
from slotviz.theme.motion import GROUPS


@pytest.fixture
def designer(start):
    def open_motion(*words, group="Tumble"):
        user = start("gem-storm", "--round", 11, *words)
        user.click_on("Motion")
        user.click_on(group)
        return user

    return open_motion


def slide(user, tag, share):
    track = user.place_of(tag).inflate(-user.app.ui.px(12), 0)
    user.drag(track.center, (track.x + share * track.width, track.centery))


def tags(user):
    return {region.tag for region in user.app.ui.regions}


def test_every_control_is_on_the_tab(designer):
    user = designer()
    found = set()
    for group in GROUPS:
        user.click_on(group)
        found |= tags(user)
    assert {control.name for control in CONTROLS if control.kind != "text"} <= found


def test_a_dragged_slider_shows_at_once_in_a_looping_step_and_one_undo_takes_it_back(designer):
    user = designer()
    slider = user.place_of("timing.fall")
    user.send(pygame.MOUSEBUTTONDOWN, pos=slider.center, button=1)
    assert user.playback.step.beat("fall").length == 0.6
    user.send(pygame.MOUSEMOTION, pos=slider.midright)
    assert user.playback.step.beat("fall").length == 1.2
    user.send(pygame.MOUSEBUTTONUP, pos=slider.midright, button=1)
    user.wait(3)
    assert (user.step, user.playback.playing) == (2, True)
    user.click_on("Undo")
    assert user.session.choice.motion == {}
    user.click_on("Redo")
    assert user.session.choice.motion == {("timing", "fall"): 1.2}
    user.click_on("Reset")
    assert user.session.theme.timing.fall == 0.35


def test_the_next_round_is_not_caught_in_the_loop(designer):
    user = designer()
    user.press("return")
    user.wait(1.5)
    assert user.step > 0


def test_a_handle_shapes_the_curve(designer):
    user = designer(group="Wins")
    handle = user.place_of("handle 1")
    user.drag(handle.center, (handle.centerx - 500, handle.centery))
    assert user.session.theme.easing.count_up.startswith("cubic-bezier(0, ")


def test_dragging_a_bars_edge_changes_its_key(designer):
    user = designer(group="Highlight")
    bar = user.place_of(("bar", "highlight"))
    assert "timing.pulse" in user.app.ui.under(bar.center).tip
    edge = user.place_of(("end", "highlight"))
    user.drag(edge.center, bar.center)
    assert user.session.choice.motion == {("timing", "pulse"): pytest.approx(0.2, abs=0.006)}


def test_in_turbo_a_length_is_turbos_own(designer):
    user = designer()
    user.click_on("Turbo timings")
    slide(user, "timing.fall", 0.25)
    assert user.session.choice.motion == {("turbo",): {"fall": 0.3}}


def test_a_new_theme_holds_only_the_changes_and_builds_on_the_chosen_one(designer):
    user = designer("--theme", "sea")
    slide(user, "timing.fall", 0.25)
    user.click_on("Save")
    user.click_on("Save", -1)
    saved = yaml.safe_load(Path("gem-storm-motion.yaml").read_text())
    assert saved == {"format": 1, "extends": "sea", "timing": {"fall": 300}}
    assert (user.session.choice.motion, user.session.theme.timing.fall) == ({}, 0.3)
    user.click_on("Beside the old")
    assert [side.theme.timing.fall for side in user.session.sides] == [0.3, 0.35]


MINE = """\
# The client's theme
timing:
  Fall: 400   # agreed on Tuesday
  vanish: 200
tiers:
  15: Big win  # as in their last game
  50: Huge win
"""


def test_saving_keeps_the_users_comments_and_line_ends(designer, write):
    path = write("mine.yaml", MINE.replace("\n", "\r\n"))
    user = designer("--theme", path)
    slide(user, "timing.fall", 0.25)
    user.click_on("Big win")
    slide(user, "tiers.0", 7 / 21)
    slide(user, "tier_lengths.huge_win", 0.4)
    user.click_on("Save")
    expected = MINE.replace("400", "300").replace("15:", "20:") + "tier_lengths: {huge_win: 2000}\n"
    assert path.read_bytes().decode() == expected.replace("\n", "\r\n")
    user.click_on("Remove the last")
    user.click_on("Save")
    assert (load_theme(str(path)).tiers, load_theme(str(path)).tier_lengths) == ({20: "Big win"}, {})
    assert "# as in their last game" in path.read_text()


def test_unsaved_changes_are_asked_about_and_outlast_another_game(designer):
    user = designer()
    slide(user, "timing.fall", 0.25)
    user.click_on("Games")
    user.click_on("Three Pigs")
    assert (user.session.source.info.id, user.session.theme.timing.fall) == ("three-pigs", 0.3)
    user.send(pygame.QUIT)
    user.click_on("Cancel")
    assert user.app.running
    user.send(pygame.QUIT)
    user.click_on("Discard")
    assert not user.app.running
    assert not list(Path().glob("*.yaml"))


def test_a_preset_replaces_the_motion_and_diff_lists_the_beats_that_differ(designer):
    from slotviz.timeline.pairing import differing_beats

    user = designer()
    user.click_on("Preset")
    user.click_on("Snappy")
    user.click_on("Beside the old")
    left, right = (side.steps[2] for side in user.session.sides)
    assert "fall: 190 ms in against 350 ms gravity" in differing_beats(left, right)
    assert list(differing_beats(right, right)) == []


def test_the_compare_menu_takes_a_theme_file(start, write):
    write("slow.yaml", {"timing": {"fall": 900}})
    user = start("gem-storm")
    user.click_on("Compare")
    user.click_on("A theme, a game or books…")
    user.click_on("slow.yaml", -1)
    assert [side.theme.timing.fall for side in user.session.sides] == [0.35, 0.9]


def test_the_first_minute(start):
    user = start()
    kinds = [step.kind for step in user.playback.timeline.steps]
    assert kinds[:5] == ["reveal", "winInfo", "tumbleBoard", "winInfo", "tumbleBoard"]
    assert not tags(user) & {"Serve", "Game", "Events", "Diff"}
    assert {"Serve", "Game"} <= tags(start("gem-storm", "--front", "build"))


def test_a_new_game_starts_from_a_recipe(start):
    user = start()
    user.click_on("Games")
    user.click_on("Charge Meter")
    assert Path(user.session.source.spec.name) == Path("my-charge-meter.yaml").resolve()


def test_presenter_mode_can_be_left_with_the_mouse(start):
    user = start("--present")
    assert "Leave" not in tags(user)
    user.send(pygame.MOUSEMOTION, pos=(300, 300))
    user.click_on("Leave")
    assert not user.app.presenter.active
