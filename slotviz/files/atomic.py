"""Writes that either finish or leave the old file as it was."""

import errno
import os
import re
import secrets
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Literal, cast

from slotviz.errors import SlotvizError
from slotviz.files.guard import check_output, real_path
from slotviz.files.signatures import signed
from slotviz.files.text import remedy_for

# An output is a report, a picture or a video. A signed file is one that its user may go on to edit. An update is
# a change that the user asked for in a file that is there, such as a new scenario, and needs no guard.
Purpose = Literal["output", "signed", "update"]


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
def _writing(path: Path, purpose: Purpose) -> Iterator[Path]:
    """Yields the file that `path` leads to, once the guard has passed it and its folder is made."""
    with _explaining(path):
        target = real_path(path)
        if target.exists() and not target.is_file():
            raise SlotvizError(f"{path}: is not a plain file. Give a file name to write to.")
        if purpose != "update":
            check_output(path, is_signed=purpose == "signed")
        target.parent.mkdir(parents=True, exist_ok=True)
        yield target


def _flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


class _FinishedButMisplaced(SlotvizError):
    """The work is done and kept, but could not be given its name."""


def _put_in_place(scratch: Path, path: Path) -> None:
    target = real_path(path)
    try:
        if scratch.is_dir() and target.exists():
            target.rmdir()  # which fails unless it is still empty
        scratch.replace(target)
    except OSError as error:
        kept = target.with_name(f"{target.stem}-finished-{secrets.token_hex(3)}{target.suffix}")
        try:
            scratch.rename(kept)
        except OSError:
            kept = scratch
        raise _FinishedButMisplaced(
            f"{path}: cannot be written ({error.strerror or error}). The finished work is kept as {kept}. "
            f"Rename it by hand. {remedy_for(error)}"
        ) from None


@contextmanager
def _scratch_for(path: Path, suffix: str) -> Iterator[Path]:
    """Yields a free name beside `path`, and removes whatever unfinished work is left under it."""
    scratch = real_path(path).with_name(f".{secrets.token_hex(6)}.part{suffix}")
    is_finished = False
    try:
        yield scratch
    except _FinishedButMisplaced:
        is_finished = True
        raise
    finally:
        if not is_finished:
            shutil.rmtree(scratch, ignore_errors=True)
            with suppress(OSError):
                scratch.chmod(0o600)  # Windows deletes no read-only file
                scratch.unlink()


@contextmanager
def replacing(path: Path, purpose: Purpose = "output") -> Iterator[Path]:
    """Yields a scratch path, which takes the place of `path` if the block ends well."""
    with _writing(path, purpose) as target, _scratch_for(path, target.suffix) as scratch:
        scratch.touch()
        yield scratch
        _flush(scratch)
        if target.exists():
            shutil.copymode(target, scratch)
        if purpose == "update":
            scratch.replace(target)
        else:
            _put_in_place(scratch, path)


@contextmanager
def draft_of(path: Path, purpose: Purpose = "output") -> Iterator[BinaryIO]:
    """A file for long work towards `path`. The system removes it, even if the process is killed."""
    with _writing(path, purpose) as target:
        # tempfile would try name after name on Windows, in a folder that cannot be written.
        probe = target.with_name(f".{secrets.token_hex(6)}.part")
        probe.touch()
        probe.unlink()
        with tempfile.TemporaryFile(dir=target.parent) as file:
            yield cast(BinaryIO, file)


def check_can_write(path: Path, purpose: Purpose = "output") -> None:
    """Raises now what writing the file would raise after the long work towards it."""
    with draft_of(path, purpose):
        pass


def check_is_free(folder: Path) -> None:
    with _explaining(folder):
        target = real_path(folder)
        if target.exists() and (not target.is_dir() or any(target.iterdir())):
            raise SlotvizError(f"{folder}: is there already, and may hold your edits. Name a new folder.")


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """Yields a scratch folder, which becomes `folder` if the block ends well."""
    check_is_free(folder)
    with _explaining(folder), _scratch_for(folder, "") as scratch:
        scratch.mkdir(parents=True)
        yield scratch
        for file in filter(Path.is_file, scratch.rglob("*")):
            _flush(file)
        _put_in_place(scratch, folder)


def file_safe(name: str) -> str:
    """A user's name for something, as part of a file's name."""
    return re.sub(r"[^\w-]", "_", name)


def write_file(path: Path, content: str | bytes, purpose: Purpose = "output") -> None:
    with replacing(path, purpose) as scratch:
        scratch.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)


def write_signed(path: Path, text: str, companions: Mapping[Path, str] | None = None) -> None:
    """Writes a file that its user may go on to edit, with its strip files. It writes none unless it may write all."""
    files = {**(companions or {}), path: signed(text, path, companions)}
    for file in files:
        check_can_write(file, "signed")
    for file, content in files.items():
        write_file(file, content, "signed")
