"""Other meanings that studios give the SDK's events. One that fits the books is a hint, and is never applied."""

from slotviz.books.files.sample import picked
from slotviz.books.inference.proof import FEWEST_BOOKS
from slotviz.books.inference.trials import TrialBooks
from slotviz.books.inference.words import reading_in_words
from slotviz.books.mapping.format import Mapping, MappingRule, as_flow
from slotviz.rounds.checks.table import BOARD_CHECKS


def _other_meanings(row_offset: int) -> list[tuple[str, MappingRule]]:
    shifted = [MappingRule.model_construct(row_offset=row_offset + shift) for shift in (-1, 1)]
    return [
        ("tumbleBoard", MappingRule.model_construct(bottom_first=True)),
        ("tumbleBoard", MappingRule.model_construct(padding=False)),
        ("reveal", MappingRule.model_construct(tumbles=True)),
        *(
            (name, rule)
            for name in ("tumbleBoard", "freeSpinTrigger", "boardMultiplierInfo")
            for rule in shifted
        ),
    ]


def hints_for(trial_books: TrialBooks, mapping: Mapping) -> dict[str, str]:
    """Returns a hint for each rule whose failures another meaning of an SDK event would fix."""
    trial_books.restudy(mapping)
    dialect = trial_books.profile.dialect
    hints: dict[str, str] = {}
    for name, rule in _other_meanings(dialect.row_offset):
        books = [] if name in mapping.events else picked(trial_books.having.get(name, []))
        failing = trial_books.failing(name, mapping, books)
        trial = trial_books.trial(name, (rule,), mapping, books if failing else [])
        if len(trial.explained) > len(failing) / 2 and not trial.broken:
            hint = (
                f"The books would fit if, for {name}, {reading_in_words((rule,), dialect)}. "
                f"If that is meant, say so in a mapping: {name}: {as_flow(rule.written())}"
            )
            could_be_chance = len(trial.explained) < FEWEST_BOOKS
            rules = trial.mended_rules & BOARD_CHECKS if could_be_chance else trial.mended_rules
            hints = dict.fromkeys(rules, hint) | hints
    return hints
