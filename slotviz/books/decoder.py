"""Reading a book's events one after another, and what becomes of one that cannot be read."""

import dataclasses
import json
from collections import deque
from typing import Any, NamedTuple

from slotviz.amounts import Number, to_json
from slotviz.books import json_values
from slotviz.books.json_values import MALFORMED, Json
from slotviz.books.mapping.translate import BookEvent
from slotviz.books.sdk.announced_cells import AnnouncedCells
from slotviz.books.sdk.event_schema import SHAPES
from slotviz.books.sdk.field_reader import DoesNotFit, FieldReader
from slotviz.books.sdk.general_events import read_point_at
from slotviz.books.sdk.shape import Origin
from slotviz.books.sdk.swapped_totals import SwappedTotals
from slotviz.books.sdk.unknown_events import UnknownEvent
from slotviz.books.sdk.win_events import read_win_info
from slotviz.game.board import holds
from slotviz.rounds import events as ev
from slotviz.rounds.checks.table import Check
from slotviz.rounds.round import Inference

_TOTALS_OF_THE_SPIN = ("updateTumbleWin", "setTumbleWin", "setWin")
_TOTALS_OF_THE_ROUND = ("setTotalWin", "finalWin")
_PAYING = ("winInfo", "collectPrizes", "applyMultiplier", "boardMultiplierInfo", "prizeWinInfo")
_SHOWN_ON_A_BOARD = ("setCells", "holdCells", "giveValues", "pointAt")


class OwnEvents(NamedTuple):
    """What the books have shown of a studio's own event types."""

    inferred: frozenset[str] = frozenset()  # those whose rules in the mapping nobody has confirmed
    # The number that an unknown type gives the top row. None if its events disagree.
    first_rows: tuple[tuple[str, int | None], ...] = ()
    lingering: frozenset[str] = frozenset()  # unknown types after which later boards fail


NO_OWN_EVENTS = OwnEvents()


