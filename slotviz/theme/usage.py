"""What a game makes of a user's theme: the files that it leaves unused, and the symbols that lack art."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from slotviz.errors import SlotvizError, notice
from slotviz.rounds.game_info import GameInfo
from slotviz.theme.folder import Assets
from slotviz.theme.format import SymbolArt
from slotviz.theme.load import Theme, is_bundled
from slotviz.theme.media import IMAGE_SUFFIXES, SOUND_SUFFIXES, Art, Sound

_UNMATCHED = "No symbol, part of the stage or sound has such a name. Rename it, or name it in a theme file."
_UNNAMED = "The theme file does not name it. Name it there, or add 'art: .' to match files by their names."
_SHADOWED = "Another file of the same name is used in its place."
_FOREIGN = "It is not a picture, an atlas, a sound or a font that the theme names."


def symbol_art(theme: Theme, game: GameInfo) -> dict[str, SymbolArt]:
    return {name: theme.art_for(name, about.title, about.role) for name, about in game.symbols.items()}


def media_in_use(theme: Theme, game: GameInfo) -> list[Art | Sound]:
    return [*theme.media(), *(art for entry in symbol_art(theme, game).values() for art in entry.pieces)]


def symbols_without_art(theme: Theme, game: GameInfo) -> list[str]:
    """Of a user's theme that has art for some, also those that fall back on a bundled theme's."""
    files = {name: [art.files[0] for art in entry.pieces] for name, entry in symbol_art(theme, game).items()}
    own = [name for name, paths in files.items() if not all(map(is_bundled, paths))]
    return [name for name, paths in files.items() if not paths or (own and name not in own)]


def warn_if_ignored(theme: Theme, game: GameInfo) -> None:
    art = (art for entry in symbol_art(theme, game).values() for art in entry.pieces)
    folder = theme.trees[-1]
    if folder.is_dir() and all(is_bundled(piece.files[0]) for piece in art):
        notice(
            f"{folder}: nothing in it is named after a symbol of this game ({', '.join(game.symbols)}). "
            "'slotviz check' with this --theme lists what is not used."
        )


def _folders(theme: Theme) -> list[Path]:
    own = [path for path in theme.trees if not is_bundled(path)]
    folders = {
        (path if path.is_dir() else path.parent).resolve()
        for path in own
        if path.is_dir() or path.name == "theme.yaml"
    }
    return sorted(folder for folder in folders if not any(parent in folders for parent in folder.parents))


def _entries(piece: Art | Sound) -> set[tuple[Path, str]]:
    """The entries of an atlas or an audio sprite that it takes."""
    if isinstance(piece, Sound):
        return {(piece.path.resolve(), piece.name)} if piece.name else set()
    return {(picture.path.resolve(), picture.cut.name) for picture in piece.pictures if picture.cut}


def unused(theme: Theme, game: GameInfo) -> Iterator[str]:
    """A line for each cause, which names every file."""
    media = media_in_use(theme, game)
    fonts = theme.fonts.display, theme.fonts.text, *theme.fonts.fallback
    used = {
        file.resolve() for file in (*theme.trees, *fonts, *(file for piece in media for file in piece.files))
    }
    stems = {file.with_suffix("") for file in used}
    taken = {entry for piece in media for entry in _entries(piece)}
    for folder in _folders(theme):
        try:
            assets = Assets(folder)
        except SlotvizError as error:
            yield str(error)
            continue
        listed = assets.media
        unmatched = _UNMATCHED if folder in map(Path.resolve, theme.trees) else _UNNAMED
        known = {file for piece in listed for file in piece.files}
        causes = defaultdict(list)
        for file in assets.files:
            if file.resolve() in used:
                continue
            playable = file in known or file.suffix.lower() in IMAGE_SUFFIXES + SOUND_SUFFIXES
            if not playable:
                cause = _FOREIGN
            elif file.with_suffix("") in stems:
                cause = _SHADOWED
            else:
                cause = unmatched
            causes[assets.unusable.get(file, cause)].append(file.relative_to(folder).as_posix())
        yield from (
            f"{folder.name}: not used: {', '.join(names)}. {cause}" for cause, names in causes.items()
        )
        spare = defaultdict(list)
        for file, name in sorted({entry for piece in listed for entry in _entries(piece)} - taken):
            if file in used:
                spare[file.name].append(name)
        yield from (f"{file}: not used in it: {', '.join(names)}." for file, names in spare.items())
