"""A book's event as lines of JSON, for the Why panel."""

import json

_MOST_LETTERS = 20_000


def json_lines(text: str) -> tuple[str, ...]:
    """A line for each key."""
    fields = json.loads(text or "null")
    if not isinstance(fields, dict):
        return (text[:_MOST_LETTERS],)
    lines = [
        f"{json.dumps(key, ensure_ascii=False)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in fields.items()
    ]
    return tuple(("{" + ",\n".join(lines)[:_MOST_LETTERS] + "}").split("\n"))
