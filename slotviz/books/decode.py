"""A book as a round. Nothing is recomputed. It plays on wherever it can, and what it had to pass is noted."""

import dataclasses
import json
from collections import deque
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple, get_args

from slotviz import limits
from slotviz.amounts import Number, Rounding, times, to_json
from slotviz.books import json_values
from slotviz.books.json_values import MALFORMED, Json
from slotviz.books.mapping.format import Mapping, MappingRule
from slotviz.books.mapping.translate import Memo, Placed, translated_events
from slotviz.books.sdk import unknown_events
from slotviz.books.sdk.core_events import NO_RULE
from slotviz.books.sdk.dialect import Dialect
from slotviz.books.sdk.event_schema import FORMAT, ONLY_OURS, OUR_OWN, SHAPES
from slotviz.books.sdk.field_reader import Misfit
from slotviz.books.sdk.general_events import GeneralReader
from slotviz.books.sdk.implied_cap import stops_at_a_cap
from slotviz.game.board import holds
from slotviz.rounds import events as ev
from slotviz.rounds.boards import board_after
from slotviz.rounds.checks.table import Check
from slotviz.rounds.game_info import GameInfo, SymbolInfo
from slotviz.rounds.round import Flaw, Inference, Round
from slotviz.rounds.state import RoundState

NO_MAPPING = Mapping.model_construct()
_OF_THE_SPIN, _OF_THE_ROUND = ("updateTumbleWin", "setTumbleWin", "setWin"), ("setTotalWin", "finalWin")
_PAYING = ("winInfo", "collectPrizes", "applyMultiplier", "boardMultiplierInfo", "prizeWinInfo")


class OwnEvents(NamedTuple):
    """What the books have shown of a studio's own event types."""

    inferred: frozenset[str] = frozenset()  # those whose rules in the mapping nobody has confirmed
    # The number that an unknown type gives the top row. None if its events disagree.
    first_rows: tuple[tuple[str, int | None], ...] = ()
    lingering: frozenset[str] = frozenset()  # unknown types after which later boards fail


NO_OWN_EVENTS = OwnEvents()


def from_book(
    book: Json,
    dialect: Dialect,
    blank: Round,
    mapping: Mapping = NO_MAPPING,
    trial: Memo | None = None,
    own: OwnEvents = NO_OWN_EVENTS,
) -> Round:
    """`blank` gives what the book does not say of itself. Raises one of MALFORMED if it is no book at all.

    A `trial` goes on past faults, and keeps its translations for the next.
    """
    if "slotviz" in book:
        blank = with_header(blank, book["slotviz"])
    listed = json_values.items(book["events"])
    if len(listed) > 2 * limits.EVENTS_PER_ROUND:
        raise ValueError(f"it is over the limit of {2 * limits.EVENTS_PER_ROUND:,} events")
    stated = book.get("payoutMultiplier")
    payout = None
    if stated is not None:
        payout = Fraction(json_values.number(stated), 1 if dialect.payout_unit == "bets" else 100)
    decoder = Decoder(dialect, blank, json_values.has_our_events(book), payout, own)
    events = decoder.read(translated_events(listed, mapping, trial), past_faults=trial is not None)
    flaws = decoder.flaws
    if payout is None:
        totals = [event.amount for event in events if isinstance(event, ev.FinalWin | ev.SetTotalWin)]
        if not totals:
            raise KeyError("payoutMultiplier")
        payout = Fraction(totals[-1])
    if capped := stops_at_a_cap(events, payout):
        message = f"Its wins pass its payout of {times(payout)}, which is taken to be the cap. It has no wincap event."
        flaws.append(Flaw(Check.UNVERIFIABLE, len(events), message))
    return dataclasses.replace(
        blank,
        events=events,
        payout=payout,
        flaws=tuple(flaws),
        capped_unsaid=capped,
        book_types=tuple(map(json_values.type_of, listed)),
        book_places=tuple(decoder.places),
        inferred=decoder.inferred,
    )


