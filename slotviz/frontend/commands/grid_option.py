"""The `--grid` flag, which `verify` and `play` share."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from slotviz.frontend.video.findings import BoardArea

_SMALLEST_BOARD = 16  # pixels a side: anything less is a slip, such as a size given in cells


def _grid(text: str) -> "BoardArea":
    from slotviz.frontend.video.findings import BoardArea

    number = r"\s*(-?[0-9]{1,5}(?:\.[0-9]+)?)\s*"
    found = re.fullmatch(f"{number},{number},{number}[,x×]{number}", text)
    if not found or min(float(found[3]), float(found[4])) < _SMALLEST_BOARD:
        raise ArgumentTypeError(
            "write the board's left, top, width and height in pixels, as in 250,100,300,250"
        )
    return BoardArea(*map(float, found.groups()))


def add_grid(parser: ArgumentParser) -> None:
    about = "where the board is in the recording, in pixels (default: it is found)"
    parser.add_argument("--grid", type=_grid, metavar="X,Y,W,H", help=about)
