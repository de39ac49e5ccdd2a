"""`slotviz sheet`: write a game's paytable, rules and sheet."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from slotviz.cli import options
from slotviz.cli.console import say, say_json, warn
from slotviz.errors import SlotvizError
from slotviz.files.atomic import write_file
from slotviz.files.markup import Html, Markdown
from slotviz.game.load import load_game
from slotviz.help_text.paytable import Units
from slotviz.help_text.sheet import missing_fields, write_sheet
from slotviz.rounds.game_info import info_of


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a bundled game's id or a game file")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help=".html or .md")
    parser.add_argument(
        "--draft", action="store_true", help="mark it as a draft, and show the numbers regardless"
    )
    parser.add_argument(
        "--unit", choices=("bets", "coins", "currency"), help="default: the sheet's own, or the --currency"
    )
    options.add_viewing(parser)


def run(args: Namespace) -> int:
    game = load_game(args.game)
    suffix = args.output.suffix.lower()
    if suffix not in (".html", ".htm", ".md"):
        raise SlotvizError(f"{args.output}: the name must end in .html or .md.")
    cast = options.cast_of(args, info_of(game))
    page = Markdown(cast.game.title) if suffix == ".md" else Html(cast.game.title, cast.say.code)
    unit = args.unit or ("currency" if args.currency else game.sheet.unit or "bets")
    write_sheet(page, Units(game, unit, cast.say, cast.game), args.draft)
    write_file(args.output, str(page))
    missing = missing_fields(game)
    if args.json:
        say_json({"file": str(args.output), "missing": missing, "draft": args.draft})
    else:
        say(f"Wrote {args.output}")
    if missing and not args.draft:
        warn(
            f"{game.files[0]}: lacks {', '.join(missing)}, so the numbers are withheld. Add them, or pass --draft."
        )
    return int(bool(missing) and not args.draft)
