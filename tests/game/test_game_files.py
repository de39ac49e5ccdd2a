import datetime
import json
from fractions import Fraction

import jsonschema
import openpyxl
import pytest
import yaml

from helpers import ROOT, SHARED, needs_shared, small_game, small_settings
from slotviz import SlotvizError, load_game
from slotviz.game.strips import read_strips
from slotviz.game.warnings import warnings_about

GAME = """\
title: Сказка
grid: {reels: 3, rows: 2}
pays: anywhere
symbols:
  A: {pays: {3: 0.5, 4-5: 5}}
  10: {}
  NO: {}
reels:
  base: strips.csv
"""
STRIPS = "A,10,NO\n10,NO,A\nNO,A,10\nA,A,\n"
REELS = [["A", "10", "NO", "A"], ["10", "NO", "A", "A"], ["NO", "A", "10"]]


@pytest.fixture
def load(write):
    write("my игры/strips.csv", STRIPS)
    return lambda text: load_game(write("my игры/game.yaml", text))


@pytest.mark.parametrize(
    "saved",
    [
        GAME.encode("utf-8-sig"),
        GAME.encode("utf-16"),
        GAME.encode("utf-16-le"),
        GAME.encode("cp1251"),
        GAME.replace("\n", "\r\n\r\n"),
        GAME.replace("4-5", "4–5"),
        GAME.replace("4-5", "4..5"),
        GAME.replace("0.5", "0,5"),
        GAME.replace(": 5}", ": 5x}"),
        GAME.replace(": 5}", ": ×5}"),
        GAME.replace("grid", "Grid").replace("pays", "PAYS").replace("anywhere", "Anywhere"),
    ],
)
def test_ordinary_game_files_read_as_clean_ones(load, saved):
    game = load(saved)
    assert (game.title, game.fingerprint, list(game.symbols)) == (
        "Сказка",
        load(GAME).fingerprint,
        ["A", "10", "NO"],
    )


@pytest.mark.parametrize("date", ["2026-03-25", "25.03.2026", "3/25/2026", "25 March 2026", "Mar 25th, 2026"])
@pytest.mark.parametrize("rtp", ["96.5%", "96,5 %", "0.965"])
def test_dates_and_shares(load, date, rtp):
    sheet = load(f"{GAME}sheet:\n  checked: {date}\n  rtp: {rtp}").sheet
    assert (sheet.checked, sheet.rtp) == (datetime.date(2026, 3, 25), Fraction(965, 1000))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GAME + "tumbel: true", r"game.yaml:10: tumbel: unknown key. Did you mean 'tumble'\?"),
        (GAME + "pays: ways", r":10: duplicate key 'pays' \(first on line 3\)"),
        (GAME + "Pays: ways", r":10: duplicate key 'Pays'"),
        (
            GAME.replace("anywhere", "sideways"),
            r":3: pays: 'sideways' is not a choice here. Write 'anywhere'",
        ),
        (GAME.replace("4-5", "3-5"), r":5: symbols.A.pays: the ranges 3 and 3–5 overlap"),
        (GAME.replace("0.5", "lots"), r":5: symbols.A.pays: under 3: 'lots' is not a number"),
        (GAME + "max_win: 1,500", r":10: max_win: '1,500' is ambiguous. Write 1500 or 1.5"),
        (GAME + "sheet: {checked: 01/02/2026}", "ambiguous. Write 2026-01-02 or 2026-02-01"),
        (GAME.replace("pays: anywhere\n", ""), "pays: is missing"),
        (GAME.replace("strips.csv", "gone.csv"), r":9: reels.base: there is no file"),
        (GAME.replace("  10:", "\t10:"), r":6: not valid YAML.*not tabs"),
        (GAME.replace("reels: 3", "reels: 99"), r":2: grid.reels: '99' is over the limit"),
        (GAME + "format: 2", "update slotviz"),
        (GAME + "extends: game.yaml", r":10: extends: game.yaml extends itself"),
        ("a: " + "[" * 70 + "]" * 70, "nested deeper than the limit"),
        ("a: " + "[" * 50_000, "nest"),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "aliases included",
        ),
        ("", "holds no settings"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_wrong_file_gets_its_line_key_and_remedy(load, text, message):
    with pytest.raises(SlotvizError, match=message):
        load(text)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (
            {"pays": "cluster", "grid": {"reels": 3, "rows": {"min": 2, "max": 4}}},
            "'cluster' cannot work with variable",
        ),
        (
            {"tumble": False, "protection": {"symbols": ["A"], "after": [3]}},
            "protection: cannot work without tumbles",
        ),
        ({"multipliers": {"chain": {"step": 1, "persist": True}}}, "persist: cannot work without free_spins"),
        ({"turn_wild": {"into": "A", "after": {"B": 1}}}, "into: needs a wild symbol"),
        ({"pays": "lines", "lines": [[0, 3, 0]]}, r"lines\[0\]: row 3 is off reel 2"),
        ({"modes": {"buy": {"land": {"S": 3}}}}, "S is on 0 reels only"),
        ({"reels": {"base": [["x"], ["Z"], ["x"]]}}, r"reels.base\[1\]: 'Z' is not a symbol"),
    ],
)
def test_what_cannot_work_is_refused_by_name(changes, message):
    with pytest.raises(SlotvizError, match=message):
        small_game(**changes)


