"""What the user asked for, built from the arguments that `options` declares."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from slotviz.books.sdk.dialect import Overrides
from slotviz.cli.console import warn
from slotviz.engine.force import Force
from slotviz.errors import SlotvizError, notice
from slotviz.files.guard import check_output
from slotviz.sources import Address, Source, SourceSpec, open_source
from slotviz.words import some_of

if TYPE_CHECKING:
    from slotviz.analysis.scan import Scope
    from slotviz.rounds.game_info import GameInfo
    from slotviz.timeline.show import Cast, Viewing
    from slotviz.timeline.timeline import Timeline


def spec_of(args: Namespace) -> SourceSpec:
    padding = None if args.padding is None else args.padding == "yes"
    overrides = Overrides(padding, args.row_offset, args.payout_unit, args.board_order)
    return SourceSpec(args.source, args.events, overrides, args.infer, args.adapter)


def address_of(args: Namespace) -> Address:
    force = Force()
    if "board" in args:
        force = Force(args.board, args.stops, args.next, tuple(args.edit), tuple(args.choose))
    return Address(args.mode, args.seed, getattr(args, "round", None), force)


def source_of(args: Namespace) -> Source:
    source = open_source(spec_of(args))
    for assumption in source.assumptions(args.mode):
        warn(f"warning: {assumption}")
    inferred, _ = source.unconfirmed(args.mode)
    if inferred:
        warn(
            f"note: the meaning of {some_of(inferred[:6], len(inferred))} is inferred. 'slotviz check' says how."
        )
    return source


def simulation_of(args: Namespace) -> "Scope":
    """Reads the flags of `options.add_simulation`."""
    from slotviz.analysis.scan import Scope
    from slotviz.analysis.workers import cores

    return Scope(Address(seed=args.seed), args.rounds, args.jobs or cores(), warn)


def scope_of(args: Namespace, source: Source, usual: int) -> "Scope":
    from slotviz.analysis.scan import Scope
    from slotviz.analysis.workers import cores

    return Scope(address_of(args), args.rounds, args.jobs or cores(), warn).or_else(source, usual)


def viewing_of(args: Namespace) -> "Viewing":
    from slotviz.timeline.show import Viewing

    given = {"language" if name == "lang" else name: value for name, value in vars(args).items()}
    return Viewing(**{name: given[name] for name in Viewing._fields if name in given})


def cast_of(args: Namespace, game: "GameInfo") -> "Cast":
    """Returns the symbols' names for a command that only writes words, and so can do without the game's theme."""
    from slotviz.theme.load import load_theme
    from slotviz.timeline.show import Cast

    name = getattr(args, "theme", None)
    try:
        theme = load_theme(name, game.theme)
    except SlotvizError as error:
        if name:
            raise
        notice(f"The symbols have the game's own titles, as its theme does not load: {error}")
        theme = load_theme(None)
    return Cast(game, theme, viewing_of(args))


def moment_of(args: Namespace, timeline: "Timeline") -> float:
    if args.at is not None and args.step is None:
        raise SlotvizError("--at: counts from the start of a step. Add --step, or use --time.")
    return timeline.moment(args.step or 0, args.at)


def check_reports(*paths: Path | None) -> None:
    """Raises before the long work if one of these reports could not be written after it."""
    for path in filter(None, paths):
        check_output(path)
