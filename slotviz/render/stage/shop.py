"""What Buy opens: a card for each bonus that is for sale, in the game's own art."""

from pygame import Rect

from slotviz.game.board import Cell
from slotviz.render import text
from slotviz.render.cache import cached
from slotviz.render.shapes import BLACK, sunburst
from slotviz.render.stage.buttons import BUY_COLOUR, Button, picture_of_button
from slotviz.render.stage.hud import plate_picture
from slotviz.render.stage.painter import Controls, Painter
from slotviz.rounds.game_info import BoughtMode

_MOST_FOR_SALE = 6  # more cards would be too small to read
_rays = cached(sunburst)


def cards_of(painter: Painter, controls: Controls) -> list[Rect]:
    lift = painter.px(40)  # which makes room for Cancel
    boxes = painter.layout.pick_boxes(len(controls.for_sale[:_MOST_FOR_SALE]))
    return [box.move(0, -lift) for box in boxes]


def draw_shop(painter: Painter) -> None:
    controls = painter.setting.controls
    if not (controls and controls.is_confirming):
        return
    field = painter.layout.field
    cards = cards_of(painter, controls)
    painter.canvas.fill(field, BLACK, 0.82)
    above = field.centerx, max(field.y + painter.px(40), cards[0].top - painter.px(60))
    painter.headline(
        painter.say("bar.confirm"), painter.display(60), painter.colours.accent, above, field.width * 0.9
    )
    for mode, card in zip(controls.for_sale, cards, strict=False):
        draw_card(painter, mode, card)
    cancel = Button((painter.say("bar.cancel"),), BUY_COLOUR, False, 20)
    below = field.centerx, min(field.bottom - painter.px(26), cards[-1].bottom + painter.px(44))
    painter.put(picture_of_button(cancel, (painter.px(170), painter.px(46)), painter), below)


def draw_card(painter: Painter, mode: BoughtMode, card: Rect) -> None:
    """Draws the mode's symbols in rays of light, with its title and its price below them."""
    colours = painter.colours
    side = card.width

    def at(across: float, down: float) -> tuple[float, float]:
        return card.centerx + across * side, card.y + down * card.height

    painter.put(
        plate_picture(card.size, colours.free_board, colours.free_frame, max(2, side // 34)), card.center
    )
    painter.put(_rays(round(side * 0.7), colours.accent), at(0, 0.34))
    middle = (len(mode.symbols) - 1) / 2
    for number, symbol in sorted(enumerate(mode.symbols), key=lambda pair: -abs(pair[0] - middle)):
        offset = number - middle
        picture = painter.picture(Cell(symbol), max(2, round(side * (0.46 - 0.12 * abs(offset)))))
        painter.put(picture, at(offset * 0.26, 0.32 + 0.04 * abs(offset)))
    face = text.face(painter.theme.display_fonts, side * 0.115)
    painter.headline(painter.say.title(mode.title), face, colours.accent, at(0, 0.64), side * 0.86)
    price = painter.next_price(mode.cost)
    button = Button((price,), BUY_COLOUR, True, side * 0.1 / painter.layout.unit)
    size = round(side * 0.68), round(side * 0.17)
    painter.put(picture_of_button(button, size, painter), at(0, 0.83))
    painter.note(price, at(0, 0.83), size)
