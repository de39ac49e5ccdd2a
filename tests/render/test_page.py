"""The exported web page, in a real browser."""

import base64
import io
import json
import re
from itertools import pairwise

import numpy as np
import pytest
import yaml
from PIL import Image

from firefox import in_firefox
from helpers import PLAIN_BOOK, bundled, small_settings
from slotviz import SlotvizError, limits, play_round
from slotviz.cli import main

playwright = pytest.importorskip("playwright.sync_api")
pytestmark = pytest.mark.slow

DESKTOP, PHONE = {"viewport": {"width": 1440, "height": 810}}, {"viewport": {"width": 390, "height": 844}}
PHONE |= {"has_touch": True, "is_mobile": True}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 340}}
ROUND = "gem-storm", "--round", "333"


@pytest.fixture(scope="module")
def browser():
    from slotviz.frontend.browser.launch import find_browser, launched

    try:
        program = find_browser(None)
    except SlotvizError:
        pytest.skip("there is no browser")
    with launched(program) as running:
        yield running


@pytest.fixture(scope="module")
def one_round(tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "round.html"
    assert main(["render", *ROUND, "-o", str(path)]) == 0
    return path


@pytest.fixture
def visit(browser):
    """Opens a page. Afterwards none may have asked for anything, or logged an error."""
    trouble, contexts = [], []

    def open_page(path, link="", **device):
        contexts.append(browser.new_context(**device or DESKTOP))
        page = contexts[-1].new_page()
        page.on(
            "console", lambda message: message.type in ("error", "warning") and trouble.append(message.text)
        )
        page.on("pageerror", lambda error: trouble.append(error.message))
        page.on(
            "request", lambda request: request.url.startswith(path.as_uri()) or trouble.append(request.url)
        )
        page.goto(path.as_uri() + link)
        drawn(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert trouble == []


def drawn(page):
    page.wait_for_selector("#stage[aria-busy=false]")


def picture(page):
    url = page.evaluate("document.getElementById('stage').toDataURL()")
    return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))


def distance(one, other):
    """The largest mean difference in any square of 16 pixels, of 255."""
    a, b = (np.asarray(image.convert("RGB").reduce(16), int) for image in (one, other))
    return np.abs(a - b).max()


def link_of(page):
    return page.evaluate("location.hash")


def time_of(page):
    return int(page.input_value("#scrubber"))


@pytest.mark.parametrize(("device", "size"), [(DESKTOP, "1280x720"), (PHONE, "720x1280")])
def test_its_pictures_are_those_of_render(cli, visit, one_round, tmp_path, device, size):
    page, ours = visit(one_round, "#step=0", **device), []
    for step in range(4):
        assert cli("render", *ROUND, "--step", step, "--size", size, "-o", tmp_path / "a.png").status == 0
        ours.append(Image.open(tmp_path / "a.png").copy())
        assert (link_of(page), picture(page).size) == (f"#step={step}", ours[-1].size)
        assert distance(picture(page), ours[-1]) < 16
        assert all(distance(picture(page), earlier) > 60 for earlier in ours[:-1])
        page.keyboard.press("ArrowRight")


def test_keys_step_both_ways_and_a_link_opens_its_moment(visit, one_round):
    page = visit(one_round, "#step=3")
    page.keyboard.press("ArrowLeft")
    assert (link_of(page), page.inner_text("[aria-current=step]").split()) == (
        "#step=2",
        ["2", "Tumble", "1"],
    )
    assert "tumbled away" in page.inner_text("#why")
    page.keyboard.press(",")
    again = visit(one_round, link_of(page))
    assert "&at=" in link_of(page)
    assert (time_of(again), picture(again).tobytes()) == (time_of(page), picture(page).tobytes())
    page.evaluate("location.hash = '#step=1'")
    page.wait_for_selector("li:nth-child(2) [aria-current=step]")


