"""What lies around the books: index.json with the modes, and config_fe with the paytable."""

import json
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any

from slotviz.amounts import Number
from slotviz.books import json_values
from slotviz.books.files.stream import SUFFIXES
from slotviz.books.json_values import Json, items, number, record, text, whole
from slotviz.books.mapping.position_formats import folded
from slotviz.errors import SlotvizError, notice
from slotviz.files.guard import as_input
from slotviz.files.text import read_text
from slotviz.files.values import parse_share
from slotviz.game.format import GameFile
from slotviz.game.load import load_game
from slotviz.game.model import Game

EXPORTED_GAME = "slotviz-game.yaml"  # beside the config_fe of an export: the game that its books came from
_SAMPLE_TITLE = "samplelines"  # the SDK gives it to every game, and most studios leave it
_MOST_REELS_BELIEVED = 100  # far more than can be shown. A damaged count must not fill the memory.


@dataclass(frozen=True)
class BookMode:
    books: Path
    cost: Number = 1
    weights: Path | None = None
    is_listed: bool = True  # in an index.json

    def __post_init__(self) -> None:
        for path in filter(None, (self.books, self.weights)):  # even if this mode is never opened
            as_input(path)


@dataclass(frozen=True)
class Config:
    path: Path | None = None
    title: str = ""
    game_id: str = ""
    rows: tuple[int, ...] = ()
    roles: dict[str, str] = field(default_factory=dict)
    pays: dict[str, dict[int, Number]] = field(default_factory=dict)
    lines: tuple[tuple[int, ...], ...] = ()
    line_numbers: tuple[int, ...] = ()  # where the file numbers its lines
    rtps: dict[str, Number] = field(default_factory=dict)
    caps: dict[str, Number] = field(default_factory=dict)  # each mode's max win
    costs: dict[str, Number] = field(default_factory=dict)
    strips: dict[str, list[list[str]]] = field(default_factory=dict, repr=False)  # by game type
    # Of an export. It says how the game pays, which config_fe can do only in part.
    game_file: Path | None = None
    problem: str = ""  # why the file was left out

    @property
    def max_win(self) -> Number | None:
        """The highest of the modes' caps."""
        return max(self.caps.values(), default=None)


def _read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        place = getattr(error, "lineno", 1)
        cause = getattr(error, "msg", "nested too deeply")
        raise SlotvizError(f"{path}:{place}: not valid JSON ({cause}). Mend it or export it again.") from None


def folder_with_index(path: Path) -> Path | None:
    """From the index itself, its folder, or the math-sdk's folder for the game."""
    folder = path.parent if path.name == "index.json" and path.is_file() else path
    places = (folder, folder / "publish_files", folder / "library" / "publish_files")
    return next((place for place in places if (place / "index.json").is_file()), None)


def find_modes(path: Path) -> tuple[Path, dict[str, BookMode]]:
    """The folder that the books lie in, and their modes."""
    if path.is_file() and path.name != "index.json":
        listed = _modes_beside(path)
        own = {name: mode for name, mode in listed.items() if mode.books.name == path.name}
        return path.parent, own or {"base": _unlisted_mode(path)}
    if folder := folder_with_index(path):
        return folder, _listed_modes(folder)
    folder = path
    files = sorted(
        file for file in folder.glob("*") if file.suffix.lower() in SUFFIXES and "config" not in file.name
    )
    files = [file for file in files if _holds_books(file)]
    if not files:
        raise SlotvizError(
            f"{folder}: holds no index.json and no books. Give a publish folder or a book file."
        )
    return folder, {mode_named_by(file): _unlisted_mode(file) for file in files}


def _modes_beside(books: Path) -> dict[str, BookMode]:
    if not (books.parent / "index.json").is_file():
        return {}
    try:
        return _listed_modes(books.parent)
    except SlotvizError as error:
        notice(f"The books are read without their index. {error}")
        return {}


def _holds_books(file: Path) -> bool:
    """A front end's stories hold lone events too, and modules that only import the JSON file beside them."""
    if file.suffix.lower() not in (".ts", ".js"):
        return True
    return not file.stem.endswith("_events") and not file.with_suffix(".json").is_file()


def mode_named_by(file: Path) -> str:
    """Returns the mode of a file that is named as the SDK names its books."""
    return file.name.split(".")[0].removeprefix("books_")


def _unlisted_mode(books: Path) -> BookMode:
    """With no index, a mode's weights are known by their name, and its cost comes from config_fe."""
    name = mode_named_by(books)
    # The SDK's optimiser adds the _0, so that file is the later one.
    tables = [books.with_name(f"lookUpTable_{name}{ending}.csv") for ending in ("_0", "")]
    weights = next(filter(Path.is_file, tables), None)
    cost = find_config(books.parent).costs.get(name, 1)
    return BookMode(books, cost if cost > 0 else 1, weights, is_listed=False)


def _listed_modes(folder: Path) -> dict[str, BookMode]:
    path = folder / "index.json"
    try:
        listed = map(record, items(record(_read_json(path))["modes"]))
        modes = {text(mode["name"]): _listed_mode(folder, mode) for mode in listed}
        if min((mode.cost for mode in modes.values()), default=0) <= 0:
            raise ValueError("it needs at least one mode, each with a cost above 0")
    except json_values.MALFORMED as error:
        raise SlotvizError(
            f'{path}: {json_values.cause_of(error)}. Write {{"modes": [{{"name", "cost", "events", "weights"}}]}}.'
        ) from None
    return modes


def _listed_mode(folder: Path, mode: Json) -> BookMode:
    books = folder / text(mode["events"])
    weights = folder / text(mode["weights"]) if mode.get("weights") else None
    return BookMode(books, number(mode.get("cost", 1)), weights)


