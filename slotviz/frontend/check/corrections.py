"""What a user can click in a picture of the game, and how each answer changes the settings."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from slotviz.amounts import by
from slotviz.frontend.browser.trace import Box
from slotviz.frontend.check.detect.winners import find_resting
from slotviz.frontend.check.findings import PageFinding, PageUnchecked
from slotviz.frontend.check.judge.round import sort_texts
from slotviz.frontend.check.judge.symbols import own_names
from slotviz.frontend.check.judge.totals import QUANTITIES
from slotviz.frontend.check.judge.values import shows_money, values_due, written_on
from slotviz.frontend.check.judge.winners import lit_cells, stated_marks
from slotviz.frontend.check.marks import Marks
from slotviz.frontend.check.meters import meters_under, new_meter, numbers_in
from slotviz.frontend.check.settings import Meter, Role, Settings, When, written_meter, written_place
from slotviz.frontend.check.texts import Appearance
from slotviz.frontend.check.tracking import SeenBoard
from slotviz.frontend.check.watched import Watched
from slotviz.frontend.expected import Duty
from slotviz.game.board import Position, cell_at

Answers = dict[str, Settings]  # by the words on its button, the settings that each answer leads to

# The role of each of a text's numbers, in order.
_METERS = {
    "The balance": (Role.BALANCE,),
    "The bet": (Role.BET,),
    "The win meter": (Role.WIN,),
    "Another total": (Role.WIN,),
    "The win in bets": (Role.WIN_IN_BETS,),
    "The multiplier": (Role.MULTIPLIER,),
    "The free-spin counter": (Role.SPIN_NUMBER, Role.SPINS_TOTAL),
    "The spins left": (Role.SPINS_LEFT, Role.SPINS_TOTAL),
    "The spins awarded": (Role.SPINS_AWARDED,),
    "Nothing to check": (Role.IGNORED,) * 9,
}
_OWN_DUTIES = {
    Role.MULTIPLIER: (Duty.MULTIPLIER, Duty.WIN_MULTIPLIER),
    Role.SPINS_AWARDED: (Duty.SPINS_AWARDED,),
}
_AMOUNT_DUTIES = (Duty.TUMBLE_TOTAL, Duty.SPIN_WIN, Duty.RUNNING_TOTAL, Duty.BONUS_WIN, Duty.ROUND_WIN)
_MOST_MARKS = 5  # that are offered for one cell


class Thing(NamedTuple):
    """A text with a number, or a cell."""

    box: Box
    title: str
    taken_for: str  # empty if it is not known
    subject: Appearance | Position
    is_lit: bool = False


def things_in(watched: Watched, frame: int) -> list[Thing]:
    """Returns the cells first, since the texts lie over them."""
    things = []
    if board := watched.stretch_at(frame).seen:
        marks = Marks(board, watched.settings.winners.resting)
        lit = {at for mark in stated_marks(watched.settings.winners) for at in lit_cells(marks, *mark) or ()}
        for at, box in board.cells.items():
            symbol = cell_at(board.expected.board, at).symbol
            title = f"{symbol} at reel {at[0]}, row {at[1]}"
            place = watched.reader.on_page(box, frame)
            things.append(Thing(place, title, symbol if at in board.in_place else "", at, at in lit))
    sorted_texts = sort_texts(watched)
    for text in watched.texts:
        reading = text.text_at(frame)
        if not (reading and reading.numerals):
            continue
        roles = [meter.role.value for meter in meters_under(watched, text, watched.page.meters)]
        if any(badge.appearance is text for badge in sorted_texts.badges):
            roles = ["badge"]
        elif any(value is text for value in sorted_texts.values):
            roles = ["value"]
        title = f"'{' '.join(reading.text.split())[:40]}'"
        things.append(Thing(text.box_at(frame), title, roles[0] if roles else "", text))
    return things


def answers_for(watched: Watched, frame: int, thing: Thing) -> Answers:
    if isinstance(thing.subject, Appearance):
        return dict(_text_answers(watched, frame, thing.subject))
    board = watched.stretch_at(frame).seen
    assert board
    return dict(_cell_answers(watched, board, thing.subject))


def _text_answers(watched: Watched, frame: int, text: Appearance) -> Iterator[tuple[str, Settings]]:
    settings = watched.settings
    page = watched.page
    size = ["sizes", watched.size]
    own = meters_under(watched, text, page.meters)
    others = [meter for meter in page.meters if meter not in own]
    reading = text.text_at(frame)
    blank = [
        new_meter(watched, text, shown, number)
        for number, shown in numbers_in(text)
        if shown.reading is reading
    ]
    style, font_size = text.font
    font = {"style": style, "size": font_size}

    def with_meters(meters: list[Meter]) -> Settings:
        return settings.stating([*size, "meters"], [written_meter(meter) for meter in meters])

    def fonts_without_it(key: str) -> list[dict[str, Any]]:
        fonts = getattr(page, key) or ()
        return [font.model_dump() for font in fonts if (font.style, font.size) != text.font]

    for words, roles in _METERS.items():
        shows = {Duty.ROUND_WIN: When("base game")} if words == "The win meter" else None
        new = [
            meter.model_copy(update={"role": role, "shows": shows})
            for meter, role in zip(blank, roles, strict=False)
        ]
        # A page has one balance and one bet, so the text that was taken for it is no longer checked.
        replaced = {Role.BALANCE, Role.BET} & set(roles)
        kept = [
            meter.model_copy(update={"role": Role.IGNORED}) if meter.role in replaced else meter
            for meter in others
        ]
        yield words, with_meters([*kept, *new])
    # The meters in that font were its other appearances.
    badged = with_meters([meter for meter in others if meter.style != style or meter.label or meter.shows])
    badged = badged.stating([*size, "badge_fonts"], [*fonts_without_it("badge_fonts"), font])
    if settings.badges.per not in ("win", "tumble"):
        badged = badged.stating(["badges", "per"], "win")
    yield "A win's badge", badged
    value_fonts = [*fonts_without_it("value_fonts"), font | {"money": shows_money(text)}]
    valued = with_meters(others).stating([*size, "value_fonts"], value_fonts)
    for owner in _owners_of_values_under(watched, frame, text):
        valued = valued.stating(["values", "shown_as", owner], "text")
    yield "A value on a cell", valued
    for meter in own[:1]:
        if meter.role not in QUANTITIES:
            continue
        duties = meter.shows or {}
        for duty in _OWN_DUTIES.get(meter.role, _AMOUNT_DUTIES):
            changed = {other: when for other, when in duties.items() if other is not duty}
            if duty not in duties:
                changed[duty] = When()
            meters = [
                other.model_copy(update={"shows": changed}) if other is meter else other
                for other in page.meters
            ]
            yield f"{'Need not' if duty in duties else 'Must'} show the {duty}", with_meters(meters)


def _owners_of_values_under(watched: Watched, frame: int, text: Appearance) -> list[str]:
    board = watched.stretch_at(frame).seen
    if board is None:
        return []
    return [due.owner for value in written_on(board, [text]) for due in values_due(board, value.at)]


def _picture_answers(watched: Watched, board: SeenBoard, at: Position) -> Iterator[tuple[str, Settings]]:
    """Yields the answer for a cell whose picture is not stated. That picture may also say the cell's multiplier."""
    cell = cell_at(board.expected.board, at)
    # What other symbols' cells have too is a frame or a glow.
    others = (other for other in board.cells if cell_at(board.expected.board, other).symbol != cell.symbol)
    shared = {name for other in others for name in board.names_in(other)}
    names = sorted(own_names(board, at) - watched.reader.meanings.keys() - shared)
    if not names:
        return
    stated = watched.settings.symbols.get(cell.symbol, ())
    settings = watched.settings.stating(["symbols", cell.symbol], [*stated, *names])
    yield f"This picture is {cell.symbol}", settings
    if cell.multiplier and settings.values.shown_as.get(cell.symbol) in ("picture", None):
        pictures = settings.values.pictures | dict.fromkeys(names, float(cell.multiplier))
        settings = settings.stating(["values", "pictures"], pictures)
        settings = settings.stating(["values", "shown_as", cell.symbol], "picture")
        yield f"This picture is {cell.symbol} with {by(cell.multiplier)}", settings


