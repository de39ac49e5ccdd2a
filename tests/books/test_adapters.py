"""A studio's own adapter, and the Events panel that confirms a reading or starts one."""

import json

import pytest

from helpers import DATA, jsonl
from slotviz.app.state.event_work import study_type
from slotviz.game.board import format_board
from slotviz.scenarios.playlist import Playlist
from slotviz.scenarios.save import save_scenario
from slotviz.sources import Address, SourceSpec, open_source
from slotviz.theme.load import load_theme

STICKY = DATA / "readings" / "k01-sticky-wilds-left-out-of-later-boards"
FLASK = DATA / "readings" / "k26-used-up-symbol-leaves-unlisted"
BLAST = DATA / "books" / "01-blast-then-tumble.json"
STICKY_ADAPTER = """
from slotviz.adapter import Cell, NewBook

def adapt(book):
    print("a line of its own")
    new = NewBook()
    sticky = {}
    for event in book["events"]:
        if event["type"] == "reveal":
            new.land(event, over=sticky)
        elif event["type"] == "newStickySymbols":
            for wild in event["symbols"]:
                (at,) = new.cells(wild)
                sticky[at] = Cell("W", wild["multiplier"])
                new.set_cells("Sticky wild", [at], sticky[at])
        else:
            new.add(event)
    return new
"""


@pytest.fixture
def adapter(write):
    return write("sticky.py", STICKY_ADAPTER)


def test_with_an_adapter_the_books_pass_a_strict_audit(cli, adapter):
    flags = "--strict", "--skip", "presentation", "--json"
    assert cli("audit", STICKY, *flags).status == 1
    result = cli("audit", STICKY, "--adapter", adapter, *flags)
    assert (result.status, result.json["findings"], result.json["checked_in_full"]) == (0, [], 10)
    standings = cli("check", STICKY, "--adapter", adapter, "--json").json["events"]
    assert {one["standing"] for one in standings} == {"confirmed"}


@pytest.mark.slow
def test_an_adapter_runs_in_other_processes_and_an_edit_takes_effect(cli, write):
    board = {"type": "reveal", "board": [["A", "B"], ["C", "D"]]}
    books = write(
        "books.jsonl", jsonl(*({"id": n, "payoutMultiplier": 0, "events": [board]} for n in range(2000)))
    )
    for payout in (100, 300):
        adapter = write("a.py", f"def adapt(book):\n    return book | {{'payoutMultiplier': {payout}}}\n")
        assert cli("stats", books, "--adapter", adapter, "--jobs", 2, "--json").json["rtp"] == payout / 100


def test_serve_sends_the_original(adapter):
    source = open_source(SourceSpec(str(STICKY), adapter=adapter))
    original = json.loads((STICKY / "books_base.jsonl").read_text().splitlines()[0])
    assert source.stored_events(Address()) == original["events"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "def adapt(book):\n    return book['cascades']\n",
            ["a.py:2: KeyError: 'cascades'", "round 1", "books_base.jsonl:1"],
        ),
        ("def adapt(book)\n    pass\n", ["a.py:1: not valid Python"]),
        ("import nowhere\n", ["a.py:1: ModuleNotFoundError"]),
        ("x = 1\n", ["has no function 'adapt'"]),
        ("def adapt(book):\n    pass\n", ["returned 'None' on round 1"]),
        ("def adapt(book):\n    raise SystemExit(0)\n", ["a.py:2: SystemExit"]),
        ("def adapt(book):\n    return {'events': [len]}\n", ["TypeError", "round 1"]),
    ],
)
def test_a_wrong_adapter_gets_an_error_with_its_line_and_its_book(cli, write, text, words):
    result = cli("spin", STICKY, "--adapter", write("a.py", text))
    assert (result.status, [word for word in words if word not in result.err]) == (2, [])


def test_an_adapter_that_fails_on_one_book_costs_only_that_one(cli, write):
    adapter = write("a.py", "def adapt(book):\n    assert book['id'] != 3, 'not this one'\n    return book\n")
    findings = cli("audit", STICKY, "--adapter", adapter, "--skip", "presentation", "--json").json["findings"]
    assert [one["round"] for one in findings if one["rule"] == "broken-book"] == [3]