def with_header(blank: Round, header: Json) -> Round:
    """Takes the game and the address from a book that slotviz wrote."""
    if json_values.whole(header["format"]) > FORMAT:
        raise ValueError(f"it is in slotviz book format {header['format']}, which needs a newer slotviz")
    game, trigger = header["game"], header["game"]["trigger"]
    id_, title, game_id, theme, pays = (
        json_values.text(game[key]) for key in ("id", "title", "game_id", "theme", "pays")
    )
    info = GameInfo(
        *(id_, title, game_id, theme, pays),
        tumbles=bool(game["tumbles"]),
        chain=bool(game["chain"]),
        variable_rows=bool(game["variable_rows"]),
        rounding=game["rounding"] if game["rounding"] in get_args(Rounding) else "half_up",
        symbols={name: SymbolInfo(*map(json_values.text, about)) for name, about in game["symbols"].items()},
        lines=tuple(tuple(map(json_values.whole, line)) for line in game["lines"]),
        trigger=(json_values.text(trigger[0]), json_values.whole(trigger[1])) if trigger else None,
        top_reels=tuple(map(json_values.whole, game.get("top_reels", ()))),
        jackpots={name: json_values.number(prize) for name, prize in game.get("jackpots", {}).items()},
    )
    seed = None if header["seed"] is None else int(header["seed"])
    mode, cost, forced = (
        json_values.text(header["mode"]),
        json_values.number(header["cost"]),
        json_values.text(header["forced"]),
    )
    if cost <= 0:
        raise ValueError("its cost is not above 0")
    return dataclasses.replace(blank, game=info, mode=mode, cost=cost, seed=seed, forced=forced)