def _cell_answers(watched: Watched, board: SeenBoard, at: Position) -> Iterator[tuple[str, Settings]]:
    settings = watched.settings
    symbol = cell_at(board.expected.board, at).symbol
    winners = board.expected.winners
    yield from _picture_answers(watched, board, at)
    for due in values_due(board, at):
        yield (
            f"Do not check the value on {due.owner}",
            settings.stating(["values", "shown_as", due.owner], "none"),
        )
    if not winners:
        return
    marks = Marks(board, settings.winners.resting or find_resting([watched]))
    wins = at in winners
    alike = winners if wins else board.cells.keys() - winners
    own_marks = [
        mark for mark, cells in marks.frames.items() if at in cells and len(cells) < len(board.cells)
    ]
    for mark in sorted(own_marks, key=lambda mark: len(marks.frames[mark].keys() ^ alike))[:_MOST_MARKS]:
        stated = {"have" if wins else "losers_have": [mark], "line": settings.winners.line}
        yield f"{'Winners' if wins else 'Losers'} have {mark}", settings.stating(["winners"], stated)
    if wins and not settings.winners.are_marked:
        yield "Winners are not marked, which is a fault", settings.stating(["winners"], {"unmarked": True})
    own_way = settings.winners.own_way or ()
    if symbol not in own_way:
        yield f"{symbol} is lit in its own way", settings.stating(["winners", "own_way"], [*own_way, symbol])


