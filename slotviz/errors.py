"""Errors that are the input's fault. They reach people as a message, never as a traceback."""

import difflib
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

# Both keep a message to a line or two.
_LIKE_A_NAME = 0.6
_LIKE_A_KEY = 0.75  # a slip of one letter in four. Unrelated words, such as split and spins, reach 0.6.
_MOST_CHOICES = 24
_LONGEST_QUOTE = 60


class SlotvizError(Exception):
    """Bad input. The message gives the file, the place, the cause and the remedy."""


class Notice(UserWarning):
    """Something that could not be shown as it was asked for. The work goes on."""


def notice(message: str) -> None:
    warnings.warn(message, Notice, stacklevel=1)


@contextmanager
def notices_to(tell: Callable[[str], object]) -> Iterator[None]:
    """Passes on each notice once. Other warnings go their usual way."""
    told = set()
    usual = warnings.showwarning

    def show(message: Warning | str, category: type[Warning], *place: Any) -> None:
        if category is not Notice:
            usual(message, category, *place)
        elif str(message) not in told:
            told.add(str(message))
            tell(str(message))

    with warnings.catch_warnings(action="always", category=Notice):
        warnings.showwarning = show  # type: ignore[assignment]
        yield


def nearest(word: str, known: Iterable[str]) -> str:
    """A remedy for a name that is not known: the closest one, or else the choices."""
    names = list(dict.fromkeys(known))
    return _suggestion(word, names, _LIKE_A_NAME) or _choices(names)


def keys_instead_of(word: str, known: Iterable[str]) -> str:
    """A remedy for an unknown key: all that can be said there, after the one that it seems to be a slip for."""
    keys = list(known)
    return f"{_suggestion(word, keys, _LIKE_A_KEY)} The keys here are: {', '.join(keys)}.".lstrip()


def _suggestion(word: str, known: Iterable[str], likeness: float) -> str:
    by_fold = {name.casefold(): name for name in known}
    close = difflib.get_close_matches(word[:80].casefold(), by_fold, n=1, cutoff=likeness)
    return f"Did you mean '{by_fold[close[0]]}'?" if close else ""


def _choices(names: list[str]) -> str:
    if not names:
        return "There are none to choose from."
    if len(names) > _MOST_CHOICES:
        names = [*names[:_MOST_CHOICES], "…"]
    return f"Choose from: {', '.join(names)}."


def quoted(value: object) -> str:
    """A user's value, short enough for a message."""
    text = " ".join(str(value).split())
    if len(text) > _LONGEST_QUOTE:
        text = text[: _LONGEST_QUOTE - 3] + "…"
    return f"'{text}'"


def missing_extra(feature: str, extra: str) -> str:
    return f"{feature} needs the '{extra}' extra. In the slotviz folder, run: pip install \".[{extra}]\""


@contextmanager
def extra_needed(feature: str, extra: str) -> Iterator[None]:
    """For a block that imports what an extra installs."""
    try:
        yield
    except ImportError:
        raise SlotvizError(missing_extra(feature, extra)) from None
