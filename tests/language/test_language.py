import json
import re
import shutil
import warnings
from fractions import Fraction
from pathlib import Path

import pygame
import pytest
from babel import Locale

from helpers import (
    DATA,
    GAMES,
    ROOT,
    bundled,
    forced,
    showcase_rounds,
    small_game,
    texts_at,
    timeline_of,
    tour_stops,
)
from slotviz import play_round
from slotviz.errors import Notice
from slotviz.language.catalogue import bundled_languages, bundled_wording, placeholders
from slotviz.language.translator import Translator
from slotviz.render import text
from slotviz.theme.format import BUNDLED_FONTS
from slotviz.timeline.frame import View

OTHERS = bundled_languages()[1:]
WIN = ("gem-storm", "--round", 2, "--step", 1)


def shown(cli, tmp_path, *words):
    result = cli("render", *words, "-o", tmp_path / "frame.json")
    assert result.status == 0, result.err
    texts = re.findall(r'"text": "(.*)"', (tmp_path / "frame.json").read_text(encoding="utf-8"))
    return texts, result.err


@pytest.mark.parametrize("code", OTHERS)
def test_a_catalogue_has_every_message_with_the_same_values(code):
    english, own = bundled_wording("en").messages, bundled_wording(code).messages
    assert {key: placeholders(one) for key, one in own.items()} == {
        key: placeholders(one) for key, one in english.items()
    }
    forms = {form for one in own.values() if isinstance(one, dict) for form in one}
    assert forms <= Locale(code).plural_form.tags | {"other"}
    assert "Model-translated" in (ROOT / "assets" / "languages" / f"{code}.yaml").read_text(encoding="utf-8")
    assert not text.missing_letters("".join(set(str(bundled_wording(code)))), (str(BUNDLED_FONTS["black"]),))


def test_every_key_that_the_code_names_is_a_message():
    source = " ".join(file.read_text(encoding="utf-8") for file in (ROOT / "slotviz").rglob("*.py"))
    english = bundled_wording("en").messages
    families = "|".join({key.partition(".")[0] for key in english})
    named = set(re.findall(rf'"((?:{families})\.[a-z_]+)"', source))
    assert {key for key in named - english.keys() if not key.endswith("_")} <= {
        "sheet.rtp_source",
        "grid.top",
        "page.css",
        "page.html",
    }


@pytest.mark.parametrize("game", GAMES)
def test_nothing_of_a_bundled_game_is_left_in_english(game, cli, tmp_path):
    said = []
    for played in showcase_rounds(game):
        for step in timeline_of(played, language="ru").steps:
            frame, reasons = step.frame(step.rests[0], View()), step.words.reasons
            said += [step.words.title, frame.caption, *(plate.title for plate in frame.plates)]
            said += [*(label.text for label in frame.labels), *(frame.banner or ())[:3]]
            said += [line for reason in reasons for line in (reason.heading, *reason.lines)]
    said += [words for stop in tour_stops(game) for words in stop.words(Translator("ru"))]
    assert cli("sheet", game, "--lang", "ru", "-o", tmp_path / "a.md").status == 0
    sheet, _signature = (tmp_path / "a.md").read_text(encoding="utf-8").split("<!--")
    said.append(sheet)
    own = {"slotviz", "stats", *bundled(game).sheet.game_id.split("-")}
    assert set(re.findall(r"[A-Za-z][a-z]+|[A-Z]{4,}", " ".join(said))) <= own


@pytest.mark.parametrize(
    ("count", "words"), [(1, "1 фриспин"), (3, "3 фриспина"), (11, "11 фриспинов"), (21, "21 фриспин")]
)
def test_plurals(count, words):
    assert Translator("ru")("free.title", n=count) == words


@pytest.mark.parametrize(
    ("code", "currency", "amount", "win", "balance"),
    [
        ("en", "", "1234.5", "1,234.50", "1,234.50"),
        ("de", "EUR", "1234.561", "1.234,561\xa0€", "1.234,56\xa0€"),
        ("ru", "RUB", "1234.5", "1\xa0234,50\xa0₽", "1\xa0234,50\xa0₽"),
        ("en", "USD", "0.0016", "$0.0016", "$0.00"),
        ("en", "USD", "0.00002", "$0.00002", "$0.00"),
        ("en", "USD", "1/3", "$0.3333", "$0.33"),
        ("en", "JPY", "1234", "¥1,234", "¥1,234"),
        ("en", "JPY", "1234.2", "¥1,234.20", "¥1,234"),
        ("en", "XSC", "0.002", "0.002 SC", "0.00 SC"),
    ],
)
def test_a_win_is_exact_and_a_balance_has_the_currencys_decimals(code, currency, amount, win, balance):
    say = Translator(code, currency=currency)
    assert (say.money(Fraction(amount)), say.credits(Fraction(amount))) == (win, balance)


def test_the_games_rounding_comes_before_the_locales():
    assert Translator("de", rounding="down").money(Fraction("0.12349")) == "0,1234"


def test_a_small_win_is_never_shown_as_nothing(cli, tmp_path):
    words = ("--step", 1, "--bet", "0.01", "--currency", "USD", "--badges", "money")
    cli("render", DATA / "verdicts" / "small-win.jsonl", *words, "-o", tmp_path / "frame.json")
    frame = json.loads((tmp_path / "frame.json").read_text(encoding="utf-8"))
    assert [badge["text"] for badge in frame["badges"]] == ["$0.002"]
    assert "$0.00" not in [text["text"] for text in frame["texts"]]


