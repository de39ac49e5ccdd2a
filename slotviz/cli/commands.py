"""The one table of commands. It is the only part of the command line that knows the two tools."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from slotviz.analysis.audit.upload_checks import UploadChecks


class Group(NamedTuple):
    """Each command is a module of `package` with `arguments` and `run`. It is imported only when it is used."""

    title: str
    package: str
    purposes: dict[str, str]  # by command


GROUPS = (
    Group(
        "the simulator",
        "slotviz.cli",
        {
            "play": "open the window (the default)",
            "games": "list the bundled games",
            "check": "validate and summarise a game, books or scenarios",
            "eval": "show one board's wins and their arithmetic",
            "spin": "print rounds step by step, or as books",
            "render": "write a picture, a video, a storyboard or a frame's layout",
            "timing": "give a round's beats in milliseconds, or the pace of play",
            "find": "search for rounds that match a query",
            "stats": "measure RTP, hit rate and the rest",
            "audit": "look for faults in rounds and in how they are shown",
            "snapshot": "compare scenarios with their golden images",
            "import": "make a game file from a math-sdk game's config, reels and books",
            "schema": "print the JSON Schema of game or theme files",
        },
    ),
    Group(
        "testing a real front end",
        "slotviz.frontend.commands",
        {
            "test": "play rounds in a real game, and check all that its page shows",
            "serve": "stand in for Stake Engine's game server, with play money",
            "capture": "make a theme from a real game's own art",
            "record": "record a video of a real game playing a round",
            "verify": "check a video or a screenshot of a real game against its round",
        },
    ),
    Group(
        "maths for shipping",
        "slotviz.shipping.commands",
        {
            "tune": "write a copy of a game that meets a target RTP",
            "sheet": "write a game's paytable, rules and sheet, or its PAR sheet",
            "export": "write a game as a publish folder for Stake Engine",
        },
    ),
)


def stake_checks(source: str, limits: Path | None) -> "UploadChecks":
    """Runs what the shipping tool adds to `audit --profile stake`."""
    from slotviz.shipping.stake.submission import submission_of

    return submission_of(source, limits)
