"""Noticing that a file has been saved."""

from collections.abc import Iterable
from pathlib import Path

INTERVAL = 0.1


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def neighbours(files: Iterable[Path]) -> set[Path]:
    """The files' folders, and the YAML and strip files in them."""
    folders = {file.parent for file in files}
    return folders | {
        file for folder in folders for kind in ("yaml", "csv", "xlsx") for file in folder.glob(f"*.{kind}")
    }


class Watcher:
    def __init__(self) -> None:
        self.stamps: dict[Path, tuple[int, int] | None] = {}

    def changed(self, files: Iterable[Path]) -> bool:
        """Whether any file that was also asked about last time has changed since."""
        before, self.stamps = self.stamps, {file: _stamp(file) for file in files}
        return any(before.get(file, stamp) != stamp for file, stamp in self.stamps.items())
