"""A studio's book, spelt again as a mapping says, in the events that the decoder reads."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any

from slotviz.amounts import to_json
from slotviz.books import json_values
from slotviz.books.json_values import MALFORMED, Json
from slotviz.books.mapping.format import TARGETS, Mapping, MappingRule, Target
from slotviz.books.mapping.position_formats import Spelling, axes_of, reels_in
from slotviz.books.mapping.renaming import renamed

Placed = tuple[int, Any]  # an event, and where its book has it
Memo = dict[tuple[int, int], Json]  # for books that are read again and again
_AMOUNTS = ("amount", "totalWin", "win", "base", "before", "after", "prize")
_WIN_META = {"line": "lineIndex", "ways": "ways", "multiplier": "lineMultiplier", "base": "winWithoutMult"}


def translated(book: Json, mapping: Mapping) -> Json:
    """The book with its events spelt again."""
    return book | {
        "events": [event for _, event in translated_events(json_values.items(book["events"]), mapping)]
    }


def translated_events(events: list[Any], mapping: Mapping, memo: Memo | None = None) -> list[Placed]:
    if not mapping.events:
        return list(enumerate(events))
    placed: list[Placed] = []
    for place, event in enumerate(events):
        if (rules := mapping.events.get(json_values.type_of(event))) is None:
            placed.append((place, event))
        else:
            placed += [(place, _recalled(event, rule, memo)) for rule in rules if rule.does != "nothing"]
    return list(_with_wins_joined(placed))


def _recalled(event: Json, rule: MappingRule, memo: Memo | None) -> Json:
    if memo is None:
        return _or_unknown(event, rule)
    if (key := (id(event), id(rule))) not in memo:
        memo[key] = _or_unknown(event, rule)  # which holds both, so that their ids stay theirs
    return memo[key]


def _or_unknown(event: Json, rule: MappingRule) -> Json:
    try:
        return translate(event, rule)
    except MALFORMED as error:
        return {"type": "unknown", "original": event, "rule": rule, "problem": json_values.cause_of(error)}


def translate(event: Json, rule: MappingRule) -> Json:
    """Its `original` marks it as mapped, and the rule's options go with it."""
    name = json_values.type_of(event)
    kind = rule.does or rule.as_ or json_values.event_type(event)
    target = TARGETS.get(kind, Target(kind, "positions"))
    fields = renamed(event, rule.fields) | {
        key: given for key in ("symbol", "was") if (given := getattr(rule, key))
    }
    own = {"type": target.type, "name": name, "original": event, "rule": rule}
    if kind == "banner":
        text = re.sub(r"\{(\w+)\}", lambda field: str(fields.get(field[1], field[0])), rule.text or name)
        return own | {"type": "showBanner", "text": text}
    if kind == "winInfo":
        return _Speller(rule).wins(fields) | own
    slots = target.slots.split()
    if rule.does:
        fields = {slot: fields[slot] for slot in slots if fields.get(slot) is not None} | _named_by_itself(
            fields, slots
        )
    return _Speller(rule).fields(fields, slots) | own


def _named_by_itself(fields: Json, slots: list[str]) -> Json:
    """An event may be its own cell, reel or move."""
    reel, row = axes_of(fields)
    if any(slot in fields and slot in slots for slot in ("positions", "reels", "moves")):
        return {}
    if "moves" in slots:
        return {"moves": fields}
    if reel and row and "positions" in slots:
        return {"positions": {reel: fields[reel], row: fields[row]}}
    return {"reels": {key: fields[key] for key in (reel, row) if key}} if reel and "reels" in slots else {}


