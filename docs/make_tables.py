"""Writes the manual's lists that come from tables in the code: python -m docs.make_tables"""

import re
import textwrap
from pathlib import Path

from slotviz.rounds.checks.table import Check

DOCS = Path(__file__).parent
MADE = re.compile(r"(<!-- made by make_tables\.py: ([a-z ]+) -->\n).*?(<!-- end -->)", re.DOTALL)
LINE_LENGTH = 120


def checks(severity, uk=False):
    chosen = [check for check in Check if check.severity == severity and (check.topic == "uk") == uk]
    paragraphs = (f"**`{check}`** {check.description}" for check in chosen)
    return "\n\n".join(textwrap.fill(text, LINE_LENGTH, break_on_hyphens=False) for text in paragraphs)


LISTS = {
    "errors": lambda: checks("error"),
    "warnings": lambda: checks("warning"),
    "uk warnings": lambda: checks("warning", uk=True),
    "notes": lambda: checks("note"),
}


def up_to_date(text):
    return MADE.sub(lambda found: f"{found[1]}\n{LISTS[found[2]]()}\n\n{found[3]}", text)


if __name__ == "__main__":
    for page in DOCS.glob("*.md"):
        page.write_text(up_to_date(page.read_text(encoding="utf-8")), encoding="utf-8")
