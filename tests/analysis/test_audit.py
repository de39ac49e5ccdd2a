import random
from collections import defaultdict
from typing import get_args
from xml.etree import ElementTree

import pytest

from generated import random_game
from helpers import (
    DATA,
    GAMES,
    ROOT,
    SAMPLE_SETS,
    SHARED,
    bundled,
    game_from,
    jsonl,
    needs_shared,
    plain_book,
    showcase_rounds,
    theme_named,
)
from slotviz import play_round, to_book
from slotviz.analysis.audit.findings import SEVERITY, rules_on
from slotviz.analysis.audit.run import Auditor
from slotviz.books.mapping.format import Action
from slotviz.timeline import badges

CONFIG = {
    "numRows": [5] * 6,
    "symbols": [
        {"H1": {"paytable": [{"9": 10}]}},
        {"L1": {"paytable": [{"8": 2}]}},
        {"W": {"special_properties": ["wild"]}},
        {"S": {"special_properties": ["scatter"]}},
    ],
}


def at(reel, row):
    return {"reel": reel, "row": row}


def first_win(book):
    return book["events"][1]["wins"][0]


def add_wins_on_one_overlay(book):
    win = first_win(book)
    win["meta"]["overlay"] = at(2, 3)
    book["events"][1]["wins"].append(
        {"symbol": "W", "win": 0, "positions": [at(2, 2)], "meta": {"overlay": at(2, 3)}}
    )


def swap_exploding_cell(book):
    book["events"][6]["explodingSymbols"][-1] = at(4, 2)


def drop_second_win(book):
    book["events"][4:] = [{"type": "finalWin", "amount": 1000}]
    book["payoutMultiplier"] = 1000


def free_spins(*numbers):
    events = [
        {"type": "freeSpinTrigger", "totalFs": 2},
        *({"type": "updateFreeSpin", "amount": n, "total": 2} for n in numbers),
    ]
    return lambda book: book.update(events=events + book["events"])


def general(place=1, **event):
    return lambda book: book["events"].insert(place, event)


def hold_a_cell_that_the_next_board_lacks(book):
    reveal = book["events"][0]
    other = reveal | {"board": [[{"name": "S"}] * len(reel) for reel in reveal["board"]]}
    book["events"][:0] = [other, {"type": "hold_cells", "positions": [at(0, 1)]}]


def change_a_cell_unsaid(book):
    board = book["events"][0]["board"]
    book["events"][0]["board"] = [*board[:5], [{"name": "S"}] * len(board[5])]
    general(type="replace_board", board=board, changed=[at(5, 1)])(book)


def give_a_value_to_a_gap(book):
    general(type="give_values", positions=[at(5, 1) | {"multiplier": 2}])(book)
    general(type="remove_cells", positions=[at(5, 1)])(book)


