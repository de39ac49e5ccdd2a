"""A tester's way from a ticket to its proof: finding a moment, editing it, comparing it and sharing it."""

import json
import shlex
from pathlib import Path

import pygame
import pytest

from helpers import PLAIN_BOOK, bundled, small_settings, theme_named
from slotviz import SlotvizError
from slotviz.analysis.facts import RoundFacts
from slotviz.analysis.query_words import parse_query
from slotviz.app.panels.steps import keep_in_view
from slotviz.app.widgets.ui import Scroll
from slotviz.books.sdk_terms import sdk_events
from slotviz.engine.force import Force
from slotviz.engine.python.play import Engine
from slotviz.game.board import format_board
from slotviz.rounds import events as ev
from slotviz.rounds.summary import summarise, table_of
from slotviz.scenarios.playlist import Playlist
from slotviz.sources import Address, SourceSpec, open_source
from slotviz.timeline.difference import first_difference
from slotviz.timeline.timeline import Timeline

TICKET = "gem-storm", "--round", 428


def timeline_of(game, number, *edits, mode="base"):
    played = Engine(bundled(game), 0, mode).play(number, Force(edits=edits))
    return Timeline(played, theme_named(played.game.theme))


def found(cli, query, *more):
    return cli("find", "gem-storm", query, "--json", *more).json["matches"]


def reopened(start):
    words = shlex.split(pygame.scrap.get_text().splitlines()[-1])
    return start(*words[words.index("play") + 1 :])


def test_a_query_within_a_spin_leaves_out_a_chain_in_the_base_game(cli):
    assert found(cli, "free_spins and tumbles >= 3", "--limit", 1)[0]["round"] == 65
    for query in ("spin(free and tumbles >= 3)", "step(free and tumble == 3)"):
        (match,) = found(cli, query, "--limit", 1)
        step = timeline_of("gem-storm", match["round"]).steps[match["step"]]
        assert (match["round"], step.kind, step.after.free, step.after.tumbles) == (
            428,
            "tumbleBoard",
            True,
            3,
        )


@pytest.mark.slow
def test_a_win_is_found_by_its_symbol_and_multiplier_together(cli):
    (match,) = found(cli, "win(Ruby and multiplier > 10)", "--limit", 1)
    timeline = timeline_of("gem-storm", match["round"])
    spin = [timeline.steps[index].event for index in timeline.spin_around(match["step"])]
    assert "H2" in [win.symbol for win in timeline.steps[match["step"]].event.wins]
    assert any(isinstance(event, ev.BoardMultiplierInfo) and event.multiplier > 10 for event in spin)


def test_badges_that_had_to_move_are_found(cli):
    (match,) = found(cli, "step(moved >= 2)", "--start", 4700, "--limit", 1)
    timeline = timeline_of("gem-storm", match["round"])
    badges = timeline.frame(timeline.rest(match["step"])).badges
    assert sum(badge.spot[:2] != pytest.approx(badge.anchor) for badge in badges) >= 2


@pytest.mark.parametrize(
    "query",
    [
        "spin(win > 3 and not free)",
        "not step(tumble == 2)",
        "win(multiplier >= 3 or count == 9)",
        "spin(step(wins == 2) and tumbles < 2)",
        "step(not winInfo and multiplier > 2)",
    ],
)
def test_the_quick_pass_loses_no_match(query):
    timelines = [
        timeline_of("gem-storm", number, mode=mode)
        for mode, count in (("base", 150), ("bonus", 6))
        for number in range(count)
    ]
    parsed = parse_query(query, timelines[0].round.game)
    may = parsed.matches(table_of((n, summarise(one.round)) for n, one in enumerate(timelines)))
    does = [parsed.holds(RoundFacts(one)) for one in timelines]
    assert any(does) and not all(does)
    assert all(may[does])


def test_a_field_in_the_wrong_place_says_where_it_belongs(cli):
    assert "Write step(tumble" in cli("find", "gem-storm", "tumble == 3").err
    assert "Write free" in cli("find", "gem-storm", "spin(free_spins)").err