def rules_to_choose(settings: Settings) -> dict[str, tuple[Answers, str]]:
    """Returns each rule that needs no click on the picture, with its answers and the one that holds now."""
    rules: dict[str, tuple[list[str], object, dict[str, object]]] = {
        "Badges": (
            ["badges", "per"],
            settings.badges.per,
            {"One a win": "win", "One a tumble": "tumble", "None": "none"},
        ),
        "A badge stands on": (
            ["badges", "at"],
            settings.badges.at,
            {
                "Its cells": "winners",
                "The centre of mass": "centre",
                "The overlay": "overlay",
                "Any place": "anywhere",
            },
        ),
        "In a badge, cells' multipliers are": (
            ["badges", "cell_multipliers"],
            settings.badges.cell_multipliers,
            {"Included": "included", "Left out": "left out"},
        ),
        "A round's win is shown in": (
            ["win_shown_in"],
            settings.win_shown_in,
            {"A meter": "a meter", "Badges only": "badges"},
        ),
        "Numbers on no meter": (
            ["other_numbers"],
            settings.other_numbers,
            {"Ask about them": "asked about", "Ignore them": "ignored"},
        ),
        "Paylines": (
            ["winners", "line"],
            settings.winners.line,
            {"Must be drawn": True, "Need not be": False},
        ),
    }
    return {
        title: (
            {words: settings.stating(key, value) for words, value in values.items()},
            next((words for words, value in values.items() if value == now), ""),
        )
        for title, (key, now, values) in rules.items()
    }


def answers_to(settings: Settings, question: PageUnchecked) -> Answers:
    """Returns those that need no click on the picture."""
    if not question.events:
        return {}
    harmless: dict[str, Any] = settings.events | {event: {} for event in question.events}
    return {"That event changes nothing on show": settings.stating(["events"], harmless)}


def with_board(settings: Settings, size: str, board: Box) -> Settings:
    """Returns the settings with the board in a new place.

    All that was detected from the old board is left out, to be detected again.
    """
    written = {
        key: value for key, value in settings.written().items() if key not in ("symbols", "winners", "values")
    }
    meters = written.get("sizes", {}).get(size, {}).get("meters", [])
    return Settings.model_validate(written).stating(
        ["sizes", size], {"board": written_place(board), "meters": meters}
    )


def accepting(settings: Settings, finding: PageFinding, reason: str, in_every_round: bool) -> Settings:
    accepted = {"rule": finding.rule, "message": finding.message, "reason": reason}
    if finding.round is not None and not in_every_round:
        accepted["round"] = f"{finding.mode} {finding.round}"
    return settings.stating(["accepted"], [*settings.written().get("accepted", []), accepted])


def no_longer_accepting(settings: Settings, number: int) -> Settings:
    accepted = settings.written()["accepted"]
    return settings.stating(["accepted"], [*accepted[:number], *accepted[number + 1 :]])
