"""Numbers as people write them are read rightly, or refused."""

import json
from fractions import Fraction

import pytest

from slotviz import SlotvizError, load_game
from slotviz.files.values import Invalid, parse_number, parse_share, whole_in

TINY = """
grid: {reels: 3, rows: 1}
pays: ways
tumble: true
reels: {base: [[A,B,B], [A,B,B], [A,B,B]]}
"""


@pytest.mark.parametrize(
    ("text", "value"),
    {
        "0.125": "1/8",
        "1.125": "9/8",
        "0.500": "1/2",
        "2.50": "5/2",
        "2.5000": "5/2",
        "1000.500": "2001/2",
        "1.000.000": 10**6,
        "1.000,5": "2001/2",
        "1,000.5": "2001/2",
        "1 000": 1000,
        "1'000": 1000,
        "1_000": 1000,
    }.items(),
)
def test_plain_numbers_still_open(text, value):
    assert parse_number(text) == Fraction(value)


@pytest.mark.parametrize("text", ["5.000", "12.500", "2,500", "×1.000", "1'5", "1_5", "1 5", "1.00.0"])
def test_doubtful_numbers_are_refused(text):
    with pytest.raises(Invalid):
        parse_number(text)


def test_a_number_with_one_possible_reading_is_read():
    assert (whole_in(1, 16)("5.000"), parse_share("96.500%"), parse_number(1.125)) == (
        5,
        Fraction(193, 200),
        1.125,
    )


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("max_win: 5.000", "Write 5000 or 5"),
        ("max_win: 7.777", "Write 7777 or 7.7770"),
        ("multipliers: {chain: {ladder: [1, 1,5, 2]}}", "'1,5' is ambiguous"),
    ],
)
def test_an_ambiguous_number_in_a_game_is_refused_with_its_line(write, line, said):
    with pytest.raises(SlotvizError, match=rf"g.yaml:7: .*{said}"):
        load_game(write("g.yaml", f"{TINY}symbols: {{A: {{pays: {{3: 0.250}}}}, B: {{}}}}\n{line}\n"))


def test_what_the_file_makes_plain_still_opens(write):
    symbols = "symbols: {A: {pays: {2: 0.250, 3: 1.500}}, B: {pays: {3: 5.000}}}\n"
    game = load_game(write("g.yaml", TINY + symbols + "multipliers: {chain: {ladder: [1,2,3]}}"))
    assert [str(symbol.pays) for symbol in game.symbols.values()] == ["2: 1/4, 3: 3/2", "3: 5"]
    assert game.multipliers.chain.ladder == (1, 2, 3)
    with pytest.raises(SlotvizError, match=r"'5\.000' is ambiguous"):
        load_game(write("g.yaml", TINY + symbols.replace("0.250", "0.25").replace("1.500", "1.5")))


def test_numbers_in_queries_flags_and_themes(cli, write, tmp_path):
    assert "ambiguous" in cli("find", "gem-storm", "win > 1.000").err
    assert "ambiguous" in cli("stats", "gem-storm", "--rounds", "1.000").err
    assert (
        "Write milliseconds: 350"
        in cli("check", "orchard", "--theme", write("t.yaml", "timing: {fall: 0.35}")).err
    )
    cli("render", "gem-storm", "--round", 2, "--time", "1.500", "-o", tmp_path / "f.json")
    assert json.loads((tmp_path / "f.json").read_text(encoding="utf-8"))["time"] == 1.5
