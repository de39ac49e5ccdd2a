"""A studio's own events: inferred only where the books prove it, and never the ground for a verdict."""

import random
from xml.etree import ElementTree

import numpy as np
import pytest

from helpers import (
    DATA,
    GAMES,
    SAMPLE_SETS,
    SHARED,
    jsonl,
    needs_shared,
    showcase_rounds,
    texts_at,
    timeline_of,
)
from slotviz import to_book
from slotviz.analysis.skim import Skimmer
from slotviz.game.board import cell_at, format_board
from slotviz.rounds.summary import summarise, table_of
from slotviz.scenarios.playlist import Playlist
from slotviz.scenarios.save import save_scenario
from slotviz.sources import Address, SourceSpec, open_source
from studios import MECHANICS, Studio, falsehoods

READINGS = sorted((DATA / "readings").iterdir())
STUDIOS = SHARED / "books" / "studios"


def book(name):
    return next((DATA / "books").glob(f"{name}-*.json"))


def reading(name):
    return next(path for path in READINGS if path.name.startswith(name))


def source_of(path, **options):
    return open_source(SourceSpec(str(path), **options))


def audit_of(cli, path, *flags):
    return cli("audit", path, "--skip", "presentation", "--jobs", 1, "--json", *flags)


def findings_of(cli, path, severity, *flags):
    return [one for one in audit_of(cli, path, *flags).json["findings"] if one["severity"] == severity]


def standings_of(cli, path, *flags):
    return {one["type"]: one for one in cli("check", path, "--json", *flags).json["events"]}


def line_book(number, *own_events, pays=None, hidden=None):
    """Three A win on the top row, before the studio's own events. `hidden` is the middle one's symbol as it lands."""
    dice = random.Random(number)
    win = 10 * dice.randrange(1, 30)
    board = [["Z", "A", dice.choice("BCD"), dice.choice("EFG"), "Z"] for _ in range(3)]
    board[1][1] = hidden or "A"
    cells = [{"reel": reel, "row": 1} for reel in range(3)]
    wins = {"type": "winInfo", "totalWin": win, "wins": [{"symbol": "A", "win": win, "positions": cells}]}
    before, after = (own_events, ()) if hidden else ((), own_events)
    total = pays(win) if pays else win
    totals = [{"type": name, "amount": total} for name in ("setWin", "setTotalWin", "finalWin")]
    events = [{"type": "reveal", "board": board}, *before, wins, *after, *totals]
    return {"id": number, "payoutMultiplier": total, "events": events}


def boosted(number, applied=True):
    factor = 2 + number % 4
    return line_book(number, {"type": "boost", "by": factor}, pays=lambda win: win * factor**applied)


def mystery(number, row=1):
    return line_book(number, {"type": "unveil", "cells": [{"reel": 1, "row": row}], "to": "A"}, hidden="X")


@pytest.fixture
def books(write):
    return lambda *some: write("books.jsonl", jsonl(*some))


@pytest.mark.slow
@pytest.mark.parametrize(
    "path",
    [*READINGS, *map(book, ["01", "02", "03", "05", "08", "10", "12", "13"])],
    ids=lambda path: path.name,
)
def test_a_studios_own_ways_get_no_error_and_every_round_plays_to_its_end(cli, path):
    assert findings_of(cli, path, "error") == []
    assert cli("spin", path, "--count", 30).status == 0


@pytest.mark.parametrize(
    ("name", "round_id", "false_words"),
    [
        ("k01", 1, "fills reel"),
        ("k02", 30, "turns"),
        ("k03", 1, "2 A + 1 D"),
        ("k04", 1, "become"),
        ("k05", 1, "fills reel"),
        ("k07", 1, "3 C  0.9×"),
        ("k09", 1, "Free spin"),
        ("k09", 1, "pays 0×"),
        ("k10", 1, "Free spin 4"),
        ("k11", 1, "gets"),
        ("k15", 1, "A win pays"),
        ("k16", 1, "become"),
        ("k23", 2, "free spin"),
    ],
)
def test_what_the_books_do_not_prove_is_not_shown(cli, name, round_id, false_words):
    result = cli("spin", reading(name), "--round", round_id)
    assert "Staked" in result.out and false_words not in result.out