class Decoder(GeneralReader):
    def __init__(
        self,
        dialect: Dialect,
        blank: Round,
        ours: bool,
        payout: Number | None,
        own: OwnEvents = NO_OWN_EVENTS,
    ) -> None:
        super().__init__(dialect, blank.game, ours)
        self.payout = payout
        self.inferred_types = own.inferred
        self.lingering = own.lingering
        self.first_rows = dict(own.first_rows)
        self.events: list[ev.Event] = []
        self.places: list[int] = []
        self.inferred: dict[int, Inference] = {}
        self.to_come: deque[Placed] = deque()
        self.totals = RoundState()
        self.totalled = 0  # how many events `totals` has taken in
        self.spin_wins: list[Number] = []  # the total of each winInfo since the board landed
        self.spin_set_wins = 0
        self.free_total = 0
        self.free_spin = 0
        self.counts_this_spin = True  # whether the spins that remain include the one in play

    def read(self, placed: list[Placed], past_faults: bool) -> tuple[ev.Event, ...]:
        self.capped = any(json_values.type_of(fields) in ("wincap", "winCap") for _, fields in placed)
        self.to_come = deque(_after_a_board(placed))
        while self.to_come:
            place, fields = self.to_come.popleft()
            event = self.read_one(place, fields)
            if isinstance(event, ev.Fault) and not past_faults:
                break
        return tuple(self.events)

    def read_one(self, place: int, fields: Any) -> ev.Event | None:
        self.index = len(self.events)
        try:
            event = self.event(fields)
        except (Misfit, *MALFORMED) as error:
            event = self.failed(place, fields, error)
        if event:
            self.note_inference(event, fields)
            self.add(self.as_the_sdk_means_it(event), place)
        return event

    def note_inference(self, event: ev.Event, fields: Any) -> None:
        """Our own books keep the mark, so that a round that is written out does not pass for fact."""
        if isinstance(event, ev.Unknown | ev.Fault) or not (self.inferred_types or self.ours):
            return
        if self.rule is not NO_RULE and json_values.type_of(fields["original"]) in self.inferred_types:
            original = fields["original"]
        else:
            original = fields.get("inferred") if self.ours else None
        if isinstance(original, dict):
            self.inferred[self.index] = Inference(json_values.type_of(original), _json(original))

    def as_the_sdk_means_it(self, event: ev.Event) -> ev.Event:
        """Some studios swap what `totalWin` and `setWin` count. Shown as they stand, they would contradict the wins."""
        match event:
            case ev.Reveal():
                self.spin_wins = []
                self.spin_set_wins = 0
            case ev.WinInfo():
                own_total = sum(win.amount for win in event.wins)
                self.spin_wins.append(own_total)
                if own_total and own_total != event.total == sum(self.spin_wins):
                    self.flaw(
                        Check.OTHER_MEANING,
                        f"totalWin is {times(event.total)}, but its wins add up to {times(own_total)}, which is "
                        "shown. It would fit as the spin's running total.",
                    )
                    return dataclasses.replace(event, total=own_total)
            case ev.SetWin():
                self.spin_set_wins += 1
                comes_with_each_win = 1 < self.spin_set_wins == len(self.spin_wins)
                if comes_with_each_win and sum(self.spin_wins) != event.amount == self.spin_wins[-1]:
                    self.flaw(
                        Check.OTHER_MEANING,
                        f"setWin is {times(event.amount)}, but the spin's wins add up to {times(sum(self.spin_wins))}, "
                        "which is shown. It would fit as the last tumble's win.",
                    )
                    return dataclasses.replace(event, amount=sum(self.spin_wins))
        return event

    def add(self, event: ev.Event, place: int) -> None:
        self.events.append(event)
        self.places.append(place)
        self.board = board_after(self.board, event)
        match event:
            case ev.Reveal() | ev.TumbleBoard() | ev.SetBoard():
                self.winners, self.gapped = (), False
            case ev.WinInfo():
                self.winners += tuple(at for win in event.wins for at in win.positions)
            case ev.PointAt(won=True):
                self.winners += event.positions
            case ev.RemoveCells() | ev.MoveCells(displaced=()):
                self.gapped = True
            case ev.FreeSpinTrigger():
                self.free_total, self.free_spin = event.total_fs, 0
            case ev.FreeSpinRetrigger() | ev.TrailReward():
                self.free_total = event.total_fs
            case ev.UpdateFreeSpin():
                self.free_spin += 1

    def failed(self, place: int, fields: Any, error: Exception) -> ev.Event:
        """A misfit may be the work of an unknown event. Then the round plays on, to the next board."""
        original = fields.get("original", fields) if self.rule is not NO_RULE else fields
        message = f"event {place} ({json_values.type_of(original) or None}): {json_values.cause_of(error)}."
        if not isinstance(error, Misfit):
            return ev.Fault(Check.BROKEN_BOOK, message, _json(original))
        if not self.in_doubt:
            return ev.Fault(error.rule, message, _json(original))
        self.flaw(error.rule, f"It plays on, but {error}.")
        return ev.Unknown(json_values.type_of(original), _json(original), misfits=True)

    def event(self, fields: Any) -> ev.Event | None:
        self.rule = NO_RULE
        if not isinstance(fields, dict):
            raise ValueError("it is not an object")
        name, mapped = json_values.event_type(fields), isinstance(fields.get("rule"), MappingRule)
        self.rule, original = (fields["rule"], fields["original"]) if mapped else (NO_RULE, fields)
        self.row_offset = self.dialect.row_offset if self.rule.row_offset is None else self.rule.row_offset
        try:
            if "problem" in fields and mapped and name == "unknown":
                raise ValueError(fields["problem"])
            if name not in ONLY_OURS or mapped or self.ours:
                if name in _READERS:
                    return self.with_our_marks(_READERS[name](self, fields), fields)
                if (kind := ev.EVENT_TYPES.get(name)) in SHAPES:
                    return self.shaped(kind, self.counted(name, fields))
        except MALFORMED as error:
            if not (mapped or name in OUR_OWN or isinstance(error, KeyError)):
                raise
            if mapped or self.ours or name not in OUR_OWN:
                cause = f"{json_values.type_of(original)}: {json_values.cause_of(error)}"
                self.flaw(Check.ODD_EVENT, f"{cause}, so it is shown as an unknown event.")
        return self.unknown(original)

    def with_our_marks(self, event: ev.Event | None, fields: Json) -> ev.Event | None:
        if self.ours and isinstance(event, ev.General) and fields.get("quiet") is True:
            return dataclasses.replace(event, quiet=True)
        if self.ours and isinstance(event, ev.TumbleBoard) and "slid" in fields:
            return dataclasses.replace(event, slid=self.positions(fields["slid"]))
        return event

    def shaped(self, kind: type[ev.Event], fields: Json) -> ev.Event:
        present = (
            p for p in SHAPES[kind] if p.default is dataclasses.MISSING or fields.get(p.key) is not None
        )
        return kind(**{part.field: getattr(self, part.kind)(fields[part.key]) for part in present})

    def counted(self, name: str, fields: Json) -> Json:
        """Free spins may be told as those added or those that remain."""
        if name == "freeSpinRetrigger" and "added" in fields:
            return {"totalFs": self.free_total + json_values.whole(fields["added"])} | fields
        if name != "updateFreeSpin":
            return fields
        if "remaining" in fields:
            remaining, number = json_values.whole(fields["remaining"]), self.free_spin + 1
            if number == 1:
                self.counts_this_spin = remaining != self.free_total - 1
            self.free_total = number + remaining - self.counts_this_spin
            fields = {"amount": number} | fields
        return {"total": self.free_total} | fields if self.free_total else fields

    def unknown(self, fields: Json) -> ev.Unknown:
        name = json_values.type_of(fields)
        stranger = unknown_events.UnknownEvent(fields)
        harmless = not stranger.may_change_board(self.game.symbols)
        self.in_doubt |= not harmless
        if name in self.first_rows and self.rule.row_offset is None:
            offsets = [offset for offset in [self.first_rows[name]] if offset is not None]
        else:  # an event of a studio's own may count its rows from 0 where the others do not
            offsets = [self.row_offset, 0]
        readings = ([(reel, row - offset) for reel, row in stranger.places] for offset in offsets)
        cells = next((cells for cells in readings if all(holds(self.board, at) for at in cells)), [])
        reels = tuple(sorted(stranger.reels))
        return ev.Unknown(name, _json(fields), tuple(cells), harmless, reels, lingers=name in self.lingering)

    def wins(self, fields: Json) -> ev.Event | None:
        """Cells that win with no amount take it from the next total, if nothing else pays before that."""
        if self.rule is NO_RULE:
            return self.win_info(fields)
        if all("win" in win for win in fields["wins"]):
            event = self.win_info(fields)
            is_empty = not (event.total or any(win.positions for win in event.wins))
            # That it pays in other spins does not make it a win in this one.
            if is_empty and json_values.type_of(fields["original"]) in self.inferred_types:
                return self.unknown(fields["original"])
            return event
        cells = [cell for win in fields["wins"] for cell in win["positions"]]
        amount = self.amount(fields["totalWin"]) if fields["totalWin"] else self.next_gain()
        if not (amount and amount > 0 and cells):
            return self.point_at(fields | {"positions": cells, "won": amount is None})
        if not fields["totalWin"]:
            self.flaw(
                Check.UNVERIFIABLE, "These cells win with no amount, so it is taken from the next total."
            )
        about = fields["wins"][0] if len(fields["wins"]) == 1 else {"meta": {}}
        return self.win_info({"wins": [about | {"positions": cells, "win": to_json(amount * 100)}]})

    def next_gain(self) -> Number | None:
        totals = self.caught_up()
        for name, fields in ((json_values.type_of(fields), fields) for _, fields in self.to_come):
            if name in _PAYING or self._has_an_unpriced_win():
                return None
            if name in (*_OF_THE_SPIN, *_OF_THE_ROUND):
                return self.amount(fields["amount"]) - (
                    totals.spin_win if name in _OF_THE_SPIN else totals.total
                )
        return None if self.payout is None else self.payout - totals.total

    def _has_an_unpriced_win(self) -> bool:
        """Whether cells have won, for an amount that is not known, since the last total."""
        for event in reversed(self.events):
            if isinstance(event, ev.SetTotalWin | ev.FinalWin):
                break
            if isinstance(event, ev.PointAt) and event.won:
                return True
        return False

    def caught_up(self) -> RoundState:
        for event in self.events[self.totalled :]:
            self.totals.follow(event)
        self.totalled = len(self.events)
        return self.totals

    def spin_win(self) -> Number:
        return self.caught_up().spin_win