def _config_file(folder: Path, pattern: str) -> Path | None:
    places = (folder, folder / "configs", folder / "library" / "configs", folder.resolve().parent / "configs")
    return next((file for place in places for file in sorted(place.glob(pattern))), None)


def modes_kept_active(folder: Path) -> set[str]:
    """The modes with `auto_close_disabled`, which the SDK writes to the server's config.json."""
    path = _config_file(folder, "config.json")
    config = _read_json(path) if path else None
    modes = config.get("bookShelfConfig") if isinstance(config, dict) else None
    if not isinstance(modes, list):
        return set()
    return {
        str(mode.get("name")) for mode in modes if isinstance(mode, dict) and mode.get("autoEndRoundDisabled")
    }


def find_config(folder: Path) -> Config:
    path = _config_file(folder, "config_fe*.json")
    if path is None:
        return Config()
    data = _read_json(path)
    try:
        return _config(path, record(data))
    except (*json_values.MALFORMED, SlotvizError):
        return Config(
            problem=f"{path}: is not laid out as the math-sdk's config_fe is, so it is left out. "
            "There is no paytable, and pays are not checked."
        )


def _pairs(table: Any) -> list[tuple[str, Any]]:
    """A table's keys and values. The SDK writes a table as a list of one-entry objects."""
    parts = table if isinstance(table, list) else [table or {}]
    return [pair for part in parts for pair in record(part).items()]


def _config(path: Path, data: Json) -> Config:
    symbols = {name: record(about) for name, about in _pairs(data.get("symbols"))}
    modes = {name: record(mode) for name, mode in record(data.get("betModes") or {}).items()}
    title = text(data.get("gameName") or "")
    game_id = text(data.get("gameID") or "")
    if game_id and folded(title) == _SAMPLE_TITLE:
        title = game_id
    game_file = path.with_name(EXPORTED_GAME)
    paylines = data.get("paylines") or []
    return Config(
        path,
        title,
        game_id,
        rows=_rows(data),
        roles={name: _role(about) for name, about in symbols.items()},
        pays={name: _pays(about) for name, about in symbols.items()},
        lines=_lines(paylines),
        line_numbers=tuple(sorted(map(int, paylines))) if isinstance(paylines, dict) else (),
        rtps={name: parse_share(mode["rtp"]) for name, mode in modes.items() if mode.get("rtp")},
        caps={name: number(mode["max_win"]) for name, mode in modes.items() if mode.get("max_win")},
        costs={name: number(mode.get("cost", 1)) for name, mode in modes.items()},
        strips=_strips(data.get("paddingReels")),
        game_file=game_file if game_file.is_file() else None,
    )


def _rows(data: Json) -> tuple[int, ...]:
    """Of each reel. One number stands for all the reels."""
    rows = data.get("numRows") or []
    if isinstance(rows, list):
        return tuple(map(whole, rows))
    return (whole(rows),) * min(whole(data["numReels"]), _MOST_REELS_BELIEVED)


def _role(symbol: Json) -> str:
    special = symbol.get("special_properties") or []
    if not isinstance(special, list | dict | str):
        raise ValueError("special_properties is not a list")
    return next((role for role in ("wild", "scatter", "multiplier") if role in special), "regular")


def _pays(symbol: Json) -> dict[int, Number]:
    return {whole(count): number(pay) for count, pay in _pairs(symbol.get("paytable"))}


def _lines(lines: Any) -> tuple[tuple[int, ...], ...]:
    if isinstance(lines, dict):
        lines = [lines[key] for key in sorted(lines, key=int)]
    return tuple(tuple(map(whole, items(line))) for line in items(lines))


def _strips(sets: Any) -> dict[str, list[list[str]]]:
    """By game type. A front end only spins them, so it may have been given anything."""
    try:
        strips = {
            name: [list(map(json_values.symbol_name, items(reel))) for reel in items(reels)]
            for name, reels in record(sets).items()
        }
    except json_values.MALFORMED:
        return {}
    return {name: reels for name, reels in strips.items() if reels and all(reels)}


def paytable_of(config: Config, title: str, way_to_pay: str, tumble: bool) -> Game | None:
    """An export's own game, or else config_fe's paytable as a game with no strips. None if that is not usable."""
    if config.game_file:
        return load_game(config.game_file)
    settings = {
        "id": config.game_id or title,
        "title": title,
        "grid": {"reels": len(config.rows), "rows": list(config.rows)},
        "pays": "lines" if config.lines else way_to_pay,
        "needs_natural": True,
        "tumble": tumble,
        "max_win": config.max_win,
        "lines": config.lines,
        "symbols": {
            name: {"role": role, "pays": pay_ranges(config.pays[name])} for name, role in config.roles.items()
        },
        "reels": {},
    }
    try:
        spec = GameFile.model_validate(settings)
    except ValueError:
        return None
    if any(len(line) != len(config.rows) for line in config.lines) or not any(config.pays.values()):
        return None
    extra: dict[str, Any] = {"strips": {}, "files": (config.path,)}
    return Game.model_construct(**dict(spec), **extra)


def pay_ranges(pays: dict[int, Number]) -> dict[str, Fraction]:
    """As a game file has them. Counts in a row that pay alike become one range, such as `8-9`."""
    runs: list[list[int]] = []
    for count in sorted(pays):
        if count - 1 in pays and pays[count - 1] == pays[count]:
            runs[-1].append(count)
        else:
            runs.append([count])
    return {f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]): Fraction(pays[run[0]]) for run in runs}
