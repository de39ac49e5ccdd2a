"""A mode's weights file: rows of id, weight and payout."""

import io
import re
from array import array
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from slotviz import limits
from slotviz.books.json_values import plain_id
from slotviz.errors import SlotvizError, quoted
from slotviz.files.tables import read_rows
from slotviz.files.text import read_bytes
from slotviz.files.values import Invalid, parse_number

Floats = NDArray[np.float64]
_Columns = tuple[NDArray[np.bytes_], Floats, Floats]
_LIKE_A_NUMBER = r"[-+\d\s.,'’]+"
_LONGEST_ID = 200  # letters. The array of ids is as wide as its longest.


class Weights:
    def __init__(self, path: Path) -> None:
        ids, weights, payouts = _read_plain(path) or _read_any(path)
        order = np.argsort(ids, kind="stable")
        self.path = path
        self.ids = ids[order]
        self.weights = weights[order]
        self.payouts = payouts[order]
        twice = self.ids[1:][self.ids[1:] == self.ids[:-1]]
        if len(twice):
            raise SlotvizError(f"{path}: the id {quoted(twice[0].decode())} has two rows. Keep one.")
        if not self.weights.sum() > 0:
            raise SlotvizError(f"{path}: no round has a weight above 0. Write rows of id, weight, payout.")

    def rows_of(self, names: list[str]) -> NDArray[np.intp]:
        """-1 for an id with no row."""
        wanted = np.array([name.encode() for name in names], np.bytes_)
        at = np.minimum(np.searchsorted(self.ids, wanted), len(self.ids) - 1)
        return np.where(self.ids[at] == wanted, at, -1)

    def look_up(self, names: list[str]) -> tuple[Floats, Floats]:
        """The weight and payout of each id; NaN for one with no row."""
        rows = self.rows_of(names)
        return np.where(rows < 0, np.nan, self.weights[rows]), np.where(rows < 0, np.nan, self.payouts[rows])

    def claim(self, names: list[str], claimed: NDArray[np.bool_]) -> Floats:
        """Each id's weight the first time that it comes, and 0 after that or with no row."""
        rows = self.rows_of(names)
        weights = np.zeros(len(names))
        firsts = np.unique(rows, return_index=True)[1]
        firsts = firsts[(rows[firsts] >= 0) & ~claimed[rows[firsts]]]
        weights[firsts] = self.weights[rows[firsts]]
        claimed[rows[firsts]] = True
        return weights

    def draw(self, chance: float) -> str:
        """The id at `chance`, from 0 up to 1, along the weights laid end to end."""
        ends = np.cumsum(self.weights)
        row = int(np.searchsorted(ends, chance * ends[-1], "right"))
        return str(self.ids[min(row, len(ends) - 1)].decode())


def _read_plain(path: Path) -> _Columns | None:
    """The SDK's own layout, at numpy's speed. It takes only bare digits, which leave numpy nothing to round."""
    data = read_bytes(path, limits.WEIGHTS_FILE_BYTES).replace(b"\r\n", b"\n").replace(b".0\n", b"\n")
    odd_id = re.search(rb"\n(0\d|\d{19})", b"\n" + data)
    if not data.strip() or data.translate(None, b"0123456789,\n") or odd_id:
        return None
    with suppress(ValueError):
        table = np.loadtxt(io.BytesIO(data), "i8,f8,f8", delimiter=",", ndmin=1, encoding="ascii")
        if np.isfinite(table["f1"].sum()):
            return table["f0"].astype(f"S{len(str(table['f0'].max()))}"), table["f1"], table["f2"]
    return None


def _read_any(path: Path) -> _Columns:
    ids: list[bytes] = []
    weights = array("d")
    payouts = array("d")
    id_at, weight_at, payout_at = 0, 1, 2
    has_heading = False
    for line, cells in read_rows(path, limits.WEIGHTS_FILE_BYTES):
        if not ids and not any(
            re.fullmatch(_LIKE_A_NUMBER, cell) for cell in cells[1:]
        ):  # a title or a heading
            named = _columns_named(cells)
            has_heading = bool(named)
            if named:
                id_at, weight_at, payout_at = named
            continue
        if cells[0].casefold().rstrip(":") in ("total", "sum", "итого"):
            continue
        try:
            has_too_few = len(cells) <= max(id_at, weight_at)
            has_too_many = len(cells) > 3 and not has_heading
            if has_too_few or has_too_many or len(cells[id_at]) > _LONGEST_ID:
                raise Invalid(f"has {len(cells)} cells. Write rows of id, weight, payout.")
            weight = parse_number(cells[weight_at], often_large=True)
            if weight < 0:
                raise Invalid("a weight cannot be below 0.")
            payouts.append(float(parse_number(cells[payout_at])) if payout_at < len(cells) else np.nan)
        except Invalid as error:
            raise SlotvizError(f"{path}:{line}: {error}") from None
        ids.append(plain_id(cells[id_at]).encode())
        weights.append(float(weight))
    return np.array(ids, np.bytes_), np.array(weights), np.array(payouts)


def _columns_named(heading: list[str]) -> tuple[int, int, int] | None:
    """Those of the id, the weight and the payout."""

    def column_of(pattern: str) -> int:
        matching = (column for column, name in enumerate(heading) if re.search(pattern, name, re.IGNORECASE))
        return next(matching, -1)

    columns = column_of(r"\bid\b|_id|book|sim"), column_of("weight|prob"), column_of("pay|win|mult")
    if -1 in columns or len(set(columns)) < len(columns):
        return None
    return columns
