"""A studio's front end: a folder that holds a built game, or the address of a dev server."""

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from slotviz.errors import SlotvizError
from slotviz.files.guard import as_input

_BUILD_FOLDERS = (".", "build", "dist")


@dataclass(frozen=True)
class Front:
    folder: Path | None = None
    url: str = ""
    first_page: str = ""  # in the folder, unless it is index.html
    query: str = ""  # parameters of the game's own, given after a folder

    @property
    def origin(self) -> str:
        parts = urlsplit(self.url)
        return f"{parts.scheme}://{parts.netloc}".lower() if self.url else ""

    def page(self, server: str, parameters: dict[str, str], path: str = "/") -> str:
        """Returns the address that opens the game, with its own parameters kept. A folder is served at `path`."""
        parts = urlsplit(self.url or f"https://{server}{path}{quote(self.first_page)}?{self.query}")
        own = dict(parse_qsl(parts.query, keep_blank_values=True))
        query = urlencode(own | parameters | {"rgs_url": server}, safe=":")
        return parts._replace(path=parts.path or "/", query=query).geturl()

    def absolute_paths(self) -> list[str]:
        """Returns the files that index.html names from the site's root.

        Stake hosts a game in a folder, where they fail.
        """
        index = self.file(self.first_page)
        if index is None:
            return []
        named = re.findall(rb"""(?:src=|href=|import\()["'](/[^/"'][^"']{0,200})["']""", index.read_bytes())
        paths = dict.fromkeys(path.decode(errors="replace") for path in named)
        return [path for path in paths if self.file(urlsplit(path).path)]

    def file(self, url_path: str) -> Path | None:
        """Returns the file at a path, or None.

        Nothing hidden or outside the folder is served, by any spelling or link.
        """
        names = [name for name in url_path.split("/") if name]
        if not self.folder or any(name.startswith(".") or set(name) & set("\\:\0") for name in names):
            return None
        try:
            path = self.folder.joinpath(*names)
            path = (path / "index.html" if path.is_dir() else path).resolve()
            is_hidden = any(name.startswith(".") for name in path.relative_to(self.folder).parts)
            return as_input(path) if path.is_file() and not is_hidden else None
        except (
            OSError,
            RuntimeError,
            ValueError,
        ):  # among them a loop of links, and a path outside the folder
            return None


def parse_front(text: str) -> Front:
    if not text:
        raise SlotvizError("Give a built game's folder, or an address such as http://localhost:3001.")
    if "://" in text:
        try:
            parts = urlsplit(text)
            if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
                return Front(url=text)
        except ValueError:
            pass
        raise SlotvizError(f"{text}: is not a web address. Write one such as http://localhost:3001.")
    name, _, query = text.partition("?")
    path = Path(name)
    if path.suffix.lower() == ".html" and path.is_file():
        first_page = "" if path.name == "index.html" else path.name
        return Front(path.parent.resolve(), first_page=first_page, query=query)
    for folder in (path / name for name in _BUILD_FOLDERS):
        if (folder / "index.html").is_file():
            return Front(folder.resolve(), query=query)
    raise SlotvizError(
        f"{text}: holds no index.html. Give a built game's folder, or an address such as http://localhost:3001."
    )


def front_argument(text: str) -> str:
    """Returns what --front was given, in a form that holds in any folder."""
    path, mark, query = text.partition("?")
    return f"{Path(path).resolve()}{mark}{query}" if parse_front(text).folder else text