def test_it_plays_with_sound_and_the_address_follows(visit, one_round):
    page = visit(one_round, "#step=0")
    page.evaluate("AudioBufferSourceNode.prototype.start = function () { document.body.id = 'heard' }; 0")
    page.keyboard.press("]")
    page.keyboard.press("Space")
    page.wait_for_url(re.compile("#step=2$"))
    page.wait_for_selector("#heard")
    page.keyboard.press("Space")
    assert (page.input_value("#speed"), page.get_attribute("#play", "aria-pressed")) == ("1.5", "false")


def test_every_control_has_a_label_and_works_by_keyboard(visit, one_round):
    page = visit(one_round, "#step=1")
    assert page.locator("nav :is(button, select, input):not([aria-label])").count() == 0
    page.focus("#forward")
    page.keyboard.press("Enter")
    assert link_of(page) == "#step=2"
    page.keyboard.press("i")
    assert {"Diamond", "Tumbles"} <= set(page.inner_text("dialog").split())
    page.keyboard.press("Escape")
    page.keyboard.press("f")
    page.wait_for_selector(":fullscreen")


def test_a_phone_is_served_by_touch_and_turns(visit, one_round):
    page = visit(one_round, "#step=1", **PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.tap("#forward")
    page.tap("#inspector")
    page.tap("#steps li:nth-child(5) button")
    assert link_of(page) == "#step=4"
    page.set_viewport_size({"width": 1200, "height": 400})
    page.wait_for_selector("#stage[width='1280']")


def test_with_reduced_motion_it_waits_and_shows_only_settled_pictures(visit, one_round):
    page = visit(one_round, **DESKTOP, reduced_motion="reduce")
    assert page.get_attribute("#play", "aria-pressed") == "false"
    page.keyboard.press("Space")
    page.wait_for_url(re.compile("#step=1$"))
    seen = picture(page).tobytes()
    assert seen in [picture(visit(one_round, f"#step={step}")).tobytes() for step in (1, 2, 3)]


def balance_on(page):
    drawn(page)
    return float(page.get_attribute("#stage", "data-balance").replace(",", ""))


def play_out(page):
    """Presses Stop until the round is over."""
    drawn(page)
    while page.get_attribute("#spin", "data-state") == "stop":
        page.evaluate("document.querySelector('#spin[data-state=stop]')?.click()")


def test_a_demo_deals_its_rounds_and_keeps_the_balance(cli, visit, tmp_path):
    look = "--bet", 2, "--lang", "de", "--currency", "EUR", "--size", "480x270"
    assert cli("render", *ROUND, "--count", 2, "--fps", 1, *look, "-o", tmp_path / "a.html").status == 0
    wins = [
        json.loads(line)["payoutMultiplier"] / 100
        for line in cli("spin", *ROUND, "--count", 2, "--json").out.splitlines()
    ]
    page = visit(tmp_path / "a.html")
    for _ in range(3):
        page.keyboard.press("Enter")
        play_out(page)
    balance = f"{1000 + 2 * (sum(wins) + wins[0] - 3):,.2f}".translate(str.maketrans(",.", ".,"))
    assert page.get_attribute("#stage", "data-balance").split() == [balance, "€"]
    assert "2 gespeicherte Runden" in page.inner_text("#notice")
    page.keyboard.press("s")
    assert link_of(page).startswith("#round=333&")


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    """Spin pays 3 and then nothing, and the ante 7. The bonus costs 600 and offers 10 or 20."""
    folder = tmp_path_factory.mktemp("demo")
    offer = {"offer": {"Ten": {"pay": 10}, "Twenty": {"pay": 20}}}
    rules = [
        {"when": "paid", "if": "mode(base) and chance(50%)", "do": {"pay": 3}},
        {"when": "paid", "if": "mode(ante)", "do": {"pay": 7}},
        {"when": "paid", "if": "mode(bonus)", "do": offer},
    ]
    modes = {"ante": {"cost": 1.25}, "bonus": {"title": "Vault", "cost": 600}}
    game = folder / "game.yaml"
    game.write_text(yaml.safe_dump(small_settings(rules=rules, modes=modes), sort_keys=False))
    by_payout = {play_round(bundled(game), number).payout: number for number in range(20)}
    words = [str(game), "--round", f"{by_payout[3]},{by_payout[0]}", "--fps", "2", "--size", "640x360"]
    assert main(["render", *words, "--demo", "-o", str(folder / "demo.html")]) == 0
    return folder / "demo.html"


def buy(page):
    page.tap("#buy")
    page.wait_for_timeout(450)  # a sooner tap is taken for a double one
    page.get_by_role("button", name="Vault: 600.00").tap()


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS])
def test_a_demo_opens_as_the_game_alone_with_targets_for_a_finger(visit, demo, device):
    page = visit(demo, **device)
    assert not page.is_visible("#side") and not page.is_visible("#scrubber")
    assert "were chosen" in page.inner_text("#notice")
    for _ in ("the game", "its steps"):
        boxes = [one.bounding_box() for one in page.locator(":is(button, select, input):visible").all()]
        assert min(min(box["width"], box["height"]) for box in boxes) >= 44
        assert max(box["x"] + box["width"] for box in boxes) <= device["viewport"]["width"]
        page.tap("#inspector")


