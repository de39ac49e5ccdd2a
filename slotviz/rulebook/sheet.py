"""The game sheet: a game's identity, its paytable and its rules, on one page."""

from itertools import groupby

from slotviz.amounts import plain
from slotviz.files.markup import Html, Markdown
from slotviz.game.format import Sheet
from slotviz.game.model import Game
from slotviz.rulebook.paytable import ROUNDING, UNIT_NAMES, Units, pay_rows
from slotviz.rulebook.rules import rules_of


def missing_fields(game: Game) -> list[str]:
    return [f"sheet.{name}" for name in Sheet.model_fields if not getattr(game.sheet, name)]


def facts_of(game: Game) -> list[tuple[str, str]]:
    sheet = game.sheet
    facts = {
        "Game ID": sheet.game_id,
        "RTP": sheet.rtp and f"{plain(sheet.rtp * 100)}%",
        **{
            f"RTP, {mode.title or name}": f"{plain(mode.rtp * 100)}%"
            for name, mode in game.modes.items()
            if mode.rtp
        },
        "RTP source": sheet.rtp_source,
        "Sheet source": sheet.source,
        "Checked": sheet.checked and sheet.checked.isoformat(),
        "Unit": sheet.unit and UNIT_NAMES[sheet.unit],
        "Rounding": sheet.rounding and f"amounts are exact, and shown rounded {ROUNDING[sheet.rounding]}",
    }
    return [(name, str(value)) for name, value in facts.items() if value]


def write_sheet(page: Html | Markdown, units: Units, draft: bool) -> None:
    game, missing = units.game, missing_fields(units.game)
    if draft:
        page.notice(
            "DRAFT: not checked, and not for release." + f" Missing: {', '.join(missing)}." * bool(missing)
        )
    elif missing:
        page.notice(f"The numbers are withheld until the game file has: {', '.join(missing)}.")
        return
    page.table(("Field", "Value"), facts_of(game))
    page.heading("Paytable")
    page.paragraph(
        units.legend + {"ways": " Each is for one way.", "lines": " Each is for one line."}.get(game.pays, "")
    )
    for spans, rows in groupby(pay_rows(units), key=lambda row: [span for span, _ in row.pays]):
        page.table(("Symbol", *spans), [(row.title, *(pay for _, pay in row.pays)) for row in rows])
    for heading, paragraphs in rules_of(units).items():
        page.heading(heading)
        for paragraph in paragraphs:
            page.paragraph(paragraph)
    if game.lines:
        page.heading("Lines")
        page.diagrams(
            {f"Line {number}": _diagram(line, game.heights) for number, line in enumerate(game.lines, 1)}
        )


def _diagram(line: tuple[int, ...], heights: tuple[int, ...]) -> str:
    return "\n".join(
        " ".join(
            "■" if row == y else "□" if y < height else " " for row, height in zip(line, heights, strict=True)
        )
        for y in range(max(heights))
    )
