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
_SAMPLE_CHARACTERS = 20_000  # some hundreds of lines, in which to find the separator
_XML_BYTES_PER_BYTE = 8  # a workbook spends far more on a cell than CSV does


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
    sample = text[:_SAMPLE_CHARACTERS].split("\n")
    separator = max(";\t|,", key=lambda mark: sum(mark in line for line in sample))
    lines = (match.group() for match in re.finditer(r"[^\n]*\n|[^\n]+", text))
    if _is_spaced(sample, separator):
        yield from enumerate((line.split() for line in lines), 1)
        return
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            yield reader.line_num, cells
    except csv.Error as error:
        raise SlotvizError(f"{path}:{reader.line_num}: not valid CSV ({error}). Check the quotes.") from None


def _is_spaced(sample: list[str], separator: str) -> bool:
    """Whether spaces part the cells. The separator is then a stray: on under a third of the lines, and once."""
    counts = [line.count(separator) for line in sample]
    with_separator = sum(count > 0 for count in counts)
    filled = sum(bool(line.strip()) for line in sample)
    return with_separator * 3 < filled and max(counts) <= 1


def _sheet_rows(path: Path, limit: int) -> Iterator[Row]:
    import openpyxl

    data = io.BytesIO(read_bytes(path, limit))
    try:
        largest = _XML_BYTES_PER_BYTE * limit
        if sum(entry.file_size for entry in zipfile.ZipFile(data).infolist()) > largest:
            raise ValueError(f"it unpacks to over the limit of {largest // limits.MEGABYTE} MB")
        with warnings.catch_warnings(action="ignore"):
            sheets = openpyxl.load_workbook(data, read_only=True, data_only=True).worksheets
            for sheet in sheets:
                sheet.reset_dimensions()  # some programs store a size of A1, whatever the sheet holds
            tables = {
                sheet.title: [
                    [_cell_text(value) for value in row] for row in sheet.iter_rows(values_only=True)
                ]
                for sheet in sheets
                if sheet.sheet_state == "visible"
            }
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise SlotvizError(f"{path}: not a readable workbook ({error}). Save it again, or as CSV.") from None
    filled = [title for title, rows in tables.items() if _holds_a_table(rows)]
    if len(filled) > 1:
        raise SlotvizError(f"{path}: several sheets hold a table ({', '.join(filled)}). Keep one a file.")
    for title in filled:
        yield from enumerate(tables[title], 1)


def _holds_a_table(rows: list[list[str]]) -> bool:
    """A cover or a sheet of notes has one column at most."""
    wide_rows = [row for row in rows if sum(map(bool, row)) > 1]
    return len(wide_rows) > 1


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value)
