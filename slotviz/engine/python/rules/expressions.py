"""What an expression comes to."""

from slotviz.amounts import ZERO, Number
from slotviz.engine.python.rules.variables import Variables
from slotviz.engine.python.state import State
from slotviz.engine.python.wins.ways import run_of
from slotviz.engine.rng import Channel, below, rule_index
from slotviz.game.board import Board, Position, cell_at, count_at, once_a_group, positions_of
from slotviz.game.rules.expressions import ARITHMETIC, Node


class Figures:
    def __init__(self, state: State) -> None:
        self.state = state
        self.game = state.game
        self.variables = Variables(state)
        self.cells: list[Position] = []  # those that the rule in hand has chosen
        self.in_hand: list[Position] = []  # those of them for which an amount is being worked out
        self.drawn: list[
            tuple[Node, Number]
        ] = []  # each draw and chance of the action in hand, with its result
        self.draws = self.newly_held = 0  # in this spin

    def next_draw(self) -> int:
        self.draws += 1
        return rule_index(self.draws, 0, 0, 0)

    def below(self, size: int) -> int:
        return below(self.state.spin_key, Channel.RULE, self.next_draw(), size)

    def happens(self, chance: Number) -> bool:
        return self.state.luck.happens(chance, self.state.spin_key, self.next_draw())

    def name(self, number: Number) -> str:
        """A number that is no symbol's names none."""
        names = list(self.game.symbols)
        return names[int(number) - 1] if 1 <= number <= len(names) else " "

    def value(self, node: Node | None) -> Number:
        """Every argument is worked out, so `and` and `or` skip no draw."""
        assert node
        args = [self.value(arg) for arg in node.args]
        if node.op in ARITHMETIC:
            result: Number = ARITHMETIC[node.op](*args)
            return result + 0  # a comparison gives 1 or 0, and not True or False
        match node.op:
            case "number" | "name":
                result = node.value
            case "variable":
                result = self.variables.values[node.value]
            case "draw":
                lottery = self.state.luck.lottery(node.value)
                result = lottery.draw(self.state.spin_key, Channel.RULE, self.next_draw())
                self.drawn.append((node, result))
            case "by_count":
                result = node.value.get(len(self.cells), 0)
            case "mode":
                result = int(node.value == self.state.mode)
            case "chance":
                result = int(self.happens(args[0]))
                self.drawn.append((node, result))
            case _ if args:
                result = self.of_symbol(node.op, self.name(args[0]), args[-1])
            case _:
                result = self.figure(node.op)
        return result

    def of_symbol(self, function: str, symbol: str, count: Number) -> Number:
        game = self.game
        board = self.state.board
        match function:
            case "count":
                return count_at(board, positions_of(board, symbol))
            case "reels":
                return len({reel for reel, _ in positions_of(board, symbol)})
            case "pays":
                payers = (payer for payer in game.payers + game.scatter_payers if payer.symbol == symbol)
                return sum(payer.pays.get(count // 1, ZERO) for payer in payers)
        # The last function is `run`: on how many reels in a row it stands, on its best line if there are lines.
        if symbol not in game.symbols or not board:
            return 0
        paths: list[Board] = [
            tuple((cells[row],) for cells, row in zip(board, line, strict=True)) for line in game.lines
        ]
        return max(len(run_of(path, game.members_of(symbol), range(len(board)))) for path in paths or [board])

    def figure(self, name: str) -> Number:
        state = self.state
        run = self.state.run
        board = self.state.board
        chosen = [cell_at(board, at) for at in self.cells]
        figures: dict[str, Number] = {
            "cells": len(chosen),
            "symbol": ["", *self.game.symbols].index(chosen[0].symbol) if chosen else 0,
            "prizes": sum(cell.prize or 0 for cell in chosen),
            "multipliers": sum(cell_at(board, at).multiplier or 0 for at in once_a_group(board, self.cells)),
            "spot": sum(state.spots.get(at, 0) for at in self.in_hand or self.cells) or 1,
            "win": state.win,
            "feature_win": state.total + state.win - (run.total_before if run else 0),
            "round_win": state.total + state.win,
            "held": len(state.held),
            "newly_held": self.newly_held,
            "winners": len(state.winning),
            "tumbles": state.tumbles,
            "spins_left": run.spins - run.played if run else 0,
            "spins_played": run.played if run else 0,
            "lines": len(self.game.lines),
        }
        return figures[name]
