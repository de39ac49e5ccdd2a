"""`slotviz check`: validate and summarise a game, books or scenarios."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path

from slotviz.amounts import times
from slotviz.analysis.health import health_of
from slotviz.analysis.idle_keys import idle_keys
from slotviz.analysis.scan import Scope
from slotviz.analysis.smoke_run import choices_in_words, trial_of, trial_warnings
from slotviz.cli import asked, options
from slotviz.cli.check_books import BooksReport, check_books
from slotviz.cli.console import say, say_json
from slotviz.errors import SlotvizError, notice
from slotviz.game.warnings import warnings_about
from slotviz.render.theme_check import art_warnings, decode_all, effect_warnings, wording_warnings
from slotviz.scenarios.playlist import Playlist, playlist_for
from slotviz.sources import Address, GameSource, open_source
from slotviz.sources.books import BookSource
from slotviz.theme.load import is_bundled, load_theme
from slotviz.theme.usage import symbol_art, symbols_without_art, unused
from slotviz.timeline.show import Cast
from slotviz.words import counted

_MOST_LISTED = 50
_MECHANICS = {
    "tumble",
    "turn_wild",
    "protection",
    "pick",
    "multipliers.chain",
    "multipliers.positions",
    "free_spins",
    "free_spins.tiers",
    "free_spins.trail",
    "both_ways",
    "grid.top",
    "rules",
}


def arguments(parser: ArgumentParser) -> None:
    options.add_source(parser)
    options.add_theme(parser)
    options.add_language(parser)
    about = "write what was inferred of a studio's events as a mapping, to edit and pass as --events"
    parser.add_argument("--write-mapping", type=Path, metavar="FILE", help=about)


def run(args: Namespace) -> int:
    if playlist := playlist_for(asked.spec_of(args), False, args.theme):
        report = _check_playlist(playlist)
    else:
        source = open_source(asked.spec_of(args))
        modes = [source.mode_of(Address(args.mode))] if args.mode else list(source.costs)
        report = BooksReport(f"{source.info.title} ({source.info.id})")
        if isinstance(source, GameSource):
            _check_game(source, modes, args.seed, report)
        elif isinstance(source, BookSource):
            check_books(source, modes, report, args.write_mapping)
        theme = load_theme(args.theme, source.info.theme)
        _check_theme(Cast(source.info, theme, asked.viewing_of(args)), report)
        if not report.faults:
            report.warnings += (f"{Path(theme.name).name}: {warning}" for warning in idle_keys(source, theme))
        if isinstance(source, GameSource):
            report.warnings += effect_warnings(theme, source.game)
    if args.write_mapping and "mapping" not in report.facts:
        raise SlotvizError(
            f"--write-mapping: {args.source} is not books, so it has no events to map. Leave it out."
        )
    if args.json:
        fields = asdict(report)
        if not report.events:
            del fields["events"]
        say_json({"ok": not report.faults, **fields})
    else:
        say(report.title)
        for name, fact in report.facts.items():
            say(f"  {name}: {fact}")
        for warning in report.warnings:
            say(f"warning: {warning}")
        for fault in report.faults[:_MOST_LISTED]:
            say(f"fault: {fault}")
        say(f"{counted(len(report.faults), 'fault')} found." if report.faults else "OK")
    return int(bool(report.faults))


def _check_game(source: GameSource, modes: list[str], seed: int, report: BooksReport) -> None:
    game = source.game
    mechanics = (key for key in sorted(game.rules_in_use()) if key in _MECHANICS)
    on_lines = f" on {len(game.lines)}" if game.lines else ""
    report.facts |= {
        "grid": f"{game.grid_in_words}, pays {game.pays}{on_lines}",
        "symbols": " ".join(game.symbols),
        **{
            f"{name} strips": " ".join(str(len(strip)) for strip in strips)
            for name, strips in game.strips.items()
        },
        "mechanics": ", ".join(mechanics) or "none",
        "modes": ", ".join(f"{name} ({times(cost)})" for name, cost in source.costs.items()),
        "max win": times(game.max_win) if game.max_win else "none",
        "fingerprint": game.fingerprint,
    }
    if game.rules:
        report.facts["rules"] = ", ".join(dict.fromkeys(rule.name for rule in game.program.rules))
    found = list(warnings_about(game))
    trials = []
    for mode in modes:
        faults = health_of(source, Scope(Address(mode, seed))).faults
        try:
            if not faults:
                trials.append(trial_of(source, Address(mode, seed), notice))
        except SlotvizError as error:
            faults.append(str(error))
        report.faults += faults
    for trial in trials:
        if trial["strategies"]:
            report.facts[f"{trial['mode']} RTP with the best choices"] = choices_in_words(trial)
    places = {warning.partition(": ")[0] for warning in found}
    found += (warning for warning in trial_warnings(game, trials) if warning.partition(": ")[0] not in places)
    report.warnings += (f"{game.files[0]}: {warning}" for warning in found)


def _check_theme(cast: Cast, report: BooksReport) -> None:
    theme = cast.theme
    game = cast.source
    decode_all(theme, game)
    tiles = [name for name, entry in symbol_art(theme, game).items() if not entry.pieces]
    report.facts["theme"] = Path(theme.name).name
    if tiles:
        report.facts["theme"] += f" (generated tiles for {' '.join(tiles)})"
    lacking = symbols_without_art(theme, game)
    if lacking and not is_bundled(theme.trees[-1]):
        report.warnings.append(f"{Path(theme.name).name}: has no art for {', '.join(lacking)}.")
    report.warnings += [*unused(theme, game), *art_warnings(theme), *wording_warnings(cast)]


def _check_playlist(playlist: Playlist) -> BooksReport:
    report = BooksReport(playlist.file.title or playlist.path.name)
    for number, stop in enumerate(playlist.stops(), 1):
        title = stop.scenario.title
        played = stop.timeline.round
        report.facts[f"{number}. {title}"] = f"{played.address}, pays {times(played.payout)}"
        report.faults += (f"{title}: {problem}" for problem in stop.problems)
        report.warnings += (f"{title}: {note}" for note in stop.notes)
    return report
