"""Readings of an event as a board, as wins or as a tumble."""

import dataclasses
from collections.abc import Iterator
from itertools import product

from slotviz.books import json_values
from slotviz.books.inference.places import CellField, places_in
from slotviz.books.inference.setting import AMOUNT, MULTIPLIER, SampleFacts, columns_of
from slotviz.books.inference.shape import Candidate, ObservedField, ObservedShape, adds_up
from slotviz.books.mapping.format import MappingRule
from slotviz.books.mapping.position_formats import Spelling, axes_of

_REVEAL = "reveal|spin|land|deal|draw|stop|result|outcome"
_WIN = "win|pay|hit|match|cluster|line|way|combo|award"
_TUMBLE = "tumbl|cascad|drop|refill|fall|avalanch|fill|collaps|gravity|reaction"
_OLD = "old|prev|before|orig|initial|from"
_NOT_AN_AMOUNT = f"count|size|kind|len|line$|ways|level|index|{MULTIPLIER}|base|without|raw|spins"


def boards_in(shape: ObservedShape, setting: SampleFacts) -> list[ObservedField]:
    """The likeliest first."""

    def is_board(field: ObservedField) -> bool:
        boards = columns_of(field)
        if not (boards and all(len(board) > 1 and all(board) for board in boards)):
            return False
        names = {name for board in boards for line in board for name in line}
        sizes = [sum(map(len, board)) for board in boards]
        if not setting.reels:
            return max(sizes) >= 2 * len(boards[0]) or field.named("board|grid|reel|screen")
        usual = min(sizes) >= 0.5 * setting.reels * setting.rows or field.named("board|grid|screen")
        return usual and bool(names & setting.symbols) and not field.named("mult|pad|prize|value")

    def rank(field: ObservedField) -> tuple[bool, bool, int]:
        return (
            field.named(_OLD),
            not field.named("board|grid|screen|reels"),
            -sum(map(len, columns_of(field)[0])),
        )

    return sorted(filter(is_board, shape.fields), key=rank)


