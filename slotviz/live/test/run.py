"""A whole test: the rounds are played at each size, judged, and pictured."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from playwright.sync_api import Browser

from slotviz.amounts import Number
from slotviz.errors import SlotvizError
from slotviz.live.browser.gestures import Controls, Screen
from slotviz.live.serve.dealer import Choice
from slotviz.live.serve.front import Front
from slotviz.live.serve.sdk import Served, served
from slotviz.live.serve.session_settings import SessionSettings
from slotviz.live.test.baseline import art_hashes
from slotviz.live.test.cover import MOST_LEARNT_FROM, Lineup
from slotviz.live.test.essentials import ESSENTIALS
from slotviz.live.test.expected import Expected, expected_of
from slotviz.live.test.findings import PageFinding, Unchecked
from slotviz.live.test.judge import Judge, page_error
from slotviz.live.test.learnt import learnt_by, texts_shown
from slotviz.live.test.meters import Role
from slotviz.live.test.money import Money
from slotviz.live.test.pictures import marked, worth_a_picture
from slotviz.live.test.result import PlayedRound, Run, TwiceDrawn
from slotviz.live.test.session import BetRefused, GameSession
from slotviz.live.test.settings import Settings
from slotviz.live.test.take import Take
from slotviz.live.test.watched import Watched
from slotviz.sources import Source
from slotviz.sources.command import reopening_command
from slotviz.theme.load import Theme
from slotviz.timeline.timeline import Timeline

CANNOT_BE_READ = (
    "Nothing on the game's page can be read: slotviz reads PixiJS 8, HTML and 2D canvas. Film a round with "
    "'slotviz record', and check the film with 'slotviz verify'."
)
_FEWEST_TEACHERS = 3  # so that two can outvote a third
_COUNTED = (
    "rounds",
    "boards",
    "cells",
    "values",
    "wins",
    "badges",
    "amounts",
    "multipliers",
    "counters",
    "balances",
    "bets",
    "texts",
)
_LIT_AFTER_SECONDS = 0.4  # from a landing. By then games have lit their winners, and not yet removed them.


@dataclass
class Setup:
    """What all the sizes of one test share."""

    browser: Browser
    source: Source
    front: Front
    theme: Theme
    terms: SessionSettings = field(default_factory=SessionSettings)
    controls: Controls = field(default_factory=Controls)
    settings: Settings = field(default_factory=Settings)
    count_from: int | None = None
    skipped: frozenset[str] = frozenset()  # rules
    draws_pictures: bool = False
    draws_moments: bool = False  # for a baseline
    play_flags: list[str] = field(default_factory=list)  # for the command that opens a finding
    addresses: set[str] = field(default_factory=set)  # all that the game has asked for
    logs: set[str] = field(default_factory=set)  # all that it has logged, errors apart

    def session(self, screen: Screen, terms: SessionSettings | None = None) -> GameSession:
        controls = self.settings.under(self.controls)
        return GameSession(self.browser, self.source, self.front, terms or self.terms, screen, controls)

    def note_traffic(self, session: GameSession) -> None:
        self.addresses |= session.page.addresses.keys()
        self.logs |= session.page.logs.keys()


class Replay(NamedTuple):
    """All that it takes to play a round again as it was."""

    choice: Choice
    balance: Number
    frames: int


class SizeTest:
    """One size. It keeps only the takes that it learns from, so memory does not grow with the rounds."""

    def __init__(self, setup: Setup, screen: Screen, run: Run, session: GameSession) -> None:
        self.setup = setup
        self.screen = screen
        self.run = run
        self.session = session
        self.money = Money(setup.terms.currency, setup.terms.language)
        self.to_picture: list[tuple[PageFinding, Replay]] = []

    def play(self, lineup: Lineup) -> Iterator[None]:
        """Yields after each round."""
        first = [*lineup.teachers, *lineup.tested[:MOST_LEARNT_FROM]]
        rounds = []
        for choice in first:
            rounds.append(self._take(choice))
            _require_something_to_read(rounds[0][0])
            yield
        judge = Judge(rounds, self.screen.size, self.money, self.setup.settings.given(self.screen))
        self._note_learning(judge, lineup)
        for watched in judge.teachers[len(lineup.teachers) :]:
            self._judge(judge, watched)
        for choice in lineup.tested[MOST_LEARNT_FROM:]:
            self._judge(judge, judge.watch(*self._take(choice)))
            yield
        self._note_session()
        if self.setup.draws_pictures:
            self._draw_findings()
        if self.setup.draws_moments:
            self._draw_moments(judge.teachers)

    def _served(self, choice: Choice) -> Served:
        return served(*choice, self.setup.count_from)

    def _take(self, choice: Choice) -> tuple[Take, Expected]:
        dealt = self._served(choice)
        if dealt.round.fault:
            raise SlotvizError(dealt.round.fault_report)
        return self.session.play(dealt), expected_of(Timeline(dealt.round, self.setup.theme))

    def _note_learning(self, judge: Judge, lineup: Lineup) -> None:
        learnt = learnt_by(judge, self.session.player)
        teachers = judge.teachers[: len(lineup.teachers)]
        learnt.taught_by = [f"{one.expected.round.mode} round {one.expected.round.id}" for one in teachers]
        self.run.learnt.append(learnt)
        has_meters = any(meter.role not in (Role.UNKNOWN, Role.CONSTANT) for meter in judge.meters)
        if (
            not judge.layouts.grids
            and not has_meters
            and any(one.take.unread_canvas for one in judge.teachers)
        ):
            raise SlotvizError(CANNOT_BE_READ)
        if len(judge.teachers) < _FEWEST_TEACHERS:
            message = (
                "There were too few rounds for one to be outvoted, so a fault may have been learnt as right."
            )
            self.run.unchecked.append(Unchecked(message, size=self.screen.label))

    def _judge(self, judge: Judge, watched: Watched) -> None:
        take = watched.take
        played = watched.expected.round
        size = self.screen.label
        verdict = judge.judge(watched)
        seconds = take.trace.frames / take.trace.fps
        seed = take.dealt.address.seed
        texts = texts_shown(judge, watched) if self.setup.draws_moments else []
        self.run.rounds.append(PlayedRound(played.id, played.mode, size, seconds, texts, seed, played.forced))
        verdict.checked["rounds"] += 1
        self.run.checked = {name: self.run.checked.get(name, 0) + verdict.checked[name] for name in _COUNTED}
        self.run.unchecked += [
            replace(one, round=played.id, mode=played.mode, size=size) for one in verdict.unchecked
        ]
        for finding in verdict.findings:
            if finding.rule in self.setup.skipped:
                continue
            finding.round = played.id
            finding.mode = played.mode
            finding.address = take.dealt.address
            finding.size = size
            spec = take.dealt.source.spec
            finding.command = reopening_command(
                spec, take.dealt.address, finding.step or 0, None, *self.setup.play_flags
            )
            self.run.findings.append(finding)
            if finding.rule == "round-never-ends" and take.last_picture:
                finding.picture = self.run.add_picture(take.last_picture) if self.setup.draws_pictures else ""
            elif finding.frame is not None:
                self.to_picture.append((finding, _replay_of(take)))

    def _note_session(self) -> None:
        session = self.session
        findings = [page_error(error.text, error.thrown) for error in dict.fromkeys(session.load_errors)]
        if session.player.spun_unasked:
            findings.append(
                PageFinding(
                    "bad-request", "The game bets as it loads, before anything is pressed.", topic="on load"
                )
            )
        self.run.findings += [
            replace(one, size=self.screen.label) for one in findings if one.rule not in self.setup.skipped
        ]
        if session.slowed_down:
            self.run.notes.append(
                f"At {self.screen.label} the game got slower from round to round, so its page was loaded again. "
                "It may leave animations running."
            )

    def _draw_findings(self) -> None:
        chosen = {
            id(one) for one in worth_a_picture([(one, replay.frames) for one, replay in self.to_picture])
        }
        by_round: dict[Replay, list[PageFinding]] = defaultdict(list)
        for finding, replay in self.to_picture:
            if id(finding) in chosen:
                by_round[replay].append(finding)
        for replay, findings in by_round.items():
            frames = {finding.frame or 0 for finding in findings}
            pictures = self.session.pictures(self._served(replay.choice), replay.balance, frames)
            for finding in findings:
                if picture := pictures.get(finding.frame or 0):
                    finding.picture = self.run.add_picture(marked(picture, finding.marks))

    def _draw_moments(self, rounds: list[Watched]) -> None:
        for watched, frames in _moments(rounds):
            replay = _replay_of(watched.take)
            twice = [
                self.session.pictures(watched.take.dealt, replay.balance, frames.values()) for _ in range(2)
            ]
            for name, frame in frames.items():
                pictures = [self.run.add_picture(drawn[frame]) for drawn in twice if frame in drawn]
                texts = [text.box_at(frame) for text in watched.texts if text.start <= frame < text.end]
                if pictures:
                    self.run.moments.append(TwiceDrawn(name, self.screen.label, pictures, texts))


def _replay_of(take: Take) -> Replay:
    return Replay((take.dealt.source, take.dealt.address), take.balance_before, take.trace.frames)


def _moments(rounds: list[Watched]) -> Iterator[tuple[Watched, dict[str, int]]]:
    """A few frames that show the game's art: a loss, a lit win and a free spin, each from its shortest round."""
    rounds = sorted(
        (one for one in rounds if not one.take.failure), key=lambda one: len(one.expected.round.events)
    )

    def named(watched: Watched, what: str) -> str:
        return f"{what} in {watched.expected.round.mode} round {watched.expected.round.id}"

    if rounds:
        yield rounds[0], {named(rounds[0], "the last board"): rounds[0].trace.frames - 1}
    boards = [(watched, board) for watched in rounds for board in watched.in_order]
    for watched, board in boards:
        if board.expected.wins:
            when_lit = min(board.start + watched.trace.frames_in(_LIT_AFTER_SECONDS), board.end - 1)
            yield watched, {named(watched, "a win"): when_lit}
            break
    for watched, board in boards:
        if board.expected.scene.free:
            yield watched, {named(watched, "a free spin"): board.start + 1}
            break


def _require_something_to_read(take: Take) -> None:
    has_figures = any(letter.isdigit() for look in take.trace.looks for letter in look.text)
    if take.unread_canvas and not has_figures:
        raise SlotvizError(CANNOT_BE_READ)


def test_size(setup: Setup, screen: Screen, lineup: Lineup, run: Run) -> Iterator[None]:
    """Adds all that it finds to `run`, and yields after each round."""
    with setup.session(screen) as session:
        try:
            yield from SizeTest(setup, screen, run, session).play(lineup)
        except BetRefused as refusal:
            run.findings.append(PageFinding("bad-request", str(refusal), topic="the bet", size=screen.label))
            message = "The game's bet was refused, so its rounds were not played."
            run.unchecked.append(Unchecked(message, size=screen.label, essentials=tuple(ESSENTIALS)))
        setup.note_traffic(session)
    if setup.draws_moments:
        run.art |= art_hashes(setup.front, setup.addresses)
