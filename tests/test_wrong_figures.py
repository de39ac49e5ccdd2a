"""Inputs that could give a wrong figure in silence, each with its right value."""

import json
import random
from fractions import Fraction

import pytest
import zstandard

from generated import random_game
from helpers import bundled, game_from, jsonl, plain_book, small_settings
from slotviz import SlotvizError, load_game, play_round, to_book
from slotviz.books.files.weights import Weights
from slotviz.files.values import Invalid, parse_number, parse_share, whole_in
from slotviz.sources import Address, SourceSpec, open_source

TINY = """
grid: {reels: 3, rows: 1}
pays: ways
tumble: true
reels: {base: [[A,B,B], [A,B,B], [A,B,B]]}
"""


def win(number):
    return plain_book() | {"id": number}


def loss(number):
    return {"id": number, "payoutMultiplier": 0, "events": plain_book()["events"][:1]}


@pytest.fixture
def folder(write):
    def publish(books, weights="1,1,1200\n2,3,0\n", bonus=None):
        modes = {"base": (books, weights)} | ({"bonus": bonus} if bonus else {})
        for name, (text, rows) in modes.items():
            write(f"{name}.jsonl", text)
            write(f"{name}.csv", rows)
        listed = [{"name": name, "events": f"{name}.jsonl", "weights": f"{name}.csv"} for name in modes]
        return write("index.json", {"modes": listed}).parent

    return publish


def test_whole_books_are_exact_and_pass(cli, folder):
    books = folder(jsonl(win(1), loss(2)))
    stats = cli("stats", books, "--json")
    assert (stats.status, stats.json["rtp"], stats.json["exact"]) == (0, 3, True)
    assert (cli("check", books).status, cli("audit", books).status) == (0, 0)
    assert cli("stats", books, "--rounds", 1, "--json").json["exact"] is False


@pytest.mark.parametrize(
    ("books", "rtp", "said"),
    [
        (jsonl(win(1), loss(2), win(1)), 3, "more than one book has the id 1"),
        (jsonl(win(1)), 12, "75% of the weight has no book"),
        (jsonl(win(1), loss(3)), 12, "75% of the weight has no book"),
        (jsonl(win(1), loss(2), win(3)), 3, "has no row for 1 book, with the id 3"),
        (jsonl(win(1)) + '{"id": 2, "events": [\n', 12, "not valid JSON"),
    ],
    ids=["repeated", "missing", "swapped", "unlisted", "broken"],
)
def test_books_and_weights_that_disagree_are_never_exact(cli, folder, books, rtp, said):
    path = folder(books)
    stats, text = cli("stats", path, "--json"), cli("stats", path)
    assert (stats.status, stats.json["rtp"], stats.json["exact"]) == (1, rtp, False)
    assert said in text.err and "exact" not in text.out
    check, audit = cli("check", path), cli("audit", path, "--json")
    assert (check.status, audit.status, said in check.out, said in audit.out) == (1, 1, True, True)


def test_audit_fails_on_another_modes_faults_unless_a_mode_is_named(cli, folder, write):
    books = folder(jsonl(win(1), loss(2)), bonus=(jsonl(win(1)), "1,1,1200\n2,1,0\n"))
    assert [cli(*words).status for words in (("check", books), ("audit", books))] == [1, 1]
    assert cli("audit", books, "--mode", "base").status == 0
    reels = {"base": [["x"]] * 3, "hot": [["A"]] * 3}
    endless = write("g.yaml", small_settings(reels=reels, modes={"hot": {"reels": "hot"}}))
    assert [cli(*words).status for words in (("check", endless), ("audit", endless, "--rounds", 5))] == [1, 1]


def test_audit_fails_a_round_that_stops_after_an_unknown_event(cli, write):
    book = plain_book()
    book["events"][3]["newSymbols"][0].pop()
    book["events"].insert(3, {"type": "blast"})
    path = write("b.jsonl", jsonl(book))
    assert (cli("check", path).status, cli("audit", path).status) == (1, 1)


@pytest.mark.parametrize(
    ("rows", "weights"),
    [
        ("1,1,0\n2,0.5,0\n", [1, 0.5]),
        ("1,1,0\n2,5e-1,0\n", [1, 0.5]),
        (f"1,1,0.0\r\n2,{2**70},0.0\r\n", [1, 2**70]),
        ("1,1,0\n2,4,0\n002,9,0\n2.5,7,0\n", [1, 4]),
    ],
)
def test_weights_keep_their_values_whatever_the_first_row_looks_like(write, rows, weights):
    assert Weights(write("w.csv", rows)).look_up(["1", "2"])[0].tolist() == weights


@pytest.mark.parametrize("cut", [1, 4, 5, 40])
@pytest.mark.parametrize("name", ["b.jsonl.zst", "b.jsonl.zstd"])
def test_a_zstd_file_cut_short_is_a_fault(cli, write, name, cut):
    pack = zstandard.ZstdCompressor(write_checksum=True).compress
    whole = pack(jsonl(win(1)).encode()) + pack(jsonl(win(2), loss(3)).encode())
    assert cli("stats", write(name, whole), "--json").json["rounds"] == 3
    path = write(name, whole[:-cut])
    assert [cli(command, path).status for command in ("check", "audit", "stats")] == [1, 1, 1]
    assert "cut short" in cli("check", path).out and cli("spin", path, "--round", 1).status == 0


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


@pytest.mark.parametrize("spell", [float, str, lambda number: f"{number}.0"])
def test_a_book_means_the_same_however_its_numbers_are_spelt(write, spell):
    def respelt(value):
        if isinstance(value, dict):
            return {key: part if key == "slotviz" else respelt(part) for key, part in value.items()}
        if isinstance(value, list):
            return list(map(respelt, value))
        return spell(value) if type(value) is int else value

    for game, number in (("fish-ways", 8), ("gem-storm", 428), ("orchard", 2), ("iron-pigs", 138)):
        book = to_book(play_round(bundled(game), number))
        plain, other = (
            open_source(SourceSpec(str(write("b.jsonl", jsonl(one))))).round(Address())
            for one in (book, respelt(book))
        )
        assert (other.events, other.payout) == (plain.events, plain.payout)


def test_a_stated_rtp_may_be_a_percentage(cli, folder, write):
    write("config_fe.json", {"betModes": {"base": {"rtp": 96.5}}})
    assert cli("stats", folder(jsonl(win(1), loss(2))), "--json").json["stated_rtp"] == 0.965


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
