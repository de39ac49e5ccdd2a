"""Writing the folder: each mode's books and weights, and then what lists them."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from slotviz.amounts import FLOAT_ERROR, times
from slotviz.analysis.scan import Scope
from slotviz.analysis.strategies import offers_of
from slotviz.books.files.publish import EXPORTED_GAME
from slotviz.errors import SlotvizError
from slotviz.files.atomic import file_safe, new_folder
from slotviz.files.document import drop_key
from slotviz.files.yaml_edit import edited, with_settings
from slotviz.files.yaml_tree import YamlTable
from slotviz.game.load import game_of, is_a_path, settings_of
from slotviz.game.model import Game
from slotviz.game.prizes import Prize
from slotviz.game.strips import strips_as_csv
from slotviz.shipping.export.config_fe import config_fe_of
from slotviz.shipping.export.mode import (
    CLOSE_MARGIN,
    ExportedMode,
    MeasuredMode,
    Progress,
    measure_mode,
    write_mode,
)
from slotviz.shipping.export.tenths import check_tenths
from slotviz.words import listed

_MODES_APART = 0.005  # in RTP: the most that Stake Engine allows
_GAME_HEADING = "# The game that these books came from, for slotviz to check them against.\nformat: 1\n"


class Export(NamedTuple):
    modes: list[ExportedMode]
    warnings: list[str]


def export(family: list[YamlTable], folder: Path, books: int, scope: Scope, progress: Progress) -> Export:
    game = game_of(family)
    tree = settings_of(family)
    check_tenths(game, tree)
    file_names = _file_names(game, game.all_modes, "modes")
    strip_files = {
        name: f"reels/{safe}.csv" for name, safe in _file_names(game, game.strips, "reel sets").items()
    }
    index: list[dict[str, Any]] = [
        {
            "name": name,
            "cost": float(mode.cost),
            "events": f"books_{file_names[name]}.jsonl.zst",
            "weights": f"lookUpTable_{file_names[name]}_0.csv",
        }
        for name, mode in game.all_modes.items()
    ]
    with new_folder(folder) as scratch:
        measured = [measure_mode(game, name, books, scope, progress) for name in game.all_modes]
        left_out = _prizes_left_out(game, measured)
        modes = [
            write_mode(mode, scratch / entry["events"], scratch / entry["weights"], scope.jobs, progress)
            for mode, entry in zip(measured, index, strict=True)
        ]
        rtps = {mode.name: mode.rtp for mode in modes}
        config = config_fe_of(game, rtps, {mode.name: mode.top_win for mode in modes})
        _write(scratch / "index.json", json.dumps({"modes": index}, indent=4))
        _write(scratch / f"config_fe_{file_safe(game.id)}.json", json.dumps(config, indent=4))
        (scratch / "reels").mkdir()
        for name, strips in game.strips.items():
            text = strips_as_csv([cell.symbol for cell in strip] for strip in strips)
            _write(scratch / strip_files[name], text)
        _write(scratch / EXPORTED_GAME, _as_one_file(game, tree, strip_files))
    return Export(modes, list(_warnings(game, modes, left_out)))


def _prizes_left_out(game: Game, modes: list[MeasuredMode]) -> list[Prize]:
    """Returns the prizes that no mode has, even when it is forced. Raises if one of them could matter to the RTP."""
    base, *others = modes
    left_out = [
        prize for prize in base.rare.never_came if all(prize in mode.rare.never_came for mode in others)
    ]
    grave = [prize.title for prize in left_out if any(mode.could_matter(prize) for mode in modes)]
    if grave:
        raise SlotvizError(
            f"{game.files[0]}: cannot be exported, since no book would have {listed(grave)}. That never came in "
            f"{base.census.totals.rounds:,} rounds, and forcing the reels and the draws did not bring it, so its odds "
            "are not known. If it can be won, play more with --rounds. If it cannot, remove it from the file."
        )
    return left_out


def _as_one_file(game: Game, tree: YamlTable, strip_files: dict[str, str]) -> str:
    """Returns the game as one file, with no path that leads out of the folder."""
    settings = with_settings(tree, {("id",): game.id, ("reels",): strip_files})
    drop_key(settings, "extends")
    if is_a_path(game.theme):
        drop_key(settings, "theme")
    return edited(_GAME_HEADING, Path(EXPORTED_GAME), {(key,): value for key, value in settings.items()})


def _warnings(game: Game, modes: list[ExportedMode], left_out: list[Prize]) -> Iterator[str]:
    if left_out:
        yield (
            f"No book has {listed(prize.title for prize in left_out)}. Not even the most favourable stops of the reels "
            "bring that, so the game seems unable to pay it. Players must not be shown a pay that they cannot win."
        )
    base, *_ = modes
    for mode in modes:
        stated = game.stated_rtp(mode.name)
        cap = game.cap_of(mode.name)
        if stated and not mode.is_as_stated:
            is_close = mode.measured.margin <= CLOSE_MARGIN
            why = "its rounds do not bear out" if is_close else "too few rounds were played to confirm"
            yield (
                f"The mode {mode.name} states an RTP of {float(stated):.2%}, which {why}. "
                f"Its books have the measured {mode.rtp:.2%} ± {100 * mode.measured.margin:.2f}."
            )
        if mode.at_least:
            yield (
                f"In the mode {mode.name}, {listed(mode.at_least)} never came in {mode.census.totals.rounds:,} rounds. "
                "The odds in the books are those found by forcing the reels. Tumbles and rules may add to them, which "
                "the RTP's interval allows for. More --rounds would measure that."
            )
        if abs(mode.rtp - base.rtp) > _MODES_APART:
            yield (
                f"The mode {mode.name} returns {mode.rtp:.2%}, and the base mode {base.rtp:.2%}. "
                "'slotviz tune' prices the modes alike."
            )
        if cap and mode.top_win < cap - FLOAT_ERROR:
            yield (
                f"The mode {mode.name} never reached its max win of {times(cap)} in {mode.census.totals.rounds:,} "
                f"rounds, so no book has it. Its top win is {mode.top_win:,.1f}×. Stake Engine wants the stated one "
                "within reach: lower max_win."
            )
    if offers_of(game):
        yield (
            "A book cannot wait for the player, so the books answer each offer with its best option, "
            "as the stated RTP does. The other options are in no book."
        )


def _write(path: Path, text: str) -> None:
    path.write_bytes(text.encode())


def _file_names(game: Game, names: Iterable[str], what: str) -> dict[str, str]:
    """Returns a safe file name for each name, and refuses two that would be the same.

    Windows and macOS do not tell capitals apart.
    """
    safe = {name: file_safe(name) for name in names}
    for file_name in safe.values():
        alike = [name for name, other in safe.items() if other.casefold() == file_name.casefold()]
        if len(alike) > 1:
            raise SlotvizError(f"{game.files[0]}: the {what} {listed(alike)} would share a file. Rename one.")
    return safe
