import json

import pytest
import zstandard

from helpers import DATA, SHARED, jsonl, needs_shared, plain_book

# Each book's weight, and its payout in hundredths.
ROWS = [(600, 0), (300, 50), (98, 200), (1, 10_000), (1, 50_000), (0, 90_000)]


def book(book_id, payout):
    reveal = plain_book()["events"][0]
    return {
        "id": book_id,
        "payoutMultiplier": payout,
        "events": [reveal, {"type": "finalWin", "amount": payout}],
    }


BOOKS = [book(book_id, payout) for book_id, (_, payout) in enumerate(ROWS)]
LOOKUP = "".join(f"{book_id},{weight},{payout}\n" for book_id, (weight, payout) in enumerate(ROWS))
MODE = {"name": "base", "cost": 1, "events": "books_base.jsonl.zst", "weights": "lookUpTable_base_0.csv"}


@pytest.fixture
def audit(cli, write, tmp_path):
    def of(*flags, books=BOOKS, lookup=LOOKUP, modes=(MODE,), pack=zstandard.compress):
        write("publish/books_base.jsonl.zst", pack(jsonl(*books).encode()))
        write("publish/lookUpTable_base_0.csv", lookup)
        write("publish/index.json", json.dumps({"modes": modes}))
        return cli("audit", tmp_path / "publish", "--profile", "stake", "--skip", "presentation", *flags)

    return of


def messages(result, rule):
    return [finding["message"] for finding in result.json["findings"] if finding["rule"] == rule]


def test_each_limit_has_its_figure_and_a_book_of_no_weight_counts_for_nothing(audit):
    stake = audit("--json", lookup=LOOKUP.replace("\n", "\r\n")).json["stake"]
    assert (stake["upload_ok"], stake["limits_ok"]) == (True, False)
    figures = {limit["title"]: limit["value"] for limit in stake["limits"]}
    expected = {
        "RTP": 0.946,
        "Chance of a win": 0.4,
        "Chance of the max win, 500×": 0.001,
        "Books that can be dealt": 5,
        "Top win": 500,
        "Standard deviation, in costs": (0.075 + 0.392 + 10 + 250 - 0.946**2) ** 0.5,
        # The verifier takes in the whole of the payout at which 99.9% is reached.
        "Mean of the best 0.1% of rounds, in costs": (100 + 500) / 2,
        "Return from 40 costs up, in costs": 0.6,
    }
    assert {title: figures[title] for title in expected} == pytest.approx(expected)
    outside = [(limit["measure"], limit["source"]) for limit in stake["limits"] if not limit["ok"]]
    assert outside == [("rtp", "verifier"), ("books", "docs")]
    rounds = {one["kind"]: one["round"] for one in stake["review"]}
    assert rounds == {"loss": 0, "ordinary win": 1, "big win": 3, "cap": 4, "bonus trigger": None}
    assert "mode=base&event=4" in stake["review"][3]["replay"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"lookup": "id,weight,payout\n" + LOOKUP}, ":1: 'id,weight,payout' is not"),
        ({"lookup": "\ufeff" + LOOKUP}, "byte order mark"),
        ({"lookup": LOOKUP.replace("300", "300.5")}, ":2: '1,300.5,50' is not"),
        ({"lookup": LOOKUP.replace("600", str(2**64 - 400))}, "add up to 18,446,744,073,709,551,616"),
        ({"lookup": "".join(f"{n},0,{payout}\n" for n, (_, payout) in enumerate(ROWS))}, "add up to 0"),
        ({"lookup": LOOKUP.replace(",200", ",210")}, "pays 200, but its row of the weights has 210"),
        (
            {"lookup": LOOKUP.replace(",50\n", ",55\n"), "books": [BOOKS[0], book(1, 55), *BOOKS[2:]]},
            "steps of 10",
        ),
        ({"books": BOOKS[::-1]}, "Put them in one order"),
        ({"books": BOOKS[:-1]}, "has 5 books, but the weights have 6 rows"),
        ({"books": [book(0, 0.0), *BOOKS[1:]]}, "payoutMultiplier"),
        ({"pack": bytes}, "is damaged"),
        ({"modes": [MODE, MODE | {"name": "bonus", "weights": "gone.csv"}]}, "gone.csv: cannot be read"),
        ({"modes": [MODE | {"cost": "1"}]}, "cost"),
    ],
)
def test_what_the_upload_refuses(audit, change, message):
    result = audit("--json", **change)
    assert (result.status, result.json["stake"]["upload_ok"]) == (1, False)
    assert any(message in found for found in messages(result, "stake-upload"))


def test_a_book_with_no_events_is_taken_with_a_warning(audit):
    result = audit("--json", books=[BOOKS[0] | {"events": []}, *BOOKS[1:]])
    assert result.json["stake"]["upload_ok"]
    assert len(messages(result, "stake-no-events")) == 1