def test_an_edit_in_mid_chain_keeps_the_past_and_plays_on(start, cli):
    user = start(*TICKET, "--step", 14)
    before = user.session.round.events[: user.playback.step.events_shown - 1]
    user.press("e")
    editor, place = user.app.editor, user.app.editor.place
    assert (place.spin > 0, place.tumble) == (True, 2)
    user.click_on("Diamond (H1)")
    for reel in range(6):
        editor.paint((reel, 4))
        editor.paint((reel, 3))
    user.click_on(user.app.inspector.panel("Editor").counter("chain"))
    user.enter("9")
    user.click_on(("waiting", 0, 2))
    assert user.session.round.events[: len(before)] == before
    assert ("H1", 9) in [(win.symbol, user.frame.scene.chain) for win in user.playback.step.event.wins]
    assert "H1" in [cell.symbol for cell in user.session.timeline.steps[user.step + 1].event.arrivals[0]]
    user.press("c", mod=pygame.KMOD_CTRL)
    user.press("b", "return")
    (stop,) = Playlist(Path("scenarios.yaml")).stops()
    assert stop.timeline.round == reopened(start).session.round == user.session.round


def test_an_edited_round_is_served_in_events_that_any_front_end_knows(tmp_path):
    usual = timeline_of("gem-storm", 2).steps[2].after.board
    edited = timeline_of("gem-storm", 2, f"tumble=1; board={format_board(usual).rsplit(' ', 2)[0]} S S")
    events = sdk_events(edited.round)
    book = {"id": 1, "payoutMultiplier": round(edited.round.payout * 100), "events": events}
    (tmp_path / "books.jsonl").write_text(json.dumps(book))
    read = Timeline(open_source(SourceSpec(str(tmp_path / "books.jsonl"))).round(Address()), edited.theme)
    assert (edited.steps[3].kind, "setCells" in [event["type"] for event in events]) == ("setCells", False)
    assert format_board(read.steps[2].after.board) == format_board(edited.steps[3].after.board)


@pytest.mark.parametrize(
    ("game", "edit", "shown"),
    [
        ("thunder-gems", "total=40", lambda scene: scene.meters[0].value == 40),
        ("tomb-book", "special=H1", lambda scene: scene.meters[0].symbol == "H1"),
        ("gem-storm", "bonus=3; spins=1", lambda scene: (scene.bonus_multiplier, scene.free_total) == (3, 3)),
        ("orchard", "position 2,3=7", lambda scene: scene.grid[1][2] == 7),
        ("coin-vault", "spins=9", lambda scene: scene.respins.left == 9),
    ],
)
def test_an_edit_sets_a_meter(game, edit, shown):
    timeline = timeline_of(game, 0, f"spin=2; {edit}", mode="bonus")
    landing = timeline.landing_of(timeline.spins[2])
    assert shown(timeline.steps[landing.index + ("spins" in edit or "position" in edit)].after)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ("spin=9; chain=2", "never comes to spin 9"),
        ("chain=2.5", "first values are 1, 2, 3"),
        ("chian=2", "nothing of that name"),
        ("board", "is not one"),
    ],
)
def test_a_wrong_edit_is_named(edit, message):
    with pytest.raises(SlotvizError, match=message):
        timeline_of("gem-storm", 2, edit)


def test_the_palette_offers_the_games_own_values(start):
    user = start("gem-storm", "--step", 0)
    user.press("e")
    user.click_on("Storm Orb (M)")
    assert [brush.multiplier for brush in user.app.editor.brushes()] == [None, 2, 3, 5, 10, 25, 100]


def test_a_moment_within_a_step_is_reopened_and_has_its_own_golden(start, cli):
    user = start(*TICKET, "--step", 17)
    while not any(" × " in badge.text for badge in user.frame.badges):
        user.press(",")
    user.press("c", mod=pygame.KMOD_CTRL)
    user.press("b", "return")
    badges = [badge.text for badge in user.frame.badges]
    assert badges == ["2.12 × 16"] == [badge.text for badge in reopened(start).frame.badges]
    assert [badge.text for badge in start("scenarios.yaml").frame.badges] == badges
    assert cli("snapshot", "scenarios.yaml", "--update").status == 0
    assert [path.name.split(".", 1)[1] for path in Path("scenarios.goldens").iterdir()] == ["v1.017-at.png"]


