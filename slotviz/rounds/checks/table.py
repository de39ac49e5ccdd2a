"""Every check of the audit, with its severity and what it means. The manual's list is made from this table."""

from enum import StrEnum
from typing import Literal, Self

Severity = Literal["error", "warning", "note"]
# The first three say which unconfirmed events could explain a failure. The next three are switched on or off whole.
Topic = Literal["board", "totals", "features", "presentation", "uk", "stake", "other"]


class Check(StrEnum):
    """A check equals its name. Users know that as a rule's name, in `--skip` and in reports, so it never changes."""

    severity: Severity
    topic: Topic
    description: str

    def __new__(cls, name: str, severity: Severity, topic: Topic, description: str) -> Self:
        check = str.__new__(cls, name)
        check._value_ = name
        check.severity = severity
        check.topic = topic
        check.description = description
        return check

    WRONG_SYMBOL = (
        "wrong-symbol",
        "error",
        "board",
        "A highlighted cell holds neither the winning symbol nor a wild that may stand for it.",
    )
    WRONG_SHAPE = (
        "wrong-shape",
        "error",
        "board",
        "A line win is not an unbroken run on its line, a ways win skips a reel, or a cluster is not connected. "
        "Or a win leaves out a cell of its own symbol that continues it, or states another count than its cells give.",
    )
    OFF_BOARD = ("off-board", "error", "board", "A position lies outside the visible board.")
    TRIGGER_WITHOUT_SCATTER = (
        "trigger-without-scatter",
        "error",
        "features",
        "A trigger, retrigger or pick points at a cell that is no scatter, or there is none.",
    )
    TUMBLE_MISMATCH = (
        "tumble-mismatch",
        "error",
        "board",
        "A tumble removes a cell that did not win, or leaves one that did. Scatters and protected winners "
        "may stay. A multiplier or a prize that has been used may leave.",
    )
    REEL_HEIGHT = (
        "reel-height",
        "error",
        "board",
        "A tumble brings a reel more or fewer symbols than it lost.",
    )
    WIN_SUM = (
        "win-sum",
        "error",
        "other",
        "Wins or prizes do not add up to their stated total, or a multiplied win is not the product.",
    )
    RUNNING_TOTAL = (
        "running-total",
        "error",
        "totals",
        "A spin's, a bonus's or the round's running total disagrees with what came before it.",
    )
    PAYOUT_MISMATCH = (
        "payout-mismatch",
        "error",
        "totals",
        "`payoutMultiplier` is not the round's final win.",
    )
    WEIGHTS_MISMATCH = (
        "weights-mismatch",
        "error",
        "other",
        "The weights file gives the round another payout, has no row for it, has a row with no book, or has "
        "one row for several books.",
    )
    FREE_SPIN_COUNT = (
        "free-spin-count",
        "error",
        "features",
        "After a trigger, the counter skips or repeats, its total is not what was awarded, or another "
        "number of spins is played. It may count from 0 or from 1.",
    )
    WRONG_PAY = (
        "wrong-pay",
        "error",
        "features",
        "Where the paytable is known, a win pays something else, or its count is not in the paytable.",
    )
    UNPAID_WIN = (
        "unpaid-win",
        "error",
        "features",
        "Where the paytable is known, a win on the board was not paid. A spin in which a wild expands is "
        "judged on the board as it landed, which is how the SDK's sample game pays. In a studio's books a "
        "ways win must start from its own symbol on the first reel, as in the SDK.",
    )
    WRONG_WAYS = (
        "wrong-ways",
        "error",
        "features",
        "A ways win counts another number than its cells give, whether each counts once or by its "
        "multiplier.",
    )
    WRONG_MULTIPLIER = (
        "wrong-multiplier",
        "error",
        "features",
        "A win's multiplier is not the sum, the product or the largest of those on its cells or positions. "
        "Or a global multiplier is announced or stated, and the win is not multiplied by it.",
    )
    OVER_CAP = ("over-cap", "error", "other", "The round pays more than its mode's `max_win` in `config_fe`.")
    BROKEN_BOOK = (
        "broken-book",
        "error",
        "other",
        "A line or an event cannot be read, or a round cannot be played to its end.",
    )
    OFF_STRIP = (
        "off-strip",
        "error",
        "other",
        "Where the books give stops and strips lie beside them, a reel or a refill is not what the strips "
        "give. Wilds may lie over any symbol. A board that fits no set, and any round at its cap, may come "
        "from strips that were not given: these are counted in a notice, and not checked.",
    )
    CHANGE_MISMATCH = (
        "change-mismatch",
        "error",
        "board",
        "A cell that changes did not hold the symbol named, or a board lacks the cells announced for it.",
    )
    UNFILLED_GAP = (
        "unfilled-gap",
        "error",
        "board",
        "Wins are paid while cells that left have not been replaced.",
    )
    HOLD_BROKEN = ("hold-broken", "error", "board", "The next board does not have a held cell.")
    MOVE_MISMATCH = (
        "move-mismatch",
        "error",
        "board",
        "A move starts from an empty cell, or two end on one.",
    )
    VALUE_MISMATCH = (
        "value-mismatch",
        "error",
        "features",
        "A cell pays with another multiplier or prize than it holds, or an empty cell is given a value.",
    )
    MULTIPLIER_SUM = ("multiplier-sum", "error", "other", "A multiplied amount is not the product.")
    COLLECT_SUM = ("collect-sum", "error", "other", "Collected prizes do not add up to their total.")
    ROUNDING = ("rounding", "warning", "other", "A total is off by no more than a hundredth of the bet.")
    DOUBLE_EXPLOSION = ("double-explosion", "warning", "other", "A tumble lists one cell twice.")
    OVERLAY_COLLISION = (
        "overlay-collision",
        "warning",
        "other",
        "Two of a book's wins put `meta.overlay` on one cell, though another is free.",
    )
    OVERLAY_FAR = (
        "overlay-far",
        "warning",
        "other",
        "A book's `meta.overlay` is more than one cell from the win's centre of mass, though a nearer cell "
        "is free.",
    )
    ODD_EVENT = (
        "odd-event",
        "warning",
        "other",
        "A known event lacks a field, so it is shown in part, or as an unknown one.",
    )
    EVENT_INDEX = (
        "event-index",
        "warning",
        "other",
        "The events' `index` does not count up from 0. A front end resumes an interrupted round by it.",
    )
    EVENT_AHEAD = (
        "event-ahead",
        "warning",
        "other",
        "A mapped event changes cells after its spin has ended, and the next board has those cells. Its mapping "
        "probably needs `ahead: true`.",
    )
    BOARD_MISMATCH = (
        "board-mismatch",
        "warning",
        "board",
        "A new board differs in a cell that its event does not list as changed.",
    )
    METER_RANGE = ("meter-range", "warning", "other", "A meter is below 0 or past its end.")
    UNEXPLAINED_MULTIPLIER = (
        "unexplained-multiplier",
        "warning",
        "features",
        "A win is multiplied, though none of its cells has a multiplier and no event gives one. In a game "
        "with `updateGrid`, wins before the round's first grid are counted in a notice instead, as in the "
        "SDK's cluster sample.",
    )
    WIN_LEVEL = (
        "win-level",
        "warning",
        "other",
        "A win at the cap lacks the top `winLevel`, or a win's level is out of order with the game's other "
        "wins.",
    )
    BONUS_TALLY = (
        "bonus-tally",
        "warning",
        "totals",
        "`updateFreeSpin.totalWin` is not what the free spins have won so far.",
    )
    OTHER_MEANING = (
        "other-meaning",
        "warning",
        "other",
        "`winInfo.totalWin` adds up the whole spin, or `setWin` gives only the last tumble. The stage shows "
        "the sum of the wins.",
    )
    AGAINST_INFERENCE = (
        "against-inference",
        "warning",
        "other",
        "A round does not add up under a reading that is only inferred, so it counts as not checked. Confirm the "
        "reading to make this an error.",
    )
    BADGE_BRIEF = (
        "badge-brief",
        "warning",
        "presentation",
        "The theme holds a settled badge for under 500 ms.",
    )
    BADGE_OVERLAP = (
        "badge-overlap",
        "warning",
        "presentation",
        "Two of our badges overlap at the given `--size`.",
    )
    FLASHING = (
        "flashing",
        "warning",
        "presentation",
        "The theme pulses winning cells more than three times a second.",
    )
    LOW_CONTRAST = (
        "low-contrast",
        "warning",
        "presentation",
        "One of the theme's text colours has a contrast under 4.5 against its ground.",
    )
    TEXT_CLIPPED = (
        "text-clipped",
        "warning",
        "presentation",
        "A caption or a badge's text does not fit at the given `--size`.",
    )
    UK_CELEBRATION = (
        "uk-celebration",
        "warning",
        "uk",
        "A return no greater than the stake is celebrated: by the theme, or by a `winLevel` of 6 or more in "
        "the book.",
    )
    UK_CYCLE = (
        "uk-cycle",
        "warning",
        "uk",
        "The round lasts under 2.5 s. The bundled themes are quicker than that on losing rounds; set "
        "`timing.shortest_round: 2500`.",
    )
    STAKE_UPLOAD = (
        "stake-upload",
        "error",
        "stake",
        "The folder breaks a rule of the upload, and would be refused.",
    )
    STAKE_LIMIT = (
        "stake-limit",
        "error",
        "stake",
        "A mode is outside a limit, so the submission would be refused.",
    )
    STAKE_ADVICE = (
        "stake-advice",
        "warning",
        "stake",
        "A mode is outside a limit that only Stake Engine's docs give. Or it has something that studios report as a "
        "cause of refusal: `buy` in its name, a book that players would see again and again, or over 3.1 GB of books.",
    )
    STAKE_NO_EVENTS = (
        "stake-no-events",
        "warning",
        "stake",
        "A book that can be dealt has no events. The upload takes it, but the web-sdk throws on it.",
    )
    STAKE_BET_LIMIT = (
        "stake-bet-limit",
        "note",
        "stake",
        "A mode is over a figure at which Stake Engine lowers the game's highest bet.",
    )
    UNVERIFIABLE = (
        "unverifiable",
        "note",
        "other",
        "A check could not be made, or failed for a reason that may be no fault of the book's. The note says why.",
    )


def checks_of(topic: Topic) -> frozenset[str]:
    return frozenset(check for check in Check if check.topic == topic)


BOARD_CHECKS = checks_of("board")
TOTAL_CHECKS = checks_of("totals")
FEATURE_CHECKS = checks_of("features")
