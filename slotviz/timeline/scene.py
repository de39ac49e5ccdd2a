"""What the stage shows between steps, and what each event does to it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from slotviz.amounts import Number
from slotviz.game.board import Board, Position, cell_at, holds
from slotviz.rounds import events as ev
from slotviz.rounds.replay import board_after, held_after
from slotviz.rounds.round import GameInfo, Round


class Scene(NamedTuple):
    board: Board = ()
    stops: tuple[int, ...] = ()
    tumbles: int = 0
    win: Number = 0  # the round's, so far
    spin_win: Number = 0
    before_spin: Number = 0
    prizes: Number = 0  # won in this spin, though books leave them out of its win
    bonus_win: Number | None = None  # once free spins have ended
    cap: Number | None = None
    chain: Number = 1
    chain_lasts: bool = True  # beyond this spin
    bonus_multiplier: Number = 1
    free: bool = False
    free_spin: int = 0  # from 1
    free_total: int = 0
    respins: ev.GiveRespins | None = None  # with the number that are left
    respun: int = 0
    counts_from: int | None = None  # the number that the book gave its first free spin
    tier: str = ""
    ways: int = 0
    meters: tuple[ev.UpdateMeter | ev.SetMeter, ...] = ()
    grid: tuple[tuple[Number, ...], ...] = ()
    held: frozenset[Position] = frozenset()  # cells that stay while the reels spin
    held_once: frozenset[Position] = frozenset()  # those of them that stay for one spin only
    stays_stale: bool = False  # through new boards too, which may leave out what an unknown event made sticky
    stale: bool = False  # an unknown event may have changed the board, or a win does not match it

    def held_through(self, board: Board) -> frozenset[Position]:
        """The held cells that a new board still has."""
        on_both = (at for at in self.held if holds(board, at) and holds(self.board, at))
        return frozenset(at for at in on_both if cell_at(board, at).symbol == cell_at(self.board, at).symbol)

    @property
    def in_feature(self) -> bool:
        """Which scenery is up."""
        return self.free or bool(self.respins and self.respins.title)

    @property
    def capped(self) -> bool:
        return self.cap is not None and self.before_spin + self.spin_win > self.cap

    @property
    def spin_total(self) -> Number:
        """What this spin adds to the round."""
        room = self.cap - self.before_spin if self.cap is not None and self.capped else self.spin_win
        return max(0, room + self.prizes)


def _with_spin_win(scene: Scene, amount: Number) -> Scene:
    win = scene.before_spin + amount
    return scene._replace(spin_win=amount, win=win if scene.cap is None else min(win, scene.cap))


def scenes_of(played: Round) -> Iterator[tuple[ev.Event, Scene, Scene]]:
    """Each event, with the scene before it and after it."""
    scene = Scene(cap=played.cap)
    for event in played.events:
        before = scene
        if isinstance(event, ev.UpdateFreeSpin) and (played.game.chain or not scene.chain_lasts):
            scene = scene._replace(chain=1)
        scene = advance(scene, event)
        # A book's board may leave out a sticky wild, or one that fills its reel. Then its wins give that away.
        if played.book_types and isinstance(event, ev.WinInfo):
            is_belied = any(strays_of(win, scene.board, played.game) for win in event.wins)
            scene = scene._replace(stale=scene.stale or is_belied)
        yield event, before, scene


def strays_of(win: ev.Win, board: Board, game: GameInfo) -> list[Position]:
    """The cells of a win that hold neither its symbol nor a wild."""
    held = ((at, cell_at(board, at).symbol) for at in sorted(set(win.positions)) if win.symbol)
    return [at for at, symbol in held if symbol != win.symbol and game.role_of(symbol) != "wild"]


def advance(scene: Scene, event: ev.Event) -> Scene:
    if isinstance(event, ev.Reveal) and scene.held:
        scene = scene._replace(held=scene.held_through(event.board) - scene.held_once, held_once=frozenset())
    board = board_after(scene.board, event)
    if board is not scene.board:
        is_given_whole = isinstance(event, ev.Reveal | ev.SetBoard)
        scene = scene._replace(board=board, stale=scene.stays_stale or (scene.stale and not is_given_whole))
    match event:
        case ev.Reveal():
            if respins := scene.respins:
                scene = scene._replace(
                    respins=replace(respins, left=max(0, respins.left - 1)), respun=scene.respun + 1
                )
            elif scene.free and scene.counts_from is None:  # a book with no counter
                scene = scene._replace(free_spin=scene.free_spin + 1)
            return scene._replace(
                stops=event.stops, tumbles=0, spin_win=0, before_spin=scene.win, prizes=0, bonus_win=None
            )
        case ev.TumbleBoard():
            return scene._replace(
                tumbles=scene.tumbles + 1, held=held_after(scene.held - scene.held_once, event)
            )
        case ev.WinInfo() | ev.PrizeWinInfo():
            return _with_spin_win(scene, scene.spin_win + event.total)
        case ev.UpdateTumbleWin() | ev.SetTumbleWin() | ev.SetWin():
            return _with_spin_win(scene, event.amount)
        case ev.BoardMultiplierInfo() | ev.BonusMultiplier():
            return _with_spin_win(scene, event.after)
        case ev.PickBonus():
            scene = scene._replace(
                before_spin=scene.before_spin + event.amount, prizes=scene.prizes + event.amount
            )
            return _with_spin_win(scene, scene.spin_win)
        case ev.SetTotalWin() | ev.FinalWin() | ev.WinCap():
            return scene._replace(win=event.amount)
        case ev.UpdateGlobalMult():
            return scene._replace(chain=event.global_mult)
        case ev.CarryMultiplier():
            return scene._replace(chain=event.multiplier)
        case ev.UpdateWays():
            return scene._replace(ways=event.ways)
        case ev.UpdateGrid():
            return scene._replace(grid=event.grid_multipliers)
        case ev.SetMeter(shows="bonus"):
            return scene._replace(bonus_multiplier=event.value)
        case ev.UpdateMeter() | ev.SetMeter():
            meters = {meter.meter: meter for meter in (*scene.meters, event)}
            return scene._replace(
                meters=tuple(one for one in meters.values() if getattr(one, "shows", "") != "nothing")
            )
        case ev.General():
            return _advance_general(scene, event)
    return _advance_bonus(scene, event)


def _advance_general(scene: Scene, event: ev.General) -> Scene:
    match event:
        case ev.SetCells(ahead=True):
            cells = {at for at, _ in event.cells}
            return scene._replace(held=scene.held | cells, held_once=scene.held_once | (cells - scene.held))
        case ev.MoveCells(displaced=()):  # a studio's book says that they will be there on the next board
            starts, ends = (set(cells) for cells in zip(*event.moves, strict=True))
            return scene._replace(held=scene.held - starts | ends, held_once=scene.held_once | ends)
        case ev.HoldCells() | ev.RemoveCells() | ev.MoveCells():
            return scene._replace(held=held_after(scene.held, event))
        case ev.GiveRespins():
            return scene._replace(respins=event, respun=scene.respun if scene.respins else 0)
        case ev.Unknown(harmless=False):
            return scene._replace(stale=bool(scene.board), stays_stale=scene.stays_stale or event.lingers)
        case ev.EndRespins():
            return scene._replace(respins=None)
        case ev.ApplyMultiplier(stands=True):
            return scene._replace(chain=event.multiplier, chain_lasts=event.lasts)
        case ev.ApplyMultiplier():
            return _with_spin_win(scene, scene.spin_win + event.after - event.before)
        case ev.CollectPrizes(pays=True):
            return _with_spin_win(scene, scene.spin_win + event.total)
    return scene


def _advance_bonus(scene: Scene, event: ev.Event) -> Scene:
    match event:
        case ev.FreeSpinTrigger():
            return scene._replace(
                free=True,
                free_spin=0,
                free_total=event.total_fs,
                counts_from=None,
                bonus_multiplier=event.multiplier,
            )
        case ev.BonusTier():
            return scene._replace(tier=event.title, bonus_multiplier=event.multiplier)
        case ev.FreeSpinRetrigger():
            return scene._replace(free_total=event.total_fs)
        case ev.TrailReward():
            return scene._replace(free_total=event.total_fs, bonus_multiplier=event.multiplier)
        case ev.UpdateFreeSpin():
            first = min(event.number, 1) if scene.counts_from is None else scene.counts_from
            number = event.number + 1 - first
            return scene._replace(free=True, free_spin=number, free_total=event.total, counts_from=first)
        case ev.FreeSpinEnd():
            meters = tuple(meter for meter in scene.meters if meter.meter != "trail")
            return Scene(
                scene.board,
                scene.stops,
                win=scene.win,
                before_spin=scene.win,
                cap=scene.cap,
                bonus_win=event.amount,
                ways=scene.ways,
                meters=meters,
                stale=scene.stale,
            )
        case ev.NewExpandingWilds() | ev.UpdateExpandingWilds():
            cells = {(reel, row) for (reel, _), _ in event.wilds for row in range(len(scene.board[reel]))}
            return scene._replace(held=scene.held | cells)
        case ev.NewStickySymbols():
            return scene._replace(held=scene.held | {position for position, _ in event.prizes})
    return scene
