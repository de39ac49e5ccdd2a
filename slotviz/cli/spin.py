"""`slotviz spin`: print rounds step by step, or as books."""

from argparse import ArgumentParser, Namespace

from slotviz.books.encode import to_book
from slotviz.cli import asked, options
from slotviz.cli.console import say, say_json, warn
from slotviz.errors import SlotvizError
from slotviz.game.board import draw_board, format_board
from slotviz.rounds.events import WinInfo
from slotviz.sources import GameSource
from slotviz.timeline.timeline import Timeline

_MOST_FLAWS = 5  # of one round; the audit lists them all


def arguments(parser: ArgumentParser) -> None:
    options.add_source(parser)
    options.add_round(parser)
    options.add_language(parser)
    parser.add_argument(
        "--count", type=options.count, default=1, metavar="N", help="how many rounds (default: 1)"
    )


def run(args: Namespace) -> int:
    source = asked.source_of(args)
    faults = 0
    cast = None if args.json else asked.cast_of(args, source.info)
    for address in source.addresses(asked.address_of(args), args.count):
        try:
            played = source.round(address)
        except SlotvizError as error:
            if isinstance(source, GameSource):
                raise
            fault = str(error)
        else:
            fault = played.fault_report
            for flaw in played.flaws[:_MOST_FLAWS]:
                warn(f"warning: {played.origin}round {played.id}, event {flaw.event}: {flaw.message}")
            if cast:
                _tell(Timeline(played, cast.theme, cast.viewing))
            else:
                say_json(to_book(played))
        if fault:
            warn(f"error: {fault}")
            faults += 1
    return 2 if faults else 0


def _tell(timeline: Timeline) -> None:
    say(timeline.round.address)
    for step in timeline.steps:
        words = step.words
        notation = format_board(step.after.board)
        say(f"{step.index:>3}  {words.title}" + (f"  {step.say.badge(words.amount)}" if words.amount else ""))
        lines = [line for reason in words.reasons for line in reason.lines if line != notation]
        if isinstance(step.event, WinInfo):
            lines = (
                draw_board(step.after.board, {at for win in step.event.wins for at in win.positions}) + lines
            )
        elif step.after.board != step.before.board:
            lines = draw_board(step.after.board) + lines
        say("\n".join(f"       {line}" for line in lines))
    say()
