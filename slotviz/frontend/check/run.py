"""Testing a game at one size: its rounds are played, judged and pictured."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from playwright.sync_api import Browser

from slotviz.errors import SlotvizError
from slotviz.frontend.browser.gestures import Inputs, Screen, gestures_in_words
from slotviz.frontend.browser.trace import UNREAD_CANVAS
from slotviz.frontend.check.baseline import art_hashes
from slotviz.frontend.check.cover import setup_rounds
from slotviz.frontend.check.detect.propose import with_guesses
from slotviz.frontend.check.essentials import ESSENTIALS
from slotviz.frontend.check.findings import PageFinding, PageUnchecked
from slotviz.frontend.check.judge.round import page_error
from slotviz.frontend.check.judging import Judge
from slotviz.frontend.check.learnt import labels_of, learnt_from, texts_shown
from slotviz.frontend.check.pictures import Photographer
from slotviz.frontend.check.result import Learnt, PlayedRound
from slotviz.frontend.check.session import BetRefused, GameSession
from slotviz.frontend.check.settings import Settings
from slotviz.frontend.check.take import save_take
from slotviz.frontend.check.watched import Watched
from slotviz.frontend.serve.dealer import Choice
from slotviz.frontend.serve.front import Front
from slotviz.frontend.serve.sdk import served
from slotviz.frontend.serve.session_settings import SessionSettings
from slotviz.sources import Source
from slotviz.words import counted

CANNOT_BE_READ = (
    "Nothing on the game's page can be read: slotviz reads PixiJS, HTML and 2D canvas. Record a round with "
    "'slotviz record', and check the video with 'slotviz verify'."
)


@dataclass
class Setup:
    """What all the sizes of one test share."""

    browser: Browser
    source: Source
    front: Front
    judge: Judge
    terms: SessionSettings = field(default_factory=SessionSettings)
    controls: Inputs = field(default_factory=Inputs)
    count_from: int | None = None
    draws_pictures: bool = False
    draws_moments: bool = False  # for a baseline
    traces: Path | None = None  # the folder in which to keep them
    proposes: bool = False  # whether settings are to be written
    proposal: Settings | None = None  # the settings, with what only the user can confirm
    addresses: set[str] = field(default_factory=set)  # all that the game has asked for
    logs: set[str] = field(default_factory=set)  # all that it has logged, errors apart

    def __post_init__(self) -> None:
        self.controls = self.judge.settings.under(self.controls)

    def session(self, screen: Screen, terms: SessionSettings | None = None) -> GameSession:
        return GameSession(self.browser, self.source, self.front, terms or self.terms, screen, self.controls)

    def note_traffic(self, session: GameSession) -> None:
        self.addresses |= session.page.addresses.keys()
        self.logs |= session.page.logs.keys()

    def watch(self, session: GameSession, choice: Choice) -> Watched:
        """Has the game play a round."""
        dealt = served(*choice, self.count_from)
        if dealt.round.fault:
            raise SlotvizError(dealt.round.fault_report)
        return self.judge.watch(dealt.source, *session.play(dealt))


def setup_choices(source: Source, judge: Judge) -> list[Choice]:
    return [(source, address) for address in setup_rounds(source, source.costs, judge.usual_theme)]


class SizeTest:
    """Tests the game at one size.

    It holds only the set-up rounds' traces, so memory does not grow with the rounds.
    """

    def __init__(self, setup: Setup, session: GameSession) -> None:
        self.setup = setup
        self.session = session
        self.judge = setup.judge
        self.run = setup.judge.run
        self.size = session.page.screen.label
        self.photographer = Photographer(session, self.run, setup.count_from)
        self.set_up: dict[object, tuple[Watched, PlayedRound]] = {}  # by a round's source and address

    def play(self, setup_choices: list[Choice], choices: list[Choice]) -> Iterator[str]:
        """Yields a line of progress after each round."""
        learnt = Learnt(self.size)
        if setup_choices:
            yield from self._detect(setup_choices)
            learnt.taught_by = [f"{played.mode} round {played.round}" for _, played in self.set_up.values()]
        learnt = learnt_from(self.judge.settings, learnt)
        self.run.learnt.append(learnt)
        for choice in choices:
            watched, played = self.set_up.get(_key_of(choice)) or self._take(choice)
            played = replace(played, texts=texts_shown(watched) if self.setup.draws_moments else [])
            learnt.labels = learnt.labels or labels_of(watched)
            questions_before = len(self.run.unchecked)
            findings = self.judge.add(choice[0], watched, played)
            self.photographer.note_round(choice[0], watched, played)
            self.photographer.note_findings(watched, findings, self.run.unchecked[questions_before:])
            yield f"{played.name}: {counted(len(findings), 'finding')}"
        self._note_session(learnt)
        if self.setup.draws_pictures:
            self.photographer.draw_findings(with_views=bool(self.setup.traces))
        if self.setup.draws_moments:
            self.photographer.draw_moments()

    def _take(self, choice: Choice) -> tuple[Watched, PlayedRound]:
        watched = self.setup.watch(self.session, choice)
        take = watched.take
        trace = watched.trace
        has_figures = any(letter.isdigit() for look in trace.looks for letter in look.text)
        if UNREAD_CANVAS in take.unread and not has_figures:
            raise SlotvizError(CANNOT_BE_READ)
        name = f"{secrets.token_hex(8)}.npz"
        if self.setup.traces:
            save_take(self.setup.traces / name, take, trace)
        self.photographer.last_pictures[name] = self.session.last_picture
        dealt = watched.expected.round
        seconds = trace.frames / trace.fps
        return watched, PlayedRound(
            dealt.id, dealt.mode, self.size, seconds, [], take.address.seed, dealt.forced, name
        )

    def _detect(self, choices: list[Choice]) -> Iterator[str]:
        taken = []
        for choice in choices:
            watched, played = self._take(choice)
            taken.append((watched, played))
            self.run.setup_rounds.append(played)
            yield f"{played.name}: played to set up"
        rounds = self.judge.detect([watched for watched, _ in taken])
        for choice, watched, (_, played) in zip(choices, rounds, taken, strict=True):
            self.set_up[_key_of(choice)] = watched, played
            self.photographer.note_round(choice[0], watched, played)
        if self.setup.proposes:
            self.setup.proposal = with_guesses(rounds)

    def _note_session(self, learnt: Learnt) -> None:
        session = self.session
        player = session.player
        if player.spin_gestures:
            learnt.gestures["spin"] = gestures_in_words(player.spin_gestures)
        if player.start_gestures:
            learnt.gestures["start"] = gestures_in_words(tuple(dict.fromkeys(player.start_gestures)))
        findings = [page_error(error.text, error.thrown) for error in dict.fromkeys(session.load_errors)]
        if player.spun_unasked:
            message = "The game bets as it loads, before anything is pressed."
            findings.append(PageFinding("bad-request", message, topic="on load"))
        self.run.findings += [replace(finding, size=self.size) for finding in findings]
        if session.slowed_down:
            self.run.notes.append(
                f"At {self.size} the game got slower from round to round, so its page was loaded again. "
                "It may leave animations running."
            )


def _key_of(choice: Choice) -> object:
    source, address = choice
    return id(source), served(source, address).address


def test_size(
    setup: Setup, screen: Screen, setup_choices: list[Choice], choices: list[Choice]
) -> Iterator[str]:
    """Adds all that it finds to the judge's run, and yields a line of progress after each round."""
    run = setup.judge.run
    with setup.session(screen) as session:
        try:
            yield from SizeTest(setup, session).play(setup_choices, choices)
        except BetRefused as refusal:
            run.findings.append(PageFinding("bad-request", str(refusal), topic="the bet", size=screen.label))
            message = "The game's bet was refused, so its rounds were not played."
            run.unchecked.append(PageUnchecked(message, size=screen.label, essentials=tuple(ESSENTIALS)))
        setup.note_traffic(session)
    if setup.draws_moments:
        run.art |= art_hashes(setup.front, setup.addresses)
