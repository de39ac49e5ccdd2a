"""`slotviz import`: make a game file from a math-sdk game's output."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from slotviz.amounts import times, to_json
from slotviz.cli import asked, options
from slotviz.cli.console import progress, say, say_json
from slotviz.errors import SlotvizError
from slotviz.files.atomic import check_can_write, write_signed
from slotviz.game.board import format_board
from slotviz.sources.books import BookSource

_EXAMPLES = 3


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="FOLDER", help="a math-sdk game's folder, or its publish folder")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE", help="the game file to write"
    )
    about = "how many books of each mode to learn from and to compare (default: 2,000)"
    parser.add_argument("--rounds", type=options.count, default=2000, metavar="N", help=about)
    options.add_dialect(parser)


def run(args: Namespace) -> int:
    if not Path(args.source).exists() or Path(args.source).suffix.lower() in (".yaml", ".yml"):
        raise SlotvizError(
            f"{args.source}: is no folder of books. Give the one with index.json and config_fe."
        )
    source = BookSource(asked.spec_of(args))
    check_can_write(args.output, "signed")
    with progress("Learning from the books", None):
        imported = source.imported(args.rounds)
        agreements = imported.agreements()
    write_signed(args.output, imported.draft.text())
    if args.json:
        modes = {
            mode: {
                "boards": agreement.boards,
                "winning": agreement.winning,
                "alike": agreement.alike,
                "unlike": [
                    {
                        "round": at.round.id,
                        "board": format_board(at.board),
                        "book": to_json(at.paid),
                        "game": to_json(due),
                    }
                    for at, due in agreement.unlike[:_EXAMPLES]
                ],
            }
            for mode, agreement in agreements.items()
        }
        say_json(
            {
                "file": str(args.output),
                "guesses": imported.draft.guesses,
                "left_out": imported.left_out,
                "modes": modes,
            }
        )
        return 0
    say(f"Wrote {args.output}")
    for key, why in imported.draft.guesses.items():
        say(f"  guess: {key}: {why}")
    if imported.left_out:
        say(f"Left out, to be written as rules: {', '.join(imported.left_out)}")
    for mode, agreement in agreements.items():
        say(
            f"{mode}: {agreement.alike:,} of {agreement.boards:,} boards are paid alike "
            f"({agreement.winning:,} have a win)"
        )
        for at, due in agreement.unlike[:_EXAMPLES]:
            say(
                f"  round {at.round.id}: the book pays {times(at.paid)} and the game {times(due)} "
                f"on {format_board(at.board)}"
            )
    say(f"Compared: the first {args.rounds:,} rounds of each mode, but for capped and broken ones.")
    say("Books are drawn by quota, so the weights of values are rough, and the file's RTP is not the game's.")
    return 0
