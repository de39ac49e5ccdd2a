"""The real app loop, driven by key and mouse events."""

import random
import shlex
from pathlib import Path

import pygame
import pytest
from pygame.event import Event, post

from helpers import DATA, GAMES, PLAIN_BOOK, jsonl, plain_book, small_settings
from slotviz.app.display import window_sizes
from slotviz.app.state import jobs
from slotviz.game.board import format_board
from slotviz.rounds.boards import board_after
from slotviz.scenarios.playlist import Playlist
from wallet_client import Client

CHAIN = ("gem-storm", "--round", 2)


def test_walking_a_chain_forwards_and_backwards(start):
    user = start(*CHAIN, "--step", 0)
    forwards = [user.frame]
    for _ in user.session.timeline.steps[1:]:
        user.press("right")
        forwards.append(user.frame)
    assert forwards[-1].win == 2.25 and forwards[1].badges
    for frame in reversed(forwards[:-1]):
        user.press("left")
        assert user.frame == frame


def test_play_pause_speed_frames_and_loop(start):
    user = start(*CHAIN)
    user.wait(0.5)
    user.press("space", ".", ".", ",")
    user.wait(0.5)
    assert user.playback.t == pytest.approx(0.5 + 1 / 60)
    user.press(*"[" * 9)
    assert user.playback.speed == 0.1
    user.press(*"]" * 12, "right", "right", "l", "space")
    user.wait(3)
    assert (user.playback.speed, user.step, user.playback.playing) == (4, 1, True)


def test_spinning_settles_the_balance_and_browsing_does_not(start):
    user = start(*CHAIN)
    user.press("+", "page down", "page up", "end", "space")
    assert (user.session.round.id, user.session.bank) == (3, 1000 + (2.25 - 1) * 2)
    user.press("end")  # until then the button says Stop
    user.click(user.on_stage(user.app.stage.painter.layout.controls["spin"]))
    assert user.session.round.id == 4


def test_the_mouse_drives_fields_menus_steps_and_the_scrubber(start):
    user = start()
    user.click_on(user.app.top_bar.round)
    user.enter("2")
    user.click_on(3)
    assert (user.session.round.id, user.step) == (2, 3)
    scrubber = user.app.transport.scrubber
    user.send(pygame.MOUSEBUTTONDOWN, pos=scrubber.midleft, button=1)
    user.send(pygame.MOUSEMOTION, pos=(9999, 0))
    assert user.playback.ended
    user.click_on(user.app.top_bar.seed)
    user.enter("x")
    assert "not a number" in user.app.notices.message
    user.click_on("Gem Storm")
    user.click_on("Orchard")
    assert user.session.round.game.id == "orchard"


def test_hovering_over_a_win_isolates_it(start):
    user = start("gem-storm", "--round", 11, "--step", 1)
    step = user.playback.step
    user.send(pygame.MOUSEMOTION, pos=user.find(lambda region: region.tag == (step, 1))[0].center)
    assert {sprite.position for sprite in user.frame.sprites if sprite.highlight} == set(
        step.wins[1].positions
    )


def test_sound_plays_only_while_playing_and_unmuted(start, monkeypatch):
    user, played = start(*CHAIN, "--step", 0), []
    monkeypatch.setattr(
        pygame.mixer, "Sound", lambda buffer: type("Sound", (), {"play": lambda _: played.append(1)})()
    )
    user.press("end", "home", "right", "m", "space")
    user.wait(2)
    assert played == []
    user.press("m")
    user.wait(2)
    assert played


@pytest.mark.slow
def test_the_pick_follows_the_click(start):
    user = start("fish-ways", "--round", 11)
    user.wait_for(lambda: user.frame.boxes)
    user.click(user.on_stage(user.app.stage.painter.layout.pick_boxes(3)[2]))
    user.press("right")
    assert [(box.chosen, box.prize) for box in user.frame.boxes][2] == (True, "25×")