_READERS: dict[str, Callable[[Decoder, Json], ev.Event | None]] = {
    "reveal": Decoder.reveal,
    "winInfo": Decoder.wins,
    "tumbleBoard": Decoder.tumble,
    "boardMultiplierInfo": Decoder.board_multiplier,
    "setBoard": Decoder.set_board,
    "setCells": Decoder.set_cells,
    "removeCells": Decoder.remove_cells,
    "holdCells": Decoder.hold_cells,
    "moveCells": Decoder.move_cells,
    "giveValues": Decoder.give_values,
    "setMeter": Decoder.set_meter,
    "applyMultiplier": Decoder.apply_multiplier,
    "collectPrizes": Decoder.collect_prizes,
    "pointAt": Decoder.point_at,
    "giveRespins": Decoder.give_respins,
    "endRespins": Decoder.end_respins,
    "showBanner": Decoder.show_banner,
}


def _after_a_board(placed: list[Placed]) -> list[Placed]:
    """An event that tells of a round's first board before it lands has nothing to be shown on until it has."""
    first = next((n for n, (_, fields) in enumerate(placed) if json_values.type_of(fields) == "reveal"), 0)
    early = [
        (place, fields | {"rule": fields["rule"].model_copy(update={"ahead": False})})
        for place, fields in placed[:first]
        if json_values.type_of(fields) in ("setCells", "holdCells", "giveValues", "pointAt")
        and "rule" in fields
    ]
    waiting = {place for place, _ in early}
    before = [pair for pair in placed[:first] if pair[0] not in waiting]
    return before + placed[first : first + 1] + early + placed[first + 1 :] if early else placed


def _json(fields: Any) -> str:
    try:
        return json.dumps(fields, ensure_ascii=False)
    except RecursionError:
        return ""
