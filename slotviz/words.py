"""Small pieces of English, for the tools. What a player reads is in `language`."""

import re
from collections.abc import Iterable


def counted(count: int, noun: str) -> str:
    plural = noun + ("es" if noun.endswith(("s", "x", "ch")) else "s")
    return f"{count:,} {noun if count == 1 else plural}"


def listed(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def some_of(names: list[str], total: int) -> str:
    """`a, b and 7 more`"""
    return listed([*names, f"{total - len(names):,} more"] if total > len(names) else names)


def sentence(text: str) -> str:
    """With a capital, and the rest as it is."""
    return text[:1].upper() + text[1:]


def in_words(name: str) -> str:
    """`thunderClap` and `thunder_clap` are `thunder clap`."""
    return re.sub(r"(?<=[a-z\d])(?=[A-Z])|[_-]+", " ", name).lower()
