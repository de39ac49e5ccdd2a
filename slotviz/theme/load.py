"""Finding and loading themes."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from slotviz.errors import SlotvizError, nearest, quoted
from slotviz.files.document import (
    Section,
    drop_key,
    find_key,
    merge,
    read_family,
    refuse,
    validate,
    value_at,
    value_of,
)
from slotviz.files.folders import ASSETS
from slotviz.files.guard import as_input
from slotviz.files.values import Invalid, as_keyword, parse_path
from slotviz.files.yaml_tree import YamlTable
from slotviz.theme.folder import BANNERS, Assets, folded
from slotviz.theme.format import BUNDLED_FONTS, CUES, SymbolArt, ThemeFile
from slotviz.theme.media import Art, Sound
from slotviz.theme.motion import TURBO_SPEED, Easing, Motion, Timing
from slotviz.theme.sheets import SPINE_ADVICE

_THEMES = ASSETS / "themes"
_REPLACED_WHOLE = frozenset({"tiers", "landing", "winning", "leaving"})
_OWN_TO_A_LAYER = ("art", "symbols")
# A theme that replaces one of these also drops what the theme below had made to go with it.
_COMPANIONS = {
    "backdrop": ("free_backdrop", "scenery"),
    "frame": ("free_frame", "ornament"),
    "chest": ("open_chest",),
    "music": ("free_music",),
}


class Layer(NamedTuple):
    symbols: dict[str, SymbolArt]  # by folded name
    renames: bool  # whether its titles come before the game's


class Theme(ThemeFile):
    name: str
    layers: tuple[Layer, ...]  # the first that knows a symbol wins
    trees: tuple[Path, ...]  # its theme files, and the folders of art
    stated: frozenset[str]  # the keys of motion that its user's files set, such as timing.fall
    speed: float = 1  # of what no timing sets, such as a symbol's own animation

    def _entry(self, symbol: str, title: str, role: str) -> tuple[SymbolArt, bool]:
        for symbols, renames in self.layers:
            for name in (symbol.casefold(), folded(symbol), folded(title), role):
                if name in symbols:
                    return symbols[name], renames
        return SymbolArt(), False

    def art_for(self, symbol: str, title: str, role: str = "") -> SymbolArt:
        """By the symbol's name, its title in the game, or a role such as `wild`."""
        entry, _ = self._entry(symbol, title, role)
        for file in (file for art in entry.pieces for file in art.files):
            as_input(file)
        return entry

    def title_for(self, symbol: str, title: str, role: str = "") -> str:
        """A bundled theme that a game merely borrows leaves the game's own titles alone."""
        entry, renames = self._entry(symbol, title, role)
        return entry.title if entry.title and (renames or title == symbol) else title

    def calmed(self) -> "Theme":
        """Returns it with reduced motion."""
        return self.model_copy(update={"motion": self.motion.model_copy(update={"reduced": True})})

    def in_turbo(self) -> "Theme":
        """Returns it with Turbo's timings: those of its `turbo` table, and the others hurried."""
        if self.speed == TURBO_SPEED:
            return self
        timing = {name: length / TURBO_SPEED for name, length in self.timing} | self.turbo
        tier_lengths = {title: length / TURBO_SPEED for title, length in self.tier_lengths.items()}
        return self.model_copy(
            update={
                "timing": self.timing.model_copy(update=timing),
                "tier_lengths": {} if "tier" in self.turbo else tier_lengths,
                "speed": TURBO_SPEED,
            }
        )

    def has_the_art_of(self, other: "Theme") -> bool:
        """Whether the two differ at most in their motion, so that pictures drawn for one serve the other."""
        return self.layers is other.layers

    @cached_property
    def display_fonts(self) -> tuple[str, ...]:
        return tuple(map(str, (self.fonts.display, *self.fonts.fallback, BUNDLED_FONTS["black"])))

    @cached_property
    def text_fonts(self) -> tuple[str, ...]:
        return tuple(map(str, (self.fonts.text, *self.fonts.fallback, BUNDLED_FONTS["semibold"])))

    def media(self) -> Iterator[Art | Sound]:
        """All of it but the symbols."""
        yield from (value for _, value in self if isinstance(value, Art | Sound))
        yield from (
            *self.banners.values(),
            *self.effects.values(),
            *(drifter.art for drifter in self.scenery),
        )
        yield from (sound for sounds in self.sounds.values() for sound in sounds)

    @cached_property
    def files(self) -> tuple[Path, ...]:
        symbols = (art for layer in self.layers for entry in layer.symbols.values() for art in entry.pieces)
        media = (file for one in (*self.media(), *symbols) for file in one.files)
        return tuple(
            dict.fromkeys([*self.trees, *media, self.fonts.display, self.fonts.text, *self.fonts.fallback])
        )


