"""Which rounds are played at which size, and playing them all."""

from collections.abc import Generator
from dataclasses import dataclass, field
from typing import NamedTuple

from slotviz.frontend.browser.gestures import Screen
from slotviz.frontend.check.detect.propose import leaves_something_out
from slotviz.frontend.check.essentials import ESSENTIALS
from slotviz.frontend.check.findings import PageUnchecked
from slotviz.frontend.check.judging import Judge
from slotviz.frontend.check.run import Setup, setup_choices, test_size
from slotviz.frontend.check.stake import check_stake
from slotviz.frontend.serve.dealer import Choice
from slotviz.sources import Address, Source


class Shard(NamedTuple):
    number: int = 1  # from 1
    total: int = 1


@dataclass
class Plan:
    rounds: dict[Screen, list[Choice]] = field(default_factory=dict)
    setup_rounds: dict[Screen, list[Choice]] = field(default_factory=dict)
    checks_stake: bool = False
    not_covered: list[str] = field(default_factory=list)

    @property
    def round_count(self) -> int:
        return sum(map(len, [*self.rounds.values(), *self.setup_rounds.values()]))

    def add_setup_rounds(self, source: Source, judge: Judge) -> None:
        """Adds set-up rounds at the sizes for which the settings leave something out."""
        screens = [screen for screen in self.rounds if leaves_something_out(judge.settings, screen.label)]
        self.setup_rounds = dict.fromkeys(screens, setup_choices(source, judge) if screens else [])


def plan_of(rounds: dict[Screen, list[Choice]], shard: Shard) -> Plan:
    """Returns one shard's plan.

    A shard gets a run of the rounds of about the same length as each other's, so that it loads few sizes.
    """
    every = [(screen, choice) for screen, choices in rounds.items() for choice in dict.fromkeys(choices)]
    lengths = [len(source.round(address).events) for _, (source, address) in every]
    own: dict[Screen, list[Choice]] = {}
    before = 0
    for (screen, choice), length in zip(every, lengths, strict=True):
        middle = (before + length / 2) / sum(lengths)
        before += length
        if int(middle * shard.total) + 1 == shard.number:
            own.setdefault(screen, []).append(choice)
    return Plan(own)


def carry_out(plan: Plan, setup: Setup) -> Generator[str, None, None]:
    """Fills in the judge's run, and yields a line of progress after each round."""
    run = setup.judge.run
    run.game = setup.source.info.id
    run.not_covered = plan.not_covered
    for screen, choices in plan.rounds.items():
        yield from test_size(setup, screen, plan.setup_rounds.get(screen, []), choices)
    if not plan.rounds:
        message = "This shard has no rounds: there are more shards than the rounds can fill. Use fewer."
        run.unchecked.append(PageUnchecked(message, essentials=tuple(ESSENTIALS)))
    base = setup.source.mode_of(Address())
    if any(played.mode != base for played in run.rounds):
        run.notes.append(
            "Rounds of other modes were dealt to a plain spin, so buying them and their prices were not tried."
        )
    if plan.checks_stake and plan.rounds:
        check_stake(setup, next(iter(plan.rounds)))