def test_editing_a_board(start, write):
    user = start(write("game.yaml", small_settings()))
    user.press("e")
    layout = user.app.stage.painter.layout
    for reel in range(3):
        user.click(user.on_stage(layout.box((reel + 0.5, 0.5), 1, 1)))
    assert [badge.text for badge in user.frame.badges] == ["1×"]
    user.press("z", mod=pygame.KMOD_CTRL)
    assert (format_board(user.frame.scene.board), user.frame.badges) == ("A A x / x x x / x x x", [])
    pygame.scrap.put_text("B B*3 B\nx x x\nx x x")
    user.press("v", mod=pygame.KMOD_CTRL)
    for reel in range(3):
        user.click_on(("waiting", reel, 2))
    user.press("space", "end")
    assert (user.app.editor.active, user.frame.win) == (False, 6 + 1)


def test_a_bookmark_and_a_copied_command_reopen_the_step(start, monkeypatch):
    monkeypatch.setenv("SLOTVIZ_SHELL", "sh")
    user = start(*CHAIN, "--seed", 0, "--next", "H1 . . . . W*2", "--step", 2, "--theme", "sea")
    user.press("b")
    user.enter("my step")
    stop = Playlist(Path("scenarios.yaml")).stop(0)
    assert (stop.scenario.title, stop.step, stop.address) == ("my step", 2, user.session.address)
    user.press("c", mod=pygame.KMOD_CTRL)
    words = shlex.split(pygame.scrap.get_text())
    assert start(*words[words.index("play") + 1 :]).frame == start("scenarios.yaml").frame == user.frame


def test_live_reload_keeps_the_step_and_survives_a_broken_save(start, write):
    game = write("game.yaml", small_settings(reels={"base": "strips.csv"}))
    write("strips.csv", "x,x,x\n" * 4)
    user = start(game, "--board", "A A A / x x x / x x x", "--step", 1)
    write("game.yaml", game.read_text() + "coins_per_bet: 4\n")
    user.wait(0.2)
    assert (user.step, user.frame.badges[0].text) == (1, "0.25×")
    write("strips.csv", "x,x,oops\n" * 4)
    user.wait(0.2)
    assert "strips.csv:1" in user.app.notices.standing and user.frame.badges[0].text == "0.25×"
    write("strips.csv", "x,x,x\n" * 5)
    user.wait(0.2)
    assert (user.app.notices.standing, user.step) == ("", 1)


def test_live_reload_of_an_image(start, write):
    def image(colour):
        return write(
            "art/x.svg", f'<svg width="9" height="9"><rect width="9" height="9" fill="{colour}"/></svg>'
        )

    user = start(write("game.yaml", small_settings()), "--theme", image("red").parent, "--step", 0)
    image("#00ff00")
    user.wait(0.2)
    middle = user.on_stage(user.app.stage.painter.layout.board)
    assert user.app.window.get_surface().get_at(middle)[:3] == (0, 255, 0)
    write("art/x.svg", "<svg")
    user.wait(0.2)
    assert "x.svg" in user.app.notices.standing and user.app.window.get_surface().get_at(middle)[:3] == (
        0,
        255,
        0,
    )


def test_compared_sides_keep_their_own_clocks_and_step_together(start, write):
    slow = write("slow.yaml", {"timing": {"fall": 2000, "land": 1500}})
    user = start(*CHAIN, "--compare-theme", slow)
    left, right = user.session.sides

    def steps():
        return [side.step_at(user.playback.time_of(side)).index for side in (left, right)]

    user.wait(1.5)
    assert user.playback.time_of(left) == user.playback.time_of(right)
    assert steps() == [1, 0]
    user.press("right", "right")
    assert steps() == [2, 2]
    user.playback.play()
    user.wait(left.duration - left.rest(2) + 0.2)
    assert user.playback.playing  # the slower side has yet to end
    user.wait(right.duration - left.duration)
    assert user.playback.ended


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_clicker_goes_through_a_tour(start, game):
    user = start(game, "--tour")
    presenter, seen = user.app.presenter, set()
    assert presenter.active and not user.find(lambda region: region.field)
    while "last stop" not in user.app.notices.message:
        seen.add((presenter.at, user.step))
        user.press("page down")
    assert {(number, stop.step) for number, stop in enumerate(presenter.all_stops())} <= seen
    user.press("escape")
    assert not presenter.active


