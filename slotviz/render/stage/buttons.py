"""A player's buttons, and the question that Buy asks."""

from typing import NamedTuple

from pygame import Rect, Surface

from slotviz.render import text
from slotviz.render.cache import cached
from slotviz.render.shapes import BLACK, Size, darker, lighter, metal, mix, panel, put
from slotviz.render.stage.hud import plate_picture
from slotviz.render.stage.painter import Controls, Painter
from slotviz.theme.format import Colour

_UNLIT: Colour = (96, 100, 116)
_STOP: Colour = (214, 72, 60)
_BUY: Colour = (58, 168, 92)
_MOST_FOR_SALE = 5  # more cards would be too small to read


class Button(NamedTuple):
    """How one looks."""

    lines: tuple[str, ...]
    colour: Colour
    is_lit: bool
    letters: float  # their size, in units


def looks_of(name: str, painter: Painter) -> dict[str, Button]:
    """Each look that a button can have, by its state."""
    say = painter.say
    accent = painter.colours.accent
    if name == "spin":
        return {
            "ready": Button((say("bar.spin"),), accent, True, 24),
            "stop": Button((say("bar.stop_spin"),), _STOP, True, 24),
            "busy": Button((say("bar.spin"),), accent, False, 24),
            "free": Button((say("bar.free"),), accent, False, 24),
        }
    if name == "buy":
        assert painter.setting.controls
        lines = say("bar.buy"), painter.next_price(painter.setting.controls.for_sale[0].cost)
        return {"ready": Button(lines, _BUY, True, 17), "busy": Button(lines, _BUY, False, 17)}
    words = (say(f"bar.{name}"),)
    return {"on": Button(words, accent, True, 15), "off": Button(words, accent, False, 15)}


def states_of(painter: Painter) -> dict[str, str]:
    """The state of each button that is on the stage."""
    frame = painter.frame
    setting = painter.setting
    is_spinning = setting.playing and not frame.paid
    if frame.plays_itself:
        states = {"spin": "free" if frame.scene.free else "busy"}
    else:
        states = {"spin": "stop" if is_spinning else "ready"}
    if controls := setting.controls:
        states["auto"] = "on" if controls.autoplay else "off"
        states["turbo"] = "on" if controls.turbo else "off"
        if controls.for_sale:
            states["buy"] = "ready" if states["spin"] == "ready" else "busy"
    return states


def picture_of_button(button: Button, size: Size, painter: Painter) -> Surface:
    return _picture(button, size, painter.display(button.letters), painter.px(3))


@cached
def _picture(button: Button, size: Size, face: text.Face, edge: int) -> Surface:
    colour = button.colour if button.is_lit else darker(_UNLIT, 0.5)
    shades = lighter(colour, 0.7 if button.is_lit else 0.05), colour, darker(colour, 0.25)
    rim = lighter(shades[0], 0.15), darker(colour, 0.55)
    surface = panel(size, size[1] / 2, shades, rim, edge).copy()
    ink = mix(BLACK, colour, 0.14) if button.is_lit else lighter(_UNLIT, 0.45)
    for number, line in enumerate(button.lines):
        y = size[1] / 2 + (number - (len(button.lines) - 1) / 2) * face.size * 1.1
        put(surface, text.label(*text.fitted(line, face, size[0] - 6 * edge), ink), (size[0] / 2, y))
    return surface


def draw_buttons(painter: Painter) -> None:
    _bet_buttons(painter)
    for name, state in states_of(painter).items():
        box = painter.layout.controls[name]
        button = looks_of(name, painter)[state]
        painter.put(picture_of_button(button, box.size, painter), box.center)
        painter.note(" ".join(button.lines), box.center, (box.width * 0.8, box.height * 0.6))


def _bet_buttons(painter: Painter) -> None:
    colours = painter.colours
    is_lit = not painter.frame.plays_itself
    for name, sign in (("less", "−"), ("more", "+")):
        box = painter.layout.controls[name]
        rim = metal(colours.frame if is_lit else _UNLIT)
        disc = panel(box.size, box.height / 2, (lighter(colours.plate, 0.1),), rim, box.height / 14)
        painter.put(disc, box.center)
        face = text.face(painter.theme.display_fonts, box.height * 0.66)
        centre = box.centerx, box.centery - painter.px(1) / 2
        painter.write(sign, face, colours.text if is_lit else _UNLIT, centre, box.width)


def confirmation_cards(painter: Painter, controls: Controls) -> list[Rect]:
    """One for each bonus that is for sale, and then one to cancel."""
    return painter.layout.pick_boxes(len(controls.for_sale[:_MOST_FOR_SALE]) + 1)


def draw_confirmation(painter: Painter) -> None:
    controls = painter.setting.controls
    if not (controls and controls.is_confirming):
        return
    say = painter.say
    colours = painter.colours
    field = painter.layout.field
    *cards, cancel = confirmation_cards(painter, controls)
    painter.canvas.fill(field, BLACK, 0.78)
    above = field.centerx, max(field.y + painter.px(50), cards[0].top - painter.px(40))
    painter.headline(say("bar.confirm"), painter.display(60), colours.accent, above, field.width * 0.9)
    for mode, card in zip(controls.for_sale, cards, strict=False):
        _card(painter, card, _BUY, say.title(mode.title), painter.next_price(mode.cost))
    _card(painter, cancel, _UNLIT, say("bar.cancel"), "")


def _card(painter: Painter, card: Rect, rim: Colour, title: str, price: str) -> None:
    colours = painter.colours
    width = card.width * 0.84
    painter.put(
        plate_picture((card.width, round(card.height * 0.7)), colours.plate, rim, painter.px(8)), card.center
    )
    lift = card.height * 0.12 if price else 0
    face = text.face(painter.theme.display_fonts, card.width * 0.11)
    painter.write(title, face, colours.text, (card.centerx, card.centery - lift), width)
    if price:
        large = text.face(painter.theme.display_fonts, card.width * 0.18)
        painter.headline(price, large, colours.accent, (card.centerx, card.centery + lift * 0.8), width)
