import json

import pytest
import zstandard
from pitches import PITCH

from helpers import DATA
from slotviz import load_game, play_round, to_book
from slotviz.books.sdk_terms import sdk_events
from slotviz.frontend.serve.sdk import served
from slotviz.shipping.export import folder as writing
from slotviz.sources import Address, SourceSpec, open_source

FEW = ("--books", 200, "--rounds", 200_000, "--jobs", 1)


def books_in(folder, mode="base"):
    with zstandard.open(folder / f"books_{mode}.jsonl.zst", "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


@pytest.mark.slow
def test_the_weighted_books_have_the_games_odds(cli, write, tmp_path):
    game = write("pitch.yaml", PITCH)
    folder = tmp_path / "publish"
    assert cli("export", game, *FEW, "-o", folder).status == 0
    for mode in ("base", "bonus"):
        of_game = cli("stats", game, "--mode", mode, "--rounds", 200_000, "--json").json
        of_books = cli("stats", folder, "--mode", mode, "--json").json
        assert (of_books["rounds"], of_books["exact"]) == (200, True)
        for figure in ("rtp", "hit_rate", "bonus_rate"):
            assert of_books[figure] == pytest.approx(of_game[figure], rel=1e-9)
        assert of_books["feature_rates"]["wincap"] == pytest.approx(of_game["feature_rates"]["wincap"])
        assert of_books["std_dev"] == pytest.approx(of_game["std_dev"], rel=0.05)

    audit = cli("audit", folder, "--profile", "stake", "--json")
    errors = {finding["rule"] for finding in audit.json["findings"] if finding["severity"] == "error"}
    assert (errors, audit.json["stake"]["upload_ok"]) == ({"stake-limit"}, True)  # the pitch is not tuned
    assert load_game(folder / "slotviz-game.yaml").fingerprint == load_game(game).fingerprint

    # The last book is a rare one. It says where it came from, and a front end gets it as it is stored.
    book = books_in(folder)[-1]
    number = book["slotviz"]["exported_from"]["round"]
    assert (book["id"], number > 200) == (199, True)
    assert book["events"] == sdk_events(play_round(load_game(game), number))
    assert served(open_source(SourceSpec(str(folder))), Address(round=199)).events == book["events"]


@pytest.mark.slow
def test_a_stated_rtp_is_kept_only_if_the_rounds_bear_it_out_closely(cli, write, tmp_path):
    many = 10_000_000
    measured = cli("stats", write("pitch.yaml", PITCH), "--rounds", many, "--json").json["rtp"]
    stated = round(measured + 0.0005, 4)
    text = PITCH.replace("cost: 10,", "cost: 10, rtp: 50%,") + f"sheet: {{rtp: {stated:.2%}}}\n"
    game = write("stated.yaml", text)
    result = cli("export", game, "--books", 200, "--rounds", many, "-o", tmp_path / "publish", "--json").json
    base, bonus = result["modes"]
    assert base["rtp"] == pytest.approx(stated, abs=1e-9)
    assert (base["is_as_stated"], bonus["is_as_stated"]) == (True, False)
    assert any("states an RTP of 50.00%" in warning for warning in result["warnings"])


@pytest.mark.slow
def test_a_wide_interval_confirms_no_stated_rtp(cli, tmp_path):
    words = ("--books", 300, "--rounds", 50_000, "-o", tmp_path / "publish", "--json")
    base, _bonus = cli("export", DATA / "maths" / "overstated.yaml", *words).json["modes"]
    assert not base["is_as_stated"]
    assert base["rtp"] != pytest.approx(0.99, abs=0.001)


@pytest.mark.slow
def test_the_books_take_the_choice_that_the_rtp_is_stated_for(cli, tmp_path):
    folder = tmp_path / "publish"
    [base] = cli("export", DATA / "maths" / "offer-gap.yaml", *FEW, "-o", folder, "--json").json["modes"]
    assert base["choices"] == ["Big"]
    assert base["rtp"] == pytest.approx(1.072, abs=0.02)  # drawn options return 96%
    origins = [book["slotviz"]["exported_from"] for book in books_in(folder)]
    assert {tuple(origin.get("choose", ())) for origin in origins} == {(), ("Big",)}


def chance_of(folder, least_win):
    rows = [list(map(int, row.split(","))) for row in (folder / "lookUpTable_base_0.csv").read_text().split()]
    return sum(weight for _, weight, payout in rows if payout >= 100 * least_win) / sum(
        row[1] for row in rows
    )


THREE_CELLS = {
    "grid": {"reels": 3, "rows": 1},
    "pays": "lines",
    "lines": [[0, 0, 0]],
    "symbols": {"A": {"pays": {3: 8}}, "B": {"pays": {3: 4}}, "Z": {}, "x": {}},
    "reels": {"base": {"A": 400, "B": 400, "x": 199, "Z": 1}},
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "chance"),
    [
        ({"symbols": THREE_CELLS["symbols"] | {"Z": {"pays": {3: 10**6}}}}, 1e-9),
        (
            {"rules": [{"name": "Top", "when": "paid", "if": "chance(0.00000001)", "do": {"pay": 10**6}}]},
            1e-8,
        ),
    ],
)
def test_a_pay_that_never_came_is_forced_and_has_its_true_odds(cli, write, tmp_path, changes, chance):
    game = write("game.yaml", THREE_CELLS | changes)
    assert cli("export", game, *FEW, "-o", tmp_path / "publish").status == 0
    # A pay's odds are estimated from forced rounds, and a small export forces few.
    assert chance_of(tmp_path / "publish", 10**6) == pytest.approx(chance, rel=0.1)


