"""Files that index many things: TexturePacker atlases and Howler audio sprites."""

import json
import re
from collections import defaultdict
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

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
_LONGEST_SOUND = 1e6  # in seconds: far beyond any real sprite, and small enough to count samples in
# `win_07`, `win/7`, `win07` and `07` are frames, but `H1` and `L10` are symbols.
_NUMBERED = re.compile(r"(.*?)(?:^|[\s_./-]+|(?<=[a-z]{3})|(?<=\D)(?=0\d))\(?(\d{1,9})\)?", re.IGNORECASE)


class _Part(BaseModel):
    """Of an index. Its other keys are for other programs."""

    model_config = ConfigDict(defer_build=True, allow_inf_nan=False)


class _Corner(_Part):
    x: float = 0
    y: float = 0


class _Size(_Part):
    w: float
    h: float


class _Rectangle(_Size):
    x: float
    y: float


class _Frame(_Part):
    frame: _Rectangle  # where it lies in the image
    filename: str = ""
    rotated: bool | None = False
    source_size: _Size | None = Field(None, alias="sourceSize")  # before it was trimmed
    trimmed_at: _Corner | None = Field(None, alias="spriteSourceSize")


class _Sheet(_Part):
    image: str = ""
    frames: dict[str, _Frame] | list[_Frame] | None = None


class _Meta(_Part):
    image: str = ""
    related_multi_packs: list[str] = []


class _Atlas(_Sheet):
    """It is one sheet itself, or lists several as `textures`."""

    meta: _Meta | None = None
    textures: list[_Sheet] | None = None
    animations: dict[str, list[str]] = {}


class _AudioSprite(_Part):
    src: str | list[str] | None = None
    urls: str | list[str] | None = None
    sprite: dict[str, Annotated[list[float], Field(min_length=2)]]  # a start and a length, in milliseconds


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        deepest = max(error.errors(), key=lambda problem: len(problem["loc"]))
        keys = [str(key) for key in deepest["loc"] if "[" not in str(key)]  # the others name a type
        return f"{'.'.join(keys)}: {deepest['msg']}"
    if isinstance(error, KeyError):
        return f"it has no frame {error}"
    return str(error)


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
        atlas = _Atlas.model_validate(index)
        frames = _frames(path, atlas)
        everywhere = dict(frames)
        if atlas.meta:
            for name in atlas.meta.related_multi_packs:
                other = _Atlas.model_validate(read_index(path.parent / name))
                everywhere = _frames(path.parent / name, other) | everywhere
        runs = numbered_runs(list(everywhere))
        for name, listed in atlas.animations.items():
            runs[name] = [without_suffix(frame) for frame in listed]
        animations = {name: tuple(everywhere[frame] for frame in run) for name, run in runs.items() if run}
    except (KeyError, ValueError) as error:
        raise SlotvizError(
            f"{path}: is not a usable atlas ({_cause(error)}). Export it from TexturePacker as JSON, PixiJS or Phaser."
        ) from None
    stills = {name: (picture,) for name, picture in frames.items()}
    return {name: Art(pictures, atlas=path) for name, pictures in (animations | stills).items() if name}


def _frames(path: Path, atlas: _Atlas) -> dict[str, Picture]:
    own_image = atlas.meta.image if atlas.meta and atlas.meta.image else atlas.image
    pictures = {}
    for sheet in atlas.textures or [_Sheet(image=own_image, frames=atlas.frames)]:
        image = picture_in(_beside(path, [sheet.image], IMAGE_SUFFIXES[1:]))
        if sheet.frames is None:
            raise ValueError("it has no frames")
        named = (
            sheet.frames
            if isinstance(sheet.frames, dict)
            else {entry.filename: entry for entry in sheet.frames}
        )
        for file_name, frame in named.items():
            if not file_name:
                raise ValueError("a frame has no filename")
            name = without_suffix(file_name)
            pictures[name] = image._replace(cut=_cut(name, frame))
    return pictures


def _cut(name: str, frame: _Frame) -> Cut:
    x = int(frame.frame.x)
    y = int(frame.frame.y)
    width = int(frame.frame.w)
    height = int(frame.frame.h)
    untrimmed = frame.source_size or frame.frame
    size = (int(untrimmed.w), int(untrimmed.h))
    if min(x, y) < 0 or not all(0 < side <= limits.IMAGE_SIDE for side in (width, height, *size)):
        raise ValueError(f"the frame {name} must be from 1 to {limits.IMAGE_SIDE:,} pixels a side")
    if frame.rotated:  # it lies on its side in the image
        width, height = height, width
    corner = frame.trimmed_at or _Corner()
    return Cut(name, (x, y, x + width, y + height), bool(frame.rotated), (int(corner.x), int(corner.y)), size)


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
        sprite = _AudioSprite.model_validate(index)
        named = sprite.src or sprite.urls or []
        whole = sound_in(_beside(path, [named] if isinstance(named, str) else named, SOUND_SUFFIXES))
        sounds = {}
        for name, span in sprite.sprite.items():
            start = span[0] / 1000
            length = span[1] / 1000
            if not (0 <= start < _LONGEST_SOUND and 0 <= length < _LONGEST_SOUND):
                raise ValueError(f"the start or the length of {name} is out of range")
            sounds[name] = whole._replace(name=name, start=start, length=length, sprite=path)
    except ValueError as error:
        raise SlotvizError(
            f"{path}: is not a usable Howler sprite ({_cause(error)}). "
            "Each entry of 'sprite' is [start, length], in milliseconds."
        ) from None
    return sounds
