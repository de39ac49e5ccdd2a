"""A reading, and the evidence for it, in words."""

from slotviz.books.inference.outcome import NO_BOARD
from slotviz.books.inference.trials import Trial
from slotviz.books.mapping.format import MappingRule, Rules
from slotviz.books.sdk.dialect import Dialect
from slotviz.rounds.checks.table import BOARD_CHECKS, TOTAL_CHECKS, Check
from slotviz.words import counted, listed

_DOINGS = {
    "reveal": "it lands a spin's board",
    "winInfo": "it pays wins",
    "tumbleBoard": "it is a tumble",
    "replace_board": "it replaces the board",
    "set_cells": "it changes cells",
    "set_reels": "it fills reels",
    "remove_cells": "it removes cells",
    "hold_cells": "it holds cells",
    "move_cells": "it moves cells",
    "give_values": "it gives cells values",
    "meter": "it sets a meter",
    "multiply": "it sets a multiplier for the wins to come",
    "collect": "it collects prizes",
    "point": "it only points at cells",
    "banner": "it is a banner",
    "nothing": "it does nothing, and is left out",
    "unknown": "it is left unknown",
    "setWin": "it states the spin's win",
    "updateTumbleWin": "it states the tumbles' win so far",
    "setTotalWin": "it states the round's win so far",
    "finalWin": "it states the round's final win",
    "freeSpinEnd": "it ends the free spins",
    "freeSpinTrigger": "it starts free spins",
    "freeSpinRetrigger": "it adds free spins",
    "updateFreeSpin": "it counts free spins",
    "updateGlobalMult": "it sets the global multiplier",
    "updateGrid": "it gives positions multipliers",
    "wincap": "it says that the cap is reached",
}
_LAYOUTS = {
    "row_first": "each cell row first",
    "by_reel": "cells listed by reel",
    "line": "a row for each reel",
    "grid": "cells marked in a grid",
    "down": "cells numbered down the reels",
    "across": "cells numbered along the rows",
}
_FLAGS = {
    "ahead": "on the board that follows",
    "bottom_first": "new symbols listed from the bottom",
    "tumbles": "as a tumble where it follows wins",
    "lasts": "beyond this spin",
    "paid_later": "paid by a later event",
}


def reading_in_words(rules: Rules, dialect: Dialect) -> str:
    return ", and then ".join(_rule_in_words(rule, dialect) for rule in rules)


def _rule_in_words(rule: MappingRule, dialect: Dialect) -> str:
    kind = rule.does or rule.as_ or ""
    doing = _DOINGS.get(kind, f"it is the SDK's {kind}")
    if rule.does == "multiply" and (rule.scales or {"before", "after"} & set(rule.fields.values())):
        doing = "it multiplies the spin's win"
    details = [
        f"{ours} from {theirs.lstrip('.')}" for theirs, ours in rule.fields.items() if ours != "ignored"
    ]
    details += [f"{theirs.lstrip('.')} left out" for theirs, ours in rule.fields.items() if ours == "ignored"]
    if rule.was:
        details.append(f"every {rule.was}")
    if rule.symbol:
        details.append(f"to {rule.symbol}")
    if rule.unit == "bets":
        details.append("amounts in bets")
    if rule.cells in _LAYOUTS:
        details.append(_LAYOUTS[rule.cells])
    if rule.row_offset not in (None, dialect.row_offset):
        details.append(f"row offset {rule.row_offset}, where the rest of the book has {dialect.row_offset}")
    if rule.reel_offset:
        details.append("reels counted from 1")
    if rule.padding is not None:
        details.append("padded" if rule.padding else "not padded")
    if rule.board_order:
        details.append(f"a list of {rule.board_order}")
    details += [words for flag, words in _FLAGS.items() if getattr(rule, flag)]
    if not kind:
        return f"it has {listed(details)}"
    return f"{doing} [{'; '.join(details)}]" if details else doing


def evidence_in_words(trial: Trial) -> str:
    broken_books = trial.broken - trial.undecided
    broken = f"breaks {counted(len(broken_books), 'book')}" if broken_books else "breaks none"
    if not trial.mended:
        agreeing = f", and {counted(trial.passes, 'more check')} hold with it" if trial.passes > 1 else ""
        return f"it mends none of {counted(trial.books, 'book')}, {broken}{agreeing}"
    return (
        f"{listed(_tests(trial.mended_rules))} in {len(trial.explained)} of the "
        f"{counted(trial.at_stake, 'book')} that can tell, and not without it; it {broken}"
    )


def _tests(rules: set[str]) -> list[str]:
    of_tumbles = {Check.TUMBLE_MISMATCH, Check.REEL_HEIGHT, Check.UNFILLED_GAP}
    tests = {
        "the round has a board": {NO_BOARD},
        "winners match the board": BOARD_CHECKS - of_tumbles,
        "tumbles fit": of_tumbles,
        "totals add up": TOTAL_CHECKS,
        "free spins count": {Check.FREE_SPIN_COUNT},
    }
    return [words for words, its_rules in tests.items() if rules & its_rules] or ["wins pay as they should"]