def test_buy_needs_a_second_press_and_the_player_answers_its_offer(visit, demo):
    page = visit(demo, **SIDEWAYS)
    page.evaluate("document.getElementById('buy').click(); document.querySelector('.answers button').click()")
    assert balance_on(page) == 1000
    page.get_by_role("button", name="Close").tap()
    buy(page)
    page.get_by_role("button", name="Twenty").tap()
    assert balance_on(page) == 400
    play_out(page)
    assert balance_on(page) == 420

    buy(page)
    assert (page.inner_text("#heading"), balance_on(page)) == ("The balance is too low", 420)
    page.wait_for_timeout(450)
    page.get_by_role("button", name="Add 1,000.00 of play money").tap()
    assert balance_on(page) == 1420


def test_a_round_that_is_paid_for_is_never_dropped_and_a_replay_says_what_it_is(visit, demo):
    page = visit(demo, **PHONE)
    page.tap("#spin")
    page.keyboard.press("PageDown")
    page.keyboard.press("End")
    assert page.is_visible("#replay") and balance_on(page) == 999
    page.reload()
    drawn(page)
    page.tap("#inspector")
    play_out(page)
    assert balance_on(page) == 1002
    settled = picture(page).tobytes()
    page.tap("#stage")
    page.wait_for_timeout(200)
    assert picture(page).tobytes() == settled


def test_the_ante_costs_its_price_and_autoplay_goes_on_after_the_paytable(visit, demo):
    page = visit(demo, **PHONE)
    for control in ("#ante", "#turbo", "#auto", "#paytable"):
        page.tap(control)
    page.get_by_role("button", name="Close").tap()
    page.wait_for_function("() => parseFloat(stage.dataset.balance.replace(',', '')) > 1009")
    page.tap("#auto")
    play_out(page)
    assert (balance_on(page) - 1000) % (7 - 1.25) == 0


RANDOM_TAPS = """async (seed) => {
    const dice = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
    const balance = () => Number(stage.dataset.balance.replace(",", ""));
    const clock = performance.now.bind(performance);
    let skipped = 0;
    performance.now = () => clock() + skipped;
    const log = [];
    for (let tap = 0; tap < 400; tap++) {
        const within = document.querySelector("dialog[open]") ?? document;
        const buttons = [...within.querySelectorAll("button:enabled:not(#full)")];
        const targets = buttons.filter((one) => one.checkVisibility());
        const spin = targets.find((one) => one.id === "spin");
        const target = (dice() < 0.5 && spin) || targets[Math.floor(dice() * targets.length)];
        const name = target.id === "spin" ? `spin ${target.dataset.state}` : target.id || target.ariaLabel;
        skipped += dice() * 800;
        target.click();
        do await new Promise((go) => setTimeout(go)); while (stage.ariaBusy === "true");
        const wallet = JSON.parse(Object.values(sessionStorage)[0] ?? '{"balance": 1000, "dealt": {}, "owed": 0}');
        log.push({name, shown: balance(), ...wallet});
    }
    return log;
}"""


