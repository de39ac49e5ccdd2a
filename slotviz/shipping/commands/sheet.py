"""`slotviz sheet`: write a game's paytable, rules and sheet, or its PAR sheet."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from slotviz.cli import asked, options
from slotviz.cli.console import progress, say, say_json, warn
from slotviz.errors import SlotvizError
from slotviz.files.atomic import check_can_write, write_file, write_signed
from slotviz.files.markup import Html, Markdown
from slotviz.game.load import load_game
from slotviz.game.model import Game
from slotviz.help_text.paytable import Units
from slotviz.help_text.sheet import missing_fields, write_sheet
from slotviz.rounds.game_info import info_of
from slotviz.shipping.par.ledger import USUAL_WORK, ledger_of, usual_rounds


def arguments(parser: ArgumentParser) -> None:
    options.add_game(parser)
    about = ".html or .md; .xlsx is the PAR sheet"
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help=about)
    parser.add_argument(
        "--draft", action="store_true", help="mark it as a draft, and show the numbers regardless"
    )
    parser.add_argument(
        "--unit", choices=("bets", "coins", "currency"), help="default: the sheet's own, or the --currency"
    )
    options.add_viewing(parser)
    about = f"of each mode (default: {USUAL_WORK:,}, and fewer of a dearer mode)"
    options.add_simulation(parser.add_argument_group("the PAR sheet"), about)


def run(args: Namespace) -> int:
    game = load_game(args.game)
    suffix = args.output.suffix.lower()
    if suffix == ".xlsx":
        return _write_par_sheet(game, args)
    if suffix not in (".html", ".htm", ".md"):
        raise SlotvizError(f"{args.output}: the name must end in .html, .md or .xlsx.")
    cast = asked.cast_of(args, info_of(game))
    page = Markdown(cast.game.title) if suffix == ".md" else Html(cast.game.title, cast.say.code)
    unit = args.unit or ("currency" if args.currency else game.sheet.unit or "bets")
    write_sheet(page, Units(game, unit, cast.say, cast.game), args.draft)
    if suffix == ".md":
        write_signed(args.output, str(page))
    else:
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


def _write_par_sheet(game: Game, args: Namespace) -> int:
    from slotviz.files.workbook import workbook_of
    from slotviz.shipping.par.simulated import simulated_tables
    from slotviz.shipping.par.stated import game_table, stated_tables

    check_can_write(args.output, "signed")
    if args.lang or args.currency or args.unit not in (None, "bets"):
        warn("note: a PAR sheet is in English and in bets, whatever --lang, --currency and --unit say.")
    scope = asked.simulation_of(args)
    ledgers = {}
    for mode in game.all_modes:
        rounds = args.rounds or usual_rounds(game, mode)
        with progress(f"Measuring {mode}", rounds) as show:
            ledgers[mode] = ledger_of(game, mode, rounds, scope, show)
    tables = [game_table(game, args.seed), *simulated_tables(game, ledgers), *stated_tables(game)]
    write_file(args.output, workbook_of(tables), "signed")
    if args.json:
        played = {mode: ledger.totals.rounds for mode, ledger in ledgers.items()}
        say_json({"file": str(args.output), "missing": [], "draft": args.draft, "rounds": played})
    else:
        say(f"Wrote {args.output}")
    return 0
