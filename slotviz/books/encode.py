"""A round as a book."""

import dataclasses
import json
import math
from collections.abc import Iterable, Iterator
from typing import Any

from slotviz.amounts import Number, to_json
from slotviz.books.sdk.event_schema import FORMAT, SHAPES
from slotviz.game.board import Board, Cell, Position, cells_of, centre_of
from slotviz.rounds import events as ev
from slotviz.rounds.round import Round

Json = dict[str, Any]
_ALWAYS = ("positions", "value", "text", "multiplier")  # even when they are empty


def to_book(played: Round) -> Json:
    """The round as JSON data. Its `slotviz` key holds what playback needs in place of the game file."""
    encoder = Encoder(played)
    game = dataclasses.asdict(dataclasses.replace(played.game, languages={}))
    game["jackpots"] = {name: to_json(prize) for name, prize in played.game.jackpots.items()}
    game = {
        key: value
        for key, value in game.items()
        if value or key not in ("languages", "top_reels", "jackpots")
    }
    header = {"format": FORMAT, "game": game, "mode": played.mode, "cost": to_json(played.cost)}
    events = [encoder.event(event) | {"index": index} for index, event in enumerate(played.events)]
    for index, inference in played.inferred.items():
        events[index]["inferred"] = json.loads(inference.json or "{}")
    return {
        "id": played.id,
        "payoutMultiplier": encoder.amount(played.payout),
        "events": events,
        "slotviz": header | {"seed": played.seed, "forced": played.forced},
    }


def overlays_of(wins: Iterable[ev.Win], board: Board) -> Iterator[Position | None]:
    """The cell for each win's badge: its own, or else the free one nearest to its centre of mass."""
    taken: set[Position] = set()
    for win in wins:
        if win.overlay is None and win.positions and win.kind in ("anywhere", "cluster"):
            centre = centre_of(win.positions)
            cell = min((at for at, _ in cells_of(board)), key=lambda at: (at in taken, math.dist(at, centre)))
            taken.add(cell)
            yield cell
        else:
            yield win.overlay


