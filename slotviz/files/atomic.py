"""Writes that either finish or leave the old file as it was."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from slotviz.errors import SlotvizError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a scratch path, which takes the place of `path` if the block ends well."""
    target = path.resolve()
    scratch = target.with_name(f".{secrets.token_hex(6)}.part{target.suffix}")
    try:
        if target.exists() and not target.is_file():
            raise SlotvizError(f"{path}: is not a plain file. Give a file name to write to.")
        target.parent.mkdir(parents=True, exist_ok=True)
        scratch.touch()
        yield scratch
        with scratch.open("rb+") as file:
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, scratch)
        scratch.replace(target)
    except OSError as error:
        raise SlotvizError(
            f"{path}: cannot be written ({error.strerror or error}). Nothing was changed. "
            "Free some space or choose another folder."
        ) from None
    finally:
        with suppress(OSError):
            scratch.unlink()


def write_file(path: Path, content: str | bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
