"""One spin: land, pay, tumble until nothing wins, then multiply."""

import math
from collections import Counter

from slotviz import limits
from slotviz.amounts import Number
from slotviz.engine.evaluate import multiplier_symbols
from slotviz.engine.reels import Reels
from slotviz.engine.state import Mechanic, Runaway, State
from slotviz.engine.wins import board_wins, scatter_wins
from slotviz.engine.wins.pay import combined
from slotviz.game.board import Board
from slotviz.rounds import events as ev


class Spin:
    def __init__(self, state: State, mechanics: list[Mechanic], reels: Reels, chain_tumbles: int) -> None:
        self.state, self.game, self.mechanics, self.reels = state, state.game, mechanics, reels
        chain = self.game.multipliers.chain
        self.chain = chain if chain and (state.bonus or chain.during == "always") else None
        carried = self.chain and self.chain.persist and state.after_first_free_spin
        self.chain_tumbles = chain_tumbles if carried else 0
        self.win: Number = 0
        self.wins: list[ev.Win] = []

    def play(self) -> None:
        self.land()
        wins = board_wins(self.game, self.scored_board())
        tumbles = 0
        while wins and self.game.tumble:
            self.pay(wins)
            if tumbles == limits.TUMBLES_PER_SPIN:
                raise Runaway(
                    f"a spin is still tumbling at the limit of {tumbles:,} tumbles. "
                    "Mix the strips so that a board without a win can come."
                )
            self.tumble(wins)
            tumbles += 1
            wins = board_wins(self.game, self.scored_board())
        self.pay(wins + scatter_wins(self.game, self.scored_board(), "chain_end"))
        if self.win:
            self.apply_bonus_multiplier(self.apply_whole_win())
            self.state.emit(ev.SetWin(self.win))
            self.state.total += self.win
        self.state.emit(ev.SetTotalWin(self.state.total))
        for mechanic in self.mechanics:
            mechanic.end_spin()

    def land(self) -> None:
        state, reels = self.state, self.reels
        for mechanic in self.mechanics:
            mechanic.begin_spin()
        if self.chain_tumbles:
            state.emit(ev.CarryMultiplier(self.chain_value))
        padded = reels.padded_board()
        state.board = self.dressed(tuple([cells[1:-1] for cells in padded]))
        above, below = zip(*[(cells[0], cells[-1]) for cells in padded], strict=True)
        game_type = "freegame" if state.bonus else "basegame"
        state.emit(ev.Reveal(state.board, tuple(reels.stops), game_type, above, below))
        if self.game.variable_rows and self.game.pays == "ways":
            state.emit(ev.UpdateWays(math.prod(reels.heights)))

    def dressed(self, cells: Board) -> Board:
        for mechanic in self.mechanics:
            cells = tuple(tuple(map(mechanic.dress, reel)) for reel in cells)
        return cells

    def scored_board(self) -> Board:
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
        self.wins += wins
        self.state.emit(ev.WinInfo(total, tuple(wins)))
        self.set_win(self.win + total)

    def set_win(self, amount: Number) -> None:
        self.win = amount
        self.state.check_cap(amount)
        if self.game.tumble:
            self.state.emit(ev.UpdateTumbleWin(amount))

    def tumble(self, wins: list[ev.Win]) -> None:
        state = self.state
        leaving = winners = {position for win in wins for position in win.positions}
        for mechanic in self.mechanics:
            leaving = mechanic.leaving(leaving)
        gone = [state.board[reel][row] for reel, row in leaving]
        gaps = Counter(reel for reel, _ in leaving)
        arrivals = self.dressed(tuple(self.reels.feed(reel, gaps[reel]) for reel in range(len(state.board))))
        state.apply(ev.TumbleBoard(tuple(sorted(leaving)), arrivals, self.reels.above()))
        if self.chain:
            self.chain_tumbles += 1
            state.emit(ev.UpdateGlobalMult(self.chain_value))
        for mechanic in self.mechanics:
            mechanic.after_tumble(winners, gone)

    def apply_whole_win(self) -> Number:
        symbols = multiplier_symbols(self.game, self.state.board)
        chain = self.chain_value if self.chain and self.chain.apply == "chain_end" else 1
        how = self.game.multipliers.whole_win
        multiplier = combined([value for _, value in symbols] + ([chain] if chain > 1 else []), how)
        if multiplier != 1:
            self.state.emit(
                ev.BoardMultiplierInfo(symbols, multiplier, self.win, self.win * multiplier, chain, how)
            )
            self.set_win(self.win * multiplier)
        return multiplier

    def apply_bonus_multiplier(self, whole_win: Number) -> None:
        bonus, rule = self.state.bonus, self.game.free_spins
        if not bonus or not rule or bonus.multiplier == 1:
            return
        excluded = [win for win in self.wins if win.symbol in rule.multiplier_excludes]
        left_out = sum(win.amount for win in excluded) * whole_win
        after = (self.win - left_out) * bonus.multiplier + left_out
        symbols = tuple(sorted({win.symbol for win in excluded}))
        self.state.emit(ev.BonusMultiplier(bonus.multiplier, self.win, after, left_out, symbols))
        self.set_win(after)
