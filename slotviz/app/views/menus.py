"""What is in each of the top bar's menus."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from slotviz.amounts import times
from slotviz.app.state.session import Session
from slotviz.app.tools.exports import Exports
from slotviz.app.tools.motion import MotionEditor
from slotviz.app.tools.opener import Opener, is_theme
from slotviz.app.tools.presenter import Presenter
from slotviz.app.views.dialogs import Bookmark
from slotviz.app.views.open_dialog import OpenDialog
from slotviz.app.widgets.commands import Commands
from slotviz.app.widgets.menu import MenuItem
from slotviz.game.load import bundled_games, bundled_ids
from slotviz.scenarios.playlist import Playlist, tour_of
from slotviz.sources import Address, SourceSpec, open_source
from slotviz.theme.load import bundled_themes, presets


@dataclass
class Menus:
    session: Session
    commands: Commands
    opener: Opener
    exporter: Exports
    presenter: Presenter
    bookmark: Bookmark
    motion: MotionEditor
    open_dialog: OpenDialog

    def command(self, name: str) -> MenuItem:
        command = self.commands[name]
        return MenuItem(command.title, command.run, command.on(), command.shortcut)

    def everything(self) -> list[MenuItem]:
        """The commands that have no button of their own in the transport."""
        names = list(self.commands)
        return list(map(self.command, names[names.index("open") :]))

    def modes(self) -> list[MenuItem]:
        session = self.session
        return [
            MenuItem(
                name,
                partial(session.go, Address(name, session.address.seed)),
                name == session.address.mode,
                times(cost),
            )
            for name, cost in session.source.costs.items()
        ]

    def themes(self) -> list[MenuItem]:
        session = self.session
        say = self.session.sides[0].cast.say
        names: dict[str, str | None] = {"The game's own": None} | {name: name for name in bundled_themes()}
        currencies = dict.fromkeys(
            filter(None, (session.theme.currency, "EUR", "USD", "GBP", "RUB", say.currency))
        )
        return [
            *(
                MenuItem(title, partial(session.restyle, theme=name), name == session.choice.theme, "theme")
                for title, name in names.items()
            ),
            *(
                MenuItem(code, partial(session.view, language=code), code == say.code, "language")
                for code in say.languages
            ),
            MenuItem("The theme's own", partial(session.view, currency=None), not say.currency, "currency"),
            *(
                MenuItem(code, partial(session.view, currency=code), code == say.currency, "currency")
                for code in currencies
            ),
        ]

    def comparisons(self) -> list[MenuItem]:
        session = self.session
        own = self.session.source.spec.name

        def beside(name: str) -> None:
            if name not in bundled_ids() and is_theme(Path(name)):
                session.compare(theme=name)
            else:
                session.compare(open_source(SourceSpec(name)))

        family = next((game for game in bundled_games() if own.startswith(game)), None)
        models = [name for name in bundled_ids() if family and name.startswith(family) and name != own]
        return [
            MenuItem("Off", session.compare, len(session.sides) == 1),
            self.command("keep"),
            MenuItem("The motion before my changes", partial(session.compare, motion=self.motion.before)),
            MenuItem(
                "The motion as it is now",
                partial(session.compare, motion=session.sides[0].given_theme),
                note="kept",
            ),
            MenuItem("A theme, a game or books…", partial(self.open_dialog.ask, "Compare with", beside)),
            *(
                MenuItem(Path(name).name, partial(beside, name), False, "same round")
                for name in models + self.opener.recent.files
            ),
            *(
                MenuItem(
                    name, partial(session.compare, None, name), name == session.choice.rival_theme, "theme"
                )
                for name in (*presets(), *bundled_themes())
            ),
        ]

    def exports(self) -> list[MenuItem]:
        export = self.exporter.export
        kinds = {"html": "Web page", "gif": "GIF", "mp4": "MP4", "storyboard": "Storyboard"}
        entries = [self.command("proof"), MenuItem("PNG of this moment", partial(export, "png"), note="S")]
        extents = ["spin", "round", "tour"] if self.presenter.playlist else ["spin", "round"]
        for extent in extents:
            entries += [
                MenuItem(f"{title} of this {extent}", partial(export, kind, extent))
                for kind, title in kinds.items()
            ]
        return [
            *entries,
            MenuItem("Timing page of this round", partial(export, "timing"), note="for engineers"),
            MenuItem("Playable web page", partial(export, "html", "demo")),
        ]

    def stops(self) -> list[MenuItem]:
        presenter = self.presenter
        source = self.session.source
        saved = self.bookmark.path
        items = [
            MenuItem(title, partial(presenter.visit, number), number == presenter.at)
            for number, title in enumerate(presenter.titles)
        ]
        if presenter.playlist:
            items.append(MenuItem("Close the list", partial(presenter.load, None)))
        return [
            *items,
            MenuItem("Open this game's tour", lambda: presenter.load(Playlist(tour_of(source), source.spec))),
            MenuItem(f"Open {saved.name}", lambda: presenter.load(Playlist(saved))),
        ]