PLANTED_IN_BOOKS = {
    "wrong-symbol": lambda book: book["events"][0]["board"][0][1].update(name="K"),
    "off-board": lambda book: first_win(book)["positions"].append(at(0, 6)),
    "trigger-without-scatter": lambda book: book["events"].append(
        {"type": "freeSpinRetrigger", "totalFs": 0, "positions": [at(0, 1)]}
    ),
    "tumble-mismatch": swap_exploding_cell,
    "reel-height": lambda book: book["events"][3]["newSymbols"][1].append({"name": "K"}),
    "win-sum": lambda book: book["events"][1].update(totalWin=900),
    "running-total": lambda book: book["events"][8].update(amount=1100),
    "payout-mismatch": lambda book: book.update(payoutMultiplier=1300),
    "weights-mismatch": lambda book: book.update(id=2),
    "free-spin-count": free_spins(1, 3),
    "wrong-pay": lambda book: first_win(book)["meta"].update(winWithoutMult=500),
    "unpaid-win": drop_second_win,
    "broken-book": lambda book: book["events"][1].update(wins="many"),
    "odd-event": lambda book: book["events"][1].pop("wins"),
    "rounding": lambda book: book["events"][2].update(amount=999),
    "double-explosion": lambda book: book["events"][3]["explodingSymbols"].append(at(0, 1)),
    "overlay-collision": add_wins_on_one_overlay,
    "overlay-far": lambda book: first_win(book)["meta"].update(overlay=at(0, 1)),
    "unverifiable": lambda book: book["events"].insert(1, {"type": "<b>odd\x01</b>", "what": {"reels": "?"}}),
    "change-mismatch": general(type="set_cells", positions=[at(0, 1)], symbol="K", was="S"),
    "unfilled-gap": general(type="remove_cells", positions=[at(5, 1)]),
    "hold-broken": hold_a_cell_that_the_next_board_lacks,
    "move-mismatch": general(type="move_cells", moves=[{"from": at(5, n), "to": at(4, 1)} for n in (1, 2)]),
    "value-mismatch": give_a_value_to_a_gap,
    "multiplier-sum": general(3, type="multiply", multiplier=2, before=1000, after=3000),
    "collect-sum": general(type="collect", positions=[at(5, 1) | {"prize": 100}], amount=300),
    "board-mismatch": change_a_cell_unsaid,
    "meter-range": general(type="meter", meter="Heat", value=7, of=5),
    "text-clipped": lambda book: book["events"].append({"type": "showBanner", "text": "wide " * 160}),
}
PLANTED_IN_THEMES = {
    "badge-brief": {"timing": {"badge_hold": 100}, "motion": {"pulses": 0}},
    "flashing": {"timing": {"pulse": 200}},
    "low-contrast": {"colours": {"text": "#222244"}},
}


@pytest.fixture
def audit(cli, write):
    def run(plant=lambda book: None, *flags):
        book = plain_book()
        plant(book)
        for index, event in enumerate(book["events"]):
            event["index"] = index
        write("set/books.jsonl", jsonl(book))
        write("set/config_fe.json", CONFIG)
        write("set/weights.csv", {1: "1,1,1200\n", 2: "2,1,500\n"}[book["id"]])
        index = write(
            "set/index.json", {"modes": [{"name": "base", "events": "books.jsonl", "weights": "weights.csv"}]}
        )
        named = {event["type"] for event in book["events"]} & set(get_args(Action))
        mapping = write("events.yaml", {"events": {name: {"does": name} for name in named}})
        return cli("audit", index.parent, "--json", "--events", mapping, *flags)

    return run


def rules_in(result):
    return {finding["rule"] for finding in result.json["findings"]}


def test_every_rule_has_a_planted_fault_and_a_paragraph():
    assert SEVERITY.keys() == {
        *PLANTED_IN_BOOKS,
        *PLANTED_IN_THEMES,
        *REPORTED.values(),
        "against-inference",  # and the next are planted in test_inference.py
        "other-meaning",
        "wrong-shape",  # and the next two are planted in test_verdicts.py
        "event-index",
        "event-ahead",
        "off-strip",
        "badge-overlap",
        "uk-cycle",
        "uk-celebration",
        "stake-upload",  # and the next are planted in test_stake_profile.py
        "stake-limit",
        "stake-advice",
        "stake-no-events",
        "stake-bet-limit",
    }
    docs = (ROOT / "docs/qa.md").read_text(encoding="utf-8")
    assert [rule for rule in SEVERITY if f"**`{rule}`**" not in docs] == []


@pytest.mark.parametrize("plant", [lambda book: None, free_spins(0, 1), free_spins(1, 2)])
def test_a_sound_book_is_clean(audit, plant):
    result = audit(plant, "--strict")
    assert (result.status, result.json["findings"]) == (0, [])


@pytest.mark.parametrize("rule", PLANTED_IN_BOOKS)
def test_a_fault_planted_in_a_book(audit, rule):
    result = audit(PLANTED_IN_BOOKS[rule])
    assert rule in rules_in(result)
    assert result.status == (SEVERITY[rule] == "error" or rule == "unverifiable")
    assert rule not in rules_in(audit(PLANTED_IN_BOOKS[rule], "--skip", rule))


