"""The readings of one event type that its maker may choose from, each with its evidence."""

import math
from typing import NamedTuple

from slotviz.books.inference.outcome import ShownEffect
from slotviz.books.inference.proof import Prover
from slotviz.books.inference.proposals import proposals
from slotviz.books.inference.trials import Trial
from slotviz.books.inference.words import evidence_in_words, reading_in_words
from slotviz.books.json_values import Json
from slotviz.books.mapping.format import MappingRule, Rules
from slotviz.rounds import events as ev
from slotviz.rounds.round import Round

_MOST_CHOICES = 6  # as many as the Events panel has room for
_MOST_OF_A_KIND = 2  # so that the spellings of one reading do not crowd out the others
_TRIAL_BOOKS = 4  # on which every reading is tried. Only the chosen ones are tried on all
_ALWAYS_POSSIBLE: list[Rules] = [
    (MappingRule.model_construct(does="banner"),),
    (MappingRule.model_construct(does="nothing"),),
]


class Choice(NamedTuple):
    rules: Rules
    reading: str
    evidence: str
    is_supported: bool  # it mends something, and breaks nothing
    example: Round  # one book, read so
    effects: list[ShownEffect]  # of one event in that book


def choices_for(name: str, prover: Prover) -> list[Choice]:
    """Returns the readings to choose from, with the best supported first. `prover` must look at this type alone."""
    prover.find_the_frame()
    trial_books = prover.trial_books
    others = prover.mapping(without=name)
    shortest = sorted(prover.books[name], key=lambda book: len(book["events"]))
    failing = trial_books.failing(name, others, shortest)
    books = (failing + [book for book in shortest if book not in failing])[:_TRIAL_BOOKS]
    candidates = proposals(prover.shapes[name], prover.facts, unprovable_too=True)
    trials = [trial_books.trial(name, candidate.rules, others, books) for candidate in candidates]
    # The sort is stable, so among readings that do as well the likeliest stays first.
    trials.sort(key=lambda trial: (-len(trial.explained), len(trial.broken), -trial.gain))
    chosen = [trial.rules for trial in _distinct(trials)] + _ALWAYS_POSSIBLE
    found = (_choice(name, rules, prover, books) for rules in chosen)
    return [choice for choice in found if choice]


def _distinct(trials: list[Trial]) -> list[Trial]:
    kept: list[Trial] = []
    for trial in trials:
        alike = [other for other in kept if _kinds(other.rules) == _kinds(trial.rules)]
        is_new = all(other.stories != trial.stories for other in alike)
        if is_new and len(alike) < _MOST_OF_A_KIND and len(kept) < _MOST_CHOICES:
            kept.append(trial)
    return kept


def _kinds(rules: Rules) -> list[str | None]:
    return [rule.does or rule.as_ for rule in rules]


def _choice(name: str, rules: Rules, prover: Prover, books: list[Json]) -> Choice | None:
    """Returns a reading with its evidence, or None if it cannot read the event."""
    trial_books = prover.trial_books
    others = prover.mapping(without=name)
    mapping = others.model_copy(update={"events": others.events | {name: rules}})
    for book in books:
        if not (outcome := trial_books.outcome(book, mapping)):
            continue
        effects = [
            effect
            for effect in outcome.effects_of(name)
            if not isinstance(effect.event, ev.Unknown | ev.Fault)
        ]
        if effects or rules[0].does == "nothing":
            trial = trial_books.trial(name, rules, others, prover.books[name], math.inf)
            return Choice(
                rules,
                reading_in_words(rules, trial_books.profile.dialect),
                evidence_in_words(trial),
                bool(trial.explained) and not trial.broken,
                outcome.round,
                [effect for effect in effects if effect.place == effects[0].place],
            )
    return None
