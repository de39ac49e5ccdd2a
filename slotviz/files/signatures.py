"""Signatures, by which slotviz knows that a file of its making has not been edited since.

A text file ends in a comment with a digest of the rest. A workbook has a digest of its cells among its properties.
A strip file must stay a plain table, so the game file that names it carries its digest.
"""

import hashlib
import re
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from openpyxl import Workbook

_SIGNATURE = "Written by slotviz ({}), which will not replace it once it has been edited."
_COMPANION = "# Written with it ({}): {}\n"
_OUR_LINES = re.compile(r"^# Written (by slotviz|with it) \([0-9a-f]{12}\).*\n?", re.MULTILINE)
_LARGEST_SIGNED = 64 << 20  # bytes. A larger file is none of ours, and is not worth reading.


def _digest(text: str) -> str:
    """Line ends do not count, since git and editors change them."""
    return hashlib.sha256(text.replace("\r\n", "\n").encode(errors="replace")).hexdigest()[:12]


def signed(text: str, path: Path, companions: Mapping[Path, str] | None = None) -> str:
    """Returns the text with its signature. `companions` are the strip files that are written with it."""
    is_windows_text = "\r\n" in text
    text = _OUR_LINES.sub("", text.replace("\r\n", "\n"))
    if not text.endswith("\n"):
        text += "\n"
    for companion, content in (companions or {}).items():
        text += _COMPANION.format(_digest(content), " ".join(companion.name.split()))
    text += _last_line(text, path)
    return text.replace("\n", "\r\n") if is_windows_text else text


def _last_line(text: str, path: Path) -> str:
    signature = _SIGNATURE.format(_digest(text))
    return f"\n<!-- {signature} -->\n" if path.suffix.lower() == ".md" else f"# {signature}\n"


def sign_workbook(workbook: "Workbook") -> None:
    workbook.properties.description = _signature_of_cells(workbook)


def _signature_of_cells(workbook: "Workbook") -> str:
    """A number is written with 16 digits, so fewer than those are sure to come back."""
    cells = []
    for sheet in workbook.worksheets:
        for row in sheet.iter_rows():
            for cell in row:
                value = (
                    f"{float(f'{cell.value:.16g}'):.12g}"
                    if isinstance(cell.value, int | float)
                    else cell.value
                )
                if value not in (None, ""):
                    cells.append(
                        f"{sheet.title} {cell.coordinate} {' '.join(str(value).split())} {cell.comment}"
                    )
    return _SIGNATURE.format(_digest("\n".join(cells)))


def is_as_written(path: Path) -> bool:
    if path.stat().st_size > _LARGEST_SIGNED:
        return False
    if path.suffix.lower() == ".xlsx":
        return _is_workbook_as_written(path)
    text = _text_of(path)
    if path.suffix.lower() == ".csv" and _is_a_companion(path, text):
        return True
    body = text[: max(0, len(text) - len(_last_line("", path)))]
    return not text.strip() or text == body + _last_line(body, path)


def _text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _is_a_companion(path: Path, text: str) -> bool:
    """A strip file is named GAME-SET.csv, after the game file beside it."""
    line = _COMPANION.format(_digest(text), " ".join(path.name.split()))
    games = (file for file in path.parent.glob("*.[yY]*[lL]") if path.name.startswith(f"{file.stem}-"))
    return any(game.is_file() and line in _text_of(game) for game in games)


def _is_workbook_as_written(path: Path) -> bool:
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):
            workbook = openpyxl.load_workbook(path)
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        return False
    was_saved_elsewhere = bool(workbook.properties.lastModifiedBy)
    return not was_saved_elsewhere and workbook.properties.description == _signature_of_cells(workbook)
