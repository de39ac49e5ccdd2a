"""A folder of a game's assets, read by the names of its files and of the entries in its atlases."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from slotviz import limits
from slotviz.errors import SlotvizError, notice
from slotviz.theme import sheets
from slotviz.theme.media import IMAGE_SUFFIXES, SOUND_SUFFIXES, Art, Sound, picture_in, sound_in

Found = TypeVar("Found")

# The names that studios use, the likeliest first. They are compared with spaces left out.
_STATES = {
    "art": "still static idle default",
    "landing": "landing land landed stop drop",
    "winning": "winning win anim animation active",
    "leaving": "leaving leave explode explosion destroy vanish remove",
}
_SCENERY = {
    "backdrop": "backdrop background bg basebackground backgroundbase bgbase basebg mainbackground bgmain",
    "free_backdrop": "freebackdrop freebackground backgroundfree backgroundfreespins bgfree bgfreespins bgfs "
    "freebg bonusbackground backgroundbonus bgbonus bgfeature",
    "logo": "logo gamelogo",
    "frame": "frame frameedge reelframe reelsframe boardframe",
    "free_frame": "freeframe framefree",
    "board": "board framebg reelbg reelsbg reelbackground reelsbackground boardbg",
    **{key: key.replace("_", "") for key in ("ornament", "coin", "shield", "house", "crest", "plaque")},
    **{key: key.replace("_", "") for key in ("chest", "open_chest", "confetti")},
}
BANNERS = {
    "free_spins": "freespins freespin fsintro",
    "retrigger": "retrigger morefreespins",
    "bonus": "bonusintro",
    "total_win": "totalwin",
    "pick": "pickone pick",
    **{f"{tier}_win": f"{tier}win" for tier in ("big", "super", "mega", "epic", "max")},
}
_SOUNDS = {
    "spin": "spin btnspin spinstart reelspin",
    "land": "land reelstop stop",
    "scatter": "scatter scatterstop scatterland",
    "tease": "tease anticipationstart anticipation",
    "win": "win tumblewin winsmall smallwin winlevelsmall",
    "pop": "pop explode explosion tumble wildexplode",
    "fly": "fly multipliercombinea",
    "multiply": "multiply multiplier multiplierwin multiplierup",
    "feature": "feature bonus scatterwin",
    "clank": "clank",
    "coins": "coins coin winlevelend",
    "fanfare": "fanfare bigwin introfs",
}
_MUSIC = {
    "music": "music bgm bgmmain bgmbase musicmain musicbase mainmusic basemusic",
    "free_music": "freemusic musicfree bgmfree bgmfreespin bgmfreespins bgmbonus musicbonus musicfreespins",
}
_FILLERS = {"symbol", "symbols", "sym", "sprite", "sprites", "img", "banner", "sfx", "snd", "sound", "jng"}
_VALUE = re.compile(r"(.+?) ?(?:x(\d{1,6})|(?<= )(\d{1,6})x)")  # `m x2` or `m 2x`
_SPINE_SUFFIXES = (".atlas", ".skel", ".spine")


def folded(name: str) -> str:
    return " ".join(name.casefold().replace("_", " ").replace("-", " ").split())


def _spellings(path: str) -> list[str]:
    """`symbols/H1/win@2x` may mean `win`, `h1 win` or `symbols h1 win`, with or without its filler words."""
    path = re.sub(r"@[\d.]+x", "", path)
    spellings = []
    for spelling in (path, re.sub(r"(?<=[a-z\d])(?=[A-Z][a-z])", " ", path)):
        parts = [folded(part) for part in spelling.split("/")]
        for count in (1, 2):
            words = " ".join(parts[-count:]).split()
            spellings += [" ".join(words), " ".join(word for word in words if word not in _FILLERS)]
    return [spelling for spelling in dict.fromkeys(spellings) if spelling]


def _by_spelling(named: Mapping[str, Found]) -> dict[str, Found]:
    """Where two share a spelling, the one that lies nearer the top has it."""
    ranked = sorted(named, key=lambda name: name.count("/"))
    return {spelling: named[name] for name in reversed(ranked) for spelling in _spellings(name)}


def _matches(named: Mapping[str, Found], wanted: dict[str, str]) -> dict[str, Found]:
    squashed = {spelling.replace(" ", ""): found for spelling, found in named.items()}
    hits = {
        key: [squashed[name] for name in names.split() if name in squashed] for key, names in wanted.items()
    }
    return {key: found[0] for key, found in hits.items() if found}


def files_in(folder: Path) -> list[Path]:
    def walk() -> Iterator[Path]:
        for parent, folders, names in os.walk(folder):
            folders[:] = sorted(name for name in folders if name[0] != "." and name != "node_modules")
            yield from (Path(parent, name) for name in sorted(names) if name[0] != ".")

    files = list(islice(walk(), limits.THEME_FOLDER_FILES + 1))
    if len(files) > limits.THEME_FOLDER_FILES:
        raise SlotvizError(
            f"{folder}: is over the limit of {limits.THEME_FOLDER_FILES:,} files. Name the folder with the art."
        )
    return [file for file in files if file.is_file()]


@dataclass
class Assets:
    """All that a folder holds. Names are paths from the folder, with no suffix."""

    folder: Path
    art: dict[str, Art] = field(default_factory=dict)
    sounds: dict[str, Sound] = field(default_factory=dict)
    unusable: dict[Path, str] = field(default_factory=dict)  # and why

    def __post_init__(self) -> None:
        self.files = files_in(self.folder)
        for file in self.files:
            if file.suffix.lower() == ".json":
                self._add_index(file)
            elif file.suffix.lower() in _SPINE_SUFFIXES:
                self._add_spine(file)
        packed = {file for one in self.media for file in one.files}
        loose = [file for file in self.files if file not in packed and file not in self.unusable]
        stills = {
            self._name(file): picture_in(file) for file in loose if file.suffix.lower() in IMAGE_SUFFIXES
        }
        runs = {
            name: [stills[one] for one in run] for name, run in sheets.numbered_runs(list(stills)).items()
        }
        for name, pictures in (runs | {name: [picture] for name, picture in stills.items()}).items():
            self.art[name] = Art(tuple(pictures))
        self.sounds |= {
            self._name(file): sound_in(file) for file in loose if file.suffix.lower() in SOUND_SUFFIXES
        }

    @property
    def media(self) -> list[Art | Sound]:
        return [*self.art.values(), *self.sounds.values()]

    def _name(self, file: Path) -> str:
        return file.relative_to(self.folder).with_suffix("").as_posix()

    def _add_index(self, file: Path) -> None:
        try:
            index = sheets.read_index(file)
            match sheets.kind_of(index):
                case "atlas":
                    entries = sheets.atlas_art(file, index)
                    self.art |= {f"{self._name(file)}/{name}": art for name, art in entries.items()}
                case "audio":
                    sounds = sheets.sprite_sounds(file, index)
                    self.sounds |= {f"{self._name(file)}/{name}": one for name, one in sounds.items()}
                case "spine":
                    self.unusable[file] = sheets.SPINE_ADVICE
        except SlotvizError as error:
            self.unusable[file] = str(error).removeprefix(f"{file}: ")
            notice(f"{error} It is left out.")

    def _add_spine(self, file: Path) -> None:
        """Its pages hold body parts, which must not pass for symbols."""
        pages = [other for other in self.files if other.with_suffix("") == file.with_suffix("")]
        self.unusable |= dict.fromkeys(
            pages if file.suffix.lower() == ".atlas" else [file], sheets.SPINE_ADVICE
        )

    def symbols(self) -> dict[str, dict[str, Any]]:
        """For each name that a symbol might have, the keys of its entry in a theme file."""
        entries: dict[str, dict[str, Any]] = {}
        states = {word: state for state, words in _STATES.items() for word in words.split()}
        for spelling, art in _by_spelling(self.art).items():
            entries.setdefault(spelling, {}).setdefault("art", art)
            words = spelling.split()
            for word, name in ((words[-1], words[:-1]), (words[0], words[1:])):
                if name and word in states:
                    entries.setdefault(" ".join(name), {})[states[word]] = art
            if found := _VALUE.fullmatch(spelling):  # `m1 2x` is the symbol M1, or M, showing ×2
                for symbol in {found[1], found[1].rstrip("0123456789")}:
                    entries.setdefault(symbol, {}).setdefault("values", {})[int(found[2] or found[3])] = art
        return entries

    def keys(self) -> dict[str, Any]:
        """The rest of a theme file."""
        art = _by_spelling(self.art)
        sounds = _by_spelling(self.sounds)
        endings = {spelling.rpartition(" ")[2] for spelling in art}
        codes = [code for code in sorted(endings) if len(code) == 2 and code.isalpha()]
        banners = dict(BANNERS)
        for key, names in BANNERS.items():
            for code in codes:  # `big_win_de` is the banner `big_win.de`
                banners[f"{key}.{code}"] = " ".join(name + code for name in names.split())
        runs = {
            name: [self.sounds[one] for one in run]
            for name, run in sheets.numbered_runs([*self.sounds]).items()
        }
        rising = _by_spelling(runs | {name: [sound] for name, sound in self.sounds.items()})
        tables = {"banners": _matches(art, banners), "sounds": _matches(rising, _SOUNDS)}
        return (
            _matches(art, _SCENERY)
            | _matches(sounds, _MUSIC)
            | {key: one for key, one in tables.items() if one}
        )