@pytest.mark.parametrize("seed", [1, 2])
def test_under_random_taps_no_money_moves_unless_it_is_shown(visit, demo, seed):
    log = visit(demo, **SIDEWAYS).evaluate(RANDOM_TAPS, seed * 7919)
    top_ups = 0
    for before, now in pairwise(log):
        top_ups += now["name"] == "Add 1,000.00 of play money" and before["phase"] != now["phase"]
        spins, antes, bonuses = (now["dealt"].get(mode, 0) for mode in ("", "ante", "bonus"))
        staked = spins + 1.25 * antes + 600 * bonuses
        won_in_spins = 3 * ((spins + 1) // 2) + 7 * antes
        won_in_bonuses = now["balance"] + now["owed"] + staked - 1000 * (1 + top_ups) - won_in_spins
        assert now["shown"] == now["balance"] >= 0
        assert 10 * bonuses <= won_in_bonuses <= 20 * bonuses
        if bonuses > before["dealt"].get("bonus", 0):
            assert now["name"] == "Vault: 600.00"
    assert spins and bonuses


def test_after_a_long_drag_the_address_names_the_moment_though_the_browser_throttles(one_round, browser):
    from slotviz.frontend.browser.launch import find_browser

    throttling = browser.browser_type.launch(
        executable_path=find_browser(None), ignore_default_args=["--disable-ipc-flooding-protection"]
    )
    page = throttling.new_page()
    page.goto(one_round.as_uri() + "#step=0")
    drawn(page)
    page.evaluate("""() => {
        for (let time = 0; time < 600; time++) {
            scrubber.value = time;
            scrubber.dispatchEvent(new Event("input"));
        }
    }""")
    page.wait_for_url(re.compile("#step=0&at=0.599$"), timeout=3000)
    throttling.close()


def test_the_address_reopens_the_end_and_follows_back_and_forward(visit, one_round):
    page = visit(one_round, "#step=1")
    page.evaluate("location.hash = '#step=3'")
    for go, row in ((lambda: None, 4), (page.go_back, 2), (page.go_forward, 4)):
        go()
        page.wait_for_selector(f"li:nth-child({row}) [aria-current=step]")
    for key in ("End", ",", ",", "Space"):
        page.keyboard.press(key)
    page.wait_for_selector("#play[aria-pressed=false]")
    assert time_of(visit(one_round, link_of(page))) == int(page.get_attribute("#scrubber", "max"))


def test_keys_outlive_a_list_and_only_a_press_on_the_stage_moves_the_round(visit, one_round):
    page = visit(one_round, "#step=0")
    page.click("#speed")
    page.keyboard.press("Escape")
    page.keyboard.press("j")
    assert link_of(page) == "#step=1"
    page.click("#stage")
    page.keyboard.press("Home")
    page.click("#stage", button="right")
    page.hover("#why")
    page.mouse.down()
    page.hover("#stage")
    page.mouse.up()
    assert (link_of(page), page.get_attribute("#play", "aria-pressed")) == ("#step=0", "false")
    page.keyboard.press("h")
    amounts = [
        float(text.strip("×") or 0)
        for text in page.locator("#steps li:not(:last-child) b").all_text_contents()
    ]
    assert link_of(page) == f"#step={amounts.index(max(amounts))}"


def test_the_paytable_pauses_the_round_and_pictures_the_specials(cli, visit, tmp_path):
    assert cli("render", "star-wilds", "--fps", 5, "-o", tmp_path / "a.html").status == 0
    page = visit(tmp_path / "a.html", "#step=0&at=0")
    page.keyboard.press("Space")
    page.keyboard.press("i")
    assert page.get_attribute("#play", "aria-pressed") == "false"
    playwright.expect(page.locator("figure canvas")).to_have_count(len(bundled("star-wilds").symbols))


def test_a_small_phone_cuts_no_label_and_opens_steps_at_the_step(cli, visit, tmp_path):
    words = "gem-storm", "--round", 428, "--count", 2, "--fps", 1, "--lang", "ru", "--size", "480x270"
    assert cli("render", *words, "-o", tmp_path / "a.html").status == 0
    page = visit(
        tmp_path / "a.html", "#round=428&step=16", **PHONE | {"viewport": {"width": 340, "height": 640}}
    )
    assert page.evaluate(
        "[...document.querySelectorAll(':is(nav, #menu) button')].every(b => b.scrollWidth <= b.clientWidth)"
    )
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    playwright.expect(page.locator("[aria-current=step]")).to_be_in_viewport()


def test_it_plays_in_firefox(one_round, tmp_path):
    script = """(async () => {
        const until = async (done) => { while (!done()) await new Promise((go) => setTimeout(go, 50)); };
        const stage = document.getElementById("stage");
        await until(() => stage.getAttribute("aria-busy") === "false");
        const first = stage.toDataURL();
        document.getElementById("play").click();
        await until(() => location.hash === "#step=2");
        return JSON.stringify([first, first !== stage.toDataURL(), document.getElementById("fault").innerText]);
    })()"""
    first, has_moved, fault = json.loads(in_firefox(one_round.as_uri() + "#step=1", script, tmp_path))
    assert main(["render", *ROUND, "--step", "1", "-o", str(tmp_path / "a.png"), "--size", "1280x720"]) == 0
    shown = Image.open(io.BytesIO(base64.b64decode(first.partition(",")[2])))
    assert (distance(shown, Image.open(tmp_path / "a.png")) < 16, has_moved, fault) == (True, True, "")


def test_a_playlist_lists_its_stops_and_its_words_stay_text(cli, visit, write, tmp_path):
    hostile = "</script><img src=x onerror=alert(1)> $title"
    stops = [
        {"title": hostile, "source": "fish-ways"},
        {"title": "Books", "source": str(PLAIN_BOOK), "step": 1},
    ]
    assert (
        cli("render", write("list.yaml", {"scenarios": stops}), "--fps", 5, "-o", tmp_path / "a.html").status
        == 0
    )
    page = visit(tmp_path / "a.html", "#stop=2&step=1")
    assert page.locator("#chapter option").all_text_contents() == [f"1. {hostile}", "2. Books"]
    assert page.is_disabled("#paytable")
    page.keyboard.press("PageUp")
    page.keyboard.press("Home")
    assert link_of(page) == "#stop=1&step=0"
    assert "2. Books" in page.inner_text("#onward")
    page.click("#onward")
    assert link_of(page).startswith("#stop=2&")


def test_a_page_that_would_be_too_large_is_refused(cli, tmp_path, monkeypatch):
    assert "--count" in cli("render", "gem-storm", "--count", 10**9, "-o", tmp_path / "a.html").err
    monkeypatch.setattr(limits, "PAGE_BYTES", 100_000)
    assert "too large to open" in cli("render", "gem-storm", "-o", tmp_path / "a.html").err
    assert not list(tmp_path.glob("*.html"))


def test_each_side_of_a_pair_plays_at_its_own_pace_and_a_step_pairs_them(visit, tmp_path):
    path = tmp_path / "pair.html"
    words = ["gem-storm", "--round", "11", "--step", "1", "--compare-theme", "cinematic", "--fps", "10"]
    assert main(["render", *words, "--size", "640x360", "-o", str(path)]) == 0
    page = visit(path)
    page.wait_for_selector("#beside[aria-busy=false]")

    def right_side():
        return page.evaluate("document.getElementById('beside').toDataURL()")

    at_step_one = right_side()
    page.keyboard.press("End")
    at_the_end = right_side()
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    assert right_side() == at_step_one
    page.keyboard.press(" ")
    page.wait_for_selector("#steps li:last-child [aria-current=step]")
    assert right_side() != at_the_end
    page.wait_for_selector("#play[aria-pressed=false]")
    assert right_side() == at_the_end
