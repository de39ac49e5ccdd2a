"""Which rounds are played at which size, and playing them all."""

from collections.abc import Generator
from dataclasses import dataclass, field
from typing import NamedTuple

from slotviz.live.browser.gestures import Screen
from slotviz.live.serve.dealer import Choice
from slotviz.live.serve.sdk import served
from slotviz.live.test.cover import Lineup, lineup
from slotviz.live.test.essentials import ESSENTIALS
from slotviz.live.test.findings import Unchecked
from slotviz.live.test.result import Run
from slotviz.live.test.run import Setup, test_size
from slotviz.live.test.stake import check_stake
from slotviz.sources import Address
from slotviz.theme.load import Theme

_ROUNDS_FOR_PROBES = 50  # among which the Stake profile takes the shortest


class Shard(NamedTuple):
    number: int = 1  # from 1
    total: int = 1


@dataclass
class Plan:
    lineups: dict[Screen, Lineup] = field(default_factory=dict)
    checks_stake: bool = False
    not_covered: list[str] = field(default_factory=list)

    @property
    def round_count(self) -> int:
        return sum(len(one.teachers) + len(one.tested) for one in self.lineups.values())


def plan_of(rounds: dict[Screen, list[Choice]], shard: Shard, theme: Theme) -> Plan:
    """A shard gets a run of the rounds of about the same length as each other's, so that it loads few sizes."""
    every = [(screen, choice) for screen, choices in rounds.items() for choice in dict.fromkeys(choices)]
    lengths = [len(source.round(address).events) for _, (source, address) in every]
    own: dict[Screen, list[Choice]] = {}
    before = 0
    for (screen, choice), length in zip(every, lengths, strict=True):
        middle = (before + length / 2) / sum(lengths)
        before += length
        if int(middle * shard.total) + 1 == shard.number:
            own.setdefault(screen, []).append(choice)
    return Plan({screen: lineup(choices, theme) for screen, choices in own.items()})


def carry_out(plan: Plan, setup: Setup, run: Run) -> Generator[None, None, None]:
    """Fills in `run`, and yields after each round."""
    run.game = setup.source.info.id
    run.not_covered = plan.not_covered
    run.skipped = sorted(setup.skipped)
    for screen, its_lineup in plan.lineups.items():
        yield from test_size(setup, screen, its_lineup, run)
    if not plan.lineups:
        message = "This shard has no rounds: there are more shards than the rounds can fill. Use fewer."
        run.unchecked.append(Unchecked(message, essentials=tuple(ESSENTIALS)))
    base = setup.source.mode_of(Address())
    if any(played.mode != base for played in run.rounds):
        run.notes.append(
            "Rounds of other modes were dealt to a plain spin, so buying them and their prices were not tried."
        )
    if plan.checks_stake:
        first_rounds = setup.source.addresses(Address(base), _ROUNDS_FOR_PROBES)
        choices = [(setup.source, address) for address in first_rounds]
        rounds = [served(*choice, setup.count_from) for choice in choices]
        rounds.sort(key=lambda dealt: len(dealt.events))
        # A win of just the bet could be mistaken for the bet's own meter.
        win = next((dealt for dealt in rounds if dealt.round.payout not in (0, 1)), None)
        check_stake(setup, win, rounds[0], run)
