"""A title for books whose files give none."""

import re
import tempfile
from pathlib import Path

# The SDK's ids start with the provider's number and the game's, as in 0_0_viking_cluster.
_NUMBERS_OF_AN_ID = re.compile(r"^\d+[_ ]\d+[_ ](?=.*[^\W\d_])")
# The names of files and folders that every studio has, and that say nothing of the game.
_SAYS_NOTHING = re.compile(
    r"index|library|publish(_files)?|upload|export|out(put)?|dist|build|data|stories|src|files|configs?"
    r"|downloads|desktop|documents|games|books([_ ].*)?|.*_books|base|bonus|[\d_ ]*",
    re.IGNORECASE,
)
_UNTITLED = "Untitled game"


def without_numbers(name: str) -> str:
    return _NUMBERS_OF_AN_ID.sub("", name)


def title_from_path(path: Path) -> str:
    """Returns the name of the books' file, or of the nearest folder above it that may be the game's."""
    path = path.resolve()
    # What lies in these places is named for the user or the machine.
    not_of_the_game = {Path.home(), *Path.home().parents, Path(tempfile.gettempdir()).resolve()}
    for place in (path, *path.parents):
        if place in not_of_the_game:
            break
        name = place.name.split(".")[0]
        if not _SAYS_NOTHING.fullmatch(name.replace("-", "_")):
            return without_numbers(name)
    return _UNTITLED
