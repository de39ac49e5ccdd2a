"""Applying a mapping to a book's events: each gets our type, our keys and our units, and is ready to be read."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

from slotviz.amounts import to_json
from slotviz.books import json_values
from slotviz.books.json_values import MALFORMED, Json
from slotviz.books.mapping.format import NO_RULE, Mapping, MappingRule
from slotviz.books.mapping.position_formats import Spelling, axes_of, reels_in
from slotviz.books.mapping.renaming import renamed
from slotviz.books.mapping.targets import TARGETS, Target

_AMOUNT_KEYS = ("amount", "totalWin", "win", "base", "before", "after", "prize")
# A mapping's word for a part of a win, and where the SDK has that under `meta`.
_META_KEYS = {"line": "lineIndex", "ways": "ways", "multiplier": "lineMultiplier", "base": "winWithoutMult"}


class BookEvent(NamedTuple):
    """One event of a book, with what the mapping makes of it."""

    place: int  # in the book's list
    type: str  # that it is to be read as
    fields: Any  # under our keys. In a damaged book it may be no object at all.
    original: Any  # as the book has it
    rule: MappingRule = NO_RULE
    problem: str = ""  # why the rule cannot read it

    @property
    def is_mapped(self) -> bool:
        return self.rule is not NO_RULE

    @property
    def type_in_book(self) -> str:
        return json_values.type_of(self.original)


# For books that are read again and again. It is keyed by the place, and by the ids of the event and the rule.
# Those stay theirs, since the value holds both.
Memo = dict[tuple[int, int, int], BookEvent]


def unmapped(place: int, event: Any) -> BookEvent:
    return BookEvent(place, json_values.type_of(event), event, event)


def translated_events(events: list[Any], mapping: Mapping, memo: Memo | None = None) -> list[BookEvent]:
    as_they_stand = [unmapped(place, event) for place, event in enumerate(events)]
    if not mapping.events:
        return as_they_stand
    memo = {} if memo is None else memo
    translated = []
    for given in as_they_stand:
        if given.type not in mapping.events:
            translated.append(given)
            continue
        for rule in mapping.events[given.type]:
            if rule.does == "nothing":
                continue
            key = (given.place, id(given.original), id(rule))
            if key not in memo:
                memo[key] = _mapped(given, rule)
            translated.append(memo[key])
    return list(_with_wins_joined(translated))


def _mapped(given: BookEvent, rule: MappingRule) -> BookEvent:
    try:
        fields = translate(json_values.record(given.original), rule)
    except MALFORMED as error:
        problem = json_values.cause_of(error)
        return BookEvent(given.place, "unknown", {"type": "unknown"}, given.original, rule, problem)
    return BookEvent(given.place, fields["type"], fields, given.original, rule)


def translate(event: Json, rule: MappingRule) -> Json:
    """The event's fields under our keys. Its own type becomes its `name`."""
    name = json_values.type_of(event)
    kind = rule.does or rule.as_ or json_values.event_type(event)
    target = TARGETS.get(kind, Target(kind, ("positions",)))
    fields = renamed(event, rule.fields)
    if rule.symbol:
        fields = fields | {"symbol": rule.symbol}
    if rule.was:
        fields = fields | {"was": rule.was}

    if kind == "banner":
        return {"type": "showBanner", "name": name, "text": _filled_in(rule.text or name, fields)}
    if kind == "winInfo":
        return _Converter(rule).wins(fields) | {"type": kind, "name": name}
    if rule.does:
        wanted = {key: fields[key] for key in target.keys if fields.get(key) is not None}
        fields = wanted | _named_by_itself(fields, target.keys)
    return _Converter(rule).fields(fields, target.keys) | {"type": target.type, "name": name}


def _filled_in(text: str, fields: Json) -> str:
    """A name in braces that is no field stays as it is."""
    return re.sub(r"\{(\w+)\}", lambda found: str(fields.get(found[1], found[0])), text)


def _named_by_itself(fields: Json, keys: tuple[str, ...]) -> Json:
    """An event that lists no cells, reels or moves may be one itself."""
    if any(key in fields and key in keys for key in ("positions", "reels", "moves")):
        return {}
    if "moves" in keys:
        return {"moves": fields}
    reel, row = axes_of(fields)
    place = {key: fields[key] for key in (reel, row) if key}
    if reel and row and "positions" in keys:
        return {"positions": place}
    if reel and "reels" in keys:
        return {"reels": place}
    return {}


