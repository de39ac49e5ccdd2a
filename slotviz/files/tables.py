"""Rows of cells from CSV, with any separator, or from .xlsx."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path

from slotviz import limits
from slotviz.errors import SlotvizError
from slotviz.files.text import read_bytes, read_text

Row = tuple[int, list[str]]


def read_rows(path: Path, limit: int = limits.TEXT_FILE_BYTES) -> Iterator[Row]:
    """Each row that holds anything, with its line number, trimmed of spaces and trailing empty cells."""
    rows = _sheet_rows(path, limit) if path.suffix.lower() == ".xlsx" else _text_rows(path, limit)
    for line, raw in rows:
        cells = [cell.strip().strip("\"'").strip() for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells and not cells[0].startswith("#"):
            yield line, cells


def _text_rows(path: Path, limit: int) -> Iterator[Row]:
    text = read_text(path, limit)
    sample = text[:20_000].split("\n")
    separator = max(";\t|,", key=lambda mark: sum(mark in line for line in sample))
    lines = (match.group() for match in re.finditer(r"[^\n]*\n|[^\n]+", text))
    if sum(separator in line for line in sample) * 3 < sum(bool(line.strip()) for line in sample) and not any(
        line.count(separator) > 1 for line in sample
    ):
        yield from enumerate((line.split() for line in lines), 1)
        return
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            yield reader.line_num, cells
    except csv.Error as error:
        raise SlotvizError(f"{path}:{reader.line_num}: not valid CSV ({error}). Check the quotes.") from None


def _sheet_rows(path: Path, limit: int) -> Iterator[Row]:
    import openpyxl

    data = io.BytesIO(read_bytes(path, limit))
    try:
        if sum(entry.file_size for entry in zipfile.ZipFile(data).infolist()) > 8 * limit:
            raise ValueError(f"it unpacks to over the limit of {8 * limit // limits.MEGABYTE} MB")
        with warnings.catch_warnings(action="ignore"):
            sheets = openpyxl.load_workbook(data, read_only=True, data_only=True).worksheets
            tables = {
                sheet.title: [
                    [_cell_text(value) for value in row] for row in sheet.iter_rows(values_only=True)
                ]
                for sheet in sheets
                if sheet.sheet_state == "visible"
            }
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise SlotvizError(f"{path}: not a readable workbook ({error}). Save it again, or as CSV.") from None
    # A cover or notes sheet has one column at most.
    filled = [title for title, rows in tables.items() if sum(sum(map(bool, row)) > 1 for row in rows) > 1]
    if len(filled) > 1:
        raise SlotvizError(f"{path}: several sheets hold a table ({', '.join(filled)}). Keep one a file.")
    for title in filled:
        yield from enumerate(tables[title], 1)


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value)