class Encoder:
    def __init__(self, played: Round) -> None:
        self.game = played.game
        self.board: Board = ()
        self.pads: list[Json] = []

    def event(self, event: ev.Event) -> Json:
        if isinstance(event, ev.Unknown | ev.Fault):
            raw = json.loads(event.json or "{}")
            return raw if isinstance(raw, dict) else {}
        return {"index": 0, "type": event.type} | self.fields(event)

    def fields(self, event: ev.Event) -> Json:
        match event:
            case ev.Reveal():
                board = self.padded(event.board, event.above, event.below)
                fields = {"board": board, "paddingPositions": list(event.stops), "gameType": event.game_type}
                if event.teased:
                    fields["anticipation"] = [int(reel in event.teased) for reel in range(len(board))]
                return fields
            case ev.General():
                given = {key: value for key, value in self.general(event).items() if value or key in _ALWAYS}
                return given | {"name": event.cause} | ({"quiet": True} if event.quiet else {})
            case ev.WinInfo():
                wins = map(self.win, event.wins, overlays_of(event.wins, self.board))
                return {"totalWin": self.amount(event.total), "wins": list(wins)}
            case ev.TumbleBoard():
                new = [self.fed(reel, cells, event.above) for reel, cells in enumerate(event.arrivals)]
                slid = {"slid": self.positions(event.slid)} if event.slid else {}
                return {"newSymbols": new, "explodingSymbols": self.positions(event.removed)} | slid
            case ev.BoardMultiplierInfo():
                totals = {"tumbleWin": self.amount(event.before), "totalWin": self.amount(event.after)}
                return {
                    "multInfo": {
                        "positions": self.factors(event.symbols),
                        "chainMult": to_json(event.chain),
                        "combine": event.combine,
                    },
                    "winInfo": totals | {"boardMult": to_json(event.multiplier)},
                }
        values = ((part, getattr(event, part.field)) for part in SHAPES[type(event)])
        return {part.key: getattr(self, part.kind)(value) for part, value in values if value != part.default}

    def general(self, event: ev.General) -> Json:
        match event:
            case ev.SetBoard():
                return {
                    "board": self.padded(event.board, event.above, ()),
                    "changed": self.positions(event.changed),
                }
            case ev.SetCells():
                cells = [self.position(at) | {"symbol": self.cell(cell)} for at, cell in event.cells]
                return {
                    "positions": cells,
                    "source": self.positions(event.source),
                    "was": event.was,
                    "ahead": event.ahead,
                }
            case ev.RemoveCells():
                return {"positions": self.positions(event.positions), "source": self.positions(event.source)}
            case ev.HoldCells():
                return {"positions": self.positions(event.positions), "release": event.release}
            case ev.PointAt():
                return {
                    "positions": self.positions(event.positions),
                    "won": event.won,
                    "skipped": event.skipped,
                }
            case ev.MoveCells():
                return {"moves": self.moves(event.moves), "displaced": self.moves(event.displaced)}
            case ev.GiveRespins():
                return {
                    "value": event.left,
                    "title": event.title,
                    "positions": self.positions(event.positions),
                }
            case ev.EndRespins():
                return {"amount": self.amount(event.amount)}
            case ev.GiveValues():
                return {"positions": self.factors(event.multipliers) + self.prizes(event.prizes)}
            case ev.SetMeter():
                scale = {"meter": event.meter, "value": to_json(event.value), "of": to_json(event.end)}
                look = {"shows": event.shows != "number" and event.shows, "symbol": event.symbol}
                return scale | look | {"positions": self.positions(event.positions)}
            case ev.ApplyMultiplier():
                amounts = {"before": self.amount(event.before), "after": self.amount(event.after)}
                factors = {"multiplier": to_json(event.multiplier), "positions": self.factors(event.factors)}
                return factors | amounts | {"lasts": event.lasts}
            case ev.CollectPrizes():
                cells_named = {"positions": self.prizes(event.prizes), "source": self.positions(event.source)}
                sums = {"amount": self.amount(event.total), "multiplier": to_json(event.multiplier)}
                return cells_named | sums | {"paid_later": not event.pays}
        assert isinstance(event, ev.ShowBanner)
        return {"text": event.text}

    def padded(self, board: Board, above: tuple[Cell, ...], below: tuple[Cell, ...]) -> list[list[Json]]:
        self.board = board
        self.pads = [self.cell(cell) for cell in above or (cells[0] for cells in board)]
        ends = below or tuple(cells[-1] for cells in board)
        return [
            [pad, *map(self.cell, (*cells, end))]
            for pad, cells, end in zip(self.pads, board, ends, strict=True)
        ]

    def fed(self, reel: int, arrivals: tuple[Cell, ...], above: tuple[Cell, ...]) -> list[Json]:
        """In a book the hidden top symbol falls first, so it is rewritten as what really lands."""
        if not arrivals or ev.EMPTY in arrivals:
            return []
        self.pads[reel].clear()
        self.pads[reel].update(self.cell(arrivals[-1]))
        self.pads[reel] = self.cell(above[reel] if above else arrivals[0])
        return [self.pads[reel], *map(self.cell, arrivals[:-1])]

    def cell(self, cell: Cell) -> Json:
        raw: Json = {"name": cell.symbol}
        if (role := self.game.role_of(cell.symbol)) in ("wild", "scatter"):
            raw[role] = True
        if cell.multiplier is not None:
            raw["multiplier"] = to_json(cell.multiplier)
        if cell.prize is not None:
            raw["prize"] = self.amount(cell.prize)
        more = {"layers": cell.layers, "was": cell.was, "size": cell.size > 1 and cell.size}
        return raw | {key: value for key, value in more.items() if value}

    def win(self, win: ev.Win, overlay: Position | None) -> Json:
        optional = {
            "ways": win.ways,
            "lineIndex": win.line,
            "overlay": overlay and self.position(overlay),
            "payRange": win.span or None,
            "cellMults": [to_json(factor) for factor in win.factors] or None,
            "wayGroups": [[to_json(factor), ways] for factor, ways in win.way_groups] or None,
            "combine": None if win.combine == "add" else win.combine,
        }
        meta = {"pays": win.kind, "globalMult": to_json(win.chain), "winWithoutMult": self.amount(win.base)}
        return {
            "symbol": win.symbol,
            "clusterSize" if win.kind == "cluster" else "kind": win.count,
            "win": self.amount(win.amount),
            "positions": self.positions(win.positions),
            "meta": meta | {key: value for key, value in optional.items() if value is not None},
        }

    def position(self, at: Position) -> Json:
        return {"reel": at[0], "row": at[1] + 1}

    def positions(self, positions: ev.Positions) -> list[Json]:
        return [self.position(at) for at in positions]

    def moves(self, moves: ev.Moves) -> list[Json]:
        return [{"from": self.position(start), "to": self.position(end)} for start, end in moves]

    def amount(self, amount: Number) -> int | float:
        return to_json(amount * 100)

    def amounts(self, amounts: tuple[Number, ...]) -> list[int | float]:
        return [self.amount(amount) for amount in amounts]

    def grid(self, grid: tuple[tuple[Number, ...], ...]) -> list[list[int | float]]:
        return [[to_json(value) for value in reel] for reel in grid]

    def wilds(self, wilds: ev.PlacedNumbers) -> list[Json]:
        return [self.position(at) | {"mult": to_json(value)} for at, value in wilds]

    def factors(self, factors: ev.PlacedNumbers) -> list[Json]:
        return [self.position(at) | {"multiplier": to_json(value)} for at, value in factors]

    def prizes(self, prizes: ev.PlacedNumbers) -> list[Json]:
        return [self.position(at) | {"prize": self.amount(value)} for at, value in prizes]

    def marks(self, marks: tuple[ev.Mark, ...]) -> list[Json]:
        return [mark._asdict() for mark in marks]

    number = staticmethod(to_json)
    whole = staticmethod(int)
    text = staticmethod(str)
    texts = staticmethod(list[str])
