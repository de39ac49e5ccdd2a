"""Reading the events that every game has: boards, wins and tumbles."""

from collections import Counter
from contextlib import suppress
from typing import Any, get_args

from slotviz import limits
from slotviz.books import json_values
from slotviz.books.json_values import MALFORMED, Json
from slotviz.books.mapping.format import MappingRule
from slotviz.books.sdk.dialect import Dialect
from slotviz.books.sdk.field_reader import FieldReader, Misfit
from slotviz.game.board import Board, Cell, Position, cell_at, cells_of, holds
from slotviz.rounds import events as ev
from slotviz.rounds.boards import gaps_in, tumbled
from slotviz.rounds.checks.table import Check
from slotviz.rounds.game_info import GameInfo

NO_RULE = MappingRule.model_construct()
_WIN_KINDS = get_args(ev.WinKind)
_LEAST_WIN = 3
_WIN_KEYS = frozenset({"symbol", "win", "kind", "clusterSize", "positions", "meta"})
_META_KEYS = frozenset(
    {
        "globalMult",
        "winWithoutMult",
        "lineIndex",
        "lineMultiplier",
        "clusterMult",
        "multiplier",
        "ways",
        "symbolMult",
    }
)


def _own_figures(win: Json, meta: Json) -> tuple[str, ...]:
    """The keys of a studio's own under which a win has a number that could multiply it."""
    own = [(key, win[key]) for key in win.keys() - _WIN_KEYS]
    own += [(f"meta.{key}", meta[key]) for key in meta.keys() - _META_KEYS]
    return tuple(sorted(key for key, value in own if type(value) in (int, float) and value not in (0, 1)))


