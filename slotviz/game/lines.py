"""The usual sets of lines, which a game may ask for by their number."""

import re

from slotviz.errors import quoted
from slotviz.files.values import Invalid

Lines = tuple[tuple[int, ...], ...]

# By reels and rows. A set of N is the first N.
_USUAL = {
    (3, 3): "111 000 222 012 210 010 212 101 121",
    (5, 3): """11111 00000 22222 01210 21012 00100 22122 12221 10001 01110 21112 00122 22100 10101 12121
        01010 21212 11011 11211 02020 20202 10201 12021 02220 20002 00200 22022 01222 21000 10121
        12101 02120 20102 00012 22210 01112 21110 10012 12210 02012""",
    (5, 4): """00000 11111 22222 33333 01210 12321 21012 32123 00100 11211 22322 11011 22122 33233 01010 12121
        23232 10101 21212 32323 01110 12221 23332 10001 21112 32223 00122 11233 22100 33211 01222 12333
        21000 32111 00012 11123 22210 33321 01233 32100 02020 13131 20202 31313 00200 11311 22022 33133
        10121 23212""",
}


def usual_lines(name: str, heights: tuple[int, ...]) -> Lines:
    """`20`, `20 lines` or `standard-20`."""
    lines = _USUAL.get((len(heights), heights[0]), "").split() if len(set(heights)) == 1 else []
    if not lines:
        raise Invalid("there are usual sets for 3×3, 5×3 and 5×4 only. List this grid's lines.")
    found = re.fullmatch(r"(?:standard|usual)?[\s_-]*([1-9]\d?)(?:[\s_-]*lines?)?", name.strip().lower())
    if not found or int(found[1]) > len(lines):
        raise Invalid(
            f"{quoted(name)} is no usual set. Write a number from 1 to {len(lines)}, or list the lines."
        )
    return tuple(tuple(map(int, line)) for line in lines[: int(found[1])])
