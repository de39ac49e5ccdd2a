"""A first adapter for a file of books, with a real example of the event to be written."""

import json
import textwrap
from pathlib import Path

from slotviz.books.json_values import Json
from slotviz.books.reader import Reader
from slotviz.files.atomic import write_file
from slotviz.files.text import read_text

_LONGEST_EXAMPLE = 2000  # letters
_STARTER = '''\
"""Rewrites each book in slotviz's events. The window reloads whenever this file is saved."""

from slotviz.adapter import Cell, NewBook


def adapt(book):
    new = NewBook(padding={padding}, row_offset={row_offset}, board_order={board_order!r})
{payout}    for event in book[{events_key!r}]:
        if event[{type_key!r}] == {name!r}:
{example}
            #
            # Put what it does in place of the next line. For example:
            #   new.set_cells({name!r}, new.cells(event), Cell("W", multiplier=2))
            #   new.remove_cells({name!r}, new.cells(event, first_row=0))
            #   new.multiply({name!r}, event["multiplier"])
            {keep}
        else:
            {keep}
    return new
'''


def write_starter(path: Path, reader: Reader, name: str, example: Json) -> None:
    """A file that is there already only gains the example, as a comment at its end."""
    if not path.exists():
        write_file(path, _starter(reader, name, example))
        return
    text = read_text(path)
    if repr(name) not in text and json.dumps(name) not in text:
        write_file(path, f"{text.rstrip()}\n\n\n{_comment(example, '')}\n", "update")


def _starter(reader: Reader, name: str, example: Json) -> str:
    theirs = {ours: path.rpartition(".")[2] for path, ours in reader.parse.fields.items()}
    type_key = theirs.get("type", "type")
    payout_key = theirs.get("payoutMultiplier")
    return _STARTER.format(
        padding=reader.dialect.padding,
        row_offset=reader.dialect.row_offset,
        board_order=reader.dialect.board_order,
        payout=f"    new.payout = book[{payout_key!r}]\n" if payout_key else "",
        events_key=theirs.get("events", "events"),
        type_key=type_key,
        name=name,
        example=_comment(example, " " * 12),
        keep="new.add(event)" if type_key == "type" else f"new.add(event, type=event[{type_key!r}])",
    )


def _comment(example: Json, indent: str) -> str:
    """JSON escapes every line break, so nothing of the book can leave the comment."""
    text = json.dumps(example)[:_LONGEST_EXAMPLE]
    return "\n".join(
        textwrap.wrap(text, 110, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}#   ")
    )
