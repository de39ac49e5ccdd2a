"""Finding and loading game files."""

from functools import reduce
from pathlib import Path
from typing import Any, cast

from slotviz import limits
from slotviz.errors import SlotvizError, nearest, quoted
from slotviz.files.document import (
    Key,
    describe,
    drop_key,
    merge,
    read_family,
    refuse,
    validate,
    value_of,
)
from slotviz.files.folders import CONFIGS
from slotviz.files.values import Invalid, parse_path
from slotviz.files.yaml_tree import YamlTable
from slotviz.game.board import Cell, match_symbol
from slotviz.game.conflicts import conflicts
from slotviz.game.counts import strip_of
from slotviz.game.format import GameFile, Strip
from slotviz.game.lines import usual_lines
from slotviz.game.model import Game, Strips
from slotviz.game.strips import read_strips

DEFAULT_GAME = "gem-storm"
_REPLACED_WHOLE = frozenset(
    {
        "pays",
        "values",
        "free_values",
        "awards",
        "retrigger",
        "prizes",
        "rows",
        "chain",
        "land",
        "rewards",
        "weights",
        "strip",
        "bets",
    }
)


def bundled_games() -> list[str]:
    return sorted(
        (path.stem for path in CONFIGS.glob("*.yaml")), key=lambda name: (name != DEFAULT_GAME, name)
    )


def bundled_models() -> list[str]:
    return sorted(path.stem for path in CONFIGS.glob("models/*.yaml"))


def bundled_ids() -> list[str]:
    return bundled_games() + bundled_models()


def locate_game(source: str | Path) -> Path:
    if source in bundled_games():
        return CONFIGS / f"{source}.yaml"
    if source in bundled_models():
        return CONFIGS / "models" / f"{source}.yaml"
    if Path(source).exists():
        return Path(source)
    hint = nearest(str(source), bundled_ids())
    raise SlotvizError(f"{source}: no such file, and no bundled game has this id. {hint}")


def load_game(source: str | Path) -> Game:
    """Loads a bundled game by its id, or a game file by its path."""
    return game_of(family_of(source))


def family_of(source: str | Path) -> list[YamlTable]:
    """The settings of a game's file, after those of the files that it extends."""
    return read_family(locate_game(source), _locate_parent)


def settings_of(family: list[YamlTable]) -> YamlTable:
    """Each file's settings, laid over those of the file that it extends."""
    for parent in family[:-1]:
        _drop_identity(parent)
    return reduce(lambda base, over: merge(base, over, _REPLACED_WHOLE), family)


def game_of(family: list[YamlTable]) -> Game:
    path = family[-1].file
    tree = settings_of(family)
    spec = validate(GameFile, tree)
    if "base" not in spec.reels:
        refuse(tree, [(["reels"], "has no base set. Add base: with a strip file or one list a reel.")])
    strip_files = [reels for reels in spec.reels.values() if isinstance(reels, Path)]
    derived: dict[str, Any] = {
        "id": spec.id or path.stem,
        "title": spec.title or spec.id or path.stem,
        "theme": _theme_reference(tree, spec),
        "strips": {name: _load_strips(tree, spec, name) for name in spec.reels},
        "files": (*(member.file for member in reversed(family)), *strip_files),
    }
    if top := spec.grid.top:
        derived["top_strip"] = _cells_of(tree, spec, ("grid", "top", "strip"), top.strip, spec.grid.reels)
    game = Game.model_construct(**(dict(spec) | derived))
    if isinstance(name := cast(object, spec.lines), str):
        try:
            derived["lines"] = usual_lines(name, game.heights)
            game = Game.model_construct(**(dict(spec) | derived))
        except Invalid as error:
            refuse(tree, [(["lines"], str(error))])
    refuse(tree, conflicts(game))
    return game


def _locate_parent(name: Any) -> Path:
    path = parse_path(name)
    if path.exists():
        return path
    return locate_game(name if name in bundled_games() else path)


def _drop_identity(parent: YamlTable) -> None:
    """A model is a game of its own: it must not pass for its base, or claim its base's RTP."""
    drop_key(parent, "id")
    sections = [value_of(parent, "sheet")]
    modes = value_of(parent, "modes")
    if isinstance(modes, dict):
        sections += modes.values()
    for section in sections:
        if isinstance(section, dict):
            for key in ("game_id", "rtp", "rtp_source", "checked"):
                drop_key(section, key)


def is_a_path(theme: str) -> bool:
    return any(mark in theme for mark in "./\\")


def _theme_reference(tree: YamlTable, spec: GameFile) -> str:
    """A bundled theme's name stays a name; anything that looks like a path starts at the game file."""
    if not is_a_path(spec.theme):
        return spec.theme
    return str(parse_path(value_of(tree, "theme")).resolve())


def _load_strips(tree: YamlTable, spec: GameFile, name: str) -> Strips:
    key = ("reels", name)
    reels = spec.reels[name]
    if isinstance(reels, Path) and not reels.is_file():
        refuse(tree, [(key, f"there is no file {reels}. Write its path from the game file's folder.")])
    strips: list[Any]
    if isinstance(reels, Path):
        strips = list(read_strips(reels, spec.symbols, spec.grid.reels))
    elif isinstance(reels, dict):  # the same counts on every reel
        strips = [reels] * spec.grid.reels
    else:
        strips = list(reels)
    if len(strips) != spec.grid.reels:
        refuse(tree, [(key, f"has {len(strips)} reels. Give {spec.grid.reels}, as grid.reels says.")])
    return tuple(_cells_of(tree, spec, (*key, reel), strip, reel) for reel, strip in enumerate(strips))


def _cells_of(tree: YamlTable, spec: GameFile, key: Key, strip: Strip, reel: int) -> tuple[Cell, ...]:
    if len(strip) > limits.STRIP_STOPS:
        refuse(
            tree, [(key, f"reel {reel + 1} is over the limit of {limits.STRIP_STOPS:,} stops. Shorten it.")]
        )
    names = {}
    for text in dict.fromkeys(strip):
        if not (name := match_symbol(text, spec.symbols)):
            message = f"{quoted(text)} is not a symbol of this game. {nearest(text, spec.symbols)}"
            raise SlotvizError(describe(tree, key, message, at=text))
        names[text] = name
    if isinstance(strip, dict):
        strip = strip_of(strip, {text: spec.symbols[name].stack for text, name in names.items()}, reel)
    cells = {text: Cell(name, spec.symbols[name].multiplier) for text, name in names.items()}
    return tuple(cells[text] for text in strip)
