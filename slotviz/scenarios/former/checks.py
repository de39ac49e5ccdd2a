"""Version 1.0's checks of a round. They only count how often each rule held and failed."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from fractions import Fraction

from slotviz.amounts import Number
from slotviz.game.board import Board, Position, cell_at, cells_of, holds
from slotviz.rounds import events as ev
from slotviz.rounds.boards import gaps_in
from slotviz.rounds.checks.table import Check
from slotviz.rounds.round import Round

_ROUNDING_UNIT = Fraction(1, 100)  # in bets: books give their amounts in hundredths


@dataclass
class Counts:
    passed: Counter[str] = field(default_factory=Counter)
    failed: Counter[str] = field(default_factory=Counter)

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(self.passed + other.passed, self.failed + other.failed)


class RuleCounter:
    """Goes through a round's history, and hands each event to `check`."""

    def __init__(self, played: Round) -> None:
        self.round = played
        self.index = 0  # of the event in hand
        self.before = played.start  # the state before that event
        self.after = self.before
        self.counts = Counts()

    @property
    def board(self) -> Board:
        return self.before.board

    def run(self) -> Counts:
        for index, change in enumerate(self.round.history):
            self.index = index
            self.before = change.before
            self.after = change.after
            self.check(change.event)
        self.before = self.after
        self.finish()
        return self.counts

    def check(self, event: ev.Event) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        """Checks what can be told only after the last event."""

    def count(self, rule: str, has_passed: bool) -> None:
        if has_passed:
            self.counts.passed[rule] += 1
        else:
            self.fail(rule)

    def fail(self, rule: str) -> None:
        self.counts.failed[rule] += 1