@pytest.mark.parametrize("rule", PLANTED_IN_THEMES)
def test_a_fault_planted_in_a_theme(audit, write, rule):
    theme = write("theme.yaml", PLANTED_IN_THEMES[rule])
    result = audit(lambda book: None, "--theme", theme, "--strict")
    assert (rules_in(result), result.status) == ({rule}, 1)


def test_a_refill_that_is_not_on_the_strips(cli):
    result = cli(
        "audit", DATA / "books/15-refill-off-strip/publish_files", "--json", "--skip", "presentation"
    )
    (finding,) = result.json["findings"]
    assert (finding["rule"], result.status) == ("off-strip", 1)
    assert "FIR, YEW, OAK, but the book has ELM, FIR, YEW" in finding["message"]


def test_overlapping_badges(audit, monkeypatch):
    monkeypatch.setattr(badges, "together", lambda wanted, *_: [one._replace(x=3, y=2.2) for one in wanted])
    assert "badge-overlap" in rules_in(audit(add_wins_on_one_overlay))


def test_the_uk_profile(cli, write):
    def uk(theme):
        return cli(
            "audit",
            "gem-storm",
            "--rounds",
            30,
            "--profile",
            "uk",
            "--theme",
            write("theme.yaml", theme),
            "--json",
        )

    assert rules_in(uk({"format": 1})) == {"uk-cycle"}
    assert rules_in(uk({"timing": {"shortest_round": 2500}})) == set()
    result = uk({"timing": {"shortest_round": 2500}, "motion": {"celebrate": "any_win"}})
    assert rules_in(result) == {"uk-celebration"}
    assert "not a certification" in result.json["notices"][0]


REPORTED = {
    "r01-bonus-tally-opens-on-base-win": "bonus-tally",
    "r02-position-multipliers-leak": "unexplained-multiplier",
    "r03-orb-value-out-of-step": "value-mismatch",
    "r04-ways-overcounted": "wrong-ways",
    "r05-global-multiplier-not-applied": "wrong-multiplier",
    "r06-win-sent-twice": "running-total",
    "r07-bonus-total-truncated": "rounding",
    "r08-max-win-with-small-celebration": "win-level",
    "r10-pays-past-the-cap": "over-cap",
    "r11-renamed-symbol-keeps-wild-flag": "wrong-symbol",
}


@pytest.mark.parametrize(("name", "rule"), REPORTED.items())
def test_a_reported_fault_is_found_and_its_fixed_twin_passes(cli, name, rule):
    def audited(stem):
        (path,) = (path for path in (DATA / "reports").iterdir() if path.stem == stem)
        return cli("audit", path, "--strict", "--skip", "presentation", "--json")

    assert rules_in(audited(name)) == {rule}
    assert (audited(f"{name}-fixed").status, rules_in(audited(f"{name}-fixed"))) == (0, set())


def test_a_win_level_is_held_against_the_games_own_levels(cli, write):
    def book(number, amount, level):
        events = [
            plain_book()["events"][0],
            {"type": "winInfo", "wins": [{"win": amount}]},
            {"type": "setWin", "amount": amount, "winLevel": level},
        ]
        return {"id": number, "payoutMultiplier": amount, "events": events}

    books = [book(number, 100 * 10 ** (number % 3), 1 + number % 3) for number in range(12)]
    path = write("books.jsonl", jsonl(*books, book(12, 20_000, 1)))
    findings = cli("audit", path, "--skip", "presentation", "--json").json["findings"]
    assert [(one["round"], one["rule"]) for one in findings] == [(12, "win-level")]


def test_a_config_of_another_shape_is_left_out_with_a_warning(cli):
    result = cli("check", DATA / "readings" / "k08-config-of-another-shape", "--json")
    assert result.status == 0 and "is left out" in result.json["warnings"][0]


def test_the_sdks_sample_title_gives_way_to_the_games_id(cli, write):
    write("game/config_fe.json", CONFIG | {"gameName": "sample_lines", "gameID": "gold_rush"})
    path = write("game/books.jsonl", jsonl(plain_book()))
    assert cli("check", path, "--json").json["title"] == "gold_rush (gold_rush)"


