"""Noticing that a file has been saved, or that the index has reached a round, and showing it."""

from collections.abc import Iterable
from pathlib import Path

from slotviz.app.state.notices import Notices
from slotviz.app.state.session import Session
from slotviz.errors import SlotvizError

_INTERVAL = 0.1  # seconds between looks, which feels instant


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _neighbours(files: Iterable[Path]) -> set[Path]:
    """The files' folders, and the YAML and strip files in them."""
    folders = {file.parent for file in files}
    found = set(folders)
    for folder in folders:
        for pattern in ("*.yaml", "*.csv", "*.xlsx"):
            found.update(folder.glob(pattern))
    return found


class Watcher:
    def __init__(self, session: Session, notices: Notices) -> None:
        self.session = session
        self.notices = notices
        self._unwatched_for = 0.0
        self._status = ""
        self._stamps = {file: _stamp(file) for file in session.files}

    def advance(self, seconds: float) -> bool:
        """Returns whether there is something else to show."""
        self._unwatched_for += seconds
        if self._unwatched_for < _INTERVAL:
            return False
        session = self.session
        status = self._status
        awaited = self.session.awaited
        self._unwatched_for = 0
        self._status = session.source.status()
        if awaited:
            with self.notices.reporting():
                session.show(awaited)
        if saved := self._saved():
            try:
                session.reload()
                self.notices.stand("")
            except SlotvizError as error:
                self.notices.stand(str(error))
        return saved or bool(awaited) or status != self._status

    def _saved(self) -> bool:
        # While a save is broken, the file that mends it may be a new one beside those that are known.
        files = self.session.files | (_neighbours(self.session.files) if self.notices.standing else set())
        before = self._stamps
        self._stamps = {file: _stamp(file) for file in files}
        return any(before.get(file, stamp) != stamp for file, stamp in self._stamps.items())
