"""Opening what is dropped, exporting, and copying the command that reopens a step."""

import re
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from slotviz.app import work
from slotviz.app.jobs import Job
from slotviz.books.stream import SUFFIXES as BOOK_SUFFIXES
from slotviz.files.document import find_key
from slotviz.files.yaml_tree import read_yaml
from slotviz.game.format import GameFile
from slotviz.game.load import bundled_games, bundled_ids
from slotviz.live.film import FILM_SUFFIXES, STILL_SUFFIXES
from slotviz.render.clip import Clip
from slotviz.render.painter import Setting
from slotviz.scenarios.playlist import Playlist, is_playlist
from slotviz.sources import SourceSpec
from slotviz.sources.command import reopening_command
from slotviz.theme.folder import files_in
from slotviz.theme.format import ThemeFile
from slotviz.theme.media import IMAGE_SUFFIXES
from slotviz.timeline.frame import View

if TYPE_CHECKING:
    from slotviz.app.window import App


def _is_theme(path: Path) -> bool:
    if path.is_dir():
        suffixes = {file.suffix.lower() for file in files_in(path)}
        books = (
            suffixes & set(BOOK_SUFFIXES) - {".json"}
            or any(path.glob("books*"))
            or (path / "index.json").exists()
        )
        return (path / "theme.yaml").exists() or bool(suffixes & set(IMAGE_SUFFIXES) and not books)
    if path.suffix.lower() not in (".yaml", ".yml"):
        return False
    tree = read_yaml(path)
    return any(find_key(tree, key) for key in ThemeFile.model_fields.keys() - GameFile.model_fields.keys())


class FileActions:
    def __init__(self, app: "App") -> None:
        self.app, self.session = app, app.session
        self.scenarios = Path("scenarios.yaml")
        self.recent = [name for name in [app.session.source.spec.name] if Path(name).exists()]
        self.exporting: tuple[Job[float], Path] | None = None

    def open(self, name: str) -> None:
        if Path(name).suffix.lower() in (*FILM_SUFFIXES, *STILL_SUFFIXES):
            self.app.film.open(Path(name))
            self.app.inspector.open("Game")
        elif (Path(name) / "index.html").is_file():
            self.app.link.start(name)
            self.app.inspector.open("Game")
        elif is_playlist(name):
            self.app.presenter.load(Playlist(Path(name)).stops())
        elif name not in bundled_games() and _is_theme(Path(name)):
            self.session.restyle(theme=name)
        else:
            self.session.open(SourceSpec(name))
            self.app.reload_error = ""
            self.app.presenter.load([])
            self.recent += [name] * (name not in (*self.recent, *bundled_ids()))
            self.app.tell_doubts()

    def copy_command(self) -> None:
        session, choice = self.session, self.session.choice
        more = choice.viewing.flags()
        if self.app.stage.shape != "window":
            more += ["--shape", self.app.stage.shape]
        if recording := self.app.film.shown:
            more += ["--recording", str(recording.path.resolve())]
        step = min(session.playback.step.index, len(session.sides[0].steps) - 1)
        command = reopening_command(session.source.spec, session.address, step, choice.theme, *more)
        pygame.scrap.put_text(command)
        self.app.tell(f"Copied: {command}")

    def export(self, kind: str, extent: str = "round") -> None:
        if self.exporting:
            self.app.tell("One export at a time: wait for this one, or cancel it.")
            return
        session, timeline, step = self.session, self.session.timeline, self.session.playback.step.index
        setting = Setting(session.bank, overlay=self.app.stage.overlay)
        steps = timeline.spin_around(step) if extent == "spin" else range(len(timeline.steps))
        clips = [Clip(timeline, setting, steps, View(picks=tuple(session.picks.items())))]
        name = timeline.round.address + f" step {step}" * (kind == "png" or extent == "spin")
        if extent == "tour":
            clips = [stop.clip(setting, session.choice.viewing) for stop in self.app.presenter.stops]
            name = f"{session.source.info.id} tour"
        stem = re.sub(r"\W+", "-", name + " storyboard" * (kind == "storyboard"))[:150]
        suffix = "png" if kind == "storyboard" else kind
        path = next(
            path
            for n in count(1)
            if not (path := Path(f"{stem}{f'-{n}' * (n > 1)}.{suffix}").resolve()).exists()
        )
        size = self.app.stage.export_size
        self.exporting = self.app.keep(Job(work.save, kind, path, clips, session.playback.t, size)), path

    def check_export(self) -> None:
        if self.exporting and not self.exporting[0].running:
            (job, path), self.exporting = self.exporting, None
            self.app.tell(
                job.error
                or ("Export cancelled." if job.cancelled else f"Wrote {path}\n{job.notice}".strip()),
                bad=bool(job.error),
            )
