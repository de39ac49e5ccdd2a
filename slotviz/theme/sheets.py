"""Files that index many things: TexturePacker atlases and Howler audio sprites."""

import json
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from slotviz import limits
from slotviz.errors import SlotvizError
from slotviz.files.text import read_text
from slotviz.theme.media import (
    IMAGE_SUFFIXES,
    SOUND_SUFFIXES,
    Art,
    Cut,
    Picture,
    Sound,
    picture_in,
    sound_in,
)

SPINE_ADVICE = (
    "Spine animations cannot be played. Export them from Spine as PNG frames, or as an atlas of frames."
)
_MALFORMED = (KeyError, TypeError, ValueError, AttributeError, IndexError, OverflowError)
# `win_07`, `win/7`, `win07` and `07` are frames, but `H1` and `L10` are symbols.
_NUMBERED = re.compile(r"(.*?)(?:^|[\s_./-]+|(?<=[a-z]{3})|(?<=\D)(?=0\d))\(?(\d{1,9})\)?", re.IGNORECASE)


def read_index(path: Path) -> dict[str, Any]:
    try:
        data = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise SlotvizError(f"{path}: is not valid JSON ({error}). Export it again.") from None
    return data if isinstance(data, dict) else {}


def kind_of(index: dict[str, Any]) -> str:
    kinds = {"skeleton": "spine", "bones": "spine", "frames": "atlas", "textures": "atlas", "sprite": "audio"}
    return next((kind for key, kind in kinds.items() if key in index), "")


def without_suffix(name: str) -> str:
    return name.rpartition(".")[0] if name.lower().endswith(IMAGE_SUFFIXES + SOUND_SUFFIXES) else name


def in_order(name: object) -> list[tuple[int, str]]:
    """A sort key that puts `9` before `10`."""
    return [(int(digits or -1), text) for digits, text in re.findall(r"([0-9]{1,9})|([^0-9]+)", str(name))]


def numbered_runs(names: list[str]) -> dict[str, list[str]]:
    """The names that differ only in a number at their end, in its order, by what they share."""
    runs = defaultdict(list)
    for name in sorted(names, key=in_order):
        if found := _NUMBERED.fullmatch(name):
            runs[found[1]].append(name)
    return dict(runs)


def atlas_art(path: Path, index: dict[str, Any]) -> dict[str, Art]:
    """Its frames and its animations, by name. Numbered frames are an animation too."""
    try:
        frames = _frames(path, index)
        everywhere = dict(frames)
        for other in index.get("meta", {}).get("related_multi_packs", []):
            everywhere = _frames(path.parent / other, read_index(path.parent / other)) | everywhere
        runs = numbered_runs(list(everywhere)) | {
            name: [without_suffix(frame) for frame in listed]
            for name, listed in index.get("animations", {}).items()
        }
        animations = {name: tuple(everywhere[frame] for frame in run) for name, run in runs.items() if run}
    except _MALFORMED as error:
        raise SlotvizError(
            f"{path}: is not a usable atlas ({type(error).__name__}: {error}). "
            "Export it from TexturePacker as JSON, PixiJS or Phaser."
        ) from None
    stills = {name: (picture,) for name, picture in frames.items()}
    return {name: Art(pictures, atlas=path) for name, pictures in (animations | stills).items() if name}


def _frames(path: Path, index: dict[str, Any]) -> dict[str, Picture]:
    pictures = {}
    for sheet in index.get("textures") or [index | index.get("meta", {})]:
        image, frames = (
            picture_in(_beside(path, [sheet.get("image", "")], IMAGE_SUFFIXES[1:])),
            sheet["frames"],
        )
        named = frames.items() if isinstance(frames, dict) else ((one["filename"], one) for one in frames)
        for name, frame in named:
            pictures[without_suffix(name)] = image._replace(cut=_cut(without_suffix(name), frame))
    return pictures


def _cut(name: str, frame: dict[str, Any]) -> Cut:
    x, y, width, height = (int(frame["frame"][key]) for key in "xywh")
    whole, place = frame.get("sourceSize", frame["frame"]), frame.get("spriteSourceSize", {"x": 0, "y": 0})
    size, rotated = (int(whole["w"]), int(whole["h"])), bool(frame.get("rotated"))
    if min(x, y) < 0 or not all(0 < side <= limits.IMAGE_SIDE for side in (width, height, *size)):
        raise ValueError(f"the frame {name} must be from 1 to {limits.IMAGE_SIDE:,} pixels a side")
    across, down = (height, width) if rotated else (width, height)
    return Cut(name, (x, y, x + across, y + down), rotated, (int(place["x"]), int(place["y"])), size)


def _beside(index: Path, named: list[str], suffixes: tuple[str, ...]) -> Path:
    """The file that an index describes. Its paths are often a web page's, so the bare name is tried too."""
    paths = [Path(name.replace("\\", "/").partition("?")[0]) for name in named if name]
    tries = [index.parent / spelling for path in paths for spelling in (path, path.name)]
    tries += [index.with_name(path.stem + suffix) for path in (*paths, index) for suffix in suffixes]
    if found := next((path for path in tries if path.suffix.lower() in suffixes and path.is_file()), None):
        return found
    raise SlotvizError(
        f"{index}: needs {index.stem} as one of {', '.join(suffixes)} beside it. Put that file there."
    )


def sprite_sounds(path: Path, index: dict[str, Any]) -> dict[str, Sound]:
    try:
        named = index.get("src") or index.get("urls") or []
        whole = sound_in(_beside(path, [named] if isinstance(named, str) else named, SOUND_SUFFIXES))
        sounds = {
            name: whole._replace(name=name, start=span[0] / 1000, length=span[1] / 1000, sprite=path)
            for name, span in index["sprite"].items()
        }
        if not all(0 <= sound.start < 1e6 and 0 <= (sound.length or 0) < 1e6 for sound in sounds.values()):
            raise ValueError("a start or a length is out of range")
    except _MALFORMED as error:
        raise SlotvizError(
            f"{path}: is not a usable Howler sprite ({type(error).__name__}: {error}). "
            "Each entry of 'sprite' is [start, length], in milliseconds."
        ) from None
    return sounds
