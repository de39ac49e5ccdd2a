"""One spin: land, pay, tumble until nothing wins, then multiply."""

import math
from collections import Counter

from slotviz import limits
from slotviz.amounts import Number
from slotviz.engine.evaluate import multiplier_symbols
from slotviz.engine.python.editing import Editing
from slotviz.engine.python.reels import Reels, with_giants
from slotviz.engine.python.rules import Rules
from slotviz.engine.python.state import Paid, Runaway
from slotviz.engine.python.wins import board_wins, scatter_wins
from slotviz.engine.python.wins.pay import combined
from slotviz.game.board import Board, Cell, Position, cell_at, cells_of, counts_by_reel, holds
from slotviz.game.rules.format import Moment
from slotviz.rounds import events as ev
from slotviz.rounds.boards import gaps_in, with_cells


class Spin:
    def __init__(self, rules: Rules, reels: Reels, editing: Editing, chain_tumbles: int) -> None:
        self.rules = rules
        self.reels = reels
        self.editing = editing
        self.mechanics = rules.mechanics
        state = rules.state
        self.state = state
        self.game = state.game
        chain = self.game.multipliers.chain
        self.chain = chain if chain and (state.bonus or chain.during == "always") else None
        carried = self.chain and self.chain.persist and state.after_first_free_spin
        self.chain_tumbles = chain_tumbles if carried else 0
        self.ways = 0  # as last reported
        self.board_counted: Board = ()  # the last whose ways were counted

    def play(self) -> None:
        state = self.state
        self.land()
        self.run_rules("land")
        wins = []
        if self.game.tumble:
            self.play_chain()
        else:
            wins = self.count()
        self.pay(wins + scatter_wins(self.game, self.scored_board(), "chain_end"))
        if wins:
            self.run_rules("win")
        if state.win:
            self.apply_whole_win()
            self.apply_bonus_multiplier()
        self.run_rules("paid")
        if state.win:
            state.emit(ev.SetWin(state.win))
        state.total += state.win
        state.win = 0
        state.emit(ev.SetTotalWin(state.total))
        for mechanic in self.mechanics:
            mechanic.end_spin()

    def land(self) -> None:
        state = self.state
        reels = self.reels
        game = self.game
        for mechanic in self.mechanics:
            mechanic.begin_spin()
        if self.chain_tumbles:
            state.emit(ev.CarryMultiplier(self.chain_value))
        for reel, _ in state.held:
            kept = len(state.board[reel]) - game.top_rows(reel)
            reels.heights[reel] = max(kept, state.rows[reel]) if state.rows else kept
        padded = reels.padded_board()
        board = tuple([cells[1:-1] for cells in padded])
        if game.giants:
            board = with_giants(board, game.giants, state.held)
        board = self.dressed(board)
        if state.held:
            board = with_cells(board, {at: cell_at(state.board, at) for at in state.held})
        state.board = board
        state.paid = []
        state.winning = frozenset()
        if self.editing.edits:
            usual = state.board
            state.board = self.editing.board(state.board, reels, self.dressed)
            self.release_edited(usual)
        above, below = zip(*[(cells[0], cells[-1]) for cells in padded], strict=True)
        if state.respins:
            game_type = "respin"
        elif state.bonus:
            game_type = "freegame"
        else:
            game_type = "basegame"
        state.emit(ev.Reveal(state.board, tuple(reels.stops), game_type, above, below))
        if state.rows:
            state.rows = list(map(len, state.board))
        self.count_ways()
        self.rules.variables.show()
        self.chain_tumbles = self.editing.counters(self.chain_tumbles)

    def count_ways(self) -> None:
        """Reports the board's ways, in a game where they vary, if they have changed."""
        board = self.state.board
        if not self.game.ways_vary or board is self.board_counted:
            return
        self.board_counted = board
        ways = math.prod(counts_by_reel(board))
        if ways != self.ways:
            self.ways = ways
            self.state.emit(ev.UpdateWays(ways))

    def release_edited(self, usual: Board) -> None:
        """A held cell that an edit has painted over is held no longer."""
        state = self.state
        painted = tuple(
            at
            for at in sorted(state.held)
            if not holds(state.board, at) or cell_at(state.board, at).symbol != cell_at(usual, at).symbol
        )
        if painted:
            state.apply(ev.HoldCells(ev.EDITED, painted, release=True, quiet=True))

    def run_rules(self, moment: Moment) -> bool:
        """Returns whether they changed a symbol. The gaps that they leave are filled now, or by a win's tumble."""
        if not self.game.rules:
            return False
        changed = self.rules.run(moment)
        if changed and moment != "win" and (gaps := set(gaps_in(self.state.board))):
            self.refill(gaps)
            self.edit_board()
        return changed

    def play_chain(self) -> None:
        for _ in range(limits.TUMBLES_PER_SPIN + 1):
            if wins := self.count():
                self.pay(wins)
                if self.tumble():
                    continue
            if not self.run_rules("settled"):
                return
        culprit = self.rules.last_to_change
        remedy = f"Give {culprit.label} a condition that runs out, or mix" if culprit else "Mix"
        raise Runaway(
            f"a spin is still tumbling at the limit of {limits.TUMBLES_PER_SPIN:,} tumbles. "
            f"{remedy} the strips so that a board without a win can come."
        )

    def count(self) -> list[ev.Win]:
        """The board's wins, once the edits and the rules have had their turn."""
        self.chain_tumbles = self.editing.counters(self.chain_tumbles)
        self.run_rules("before_wins")
        self.count_ways()
        board = self.scored_board()
        if skipped := self.rules.skipped:
            board = with_cells(board, dict.fromkeys(skipped, ev.EMPTY))
            self.rules.skipped = frozenset()
        wins = board_wins(self.game, board)
        self.state.winning = frozenset([position for win in wins for position in win.positions])
        return wins

    def dressed(self, cells: Board) -> Board:
        """Cells that have just come in, as the mechanics change them: turned wild, or with layers."""
        for mechanic in self.mechanics:
            cells = tuple(tuple(map(mechanic.dress, reel)) for reel in cells)
        return cells

    def scored_board(self) -> Board:
        """The board as it is paid: with the multipliers of its positions."""
        board = self.state.board
        for mechanic in self.mechanics:
            board = mechanic.scored(board)
        return board

    @property
    def chain_value(self) -> Number:
        return self.chain.after(self.chain_tumbles) if self.chain else 1

    def pay(self, wins: list[ev.Win]) -> None:
        if not wins:
            return
        if self.chain and self.chain.apply == "each_win" and (factor := self.chain_value) != 1:
            wins = [win._replace(amount=win.amount * factor, chain=factor) for win in wins]
        total = sum(win.amount for win in wins)
        self.state.paid += [Paid(win.symbol, win.amount) for win in wins]
        self.state.emit(ev.WinInfo(total, tuple(wins)))
        self.state.set_win(self.state.win + total)

    def tumble(self) -> bool:
        """Winners that are held, or that a rule has just changed, stay. Returns whether the board changed."""
        state = self.state
        winners = set(self.state.winning)
        changed = self.run_rules("win")
        leaving = set(state.winning - state.held - self.rules.changed)
        if not (leaving or changed):
            return False
        for mechanic in self.mechanics:
            leaving = mechanic.leaving(leaving)
        gone = [state.board[reel][row] for reel, row in leaving]
        if changed:  # the gaps that rules have left are filled too
            leaving = leaving | set(gaps_in(state.board))
        self.refill(leaving)
        if self.chain:
            self.chain_tumbles += 1
            state.emit(ev.UpdateGlobalMult(self.chain_value))
        self.edit_board()
        for mechanic in self.mechanics:
            mechanic.after_tumble(winners, gone)
        self.run_rules("tumble")
        return True

    def refill(self, leaving: set[Position]) -> None:
        state = self.state
        reels = self.reels
        top = self.game.top_reels
        gaps = Counter(reel for reel, row in leaving if row or reel not in top)
        arrivals = list(self.dressed(tuple(reels.feed(reel, gaps[reel]) for reel in range(len(state.board)))))
        slid = self.slide(leaving, arrivals) if top else []
        state.apply(
            ev.TumbleBoard(tuple(sorted([*leaving, *slid])), tuple(arrivals), reels.above(), tuple(slid))
        )
        state.tumbles += 1
        self.rules.skipped = frozenset()

    def slide(self, leaving: set[Position], arrivals: list[tuple[Cell, ...]]) -> list[Position]:
        """Puts the top reel's cells before the arrivals. Returns those that stay, but slide along."""
        state = self.state
        top = self.game.top_reels
        row = [state.board[reel][0] for reel in top if (reel, 0) not in leaving]
        (fresh,) = self.dressed((tuple(self.reels.slide() for _ in top[len(row) :]),))
        slid = []
        for reel, cell in zip(top, (*row, *fresh), strict=True):
            if arrivals[reel] or any((other, 0) in leaving for other in top if other <= reel):
                arrivals[reel] = (cell, *arrivals[reel])
                slid += [] if (reel, 0) in leaving else [(reel, 0)]
        state.winning -= {(reel, 0) for reel in top}
        return slid

    def edit_board(self) -> None:
        state = self.state
        if self.editing.edits:
            edited = self.editing.board(state.board, self.reels, self.dressed)
            if cells := tuple(
                (at, cell) for at, cell in cells_of(edited) if cell != cell_at(state.board, at)
            ):
                state.apply(ev.SetCells(ev.EDITED, cells))

    def apply_whole_win(self) -> None:
        state = self.state
        how = self.game.multipliers.whole_win
        symbols = multiplier_symbols(self.game, state.board)
        chain = self.chain_value if self.chain and self.chain.apply == "chain_end" else 1
        multiplier = combined([value for _, value in symbols] + ([chain] if chain > 1 else []), how)
        if multiplier != 1:
            after = state.scaled(multiplier)
            state.emit(ev.BoardMultiplierInfo(symbols, multiplier, state.win, after, chain, how))
            state.set_win(after)

    def apply_bonus_multiplier(self) -> None:
        state = self.state
        bonus = self.state.bonus
        rule = self.game.free_spins
        if not bonus or bonus.multiplier == 1:
            return
        excluded = [paid for paid in state.paid if rule and paid.symbol in rule.multiplier_excludes]
        symbols = tuple(sorted({paid.symbol for paid in excluded}))
        after = state.scaled(bonus.multiplier, symbols)
        left_out = sum(paid.amount for paid in excluded)
        state.emit(ev.BonusMultiplier(bonus.multiplier, state.win, after, left_out, symbols))
        state.set_win(after)
