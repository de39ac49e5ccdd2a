"""Small pieces of English."""

from collections.abc import Iterable


def plural(noun: str) -> str:
    """The plural of a title. Codes such as H1 stay as they are."""
    if not (noun.isascii() and noun[-1:].islower()) or noun.endswith(("fish", "s")):
        return noun
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    if noun.endswith("lf"):
        return noun[:-1] + "ves"
    return noun + ("es" if noun.endswith(("x", "z", "ch", "sh")) else "s")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else plural(noun)}"


def listed(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def some_of(names: list[str], total: int) -> str:
    """`a, b and 7 more`"""
    return listed([*names, f"{total - len(names):,} more"] if total > len(names) else names)
