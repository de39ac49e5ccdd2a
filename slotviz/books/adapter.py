"""Running a studio's own function, which turns its book into a book of our documented events."""

import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any

import msgspec

from slotviz.books import json_values
from slotviz.books.json_values import Json
from slotviz.books.new_book import NewBook
from slotviz.errors import SlotvizError, quoted
from slotviz.files.text import read_text

_FUNCTION = "adapt"


class AdapterFailed(SlotvizError):
    """On one book. The others may do."""


class Adapter:
    """Making one runs the file. Only a user's own choice may lead here, never a folder or another file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = read_text(path)
        self._function = self._load()

    def __getstate__(self) -> tuple[Path, str]:
        return self.path, self.text

    def __setstate__(self, state: tuple[Path, str]) -> None:
        self.path, self.text = state
        self._function = self._load()

    def _load(self) -> Callable[[Json], Any]:
        module = ModuleType("slotviz_adapter")
        module.__file__ = str(self.path)
        sys.modules[module.__name__] = module  # dataclasses look their module up
        folder = str(self.path.resolve().parent)
        if folder not in sys.path:  # so that it can import the modules beside it
            sys.path.append(folder)
        with self._blaming(""):
            exec(compile(self.text, str(self.path), "exec"), module.__dict__)
        function: Callable[[Json], Any] | None = getattr(module, _FUNCTION, None)
        if not callable(function):
            raise SlotvizError(f"{self.path}: has no function '{_FUNCTION}'. Add 'def {_FUNCTION}(book):'.")
        return function

    def adapted(self, book: Json, where: str) -> Json:
        """`where` names the book."""
        own_keys = {key: book[key] for key in ("id", "payoutMultiplier") if key in book}
        with self._blaming(f", on {where}"):
            result = self._function(book)
            if isinstance(result, NewBook):
                result = result.as_json()
            # Tuples become lists, and whatever JSON cannot hold is refused here.
            result = msgspec.json.decode(msgspec.json.encode(result))
        if not (isinstance(result, dict) and isinstance(result.get("events"), list)):
            raise AdapterFailed(
                f"{self.path}: {_FUNCTION} returned {quoted(result)} on {where}. "
                "Return a NewBook, or a dict with a list of 'events'."
            )
        return own_keys | {json_values.ADAPTED: {}} | result

    @contextmanager
    def _blaming(self, occasion: str) -> Iterator[None]:
        try:
            with redirect_stdout(sys.stderr):  # its own printing must not spoil --json
                yield
        except (Exception, SystemExit) as error:
            lines = [
                frame.lineno
                for frame in traceback.extract_tb(error.__traceback__)
                if frame.filename == str(self.path)
            ]
            cause = f"{type(error).__name__}: {error}"
            if isinstance(error, SyntaxError) and error.filename == str(self.path):
                lines = [error.lineno]
                cause = f"not valid Python ({error.msg})"
            place = f"{self.path}:{lines[-1]}" if lines and lines[-1] else self.path
            raise AdapterFailed(f"{place}: {cause}{occasion}. Mend the adapter.") from None