class Decoder:
    """Of one book. `payout` is what the book states, if it does."""

    def __init__(
        self, reader: FieldReader, payout: Number | None = None, own: OwnEvents = NO_OWN_EVENTS
    ) -> None:
        self.reader = reader
        self.places: list[int] = []  # where the book has each of the round's events
        self.inferred: dict[int, Inference] = {}
        self._payout = payout
        self._own = own
        self._first_rows = dict(own.first_rows)
        self._to_come: deque[BookEvent] = deque()
        self._swapped_totals = SwappedTotals(reader)
        self._announced_cells = AnnouncedCells(reader)

    def read(self, listed: list[BookEvent], past_faults: bool) -> tuple[ev.Event, ...]:
        self.reader.reaches_cap = any(given.type in ("wincap", "winCap") for given in listed)
        self._to_come = deque(_with_a_board_first(listed))
        while self._to_come:
            event = self.read_one(self._to_come.popleft())
            if isinstance(event, ev.Fault) and not past_faults:
                break
        return tuple(self.reader.so_far.events)

    def read_one(self, given: BookEvent) -> ev.Event | None:
        """Adds it to the round, unless it has nothing to show."""
        self.reader.begin_event(given.rule)
        try:
            event = self._known_or_unknown(given)
        except DoesNotFit as error:
            event = self._not_fitting(given, error)
        except MALFORMED as error:
            event = _fault(Check.BROKEN_BOOK, given, error)
        if event:
            self._note_inference(event, given)
            is_stated = given.is_mapped and given.type_in_book not in self._own.inferred
            event = self._announced_cells.applied_to(event, is_stated)
            self.reader.so_far.add(self._swapped_totals.as_the_sdk_means_it(event))
            self.places.append(given.place)
        return event

    def _known_or_unknown(self, given: BookEvent) -> ev.Event | None:
        if not isinstance(given.fields, dict):
            raise ValueError("it is not an object")
        if given.problem:
            return self._unreadable(given, given.problem)
        shape = SHAPES.get(json_values.event_type(given.fields))
        is_surely_meant = given.is_mapped or self.reader.ours
        if not shape or not (shape.is_read_in_any_book or is_surely_meant):
            return self._unknown(given.original)
        try:
            if given.is_mapped and shape.event is ev.WinInfo:
                return self._mapped_wins(given)
            return self._with_our_marks(shape.read(self.reader, given.fields), given.fields)
        except MALFORMED as error:
            may_share_our_name = shape.origin is not Origin.SDK and shape.is_read_in_any_book
            if may_share_our_name and not is_surely_meant:
                return self._unknown(given.original)
            if given.is_mapped or may_share_our_name or isinstance(error, KeyError):
                return self._unreadable(given, json_values.cause_of(error))
            raise

    def _with_our_marks(self, event: ev.Event | None, fields: Json) -> ev.Event | None:
        if not self.reader.ours:
            return event
        if isinstance(event, ev.General):
            effect = fields.get("effect")
            sound = fields.get("sound")
            return dataclasses.replace(
                event,
                quiet=fields.get("quiet") is True,
                effect=effect if isinstance(effect, str) else "",
                sound=sound if isinstance(sound, str) else "",
            )
        if isinstance(event, ev.TumbleBoard) and "slid" in fields:
            return dataclasses.replace(event, slid=self.reader.positions(fields["slid"]))
        return event

    def _note_inference(self, event: ev.Event, given: BookEvent) -> None:
        """Our own books keep the mark, so that a round that is written out does not pass for fact."""
        if isinstance(event, ev.Unknown | ev.Fault):
            return
        if given.is_mapped and given.type_in_book in self._own.inferred:
            original = given.original
        elif self.reader.ours:
            original = given.fields.get("inferred")
        else:
            return
        if isinstance(original, dict):
            index = len(self.reader.so_far.events)
            self.inferred[index] = Inference(json_values.type_of(original), _json(original))

    def _not_fitting(self, given: BookEvent, error: DoesNotFit) -> ev.Event:
        """That may be the work of an unknown event. Then the round plays on, to the next board."""
        if not self.reader.so_far.in_doubt:
            return _fault(error.check, given, error)
        self.reader.flaw(error.check, f"It plays on, but {error}.")
        return ev.Unknown(given.type_in_book, _json(given.original), misfits=True)

    def _unreadable(self, given: BookEvent, cause: str) -> ev.Unknown:
        self.reader.flaw(
            Check.ODD_EVENT, f"{given.type_in_book}: {cause}, so it is shown as an unknown event."
        )
        return self._unknown(given.original)

    def _unknown(self, fields: Json) -> ev.Unknown:
        name = json_values.type_of(fields)
        seen = UnknownEvent(fields)
        may_change_board = seen.may_change_board(self.reader.game.symbols)
        if may_change_board:
            self.reader.so_far.in_doubt = True
        return ev.Unknown(
            name,
            _json(fields),
            positions=self._cells_named(name, seen),
            harmless=not may_change_board,
            reels=tuple(sorted(seen.reels)),
            lingers=name in self._own.lingering,
        )

    def _cells_named(self, name: str, seen: UnknownEvent) -> ev.Positions:
        """By the first way of counting rows that puts them all on the board."""
        reader = self.reader
        if name in self._first_rows and reader.rule.row_offset is None:
            first_row = self._first_rows[name]
            offsets = [] if first_row is None else [first_row]
        else:  # an event of a studio's own may count its rows from 0 where the others do not
            offsets = [reader.row_offset, 0]
        for offset in offsets:
            cells = tuple((reel, row - offset) for reel, row in seen.places)
            if all(holds(reader.so_far.board, at) for at in cells):
                return cells
        return ()

    def _mapped_wins(self, given: BookEvent) -> ev.Event | None:
        if any("win" not in win for win in given.fields["wins"]):
            return self._wins_with_no_amount(given.fields)
        event = read_win_info(self.reader, given.fields)
        is_empty = not event.total and not any(win.positions for win in event.wins)
        # That it pays in other spins does not make it a win in this one.
        if is_empty and given.type_in_book in self._own.inferred:
            return self._unknown(given.original)
        return event

    def _wins_with_no_amount(self, fields: Json) -> ev.Event | None:
        """They take it from the event's total, or else from the next total in the book."""
        reader = self.reader
        wins = fields["wins"]
        cells = [cell for win in wins for cell in win["positions"]]
        amount = reader.amount(fields["totalWin"]) if fields["totalWin"] else self._rise_of_next_total()
        if amount is None or amount <= 0 or not cells:
            return read_point_at(reader, fields | {"positions": cells, "won": amount is None})
        if not fields["totalWin"]:
            reader.flaw(
                Check.UNVERIFIABLE, "These cells win with no amount, so it is taken from the next total."
            )
        about = wins[0] if len(wins) == 1 else {}
        return read_win_info(reader, {"wins": [about | {"positions": cells, "win": to_json(amount * 100)}]})

    def _rise_of_next_total(self) -> Number | None:
        """None if something else has a share in it."""
        state = self.reader.so_far.state()
        if self._to_come and self._has_an_unpriced_win():
            return None
        for later in self._to_come:
            if later.type in _PAYING:
                return None
            if later.type in _TOTALS_OF_THE_SPIN:
                return self.reader.amount(later.fields["amount"]) - state.spin_win
            if later.type in _TOTALS_OF_THE_ROUND:
                return self.reader.amount(later.fields["amount"]) - state.total
        return None if self._payout is None else self._payout - state.total

    def _has_an_unpriced_win(self) -> bool:
        """Whether cells have won, for an amount that is not known, since the last total."""
        for event in reversed(self.reader.so_far.events):
            if isinstance(event, ev.SetTotalWin | ev.FinalWin):
                break
            if isinstance(event, ev.PointAt) and event.won:
                return True
        return False


def _with_a_board_first(listed: list[BookEvent]) -> list[BookEvent]:
    """A mapped event that tells of the round's first board before it lands has to wait until it has."""
    first_board = next((at for at, given in enumerate(listed) if given.type == "reveal"), 0)
    opening = listed[:first_board]
    waiting = [given for given in opening if given.is_mapped and given.type in _SHOWN_ON_A_BOARD]
    if not waiting:
        return listed
    waiting_places = {given.place for given in waiting}
    before = [given for given in opening if given.place not in waiting_places]
    after = [given._replace(rule=given.rule.model_copy(update={"ahead": False})) for given in waiting]
    return [*before, listed[first_board], *after, *listed[first_board + 1 :]]


def _fault(check: str, given: BookEvent, error: Exception) -> ev.Fault:
    message = f"event {given.place} ({given.type_in_book or None}): {json_values.cause_of(error)}."
    return ev.Fault(check, message, _json(given.original))


def _json(fields: Any) -> str:
    try:
        return json.dumps(fields, ensure_ascii=False)
    except RecursionError:
        return ""
