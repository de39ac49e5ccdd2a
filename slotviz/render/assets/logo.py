"""A game's logo: the theme's own, or its title lettered on the theme's crest."""

from pygame import Surface

from slotviz.render import text
from slotviz.render.assets.images import fitted
from slotviz.render.assets.lettering import arched, headline
from slotviz.render.cache import cached
from slotviz.render.shapes import WHITE, Size, blank, put
from slotviz.theme.format import Colour
from slotviz.theme.media import Picture
from slotviz.timeline.show import Cast

_SHAPE = 0.72  # its height, for its width


def logo_of(cast: Cast, box: Size, clock: float = 0) -> Surface:
    theme = cast.theme
    if theme.logo:
        return fitted(theme.logo.frames[theme.logo.number_at(clock)], box)
    width = max(8, min(box[0], round(box[1] / _SHAPE)))
    crest = theme.crest.frames[0] if theme.crest else None
    return _lettered(cast.game.title, crest, width, theme.colours.accent, theme.display_fonts)


@cached
def _lettered(title: str, crest: Picture | None, width: int, accent: Colour, fonts: text.Fonts) -> Surface:
    surface = blank((width, round(width * _SHAPE)))
    words = title.upper().replace("_", " ").split()
    if crest:
        put(surface, fitted(crest, surface.size), surface.get_rect().center)
    first = " ".join(words[: len(words) // 2])
    last = " ".join(words[len(words) // 2 :])
    # Each line has its words, its colour, and as shares of the logo its size, its room and how far down it stands.
    if first:
        lines = [(first, WHITE, 0.17, 0.68, 0.55), (last, accent, 0.23, 0.9, 0.78)]
    else:
        lines = [(last, accent, 0.24, 0.9, 0.68)]
    for line, colour, size, room, down in lines:
        letters = headline(line, text.face(fonts, width * size), colour, width * room)
        put(surface, arched(letters, round(letters.width * 0.04)), (width / 2, surface.height * down))
    return surface
