"""What the window asks of a tab that a tool adds to it. `slotviz/app/tool_tabs.py` lists those tabs."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from pygame import Rect

from slotviz.app.state.jobs import Jobs
from slotviz.app.state.notices import Notices
from slotviz.app.state.session import Session
from slotviz.app.state.work import Attachment
from slotviz.app.widgets.commands import Commands
from slotviz.app.widgets.field import TextField
from slotviz.app.widgets.ui import Ui


class ToolTab(Protocol):
    button: tuple[str, str]  # the command that the top bar offers while the tab is in use, and its label

    def __init__(
        self,
        session: Session,
        jobs: Jobs,
        notices: Notices,
        show: Callable[[TextField | None], object],
        show_event: Callable[[str], object],
    ) -> None:
        """`show` brings the tab to the front, and may put the cursor in one of its fields.

        `show_event` opens the Events panel at one of the books' event types.
        """

    @staticmethod
    def add_arguments(parser: ArgumentParser) -> None:
        """Adds the tab's flags to `slotviz play`."""

    @staticmethod
    def check_arguments(args: Namespace) -> None:
        """Raises if those flags are wrong. It is called before a window opens."""

    def start(self, args: Namespace) -> None:
        """Acts on those flags."""

    def commands(self) -> Commands: ...

    def suffixes(self) -> set[str]:
        """Returns the endings of the files that the tab can open."""

    def open(self, path: Path) -> bool:
        """Opens a file or a folder if it is of the tab's kind, and tells whether it was."""

    def update(self, is_in_front: bool) -> bool:
        """Is called before each frame. Tells whether the window must be drawn again."""

    def close(self) -> None: ...

    @property
    def is_in_use(self) -> bool:
        """Tells whether the tab has anything to work on. Until then it is hidden."""

    def draw(self, ui: Ui, rect: Rect) -> None: ...

    @property
    def covers_the_stage(self) -> bool: ...

    def draw_over_the_stage(self, ui: Ui, room: Rect) -> None: ...

    @property
    def has_a_picture(self) -> bool:
        """Tells whether the tab shows a picture beside the stage."""

    def draw_picture(self, ui: Ui, box: Rect, room: Rect, our_board: Rect) -> None:
        """Draws that picture in `box`. It may reach further down the stage's `room`."""

    def move_by_frames(self, frames: int) -> bool:
        """Steps through the tab's own video if it has one, and tells whether it has."""

    def reopening_flags(self) -> list[str]:
        """Returns the flags that make `slotviz play` show what the tab shows now."""

    def attachment(self) -> Attachment | None: ...