def bundled_themes() -> list[str]:
    return sorted(path.parent.name for path in _THEMES.glob("*/theme.yaml"))


def is_bundled(path: Path) -> bool:
    return path.is_relative_to(_THEMES)


def presets() -> dict[str, Path]:
    """Returns the bundled themes that set only motion, by name."""
    return {path.stem: path for path in sorted((_THEMES / "presets").glob("*.yaml"))}


def bundled_names() -> list[str]:
    """Returns every name that stands for a theme, and is no path."""
    return [*bundled_themes(), *presets()]


def locate_theme(name: str) -> Path:
    if name.lower() in presets() and not Path(name).exists():
        return presets()[name.lower()]
    bundled = name in bundled_themes() or (name.lower() in bundled_themes() and not Path(name).exists())
    path = _THEMES / name.lower() if bundled else Path(name)
    if not path.exists():
        raise SlotvizError(
            f"{name}: no such theme file, folder or bundled theme. {nearest(name, bundled_names())}"
        )
    return path / "theme.yaml" if (path / "theme.yaml").is_file() else path


def _locate_parent(name: Any) -> Path:
    return locate_theme(name if str(name).lower() in bundled_names() else str(parse_path(name)))


def _table(file: Path, keys: dict[str, Any]) -> YamlTable:
    table = YamlTable(
        {key: _table(file, value) if isinstance(value, dict) else value for key, value in keys.items()}
    )
    table.file = file
    table.line = 1
    return table


def _family(name: str) -> list[YamlTable]:
    path = locate_theme(name)
    return [_table(path, {"art": str(path)})] if path.is_dir() else read_family(path, _locate_parent)


def _assets_of(tree: YamlTable) -> Assets | None:
    try:
        folder = parse_path(value_of(tree, "art"))
    except Invalid:
        return None
    assets = Assets(folder) if folder.is_dir() else None
    if assets and tree.file.is_dir() and not (assets.art or assets.sounds):
        causes = dict.fromkeys(
            why if why == SPINE_ADVICE else f"{file.name} {why}" for file, why in assets.unusable.items()
        )
        raise SlotvizError(
            f"{tree.file}: holds no theme.yaml and no images that can be used. "
            + (" ".join(causes) or "Add PNG or SVG files named after the symbols.")
        )
    return assets


def _laid_over(merged: YamlTable, tree: YamlTable) -> YamlTable:
    given = [key for key in _COMPANIONS if value_of(tree, key)]
    for key in (*_OWN_TO_A_LAYER, *(companion for name in given for companion in _COMPANIONS[name])):
        drop_key(merged, key)
    merged = merge(merged, tree, _REPLACED_WHOLE)
    if not find_key(merged, "free_backdrop"):
        merged["free_backdrop"] = value_of(merged, "backdrop")
    return merged


def _symbols_of(spec: ThemeFile, assets: Assets | None, lower: list[Layer]) -> dict[str, SymbolArt]:
    found = {
        name: SymbolArt.model_construct(**keys, label="")
        for name, keys in (assets.symbols() if assets else {}).items()
    }
    for name, entry in spec.symbols.items():
        # An entry with no still adds to what the folder of art, or the theme below, has for the symbol.
        known = (
            symbols.get(name.casefold()) for symbols in (found, *(one.symbols for one in reversed(lower)))
        )
        below = next(filter(None, known), None) if entry.model_fields_set and not entry.art else None
        given = {key: getattr(entry, key) for key in entry.model_fields_set}
        found[name.casefold()] = below.model_copy(update=given) if below else entry
    return found


