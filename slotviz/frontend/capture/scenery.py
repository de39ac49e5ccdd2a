"""What lies round the symbols in one moment of a game: its backdrop, its board, its frame and its logo."""

import io

import numpy as np
from PIL import Image

from slotviz.frontend.browser.gestures import Screen
from slotviz.frontend.browser.page import GamePage, Piece
from slotviz.frontend.browser.trace import Box
from slotviz.frontend.check.tracking import Meanings

_WIDTH = 1920  # pixels, of the whole canvas
_HOUSING_SIZES = 0.9, 1.6  # times the board's sides: its frame and its panel lie within these
_CENTRED = 0.1  # of the board's width, from its middle
_SOLID = 0.5  # the mean opacity from which a panel fills the board, and is no frame round it
_COVERING = 0.9  # the share of the screen that a backdrop covers


def scenery_of(page: GamePage, board: Box, meanings: Meanings) -> dict[str, Image.Image]:
    """Returns whichever of backdrop, board, frame and logo are found, by a theme's keys."""
    pieces = page.pieces()
    pictures = [number for number, piece in enumerate(pieces) if not piece.is_text]
    symbols = [number for number in pictures if meanings.keys() & pieces[number].names]
    logos = [number for number in pictures if "logo" in " ".join(pieces[number].names).lower()]
    housing = [number for number in pictures if _houses(pieces[number], board)]
    first_in_front = min(symbols + housing, default=0)
    behind = [
        number
        for number in pictures
        if number < first_in_front and number not in logos and not _is_on(board, pieces[number], page.screen)
    ]
    still_housing = [number for number in housing if not pieces[number].is_spine]  # without its glows
    found = _board_and_frame(page, still_housing or housing, board)
    if behind:
        backdrop, _ = _drawn(page, behind)
        is_one_colour = backdrop.getcolors(1) is not None
        if _opacity(backdrop) >= _COVERING and not is_one_colour:
            found["backdrop"] = backdrop.convert("RGB")
    if logos:
        logo, _ = _drawn(page, logos)
        if logo.getbbox():
            found["logo"] = logo.crop(logo.getbbox())
    return found


def _is_on(board: Box, piece: Piece, screen: Screen) -> bool:
    """Tells whether a piece belongs to the board, which stands elsewhere on our stage."""
    is_centred = piece.box.distance_to(board) < _CENTRED * board.width
    return is_centred and piece.box.width < _COVERING * screen.size[0]


def _houses(piece: Piece, board: Box) -> bool:
    least, most = _HOUSING_SIZES
    shares = piece.box.width / board.width, piece.box.height / board.height
    is_over_it = piece.box.shared_area(board) >= least**2 * board.area
    return is_over_it and all(least <= share <= most for share in shares)


def _board_and_frame(page: GamePage, housing: list[int], board: Box) -> dict[str, Image.Image]:
    panels = []
    frames = []
    for number in housing:
        picture, canvas = _drawn(page, [number])
        if _opacity(picture.crop(_place_in(picture, canvas, board))) >= _SOLID:
            panels.append(number)
        elif picture.getbbox():
            frames.append(number)
    found = {}
    if panels:
        picture, canvas = _drawn(page, panels)
        place = _place_in(picture, canvas, board)
        found["board"] = picture.crop(place)
        picture.paste((0, 0, 0, 0), place)  # what is left of a panel is its frame, unless there is a real one
        found["frame"] = picture
    if frames:
        found["frame"], _ = _drawn(page, frames)
    if "frame" in found and (used := found["frame"].getbbox()):
        return found | {"frame": found["frame"].crop(used)}
    found.pop("frame", None)
    return found


def _drawn(page: GamePage, numbers: list[int]) -> tuple[Image.Image, Box]:
    png, canvas = page.draw_pieces(numbers, _WIDTH)
    return Image.open(io.BytesIO(png)).convert("RGBA"), canvas


def _place_in(picture: Image.Image, canvas: Box, box: Box) -> tuple[int, int, int, int]:
    """Returns a box's left, top, right and bottom in a picture of the canvas."""
    scale = picture.width / canvas.width
    x = picture.width / 2 + (box.x - canvas.x) * scale
    y = picture.height / 2 + (box.y - canvas.y) * scale
    across = box.width * scale / 2
    down = box.height * scale / 2
    return round(x - across), round(y - down), round(x + across), round(y + down)


def _opacity(picture: Image.Image) -> float:
    return float(np.asarray(picture.getchannel("A")).mean()) / 255