class _Converter:
    """From the cells, boards and units that a rule describes to the SDK's."""

    def __init__(self, rule: MappingRule) -> None:
        self.rule = rule
        figure = "prize" if rule.unit else "multiplier"
        self.spelling = Spelling(rule.cells or "pairs", rule.stride or 0, figure)

    def fields(self, fields: Json, keys: tuple[str, ...]) -> Json:
        converted = self._in_hundredths(fields)
        for key in keys:
            if converted.get(key) is not None:
                converted[key] = self._value(key, converted[key])
        return converted

    def _value(self, key: str, value: Any) -> Any:
        match key:
            case "positions" | "explodingSymbols" | "changed":
                return self._cells(value)
            case "source":
                with suppress(*MALFORMED):  # it is only shown, and may be a word
                    return self._cells(value)
                return []
            case "reels":
                return [self._cell(reel) for reel in reels_in(value)]
            case "moves":
                moves = self.spelling.moves(value)
                return [{"from": self._cell(move["from"]), "to": self._cell(move["to"])} for move in moves]
            case "board" | "newSymbols":
                return self.spelling.columns(value)
        return value

    def _in_hundredths(self, fields: Json) -> Json:
        converted = dict(fields)
        if self.rule.unit == "bets":
            for key in _AMOUNT_KEYS:
                if fields.get(key) is not None:
                    converted[key] = _hundredths(fields[key])
        return converted

    def _cells(self, value: Any) -> list[Json]:
        return [self._cell(cell) for cell in self.spelling.cells(value)]

    def _cell(self, cell: Json) -> Json:
        return self._in_hundredths(cell) | {"reel": cell["reel"] - self.rule.reel_offset}

    def wins(self, fields: Json) -> Json:
        """The event may list its wins, or be one."""
        listed = fields["wins"] if "wins" in fields else {"win": fields.get("totalWin")} | fields
        if not isinstance(listed, list):
            listed = [listed] if listed else []
        wins = [self._win(win) for win in listed]
        if not all("win" in win or "positions" in win for win in wins):
            raise KeyError("wins")
        return self._in_hundredths({"totalWin": fields.get("totalWin")}) | {"wins": wins}

    def _win(self, given: Any) -> Json:
        fields = given if isinstance(given, dict) else {"positions": given}
        stated = {key: value for key, value in fields.items() if value is not None}
        win = self.fields(stated, ("positions",))
        meta = dict(win["meta"]) if isinstance(win.get("meta"), dict) else {}
        if "winWithoutMult" in meta and self.rule.unit == "bets":
            meta["winWithoutMult"] = _hundredths(meta["winWithoutMult"])
        for key, meta_key in _META_KEYS.items():
            if type(win.get(key)) in (int, float):
                meta[meta_key] = win[key]

        badge = meta.pop("overlay", None)
        if not badge and "positions" not in win:  # then a reel and a row in it say where its badge goes
            badge = win
        with suppress(*MALFORMED):
            (cell,) = Spelling().cells(badge)
            meta["overlay"] = self._cell(cell)
        if self.rule.pays:
            meta["pays"] = self.rule.pays
        return win | {"meta": meta}


def _hundredths(bets: Any) -> int | float:
    return to_json(json_values.number(bets) * 100)


def _with_wins_joined(events: list[BookEvent]) -> Iterator[BookEvent]:
    """Wins that are told in several events in a row are shown as one."""
    for are_mapped_wins, group in groupby(events, lambda event: event.is_mapped and event.type == "winInfo"):
        if not are_mapped_wins:
            yield from group
            continue
        run = list(group)
        wins = _paired([win for event in run for win in event.fields["wins"]])
        if not wins:
            continue
        with_cells = (event for event in run if any("positions" in win for win in event.fields["wins"]))
        main = next(with_cells, run[0])
        total = main.fields["totalWin"] if len(run) == 1 else None
        yield main._replace(place=run[-1].place, fields=main.fields | {"wins": wins, "totalWin": total})


def _paired(wins: list[Json]) -> list[Json]:
    """Cells that have no amount go with the amounts that have no cells."""
    if any("win" not in win for win in wins):
        wins = list(map(_as_a_badge, wins))
    complete = [win for win in wins if "win" in win and "positions" in win]
    only_cells = [win for win in wins if "win" not in win]
    only_amounts = [win for win in wins if "positions" not in win]
    if not only_cells or not only_amounts:
        return (complete + only_amounts) or only_cells

    if len(only_cells) == len(only_amounts) > 1:
        pairs = zip(only_cells, only_amounts, strict=True)
        return complete + [
            cells | amount | {"meta": cells["meta"] | amount["meta"]} for cells, amount in pairs
        ]
    all_cells = [cell for win in only_cells for cell in win["positions"]]
    if len(only_amounts) == 1:
        return [*complete, only_cells[0] | {"positions": all_cells} | only_amounts[0]]
    return complete + [{"positions": all_cells, "shared": True} | amount for amount in only_amounts]


def _as_a_badge(win: Json) -> Json:
    """An amount on one cell, with no symbol, says only where its badge goes."""
    if "win" not in win or "symbol" in win or len(win.get("positions", ())) != 1:
        return win
    return {"win": win["win"], "meta": win["meta"] | {"overlay": win["positions"][0]}}
