"""Writes the manual's lists that come from tables in the code: python -m docs.make_tables"""

import re
import textwrap
from pathlib import Path

from slotviz.analysis.audit.findings import PROFILES
from slotviz.books.mapping.targets import TARGETS
from slotviz.books.sdk.event_schema import SHAPES
from slotviz.books.sdk.shape import Origin
from slotviz.rounds.checks.table import Check
from slotviz.theme.controls import CONTROLS
from slotviz.theme.load import load_theme
from slotviz.theme.motion import GROUPS

DOCS = Path(__file__).parent
MADE = re.compile(r"(<!-- made by make_tables\.py: ([a-z ]+) -->\n).*?(<!-- end -->)", re.DOTALL)
LINE_LENGTH = 120


def checks(severity):
    return described(check for check in Check if check.severity == severity and check.topic not in PROFILES)


def described(chosen):
    paragraphs = (f"**`{check}`** {check.description}" for check in chosen)
    return "\n\n".join(textwrap.fill(text, LINE_LENGTH, break_on_hyphens=False) for text in paragraphs)


def in_code(words):
    return ", ".join(f"`{word}`" for word in words)


def events(origin):
    names = in_code(name for name, shape in SHAPES.items() if shape.origin is origin)
    return textwrap.fill(f"{names}.", LINE_LENGTH)


def actions():
    rows = ["| `does` | Makes | Reads these fields |", "|---|---|---|"]
    for word, target in sorted(TARGETS.items()):
        if SHAPES[target.type].origin is Origin.GENERAL:
            rows.append(f"| `{word}` | `{target.type}` | {in_code(target.keys)} |")
    return "\n".join(rows)


def motion_keys():
    theme = load_theme(None)
    rows = ["| Key | Default | Means |", "|---|---|---|"]
    for control in sorted(CONTROLS, key=lambda control: GROUPS.index(control.group)):
        choices = f" It is one of {in_code(control.choices)}." if control.choices else ""
        rows.append(f"| `{control.name}` | {control.shown_in(theme)} | {control.about}{choices} |")
    return "\n".join(rows)


LISTS = {
    "motion keys": motion_keys,
    "sdk events": lambda: events(Origin.SDK),
    "our events": lambda: events(Origin.SLOTVIZ),
    "general events": lambda: events(Origin.GENERAL),
    "actions": actions,
    "errors": lambda: checks("error"),
    "warnings": lambda: checks("warning"),
    "uk warnings": lambda: described(check for check in Check if check.topic == "uk"),
    "stake checks": lambda: described(check for check in Check if check.topic == "stake"),
    "notes": lambda: checks("note"),
}


def up_to_date(text):
    return MADE.sub(lambda found: f"{found[1]}\n{LISTS[found[2]]()}\n\n{found[3]}", text)


if __name__ == "__main__":
    for page in DOCS.glob("*.md"):
        page.write_text(up_to_date(page.read_text(encoding="utf-8")), encoding="utf-8")
