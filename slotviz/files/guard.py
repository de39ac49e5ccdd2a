"""The guard that every output passes, so that no command replaces a file that it could not make again.

An output may replace only an earlier output that nobody has edited. It never replaces a file that the command reads.
"""

import errno
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from slotviz.errors import SlotvizError
from slotviz.files import signatures

# Nothing in a picture or a video says who made it. One that the user names is taken to be an earlier output.
_PICTURES = (".png", ".gif", ".mp4")
# How the reports and pages of every release begin.
_OPENINGS = re.compile(
    rb"""\s*(<\?xml[^>]*>\s*)?<testsuite"""
    rb"""|<!doctype html>\s*<html lang="[^"]*">\s*<meta charset="utf-8">\s*"""
    rb"""(<title>[^<]*</title>\s*<style>\s*body\{font:16px/1\.5 system-ui"""
    rb"""|<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'sha256-)"""
    rb"""|\{\s*"format": \d+,\s*"(address|rounds)":"""
    rb"""|step,beat,start_ms,duration_ms,easing,cells,keys\r?\n|pace,value\r?\n"""
)
_OPENING_BYTES = 4096  # room for a long title

_read: set[Path] = set()


def as_input(path: Path) -> Path:
    """Notes that the running command reads this file."""
    _read.add(path)
    return path


def forget_inputs() -> None:
    _read.clear()


def real_path(path: Path) -> Path:
    """Returns the path with its links followed."""
    try:
        path.stat()
    except OSError as error:
        if error.errno == errno.ELOOP:
            raise SlotvizError(
                f"{path}: is a link that leads back to itself. Remove it, or give another name."
            ) from None
    return Path(os.path.realpath(path))


def check_distinct(outputs: Iterable[Path]) -> None:
    seen = set()
    for path in outputs:
        if real_path(path) in seen:
            raise SlotvizError(f"{path}: is named for two outputs. Give each its own file.")
        seen.add(real_path(path))


def check_is_no_input(path: Path) -> None:
    """Compares the files themselves, whatever the spelling or the links."""
    if not path.exists():
        return
    for source in list(_read):
        with suppress(OSError, ValueError):
            if path.samefile(source):
                raise SlotvizError(
                    f"{path}: would replace {source}, which this command reads. Nothing was changed. "
                    "Give the output another name."
                )


def check_output(path: Path, is_signed: bool = False) -> None:
    """Raises unless the path is free, or holds what may be replaced.

    `is_signed` says that the new file is one that users edit, such as a game file. Only such a file replaces another.
    """
    check_is_no_input(path)
    if not real_path(path).is_file() or not path.stat().st_size:
        return
    if signatures.is_as_written(path) if is_signed else _is_a_report_or_a_picture(path):
        return
    raise SlotvizError(
        f"{path}: is there already, and is your own file or has been edited since slotviz wrote it. "
        "Nothing was changed. Give the output another name, or delete that file first."
    )


def _is_a_report_or_a_picture(path: Path) -> bool:
    if path.suffix.lower() in _PICTURES:
        return True
    with path.open("rb") as file:
        return bool(_OPENINGS.match(file.read(_OPENING_BYTES)))
