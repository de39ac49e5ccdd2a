"""The draws that decide what a round pays. An export subclasses this, to watch them and to force rare ones."""

from slotviz.amounts import Number
from slotviz.engine.python.reels import Reels
from slotviz.engine.rng import Channel, Lottery, below, lottery_of
from slotviz.game.format import Weighted


class Luck:
    """Every draw falls as the round's address says."""

    def lottery(self, table: Weighted) -> Lottery:
        return lottery_of(table)

    def happens(self, chance: Number, key: int, index: int) -> bool:
        return below(key, Channel.RULE, index, 1 << 32) < chance * (1 << 32)

    def stop(self, reels: Reels) -> None:
        """Is shown each spin's reels once their stops are drawn, and may move them."""


PLAIN_LUCK = Luck()
