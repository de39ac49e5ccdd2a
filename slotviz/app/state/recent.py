"""The files opened last, kept from one run to the next."""

import json
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from slotviz.errors import SlotvizError
from slotviz.files.atomic import write_file
from slotviz.files.folders import data_folder

_MOST = 10


class _Stored(BaseModel, defer_build=True):
    files: list[str]


class Recent:
    """It is only a convenience, so a list that cannot be read or written is no error."""

    def __init__(self) -> None:
        self.path = data_folder() / "recent.json"
        self.files: list[str] = []
        with suppress(OSError, ValueError):
            stored = _Stored.model_validate_json(self.path.read_bytes())
            self.files = [name for name in stored.files if Path(name).exists()]

    def add(self, name: str) -> None:
        if not Path(name).exists():
            return
        self.files = list(dict.fromkeys([str(Path(name).resolve()), *self.files]))[:_MOST]
        with suppress(OSError, SlotvizError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_file(self.path, json.dumps({"format": 1, "files": self.files}), "update")