def test_after_an_unknown_event_a_changed_board_is_only_a_note(audit):
    def plant(book):
        PLANTED_IN_BOOKS["wrong-symbol"](book)
        PLANTED_IN_BOOKS["unverifiable"](book)

    assert rules_in(audit(plant)) == {"unverifiable"}


def test_reports(audit, tmp_path):
    def plant(book):
        PLANTED_IN_BOOKS["win-sum"](book)
        book["events"].append({"type": "<b>mystery\x01</b>", "reel": 0})

    result = audit(plant, "--html", tmp_path / "audit.html", "--junit", tmp_path / "audit.xml")
    assert result.json["findings"][0] | {"message": ""} == {
        "rule": "win-sum",
        "severity": "error",
        "mode": "base",
        "round": 1,
        "step": 1,
        "message": "",
    }
    assert result.json["never_shown"]["symbols"] == ["S"]
    failed = ElementTree.parse(tmp_path / "audit.xml").findall("testcase[failure]")
    assert {case.get("name") for case in failed} == {"win-sum", "running-total"}
    page = (tmp_path / "audit.html").read_text(encoding="utf-8")
    assert "data:image/png" in page and "--round 1 --step 1" in page and "<b>" not in page


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_bundled_game_audits_clean(cli, game):
    result = cli("audit", game, "--rounds", 1000, "--strict", "--json")
    assert (result.status, result.json["rounds"], result.json["findings"]) == (0, 1000, [])
    auditor = Auditor(bundled(game), theme_named(None), (1024, 640), rules_on(None, []))
    assert [finding for played in showcase_rounds(game) for finding in auditor.findings(played)] == []


@pytest.mark.parametrize("seed", range(30))
def test_a_generated_game_audits_clean(seed):
    game = random_game(seed)
    auditor = Auditor(game, theme_named(None), (1280, 720), rules_on(None, ["presentation"]))
    assert [finding for n in range(30) for finding in auditor.findings(play_round(game, n, mode="buy"))] == []


@pytest.mark.slow
@needs_shared
@pytest.mark.parametrize(("name", "rounding"), list(zip(SAMPLE_SETS, (18, 13, 6, 7, 7), strict=True)))
def test_the_sample_sets_give_their_known_warnings_and_no_error(cli, name, rounding):
    result = cli("audit", SHARED / "books" / name, "--mode", "base", "--json")
    rounds = defaultdict(set)
    for finding in result.json["findings"]:
        rounds[finding["rule"]].add(finding["round"])
    others = {"scatter": {"overlay-far": 289}, "cluster": {"overlay-collision": 58, "double-explosion": 93}}
    assert {rule: len(found) for rule, found in rounds.items()} == {"rounding": rounding} | others.get(
        name, {}
    )
    assert sum(finding["rule"] == "overlay-far" for finding in result.json["findings"]) == 1139 * (
        name == "scatter"
    )
    assert (
        cli("audit", SHARED / "books" / name, "--mode", "bonus", "--skip", "presentation").status
        == result.status
        == 0
    )


def crowded_game(seed):
    """Many wins on few cells, in thirds of a hundredth."""
    dice = random.Random(seed)
    symbols = {name: {"pays": {"2+": dice.choice(["1/3", 0.01, "1/7"])}} for name in "ABCDEF"}
    strips = [dice.choices("ABCDEFWxyz", k=40) for _ in range(2)]
    symbols |= {"W": {"role": "wild"}, "x": {}, "y": {}, "z": {}}
    grid = {"reels": 2, "rows": {"min": 2, "max": 5}}
    settings = {"grid": grid, "pays": "anywhere", "coins_per_bet": 100, "symbols": symbols}
    return game_from(settings | {"reels": {"base": strips}})


@pytest.mark.parametrize("make", [crowded_game, random_game])
@pytest.mark.parametrize("seed", range(8))
def test_our_own_books_pass_our_own_audit(cli, write, make, seed):
    game = make(seed)
    books = write("b.jsonl", jsonl(*(to_book(play_round(game, number)) for number in range(40))))
    assert cli("audit", books, "--strict", "--skip", "presentation", "--json").json["findings"] == []
