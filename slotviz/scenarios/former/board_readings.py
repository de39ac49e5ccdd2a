"""Readings of an event as a board, as wins or as a tumble."""

from collections.abc import Iterator, Sequence
from itertools import product

from slotviz import limits
from slotviz.amounts import Number
from slotviz.books import json_values
from slotviz.books.mapping.format import MappingRule
from slotviz.books.mapping.position_formats import Spelling, axes_of
from slotviz.scenarios.former.places import CellField, places_in
from slotviz.scenarios.former.sample_facts import AMOUNT, MULTIPLIER, SampleFacts, columns_of
from slotviz.scenarios.former.shape import Candidate, ObservedField, ObservedShape, adds_up

_REVEAL = "reveal|spin|land|deal|draw|stop|result|outcome"
_WIN = "win|pay|hit|match|cluster|line|way|combo|award"
_TUMBLE = "tumbl|cascad|drop|refill|fall|avalanch|fill|collaps|gravity|reaction"
_OLD = "old|prev|before|orig|initial|from"
_NOT_AN_AMOUNT = f"count|size|kind|len|line$|ways|level|index|{MULTIPLIER}|base|without|raw|spins"
# A flat list is cut only into boards of the sizes that games have.
_USUAL_ROWS = range(3, 10)
_USUAL_REELS = range(3, 9)
LIKELY_WINS = 1.5  # a prior that only an event with a win's amount, and its cells or its symbol, reaches
_FEWEST_WINS_TO_TELL = 8  # how they pay. Fewer may be lines or clusters by chance.
# An event that holds a board and wins is tried as each pairing of this many of the likeliest readings.
_PAIRED_WINS = 4
_PAIRED_BOARDS = 8


def boards_in(shape: ObservedShape, facts: SampleFacts) -> list[ObservedField]:
    """Returns the fields that hold a board, with the likeliest first."""

    def is_board(field: ObservedField) -> bool:
        boards = columns_of(field)
        if not (boards and all(len(board) > 1 and all(board) for board in boards)):
            return False
        names = {name for board in boards for line in board for name in line}
        sizes = [sum(map(len, board)) for board in boards]
        if not facts.reels:
            return max(sizes) >= 2 * len(boards[0]) or field.named("board|grid|reel|screen")
        usual = min(sizes) >= 0.5 * facts.reels * facts.rows or field.named("board|grid|screen")
        return usual and bool(names & facts.symbols) and not field.named("mult|pad|prize|value")

    def rank(field: ObservedField) -> tuple[bool, bool, int]:
        return (
            field.named(_OLD),
            not field.named("board|grid|screen|reels"),
            -sum(map(len, columns_of(field)[0])),
        )

    return sorted(filter(is_board, shape.fields), key=rank)


def first_boards(shape: ObservedShape, facts: SampleFacts) -> Iterator[Candidate]:
    """Yields readings of an event as a round's first board. A flat list may be cut into reels in several ways."""
    if boards := boards_in(shape, facts):
        yield Candidate(3, (_reveal(shape, boards[0]),))
        return
    for field in shape.fields:
        is_flat = all(map(json_values.is_flat, field.values))
        if not (is_flat and field.named("board|grid|screen|reel|sym|cell|window")):
            continue
        size = len(field.values[0])
        for rows in _USUAL_ROWS:
            reels, left_over = divmod(size, rows)
            if not left_over and reels in _USUAL_REELS:
                prior = 0.2 if reels >= rows else 0.1
                yield Candidate(prior, (_reveal(shape, field, cells="down", stride=rows),))
                yield Candidate(prior - 0.05, (_reveal(shape, field, cells="across", stride=reels),))
        yield Candidate(0.3 if size <= limits.REELS else 0, (_reveal(shape, field),))


def _reveal(shape: ObservedShape, board: ObservedField, **options: object) -> MappingRule:
    def numbers_in(value: object) -> list[Number]:
        return [json_values.number(part) for part in json_values.items(value)]

    def list_of_numbers(pattern: str) -> ObservedField | None:
        return next(
            (field for field in shape.fields if field.named(pattern) and field.each(numbers_in)), None
        )

    stops = list_of_numbers("padding pos|stop")
    teased = list_of_numbers("anticip|teas")
    return shape.rule(
        "reveal", {"board": board, "paddingPositions": stops, "anticipation": teased}, **options
    )


def later_boards(shape: ObservedShape, facts: SampleFacts) -> Iterator[Candidate]:
    for field in boards_in(shape, facts)[:1]:
        heights = {(len(board), len(board[0])) for board in columns_of(field)}
        turned = any(
            across in (facts.rows, facts.rows + 2) and down == facts.reels for across, down in heights
        )
        usual = facts.dialect.board_order
        if turned or usual == "rows":
            orders = {0.0: None, -0.3: "rows" if usual == "reels" else "reels"}
        else:
            orders = {0.0: None}
        for penalty, order in orders.items():
            yield Candidate(
                0.8 + penalty, (shape.rule("replace_board", {"board": field}, board_order=order),)
            )
            for place in places_in(shape, facts):
                slots = {"board": field, "changed": place.field}
                rule = shape.rule("replace_board", dict(slots), board_order=order, **place.options)
                yield Candidate(0.7 + penalty + place.prior, (rule,))
            for padding in dict.fromkeys((None, not facts.dialect.padding)):
                rule = _reveal(shape, field, board_order=order, padding=padding)
                unusual_padding = 0 if padding is None else 0.2
                yield Candidate(0.3 + penalty + shape.hint(_REVEAL, 1.5) - unusual_padding, (rule,))


