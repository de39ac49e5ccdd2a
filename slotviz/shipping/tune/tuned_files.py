"""The files of a tuned game: a copy of the original's, or a model that extends it."""

import datetime
import os
from pathlib import Path
from typing import Any

from slotviz.errors import SlotvizError
from slotviz.files.atomic import file_safe
from slotviz.files.document import value_at, value_of
from slotviz.files.text import read_text
from slotviz.files.values import parse_path
from slotviz.files.yaml_edit import Settings, edited, with_line_ends_of
from slotviz.files.yaml_tree import YamlTable
from slotviz.game.load import bundled_games, game_of, is_a_path, locate_game
from slotviz.game.model import Game
from slotviz.game.strips import strips_as_csv
from slotviz.shipping.tune.targets import RTP
from slotviz.shipping.tune.tuning import Tuning


def strip_files(game: Game, output: Path) -> dict[str, Path]:
    """Returns where each reel set that has a file of its own would be written."""
    return {
        name: output.with_name(f"{output.stem}-{file_safe(name)}.csv")
        for name, reels in game.reels.items()
        if isinstance(reels, Path)
    }


def tuned_files(
    family: list[YamlTable], tuning: Tuning, output: Path, as_model: bool, seed: int
) -> dict[Path, str]:
    """Returns the text of each file to write. The game file comes last, as it needs the others."""
    own = family[-1]
    original = game_of(family)
    settings = dict(tuning.settings)
    files = {}
    has_moved = output.resolve().parent != own.file.resolve().parent
    for name, path in strip_files(original, output).items():
        key = ("reels", name)
        would_be_lost = has_moved and not as_model and value_at(own, key)
        if key in settings or would_be_lost:
            files[path] = strips_as_csv([cell.symbol for cell in strip] for strip in tuning.game.strips[name])
            settings[key] = path.name
    statement = _statement(tuning, seed)
    if as_model:
        text = "format: 1\n"
        settings = {("extends",): _reference(own.file, output), **statement, **settings}
    else:
        text = read_text(own.file)
        settings |= {key: value for key, value in statement.items() if value_at(own, key)}
        if has_moved:
            settings |= _paths_from(output, family)
    text = with_line_ends_of(own.file, edited(text, own.file, settings))
    return files | {output: text}


def _statement(tuning: Tuning, seed: int) -> Settings:
    """Returns what a game file says of its own RTP, which tuning makes out of date."""
    settings: dict[tuple[str, ...], Any] = {}
    sources = []
    for mode, target, totals in tuning.results:
        if target.figure is not RTP or not totals.win:
            continue
        settings[("sheet", "rtp") if mode == "base" else ("modes", mode, "rtp")] = f"{totals.rtp.value:.2%}"
        if mode == "base" and tuning.game.mode("base").rtp:
            settings["modes", "base", "rtp"] = f"{totals.rtp.value:.2%}"
        sources.append(f"{totals.rounds:,} {mode} rounds (±{100 * totals.rtp.margin:.2f} points at 95%)")
    settings["sheet", "rtp_source"] = f"slotviz tune with seed {seed}, over {' and '.join(sources)}"
    if tuning.choices:
        settings["sheet", "rtp_source"] += ", with the best choices"
    settings["sheet", "checked"] = datetime.date.today().isoformat()
    return settings


def _paths_from(output: Path, family: list[YamlTable]) -> Settings:
    """Returns the file's parent and its theme, as a copy in another folder must name them."""
    settings: dict[tuple[str, ...], str] = {}
    if len(family) > 1:
        settings["extends",] = _reference(family[-2].file, output)
    theme = value_of(family[-1], "theme")
    if theme and is_a_path(theme):
        path = _reference(parse_path(theme), output)
        settings["theme",] = path if is_a_path(path) else f"./{path}"
    return settings


def _reference(path: Path, output: Path) -> str:
    """Names a bundled game by its id, and anything else by its path from the output's folder."""
    if path.stem in bundled_games() and path.resolve() == locate_game(path.stem).resolve():
        return path.stem
    try:
        return Path(os.path.relpath(path.resolve(), output.resolve().parent)).as_posix()
    except ValueError:  # it is on another drive
        return path.resolve().as_posix()


def check_is_as_tuned(written: Game, tuning: Tuning) -> None:
    """Raises unless the written file is the game that was tuned.

    The figures were measured before the file was written, so they hold only if it reads back the same.
    """
    if written.fingerprint != tuning.game.fingerprint:
        raise SlotvizError(
            f"{written.files[0]}: does not read back as the game that was tuned, so the figures do not hold for it. "
            "Make the listed changes in the original by hand."
        )