def test_a_figure_that_only_lowers_the_bet_is_a_note(audit):
    result = audit("--json", lookup=LOOKUP.replace("5,0,", "5,1,"))
    message, *_ = messages(result, "stake-bet-limit")
    assert "Return from 40 costs up, in costs: 1.499" in message
    assert not any("40 costs" in found for found in messages(result, "stake-limit"))


def test_a_limit_that_stake_refuses_for_is_an_error_and_its_advice_a_warning(audit):
    findings = audit("--json").json["findings"]
    severities = {finding["rule"]: finding["severity"] for finding in findings}
    assert (severities["stake-limit"], severities["stake-advice"]) == ("error", "warning")


def test_an_rtp_is_rounded_as_the_verifier_rounds_it(audit):
    def is_within(weight):
        lookup = f"0,{10**6 - weight},0\n1,{weight},100\n"
        limits = audit("--json", books=[book(0, 0), book(1, 100)], lookup=lookup).json["stake"]["limits"]
        return next(limit["ok"] for limit in limits if limit["measure"] == "rtp")

    assert [is_within(weight) for weight in (967_040, 967_060)] == [True, False]


def test_an_index_may_not_point_outside_its_folder(audit, write):
    write("elsewhere.csv", LOOKUP)
    result = audit("--json", modes=[MODE | {"weights": "../elsewhere.csv"}])
    assert any("outside" in message for message in messages(result, "stake-upload"))


@pytest.mark.parametrize(
    ("folder", "warning"), [("mode-named-buy", "'buy' in its name"), ("one-book-dominates", "book 0 is 96%")]
)
def test_what_reviewers_have_refused_games_for_is_a_warning(cli, folder, warning):
    result = cli("audit", DATA / "verdicts" / folder, "--profile", "stake", "--json")
    assert any(warning in message for message in messages(result, "stake-advice"))


def test_a_users_limits_replace_ours_and_are_named(audit, write, tmp_path):
    text = "checked: 1 March 2027\nsources: {mail: a <b>letter</b>}\n"
    text += "limits:\n- {measure: rtp, min: 95%, source: mail}\n"
    limits = write("mine.yaml", text)
    result = audit("--limits", limits, "--html", tmp_path / "report.html")
    assert "RTP: 94.60%, where the limit is at least 95.00% (mail)" in result.out
    assert "mine.yaml, checked on 2027-03-01" in result.out
    assert "Top win" not in result.out
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "OUTSIDE" in page
    assert "&lt;b&gt;letter" in page
    assert (
        "mine.yaml:4: limits[0]: is a share"
        in audit("--limits", write("mine.yaml", text.replace("%", ""))).err
    )


def test_a_game_file_is_no_upload(cli):
    result = cli("audit", "gem-storm", "--profile", "stake")
    assert result.status == 2
    assert "slotviz export" in result.err


@needs_shared
def test_the_verdicts_of_the_math_sdks_own_check(cli):
    folders = sorted((SHARED / "faults" / "upload").iterdir())
    reports = {folder.name: cli("audit", folder, "--profile", "stake", "--json").json for folder in folders}
    taken = [name for name, report in reports.items() if report["stake"]["upload_ok"]]
    assert taken == ["empty-events", "ok", "zero-weight"]


def test_the_cheapest_mode_is_the_base_and_the_most_expensive_sets_the_highest_bet(audit):
    stake = audit("--json", modes=(MODE | {"name": "super", "cost": 4000}, MODE | {"name": "plain"})).json[
        "stake"
    ]
    assert {one["mode"] for one in stake["limits"] if one["measure"] == "hit_rate"} == {"plain"}
    assert stake["highest_bet"] < audit("--json").json["stake"]["highest_bet"]


@pytest.mark.parametrize(
    ("weights", "rounds"),
    [
        ((1, 0, 0, 0, 0, 0), [0, None, None, None, None]),
        ((0, 1, 0, 0, 0, 0), [None, None, None, 1, None]),
        ((1, 1, 3, 0, 0, 1), [0, 2, None, 5, None]),
    ],
)
def test_a_round_for_review_is_none_where_no_book_fits(audit, weights, rounds):
    rows = (f"{number},{weight},{ROWS[number][1]}\n" for number, weight in enumerate(weights))
    assert [one["round"] for one in audit("--json", lookup="".join(rows)).json["stake"]["review"]] == rounds


@pytest.mark.parametrize(("max_win", "is_short"), [(500, False), (900, True)])
def test_the_round_for_the_cap_says_if_it_falls_short(audit, write, max_win, is_short):
    write("publish/config_fe_game.json", {"betModes": {"base": {"cost": 1, "max_win": max_win}}})
    cap = audit("--json").json["stake"]["review"][3]
    assert cap["note"] == ("This is the top win. No book reaches the stated 900×." if is_short else "")