class _Speller:
    def __init__(self, rule: MappingRule) -> None:
        self.rule = rule
        self.spelling = Spelling(
            rule.cells or "pairs", rule.stride or 0, "prize" if rule.unit else "multiplier"
        )

    def fields(self, fields: Json, slots: list[str]) -> Json:
        fields = self.in_hundredths(fields)
        for slot in (slot for slot in slots if fields.get(slot) is not None):
            value = fields[slot]
            if slot in ("positions", "explodingSymbols", "changed"):
                fields[slot] = self.placed(self.spelling.cells(value))
            elif slot == "source":  # it is only shown, and may be a word
                fields[slot] = []
                with suppress(*MALFORMED):
                    fields[slot] = self.placed(self.spelling.cells(value))
            elif slot == "reels":
                fields[slot] = self.placed(reels_in(value))
            elif slot == "moves":
                moves = self.spelling.moves(value)
                fields[slot] = [
                    dict(zip(move, self.placed(list(move.values())), strict=True)) for move in moves
                ]
            elif slot in ("board", "newSymbols"):
                fields[slot] = self.spelling.columns(value)
        return fields

    def in_hundredths(self, fields: Json) -> Json:
        keys = [key for key in _AMOUNTS if fields.get(key) is not None] if self.rule.unit == "bets" else []
        return fields | {key: to_json(json_values.number(fields[key]) * 100) for key in keys}

    def placed(self, cells: list[Json]) -> list[Json]:
        if self.rule.unit != "bets" and not self.rule.reel_offset:
            return cells
        return [self.in_hundredths(cell) | {"reel": cell["reel"] - self.rule.reel_offset} for cell in cells]

    def wins(self, fields: Json) -> Json:
        """The event may list its wins, or be one."""
        listed = fields["wins"] if "wins" in fields else {"win": fields.get("totalWin")} | fields
        wins = [self.win(win) for win in (listed if isinstance(listed, list) else [listed] if listed else [])]
        if not all("win" in win or "positions" in win for win in wins):
            raise KeyError("wins")
        return self.in_hundredths({"totalWin": fields.get("totalWin")}) | {"wins": wins}

    def win(self, given: Any) -> Json:
        fields = given if isinstance(given, dict) else {"positions": given}
        win = self.fields({key: part for key, part in fields.items() if part is not None}, ["positions"])
        meta = dict(win["meta"]) if isinstance(win.get("meta"), dict) else {}
        if "winWithoutMult" in meta and self.rule.unit == "bets":
            meta["winWithoutMult"] = to_json(json_values.number(meta["winWithoutMult"]) * 100)
        meta |= {ours: win[slot] for slot, ours in _WIN_META.items() if type(win.get(slot)) in (int, float)}
        anchor = meta.pop("overlay", None) or ("positions" not in win and win)
        with suppress(*MALFORMED):
            (meta["overlay"],) = self.placed(Spelling().cells(anchor))
        return win | {"meta": meta | ({"pays": self.rule.pays} if self.rule.pays else {})}


def _with_wins_joined(placed: list[Placed]) -> Iterator[Placed]:
    """Wins that are told in several events in a row are shown as one."""

    def is_mapped_win(pair: Placed) -> bool:
        return isinstance(pair[1], dict) and "rule" in pair[1] and pair[1]["type"] == "winInfo"

    for mapped, run in groupby(placed, is_mapped_win):
        if not mapped:
            yield from run
            continue
        places, events = zip(*run, strict=True)
        if wins := _paired([win for event in events for win in event["wins"]]):
            lit = next((one for one in events if any("positions" in win for win in one["wins"])), events[0])
            yield places[-1], lit | {"wins": wins, "totalWin": None if events[1:] else lit["totalWin"]}


def _paired(wins: list[Json]) -> list[Json]:
    """Cells that have no amount go with the amounts that have no cells."""
    if any("win" not in win for win in wins):
        wins = list(map(_as_a_badge, wins))
    whole = [win for win in wins if "win" in win and "positions" in win]
    lit, paid = [win for win in wins if "win" not in win], [win for win in wins if "positions" not in win]
    if not (lit and paid):
        return whole + paid or lit
    if len(lit) == len(paid) > 1:
        pairs = zip(lit, paid, strict=True)
        return whole + [cells | amount | {"meta": cells["meta"] | amount["meta"]} for cells, amount in pairs]
    cells = [cell for win in lit for cell in win["positions"]]
    shared = {"positions": cells, "shared": True} if paid[1:] else lit[0] | {"positions": cells}
    return whole + [shared | amount for amount in paid]


def _as_a_badge(win: Json) -> Json:
    """An amount on one cell, with no symbol, says only where its badge goes."""
    if "win" not in win or "symbol" in win or len(win.get("positions", ())) != 1:
        return win
    return {"win": win["win"], "meta": win["meta"] | {"overlay": win["positions"][0]}}
