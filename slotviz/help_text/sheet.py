"""The game sheet: a game's identity, its paytable and its rules, on one page."""

from itertools import groupby

from slotviz.files.markup import Html, Markdown
from slotviz.game.format import Sheet
from slotviz.game.model import Game
from slotviz.help_text.paytable import Units, pay_rows
from slotviz.help_text.rules import rules_of


def missing_fields(game: Game) -> list[str]:
    return [f"sheet.{name}" for name in Sheet.model_fields if not getattr(game.sheet, name)]


def facts_of(units: Units) -> list[tuple[str, str]]:
    say = units.say
    game = units.game
    sheet = units.game.sheet
    shares = {say("sheet.rtp"): sheet.rtp}
    shares |= {
        say("sheet.mode_rtp", mode=say.title(mode.title or name)): mode.rtp
        for name, mode in game.modes.items()
    }
    facts = {
        say("sheet.game_id"): sheet.game_id,
        **{name: rtp and say("sheet.percent", share=rtp * 100) for name, rtp in shares.items()},
        say("sheet.rtp_source"): say.title(sheet.rtp_source or ""),
        say("sheet.source"): say.title(sheet.source or ""),
        say("sheet.checked"): sheet.checked and sheet.checked.isoformat(),
        say("sheet.unit"): sheet.unit and say(f"paytable.unit_{sheet.unit}"),
        say("sheet.rounding"): sheet.rounding and say("sheet.rounded", rounding=units.rounding),
    }
    return [(name, str(value)) for name, value in facts.items() if value]


def write_sheet(page: Html | Markdown, units: Units, draft: bool) -> None:
    say = units.say
    game = units.game
    missing = ", ".join(missing_fields(units.game))
    if draft:
        page.notice(
            f"{say('sheet.draft')} {say('sheet.missing', fields=missing)}" if missing else say("sheet.draft")
        )
    elif missing:
        page.notice(say("sheet.withheld", fields=missing))
        return
    page.table((say("sheet.field"), say("sheet.value")), facts_of(units))
    page.heading(say("paytable.title"))
    page.paragraph(units.legend)
    for spans, rows in groupby(pay_rows(units), key=lambda row: [span for span, _ in row.pays]):
        page.table(
            (say("paytable.symbol"), *spans), [(row.title, *(pay for _, pay in row.pays)) for row in rows]
        )
    for heading, paragraphs in rules_of(units).items():
        page.heading(heading)
        for paragraph in paragraphs:
            page.paragraph(paragraph)
    if game.lines:
        page.heading(say("paytable.lines"))
        lines = enumerate(game.lines, 1)
        page.diagrams(
            {say("paytable.line", number=number): diagram(line, game.heights) for number, line in lines}
        )


def diagram(line: tuple[int, ...], heights: tuple[int, ...]) -> str:
    def mark(reel: int, row: int) -> str:
        if line[reel] == row:
            return "■"
        return "□" if row < heights[reel] else " "

    rows = (" ".join(mark(reel, row) for reel in range(len(heights))) for row in range(max(heights)))
    return "\n".join(rows)
