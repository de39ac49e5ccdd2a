"""The files that the running command reads, so that none of its outputs can replace one."""

from contextlib import suppress
from pathlib import Path

from slotviz.errors import SlotvizError

_read: set[Path] = set()


def as_input(path: Path) -> Path:
    _read.add(path)
    return path


def forget_inputs() -> None:
    _read.clear()


def check_outputs(*paths: Path | None) -> None:
    """By the file itself, whatever the spelling or the links."""
    outputs = [path for path in paths if path]
    if len({path.resolve() for path in outputs}) < len(outputs):
        raise SlotvizError(f"{outputs[-1]}: is named for two outputs. Give each its own file.")
    for path in filter(Path.exists, outputs):
        for source in list(_read):
            with suppress(OSError, ValueError):
                if path.samefile(source):
                    raise SlotvizError(
                        f"{path}: would replace {source}, which this command reads. Nothing was changed. "
                        "Give the output another name."
                    )