def test_no_folder_or_scenario_file_can_make_an_adapter_run(cli, write, tmp_path):
    witness = tmp_path / "ran"
    books = write("game/books.jsonl", (STICKY / "books_base.jsonl").read_text())
    adapter = write("game/adapter.py", f"open({str(witness)!r}, 'w')\n{STICKY_ADAPTER}")
    scenarios = tmp_path / "scenarios.yaml"
    source = open_source(SourceSpec(str(books.parent), adapter=adapter))
    save_scenario(scenarios, "Sticky", source, Address(round=1), 3, None, None)
    witness.unlink()
    assert cli("check", books.parent).status == 0
    assert "--adapter game/adapter.py" in cli("check", scenarios).out
    assert not witness.exists()
    (stop,) = Playlist(scenarios, adapter=adapter).stops()
    assert (stop.step, stop.remarks, witness.exists()) == (3, [], True)


def open_type(user, name):
    teacher = user.app.teacher
    user.click_on("Events")
    user.wait_for(lambda: teacher.standings and not teacher.listing.running)
    user.click_on(name)
    user.wait_for(lambda: not teacher.study.running)
    assert teacher.study.error == ""
    return teacher.study.latest


@pytest.mark.slow
def test_one_click_confirms_a_reading_and_saves_the_mapping(start, write):
    user = start(write("game.json", BLAST.read_text()))
    best = open_type(user, "blast").offers[0]
    assert best.reading.startswith("it removes cells") and "tumbles fit" in best.evidence
    assert format_board(best.before) != format_board(best.after)
    user.click_on("Confirm")
    assert [step.kind for step in user.session.timeline.steps][1:3] == ["removeCells", "tumbleBoard"]
    assert "remove_cells" in user.session.source.spec.events.read_text()
    user.wait_for(lambda: {one.standing for one in user.app.teacher.standings} == {"confirmed"})


def test_an_event_with_an_amount_is_offered_as_a_feature_that_pays_it(write):
    def book(number):
        coins = {
            "type": "goldenSquares",
            "amount": 100 + 10 * number,
            "positions": [{"reel": 1, "row": number % 3}],
        }
        reveal = {"type": "reveal", "board": [[{"name": name} for name in "ABC"]] * 3}
        events = [reveal, coins, {"type": "finalWin", "amount": coins["amount"]}]
        return json.dumps({"id": number, "payoutMultiplier": coins["amount"], "events": events})

    books = write("coins.jsonl", "\n".join(map(book, range(6))))
    *_, dossier = study_type(None, SourceSpec(str(books)), "base", "goldenSquares", load_theme(None))
    supported = [[rule.does for rule in offer.rules] for offer in dossier.offers if offer.is_supported]
    assert ["point", "collect"] in supported


@pytest.mark.slow
def test_where_none_fits_the_window_starts_an_adapter_and_follows_its_edits(start, write):
    user = start(write("flask.jsonl", (FLASK / "books_base.jsonl").read_text()), "--padding", "yes")
    dossier = open_type(user, "flaskSplash")
    user.app.teacher.write_adapter(dossier.examples[0])
    adapter = user.session.source.spec.adapter
    assert '# {"' in adapter.read_text() and '"wildsAdded": 1' in adapter.read_text()
    assert user.session.round.unconfirmed

    own_lines = """new.set_cells("Flask", new.cells(event["positions"], first_row=0), "W")
            new.remove_cells("Flask", new.find("FLASK"))"""
    user.wait(0.3)
    adapter.write_text(adapter.read_text().replace("new.add(event)", own_lines, 1))
    user.wait_for(lambda: not user.session.round.unconfirmed)
    kinds = [step.kind for step in user.session.timeline.steps]
    assert kinds == ["reveal", "setCells", "removeCells", "tumbleBoard", "finalWin"]

    adapter.write_text("def adapt(book):\n    return 1 / 0\n")
    user.wait_for(lambda: user.app.notices.standing)
    assert "adapter.py:2: ZeroDivisionError" in user.app.notices.standing
