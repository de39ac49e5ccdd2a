"""The exported web page, in a real browser."""

import base64
import io
import json
import re

import numpy as np
import pytest
from PIL import Image

from helpers import PLAIN_BOOK
from slotviz import SlotvizError, limits
from slotviz.cli import main

playwright = pytest.importorskip("playwright.sync_api")

DESKTOP, PHONE = {"viewport": {"width": 1440, "height": 810}}, {"viewport": {"width": 390, "height": 844}}
PHONE |= {"has_touch": True, "is_mobile": True}
ROUND = "gem-storm", "--round", "333"


@pytest.fixture(scope="module")
def browser():
    from slotviz.live.browser.launch import find_browser, launched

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
        ["3", "Tumble", "1"],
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


def test_a_demo_deals_its_rounds_and_keeps_the_balance(cli, visit, tmp_path):
    look = "--bet", 2, "--lang", "de", "--currency", "EUR"
    assert cli("render", *ROUND, "--count", 2, "--fps", 5, *look, "-o", tmp_path / "a.html").status == 0
    wins = [
        json.loads(line)["payoutMultiplier"] / 100
        for line in cli("spin", *ROUND, "--count", 2, "--json").out.splitlines()
    ]
    page = visit(tmp_path / "a.html")
    for _ in range(2):
        page.keyboard.press("Enter")
        drawn(page)
    page.keyboard.press("End")
    balance = f"{1000 + 2 * (sum(wins) + wins[0] - 3):,.2f}".translate(str.maketrans(",.", ".,"))
    assert page.get_attribute("#stage", "data-balance").split() == [balance, "€"]
    assert link_of(page).startswith("#round=333&")
    assert "2 gespeicherte Runden" in page.inner_text("#notice")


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


def test_a_page_that_would_be_too_large_is_refused(cli, tmp_path, monkeypatch):
    assert "--count" in cli("render", "gem-storm", "--count", 10**9, "-o", tmp_path / "a.html").err
    monkeypatch.setattr(limits, "PAGE_BYTES", 100_000)
    assert "too large to open" in cli("render", "gem-storm", "-o", tmp_path / "a.html").err
    assert not list(tmp_path.glob("*.html"))