def test_dropping_files(start, write):
    user = start()
    user.send(pygame.DROPFILE, file=str(DATA / "dialects/story.ts"))
    user.press("end")
    assert user.frame.win == 12
    user.send(pygame.DROPFILE, file=str(write("theme.yaml", {"timing": {"fall": 1}})))
    user.send(pygame.DROPFILE, file=str(write("bad.yaml", "grid: 3")))
    assert "bad.yaml:1" in user.app.notices.message and (user.frame.win, user.session.theme.timing.fall) == (
        12,
        0.001,
    )


def test_a_broken_round_can_be_paged_past(start, write):
    user = start(write("books.jsonl", jsonl(plain_book()) + "{oops\n" + jsonl(plain_book() | {"id": 3})))
    user.press("page down")
    assert "books.jsonl:2" in user.app.notices.message
    user.press("page down")
    assert user.session.round.id == 3


@pytest.mark.slow
def test_the_find_panel(start):
    user = start()
    panel = user.app.inspector.panel("Find")
    user.press("/")
    user.enter("tumbels > 1")
    assert "Did you mean 'tumbles'" in panel.mistake
    user.click_on("Long chain")
    user.wait_for(lambda: not panel.job.running)
    user.click_on("match")
    assert user.playback.step.words.title == "Tumble 6"
    user.press("/")
    user.enter("win < 0")
    user.wait_for(lambda: panel.job.latest)
    user.click_on("Cancel")
    user.wait_for(lambda: not panel.job.alive)
    assert panel.job.cancelled


@pytest.mark.slow
def test_the_stats_and_audit_panels(start, write):
    wrong = plain_book() | {"id": 2}
    wrong["events"][4]["totalWin"] = 900
    user = start(
        write("books.jsonl", jsonl({"id": 0, "payoutMultiplier": 0, "events": []}, plain_book(), wrong))
    )
    for tab, button, row, place in (
        ("Stats", "Every book", ("bar", 1), (1, 0)),
        ("Audit", "Run the audit", ("finding", 0), (2, 3)),
    ):
        user.click_on(tab)
        user.click_on(button)
        user.wait_for(lambda: not user.app.jobs.all[-1].running)
        user.click_on(*row)
        assert (user.session.round.id, user.step) == place


@pytest.mark.slow
def test_exports_run_in_the_background_and_never_overwrite(start, tmp_path):
    user = start(PLAIN_BOOK, "--step", 1)
    for _ in range(2):
        user.press("s")
        user.wait_for(lambda: not user.app.exports.running)
    user.click_on("Export")
    user.click_on("GIF of this round")
    job = user.app.exports.running[0]
    user.wait_for(lambda: job.latest)
    user.click_on("Cancel")
    user.wait_for(lambda: not job.alive)
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        "plain-base-round-1-step-1-2.png",
        "plain-base-round-1-step-1.png",
    ]


def test_retained_tools_match_a_full_redraw(start):
    user = start(*CHAIN)
    for _ in range(30):
        user.wait(0.3)
        kept = pygame.image.tobytes(user.app.window.get_surface(), "RGB")
        user.send(pygame.WINDOWEXPOSED)
        assert kept == pygame.image.tobytes(user.app.window.get_surface(), "RGB")


@pytest.mark.slow
def test_ten_thousand_random_events_leave_the_right_board_and_total(start, monkeypatch):
    monkeypatch.setattr(jobs.Job, "_listen", lambda job, *_: job.cancel())  # no processes; tested above
    user, dice = start(), random.Random(1)
    app = user.app
    keys = [key for command in app.commands.values() for key in command.keys] + [pygame.K_ESCAPE] * 5
    keys += [pygame.K_z, pygame.K_v, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_UP, pygame.K_DOWN]
    for number in range(10_000):
        roll, anywhere = dice.random(), (dice.randint(-9, 1300), dice.randint(-9, 800))
        point = (
            dice.choice(app.ui.regions).rect.center if app.ui.regions and dice.random() < 0.6 else anywhere
        )
        if roll < 0.55:
            post(Event(pygame.KEYDOWN, key=dice.choice(keys), mod=pygame.KMOD_CTRL * (dice.random() < 0.1)))
        elif roll < 0.6:
            post(Event(pygame.TEXTINPUT, text=dice.choice(["7", "win", " > ", "я", "-"])))
        elif roll < 0.95:
            post(
                Event(
                    dice.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION]),
                    pos=point,
                    button=1,
                )
            )
        elif roll < 0.998:
            post(Event(pygame.MOUSEWHEEL, y=dice.randint(-9, 9)))
        else:
            app.window.minimum_size = 1, 1
            app.window.size = dice.randint(1, 1300), dice.randint(1, 800)
        if number % 10 == 0:
            app.tick(dice.choice([0, 0.02, 0.1]))
        if number % 100 == 0:
            played, timeline, board = user.session.round, user.session.sides[0], ()
            for event in played.events:
                board = board_after(board, event)
            end = timeline.frame(timeline.duration)
            assert (end.scene.board, end.win, app.notices.standing) == (board, played.payout, "")
            assert played == user.session.source.round(user.session.address)
            assert 0 <= user.playback.t <= user.playback.timeline.duration
            assert app.stage.painter.timeline is timeline