class BoardRules(RuleCounter):
    def __init__(self, played: Round) -> None:
        super().__init__(played)
        self.paid: list[ev.Win] = []  # since the board landed or tumbled
        self.spared: set[Position] = set()  # winners whose armour holds
        self.excused: set[Position] = set()  # winners that may stay or leave
        self.has_gaps = False
        self.promises: list[tuple[str, dict[Position, str]]] = []  # each rule's symbols on the next board

    def check(self, event: ev.Event) -> None:
        match event:
            case ev.Reveal():
                self._check_promises(event.board)
                self.has_gaps = False
            case ev.WinInfo():
                self._check_wins(event)
            case ev.TumbleBoard():
                self._check_tumble(event)
                self._check_gaps(())
                self.promises = [promise for promise in self.promises if promise[0] != Check.HOLD_BROKEN]
            case ev.LoseLayer():
                self.spared |= set(event.positions)
            case ev.FreeSpinTrigger(feature="") | ev.FreeSpinRetrigger(rule="") | ev.PickBonus() if (
                self.board
            ):
                self._check_trigger(event.positions)
            case ev.FreeSpinEnd():
                self.promises = []
            case ev.General():
                self._check_general(event)
        if isinstance(event, ev.Reveal | ev.TumbleBoard):
            self.paid = []
            self.spared = set()
            self.excused = set()

    def _check_general(self, event: ev.General) -> None:
        board = self.board
        match event:
            case ev.SetBoard():
                if event.changed:
                    old = {(at, cell.symbol) for at, cell in cells_of(board)}
                    differing = {at for at, cell in cells_of(event.board) if (at, cell.symbol) not in old}
                    self.count(Check.BOARD_MISMATCH, differing <= set(event.changed))
                self.promises = []
            case ev.SetCells(ahead=True):
                self.promises.append((Check.CHANGE_MISMATCH, {at: cell.symbol for at, cell in event.cells}))
            case ev.SetCells():
                self._release([at for at, _ in event.cells])
                if event.was:
                    symbols = {cell_at(board, at).symbol for at, _ in event.cells}
                    self.count(Check.CHANGE_MISMATCH, symbols <= {event.was})
            case ev.HoldCells(release=True):
                self._release(event.positions)
            case ev.HoldCells():
                held = {at: cell_at(board, at).symbol for at in event.positions}
                self.promises.append((Check.HOLD_BROKEN, held))
            case ev.RemoveCells():
                self.has_gaps = bool(event.cause)
            case ev.MoveCells():
                ends = [end for _, end in set(event.moves)]
                moves_a_gap = {start for start, _ in event.moves} & set(gaps_in(board))
                self.count(Check.MOVE_MISMATCH, not moves_a_gap and len(set(ends)) == len(ends))
                self.promises = []
            case ev.GiveValues():
                given = {at for at, _ in event.multipliers + event.prizes}
                self.count(Check.VALUE_MISMATCH, given.isdisjoint(gaps_in(board)))
            case ev.PointAt(won=True):
                self.paid.append(ev.Win("", "anywhere", len(event.positions), event.positions, 0, 0))

    def _release(self, cells: Collection[Position]) -> None:
        self.excused |= set(cells)
        for rule, symbols in self.promises:
            if rule == Check.HOLD_BROKEN:
                for at in cells:
                    symbols.pop(at, None)

    def _check_promises(self, board: Board) -> None:
        for rule, symbols in self.promises:
            kept = (holds(board, at) and cell_at(board, at).symbol == name for at, name in symbols.items())
            self.count(rule, all(kept))
        self.promises = []

    def _check_gaps(self, board: Board) -> None:
        if self.has_gaps:
            self.has_gaps = False
            self.count(Check.UNFILLED_GAP, not gaps_in(board))

    def _check_wins(self, event: ev.WinInfo) -> None:
        self.paid += event.wins
        self.excused = set()
        self._check_gaps(self.board)
        for win in event.wins:
            if win.symbol:
                for at in win.positions:
                    held = cell_at(self.board, at).symbol
                    self.count(
                        Check.WRONG_SYMBOL, held == win.symbol or self.round.game.role_of(held) == "wild"
                    )

    def _check_tumble(self, event: ev.TumbleBoard) -> None:
        removed = set(event.removed)
        gaps = set(gaps_in(self.board))
        if len(removed) < len(event.removed):
            self.fail(Check.DOUBLE_EXPLOSION)
        if not all(win.positions for win in self.paid):  # any cell may have won
            return
        won = {at for win in self.paid for at in win.positions} - self.spared
        may_stay = {at for win in self.paid if win.kind == "scatter" for at in win.positions}
        may_stay |= self.before.held - self.before.held_once
        removes_a_loser = removed - won - gaps - set(event.slid)
        leaves_a_winner = not gaps and won - removed - may_stay - self.excused
        self.count(Check.TUMBLE_MISMATCH, not (removes_a_loser or leaves_a_winner))

    def _check_trigger(self, positions: ev.Positions) -> None:
        game = self.round.game
        scatters = {name for name, about in game.symbols.items() if about.role == "scatter"}
        if game.trigger:
            scatters.add(game.trigger[0])
        held = [cell_at(self.board, at).symbol for at in positions]
        if held:
            # Where no symbol is known to be a scatter, the cells should at least agree.
            others = set(held) - (scatters or {held[0]})
            self.count(Check.TRIGGER_WITHOUT_SCATTER, not others or "" in others)  # an empty cell excuses it
        elif scatters and not any(cell.symbol in scatters for _, cell in cells_of(self.board)):
            self.fail(Check.TRIGGER_WITHOUT_SCATTER)