def test_an_unknown_event_lights_its_cells_as_its_studio_counts_them():
    events = source_of(reading("k22")).round(Address()).events
    assert [one.positions for one in events if getattr(one, "cause", "") == "rockSurvive"] == [((4, 1),)]


def test_a_round_plays_on_past_a_tumble_that_an_unknown_event_has_upset():
    timeline = timeline_of(source_of(reading("k26")).round(Address()))
    assert [(step.kind, step.after.stale) for step in timeline.steps] == [
        ("reveal", False),
        ("unknown", True),
        ("unknown", True),
        ("finalWin", True),
    ]
    assert "Board may be out of date" in texts_at(timeline, timeline.rest(2))


def test_later_boards_are_in_doubt_where_an_unknown_event_seems_to_make_cells_stick():
    steps = timeline_of(source_of(reading("k01")).round(Address())).steps
    landings = [step.after.stale for step in steps if step.kind == "reveal"]
    assert landings[0] is False and landings[-1] is True


def test_a_proven_reading_is_marked_wherever_it_shows(cli, books, write):
    path = books(*map(boosted, range(12)))
    standing = standings_of(cli, path)["boost"]
    assert (standing["standing"], "12 of the 12 books" in standing["why"]) == ("inferred", True)
    exported = write("ours.jsonl", cli("spin", path, "--json").out)
    for source in (source_of(path), source_of(exported)):
        timeline = timeline_of(source.round(Address()))
        (step,) = (step for step in timeline.steps if step.kind == "applyMultiplier")
        assert step.words.title.endswith("(inferred)") and step.words.caption.endswith("(inferred)")
        assert '"by": 2' in "".join(step.words.reasons[-1].lines)
        assert "Inferred" in texts_at(timeline, timeline.rest(step.index))


def test_an_audit_passes_only_once_every_type_is_confirmed(cli, books, tmp_path):
    path = books(*map(boosted, range(12)), line_book(12))
    report = tmp_path / "audit.xml"
    result = audit_of(cli, path, "--strict", "--junit", report, "--html", tmp_path / "audit.html")
    assert (result.status, result.json["findings"]) == (1, [])
    assert (result.json["checked_in_full"], result.json["inferred"]) == (1, ["boost"])
    assert "boost" in ElementTree.parse(report).find("*/error").text
    assert "Inferred event types: boost" in (tmp_path / "audit.html").read_text()
    assert audit_of(cli, path).json["verdict"] == "unchecked"
    assert audit_of(cli, path, "--skip", "unverifiable").status == 0

    mapping = tmp_path / "events.yaml"
    cli("check", path, "--write-mapping", mapping)
    assert standings_of(cli, path, "--events", mapping)["boost"]["standing"] == "confirmed"
    result = audit_of(cli, path, "--strict", "--events", mapping)
    assert (result.status, result.json["checked_in_full"]) == (0, 13)


def test_the_few_books_that_belie_a_reading_are_the_ones_blamed(cli, books):
    path = books(*(boosted(number, applied=number > 1) for number in range(30)))
    findings = audit_of(cli, path).json["findings"]
    assert [(one["round"], one["rule"]) for one in findings] == [
        (0, "against-inference"),
        (1, "against-inference"),
    ]
    assert "applyMultiplier" not in [event.type for event in source_of(path).round(Address(round=0)).events]


@pytest.mark.parametrize(
    "some_books",
    [
        [boosted(number, applied=False) for number in range(12)],
        [boosted(number, applied=number < 3) for number in range(12)],
        [boosted(number) for number in range(2)],
        [
            line_book(number, {"type": "boost", "by": 2}, {"type": "echo", "by": 2}, pays=lambda win: 2 * win)
            for number in range(12)
        ],
    ],
    ids=["nothing fails", "it explains only a few", "too few books", "another event does as well"],
)
def test_a_reading_that_is_not_proven_leaves_its_type_unknown(cli, books, some_books):
    path = books(*some_books)
    assert standings_of(cli, path)["boost"]["standing"] == "unknown"
    assert findings_of(cli, path, "error") == []
    assert audit_of(cli, path, "--strict").status == 1


