"""Finding and loading themes."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from slotviz.errors import SlotvizError, nearest
from slotviz.files.document import find_key, merge, read_family, validate
from slotviz.files.folders import ASSETS
from slotviz.files.inputs import as_input
from slotviz.files.values import parse_path
from slotviz.files.yaml_tree import Table
from slotviz.theme.format import IMAGE_SUFFIXES, SymbolArt, ThemeFile, parse_picture

_THEMES = ASSETS / "themes"
_REPLACED_WHOLE = frozenset({"tiers"})
_SCENERY = ("backdrop", "free_backdrop", "ornament", "coin", "shield", "house")


class Theme(ThemeFile):
    name: str
    layers: tuple[dict[str, SymbolArt], ...]  # by folded name; the first that knows a symbol wins
    files: tuple[Path, ...]

    def art_for(self, symbol: str, title: str) -> SymbolArt:
        found = (layer.get(symbol.casefold()) or layer.get(_folded(title)) for layer in self.layers)
        entry = next(filter(None, found), SymbolArt())
        if entry.art:
            as_input(entry.art.path)
        return entry

    def with_reduced_motion(self, reduced: bool = True) -> "Theme":
        return self.model_copy(update={"motion": self.motion.model_copy(update={"reduced": reduced})})


def _folded(name: str) -> str:
    return name.casefold().replace("_", " ").replace("-", " ")


def bundled_themes() -> list[str]:
    return sorted(path.parent.name for path in _THEMES.glob("*/theme.yaml"))


def _locate(name: str) -> Path:
    bundled = name in bundled_themes() or (name.lower() in bundled_themes() and not Path(name).exists())
    path = _THEMES / name.lower() if bundled else Path(name)
    if not path.exists():
        raise SlotvizError(
            f"{name}: no such theme file, folder or bundled theme. {nearest(name, bundled_themes())}"
        )
    return path / "theme.yaml" if (path / "theme.yaml").is_file() else path


def _locate_parent(name: Any) -> Path:
    return _locate(name if str(name).lower() in bundled_themes() else str(parse_path(name)))


def _images_in(folder: Path) -> dict[str, Path]:
    files = sorted(file for file in folder.glob("*") if file.suffix.lower() in IMAGE_SUFFIXES)
    return {key: file for file in files for key in (file.stem.casefold(), _folded(file.stem))}


def _family(name: str) -> list[Table]:
    path = _locate(name)
    if not path.is_dir():
        return read_family(path, _locate_parent)
    images = _images_in(path)
    if not images:
        raise SlotvizError(
            f"{path}: holds no theme.yaml and no images. Add PNG or SVG files named after the symbols."
        )
    tree = Table(
        {key: str(images[_folded(key)]) for key in _SCENERY if _folded(key) in images}, art=str(path)
    )
    if "backdrop" in tree:
        tree.setdefault("free_backdrop", tree["backdrop"])
    tree.file, tree.line = path, 1
    return [tree]


def load_theme(name: str | None, own: str = "default") -> Theme:
    """The theme `name` laid over the game's `own`, whose art then serves the symbols that it lacks."""
    family = _family(name or own)
    if name and family[-1].file != _locate("default"):
        with suppress(SlotvizError):  # a theme is one way round a game's own being lost
            family = _family(own) + family
    if family[0].file != _locate("default"):
        family = _family("default") + family
    layers, merged = [], family[0]
    for tree in family:
        merged.pop(find_key(merged, "art") or "", None)
        merged.pop(find_key(merged, "symbols") or "", None)
        merged = merge(merged, tree, _REPLACED_WHOLE)
        spec = validate(ThemeFile, merged)
        images = _images_in(spec.art) if spec.art else {}
        layer = {
            key: SymbolArt.model_construct(art=parse_picture(file), label="") for key, file in images.items()
        }
        layers.append(layer | {symbol.casefold(): art for symbol, art in spec.symbols.items()})
    for picture in filter(None, (getattr(spec, key) for key in _SCENERY)):
        as_input(picture.path)
    pictures = [entry.art for layer in layers for entry in layer.values()] + [
        getattr(spec, key) for key in _SCENERY
    ]
    files = [*(tree.file for tree in family), spec.art, *(picture.path for picture in pictures if picture)]
    derived: dict[str, Any] = {
        "name": name or own,
        "layers": tuple(reversed(layers)),
        "files": tuple(dict.fromkeys(filter(None, [*files, spec.fonts.display, spec.fonts.text]))),
    }
    return Theme.model_construct(**dict(spec), **derived)
