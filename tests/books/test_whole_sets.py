"""Books and weights that do not agree never pass for exact."""

import pytest
import zstandard

from helpers import jsonl, plain_book, small_settings
from slotviz.books.files.weights import Weights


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


@pytest.mark.slow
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


def test_a_stated_rtp_may_be_a_percentage(cli, folder, write):
    write("config_fe.json", {"betModes": {"base": {"rtp": 96.5}}})
    assert cli("stats", folder(jsonl(win(1), loss(2))), "--json").json["stated_rtp"] == 0.965