def test_warnings():
    game = small_game(
        tumble=False,
        symbols={"A": {"pays": {3: 1, 5: 2}}},
        reels={"base": [["A", "S", "x"]] * 3},
        free_spins={"symbol": "S", "awards": {3: 5, 4: 9}},
    )
    assert list(warnings_about(game)) == [
        "symbols.A.pays: has a gap, so a count of 4 pays nothing.",
        "symbols.B: pays, but is on no strip.",
        "free_spins.awards: 4 S cannot land; the most at once is 3.",
    ]


def test_a_model_replaces_whole_pay_tables_and_drops_its_bases_sheet(write):
    write("base.yaml", small_settings(sheet={"game_id": "BASE", "rtp": "96%", "unit": "coins"}))
    model = load_game(write("models/low.yaml", "extends: ../base.yaml\nsymbols: {A: {pays: {3-9: 0.5}}}"))
    assert (model.id, str(model.symbols["A"].pays), str(model.symbols["B"].pays)) == (
        "low",
        "3–9: 1/2",
        "3+: 2",
    )
    assert (model.sheet.game_id, model.sheet.rtp, model.sheet.unit) == (None, None, "coins")


LONG_FORM = "".join(
    f"{reel},{n},{name}\n" for reel, strip in enumerate(REELS, 1) for n, name in enumerate(strip)
)


@pytest.mark.parametrize(
    "saved",
    [
        STRIPS.replace(",", ";"),
        STRIPS.replace(",", "\t").encode("utf-16"),
        "reel_1,reel_2,reel_3\n" + STRIPS,
        "Base game, v3\n\nReel 1,Reel 2,Reel 3\n" + STRIPS,
        "1,2,3\n" + STRIPS,
        "R1,R2,R3,Notes\n" + STRIPS.replace("NO\n", "NO,checked\n"),
        "#,R1,R2,R3\n" + "".join(f"{n},{line}\n" for n, line in enumerate(STRIPS.split(), 1)),
        '"A", "10" ,NO,,\n10,no,a,,\n\nNO,A,10,,\n A ,A,,,\n,,,,\n',
        "".join(",".join(strip) + "\n" for strip in REELS),
        "".join(f"Reel {n};" + ";".join(strip) + "\n" for n, strip in enumerate(REELS, 1)),
        "reel,position,symbol\n" + LONG_FORM,
        LONG_FORM,
    ],
)
def test_strips_out_of_a_spreadsheet(write, saved):
    assert read_strips(write("strips.csv", saved), ["A", "10", "NO"], 3) == REELS


def test_strips_in_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in (
        ["Base"],
        [],
        ["Reel 1", "Reel 2", "Reel 3"],
        ["A", 10, "NO"],
        [10.0, "NO", "A"],
        ["NO", "A", 10],
        ["A", "A"],
    ):
        book.active.append(row)
    book.save(tmp_path / "strips.xlsx")
    assert read_strips(tmp_path / "strips.xlsx", ["A", "10", "NO"], 3) == REELS


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (STRIPS.replace("NO,A,10", "NO,,10"), ":3: reel 2 has an empty cell"),
        (
            STRIPS.replace("10,NO,A", "10,NOO,A"),
            r":2: reel 2: 'NOO' is not a symbol of this game. Did you mean 'NO'",
        ),
        (STRIPS + "A,A,A,A\n", ":5: has 4 columns"),
        (LONG_FORM + "1,0,A\n", "position 0 twice"),
    ],
)
def test_wrong_strips_name_their_line(write, saved, message):
    with pytest.raises(SlotvizError, match=message):
        read_strips(write("strips.csv", saved), ["A", "10", "NO"], 3)


@needs_shared
def test_a_real_strip_file():
    path = SHARED / "books/scatter/BR0.csv"
    rows = [line.split(",") for line in path.read_text().split()]
    assert read_strips(path, {name for row in rows for name in row}, 6) == [
        list(reel) for reel in zip(*rows, strict=True)
    ]


@pytest.mark.parametrize(
    ("kind", "files"), [("game", "configs/*.yaml"), ("theme", "assets/themes/*/theme.yaml")]
)
def test_the_shipped_schema_is_current_and_fits_the_bundled_files(cli, kind, files):
    schema = json.loads((ROOT / f"assets/schema/{kind}.schema.json").read_text())
    made = cli("schema", kind).json
    assert (made["properties"].keys(), made["$defs"].keys()) == (
        schema["properties"].keys(),
        schema["$defs"].keys(),
    )
    assert all(
        part["properties"].keys() == schema["$defs"][name]["properties"].keys()
        for name, part in made["$defs"].items()
    )
    for path in ROOT.glob(files):
        data = json.loads(json.dumps(yaml.safe_load(path.read_text(encoding="utf-8")), default=str))
        jsonschema.validate(data, schema)
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(data | {"no_such_key": 1}, schema)
