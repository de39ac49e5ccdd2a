import openpyxl
import pytest
from pitches import PITCH

from helpers import DATA
from slotviz import load_game

ROUNDS = 100_000


def rows_of(sheet):
    heads, *rows = sheet.iter_rows(min_row=3, values_only=True)
    return [dict(zip(heads, row, strict=True)) for row in rows]


@pytest.fixture
def par_sheet(cli, write, tmp_path):
    def of(text, rounds=ROUNDS):
        path = tmp_path / "par.xlsx"
        assert cli("sheet", write("pitch.yaml", text), "--rounds", rounds, "-o", path).status == 0
        return openpyxl.load_workbook(path)

    return of


@pytest.mark.slow
def test_its_figures_are_those_of_stats_and_add_up(cli, par_sheet, tmp_path):
    book = par_sheet(PITCH)
    for row in rows_of(book["Modes"]):
        stats = cli(
            "stats", tmp_path / "pitch.yaml", "--mode", row["Mode"], "--rounds", ROUNDS, "--json"
        ).json
        assert row["RTP"] == pytest.approx(stats["rtp"])
        assert row["Standard deviation"] == pytest.approx(stats["std_dev"])
        assert row["Bonus, 1 in"] == pytest.approx(1 / stats["bonus_rate"])
        assert row["Max win, 1 in"] == pytest.approx(1 / stats["feature_rates"]["wincap"])
        own = {
            name: [one for one in rows_of(book[name]) if one["Mode"] == row["Mode"]]
            for name in ("Wins", "Parts", "Spread")
        }
        for lines in own.values():
            assert sum(line["RTP"] for line in lines) == pytest.approx(stats["rtp"])
        assert sum(line["RTP"] for line in own["Wins"] if line["Symbol"] == "A") == pytest.approx(
            stats["rtp_by_symbol"]["A"]
        )
        assert [line["Hits"] / ROUNDS for line in own["Spread"]] == pytest.approx(
            [bar["share"] for bar in stats["win_sizes"]]
        )
    assert {row["Symbol"]: row["Reel 4"] for row in rows_of(book["Counts"])}["C"] == 56
    assert len(rows_of(book["Strips"])) == 230
    assert [row["Chance"] for row in rows_of(book["Weights"])] == [0.6, 0.3, 0.1]
    simulated = [sheet.title for sheet in book if "over 100,000 rounds of base" in sheet["A1"].value]
    assert simulated == ["Modes", "Wins", "Parts", "Features", "Spread"]


@pytest.mark.slow
def test_a_users_text_is_never_a_formula(par_sheet):
    text = PITCH.replace("Anchor", '"=HYPERLINK(1)\\a"').replace("title: Pitch", "title: =1+1")
    cells = [cell for sheet in par_sheet(text.replace("D:", "=D:")) for row in sheet for cell in row]
    assert {"=HYPERLINK(1)\ufffd", "=1+1", "=D"} <= {cell.value for cell in cells}
    assert {cell.data_type for cell in cells} == {"s", "n"}


@pytest.mark.slow
def test_a_character_that_xml_forbids_does_not_corrupt_the_workbook(par_sheet):
    book = par_sheet(PITCH.replace("title: Pitch", 'title: "Pitch\\uFFFF"'))
    assert "Pitch\ufffd" in [cell.value for row in book["Game"] for cell in row]


@pytest.mark.slow
def test_a_rule_that_pays_has_its_own_rows_and_every_rule_its_sentence(cli, par_sheet, tmp_path):
    book = par_sheet((DATA / "maths" / "sugar-bandit.yaml").read_text(encoding="utf-8"), rounds=20_000)
    game = load_game(tmp_path / "pitch.yaml")
    rules = {rule.name for rule in game.program.rules}
    wins = [row for row in rows_of(book["Wins"]) if row["Hits"]]
    of_symbols = [row for row in wins if row["Symbol"] in game.symbols]
    assert min(row["Count"] for row in of_symbols if game.symbols[row["Symbol"]].role == "regular") == 5
    assert rules & {str(value) for row in wins for value in row.values()}
    stated = {row[0]: row[1] for row in book["Game"].iter_rows(values_only=True)}
    sentences = [text for name, text in stated.items() if any(rule in str(name) for rule in rules)]
    assert len(sentences) == len(rules)
    assert all(sentences)


@pytest.mark.slow
def test_the_rtp_is_stated_with_the_best_choices_and_the_others_beside_it(par_sheet):
    book = par_sheet((DATA / "maths" / "offer-gap.yaml").read_text(encoding="utf-8"), rounds=1_000_000)
    assert rows_of(book["Modes"])[0]["RTP"] == pytest.approx(1.072, abs=0.015)
    assert [row["RTP"] for row in rows_of(book["Choices"])] == pytest.approx([1.072, 0.848, 0.96], abs=0.015)
