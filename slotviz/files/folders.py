"""Where bundled files and caches live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries these folders inside the package; a checkout has them beside it.
_BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
ASSETS = _BUNDLED / "assets"
CONFIGS = _BUNDLED / "configs"


def cache_folder() -> Path:
    return Path(os.environ.get("SLOTVIZ_CACHE") or platformdirs.user_cache_dir("slotviz", appauthor=False))


def data_folder() -> Path:
    """For what is kept on purpose, unlike a cache."""
    return Path(os.environ.get("SLOTVIZ_DATA") or platformdirs.user_data_dir("slotviz", appauthor=False))