class CoreReader(FieldReader):
    def __init__(self, dialect: Dialect, game: GameInfo, ours: bool) -> None:
        super().__init__(dialect)
        self.game, self.ours, self.capped = game, ours, False
        self.rule = NO_RULE  # that of the event in hand
        self.above: tuple[Cell, ...] = ()
        self.winners: ev.Positions = ()  # since the board landed or tumbled
        self.gapped = False  # cells have been taken from the board
        self.in_doubt = False  # an unknown event has come that may change this board, or a later one

    def read_board(self, board: Any, padded: bool | None) -> tuple[Board, tuple[Cell, ...]]:
        """And the hidden cells below it. Unless `padded` is given, the last board's height tells."""
        self.flat = json_values.is_flat(board)
        if self.flat:
            if len(board) > limits.REELS:
                raise KeyError("board in reels")
            self.above = ()
            self.flaw(Check.UNVERIFIABLE, "The board is not given in reels, so it is shown as one row.")
            return tuple((self.cell(cell),) for cell in board), ()
        by_rows = (self.rule.board_order or self.dialect.board_order) == "rows"
        reels = [tuple(map(self.cell, cells)) for cells in json_values.reels_of(board, by_rows)]
        if padded is None:
            extra = {len(new) - len(old) for new, old in zip(reels, self.board, strict=False)}
            padded = extra == {2} or (extra != {0} and self.dialect.padding)
        if not 0 < len(reels) <= limits.REELS or not all(
            0 < len(r) - 2 * padded <= limits.ROWS for r in reels
        ):
            raise ValueError(
                f"its board must show 1 to {limits.REELS} reels of 1 to {limits.ROWS} rows; see --padding"
            )
        if not padded:
            self.above = self.above if len(self.above) == len(reels) else ()
            return tuple(reels), ()
        self.above = tuple(cells[0] for cells in reels)
        return tuple(cells[1:-1] for cells in reels), tuple(cells[-1] for cells in reels)

    def reveal(self, fields: Json) -> ev.Event:
        padded = self.dialect.padding if self.rule.padding is None else self.rule.padding
        board, below = self.read_board(fields["board"], padded)
        if (self.gapped or self.rule.tumbles) and (sequel := self.sequel(board, self.leaving(()))):
            return sequel
        stops: list[int] = []
        teased: list[int] = []
        with suppress(*MALFORMED):  # they are only shown
            stops = [json_values.whole(stop) for stop in fields["paddingPositions"]]
        with suppress(*MALFORMED):
            teased = [reel for reel, level in enumerate(fields["anticipation"]) if level and level != "0"]
        slowed = None if self.ours and "anticipation" not in fields and not teased else tuple(teased)
        return ev.Reveal(
            board, tuple(stops), str(fields.get("gameType", "basegame")), self.above, below, slowed
        )

    def leaving(self, listed: ev.Positions) -> ev.Positions:
        """The cells that an event lists, and the gaps. If there are neither, the winners."""
        gaps = gaps_in(self.board) if self.gapped else ()
        return listed + tuple(at for at in gaps if at not in listed) or tuple(dict.fromkeys(self.winners))

    def sequel(self, board: Board, removed: ev.Positions) -> ev.TumbleBoard | None:
        """The tumble that leads to `board`, if one does."""
        gone = Counter(reel for reel, _ in set(removed))
        if not 0 < gone.total() < sum(map(len, board)) or list(map(len, board)) != list(map(len, self.board)):
            return None
        arrivals = tuple(cells[: gone[reel]] for reel, cells in enumerate(board))
        fallen = tumbled(self.board, removed, arrivals)
        fits = all(cell.symbol == cell_at(fallen, at).symbol for at, cell in cells_of(board))
        return ev.TumbleBoard(removed, arrivals, self.above) if fits else None

    def tumble(self, fields: Json) -> ev.Event:
        if not self.board:
            raise KeyError("board before it")
        mapped = self.rule is not NO_RULE
        listed = fields.get("explodingSymbols", []) if mapped else fields["explodingSymbols"]
        removed = tuple(map(self.position, json_values.items(listed)))
        removed = self.leaving(removed) if mapped or self.gapped else removed
        if mapped and "newSymbols" not in fields:
            board = self.read_board(fields["board"], self.rule.padding)[0]
            return self.sequel(board, removed) or ev.SetBoard(fields["name"], board, self.above)
        order = -1 if self.rule.bottom_first else 1
        new = [
            tuple(map(self.cell, json_values.items(cells)))[::order]
            for cells in json_values.items(fields["newSymbols"])
        ]
        return self.refilled(removed, new + [()] * (len(self.board) - len(new)) if mapped else new)

    def refilled(self, removed: ev.Positions, new: list[tuple[Cell, ...]]) -> ev.TumbleBoard:
        if len(new) != len(self.board):
            raise Misfit(Check.REEL_HEIGHT, f"it feeds {len(new)} reels, but the board has {len(self.board)}")
        gaps = Counter(reel for reel, _ in set(removed))
        if self.capped and removed and not any(new):
            return ev.TumbleBoard(
                removed, tuple((ev.EMPTY,) * gaps[reel] for reel in range(len(new))), self.above
            )
        for reel, cells in enumerate(new):
            if len(cells) != gaps[reel]:
                raise Misfit(
                    Check.REEL_HEIGHT,
                    f"the tumble does not fit its board: reel {reel + 1} loses {gaps[reel]} and gains {len(cells)}",
                )
        if not self.above or self.rule.padding is False:
            return ev.TumbleBoard(removed, tuple(new))
        columns = [(*cells, pad) for cells, pad in zip(new, self.above, strict=True)]
        self.above = tuple(column[0] for column in columns)
        return ev.TumbleBoard(removed, tuple(column[1:] for column in columns), self.above)

    def win_info(self, fields: Json) -> ev.WinInfo:
        if fields.get("wins") is None:
            fields = fields | {"wins": [{"win": fields["totalWin"]}]}
            self.flaw(Check.ODD_EVENT, "winInfo has no 'wins', so only its total is shown.")
        wins = tuple(map(self.win, json_values.items(fields["wins"])))
        total = fields.get("totalWin")
        return ev.WinInfo(sum(win.amount for win in wins) if total is None else self.amount(total), wins)

    def win(self, fields: Json) -> ev.Win:
        meta = fields.get("meta") or {}
        amount = self.amount(fields["win"])
        symbol = "" if fields.get("symbol") is None else json_values.symbol_name(fields["symbol"])
        named = json_values.items(fields.get("positions") or [])
        may_lack_cells = self.in_doubt or not self.board
        positions = self.positions(named) if may_lack_cells else tuple(map(self.position, named))
        overlay = meta.get("overlay") and json_values.reel_and_row(meta["overlay"])
        overlay = (overlay[0], overlay[1] - self.row_offset) if overlay else None
        if self.rule is not NO_RULE:
            symbol, positions = self.completed(symbol, positions, overlay, fields)
        counts = (json_values.count(fields[key]) for key in ("kind", "clusterSize") if key in fields)
        factor = json_values.number(meta.get("lineMultiplier") or meta.get("clusterMult") or 1)
        base = self.amount(meta["winWithoutMult"]) if "winWithoutMult" in meta else amount
        chain = json_values.number(meta.get("globalMult") or 1)
        stated = json_values.number(meta.get("multiplier") or 1)
        if base * factor * chain != amount and base * stated == amount != base:
            factor, chain = stated, 1  # the global one is stated, but not applied here
        return ev.Win(
            symbol,
            self.win_kind(symbol, fields, meta),
            next((count for count in counts if count is not None and 0 <= count < 1000), len(set(positions))),
            positions,
            amount,
            base=base,
            ways=json_values.whole(meta["ways"]) if "ways" in meta else None,
            line=json_values.whole(meta["lineIndex"]) if "lineIndex" in meta else None,
            span=json_values.text(meta.get("payRange", "")),
            factors=tuple(map(json_values.number, meta.get("cellMults", () if factor == 1 else (factor,)))),
            combine=json_values.text(meta.get("combine", "add")),
            way_groups=tuple(
                (json_values.number(value), json_values.whole(ways))
                for value, ways in meta.get("wayGroups", ())
            ),
            chain=chain,
            overlay=overlay,
            states_base="winWithoutMult" in meta,
            unread=_own_figures(fields, meta) if self.rule is NO_RULE else (),
        )

    def completed(
        self, symbol: str, cells: ev.Positions, anchor: Position | None, fields: Json
    ) -> tuple[str, ev.Positions]:
        """A mapped win may leave its symbol to its cells, or its cells to its line or its symbol."""
        line, lines = fields["meta"].get("lineIndex"), self.game.lines
        if not cells and self.board and "kind" in fields and line in range(1, len(lines) + 1):
            run = tuple(enumerate(lines[int(line) - 1]))[: json_values.whole(fields["kind"])]
            cells = run if all(holds(self.board, at) for at in run) else ()
        names = {at: cell_at(self.board, at).symbol for at in cells}
        wilds = {name for name in names.values() if self.game.role_of(name) == "wild"}
        if fields.get("shared"):
            symbol = symbol or names.get(anchor or (-1, -1), "")
            own = tuple(at for at in cells if names[at] == symbol or names[at] in wilds)
            return (symbol, own) if symbol and symbol not in wilds else ("", cells)
        tally = Counter(name for name in names.values() if name not in wilds).most_common()
        several = tally[1:] and tally[-1][1] + sum(name in wilds for name in names.values()) >= _LEAST_WIN
        return symbol or ("" if several else tally[0][0] if tally else min(wilds, default="")), cells

    def win_kind(self, symbol: str, fields: Json, meta: Json) -> ev.WinKind:
        kind: ev.WinKind = meta.get("pays", "")
        if kind in _WIN_KINDS:
            return kind
        return "scatter" if self.game.role_of(symbol) == "scatter" else json_values.way_to_pay(fields)

    def board_multiplier(self, fields: Json) -> ev.BoardMultiplierInfo:
        about, totals = fields["multInfo"], fields["winInfo"]
        return ev.BoardMultiplierInfo(
            tuple(
                (self.position(at), json_values.number(at["multiplier"]))
                for at in json_values.items(about["positions"])
            ),
            json_values.number(totals["boardMult"]),
            self.amount(totals["tumbleWin"]),
            self.amount(totals["totalWin"]),
            json_values.number(about.get("chainMult", 1)),
            json_values.text(about.get("combine", "add")),
        )
