"""What a test reports, and the rules that it reports by."""

from collections import Counter
from dataclasses import dataclass, field

from slotviz.findings.finding import Finding, Unchecked
from slotviz.frontend.board_rules import BOARD_RULES
from slotviz.frontend.browser.trace import Box
from slotviz.sources import Address

RULES = {
    **BOARD_RULES,
    "wrong-amount": "A badge, a total, a prize or the bet shows another amount or currency.",
    "inexact-win": "A win is rounded, or is shown as zero.",
    "wallet-decimals": "The balance or the bet has other decimals than its currency.",
    "late-debit": "The balance still holds the bet when the first board has landed.",
    "wrong-multiplier": "A multiplier on a cell, a badge or a meter has another value.",
    "wrong-counter": "The free-spin counter, or the number of spins awarded, is wrong.",
    "wrong-balance": "The balance is not the server's.",
    "win-told-early": "The balance or a total gives a win away before it is shown.",
    "badge-misplaced": "A badge is not where the settings state.",
    "missing-glyph": "A text has a letter that its font lacks.",
    "text-overlap": "Two texts lie on each other.",
    "text-off-screen": "A text leaves the screen.",
    "page-error": "The page throws an exception, or logs an error.",
    "round-never-ends": "The game stalls, or never ends the round on the server.",
    "bad-request": "The game bets unasked, or makes a request that the server must refuse.",
    "wrong-timing": "A beat's length differs from the theme's by more than the tolerance.",
    "checked-less": "Less could be checked than in the baseline.",
    "changed": "Something differs from the baseline.",
}
STAKE_RULES = {
    "stake-outside-host": "The game asks another host for something.",
    "stake-absolute-path": "The game names a file from the site's root, though Stake hosts it in a folder.",
    "stake-space-bar": "Space does not bet.",
    "stake-bet-levels": "The game does not keep to the server's bet levels and default bet.",
    "stake-resume": "A round or its bet does not survive a reload.",
    "stake-replay": "Replay mode does not play the round, covers its board, or calls on a session.",
    "stake-race": "The game bets again before the server has answered /wallet/end-round.",
    "stake-refused-bet": "The game takes no further bet after one has been refused.",
    "stake-social": "Social mode shows a $ or a restricted phrase.",
    "stake-logs": "The game logs errors or game data.",
}


@dataclass
class PageFinding(Finding):
    """A finding in a real game's page, with what is needed to picture it and to judge it again."""

    is_certain: bool = False  # no event of the studio's own could explain it
    trace: str = ""  # the name of the trace that it was found in
    address: Address | None = None
    frame: int | None = None  # of that trace
    marks: tuple[Box, ...] = ()  # the places to mark in the picture. With none, its cells are marked.
    board: Box | None = None  # where the board is in the picture
    picture: str = ""  # its name among the run's pictures
    earlier_picture: str = ""  # the baseline's


@dataclass(frozen=True)
class PageUnchecked(Unchecked):
    """Something in a real game's page that could not be checked, with the question that would settle it."""

    essentials: tuple[str, ...] = ()  # the names of those that it leaves unconfirmed
    question: str = ""  # that the user must answer in the settings, for it to be checked
    frame: int | None = None  # of its trace, in which to see what is asked about
    marks: tuple[Box, ...] = ()
    events: tuple[str, ...] = ()  # the studio's own events that it is about
    trace: str = ""

    @property
    def in_words(self) -> str:
        return f"{self.message} {self.question}".strip()


@dataclass
class Judgement:
    """The findings, unchecked parts and counts of one round, or of many."""

    findings: list[PageFinding] = field(default_factory=list)
    unchecked: list[PageUnchecked] = field(default_factory=list)
    checked: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Judgement") -> None:
        self.findings += other.findings
        self.unchecked += other.unchecked
        self.checked += other.checked