class TotalRules(RuleCounter):
    def __init__(self, played: Round) -> None:
        super().__init__(played)
        self.last_stated: dict[str, Number] = {}

    def check(self, event: ev.Event) -> None:
        state = self.before
        match event:
            case ev.WinInfo():
                self._agree(Check.WIN_SUM, "totalWin", event.total, sum(win.amount for win in event.wins))
            case ev.UpdateTumbleWin() | ev.SetTumbleWin() | ev.SetWin():
                self._agree(Check.RUNNING_TOTAL, event.type, event.amount, state.spin_win)
            case ev.SetTotalWin() | ev.FinalWin():
                self._agree(Check.RUNNING_TOTAL, event.type, event.amount, state.total)
            case ev.PrizeWinInfo():
                self._agree(Check.WIN_SUM, "totalWin", event.total, sum(prize for _, prize in event.prizes))
            case ev.BoardMultiplierInfo() | ev.BonusMultiplier():
                self._check_multiplied(event, state.spin_win, Check.WIN_SUM)
            case ev.UpdateFreeSpin() if event.tally is not None:
                self._agree(Check.BONUS_TALLY, "the bonus's tally", event.tally, state.bonus_total)
            case ev.FreeSpinEnd():
                self._agree(Check.RUNNING_TOTAL, event.type, event.amount, state.bonus_total)
            case ev.ApplyMultiplier(stands=False):
                due = event.before if event.before in (state.bonus_total, state.total) else state.spin_win
                self._check_multiplied(event, due, Check.MULTIPLIER_SUM)
            case ev.CollectPrizes():
                due = sum(prize for _, prize in event.prizes) * event.multiplier
                if event.total == due * len(event.source):  # each collector takes them all
                    due = event.total
                if due:
                    self._agree(Check.COLLECT_SUM, event.cause, event.total, due)
            case ev.SetMeter() if (event.value < 0 and not event.quiet) or 0 < event.end < event.value:
                self.fail(Check.METER_RANGE)

    def finish(self) -> None:
        state = self.after
        reached = state.final_win
        if reached is None:
            reached = min(state.total, state.cap or state.total)
        self._compare(Check.PAYOUT_MISMATCH, "payoutMultiplier", self.round.payout, reached)

    def _compare(self, rule: str, name: str, stated: Number, due: Number) -> None:
        if stated != due:
            is_rounding = -_ROUNDING_UNIT <= stated - due <= _ROUNDING_UNIT
            self.fail(Check.ROUNDING if is_rounding else rule)
        elif stated != self.last_stated.get(name, 0):  # saying the same again proves nothing
            self.counts.passed[rule] += 1
        self.last_stated[name] = stated

    def _agree(self, rule: str, name: str, stated: Number, due: Number) -> None:
        """Compares two amounts, unless the cap may have cut one of them."""
        cap = self.before.cap
        if cap is None or max(self.before.total, stated, due) < cap:
            self._compare(rule, name, stated, due)

    def _check_multiplied(
        self, event: ev.BoardMultiplierInfo | ev.BonusMultiplier | ev.ApplyMultiplier, due: Number, rule: str
    ) -> None:
        self._agree(Check.RUNNING_TOTAL, "the amount multiplied", event.before, due)
        left_out = event.left_out if isinstance(event, ev.BonusMultiplier) else 0
        multiplied = (event.before - left_out) * event.multiplier + left_out
        self._agree(rule, "the multiplied win", event.after, multiplied)


class FreeSpinRules(RuleCounter):
    def __init__(self, played: Round) -> None:
        super().__init__(played)
        self.is_counting = False  # between a trigger and the end of its spins
        self.counters_seen = 0
        self.boards_seen = 0
        self.is_excused = played.capped_unsaid  # the round is cut short, or has gone wrong already

    def check(self, event: ev.Event) -> None:
        awarded = self.before.free_total
        match event:
            case ev.FreeSpinTrigger():
                self.is_counting = True
                self.counters_seen = 0
                self.boards_seen = 0
            case ev.WinCap():
                self.is_excused = True
            case ev.Reveal() if event.game_type != "respin":
                self.boards_seen += 1
            case ev.UpdateFreeSpin():
                due = self.counters_seen + (self.after.counts_from or 0)
                self._judge(event.number == due and event.total == awarded)
                self.counters_seen += 1
            case ev.FreeSpinRetrigger():
                self._judge(bool(event.rule) or event.total_fs > awarded)
            case ev.TrailReward():
                self._judge(event.total_fs >= awarded)
            case ev.FreeSpinEnd():
                self.finish()

    def finish(self) -> None:
        self._judge((self.counters_seen or self.boards_seen) == self.before.free_total)
        self.is_counting = False

    def _judge(self, has_passed: bool) -> None:
        if self.is_counting and not self.is_excused:
            self.is_excused = not has_passed  # the first fault puts every later count out
            self.count(Check.FREE_SPIN_COUNT, has_passed)
