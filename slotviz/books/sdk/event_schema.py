"""The shape of every event in a book. Reading, writing, mappings and the manual's tables all go by this one list."""

from slotviz.books.sdk import board_events, free_spin_events, general_events, win_events
from slotviz.books.sdk.field_kinds import (
    AMOUNT,
    AMOUNTS,
    CELL_VALUES,
    CHOSEN_CELLS,
    FLAG,
    GRID,
    MARKS,
    MOVES,
    MULTIPLIERS,
    NEW_CELLS,
    NUMBER,
    NUMBERS,
    POSITIONS,
    PRIZES,
    SOURCES,
    SPLITS,
    TEXT,
    TEXTS,
    WHOLE,
    WILDS,
)
from slotviz.books.sdk.shape import Field, Origin, Shape
from slotviz.rounds import events as ev

_OF_THE_SDK = [
    Shape(
        ev.Reveal,
        Origin.SDK,
        reader=board_events.read_reveal,
        writer=board_events.write_reveal,
        mappable_keys=("board",),
        told_by=("board",),
    ),
    Shape(
        ev.WinInfo,
        Origin.SDK,
        reader=win_events.read_win_info,
        writer=win_events.write_win_info,
        mappable_keys=(
            "wins",
            "totalWin",
            "symbol",
            "positions",
            "win",
            "kind",
            "line",
            "ways",
            "multiplier",
            "base",
        ),
    ),
    Shape(
        ev.TumbleBoard,
        Origin.SDK,
        reader=board_events.read_tumble,
        writer=board_events.write_tumble,
        mappable_keys=("explodingSymbols", "newSymbols", "board"),
        told_by=("explodingSymbols", "newSymbols"),
    ),
    Shape(
        ev.BoardMultiplierInfo,
        Origin.SDK,
        reader=win_events.read_board_multiplier,
        writer=win_events.write_board_multiplier,
        told_by=("multInfo", "winInfo"),
    ),
    Shape(ev.UpdateTumbleWin, Origin.SDK, [Field("amount", "amount", AMOUNT)]),
    Shape(ev.SetTumbleWin, Origin.SDK, [Field("amount", "amount", AMOUNT)]),
    Shape(ev.SetWin, Origin.SDK, [Field("amount", "amount", AMOUNT), Field("winLevel", "win_level", WHOLE)]),
    Shape(ev.SetTotalWin, Origin.SDK, [Field("amount", "amount", AMOUNT)]),
    Shape(ev.FinalWin, Origin.SDK, [Field("amount", "amount", AMOUNT)]),
    Shape(ev.WinCap, Origin.SDK, [Field("amount", "amount", AMOUNT)]),
    Shape(ev.UpdateGlobalMult, Origin.SDK, [Field("globalMult", "global_mult", NUMBER)]),
    Shape(ev.UpdateGrid, Origin.SDK, [Field("gridMultipliers", "grid_multipliers", GRID)]),
    Shape(
        ev.FreeSpinTrigger,
        Origin.SDK,
        [
            Field("totalFs", "total_fs", WHOLE),
            Field("positions", "positions", POSITIONS),
            Field("multiplier", "multiplier", NUMBER),
            Field("slotvizFeature", "feature", TEXT),
            Field("slotvizTitle", "title", TEXT),
        ],
        mappable_keys=("totalFs", "positions"),
    ),
    Shape(
        ev.FreeSpinRetrigger,
        Origin.SDK,
        [
            Field("totalFs", "total_fs", WHOLE),
            Field("positions", "positions", POSITIONS),
            Field("slotvizRule", "rule", TEXT),
        ],
        complete=free_spin_events.complete_retrigger,
        mappable_keys=("totalFs", "added", "positions"),
    ),
    Shape(
        ev.UpdateFreeSpin,
        Origin.SDK,
        [
            Field("amount", "number", WHOLE),
            Field("total", "total", WHOLE),
            Field("totalWin", "tally", AMOUNT),
        ],
        complete=free_spin_events.complete_counter,
        mappable_keys=("amount", "total", "remaining"),
    ),
    Shape(
        ev.FreeSpinEnd, Origin.SDK, [Field("amount", "amount", AMOUNT), Field("winLevel", "win_level", WHOLE)]
    ),
    Shape(ev.EnterBonus, Origin.SDK, [Field("reason", "reason", TEXT)]),
    Shape(ev.NewExpandingWilds, Origin.SDK, [Field("newWilds", "wilds", WILDS)]),
    Shape(ev.UpdateExpandingWilds, Origin.SDK, [Field("existingWilds", "wilds", WILDS)]),
    Shape(ev.NewStickySymbols, Origin.SDK, [Field("newPrizes", "prizes", PRIZES)]),
    Shape(ev.PrizeWinInfo, Origin.SDK, [Field("totalWin", "total", AMOUNT), Field("wins", "prizes", PRIZES)]),
]