def test_spins_fold_and_keys_go_to_spins_and_wins(start):
    user = start(*TICKET, "--step", 0)
    timeline, panel = user.session.timeline, user.app.inspector.panel("Steps")
    assert sum(map(timeline.win_of, timeline.spins)) == timeline.round.payout
    assert len(panel.rows()) == len(timeline.spins) + len(timeline.spins[0])
    user.click_on(("fold", timeline.spins[0]))
    assert panel.rows() == timeline.spins
    user.press("down")
    assert user.playback.step.words.title == "Free spin 1"
    user.press("j")
    assert user.playback.step.kind == "winInfo"
    user.press("right")
    assert list(user.playback.step.falls.values()).count(None) == len(user.playback.step.event.removed)
    user.press("h")
    assert user.step == 17


def test_the_current_step_stays_in_view_when_its_list_shrinks():
    scroll, top, pitch = Scroll(), 850, 25
    for height in (600, 200):
        keep_in_view(scroll, "step", top, pitch, height)
        assert scroll.offset <= top <= scroll.offset + height - pitch


def test_any_two_rounds_are_compared(start):
    user = start(*TICKET, "--step", 14)
    user.press("k")
    assert first_difference(*user.session.sides) is None
    user.press("e")
    user.app.editor.paint((0, 0))
    user.press("escape")
    step, words = first_difference(*user.session.sides)
    assert (step, words.startswith("Edited against ")) == (15, True)
    user.send(pygame.DROPFILE, file=str(PLAIN_BOOK))
    user.press("c", mod=pygame.KMOD_CTRL)
    rounds = [side.round for side in user.session.sides]
    assert rounds[1].id == 428
    assert first_difference(*user.session.sides).words.startswith("Reel 1, row 1: ")
    assert [side.round for side in reopened(start).session.sides] == rounds


@pytest.mark.slow
def test_one_key_gives_a_ticket_its_proof(start):
    user = start("gem-storm", "--round", 2, "--step", 1)
    user.press("t")
    user.wait_for(lambda: not user.app.exports.running)
    (folder,) = Path().iterdir()
    assert {path.name for path in folder.iterdir()} == {"picture.png", "page.html", "ticket.txt"}
    assert user.playback.step.words.reasons[0].lines[-1] in (folder / "ticket.txt").read_text(
        encoding="utf-8"
    )
    assert reopened(start).frame == user.frame


def test_open_takes_a_path_and_remembers_it(start):
    user = start("gem-storm")
    user.press("o", mod=pygame.KMOD_CTRL)
    user.send(pygame.TEXTINPUT, text="o")  # the key that opened the field
    user.send(pygame.TEXTINPUT, text=str(PLAIN_BOOK))
    user.press("return")
    later = start("orchard")
    later.press("o", mod=pygame.KMOD_CTRL)
    later.click_on(PLAIN_BOOK.name)
    assert later.session.round == user.session.round


@pytest.mark.slow
def test_a_stop_that_holds_only_a_query_is_searched_for_in_the_background(start, write):
    stops = [{"title": "Long", "query": "tumbles >= 6 and win > 100"}, {"title": "Never", "query": "win < 0"}]
    user = start(write("list.yaml", {"source": "gem-storm", "scenarios": stops}))
    assert (user.app.presenter.awaited, user.session.round.id) == (0, 0)
    user.wait_for(lambda: user.app.presenter.stop)
    assert user.session.round.id == 3478
    user.press("page down")
    user.wait_for(lambda: "no round searched matches" in user.app.notices.message)


def test_a_kept_round_stays_as_it_was_when_its_game_is_saved(start, write):
    settings = small_settings(tumble=False, reels={"base": [["B"]] * 3})
    user = start(write("game.yaml", settings))
    user.press("k")
    write("game.yaml", settings | {"symbols": settings["symbols"] | {"B": {"pays": {"3+": 7}}}})
    user.app.session.reload()
    assert [side.round.payout for side in user.app.session.sides] == [7, 2]


def test_the_position_brush_paints_the_cell_under_it(start, write):
    positions = {"start": 2, "step": 1, "during": "always"}
    user = start(write("game.yaml", small_settings(pays="cluster", multipliers={"positions": positions})))
    user.press("e")
    user.app.editor.position_brush = 8
    user.app.editor.paint((1, 2))
    grid = [event for event in user.app.session.round.events if isinstance(event, ev.UpdateGrid)][
        -1
    ].grid_multipliers
    assert grid[1][2] == 8
