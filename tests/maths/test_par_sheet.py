import openpyxl
import pytest
from pitches import PITCH

ROUNDS = 100_000


def rows_of(sheet):
    heads, *rows = sheet.iter_rows(min_row=3, values_only=True)
    return [dict(zip(heads, row, strict=True)) for row in rows]


@pytest.fixture
def par_sheet(cli, write, tmp_path):
    def of(text):
        path = tmp_path / "par.xlsx"
        assert cli("sheet", write("pitch.yaml", text), "--rounds", ROUNDS, "-o", path).status == 0
        return openpyxl.load_workbook(path)

    return of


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


def test_a_users_text_is_never_a_formula(par_sheet):
    text = PITCH.replace("Anchor", '"=HYPERLINK(1)\\a"').replace("title: Pitch", "title: =1+1")
    cells = [cell for sheet in par_sheet(text.replace("D:", "=D:")) for row in sheet for cell in row]
    assert {"=HYPERLINK(1)", "=1+1", "=D"} <= {cell.value for cell in cells}
    assert {cell.data_type for cell in cells} == {"s", "n"}