@pytest.mark.slow
def test_a_jackpot_reaches_the_books(cli, tmp_path):
    result = cli("export", DATA / "maths" / "jackpot.yaml", "--books", 1000, "-o", tmp_path / "out", "--json")
    assert result.json["modes"][0]["rtp"] == pytest.approx(0.858, abs=0.002)
    assert chance_of(tmp_path / "out", 100_000) == pytest.approx(1e-7, rel=0.02)
    assert cli("audit", tmp_path / "out", "--skip", "presentation").status == 0


@pytest.mark.slow
def test_a_prize_that_cannot_be_forced_is_refused(cli, write, tmp_path):
    rule = {"name": "Never", "when": "paid", "if": "win > 50", "do": {"pay": 10**6}}
    result = cli("export", write("game.yaml", THREE_CELLS | {"rules": [rule]}), *FEW, "-o", tmp_path / "out")
    assert result.status == 2
    assert "Never" in result.err
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
@pytest.mark.parametrize("game", ["deep-claim", "tomb-book"])
def test_a_game_with_rules_reopens_with_no_audit_error(cli, write, tmp_path, game):
    """In tomb-book the rules change boards that are never paid, which config_fe alone cannot tell."""
    path = DATA / "deep-claim.yaml"
    if game == "tomb-book":
        path = write("tenths.yaml", {"extends": game, "coins_per_bet": 1, "modes": None})
    folder = tmp_path / "publish"
    assert cli("export", path, "--books", 100, "--rounds", 20_000, "--jobs", 1, "-o", folder).status == 0
    audit = cli("audit", folder, "--skip", "presentation", "--rounds", 100, "--jobs", 1, "--json")
    assert (audit.status, audit.json["checked_in_full"]) == (0, 100 * len(load_game(path).all_modes))


def test_a_badge_has_the_cell_nearest_its_centre_of_mass_in_the_top_row_too():
    board = (
        "L3 L3 L3 L3 L3 L2 / L3 H2 L3 L3 L1 L2 / L2 H1 H1 H2 L2 L4 / L2 L1 H2 H3 L1 L4 / H2 L4 H4 L4 H3 H3"
    )
    played = play_round(load_game(DATA / "deep-claim.yaml"), board=board)
    rows = []
    for events in (to_book(played)["events"], sdk_events(played)):
        first = next(event for event in events if event["type"] == "winInfo")
        rows.append(first["wins"][0]["meta"]["overlay"]["row"])
    assert rows == [1, 1]


@pytest.mark.slow
def test_a_max_win_that_never_came_is_told_of(cli, write, tmp_path):
    game = write("pitch.yaml", PITCH.replace("max_win: 30", "max_win: 90000"))
    assert "never reached its max win of 90,000×" in cli("export", game, *FEW, "-o", tmp_path / "out").err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("5: 3.2", "5: 3.25", "pitch.yaml:8: symbols.B.pays: 3.25 for 5 could be 3.2 or 3.3"),
        ("pays: anywhere", "pays: anywhere\ncoins_per_bet: 2", "6.5 for 4 could be 6.4 or 6.6"),
        ("3: 30", "2.5: 30", "These have fractions: symbols.M."),
        ("  bonus:", "  Bonus: {cost: 5}\n  bonus:", "would share a file"),
    ],
)
def test_what_cannot_be_exported_is_named_and_leaves_nothing(cli, write, tmp_path, old, new, message):
    game = write("pitch.yaml", PITCH.replace(old, new))
    result = cli("export", game, *FEW, "-o", tmp_path / "publish")
    assert result.status == 2
    assert message in result.err
    assert list(tmp_path.iterdir()) == [game]


@pytest.mark.slow
def test_a_folder_appears_whole_or_not_at_all(cli, write, tmp_path, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    game = write("pitch.yaml", PITCH)
    mine = write("old/notes.txt", "mine")
    assert "is there already" in cli("export", game, "-o", mine.parent).err
    monkeypatch.setattr(writing, "config_fe_of", interrupt)  # by then the books are written
    assert cli("export", game, *FEW, "-o", tmp_path / "publish").status == 130
    assert sorted(tmp_path.rglob("*")) == [mine.parent, mine, game]


@pytest.mark.slow
def test_a_finished_export_is_kept_when_it_cannot_be_given_its_name(cli, write, tmp_path, monkeypatch):
    config_fe_of = writing.config_fe_of

    def take_the_name(*arguments):
        write("publish/notes.txt", "mine")
        return config_fe_of(*arguments)

    monkeypatch.setattr(writing, "config_fe_of", take_the_name)
    result = cli("export", write("pitch.yaml", PITCH), *FEW, "-o", tmp_path / "publish")
    [kept] = tmp_path.glob("publish-finished-*")
    assert (result.status, kept.name in result.err) == (2, True)
    assert len(books_in(kept)) == 200
    assert (tmp_path / "publish" / "notes.txt").read_text() == "mine"