def test_a_badge_can_show_money(cli, tmp_path):
    texts, _ = shown(
        cli, tmp_path, *WIN, "--badges", "money", "--currency", "eur", "--bet", 2, "--lang", "DE"
    )
    assert {"0,60\xa0€", "0,40\xa0€", "GUTHABEN"} <= set(texts)


def test_a_theme_rewords_retitles_and_adds_a_language(cli, write, tmp_path):
    theme = write(
        "theme.yaml",
        {
            "language": "fr",
            "languages": {
                "fr": {"titles": {"L2": "Topaze"}, "messages": {"bar.spin": "TOURNER"}},
                "en": {"messages": {"win.anywhere": {"one": "{symbol}!", "other": "{n} of {symbol} {{.x}"}}},
            },
        },
    )
    texts, err = shown(cli, tmp_path, *WIN, "--theme", theme)
    assert {"TOURNER", "BALANCE", "0,3×"} <= set(texts)
    assert any(one.startswith("9 of Topaze {{.x}") for one in texts)
    assert err.count("no wording in 'fr'") == 1
    assert "bar.balance" in cli("check", "gem-storm", "--theme", theme).out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("languages", "message"),
    [
        ({"de": {"messages": {"bar.spinn": "x"}}}, "Did you mean 'bar.spin'?"),
        ({"de": {"messages": {"end.caption": "{payy}"}}}, "has no value {payy}. Its values are: {pay}"),
        ({"de": {"messages": {"free.title": {"one": "x"}}}}, "that has 'other'"),
        ({"de": {"messages": {"bar.spin": {"one": "x", "other": "y"}}}}, "has no value {n}"),
        ({"German": {}}, "is not a language code"),
    ],
)
def test_wrong_wording(cli, write, languages, message):
    result = cli("check", "gem-storm", "--theme", write("theme.yaml", {"languages": languages}))
    assert (result.status, message in result.err, "theme.yaml:" in result.err) == (2, True, True)


@pytest.mark.parametrize("words", [("--lang", "fr"), ("--currency", "EUO")])
def test_an_unknown_language_or_currency_is_refused(cli, tmp_path, words):
    assert cli("render", *WIN, *words, "-o", tmp_path / "a.png").status == 2


def test_titles_by_language_leave_a_games_rounds_alone():
    plain, worded = small_game(), small_game(languages={"de": {"titles": {"A": "Ass"}}})
    assert plain.fingerprint == worded.fingerprint
    assert timeline_of(forced(worded, "A A A / x x x / x x x"), language="de").steps[1].words.title == "3 Ass"


def test_a_symbol_has_one_name_everywhere(cli, write, tmp_path):
    game = write("game.yaml", "extends: gem-storm\nsymbols: {L2: {title: Honey}}")
    for source, theme, name, other in (
        (game, [], "Honey", "Topaz"),
        ("gem-storm", ["--theme", "sea"], "Shell", "Topaz"),
    ):
        assert cli("sheet", source, *theme, "--draft", "-o", tmp_path / "a.md").status == 0
        stage = " ".join(shown(cli, tmp_path, source, *WIN[1:], *theme)[0])
        told = [] if theme else [cli("spin", source, "--round", 2).out]
        for words in (stage, (tmp_path / "a.md").read_text(encoding="utf-8"), *told):
            assert (name in words, other in words) == (True, False)


@pytest.mark.slow
def test_no_letter_is_a_box_without_a_warning(cli, write, tmp_path):
    theme = write("theme.yaml", {"symbols": {"L2": {"title": "黄玉"}}})
    assert "No font has '黄玉'" in shown(cli, tmp_path, *WIN, "--theme", theme)[1]
    assert "no font has '黄玉'" in cli("check", "gem-storm", "--theme", theme).out


def test_a_letter_comes_from_the_first_font_that_has_it(tmp_path):
    narrow = shutil.copy(Path(pygame.__file__).with_name(pygame.font.get_default_font()), tmp_path / "a.ttf")
    fonts = str(narrow), str(BUNDLED_FONTS["black"])
    assert (text.missing_letters("a₽", fonts[:1]), text.missing_letters("a₽", fonts)) == ("₽", "")
    with warnings.catch_warnings(action="error", category=Notice):
        both = text.label("a₽", text.face(fonts, 30), (255, 255, 255))
    assert both.width == text.face(fonts[:1], 30).width("a") + text.face(fonts[1:], 30).width("₽")


@pytest.mark.slow
@pytest.mark.parametrize("code", bundled_languages())
def test_no_text_on_the_stage_is_cut_short(code):
    timeline = timeline_of(play_round(bundled("iron-pigs"), 3160), language=code, currency="EUR")
    steps = {step.kind: step.index for step in timeline.steps}.values()
    for size in ((1024, 640), (540, 960)):
        assert not [
            one for step in steps for one in texts_at(timeline, timeline.rest(step), size) if "…" in one
        ]


@pytest.mark.parametrize(
    ("currency", "written"), [("XSC", "0.30 SC"), ("XGC", "0.30 GC"), ("XEC", "0.30 SC")]
)
def test_stakes_own_currencies_follow_the_amount(cli, tmp_path, currency, written):
    texts, _ = shown(cli, tmp_path, *WIN, "--currency", currency, "--badges", "money")
    assert written in texts
