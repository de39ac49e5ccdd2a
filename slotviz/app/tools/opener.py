"""Opening a file or a folder as whatever it is."""

from collections.abc import Callable
from pathlib import Path

from slotviz.app.state.notices import Notices
from slotviz.app.state.recent import Recent
from slotviz.app.state.session import Session
from slotviz.app.tool_tab import ToolTab
from slotviz.app.tools.event_teacher import EventTeacher
from slotviz.app.tools.presenter import Presenter
from slotviz.files.document import find_key
from slotviz.files.yaml_tree import read_yaml
from slotviz.game.format import GameFile
from slotviz.game.load import bundled_games
from slotviz.scenarios.playlist import Playlist, is_playlist
from slotviz.sources import SourceSpec
from slotviz.theme.folder import files_in
from slotviz.theme.format import ThemeFile
from slotviz.theme.media import IMAGE_SUFFIXES


def is_theme(path: Path) -> bool:
    from slotviz.books.files.stream import SUFFIXES as BOOK_SUFFIXES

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


def _is_mapping(path: Path) -> bool:
    is_yaml = path.suffix.lower() in (".yaml", ".yml") and path.is_file()
    return is_yaml and find_key(read_yaml(path), "events") is not None


class Opener:
    def __init__(
        self,
        session: Session,
        notices: Notices,
        presenter: Presenter,
        tool_tabs: list[ToolTab],
        teacher: EventTeacher,
        show_tab: Callable[[str], object],
    ) -> None:
        self.session = session
        self.notices = notices
        self.presenter = presenter
        self.tool_tabs = tool_tabs
        self.show_tab = show_tab
        self.teacher = teacher
        self.recent = Recent()

    def suffixes(self) -> set[str]:
        from slotviz.books.files.stream import SUFFIXES as BOOK_SUFFIXES

        return {".yaml", ".yml", ".py", *BOOK_SUFFIXES}.union(*(tab.suffixes() for tab in self.tool_tabs))

    def open(self, name: str) -> None:

        # An adapter is not listed among the recent files, where a click would run it.
        if Path(name).suffix.lower() == ".py":
            self.teacher.use(adapter=Path(name))
            self.show_tab("Events")
            return
        if not any(tab.open(Path(name)) for tab in self.tool_tabs):
            self._open_in_the_simulator(name)
        if self.session.choice.motion and not self.notices.message:
            self.notices.tell(
                "Your unsaved changes of motion are laid over this too. Motion has Save and Reset."
            )
        self.recent.add(name)

    def _open_in_the_simulator(self, name: str) -> None:
        if is_playlist(name):
            self.presenter.load(Playlist(Path(name)))
        elif _is_mapping(Path(name)):
            self.teacher.use(events=Path(name))
            self.show_tab("Events")
        elif name not in bundled_games() and is_theme(Path(name)):
            self.session.restyle(theme=name)
        else:
            self.session.open(SourceSpec(name))
            self.notices.stand("")
            self.presenter.load(None)
            self.tell_assumptions()

    def tell_assumptions(self) -> None:
        if assumptions := self.session.source.assumptions(self.session.address.mode):
            self.notices.tell("\n".join(assumptions), bad=True)