def test_totals_that_count_otherwise_are_a_warning_with_a_hint(cli):
    warnings = findings_of(cli, reading("k07"), "warning")
    assert {one["rule"] for one in warnings} == {"other-meaning"}
    assert "It would fit as the spin's running total" in warnings[0]["message"]


def test_a_name_proves_nothing(cli, books):
    event = {"type": "expandingWildReel", "reel": 1, "multiplier": 3}
    path = books(*(line_book(number, event, hidden="A") for number in range(12)))
    assert standings_of(cli, path)["expandingWildReel"]["standing"] == "unknown"


def test_check_names_an_offset_that_differs_from_the_rest(cli, books):
    standing = standings_of(cli, books(*(mystery(number, row=0) for number in range(6))))["unveil"]
    assert "row offset 0, where the rest of the book has 1" in standing["reading"] + standing["why"]


def test_an_sdk_event_keeps_its_meaning_and_another_is_a_hint(cli, write):
    faulty = [to_book(played) for played in showcase_rounds("gem-storm")]
    for number, one in enumerate(faulty):
        one["id"] = number
        del one["slotviz"]
        for event in one["events"]:
            if event["type"] == "tumbleBoard":
                event["newSymbols"] = [cells[::-1] for cells in event["newSymbols"]]
    errors = findings_of(cli, write("books.jsonl", jsonl(*faulty)), "error")
    assert (
        "tumbleBoard: {bottom_first: true}"
        in next(one for one in errors if one["rule"] == "wrong-symbol")["message"]
    )


@pytest.mark.slow
def test_a_round_reads_the_same_wherever_it_stands(cli, write):
    rare = [boosted(number, applied=number != 7) for number in range(12)]
    dull = {"payoutMultiplier": 0, "events": line_book(0)["events"][:1]}
    common = [line_book(number) if number < 130 else dull | {"id": number} for number in range(100, 5000)]
    early = write("early.jsonl", jsonl(*rare, *common))
    late = write("late.jsonl", jsonl(*common, *rare))
    for number in range(12):
        first, second = (source_of(path).round(Address(round=number)) for path in (early, late))
        assert (first.events, first.inferred, first.flaws) == (second.events, second.inferred, second.flaws)
        assert bool(first.inferred) == (number != 7)
    assert [one["round"] for one in findings_of(cli, late, "warning", "--jobs", 2)] == [7]


def test_renamed_boards_and_wins_prove_themselves_in_one_book():
    steps = timeline_of(source_of(book("03")).round(Address())).steps
    assert [step.kind for step in steps[:2]] == ["reveal", "winInfo"] and steps[1].inference


def renamed(number, symbol="A", row=1):
    """Its board and its wins have the studio's own names."""
    made = line_book(number)
    board, wins = made["events"][:2]
    board["type"], wins["type"] = "deal", "hits"
    wins["wins"][0] |= {"symbol": symbol, "positions": [{"reel": reel, "row": row} for reel in range(3)]}
    return made


def test_renamed_wins_are_proven_only_by_matching_the_board(cli, books):
    def standing(symbol):
        return standings_of(cli, books(*(renamed(n, symbol) for n in range(20))))["hits"]["standing"]

    assert (standing("A"), standing("Q")) == ("inferred", "unknown")


def test_renamed_wins_are_read_in_their_own_count_of_rows(books):
    for row in (1, 2):
        steps = timeline_of(
            source_of(books(*(renamed(n, row=row) for n in range(20)))).round(Address())
        ).steps
        lit = {cell_at(steps[1].before.board, at).symbol for at in steps[1].event.wins[0].positions}
        assert lit == {"A"}


