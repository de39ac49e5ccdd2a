"""The window as a slot, and its answers to a stakeholder's questions."""

from fractions import Fraction

import pytest

from helpers import DATA, ROOT
from slotviz.render.stage.painter import OPENING_BALANCE
from user import User

OFFER = ROOT / "configs" / "recipes" / "pick-your-bonus.yaml"


def tags(user):
    return {region.tag for region in user.app.ui.regions}


@pytest.mark.parametrize("words", [[], ["--present"]])
def test_buy_asks_first_and_takes_its_price(words):
    user = User("gem-storm", *words)
    user.press("end", "y")
    bonus = user.session.source.for_sale()[0]
    assert user.session.address.mode != bonus.name
    user.press("escape")
    assert bonus.name not in tags(user)
    assert user.app.presenter.active == bool(words)
    user.press("y")
    user.click_on(bonus.name)
    assert user.session.address.mode == bonus.name
    assert user.session.sides[0].round.cost == bonus.cost
    user.session.spin()
    assert user.session.address.mode == "base"


@pytest.mark.parametrize("words", [[], ["--present"]])
def test_the_ante_switch_sets_the_next_spins_mode_and_outlasts_a_bought_bonus(words):
    user = User(DATA / "sugar-bandit.yaml", "--round", 0, *words)
    user.click_on("ante")
    assert (user.session.address.mode, user.app.player.controls.ante_is_on) == ("base", True)
    dealt = []
    for deal in (user.session.spin, lambda: user.app.player.buy("duel"), user.session.spin):
        deal()
        dealt.append((user.session.address.mode, user.session.address.round))
    user.press("z")
    user.session.spin()
    dealt.append((user.session.address.mode, user.session.address.round))
    assert dealt == [("ante", 1), ("duel", 1), ("ante", 2), ("base", 1)]


def test_a_game_with_nothing_for_sale_has_no_buy_button():
    user = User("fish-ways")
    assert "auto" in tags(user)
    assert "buy" not in tags(user)


def test_autoplay_spins_until_it_is_switched_off():
    user = User("gem-storm", "--round", 0)
    user.click_on("auto")
    user.wait(20)
    assert user.session.address.round >= 2
    user.click_on("auto")
    last = user.session.address.round
    user.wait(20)
    assert user.session.address.round == last


def test_turbo_is_faster_and_stop_goes_to_the_result():
    user = User("gem-storm", "--round", 2)
    user.playback.play()
    user.click_on("turbo")
    user.wait(0.5)
    assert user.step == 1  # the board alone takes a second at the usual pace
    user.click_on("spin")
    assert user.session.address.round == 2
    assert user.step == len(user.playback.timeline.steps) - 1


def test_an_offer_waits_for_a_click_and_the_address_keeps_the_answer(cli):
    match = cli("find", OFFER, "your_bonus", "--limit", 1, "--json").json["matches"][0]
    user = User(OFFER, "--round", match["round"], "--step", match["step"] - 1)
    user.playback.play()
    user.wait(10)
    offer = user.playback.step.event
    assert offer.type == "offerChoice"
    other = next(option for option in offer.options if option != offer.chosen)
    assert user.app.inspector.panel("Steps").rows()[-1] == match["step"]
    user.click_on(other)
    assert "forced" not in user.session.round.address
    user.wait(5)
    assert user.step > match["step"]
    assert user.session.address.force.choices == (other,)
    assert user.playback.timeline.steps[match["step"]].event.chosen == other


@pytest.mark.slow
def test_a_saved_change_is_shown_beside_the_old_game_with_the_figures_of_both(tmp_path):
    game = tmp_path / "mine.yaml"
    game.write_text("extends: gem-storm\n")
    user = User(game, "--round", 2)
    game.write_text("extends: gem-storm\nrules: [{name: Extra, when: paid, do: {pay: 1}}]\n")
    user.session.reload()
    user.app.tick(0)
    after, before = user.session.sides
    assert after.round.payout > before.round.payout
    what_if = user.app.inspector.what_if
    user.wait_for(lambda: what_if.job.latest and all(stats["rounds"] for stats in what_if.job.latest))
    after, before = what_if.job.latest
    assert after["rtp"] > before["rtp"] + 0.5
    user.press("k")
    assert len(user.session.sides) == 1


@pytest.mark.slow
def test_a_click_plays_a_lucky_session_to_its_last_round():
    user = User("fish-ways")
    user.click_on("Stats")
    user.click_on("100 spins")
    user.wait_for(lambda: "lucky" in tags(user))
    user.click_on("lucky")
    first = user.session.address.round
    while user.app.player.autoplay:
        user.playback.seek(user.playback.timeline.duration)
        user.app.player.advance(1)
    assert user.session.address.round == first + 99
    assert user.session.bank > OPENING_BALANCE


def test_a_round_settles_at_the_bet_that_it_was_dealt_at():
    def balance_after(*keys):
        user = User("gem-storm", "--round", 428)
        user.press("end", *keys)
        user.session.spin()
        return user.session.bank

    assert balance_after(*"++++++") == balance_after() == Fraction("1056.32")


@pytest.mark.parametrize("keys", ["", "+-+", "u", "rr", "c+"])
@pytest.mark.parametrize(
    "words",
    [
        ("gem-storm", "--round", 428),
        ("gem-storm", "--round", 0),
        ("gem-storm", "--mode", "bonus", "--round", 94272),
        ("coin-vault", "--round", 683),
    ],
)
def test_when_a_round_has_ended_spin_works_and_buys_nothing(words, keys):
    user = User(*words)
    before = user.session.address
    user.press("end", *keys)
    assert "buy" in tags(user)
    user.click_on("spin")
    assert user.session.address != before
    assert user.session.address.mode == "base"


def test_stop_ends_autoplay():
    user = User("gem-storm", "--round", 0)
    user.press("a", "x")
    user.wait(10)
    assert (user.app.player.autoplay, user.session.address.round) == (False, 0)
