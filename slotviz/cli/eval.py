"""`slotviz eval`: one board's wins and their arithmetic."""

from argparse import ArgumentParser, Namespace

from slotviz.amounts import by, plain, times, to_json
from slotviz.cli import asked, options
from slotviz.cli.console import say, say_json, warn
from slotviz.engine.evaluate import evaluate
from slotviz.files.values import parse_factor
from slotviz.game.board import centre_of, draw_board
from slotviz.rounds.game_info import info_of
from slotviz.rounds.state import RoundState
from slotviz.sources import SourceSpec, open_source
from slotviz.timeline.arithmetic import combination, explain_win, win_title


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "game", metavar="GAME", help="a bundled game's id, a game file, or books with a paytable"
    )
    parser.add_argument("--board", required=True, metavar="TEXT", help="such as 'A K Q / W W*2 A / K K Q'")
    about = "a whole-win multiplier; give it again for each"
    parser.add_argument(
        "--multiplier", type=options.typed(parse_factor), action="append", default=[], metavar="N", help=about
    )


def run(args: Namespace) -> int:
    game = open_source(SourceSpec(args.game)).game
    board = game.parse_board(args.board)
    result = evaluate(game, board, args.multiplier)
    if game.rules or game.giants:
        warn(
            "note: eval counts the board as it is written, with no rule or giant. 'slotviz spin --board' plays them."
        )
    if args.json:
        wins = [
            {
                "symbol": win.symbol,
                "count": win.count,
                "ways": win.ways,
                "line": win.line,
                "amount": to_json(win.amount),
                "positions": win.positions,
                "centre": centre_of(win.positions),
            }
            for win in result.wins
        ]
        say_json(
            {
                "total": to_json(result.total),
                "multiplier": to_json(result.multiplier),
                "capped": result.capped,
                "wins": wins,
            }
        )
        return 0
    cast = asked.cast_of(args, info_of(game))
    say("\n".join(draw_board(board, {at for win in result.wins for at in win.positions})))
    for win in result.wins:
        say(
            "\n  ".join(
                [
                    f"{win_title(win, cast)}: {times(win.amount)}",
                    *explain_win(win, RoundState(board=board), cast),
                ]
            )
        )
    if result.wins and result.factors:
        subtotal = sum(win.amount for win in result.wins)
        sums = combination(result.factors, game.multipliers.whole_win, cast.say)
        factor = f"{sums} = {by(result.multiplier)}" if len(result.factors) > 1 else by(result.multiplier)
        product = plain(subtotal * result.multiplier)
        say(f"Whole win {factor}: {plain(subtotal)} × {plain(result.multiplier)} = {product}")
    remark = " (the max win)" if result.capped else ""
    say(f"Total: {times(result.total)}{remark}")
    return 0