@pytest.mark.parametrize("per_bet", [1, 100])
def test_a_prize_is_read_in_the_unit_that_adds_up(books, per_bet):
    def paid(number):
        prize = 2 + number % 5
        return line_book(
            number, {"type": "gift", "amount": prize * per_bet}, pays=lambda win: win + prize * 100
        )

    played = source_of(books(*map(paid, range(20)))).round(Address())
    assert [event.total for event in played.events if event.type == "winInfo"][1:] == [2]


def test_named_rounds_are_read():
    assert [source_of(book("11")).round(Address(round=n)).payout for n in (1, 2)] == [0, 3]


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "mechanic"), list(enumerate(MECHANICS)))
def test_a_made_up_studios_mechanic_is_right_or_unknown(cli, books, tmp_path, seed, mechanic):
    plays = Studio(seed, [mechanic]).rounds(40)
    path = books(*(play.book for play in plays))
    source = source_of(path)
    rounds = [source.round(Address(round=n)) for n in range(len(plays))]
    assert [wrong for pair in zip(plays, rounds, strict=True) for wrong in falsehoods(*pair)] == []
    assert findings_of(cli, path, "error") == []

    mapping = tmp_path / "events.yaml"
    assert cli("check", path, "--write-mapping", mapping).status == 0
    mapped = source_of(path, events=mapping, infer=False)
    for played in rounds:
        again = mapped.round(Address(round=played.id))
        assert [event.type for event in again.events] == [event.type for event in played.events]


@pytest.mark.parametrize(
    ("name", "mapping", "kinds", "pays", "last_board"),
    [
        (
            "01",
            {"events": {"blast": {"does": "remove_cells", "fields": {"cleared": "positions"}}}},
            "reveal removeCells tumbleBoard winInfo",
            3,
            "OAK YEW FIR / ASH ASH ASH / ELM FIR OAK",
        ),
        ("02", {"events": {"morph": {"does": "replace_board"}}}, "reveal setBoard winInfo", 3, "ASH ASH ASH"),
    ],
)
def test_a_book_too_short_to_prove_its_event_is_right_with_a_mapping(
    write, name, mapping, kinds, pays, last_board
):
    timeline = timeline_of(source_of(book(name), events=write("events.yaml", mapping)).round(Address()))
    assert [step.kind for step in timeline.steps] == [*kinds.split(), "finalWin"]
    assert float(timeline.frame(timeline.duration).win) == pays
    assert last_board in format_board(timeline.steps[-1].after.board)


def test_writing_a_mapping_keeps_what_its_user_wrote(cli, books, write):
    path = books(*(line_book(number, {"type": "chime"}, {"type": "gong"}) for number in range(3)))
    own = "# ours\r\nevents:\r\n    chime: {does: nothing}  # silent\r\npadding: yes\r\n"
    mapping = write("events.yaml", own)
    assert cli("check", path, "--write-mapping", mapping).status == 0
    lines = mapping.read_bytes().decode().split("\r\n")
    assert [line for line in lines if "gong" not in line and "unknown" not in line] == own.split("\r\n")
    assert "    gong: {does: unknown}" in lines


@pytest.mark.slow
@needs_shared
@pytest.mark.parametrize("name", sorted(path.name for path in STUDIOS.glob("*/")))
def test_a_real_studio_gets_errors_only_for_its_real_bugs(cli, name):
    real_bugs = {"ink": "running-total", "marked": "wrong-symbol"}
    rules = {one["rule"] for one in findings_of(cli, STUDIOS / name, "error")}
    assert real_bugs[name] in rules if name in real_bugs else rules == set()


