"""A player's buttons."""

from typing import NamedTuple

from pygame import Rect, Surface

from slotviz.render import text
from slotviz.render.cache import cached
from slotviz.render.shapes import BLACK, Size, darker, lighter, metal, mix, panel, put
from slotviz.render.stage.painter import Painter
from slotviz.theme.format import Colour

_UNLIT: Colour = (96, 100, 116)
_STOP: Colour = (214, 72, 60)
BUY_COLOUR: Colour = (58, 168, 92)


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
        for_sale = painter.setting.controls.for_sale
        lines = (
            (say("bar.buy"), painter.next_price(for_sale[0].cost))
            if len(for_sale) == 1
            else (say("bar.buy"),)
        )
        return {"ready": Button(lines, BUY_COLOUR, True, 17), "busy": Button(lines, BUY_COLOUR, False, 17)}
    if name == "ante":
        assert painter.setting.controls and painter.setting.controls.ante
        price = painter.next_price(painter.setting.controls.ante.cost)
        return {
            "on": Button((say("bar.ante_on"), price), accent, True, 15),
            "off": Button((say("bar.ante_off"), price), accent, False, 15),
        }
    words = (say(f"bar.{name}"),)
    return {"on": Button(words, accent, True, 15), "off": Button(words, accent, False, 15)}


def states_of(painter: Painter) -> dict[str, str]:
    """The state of each button that is on the stage."""
    frame = painter.frame
    setting = painter.setting
    is_spinning = setting.playing and not frame.paid
    if frame.plays_itself:
        states = {"spin": "free" if frame.scene.free else "busy"}
    elif setting.controls and setting.controls.is_confirming:
        states = {"spin": "busy"}
    else:
        states = {"spin": "stop" if is_spinning else "ready"}
    if controls := setting.controls:
        states["auto"] = "on" if controls.autoplay else "off"
        states["turbo"] = "on" if controls.turbo else "off"
        if controls.for_sale:
            states["buy"] = "ready" if states["spin"] == "ready" else "busy"
        if controls.ante and not controls.is_confirming:
            states["ante"] = "on" if controls.ante_is_on else "off"
    return states


def boxes_of(painter: Painter) -> dict[str, Rect]:
    """Returns each button's place."""
    controls = painter.setting.controls
    if controls and controls.ante:
        return painter.layout.controls | painter.layout.buy_and_ante(bool(controls.for_sale))
    return painter.layout.controls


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
        box = boxes_of(painter)[name]
        button = looks_of(name, painter)[state]
        painter.put(picture_of_button(button, box.size, painter), box.center)
        painter.note(" ".join(button.lines), box.center, (box.width * 0.8, box.height * 0.6))


def _bet_buttons(painter: Painter) -> None:
    colours = painter.colours
    is_lit = painter.setting.controls is not None and not painter.frame.plays_itself  # a page's bet is fixed
    for name, sign in (("less", "−"), ("more", "+")):
        box = painter.layout.controls[name]
        rim = metal(colours.frame if is_lit else _UNLIT)
        disc = panel(box.size, box.height / 2, (lighter(colours.plate, 0.1),), rim, box.height / 14)
        painter.put(disc, box.center)
        face = text.face(painter.theme.display_fonts, box.height * 0.66)
        centre = box.centerx, box.centery - painter.px(1) / 2
        painter.write(sign, face, colours.text if is_lit else _UNLIT, centre, box.width)
