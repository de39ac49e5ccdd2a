"""Writing tables as .xlsx. Text is always stored as text, so nothing in it is ever run as a formula."""

import io
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import openpyxl
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from slotviz.files.markup import printable
from slotviz.files.signatures import sign_workbook

WHOLE = "#,##0"
DECIMAL = "#,##0.00"
PER_CENT = "0.0000%"
_AS_IT_IS = "General"
_FONT = "Calibri"  # that of the other cells
_HEAD_FILL = PatternFill("solid", fgColor="1F3552")
_HEAD_ROW = 3  # below the note and an empty row
_NARROWEST = 15  # characters: room for a count in the billions
_WIDEST = 60
_LONGEST_TEXT = 32_767  # characters: the most that a cell holds

Value = str | int | float | Fraction | None


class Column(NamedTuple):
    title: str
    number_format: str = _AS_IT_IS


class Table(NamedTuple):
    title: str
    note: str  # where its figures come from
    columns: Sequence[Column]
    rows: Sequence[Sequence[Value]]


def workbook_of(tables: Sequence[Table]) -> bytes:
    """A worksheet for each table."""
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.worksheets[0])
    for table in tables:
        _fill(workbook.create_sheet(table.title), table)
    sign_workbook(workbook)
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _fill(sheet: Worksheet, table: Table) -> None:
    _put(sheet, 1, 1, table.note)
    sheet["A1"].font = Font(name=_FONT, italic=True)
    for place, column in enumerate(table.columns, 1):
        values = [row[place - 1] for row in table.rows]
        texts = [value for value in values if isinstance(value, str)]
        holds_words = texts and column.number_format == _AS_IT_IS
        side = (
            Alignment(horizontal="left", indent=1, wrap_text=True, vertical="top")
            if holds_words
            else Alignment(horizontal="right")
        )
        _put(sheet, _HEAD_ROW, place, column.title)
        head = sheet.cell(_HEAD_ROW, place)
        head.font = Font(name=_FONT, bold=True, color="FFFFFF")
        head.fill = _HEAD_FILL
        head.alignment = side
        for line, value in enumerate(values, _HEAD_ROW + 1):
            _put(sheet, line, place, value)
            sheet.cell(line, place).number_format = column.number_format
            sheet.cell(line, place).alignment = side
        longest = max(map(len, [column.title, *texts]))
        sheet.column_dimensions[get_column_letter(place)].width = min(max(longest + 3, _NARROWEST), _WIDEST)
    sheet.freeze_panes = f"A{_HEAD_ROW + 1}"


def _put(sheet: Worksheet, row: int, column: int, value: Value) -> None:
    cell = sheet.cell(row, column)
    if isinstance(value, str):
        cell.value = printable(value)[:_LONGEST_TEXT]
        cell.data_type = "s"
        cell.quotePrefix = True  # so that it stays text when someone edits the cell, too
    elif value is not None:
        cell.value = float(value) if isinstance(value, Fraction) else value
