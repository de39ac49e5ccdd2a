"""A book as a round. Nothing is recomputed. It plays on wherever it can, and what it had to pass is noted."""

import dataclasses
import json
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from typing import Any, get_args

from slotviz import limits
from slotviz.amounts import Rounding, times
from slotviz.books import raw, strangers
from slotviz.books.caps import stops_at_a_cap
from slotviz.books.dialect import Dialect
from slotviz.books.fields import FieldReader, Misfit
from slotviz.books.raw import MALFORMED, Json
from slotviz.books.shapes import FORMAT, OUR_OWN, SHAPES
from slotviz.game.board import Board, Cell, holds
from slotviz.rounds import events as ev
from slotviz.rounds.replay import board_after
from slotviz.rounds.round import Flaw, GameInfo, Round, SymbolInfo

_WIN_KINDS = get_args(ev.WinKind)
# Other names that studios give a known event's fields.
_SYNONYMS = {
    "board": ("symbols", "grid", "reels"),
    "totalFs": ("totalSpins", "spins", "freeSpins", "total", "count"),
    "globalMult": ("multiplier", "mult", "value"),
    "win": ("amount", "payout"),
}


def from_book(book: Json, dialect: Dialect, blank: Round) -> Round:
    """`blank` gives what the book does not say of itself. Raises one of MALFORMED if it is no book at all."""
    if "slotviz" in book:
        blank = with_header(blank, book["slotviz"])
    listed = raw.items(book["events"])
    if len(listed) > 2 * limits.EVENTS_PER_ROUND:
        raise ValueError(f"it is over the limit of {2 * limits.EVENTS_PER_ROUND:,} events")
    decoder = Decoder(dialect, blank.game, ours="slotviz" in book)
    events, flaws = decoder.events(listed), decoder.flaws
    if book.get("payoutMultiplier") is None:
        totals = [event.amount for event in events if isinstance(event, ev.FinalWin)]
        if not totals:
            raise KeyError("payoutMultiplier")
        payout = totals[-1]
    else:
        payout = Fraction(raw.number(book["payoutMultiplier"]), 1 if dialect.payout_unit == "bets" else 100)
    if capped := stops_at_a_cap(events, payout):
        message = f"Its wins pass its payout of {times(payout)}, which is taken to be the cap. It has no wincap event."
        flaws.append(Flaw("unverifiable", len(events), message))
    return dataclasses.replace(blank, events=events, payout=payout, flaws=tuple(flaws), capped_unsaid=capped)


def with_header(blank: Round, header: Json) -> Round:
    """Takes the game and the address from a book that slotviz wrote."""
    if raw.whole(header["format"]) > FORMAT:
        raise ValueError(f"it is in slotviz book format {header['format']}, which needs a newer slotviz")
    game, trigger = header["game"], header["game"]["trigger"]
    id_, title, game_id, theme, pays = (
        raw.text(game[key]) for key in ("id", "title", "game_id", "theme", "pays")
    )
    info = GameInfo(
        *(id_, title, game_id, theme, pays),
        tumbles=bool(game["tumbles"]),
        chain=bool(game["chain"]),
        variable_rows=bool(game["variable_rows"]),
        rounding=game["rounding"] if game["rounding"] in get_args(Rounding) else "half_up",
        symbols={name: SymbolInfo(*map(raw.text, about)) for name, about in game["symbols"].items()},
        lines=tuple(tuple(map(raw.whole, line)) for line in game["lines"]),
        trigger=(raw.text(trigger[0]), raw.whole(trigger[1])) if trigger else None,
    )
    seed = None if header["seed"] is None else int(header["seed"])
    mode, cost, forced = raw.text(header["mode"]), raw.number(header["cost"]), raw.text(header["forced"])
    if cost <= 0:
        raise ValueError("its cost is not above 0")
    return dataclasses.replace(blank, game=info, mode=mode, cost=cost, seed=seed, forced=forced)