def test_rows_listed_by_reel_are_read_by_a_mapping(cli):
    flags = "--events", DATA / "books/03-mapping.yaml", "--padding", "no", "--row-offset", 0
    assert "returned 0.7× bet" in cli("spin", book("03"), *flags).out


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ({"does": "remove_cells", "fields": {"clear": "positions"}}, "Its fields are: origin, cleared"),
        ({"does": "explode"}, "is not a choice here"),
        ({"as": "tumble"}, "tumbleBoard"),
        ({"does": "meter"}, "It is read for: meter, value, of, positions."),
    ],
)
def test_a_wrong_mapping_gets_a_plain_error(cli, write, rule, message):
    result = cli("spin", book("01"), "--events", write("events.yaml", {"events": {"blast": rule}}))
    assert (result.status, "events.yaml:" in result.err, message in result.err) == (2, True, True)


def stop_of(write, path, **keys):
    scenarios = {"source": str(path), "scenarios": [{"title": "Kept", **keys}]}
    (stop,) = Playlist(write("scenarios.yaml", scenarios)).stops()
    return stop


def test_a_step_stored_before_inference_keeps_its_moment(write):
    """With no `infer`, each of a studio's own events was a step."""
    wins = [
        {"type": "hit", "sym": "A", "cells": [[reel, row] for reel in range(3)], "pay": 50} for row in (1, 2)
    ]
    board = {"type": "reveal", "board": [["Z", "A", "A", symbol, "Z"] for symbol in "BCD"]}
    events = [board, *wins, {"type": "chime"}, {"type": "finalWin", "amount": 100}]
    path = write(
        "books.jsonl", jsonl(*({"id": n, "payoutMultiplier": 100, "events": events} for n in range(4)))
    )
    stop = stop_of(write, path, step=3)
    assert (stop.step, stop.timeline.steps[stop.step].words.title, stop.remarks) == (2, "chime", [])


def test_a_step_stored_under_the_first_releases_guesses_keeps_its_moment(write):
    """That release took the event for a trigger of free spins."""
    stop = stop_of(write, reading("k23"), round=2, step=0, infer=True)
    assert stop.timeline.steps[stop.step].words.title == "banditFeature"
    assert "a guess at banditFeature" in stop.remarks[0]


def test_a_stored_step_keeps_its_event_when_a_reading_is_confirmed(books, write, tmp_path):
    path = books(line_book(0, {"type": "tally", "amount": 1}, {"type": "chime"}))
    mapping = write("events.yaml", {"events": {"tally": {"does": "unknown"}}})
    save_scenario(
        tmp_path / "s.yaml", "Chime", source_of(path, events=mapping), Address(round=0), 3, None, None
    )
    write("events.yaml", {"events": {"tally": {"does": "nothing"}}})
    (stop,) = Playlist(tmp_path / "s.yaml").stops()
    assert (stop.step, stop.timeline.steps[stop.step].words.title) == (2, "chime")


def skimmed_and_read(source, mode=""):
    mode_books = source.books_of(Address(mode))
    skimmer = Skimmer(mode_books.reader)
    entries = [
        one for block in mode_books.index.blocks() for one in mode_books.index.filled(block).entries()
    ][:300]
    pairs = [(summary, entry) for entry in entries if (summary := skimmer.summary(entry.json))]
    assert pairs
    quick = table_of(enumerate(summary for summary, _ in pairs))
    slow = table_of(enumerate(summarise(mode_books.reader.read(entry)) for _, entry in pairs))
    assert (quick.symbols, quick.events, quick.rows.tolist()) == (
        slow.symbols,
        slow.events,
        slow.rows.tolist(),
    )
    assert np.allclose(quick.wins.tolist(), slow.wins.tolist())


@pytest.mark.parametrize("game", GAMES)
def test_skimming_our_books_gives_what_reading_them_does(write, game):
    books = (to_book(played) | {"id": n} for n, played in enumerate(showcase_rounds(game)))
    skimmed_and_read(source_of(write("books.jsonl", jsonl(*books))))


@pytest.mark.slow
@needs_shared
@pytest.mark.parametrize("name", SAMPLE_SETS)
def test_skimming_the_sample_sets_gives_what_reading_them_does(name):
    source = source_of(SHARED / "books" / name)
    for mode in source.costs:
        skimmed_and_read(source, mode)