def first_boards(shape: ObservedShape, setting: SampleFacts) -> Iterator[Candidate]:
    """For an event that opens its rounds. A flat list may be cut in several ways."""
    for field in boards_in(shape, setting)[:1]:
        yield Candidate(3, (_reveal(shape, field),))
        return
    for field in shape.fields:
        if all(map(json_values.is_flat, field.values)) and field.named(
            "board|grid|screen|reel|sym|cell|window"
        ):
            size = len(field.values[0])
            for rows in (rows for rows in range(3, 10) if size % rows == 0 and 3 <= size // rows <= 8):
                prior = 0.2 if size // rows >= rows else 0.1
                yield Candidate(prior, (_reveal(shape, field, cells="down", stride=rows),))
                yield Candidate(prior - 0.05, (_reveal(shape, field, cells="across", stride=size // rows),))
            yield Candidate(0.3 if size <= 16 else 0, (_reveal(shape, field),))


def _reveal(shape: ObservedShape, board: ObservedField, **options: object) -> MappingRule:
    def listed(pattern: str) -> ObservedField | None:
        return next(
            (
                f
                for f in shape.fields
                if f.named(pattern) and f.each(lambda v: [*map(json_values.number, json_values.items(v))])
            ),
            None,
        )

    stops = listed("padding pos|stop")
    teased = listed("anticip|teas")
    return shape.rule(
        "reveal", {"board": board, "paddingPositions": stops, "anticipation": teased}, **options
    )


def later_boards(shape: ObservedShape, setting: SampleFacts) -> Iterator[Candidate]:
    for field in boards_in(shape, setting)[:1]:
        heights = {(len(board), len(board[0])) for board in columns_of(field)}
        turned = any(
            across in (setting.rows, setting.rows + 2) and down == setting.reels for across, down in heights
        )
        usual = setting.dialect.board_order
        orders = (
            {0.0: None, -0.3: "rows" if usual == "reels" else "reels"}
            if turned or usual == "rows"
            else {0.0: None}
        )
        for penalty, order in orders.items():
            yield Candidate(
                0.8 + penalty, (shape.rule("replace_board", {"board": field}, board_order=order),)
            )
            for place in places_in(shape, setting):
                slots = {"board": field, "changed": place.field}
                rule = shape.rule("replace_board", dict(slots), board_order=order, **place.options)
                yield Candidate(0.7 + penalty + place.prior, (rule,))
            for padding in dict.fromkeys((None, not setting.dialect.padding)):
                rule = _reveal(shape, field, board_order=order, padding=padding)
                yield Candidate(
                    0.3 + penalty + shape.hint(_REVEAL, 1.5) - 0.2 * (padding is not None), (rule,)
                )


def tumbles(shape: ObservedShape, setting: SampleFacts) -> Iterator[Candidate]:
    hint = shape.hint(_TUMBLE)
    boards = boards_in(shape, setting)
    fed = [
        field
        for field in shape.fields
        if not field.named("pad|remov|explod|gone|clear")
        and field not in boards[:1] * (not field.named("new|fresh|fill|add|incom"))
        and {name for new in columns_of(field) for reel in new for name in reel} & setting.symbols
    ]
    for place in (None, *places_in(shape, setting)):
        gone, options, prior = (place.field, place.options, place.prior + 0.2) if place else (None, {}, 0)
        for field in boards[:1]:
            rule = shape.rule("tumbleBoard", {"explodingSymbols": gone, "board": field}, **options)
            yield Candidate(0.3 + hint + prior, (rule,))
        paddings = (None, False) if setting.dialect.padding else (None,)
        for field, padding, upwards in product(fed, paddings, (None, True)):
            if field != gone:
                slots = {"explodingSymbols": gone, "newSymbols": field}
                rule = shape.rule(
                    "tumbleBoard", dict(slots), padding=padding, bottom_first=upwards, **options
                )
                yield Candidate(1 + hint + prior - 0.2 * (padding is False) - 0.3 * bool(upwards), (rule,))


def wins(shape: ObservedShape, setting: SampleFacts) -> Iterator[Candidate]:
    """It lists wins, or is one. A win may lack its cells or its amount, which another event then has."""
    hint = shape.hint(_WIN, 0.7)
    for listed in (*(field for field in shape.fields if field.items.examples), None):
        win = listed.items if listed else shape
        amount = win.number(AMOUNT, _NOT_AN_AMOUNT)
        symbol = next(iter(win.symbols(setting.symbols)), None)
        own_cell = all(all(axes_of(example)) for example in win.examples)
        places = [
            place for place in places_in(win, setting) if not place.single or place.field.named("pos|cells")
        ]
        anchors = [place for place in places_in(win, setting) if not place.field.path]
        if not listed and any(field.items.number(AMOUNT) for field in shape.fields):
            continue
        choices: list[CellField | None] = [*(place for place in places if place.field.path)]
        for place in choices or ([*anchors] if own_cell and amount else [None] if amount else []):
            cells = place.field if place and place.field.path else None
            prior = (
                hint
                + (place.prior if place else 0)
                + {3: 2.5, 2: 0.4, 1: -0.6}[bool(cells) + bool(amount) + bool(symbol)]
            )
            prior += (0.8 if cells else 1.8) * bool(
                place and place.single and not symbol and amount and amount.named("win|pay|amount")
            )
            prior += 0.7 * bool(listed and listed.named(_WIN)) - 1.2 * (
                not amount and not hint and bool(symbol)
            )
            for penalty, unit in setting.units_of(amount):
                options = {"unit": unit if amount else None, **(place.options if place else {})}
                yield Candidate(prior + penalty, (_wins(shape, listed, amount, symbol, cells, options),))


def _wins(
    shape: ObservedShape,
    listed: ObservedField | None,
    amount: ObservedField | None,
    symbol: ObservedField | None,
    cells: ObservedField | None,
    options: dict[str, object],
) -> MappingRule:
    win = listed.items if listed else shape
    parts = {
        "win": amount,
        "symbol": symbol,
        "positions": cells,
        "kind": win.number("kind|count|size|len|match", "way|line"),
        "line": win.number("line|payline", f"{MULTIPLIER}|win|pay$"),
        "ways": win.number("ways", f"{MULTIPLIER}|win"),
        "multiplier": win.number(MULTIPLIER, "without|global"),
        "base": win.number("base|win without|raw"),
    }
    sdk_meta = {"line": "lineIndex", "ways": "ways", "base": "winWithoutMult", "multiplier": "Mult"}
    slots: dict[str, ObservedField | str | None] = {
        f"wins/{ours}" if listed else ours: win.within(field)
        for ours, field in parts.items()
        if field
        and not (
            ours in sdk_meta
            and "winWithoutMult" in str(win.examples[0].get("meta", ""))
            and "." in field.path
        )
    }
    if listed:
        totals = (field for field in shape.numbers if amount and adds_up(shape, field, listed, amount))
        slots |= {"wins": listed, "totalWin": next(totals, None)}
    names = {"lines": "line|payline", "ways": "way", "cluster": "cluster"}
    pays = next(
        (way for way, words in names.items() if shape.named(words) or (listed and listed.named(words))), None
    )
    return shape.rule(
        "winInfo",
        slots,
        pays=pays or (_drawn_as(cells, options) if symbol and not (parts["line"] or parts["ways"]) else None),
        **options,
    )


def _drawn_as(cells: ObservedField | None, options: dict[str, object]) -> str | None:
    """How wins pay, where enough of them have the same form."""
    spelling = Spelling(options.get("cells") or "pairs", options.get("stride") or 0)  # type: ignore[arg-type]
    groups = [
        {(cell["reel"], cell["row"]) for cell in found}
        for found in (cells.each(spelling.cells) if cells else ())
    ]
    if len(groups) < 8:
        return None
    if all(sorted(reel for reel, _ in group) == list(range(len(group))) for group in groups):
        return "lines"
    joined = (
        any((reel + x, row + y) in group for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)))
        for group in groups
        for reel, row in group
    )
    return "cluster" if all(joined) else None


def combined(shape: ObservedShape, setting: SampleFacts, opening: bool) -> Iterator[Candidate]:
    """One event that holds a board or a tumble as well as its wins."""
    paying = sorted((one for one in wins(shape, setting) if one.prior > 1.5), key=lambda one: -one.prior)[:4]
    if not paying:
        return
    lists = {
        path.lstrip(".") for one in paying for path, ours in one.rules[0].fields.items() if ours == "wins"
    } | {"wins"}
    rest = ObservedShape(shape.name, shape.examples)
    rest.fields = [field for field in shape.fields if field.path not in lists]
    boards = (
        first_boards(rest, dataclasses.replace(setting, reels=0))
        if opening
        else (*later_boards(rest, setting), *tumbles(rest, setting))
    )
    for win, other in product(paying, sorted(boards, key=lambda one: -one.prior)[:8]):
        prior = win.prior + max(0.1, other.prior)
        yield Candidate(prior, other.rules + win.rules)
        yield from [] if opening else [Candidate(prior + 0.1, win.rules + other.rules)]
