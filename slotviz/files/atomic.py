"""Writes that either finish or leave the old file as it was."""

import errno
import os
import re
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, cast

from slotviz.errors import SlotvizError
from slotviz.files.inputs import check_outputs
from slotviz.files.text import remedy_for


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)
        remedy = "Free some space or choose another folder." if full else remedy_for(error)
        raise SlotvizError(
            f"{path}: cannot be written ({error.strerror or error}). Nothing was changed. {remedy}"
        ) from None


@contextmanager
def _writing(path: Path, update: bool) -> Iterator[Path]:
    """Yields the file that `path` leads to, with its folder made."""
    with _explaining(path):
        target = path.resolve()
        if target.exists() and not target.is_file():
            raise SlotvizError(f"{path}: is not a plain file. Give a file name to write to.")
        if not update:
            check_outputs(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        yield target


def _flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


@contextmanager
def replacing(path: Path, update: bool = False) -> Iterator[Path]:
    """Yields a scratch path, which takes the place of `path` if the block ends well.

    Only with `update` may `path` be a file that the command has read.
    """
    with _writing(path, update) as target:
        scratch = target.with_name(f".{secrets.token_hex(6)}.part{target.suffix}")
        try:
            scratch.touch()
            yield scratch
            _flush(scratch)
            if target.exists():
                shutil.copymode(target, scratch)
            scratch.replace(target)
        finally:
            with suppress(OSError):
                scratch.chmod(0o600)  # Windows deletes no read-only file
                scratch.unlink()


@contextmanager
def draft_of(path: Path) -> Iterator[BinaryIO]:
    """A file for long work towards `path`. The system removes it, even if the process is killed."""
    with _writing(path, update=False) as target:
        # tempfile would try name after name on Windows, in a folder that cannot be written.
        probe = target.with_name(f".{secrets.token_hex(6)}.part")
        probe.touch()
        probe.unlink()
        with tempfile.TemporaryFile(dir=target.parent) as file:
            yield cast(BinaryIO, file)


def check_can_write(path: Path) -> None:
    """Before long work towards it."""
    with draft_of(path):
        pass


def check_is_free(folder: Path) -> None:
    if folder.is_file() or (folder.is_dir() and any(folder.iterdir())):
        raise SlotvizError(f"{folder}: is there already, and may hold your edits. Name a new folder.")


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """Yields a scratch folder, which becomes `folder` if the block ends well."""
    with _explaining(folder):
        check_is_free(folder)
        target = folder.resolve()
        scratch = target.with_name(f".{secrets.token_hex(6)}.part")
        scratch.mkdir(parents=True)
        try:
            yield scratch
            for file in filter(Path.is_file, scratch.rglob("*")):
                _flush(file)
            if target.exists():
                target.rmdir()  # which fails unless it is still empty
            scratch.rename(target)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def file_safe(name: str) -> str:
    """A user's name for something, as part of a file's name."""
    return re.sub(r"[^\w-]", "_", name)


def write_file(path: Path, content: str | bytes, update: bool = False) -> None:
    with replacing(path, update) as scratch:
        scratch.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
