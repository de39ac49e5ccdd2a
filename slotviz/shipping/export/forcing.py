"""Measuring the odds of one rare prize, by forcing it in rounds of the census."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from slotviz.analysis.totals import bonuses_of
from slotviz.engine.python.play import Engine
from slotviz.errors import SlotvizError
from slotviz.game.prizes import Prize
from slotviz.rounds.summary import summarise, table_of
from slotviz.shipping.export.census import THIN, Census, classed_rounds
from slotviz.shipping.export.levers import Lever, levers_for
from slotviz.shipping.export.steering import DrawWatcher, Replay, Steer, replay

SCOUTS = 4  # rounds of each class, which show what is common in it
_FIRST_TRIES = 100  # each later batch doubles the tries
_ODDS_ERROR = 0.15  # of a prize's odds, at which they are known well enough
_RTP_ERROR = 0.0002  # that one prize may add to the RTP's: about a quarter of what the census leaves
_SITES_UNSEEN = 0.05  # a class whose scouts have no site may still have this many in a round
# Work is counted in events, so that an export does not depend on the machine's speed. A million take half a minute.
_EVENTS_FOR_A_BOOK = 60_000
_EVENTS_FOR_THE_RTP = 2_000_000
_TRIES_TO_GIVE_UP = 3000


class ForcedRound(NamedTuple):
    """A forced round that has the prize."""

    round: int
    steer: Steer
    win: float
    round_class: int
    times: int  # that it has the prize
    host_class: int  # that of the round before it was forced
    odds: float  # as a share of its host's class, if it were the only try in that class
    others: frozenset[Prize]  # the prizes forced earlier that it also has


@dataclass
class Forced:
    """What the tries of one lever have found."""

    lever: Lever
    census: Census
    tries: Counter[int]  # by the class of the host
    samples: list[ForcedRound]

    def share_of(self, sample: ForcedRound) -> float:
        """Returns the share of all rounds that a sample stands for."""
        class_share = int(self.census.counts[sample.host_class]) / self.census.totals.rounds
        return class_share * sample.odds / self.tries[sample.host_class]

    def total(self, figure: Callable[[ForcedRound], float]) -> tuple[float, float]:
        """Returns a figure's mean over all rounds, where one without the prize counts as 0, and its standard error."""
        by_host: dict[int, defaultdict[int, float]] = {
            host_class: defaultdict(float) for host_class in self.tries
        }
        for sample in self.samples:
            by_host[sample.host_class][sample.round] += self.share_of(sample) * figure(sample)
        mean = 0.0
        variance = 0.0
        for host_class, parts in by_host.items():
            # The tries on one host are alike, so it is the hosts that count as the sample.
            hosts = min(self.tries[host_class], len(self.census.members[host_class]))
            of_the_class = sum(parts.values())
            mean += of_the_class
            variance += sum(part**2 for part in parts.values()) - of_the_class**2 / (hosts + 1)
        return mean, math.sqrt(max(0, variance))

    def is_thin(self, sample: ForcedRound) -> bool:
        return bool(self.census.counts[sample.round_class] <= THIN)


class Forcer:
    """Forces prizes in one mode."""

    def __init__(self, engine: Engine, census: Census) -> None:
        self.engine = engine
        self.census = census
        self._hosts: dict[int, DrawWatcher] = {}
        self._events = 0
        self.scouts = {
            round_class: [replay(engine, int(number)) for number in members["round"][:SCOUTS]]
            for round_class, members in sorted(census.members.items())
        }

    def force(self, prize: Prize, earlier: list[Prize]) -> Forced | None:
        """Tries each lever until one brings the prize. Returns None if none does."""
        for lever in levers_for(self.engine.game, prize):
            forced = Forced(lever, self.census, Counter(), [])
            dice = random.Random(f"{self.engine.key} {prize.title}")
            self._events = 0
            while not self._is_done(forced):
                self._try_more(forced, prize, earlier, dice)
            if forced.samples:
                return forced
        return None

    def _is_done(self, forced: Forced) -> bool:
        if not forced.samples:
            return forced.tries.total() > _TRIES_TO_GIVE_UP or self._events > 4 * _EVENTS_FOR_A_BOOK
        odds, odds_error = forced.total(lambda sample: sample.times)
        if odds_error > _ODDS_ERROR * odds and self._events < _EVENTS_FOR_A_BOOK:
            return False
        _, win_error = forced.total(lambda sample: sample.win * forced.is_thin(sample))
        is_sure = win_error / self.census.totals.cost <= max(_RTP_ERROR, self.census.totals.rtp.error / 4)
        return is_sure or self._events > _EVENTS_FOR_THE_RTP

    def _try_more(self, forced: Forced, prize: Prize, earlier: list[Prize], dice: random.Random) -> None:
        """Makes another batch of tries.

        A class gets tries by the root of its share of the sites, so that rare classes are tried too.
        """
        claims = {}
        for host_class, scouts in self.scouts.items():
            sites = sum(len(forced.lever.sites(scout.watcher)) for scout in scouts) / len(scouts)
            claims[host_class] = math.sqrt(self.census.counts[host_class] * (sites + _SITES_UNSEEN))
        batch = max(_FIRST_TRIES, forced.tries.total())
        for host_class, claim in claims.items():
            hosts = self.census.members[host_class]["round"]
            for _ in range(math.ceil(batch * claim / sum(claims.values()))):
                number = int(hosts[forced.tries[host_class] % len(hosts)])
                forced.tries[host_class] += 1
                if sample := self._try(forced.lever, number, host_class, prize, earlier, dice):
                    forced.samples.append(sample)

    def _try(
        self,
        lever: Lever,
        number: int,
        host_class: int,
        prize: Prize,
        earlier: list[Prize],
        dice: random.Random,
    ) -> ForcedRound | None:
        if number not in self._hosts:
            self._hosts[number] = replay(self.engine, number).watcher
        host = self._hosts[number]
        sites = lever.sites(host)
        self._events += 1
        if not sites:
            return None
        steer = lever.pull(host, dice.choice(sites), dice)
        try:
            steered = replay(self.engine, number, steer)
        except SlotvizError as error:
            raise SlotvizError(f"{error} The round was made to bring {prize.title}.") from None
        self._events += len(steered.round.events)
        times = steered.times_of(prize)
        if not times:
            return None
        odds = len(sites) / lever.likelihood(steered.watcher)
        others = frozenset(other for other in earlier if steered.times_of(other))
        win = float(steered.round.payout)
        return ForcedRound(number, steer, win, self._class_of(steered), times, host_class, odds, others)

    def _class_of(self, steered: Replay) -> int:
        table = table_of([(0, summarise(steered.round))])
        return int(classed_rounds(table, bonuses_of(self.engine.game))["class"][0])
