"""The theme folder that a capture fills."""

import io
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from PIL import Image, ImageStat

from slotviz.files.atomic import new_folder, write_file

_HEADING = "# Captured by slotviz from a built game. The art belongs to the game's makers.\n"
_JPEG_QUALITY = 92


@dataclass
class ThemeFolder:
    """A captured theme. It is held in memory, so that a capture that fails leaves nothing behind."""

    keys: dict[str, Any] = field(default_factory=lambda: {"format": 1})
    files: dict[str, bytes] = field(default_factory=dict)
    captured: list[str] = field(default_factory=list)  # in words
    missing: list[str] = field(default_factory=list)
    _folders: dict[tuple[bytes, ...], str] = field(default_factory=dict)  # by their frames

    def add_scenery(self, key: str, picture: Image.Image) -> None:
        name = f"{key}.jpg" if picture.mode == "RGB" else f"{key}.png"
        self.files[name] = _encoded(picture)
        self.keys[key] = name
        if key == "board":
            colour = "#{:02x}{:02x}{:02x}".format(*map(round, ImageStat.Stat(picture).mean[:3]))
            self.keys["colours"] = {"board": colour, "free_board": colour}

    def add_frames(self, symbol: str, state: str, frames: list[Image.Image]) -> str:
        """Returns their folder. Symbols that leave in the same way share one."""
        pngs = tuple(map(_encoded, frames))
        if pngs not in self._folders:
            folder = "symbols/" + re.sub(r"[^\w-]", "_", f"{symbol}_{state}", flags=re.ASCII)
            while folder.lower() in map(str.lower, self._folders.values()):
                folder += "_"
            self._folders[pngs] = folder
            self.files |= {f"{folder}/{number:03}.png": png for number, png in enumerate(pngs)}
        return self._folders[pngs] + "/"

    def write(self, folder: Path) -> None:
        text = yaml.safe_dump(self.keys, sort_keys=False, allow_unicode=True, default_flow_style=None)
        with new_folder(folder) as scratch:
            for name, content in self.files.items():
                write_file(scratch / name, content)
            write_file(scratch / "theme.yaml", _HEADING + text)


def _encoded(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "JPEG" if picture.mode == "RGB" else "PNG", quality=_JPEG_QUALITY)
    return file.getvalue()
