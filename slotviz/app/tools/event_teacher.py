"""Telling slotviz what a studio's own events do: by confirming a reading, or by writing an adapter."""

from __future__ import annotations

import dataclasses
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from slotviz.app.state import event_work
from slotviz.app.state.jobs import Job, Jobs
from slotviz.app.state.notices import Notices
from slotviz.app.state.session import Session
from slotviz.errors import SlotvizError
from slotviz.sources import Address, GameSource, open_source

if TYPE_CHECKING:
    from slotviz.app.state.event_work import Dossier, Example, Offer
    from slotviz.books.standings import Standing
    from slotviz.sources.books import BookSource


class EventTeacher:
    def __init__(self, session: Session, jobs: Jobs, notices: Notices) -> None:
        self.session = session
        self.notices = notices
        self._jobs = jobs
        self.listing: Job[list[Standing]] | None = None
        self.standings: list[Standing] = []  # as they last were, so that the list does not blink on a reload
        self.chosen = ""  # the type that is open
        self.study: Job[Dossier] | None = None
        self._listed: tuple[BookSource | None, str] = (None, "")  # the source and the mode

    @property
    def books(self) -> BookSource | None:
        source = self.session.source
        return None if isinstance(source, GameSource) else cast("BookSource", source)

    def keep_up(self) -> None:
        """With the books on show. It is called only while the panel is, since the work may be long."""
        session = self.session
        source, mode = self._listed
        if self.books and (source is not self.books or mode != session.address.mode):
            if source is None or source.spec.name != self.books.spec.name:
                self.standings = []
                self.chosen = ""
            self._listed = self.books, session.address.mode
            if self.listing:
                self.listing.cancel()
            self.listing = self._jobs.start(event_work.list_types, self.books.spec, session.address.mode)
            self.choose(self.chosen)
        if self.listing and self.listing.latest is not None:
            self.standings = self.listing.latest

    def choose(self, name: str) -> None:
        session = self.session
        self.chosen = name
        if self.study:
            self.study.cancel()
        self.study = None
        if name:
            arguments = session.source.spec, session.address.mode, name, session.theme
            self.study = self._jobs.start(event_work.study_type, *arguments)

    def show(self, example: Example) -> None:
        from slotviz.scenarios.stored_steps import step_of_place

        self.session.go(self.session.address.at(example.round))
        self.session.seek(step_of_place(self.session.sides[0], example.place))

    @property
    def mapping_file(self) -> Path:
        return self.session.source.spec.events or self._beside_the_books("events.yaml")

    @property
    def adapter_file(self) -> Path:
        return self.session.source.spec.adapter or self._beside_the_books("adapter.py")

    def _beside_the_books(self, name: str) -> Path:
        """Or in the current folder, if the books' own cannot be written."""
        books = Path(self.session.source.spec.name).resolve()
        folder = books if books.is_dir() else books.parent
        own_name = f"{books.name.split('.')[0]}.{name}"
        return folder / own_name if os.access(folder, os.W_OK) else Path(own_name).resolve()

    def confirm(self, offer: Offer) -> None:
        from slotviz.books.mapping.save import set_event

        name = self.chosen
        path = self.mapping_file
        set_event(path, name, offer.rules, f"confirmed: {offer.reading}")
        self.use(events=path)
        self.choose("")
        self.notices.tell(f"{name} is confirmed. On the command line, add --events {path}")

    def write_adapter(self, example: Example) -> None:
        """An adapter that is found there is the user's to choose, and is not run for that."""
        from slotviz.books.adapter_starter import write_starter

        assert self.books is not None
        path = self.adapter_file
        may_run = not path.exists() or path == self.books.spec.adapter
        write_starter(
            path, self.books.books_of(Address(self.session.address.mode)).reader, self.chosen, example.event
        )
        if may_run:
            self.use(adapter=path)
            self.show(example)
            self.notices.tell(
                f"Edit {path}. Each save shows here. On the command line, add --adapter with it."
            )
        else:
            self.notices.tell(f"{path} is there already, and now has the example. To use it, choose Run.")

    def use(self, **files: Any) -> None:
        """A mapping as `events`, or an `adapter`, for the books on show."""
        if not self.books:
            raise SlotvizError("A mapping or an adapter is for books. Open the books first, and then this.")
        self.session.restyle(source=open_source(dataclasses.replace(self.books.spec, **files)))