_OF_OUR_MECHANICS = [
    Shape(ev.CarryMultiplier, Origin.SLOTVIZ, [Field("multiplier", "multiplier", NUMBER)]),
    Shape(
        ev.BonusMultiplier,
        Origin.SLOTVIZ,
        [
            Field("multiplier", "multiplier", NUMBER),
            Field("before", "before", AMOUNT),
            Field("after", "after", AMOUNT),
            Field("leftOut", "left_out", AMOUNT),
            Field("leftOutSymbols", "left_out_symbols", TEXTS),
        ],
    ),
    Shape(
        ev.BonusTier,
        Origin.SLOTVIZ,
        [
            Field("tier", "tier", WHOLE),
            Field("title", "title", TEXT),
            Field("multiplier", "multiplier", NUMBER),
            Field("keeps", "keeps", TEXTS),
        ],
    ),
    Shape(ev.BetMode, Origin.SLOTVIZ, [Field("title", "title", TEXT), Field("cost", "cost", NUMBER)]),
    Shape(ev.UpdateWays, Origin.SLOTVIZ, [Field("ways", "ways", WHOLE)]),
    Shape(
        ev.UpdateMeter,
        Origin.SLOTVIZ,
        [
            Field("meter", "meter", TEXT),
            Field("value", "value", WHOLE),
            Field("marks", "marks", MARKS),
        ],
    ),
    Shape(
        ev.SymbolTurnsWild,
        Origin.SLOTVIZ,
        [
            Field("symbol", "symbol", TEXT),
            Field("wild", "wild", TEXT),
            Field("tumbles", "tumbles", WHOLE),
            Field("positions", "positions", POSITIONS),
        ],
    ),
    Shape(
        ev.Protect,
        Origin.SLOTVIZ,
        [
            Field("symbols", "symbols", TEXTS),
            Field("layers", "layers", WHOLE),
            Field("removed", "removed", WHOLE),
            Field("positions", "positions", POSITIONS),
        ],
    ),
    Shape(ev.LoseLayer, Origin.SLOTVIZ, [Field("positions", "positions", POSITIONS)]),
    Shape(
        ev.Collect,
        Origin.SLOTVIZ,
        [
            Field("symbol", "symbol", TEXT),
            Field("collected", "collected", WHOLE),
            Field("positions", "positions", POSITIONS),
        ],
    ),
    Shape(
        ev.TrailReward,
        Origin.SLOTVIZ,
        [
            Field("at", "at", WHOLE),
            Field("spins", "spins", WHOLE),
            Field("totalFs", "total_fs", WHOLE),
            Field("factor", "factor", NUMBER),
            Field("multiplier", "multiplier", NUMBER),
        ],
    ),
    Shape(
        ev.PickBonus,
        Origin.SLOTVIZ,
        [
            Field("amount", "amount", AMOUNT),
            Field("others", "others", AMOUNTS),
            Field("box", "box", WHOLE),
            Field("positions", "positions", POSITIONS),
        ],
    ),
]