def _motion_keys_in(tree: YamlTable) -> set[str]:
    sections: dict[str, type[Section]] = {
        "timing": Timing,
        "turbo": Timing,
        "easing": Easing,
        "motion": Motion,
    }
    return {
        f"{section}.{name}"
        for section, model in sections.items()
        for name in model.model_fields
        if value_at(tree, (section, name)) is not None
    }


def _check_banners(spec: ThemeFile, tree: YamlTable) -> None:
    known = [*BANNERS, *(str(as_keyword(title)) for title in (*spec.tiers.values(), spec.max_win_title))]
    own = value_of(tree, "banners") or {}
    unknown = [key for key in own if str(as_keyword(key)).partition(".")[0] not in known]
    refuse(
        tree,
        [(("banners", key), f"there is no banner {quoted(key)}. {nearest(key, known)}") for key in unknown],
    )


def _check_tier_lengths(spec: ThemeFile, tree: YamlTable) -> None:
    titles = [*spec.tiers.values(), spec.max_win_title]
    own = value_of(tree, "tier_lengths") or {}
    unknown = [key for key in own if as_keyword(key) not in map(as_keyword, titles)]
    refuse(
        tree,
        [
            (("tier_lengths", key), f"no tier has the title {quoted(key)}. {nearest(key, titles)}")
            for key in unknown
        ],
    )


def _check_sounds(spec: ThemeFile, tree: YamlTable) -> None:
    """A sound of the theme's own goes with the effect of its name."""
    known = [*CUES, *spec.effects]
    unknown = [key for key in value_of(tree, "sounds") or {} if as_keyword(key) not in known]
    refuse(
        tree,
        [(("sounds", key), f"there is no sound for {quoted(key)}. {nearest(key, known)}") for key in unknown],
    )


def load_theme(name: str | None, own: str = "default") -> Theme:
    """The theme `name` laid over the game's `own`, whose art then serves the symbols that it lacks."""
    chosen = _family(name) if name else []
    borrowed = [] if name else _family(own)
    if chosen and chosen[-1].file != locate_theme("default"):
        with suppress(SlotvizError):  # the game's own theme may be missing, and this one given instead
            borrowed = _family(own)
    if (borrowed + chosen)[0].file != locate_theme("default"):
        borrowed = _family("default") + borrowed
    layers: list[Layer] = []
    trees = []
    stated: set[str] = set()
    merged = _table((borrowed + chosen)[0].file, {})
    for number, tree in enumerate(borrowed + chosen):
        if not is_bundled(tree.file):
            stated |= _motion_keys_in(tree)
        if assets := _assets_of(tree):
            tree = merge(_table(tree.file, assets.keys()), tree)
        if value_at(tree, ("colours", "wins")) and not is_bundled(tree.file):
            # A user who lists the wins' colours gets them in that order, unless the same file says otherwise.
            tree = merge(_table(tree.file, {"motion": {"win_colours": "in_order"}}), tree)
        merged = _laid_over(merged, tree)
        spec = validate(ThemeFile, merged)
        _check_banners(spec, tree)
        _check_sounds(spec, tree)
        _check_tier_lengths(spec, tree)
        renames = not is_bundled(tree.file) or (number >= len(borrowed) and name != own)
        layers.append(Layer(_symbols_of(spec, assets, layers), renames))
        trees.append(tree.file)
        if spec.art:
            trees.append(spec.art)
    derived: dict[str, Any] = {"name": name or own, "layers": tuple(reversed(layers)), "trees": tuple(trees)}
    theme = Theme.model_construct(**dict(spec), **derived, stated=frozenset(stated))
    for file in (file for one in theme.media() for file in one.files):
        as_input(file)
    return theme
