"""Writing the folder: each mode's books and weights, and then what lists them."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np
import zstandard
from numpy.typing import NDArray

from slotviz.amounts import FLOAT_ERROR, times
from slotviz.analysis.scan import Scope
from slotviz.analysis.stats import STATED_RTP_ROUNDING, agrees_with_stated
from slotviz.analysis.workers import on_processes, spans
from slotviz.books.files.publish import EXPORTED_GAME
from slotviz.books.header import published_header_of
from slotviz.books.sdk_terms import sdk_events
from slotviz.engine.python.play import Engine
from slotviz.errors import SlotvizError
from slotviz.files.atomic import file_safe, new_folder
from slotviz.files.document import drop_key
from slotviz.files.yaml_edit import edited, with_settings
from slotviz.files.yaml_tree import YamlTable
from slotviz.game.load import game_of, is_a_path, settings_of
from slotviz.game.model import Game
from slotviz.game.strips import strips_as_csv
from slotviz.maths.export.choosing import Census, take_census, weights_for
from slotviz.maths.export.config_fe import config_fe_of
from slotviz.maths.export.tenths import TENTH, between_tenths, check_tenths
from slotviz.words import listed

Progress = Callable[[str, float | None], AbstractContextManager[Callable[[float], None]]]
_BOOKS_A_TASK = 50  # a bonus is tens of kilobytes, and several tasks' books wait in memory
_MODES_APART = 0.005  # in RTP: the most that Stake Engine allows
_GAME_HEADING = "# The game that these books came from, for slotviz to check them against.\nformat: 1\n"


@dataclass(frozen=True)
class ExportedMode:
    name: str
    census: Census
    rtp: float  # of the weighted books
    is_as_stated: bool  # rather than as measured
    top_win: float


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
    index = [
        {
            "name": name,
            "cost": float(mode.cost),
            "events": f"books_{file_names[name]}.jsonl.zst",
            "weights": f"lookUpTable_{file_names[name]}_0.csv",
        }
        for name, mode in game.all_modes.items()
    ]
    with new_folder(folder) as scratch:
        modes = [_export_mode(game, entry, scratch, books, scope, progress) for entry in index]
        rtps = {mode.name: mode.rtp for mode in modes}
        config = config_fe_of(game, rtps, {mode.name: mode.top_win for mode in modes})
        _write(scratch / "index.json", json.dumps({"modes": index}, indent=4))
        _write(scratch / f"config_fe_{file_safe(game.id)}.json", json.dumps(config, indent=4))
        (scratch / "reels").mkdir()
        for name, strips in game.strips.items():
            text = strips_as_csv([cell.symbol for cell in strip] for strip in strips)
            _write(scratch / strip_files[name], text)
        _write(scratch / EXPORTED_GAME, _as_one_file(game, tree, strip_files))
    return Export(modes, list(_warnings(game, modes)))


def _as_one_file(game: Game, tree: YamlTable, strip_files: dict[str, str]) -> str:
    """The game, with no path that leads out of the folder."""
    settings = with_settings(tree, {("id",): game.id, ("reels",): strip_files})
    drop_key(settings, "extends")
    if is_a_path(game.theme):
        drop_key(settings, "theme")
    return edited(_GAME_HEADING, Path(EXPORTED_GAME), {(key,): value for key, value in settings.items()})


def _warnings(game: Game, modes: list[ExportedMode]) -> Iterator[str]:
    base, *_ = modes
    for mode in modes:
        stated = game.stated_rtp(mode.name)
        cap = game.cap_of(mode.name)
        if stated and not mode.is_as_stated:
            yield (
                f"The mode {mode.name} states an RTP of {float(stated):.2%}, which its rounds do not bear out. "
                f"Its books have the measured {mode.rtp:.2%}."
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
    if any(rule.options for rule in game.program.rules):
        yield "A book cannot wait for the player, so each offer's option is already drawn in it."


def _write(path: Path, text: str) -> None:
    path.write_bytes(text.encode())


def _file_names(game: Game, names: Iterable[str], what: str) -> dict[str, str]:
    """Windows and macOS do not tell capitals apart."""
    safe = {name: file_safe(name) for name in names}
    for file_name in safe.values():
        alike = [name for name, other in safe.items() if other.casefold() == file_name.casefold()]
        if len(alike) > 1:
            raise SlotvizError(f"{game.files[0]}: the {what} {listed(alike)} would share a file. Rename one.")
    return safe


def _export_mode(
    game: Game, entry: dict[str, Any], folder: Path, books: int, scope: Scope, progress: Progress
) -> ExportedMode:
    name = entry["name"]
    engine = Engine(game, scope.start.seed, name)
    with progress(f"Measuring {name}", scope.rounds) as show:
        census = take_census(engine, books, scope, show)
    measured = census.totals.rtp
    stated = game.stated_rtp(name)
    is_as_stated = stated is not None and agrees_with_stated(measured.interval, stated)
    wanted = float(stated) if stated and is_as_stated else measured.value
    chosen = census.chosen()
    weights = weights_for(chosen, census.counts, wanted * entry["cost"])
    rtp = float(np.average(chosen["win"], weights=weights)) / entry["cost"]
    if abs(rtp - wanted) > STATED_RTP_ROUNDING:
        raise SlotvizError(
            f"{game.files[0]}: {books:,} books of the mode {name} cannot be weighted to its RTP of {wanted:.2%}. "
            "Ask for more with --books, or play more with --rounds."
        )
    with progress(f"Writing {name}", books) as show:
        _write_books(folder / entry["events"], engine, chosen, scope.jobs, show)
    _write_weights(folder / entry["weights"], chosen, weights)
    return ExportedMode(name, census, rtp, is_as_stated, float(chosen["win"].max()))


@dataclass(frozen=True)
class _BookWriter:
    engine: Engine

    def __call__(self, task: tuple[range, list[int]]) -> bytes:
        """The lines for these ids and the rounds that they stand for."""
        engine = self.engine
        books = []
        for book_id, number in zip(*task, strict=True):
            played = engine.play(number)
            if played.payout % TENTH:
                raise between_tenths(engine.game, played)
            books.append(
                {
                    "id": book_id,
                    "payoutMultiplier": int(played.payout * 100),
                    "events": sdk_events(played),
                    "slotviz": published_header_of(played),
                }
            )
        return msgspec.json.Encoder().encode_lines(books)


def _write_books(
    path: Path, engine: Engine, chosen: NDArray[Any], jobs: int, show: Callable[[float], None]
) -> None:
    tasks = (
        (ids, chosen["round"][ids.start : ids.stop].tolist()) for ids in spans(0, len(chosen), _BOOKS_A_TASK)
    )
    with (
        zstandard.ZstdCompressor().stream_writer(path.open("wb")) as file,
        closing(on_processes(_BookWriter(engine), tasks, jobs)) as parts,
    ):
        for done, lines in enumerate(parts):
            file.write(lines)
            show(done * _BOOKS_A_TASK)


def _write_weights(path: Path, chosen: NDArray[Any], weights: NDArray[np.int64]) -> None:
    with path.open("w", encoding="ascii", newline="") as file:
        for book_id, (weight, win) in enumerate(zip(weights, chosen["win"], strict=True)):
            file.write(f"{book_id},{weight},{round(win * 100)}\n")