def tumbles(shape: ObservedShape, facts: SampleFacts) -> Iterator[Candidate]:
    hint = shape.hint(_TUMBLE)
    boards = boards_in(shape, facts)
    fed = [
        field
        for field in shape.fields
        if not field.named("pad|remov|explod|gone|clear")
        and (field not in boards[:1] or field.named("new|fresh|fill|add|incom"))
        and {name for new in columns_of(field) for reel in new for name in reel} & facts.symbols
    ]
    for place in (None, *places_in(shape, facts)):
        gone, options, prior = (place.field, place.options, place.prior + 0.2) if place else (None, {}, 0)
        for field in boards[:1]:
            rule = shape.rule("tumbleBoard", {"explodingSymbols": gone, "board": field}, **options)
            yield Candidate(0.3 + hint + prior, (rule,))
        paddings = (None, False) if facts.dialect.padding else (None,)
        for field, padding, upwards in product(fed, paddings, (None, True)):
            if field != gone:
                slots = {"explodingSymbols": gone, "newSymbols": field}
                rule = shape.rule(
                    "tumbleBoard", dict(slots), padding=padding, bottom_first=upwards, **options
                )
                unusual_padding = 0 if padding is None else 0.2
                unusual_order = 0.3 if upwards else 0
                yield Candidate(1 + hint + prior - unusual_padding - unusual_order, (rule,))


def wins(shape: ObservedShape, facts: SampleFacts) -> Iterator[Candidate]:
    """Yields readings of an event as a win or a list of wins. Another event may have a win's cells or its amount."""
    for field in shape.fields:
        if field.items.examples:
            yield from _wins_in(shape, field, facts)
    if not any(field.items.number(AMOUNT) for field in shape.fields):
        yield from _wins_in(shape, None, facts)


def _wins_in(shape: ObservedShape, listed: ObservedField | None, facts: SampleFacts) -> Iterator[Candidate]:
    """Yields readings of one field as wins.

    `listed` is the field that lists the wins, or None where the event is one itself.
    """
    hint = shape.hint(_WIN, 0.7)
    win = listed.items if listed else shape
    amount = win.number(AMOUNT, _NOT_AN_AMOUNT)
    symbol = next(iter(win.symbols(facts.symbols)), None)
    for place in _places_of_a_win(win, facts, has_amount=bool(amount)):
        cells = place.field if place and place.field.path else None
        parts = len([part for part in (cells, amount, symbol) if part])
        prior = hint + (place.prior if place else 0) + {3: 2.5, 2: 0.4, 1: -0.6}[parts]
        is_a_badge = place and place.single and not symbol and amount and amount.named("win|pay|amount")
        if is_a_badge:
            prior += 0.8 if cells else 1.8
        for_its_list = 0.7 if listed and listed.named(_WIN) else 0
        may_only_change_cells = 1.2 if symbol and not amount and not hint else 0
        prior += for_its_list - may_only_change_cells
        for penalty, unit in facts.units_of(amount):
            options = {"unit": unit if amount else None, **(place.options if place else {})}
            yield Candidate(prior + penalty, (_wins(shape, listed, amount, symbol, cells, options),))


def _places_of_a_win(win: ObservedShape, facts: SampleFacts, has_amount: bool) -> Sequence[CellField | None]:
    """Returns the fields that may be a win's cells.

    Failing those, its badge's cell will do, or none if it has an amount.
    """
    places = places_in(win, facts)
    cells = [
        place for place in places if place.field.path and (not place.single or place.field.named("pos|cells"))
    ]
    if cells or not has_amount:
        return cells
    if all(all(axes_of(example)) for example in win.examples):
        return [place for place in places if not place.field.path]
    return [None]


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
    """Returns `lines` or `cluster` if enough wins all have that shape."""
    spelling = Spelling(options.get("cells") or "pairs", options.get("stride") or 0)  # type: ignore[arg-type]
    groups = [
        {(cell["reel"], cell["row"]) for cell in found}
        for found in (cells.each(spelling.cells) if cells else ())
    ]
    if len(groups) < _FEWEST_WINS_TO_TELL:
        return None
    if all(sorted(reel for reel, _ in group) == list(range(len(group))) for group in groups):
        return "lines"
    joined = (
        any((reel + x, row + y) in group for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)))
        for group in groups
        for reel, row in group
    )
    return "cluster" if all(joined) else None


def combined(shape: ObservedShape, facts: SampleFacts, opening: bool) -> Iterator[Candidate]:
    """Yields readings of an event that holds a board or a tumble as well as its wins."""
    paying = _likeliest(
        [reading for reading in wins(shape, facts) if reading.prior > LIKELY_WINS], _PAIRED_WINS
    )
    if not paying:
        return
    lists_of_wins = {"wins"}
    for reading in paying:
        lists_of_wins |= {
            path.lstrip(".") for path, ours in reading.rules[0].fields.items() if ours == "wins"
        }
    rest = ObservedShape(shape.name, shape.examples)
    rest.fields = [field for field in shape.fields if field.path not in lists_of_wins]
    if opening:
        boards = list(first_boards(rest, facts.unbounded))
    else:
        boards = [*later_boards(rest, facts), *tumbles(rest, facts)]
    for win, board in product(paying, _likeliest(boards, _PAIRED_BOARDS)):
        prior = win.prior + max(0.1, board.prior)
        yield Candidate(prior, board.rules + win.rules)
        if not opening:
            yield Candidate(prior + 0.1, win.rules + board.rules)


def _likeliest(candidates: list[Candidate], count: int) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.prior)[:count]