_GENERAL = [
    Shape(
        ev.SetBoard,
        Origin.GENERAL,
        does="replace_board",
        reader=board_events.read_set_board,
        writer=board_events.write_set_board,
        mappable_keys=("board", "changed"),
        told_by=("board", "name"),
    ),
    Shape(
        ev.SetCells,
        Origin.GENERAL,
        [
            Field("positions", "cells", NEW_CELLS),
            Field("source", "source", SOURCES),
            Field("was", "was", TEXT),
            Field("ahead", "ahead", FLAG, mappable=False),
        ],
        does="set_cells",
        reader=general_events.read_set_cells,
        told_by=("positions", "name"),
    ),
    Shape(
        ev.RemoveCells,
        Origin.GENERAL,
        [Field("positions", "positions", CHOSEN_CELLS), Field("source", "source", SOURCES)],
        does="remove_cells",
        dropped_without="positions",
    ),
    Shape(
        ev.HoldCells,
        Origin.GENERAL,
        [Field("positions", "positions", CHOSEN_CELLS), Field("release", "release", FLAG, mappable=False)],
        does="hold_cells",
        dropped_without="positions",
    ),
    Shape(
        ev.MoveCells,
        Origin.GENERAL,
        [Field("moves", "moves", MOVES), Field("displaced", "displaced", MOVES, mappable=False)],
        does="move_cells",
        dropped_without="moves",
    ),
    Shape(
        ev.GiveValues,
        Origin.GENERAL,
        [Field("positions", "values", CELL_VALUES), Field("group", "group", WHOLE, mappable=False)],
        does="give_values",
        reader=general_events.read_give_values,
    ),
    Shape(
        ev.SetMeter,
        Origin.GENERAL,
        [
            Field("meter", "meter", TEXT, default=""),
            Field("value", "value", NUMBER),
            Field("of", "end", NUMBER),
            Field("shows", "shows", TEXT, mappable=False),
            Field("symbol", "symbol", TEXT, mappable=False),
            Field("terms", "terms", NUMBERS, mappable=False),
            Field("positions", "positions", POSITIONS, always_written=True),
        ],
        does="meter",
        reader=general_events.read_set_meter,
    ),
    Shape(
        ev.ApplyMultiplier,
        Origin.GENERAL,
        [
            Field("multiplier", "multiplier", NUMBER),
            Field("positions", "factors", MULTIPLIERS, always_written=True),
            Field("before", "before", AMOUNT),
            Field("after", "after", AMOUNT),
            Field("lasts", "lasts", FLAG, mappable=False),
        ],
        does="multiply",
        reader=general_events.read_apply_multiplier,
    ),
    Shape(
        ev.CollectPrizes,
        Origin.GENERAL,
        [
            Field("positions", "prizes", PRIZES),
            Field("source", "source", SOURCES),
            Field("amount", "total", AMOUNT, default=0),
            Field("multiplier", "multiplier", NUMBER, always_written=True),
            Field("paid_later", "paid_later", FLAG, default=False, mappable=False),
        ],
        does="collect",
        reader=general_events.read_collect_prizes,
    ),
    Shape(
        ev.PointAt,
        Origin.GENERAL,
        [
            Field("positions", "positions", CHOSEN_CELLS),
            Field("won", "won", FLAG, mappable=False),
            Field("skipped", "skipped", FLAG, mappable=False),
        ],
        does="point",
        reader=general_events.read_point_at,
    ),
    Shape(
        ev.GiveRespins,
        Origin.GENERAL,
        [
            Field("value", "left", WHOLE),
            Field("title", "title", TEXT),
            Field("positions", "positions", POSITIONS, always_written=True),
        ],
    ),
    Shape(ev.EndRespins, Origin.GENERAL, [Field("amount", "amount", AMOUNT, default=0)]),
    Shape(
        ev.ShowBanner,
        Origin.GENERAL,
        [Field("text", "text", TEXT, mappable=False)],
        does="banner",
        told_by=("text",),
    ),
    Shape(
        ev.MarkCells,
        Origin.GENERAL,
        [Field("positions", "positions", POSITIONS), Field("unmark", "unmark", FLAG)],
    ),
    Shape(
        ev.GiveSpots,
        Origin.GENERAL,
        [Field("positions", "positions", POSITIONS), Field("gridMultipliers", "grid", GRID)],
    ),
    Shape(ev.SplitCells, Origin.GENERAL, [Field("positions", "counts", SPLITS)]),
    Shape(
        ev.OpenRows, Origin.GENERAL, reader=board_events.read_open_rows, writer=board_events.write_open_rows
    ),
    Shape(
        ev.OfferChoice,
        Origin.GENERAL,
        [
            Field("options", "options", TEXTS),
            Field("chosen", "chosen", TEXT),
            Field("stake", "stake", TEXT),
            Field("outcomes", "outcomes", TEXTS),
            Field("outcome", "outcome", TEXT),
        ],
    ),
]

SHAPES = {shape.event.type: shape for shape in (*_OF_THE_SDK, *_OF_OUR_MECHANICS, *_GENERAL)}