def test_the_window_serves_a_game_sends_it_a_round_and_follows_its_spins(start, monkeypatch):

    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    user = start(*CHAIN)
    user.press("n")
    assert "Press G" in user.app.notices.message
    user.press("g")
    user.send(pygame.TEXTINPUT, text=str(DATA / "front"))
    user.press("return")
    user.wait_for(lambda: opened)
    client = Client(int(opened[0].rpartition(":")[2]))
    client.post("/wallet/authenticate")
    user.press("e")
    user.app.editor.paint((0, 0))
    painted = user.session.address
    user.press("n", "page down", "page down")
    assert client.spin()["state"][0]["board"][0][1] == {"name": "H1"}
    user.wait_for(lambda: user.session.address == painted)
    client.spin()
    user.wait_for(lambda: user.session.round.id == 1)
    user.click_on("Stop")
    with pytest.raises(ConnectionError):
        client.balance  # noqa: B018


@pytest.mark.slow
def test_a_dropped_video_shares_the_playhead_and_a_finding_jumps_to_its_moment(start, tmp_path):
    from planted import plant, shoot

    user = start("gem-storm", "--round", 333)
    planted = plant(user.session.timeline, "loser-lit")
    user.send(pygame.DROPFILE, file=str(shoot(tmp_path / "f.mp4", planted)))
    video = user.game_tab.video
    user.wait_for(lambda: not video.job.running)
    for step in (1, 2):
        user.press("right")
        assert (user.step, video.time) == (step, pytest.approx(video.verdict.matched[step], abs=0.001))
    user.press(".", ".", ",")
    assert video.time == pytest.approx(video.verdict.matched[2] + 1 / 15, abs=0.001)
    user.click_on("loser-lit")
    assert (user.step, video.time) == (planted.step, pytest.approx(video.verdict.findings[0].time, abs=0.001))
    marked = pygame.image.tobytes(user.app.window.get_surface().subsurface(user.app.framing.room), "RGB")
    user.press("w")
    assert marked != pygame.image.tobytes(
        user.app.window.get_surface().subsurface(user.app.framing.room), "RGB"
    )
    user.press("page down")
    assert not video.shown


def test_keys_go_by_their_position_on_a_russian_layout(start):
    user = start(*CHAIN, "--step", 1)

    def press(letter, position, mod=0):
        user.send(pygame.KEYDOWN, key=ord(letter), scancode=position, mod=mod, unicode="" if mod else letter)

    press("ъ", pygame.KSCAN_RIGHTBRACKET)
    press("д", pygame.KSCAN_L)
    press("с", pygame.KSCAN_C, pygame.KMOD_LCTRL)
    assert (user.playback.speed, user.playback.looping, "--step 1" in user.app.notices.message) == (
        1.5,
        True,
        True,
    )
    press("l", pygame.KSCAN_P)  # on Dvorak, the letter still decides
    assert not user.playback.looping


@pytest.mark.parametrize("desktop", [(1600, 1000), (1366, 768), (1920, 1080), (3840, 2160)])
@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
def test_the_window_fits_a_scaled_screen(desktop, scale):
    for size in window_sizes(desktop, scale):
        assert all(
            side * scale < room * share for side, room, share in zip(size, desktop, (1, 0.9), strict=True)
        )
    assert window_sizes(desktop, scale)[1][0] * scale > 0.8 * desktop[0]