class Decoder(FieldReader):
    def __init__(self, dialect: Dialect, game: GameInfo, ours: bool) -> None:
        super().__init__(dialect)
        self.game, self.ours, self.free_total, self.capped = game, ours, 0, False
        self.above: tuple[Cell, ...] = ()
        self.unverifiable = False  # an unknown event may have changed the board
        self.readers: dict[str, Callable[[Json], ev.Event]] = {
            "reveal": self.reveal,
            "winInfo": self.win_info,
            "tumbleBoard": self.tumble,
            "boardMultiplierInfo": self.board_multiplier,
            "setBoard": self.set_board,
            "setCells": self.set_cells,
        }

    def events(self, listed: list[Any]) -> tuple[ev.Event, ...]:
        events: list[ev.Event] = []
        self.capped = any(isinstance(one, dict) and one.get("type") in ("wincap", "winCap") for one in listed)
        for index, fields in enumerate(listed):
            self.index = index
            try:
                events.append(self.event(fields))
            except (Misfit, *MALFORMED) as error:
                rule = error.rule if isinstance(error, Misfit) else "broken-book"
                name = fields.get("type") if isinstance(fields, dict) else None
                message = f"event {index} ({name}): {raw.cause_of(error)}."
                if self.unverifiable and isinstance(error, Misfit):
                    rule = "unverifiable"
                    message += " An unknown event before it may have changed the board; map it with --events."
                return (*events, ev.Fault(rule, message, _json(fields)))
            self.board = board_after(self.board, events[-1])
            self.free_total = getattr(events[-1], "total_fs", self.free_total)
        return tuple(events)

    def event(self, fields: Json) -> ev.Event:
        if not isinstance(fields, dict):
            raise ValueError("it is not an object")
        name = raw.event_type(fields)
        try:
            if event := self.known(name, fields):
                return event
        except MALFORMED as error:
            if fields.get("mapped") or not (name in OUR_OWN or isinstance(error, KeyError)):
                raise
            if name not in OUR_OWN:
                self.flaw("odd-event", f"{name} has no {error}, so it is shown as an unknown event.")
        return self.unknown(name, fields)

    def known(self, name: str, fields: Json) -> ev.Event | None:
        if name in self.readers:
            return self.readers[name](fields)
        if (kind := ev.EVENT_TYPES.get(name)) not in SHAPES:
            return None
        if kind is ev.UpdateFreeSpin and "total" not in fields and self.free_total:
            fields = fields | {"total": self.free_total}
        present = (
            p for p in SHAPES[kind] if p.default is dataclasses.MISSING or fields.get(p.key) is not None
        )
        return kind(**{part.field: getattr(self, part.kind)(_field(fields, part.key)) for part in present})

    def unknown(self, name: str, fields: Json) -> ev.Unknown:
        harmless = not strangers.may_change_board(fields, self.game.symbols)
        self.unverifiable |= not harmless
        # An event of a studio's own may count its rows from 0 where the others do not.
        places = strangers.places_in(fields)
        readings = ([(reel, row - offset) for reel, row in places] for offset in (self.dialect.row_offset, 0))
        fitting = (cells for cells in readings if all(holds(self.board, at) for at in cells))
        return ev.Unknown(name, _json(fields), tuple(next(fitting, ())), harmless)

    def read_board(self, board: Any) -> tuple[Board, tuple[Cell, ...]]:
        self.flat = raw.is_flat(board)
        if self.flat:
            if len(board) > limits.REELS:
                raise KeyError("board in reels")
            self.unverifiable, self.above = False, ()
            self.flaw("unverifiable", "The board is not given in reels, so it is shown as one row.")
            return tuple((self.cell(cell),) for cell in board), ()
        reels = [
            tuple(map(self.cell, cells)) for cells in raw.reels_of(board, self.dialect.board_order == "rows")
        ]
        pad = self.dialect.padding
        if not 0 < len(reels) <= limits.REELS or not all(0 < len(r) - 2 * pad <= limits.ROWS for r in reels):
            raise ValueError(
                f"its board must show 1 to {limits.REELS} reels of 1 to {limits.ROWS} rows; see --padding"
            )
        self.unverifiable = False
        if not pad:
            return tuple(reels), ()
        self.above = tuple(cells[0] for cells in reels)
        return tuple(cells[1:-1] for cells in reels), tuple(cells[-1] for cells in reels)

    def reveal(self, fields: Json) -> ev.Reveal:
        board, below = self.read_board(_field(fields, "board"))
        stops: list[int] = []
        teased: list[int] = []
        with suppress(*MALFORMED):  # they are only shown
            stops = [raw.whole(stop) for stop in fields["paddingPositions"]]
        with suppress(*MALFORMED):
            teased = [reel for reel, level in enumerate(fields["anticipation"]) if level and level != "0"]
        game_type = str(fields.get("gameType", "basegame"))
        return ev.Reveal(
            board,
            tuple(stops),
            game_type,
            self.above,
            below,
            None if self.ours and not teased else tuple(teased),
        )

    def set_board(self, fields: Json) -> ev.SetBoard:
        return ev.SetBoard(self.read_board(fields["board"])[0], raw.text(fields.get("name", "")), self.above)

    def set_cells(self, fields: Json) -> ev.SetCells:
        cells = []
        for reel in raw.items(fields.get("reels", [])):
            number = raw.whole(reel["reel"] if isinstance(reel, dict) else reel)
            self.position([number, self.dialect.row_offset])
            cells += [((number, row), self.cell(fields["symbol"])) for row in range(len(self.board[number]))]
        for at in raw.items([] if "reels" in fields else fields["positions"]):
            own = isinstance(at, dict) and "symbol" in at
            cells.append((self.position(at), self.cell(at["symbol"] if own else fields["symbol"])))
        return ev.SetCells(tuple(cells), raw.text(fields.get("name", "")))

    def tumble(self, fields: Json) -> ev.TumbleBoard:
        if not self.board:
            raise KeyError("board before it")
        removed = tuple(map(self.position, raw.items(fields["explodingSymbols"])))
        new = [tuple(map(self.cell, raw.items(cells))) for cells in raw.items(fields["newSymbols"])]
        if len(new) != len(self.board):
            raise Misfit("reel-height", f"it feeds {len(new)} reels, but the board has {len(self.board)}")
        gaps = Counter(reel for reel, _ in set(removed))
        if self.capped and removed and not any(new):
            return ev.TumbleBoard(
                removed, tuple((ev.EMPTY,) * gaps[reel] for reel in range(len(new))), self.above
            )
        for reel, cells in enumerate(new):
            if len(cells) != gaps[reel]:
                raise Misfit(
                    "reel-height",
                    f"the tumble does not fit its board: reel {reel + 1} loses {gaps[reel]} and gains {len(cells)}",
                )
        if not self.above:
            return ev.TumbleBoard(removed, tuple(new))
        columns = [(*cells, pad) for cells, pad in zip(new, self.above, strict=True)]
        self.above = tuple(column[0] for column in columns)
        return ev.TumbleBoard(removed, tuple(column[1:] for column in columns), self.above)

    def win_info(self, fields: Json) -> ev.WinInfo:
        if fields.get("wins") is None:
            fields = fields | {"wins": [{"win": fields["totalWin"]}]}
            self.flaw("odd-event", "winInfo has no 'wins', so only its total is shown.")
        wins = tuple(map(self.win, raw.items(fields["wins"])))
        total = fields.get("totalWin")
        return ev.WinInfo(sum(win.amount for win in wins) if total is None else self.amount(total), wins)

    def win(self, fields: Json) -> ev.Win:
        meta = fields.get("meta") or {}
        amount, named = self.amount(_field(fields, "win")), fields.get("symbol")
        symbol = "" if named is None else raw.symbol_name(named)
        positions = tuple(map(self.position, raw.items(fields.get("positions") or []))) if self.board else ()
        counts = (raw.count(fields[key]) for key in ("kind", "clusterSize") if key in fields)
        factor = raw.number(meta.get("lineMultiplier") or meta.get("clusterMult") or 1)
        base = self.amount(meta["winWithoutMult"]) if "winWithoutMult" in meta else amount
        chain = raw.number(meta.get("globalMult") or 1)
        if (
            base * factor * chain != amount
            and base * raw.number(meta.get("multiplier") or 1) == amount != base
        ):
            factor, chain = (
                raw.number(meta["multiplier"]),
                1,
            )  # the global one is stated, but not applied here
        overlay = meta.get("overlay") and raw.reel_and_row(meta["overlay"])
        return ev.Win(
            symbol,
            self.win_kind(symbol, fields, meta),
            next((count for count in counts if count is not None and 0 <= count < 1000), len(set(positions))),
            positions,
            amount,
            base=base,
            ways=raw.whole(meta["ways"]) if "ways" in meta else None,
            line=raw.whole(meta["lineIndex"]) if "lineIndex" in meta else None,
            span=raw.text(meta.get("payRange", "")),
            factors=tuple(map(raw.number, meta.get("cellMults", () if factor == 1 else (factor,)))),
            combine=raw.text(meta.get("combine", "add")),
            way_groups=tuple(
                (raw.number(value), raw.whole(ways)) for value, ways in meta.get("wayGroups", ())
            ),
            chain=chain,
            overlay=(overlay[0], overlay[1] - self.dialect.row_offset) if overlay else None,
        )

    def win_kind(self, symbol: str, fields: Json, meta: Json) -> ev.WinKind:
        kind: ev.WinKind = meta.get("pays", "")
        if kind in _WIN_KINDS:
            return kind
        return "scatter" if self.game.role_of(symbol) == "scatter" else raw.way_to_pay(fields)

    def board_multiplier(self, fields: Json) -> ev.BoardMultiplierInfo:
        about, totals = fields["multInfo"], fields["winInfo"]
        return ev.BoardMultiplierInfo(
            tuple((self.position(at), raw.number(at["multiplier"])) for at in raw.items(about["positions"])),
            raw.number(totals["boardMult"]),
            self.amount(totals["tumbleWin"]),
            self.amount(totals["totalWin"]),
            raw.number(about.get("chainMult", 1)),
            raw.text(about.get("combine", "add")),
        )


def _field(fields: Json, key: str) -> Any:
    if key in fields:
        return fields[key]
    return fields[next((other for other in _SYNONYMS.get(key, ()) if other in fields), key)]


def _json(fields: Any) -> str:
    try:
        return json.dumps(fields, ensure_ascii=False)
    except RecursionError:
        return ""
