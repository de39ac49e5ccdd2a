"""`import`, and painting on books."""

import pytest

from helpers import SHARED, bundled, jsonl, needs_shared
from slotviz import load_game, play_round
from slotviz.books.sdk_terms import sdk_events
from slotviz.engine.force import Force
from slotviz.frontend.serve.sdk import served
from slotviz.sources import Address, SourceSpec, open_source


def published(write, game, rounds=700):
    """A bundled game as the SDK would publish it, with no strips."""
    symbols = [
        {
            name: {
                "special_properties": [one.role],
                "paytable": [
                    {str(n): float(pay)}
                    for n in range(1, 50)
                    if (pay := one.pays.get(n, 0) / game.coins_per_bet)
                ],
            }
        }
        for name, one in game.symbols.items()
    ]
    config = {"gameID": game.id, "numRows": list(game.heights), "symbols": symbols, "paylines": game.lines}
    books = (play_round(game, n) for n in range(rounds))
    lines = jsonl(
        *(
            {"id": one.id, "payoutMultiplier": float(one.payout * 100), "events": sdk_events(one)}
            for one in books
        )
    )
    write("set/config_fe.json", config)
    return write("set/books_base.jsonl", lines).parent


@pytest.mark.slow
@pytest.mark.parametrize("name", ["gem-storm", "fish-ways", "orchard"])
def test_a_game_is_learnt_from_its_books(cli, write, tmp_path, name):
    game, path = bundled(name), tmp_path / "game.yaml"
    report = cli("import", published(write, game), "-o", path, "--json").json
    learnt, mode = load_game(path), report["modes"]["base"]
    assert (learnt.pays, learnt.tumble) == (game.pays, game.tumble)
    assert mode["winning"] > 100
    assert mode["alike"] == mode["boards"]
    assert all(f"# guess: {key}: " in path.read_text(encoding="utf-8") for key in report["guesses"])
    assert cli("check", path).status == 0


def test_a_board_painted_on_books_is_paid_and_served(cli, write):
    folder, board = (
        published(write, bundled("fish-ways"), 200),
        "H2 H2 H2 L1 L2 / L3 L4 L1 L2 L3 / L4 L2 L3 L4 L1",
    )
    dealt = served(open_source(SourceSpec(str(folder))), Address(force=Force(board)))
    assert dealt.round.payout == play_round(bundled("fish-ways"), 0, board=board).payout > 0
    assert [reel[1]["name"] for reel in dealt.events[0]["board"]] == board.split()[:5]
    assert cli("eval", folder, "--board", board, "--json").json["total"] == dealt.round.payout


def test_what_cannot_be_imported_is_refused(cli, write, tmp_path):
    folder = published(write, bundled("fish-ways"), 5)
    assert "replace" in cli("import", folder, "-o", folder / "config_fe.json").err
    (folder / "config_fe.json").unlink()
    assert "has no config_fe" in cli("import", folder, "-o", tmp_path / "game.yaml").err
    assert "only with a paytable" in cli("spin", folder, "--stops", "1 1 1 1 1").err
    assert not (tmp_path / "game.yaml").exists()


@pytest.mark.slow
@needs_shared
@pytest.mark.parametrize("name", ["lines", "ways", "scatter"])
def test_the_sample_games_are_paid_alike_on_every_uncapped_board(cli, tmp_path, name):
    modes = cli("import", SHARED / "books" / name, "-o", tmp_path / "game.yaml", "--json").json["modes"]
    assert all(mode["alike"] == mode["boards"] > 1000 for mode in modes.values())


@pytest.mark.slow
@needs_shared
def test_each_mode_keeps_its_own_cap(cli, tmp_path):
    assert cli("import", SHARED / "books" / "expwilds", "-o", tmp_path / "game.yaml").status == 0
    game = load_game(tmp_path / "game.yaml")
    assert {mode: game.cap_of(mode) for mode in game.all_modes} == {
        "base": 5000,
        "bonus": 5000,
        "superspin": 2000,
    }
