"""The list of games: each bundled game with its picture and a line about it, and the recipes to start one from."""

from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect, Surface

from slotviz.app.tools.opener import Opener
from slotviz.app.widgets.focus import Dialog, Focus
from slotviz.app.widgets.ui import ACCENT, QUIET, RAISED, RULE, TEXT, Action, Region, Ui
from slotviz.files.atomic import write_file
from slotviz.files.document import value_of
from slotviz.files.folders import CONFIGS
from slotviz.files.text import opening_comment, read_text
from slotviz.files.yaml_tree import read_yaml
from slotviz.game.load import bundled_games, bundled_models
from slotviz.render.assets.images import covering, fit
from slotviz.render.cache import cached
from slotviz.render.shapes import Size, put
from slotviz.theme.load import load_theme

_CARD_WIDTH = 290
_PICTURE = 104, 66
_STARS = 2  # of a theme's symbols, which stand for it on its card


class _Entry(NamedTuple):
    path: Path
    title: str
    theme: str
    about: str


def _entry(path: Path) -> _Entry:
    tree = read_yaml(path)
    return _Entry(path, str(value_of(tree, "title")), str(value_of(tree, "theme")), opening_comment(path))


@cached
def _picture(theme_name: str, size: Size) -> Surface:
    theme = load_theme(None, theme_name)
    picture = covering(theme.backdrop.frames[0], size).copy()
    stars = [entry.art for entry in theme.layers[0].symbols.values() if entry.art][:_STARS]
    side = round(size[1] * 0.72)
    for number, art in enumerate(stars):
        put(picture, fit(art.frames[0], (side, side)), (size[0] * (0.27 + 0.46 * number), size[1] / 2))
    return picture


class GameList(Dialog):
    def __init__(self, focus: Focus, opener: Opener, open_a_file: Action) -> None:
        super().__init__(focus)
        self.opener = opener
        self.open_a_file = open_a_file

    @cached_property
    def games(self) -> list[_Entry]:
        return [_entry(CONFIGS / f"{name}.yaml") for name in bundled_games()]

    @cached_property
    def recipes(self) -> list[_Entry]:
        return [_entry(path) for path in sorted((CONFIGS / "recipes").glob("*.yaml"))]

    def _open(self, name: str) -> None:
        self.opener.open(name)
        self.focus.close()

    def _start_from(self, recipe: Path) -> None:
        names = (f"my-{recipe.stem}{f'-{number}' if number > 1 else ''}.yaml" for number in range(1, 10_000))
        path = next(Path(name) for name in names if not Path(name).exists()).resolve()
        write_file(path, read_text(recipe))
        self._open(str(path))
        self.opener.notices.tell(f"Your game is {path}. Edit it, and each save shows here.")

    def draw(self, ui: Ui) -> None:
        room = self.frame(ui, "Games", 3 * _CARD_WIDTH + 60, 760)
        with ui.scrolled(room, self.scroll) as top:
            files: dict[str, Action] = {"Open a file…": self.open_a_file}
            files |= {
                Path(name).name: partial(self._open, name) for name in reversed(self.opener.recent.files[:6])
            }
            files |= {name: partial(self._open, name) for name in bundled_models()}
            y = ui.chips(files, room.x, top, room.width) + ui.px(6)
            y = self._cards(ui, room, y, self.games, has_pictures=True)
            ui.label(
                "Start a new game from a recipe", Rect(room.x, y, room.width, ui.px(36)), TEXT, 16, bold=True
            )
            self.scroll.content = self._cards(ui, room, y + ui.px(36), self.recipes, has_pictures=False) - top

    def _cards(self, ui: Ui, room: Rect, top: int, entries: list[_Entry], has_pictures: bool) -> int:
        """Returns the y below them."""
        columns = max(1, room.width // ui.px(_CARD_WIDTH))
        pitch = (room.width - ui.px(6)) // columns
        card = Rect(room.x, top, pitch - ui.px(6), ui.px(_PICTURE[1] + 12))
        for number, entry in enumerate(entries):
            row, column = divmod(number, columns)
            card.topleft = room.x + column * pitch, top + row * (card.height + ui.px(6))
            click = (
                partial(self._open, entry.path.stem)
                if has_pictures
                else partial(self._start_from, entry.path)
            )
            hovered = ui.add(Region(card.copy(), click, tag=entry.title))
            ui.box(card, RULE if hovered else RAISED)
            words = card.inflate(-ui.px(12), -ui.px(12))
            if has_pictures:
                picture = _picture(entry.theme, (ui.px(_PICTURE[0]), words.height))
                ui.surface.blit(picture, words)
                words = Rect(
                    words.x + picture.width + ui.px(8),
                    words.y,
                    words.width - picture.width - ui.px(8),
                    words.height,
                )
            ui.label(
                entry.title, Rect(words.x, words.y - ui.px(2), words.width, ui.px(18)), ACCENT, bold=True
            )
            ui.paragraph(entry.about, words.x, words.y + ui.px(17), words.width, QUIET, 12)
        return card.bottom + ui.px(6)
