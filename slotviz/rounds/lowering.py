"""What each event does, as effects. An event that is not listed here only has something to show."""

from collections.abc import Callable, Iterator

from slotviz.game.board import Board, Cell, Position, cell_at
from slotviz.rounds import effects as fx
from slotviz.rounds import events as ev


def effects_of(event: ev.Event, board: Board) -> Iterator[fx.Effect]:
    """`board` is the one before the event. The commonest events come first, since each case costs a test."""
    match event:
        case ev.Reveal():
            yield fx.Land(event.board, event.stops)
        case ev.WinInfo():
            yield fx.Pay(event.total, wins=event.wins)
        case ev.TumbleBoard():
            yield fx.Tumble(event.removed, event.arrivals)
        case ev.UpdateTumbleWin() | ev.SetWin() | ev.SetTumbleWin():
            yield fx.DeclareWin("spin", event.amount)
        case ev.SetTotalWin():
            yield fx.DeclareWin("round so far", event.amount)
        case ev.FinalWin():
            yield fx.DeclareWin("whole round", event.amount)
        case ev.UpdateFreeSpin():
            yield fx.CountSpin(event.number, event.total)
        case ev.UpdateGlobalMult():
            yield fx.SetMeter("chain", event.global_mult)
        case ev.General():
            yield from _of_a_general_event(event, board)
        case _:
            yield from _of_a_feature(event, board)


def _of_a_feature(event: ev.Event, board: Board) -> Iterator[fx.Effect]:
    match event:
        case ev.FreeSpinTrigger():
            yield fx.GiveSpins("trigger", event.total_fs)
            yield fx.SetMeter("bonus_multiplier", event.multiplier)
        case ev.FreeSpinRetrigger():
            yield fx.GiveSpins("retrigger", event.total_fs)
        case ev.TrailReward():
            yield fx.GiveSpins("reward", event.total_fs)
            yield fx.SetMeter("bonus_multiplier", event.multiplier)
        case ev.BonusTier():
            yield fx.SetMeter("tier", fx.Tier(event.tier, event.title))
            yield fx.SetMeter("bonus_multiplier", event.multiplier)
        case ev.FreeSpinEnd():
            yield fx.EndSpins("free spins", event.amount)
        case ev.BoardMultiplierInfo():
            yield fx.Multiply(event.multiplier, event.before, event.after)
            yield fx.DeclareWin("spin", event.after)
        case ev.BonusMultiplier():
            if event.after != event.before:
                yield fx.Multiply(event.multiplier, event.before, event.after, event.left_out_symbols)
            yield fx.DeclareWin("spin", event.after)
        case ev.PrizeWinInfo():
            yield fx.Pay(event.total, cells=_cells_of(event.prizes))
        case ev.PickBonus():
            yield fx.Pay(event.amount, cells=event.positions, is_picked=True)
        case ev.WinCap():
            yield fx.Cap(event.amount)
        case ev.CarryMultiplier():
            yield fx.SetMeter("chain", event.multiplier)
        case ev.UpdateWays():
            yield fx.SetMeter("ways", event.ways)
        case ev.UpdateGrid():
            yield fx.SetMeter("grid", event.grid_multipliers)
        case ev.UpdateMeter():
            yield fx.SetMeter("own", event)
        case ev.SymbolTurnsWild(wild=wild):
            yield _changed(board, event.positions, lambda cell: cell.turned_into(wild))
        case ev.Protect(layers=layers):
            yield _changed(board, event.positions, lambda cell: cell._replace(layers=layers))
        case ev.LoseLayer():
            yield _changed(board, event.positions, lambda cell: cell._replace(layers=max(0, cell.layers - 1)))
        case ev.NewExpandingWilds():
            yield _expanded(board, event.wilds)
            yield fx.Hold(_whole_reels(board, _cells_of(event.wilds)))
        case ev.UpdateExpandingWilds():
            yield fx.Hold(_whole_reels(board, _cells_of(event.wilds)))
        case ev.NewStickySymbols():
            yield fx.Hold(_cells_of(event.prizes))


def _of_a_general_event(event: ev.General, board: Board) -> Iterator[fx.Effect]:
    match event:
        case ev.SetBoard():
            yield fx.ReplaceBoard(event.board)
        case ev.SetCells():
            yield fx.ChangeCells(dict(event.cells))
            if event.ahead:
                yield fx.Hold([at for at, _ in event.cells], until="next spin")
        case ev.RemoveCells():
            yield fx.Remove(event.positions)
        case ev.HoldCells():
            yield fx.Hold(event.positions, until="now" if event.release else "released")
        case ev.MoveCells(displaced=()):
            # A studio's book says that they will be there on the next board.
            yield fx.Hold([start for start, _ in event.moves], until="now")
            yield fx.Move(event.moves, ())
            yield fx.Hold([end for _, end in event.moves], until="next spin")
        case ev.MoveCells():
            yield fx.Move(event.moves, event.displaced)
        case ev.MarkCells():
            yield fx.MarkPositions(event.positions, event.unmark)
        case ev.GiveValues():
            yield _with_values(board, event)
        case ev.GiveSpots():
            yield fx.SetMeter("grid", event.grid)
        case ev.SplitCells():
            yield fx.ChangeCells({at: cell_at(board, at)._replace(split=n) for at, n in event.counts})
        case ev.OpenRows(arrivals=()):
            yield fx.SetMeter("heights", event.heights)
        case ev.OpenRows():
            yield fx.Grow(event.arrivals)
        case ev.SetMeter(shows="bonus"):
            yield fx.SetMeter("bonus_multiplier", event.value)
        case ev.SetMeter():
            yield fx.SetMeter("own", event)
        case ev.ApplyMultiplier(stands=True):
            yield fx.SetMeter("chain", event.multiplier)
            yield fx.SetMeter("chain_lasts", event.lasts)
        case ev.ApplyMultiplier():
            yield fx.Multiply(event.multiplier, event.before, event.after)
        case ev.CollectPrizes(pays=True):
            yield fx.Pay(event.total, cells=_cells_of(event.prizes) or event.source, rule=event.cause)
        case ev.GiveRespins():
            yield fx.GiveSpins("respins", event.left, event.title)
        case ev.EndRespins():
            yield fx.EndSpins("respins", event.amount)
        case ev.Unknown(harmless=False):
            yield fx.Doubt(outlasts_the_spin=event.lingers)


def _cells_of(values: ev.PlacedNumbers) -> ev.Positions:
    return tuple(at for at, _ in values)


def _whole_reels(board: Board, positions: ev.Positions) -> ev.Positions:
    return tuple((reel, row) for reel, _ in positions for row in range(len(board[reel])))


def _changed(board: Board, positions: ev.Positions, change: Callable[[Cell], Cell]) -> fx.ChangeCells:
    return fx.ChangeCells({at: change(cell_at(board, at)) for at in positions})


def _expanded(board: Board, wilds: ev.PlacedNumbers) -> fx.ChangeCells:
    cells: dict[Position, Cell] = {}
    for at, multiplier in wilds:
        wild = Cell(cell_at(board, at).symbol, multiplier)
        cells |= dict.fromkeys(_whole_reels(board, (at,)), wild)
    return fx.ChangeCells(cells)


def _with_values(board: Board, event: ev.GiveValues) -> fx.ChangeCells:
    cells = {}
    for at, multiplier in event.multipliers:
        cells[at] = cell_at(board, at)._replace(multiplier=multiplier, group=event.group)
    for at, prize in event.prizes:
        cell = cells.get(at) or cell_at(board, at)
        cells[at] = cell._replace(prize=prize)
    return fx.ChangeCells(cells)
