"""Files that slotviz starts and their user goes on with. One that has been edited is never written over."""

import hashlib
from pathlib import Path

from slotviz.errors import SlotvizError
from slotviz.files.atomic import write_file
from slotviz.files.text import read_text


def _signed(text: str) -> str:
    digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]
    return f"{text}# Written by slotviz ({digest}), which will not replace it once it has been edited.\n"


def _is_as_written(text: str) -> bool:
    *lines, _signature = text.splitlines(keepends=True)
    return text == _signed("".join(lines))


def write_generated(path: Path, text: str) -> None:
    """`text` is in a language whose comments start with #."""
    old = read_text(path) if path.is_file() else ""
    if old.strip() and old != text and not _is_as_written(old):
        raise SlotvizError(
            f"{path}: has been edited since it was written, so it is left as it is. "
            "Give -o another name, or delete the file first."
        )
    write_file(path, _signed(text), update=True)
