"""Drop-down menus and what is in them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from slotviz.amounts import times
from slotviz.app.commands import COMMANDS
from slotviz.app.dialogs import Dialog
from slotviz.app.ui import ACCENT, GROUND, QUIET, RAISED, RULE, TEXT, Action, Region, Ui
from slotviz.game.load import bundled_games, bundled_ids
from slotviz.scenarios.playlist import Playlist, tour_of
from slotviz.sources import Address, SourceSpec, open_source
from slotviz.theme.load import bundled_themes

if TYPE_CHECKING:
    from slotviz.app.window import App


class Entry(NamedTuple):
    title: str
    click: Action
    on: bool = False
    note: str = ""


Entries = Callable[["App"], list[Entry]]


class Menu(Dialog):
    def __init__(self, app: "App", under: Rect, entries: list[Entry]) -> None:
        super().__init__(app)
        self.under, self.entries = under, entries

    def draw(self, ui: Ui) -> None:
        screen, pitch = ui.surface.get_rect(), ui.px(26)
        width = max(ui.face().width(f"{entry.title}    {entry.note}") for entry in self.entries) + ui.px(36)
        self.scroll.content = pitch * len(self.entries)
        height = min(self.scroll.content, screen.bottom - self.under.bottom - ui.px(12))
        box = Rect(
            self.under.x, self.under.bottom + ui.px(5), min(width, ui.px(520)), max(pitch, height)
        ).clamp(screen)
        ui.add(Region(screen, self.close))
        ui.box(box.inflate(4, ui.px(8)), GROUND, RULE)
        with ui.scrolled(box, self.scroll) as top:
            for number, entry in enumerate(self.entries):
                row = Rect(box.x, top + number * pitch, box.width, pitch)
                if ui.add(Region(row, partial(self._choose, entry), tag=entry.title)):
                    ui.surface.fill(RAISED, row)
                ui.label(entry.title, row.inflate(-ui.px(24), 0), ACCENT if entry.on else TEXT)
                ui.label(entry.note, row.inflate(-ui.px(24), 0), QUIET, align="right")

    def _choose(self, entry: Entry) -> None:
        self.close()
        entry.click()


def drop_down(app: "App", under: Rect, entries: Entries) -> None:
    app.dialog = Menu(app, under, entries(app))


def everything(app: "App") -> list[Entry]:
    """The commands that have no button of their own in the transport."""
    names = list(COMMANDS)[list(COMMANDS).index("inspector") :]
    return [
        Entry(c.title, partial(c.run, app), c.on(app), c.shortcut) for c in map(COMMANDS.__getitem__, names)
    ]


def games(app: "App") -> list[Entry]:
    names = [*bundled_ids(), *app.files.recent]
    return [
        Entry(Path(name).name, partial(app.files.open, name), name == app.session.source.spec.name)
        for name in names
    ]


def modes(app: "App") -> list[Entry]:
    session = app.session
    return [
        Entry(
            name,
            partial(session.go, Address(name, session.address.seed)),
            name == session.address.mode,
            times(cost),
        )
        for name, cost in session.source.costs.items()
    ]


def themes(app: "App") -> list[Entry]:
    session, say = app.session, app.session.sides[0].cast.say
    names: dict[str, str | None] = {"The game's own": None} | {name: name for name in bundled_themes()}
    currencies = dict.fromkeys(
        filter(None, (session.theme.currency, "EUR", "USD", "GBP", "RUB", say.currency))
    )
    return [
        *(
            Entry(title, partial(session.restyle, theme=name), name == session.choice.theme, "theme")
            for title, name in names.items()
        ),
        *(
            Entry(code, partial(session.view, language=code), code == say.code, "language")
            for code in say.languages
        ),
        Entry("The theme's own", partial(session.view, currency=None), not say.currency, "currency"),
        *(
            Entry(code, partial(session.view, currency=code), code == say.currency, "currency")
            for code in currencies
        ),
    ]


def comparisons(app: "App") -> list[Entry]:
    session, choice = app.session, app.session.choice

    def beside(model: str | None, theme: str | None) -> None:
        session.restyle(rival=open_source(SourceSpec(model)) if model else None, rival_theme=theme)

    own, names = session.source.spec.name, bundled_ids()
    family = next((game for game in bundled_games() if own.startswith(game)), None)
    models = [name for name in names if family and name.startswith(family) and name != own] + app.files.recent
    return [
        Entry("Off", partial(beside, None, None), len(session.sides) == 1),
        *(Entry(Path(name).name, partial(beside, name, None), False, "model") for name in models),
        *(
            Entry(name, partial(beside, None, name), name == choice.rival_theme, "theme")
            for name in bundled_themes()
        ),
    ]


def exports(app: "App") -> list[Entry]:
    kinds = {"gif": "GIF", "mp4": "MP4", "storyboard": "Storyboard"}
    entries = [Entry("PNG of this moment", partial(app.files.export, "png"), note="S")]
    for extent in ("spin", "round", "tour")[: 3 if app.presenter.stops else 2]:
        entries += [
            Entry(f"{title} of this {extent}", partial(app.files.export, kind, extent))
            for kind, title in kinds.items()
        ]
    return entries


def stops(app: "App") -> list[Entry]:
    presenter, source = app.presenter, app.session.source
    entries = [
        Entry(stop.scenario.title, partial(presenter.visit, number), number == presenter.at)
        for number, stop in enumerate(presenter.stops)
    ]
    entries += [Entry("Close the list", partial(presenter.load, []))] if entries else []
    entries.append(
        Entry("Open this game's tour", lambda: presenter.load(Playlist(tour_of(source), source.spec).stops()))
    )
    return [
        *entries,
        Entry(
            f"Open {app.files.scenarios.name}", lambda: presenter.load(Playlist(app.files.scenarios).stops())
        ),
    ]
