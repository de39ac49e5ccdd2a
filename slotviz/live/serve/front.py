"""A studio's front end: a folder that holds a built game, or the address of a dev server."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from slotviz.errors import SlotvizError
from slotviz.files.inputs import as_input

_BUILD_FOLDERS = (".", "build", "dist")


@dataclass(frozen=True)
class Front:
    folder: Path | None = None
    url: str = ""

    @property
    def origin(self) -> str:
        parts = urlsplit(self.url)
        return f"{parts.scheme}://{parts.netloc}".lower() if self.url else ""

    def page(self, server: str, parameters: dict[str, str]) -> str:
        """The address that opens the game. A dev server's own parameters are kept."""
        parts = urlsplit(self.url or f"https://{server}/")
        query = urlencode(dict(parse_qsl(parts.query)) | parameters | {"rgs_url": server}, safe=":")
        return parts._replace(path=parts.path or "/", query=query).geturl()

    def file(self, url_path: str) -> Path | None:
        """Nothing hidden, and nothing outside the folder by any spelling or link."""
        names = [name for name in url_path.split("/") if name]
        if not self.folder or any(name.startswith(".") or set(name) & set("\\:\0") for name in names):
            return None
        try:
            path = self.folder.joinpath(*names)
            path = (path / "index.html" if path.is_dir() else path).resolve()
            return as_input(path) if path.is_relative_to(self.folder) and path.is_file() else None
        except (OSError, RuntimeError, ValueError):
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
    path = Path(text)
    for folder in [path.parent] if path.name == "index.html" else (path / name for name in _BUILD_FOLDERS):
        if (folder / "index.html").is_file():
            return Front(folder.resolve())
    raise SlotvizError(
        f"{text}: holds no index.html. Give a built game's folder, or an address such as http://localhost:3001."
    )
