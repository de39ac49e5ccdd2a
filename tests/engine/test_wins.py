import itertools
import math
from fractions import Fraction

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from helpers import DATA, bundled, small_game
from slotviz import evaluate_board
from slotviz.engine.python.wins import board_wins
from slotviz.game.board import Cell
from slotviz.rounds.boards import tumbled

CASES = yaml.safe_load((DATA / "cases" / "boards.yaml").read_text())


def case_game(name):
    return bundled(DATA / "cases" / f"{name}.yaml")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_board(case, cli):
    multipliers = [word for factor in case.get("multipliers", []) for word in ("--multiplier", factor)]
    result = cli("eval", DATA / "cases" / case["game"], "--board", case["board"], *multipliers, "--json").json
    assert result["total"] == case["total"]
    assert len(result["wins"]) == len(case["wins"])
    for win, expected in zip(result["wins"], case["wins"], strict=True):
        assert (win["symbol"], win["count"], win["ways"]) == (
            expected["symbol"],
            expected["count"],
            expected.get("ways"),
        )
        assert win["centre"] == pytest.approx(expected["centre"], abs=1e-4)


def test_ways_arithmetic_in_words(cli):
    out = cli("eval", DATA / "cases/ways-add.yaml", "--board", "F F F F K / F F*2 Q F A / K Q J A Q").out
    assert "2 × 2 × 1 × 2 = 8 ways\n  4 pass through ×2\n  4 × 3 × 2 + 4 × 3 = 36" in out


def boards(symbols, reels, rows):
    cell = st.tuples(st.sampled_from(symbols), st.sampled_from([None, None, None, 2, 3]))
    cell = cell.map(lambda fields: Cell(*fields))
    return st.tuples(*[st.tuples(*[cell] * rows)] * reels)


def factor_of(cells, how):
    factors = [cell.multiplier for cell in cells if cell.multiplier]
    return math.prod(factors) if how == "multiply" else sum(factors) or 1


@given(boards(["F", "F", "W", "A", "S"], 5, 3), st.sampled_from(["add", "multiply"]))
def test_ways_agree_with_walking_every_way(board, how):
    for length in (5, 4, 3):
        ways = [way for way in itertools.product(*board[:length]) if all(cell.symbol in "FW" for cell in way)]
        if ways:
            break
    natural = any(cell.symbol == "F" for way in ways for cell in way)
    amount = sum({3: 1, 4: 3, 5: 10}[length] * factor_of(way, how) for way in ways)
    wins = board_wins(case_game(f"ways-{how}"), board)
    assert [(win.ways, win.amount) for win in wins] == ([(len(ways), amount)] if natural else [])


@given(boards(["H1", "L1", "W", "W", "S"], 5, 3))
def test_lines_agree_with_trying_every_reading(board):
    pays = {"H1": (10, 40, 100), "L1": (1, 2, 6), "W": (20, 80, 400)}
    total = 0
    for line in ([1, 1, 1, 1, 1], [0, 1, 2, 1, 0]):
        cells = [board[reel][row] for reel, row in enumerate(line)]
        readings = [
            Fraction(pays[symbol][length - 3], 2) * factor_of(cells[:length], "add")
            for symbol, length in itertools.product(pays, (3, 4, 5))
            if all(cell.symbol in (symbol, "W") for cell in cells[:length])
        ]
        total += max(readings, default=0)
    assert sum(win.amount for win in board_wins(case_game("lines"), board)) == total


@given(st.sampled_from(["anywhere", "cluster", "lines", "ways-add"]), st.data())
def test_a_multiplier_never_changes_whether_a_board_wins(name, data):
    game = case_game(name)
    board = data.draw(
        boards([*(payer.symbol for payer in game.payers), "W", "A"], game.grid.reels, game.heights[0])
    )
    bare = tuple(tuple(Cell(cell.symbol) for cell in reel) for reel in board)
    with_them, without = board_wins(game, board), board_wins(game, bare)
    assert [(win.line, win.ways) for win in with_them] == [(win.line, win.ways) for win in without]
    assert all(boosted.amount >= plain.amount for boosted, plain in zip(with_them, without, strict=True))


@given(st.sets(st.tuples(st.integers(0, 3), st.integers(0, 4))))
def test_a_tumble_keeps_survivors_in_order(removed):
    board = tuple(tuple(Cell(str(row)) for row in range(5)) for _ in range(4))
    arrivals = tuple(tuple(Cell("new") for at in removed if at[0] == reel) for reel in range(4))
    for reel, cells in enumerate(tumbled(board, removed, arrivals)):
        survivors = [str(row) for row in range(5) if (reel, row) not in removed]
        assert [cell.symbol for cell in cells] == ["new"] * (5 - len(survivors)) + survivors


@pytest.mark.parametrize(
    ("changes", "board", "total"),
    [
        ({}, "W W W / x x x / x x x", 3),
        ({"needs_natural": True}, "W W W / A x x / x x x", 5),
        ({"symbols": {"W": {"role": "wild", "except": ["B"]}}}, "W W W / x x x / x x x", 1),
        ({"symbols": {"W": {"role": "wild", "pays": {3: 10}}}}, "W W W / x x x / x x x", 13),
        ({"symbols": {"S": {"role": "scatter", "pays": {3: 7}}}}, "S S W / x x x / x x x", 0),
        ({"symbols": {"A": {"pays": {3: 1, 5: 9}}}}, "A A A / A x x / x x x", 0),
        ({"coins_per_bet": 3}, "A A A / x x x / x x x", Fraction(1, 3)),
        ({"max_win": 4}, "A A A / A x x / x x x", 4),
        ({"grid": {"reels": 3, "rows": {"min": 1, "max": 3}}}, "A A x / A . x / A . .", 5),
    ],
)
def test_board_total(changes, board, total):
    assert evaluate_board(small_game(**changes), board).total == total
