"""Learning from the first rounds how a game shows things, and then holding each round against that."""

import re
from dataclasses import dataclass, field

from slotviz.live.browser.trace import Box
from slotviz.live.test.badges import badges_in, judge_badges, learn_badges
from slotviz.live.test.balance import judge_balance
from slotviz.live.test.boards import judge_boards
from slotviz.live.test.counter import judge_counter
from slotviz.live.test.doubts import learn_harmless, without_guesses
from slotviz.live.test.expected import Expected
from slotviz.live.test.findings import Judgement, PageFinding, Unchecked
from slotviz.live.test.highlights import judge_highlights, learn_lighting
from slotviz.live.test.layouts import Sample, learn_layouts
from slotviz.live.test.legibility import judge_legibility
from slotviz.live.test.meters import Meter, Readouts, Role, Slot, read_meters
from slotviz.live.test.money import Money
from slotviz.live.test.roles import RoleLearner
from slotviz.live.test.symbols import first_lessons, judge_symbols, learn_pictures, lessons_of
from slotviz.live.test.take import Take
from slotviz.live.test.totals import QUANTITIES, Totals, judge_totals, learn_habits, totals_of
from slotviz.live.test.tracking import Meanings, track
from slotviz.live.test.values import judge_values, learn_values
from slotviz.live.test.watched import Watched

# The first finds the boards by their resting pictures, and the second by their lit ones too.
_LEARNING_PASSES = 2
_TOPIC_LENGTH = 100  # letters of a logged error that tell its kind. What follows is usually its data.


@dataclass
class Given:
    """What the settings say, which overrules what would be learnt."""

    meanings: Meanings = field(default_factory=dict)
    board: Box | None = None
    meters: list[Meter] = field(default_factory=list)


class Judge:
    """For one game at one size. Making it does all the learning."""

    def __init__(
        self, rounds: list[tuple[Take, Expected]], size: tuple[int, int], money: Money, given: Given
    ) -> None:
        self.screen = Box(size[0] / 2, size[1] / 2, *size)
        self.money = money
        self.layouts = learn_layouts([Sample(take.trace, expected) for take, expected in rounds], given.board)
        self.pictures = learn_pictures(list(first_lessons(self.layouts)), given.meanings)
        for _ in range(_LEARNING_PASSES):
            watched = [self.watch(take, expected) for take, expected in rounds]
            self.pictures = learn_pictures(list(lessons_of(watched)), given.meanings)
        self.teachers = [self.watch(take, expected) for take, expected in rounds]
        self.lighting = learn_lighting(self.teachers, self.pictures)
        self.values = learn_values(self.teachers)
        self.badges = learn_badges(self.teachers, money, self.values)
        self.meters = list(given.meters)
        readouts = [(one, self._read(one, learning=True)) for one in self.teachers]
        self.meters = [meter for meter in self.meters if meter.example]
        roles = RoleLearner(readouts, money)
        roles.learn(self.meters)
        self.lags = roles.lags
        self.habits = {
            meter: learn_habits([totals_of(one, numbers, meter, money) for one, numbers in readouts])
            for meter in self.meters
            if meter.role in QUANTITIES
        }
        self._first_verdicts = {id(one): self._judge(one) for one in self.teachers}
        self.harmless = learn_harmless((one, self._first_verdicts[id(one)]) for one in self.teachers)

    def watch(self, take: Take, expected: Expected) -> Watched:
        return Watched(take, expected, track(take.trace, expected, self.layouts, self.pictures.meanings))

    def _read(self, watched: Watched, learning: bool = False) -> Readouts:
        badges = [badge.appearance for badge in badges_in(watched, self.badges, self.values)]
        values = [text for text in watched.texts if self.values.is_a_value(text, watched)]
        return read_meters(watched, self.meters, [*badges, *values], learning)

    def judge(self, watched: Watched) -> Judgement:
        verdict = self._first_verdicts.pop(id(watched), None) or self._judge(watched)
        verdict = without_guesses(watched, verdict, self.harmless)
        verdict.findings.sort(key=lambda finding: finding.step or 0)
        for finding in verdict.findings:
            board = watched.stretch_at(finding.frame or 0).seen or next(iter(watched.seen), None)
            finding.board = board.box if board else None
        return verdict

    def _judge(self, watched: Watched) -> Judgement:
        verdict = judge_boards(watched, self.layouts, self.screen)
        ignores_its_round = any(finding.rule == "other-round" for finding in verdict.findings)
        readouts = self._read(watched)
        if ignores_its_round:
            message = "The game shows another round, so its cells and wins were not checked."
            verdict.unchecked.append(Unchecked(message, essentials=("boards", "highlights", "win")))
        else:
            verdict.add(judge_symbols(watched, self.pictures))
            verdict.add(judge_values(watched, self.values, self.pictures, self.money))
            verdict.add(judge_highlights(watched, self.pictures, self.lighting))
            verdict.add(
                judge_badges(watched, badges_in(watched, self.badges, self.values), self.badges, self.money)
            )
            verdict.add(judge_totals(watched, readouts, self.habits, self.money))
            verdict.add(judge_counter(watched, readouts, self.lags))
            verdict.unchecked += _unknown_texts(watched, readouts, self.meters, self.money)
        verdict.add(judge_balance(watched, readouts, self.money))
        verdict.add(judge_legibility(watched, self.screen))
        verdict.findings += _troubles(watched)
        if watched.take.unread_canvas:
            verdict.unchecked.append(
                Unchecked("The page has a canvas that cannot be read, such as one of three.js.")
            )
        return verdict


def _unknown_texts(watched: Watched, readouts: Readouts, known: list[Meter], money: Money) -> list[Unchecked]:
    """One for each sort of text. One that only repeats a true amount, as a flash behind it does, is left out."""
    unchecked: dict[Slot, Unchecked] = {}
    for meter, numbers in readouts.items():
        if meter.role is not Role.UNKNOWN:
            continue
        amounts = Totals(watched, numbers, Role.WIN, money)
        for shown in numbers:
            is_true = meter.slot.form == "money" and amounts.explanations(shown)
            if shown.is_new and shown.reading.settled and shown.numeral.value and not is_true:
                first = next(
                    (one for one in known if one.slot == meter.slot and one.role is Role.UNKNOWN), meter
                )
                message = (
                    f"What {first.name} stands for is not known. It reads, for one, '{first.example[:40]}'."
                )
                unchecked.setdefault(
                    meter.slot, Unchecked(message, watched.stretch_at(shown.reading.start).step)
                )
    return list(dict.fromkeys(unchecked.values()))


def _troubles(watched: Watched) -> list[PageFinding]:
    """What went wrong in the page, or between it and the server."""
    take = watched.take
    last_frame = max(0, take.trace.frames - 1)
    findings = []
    for error in {error.text: error for error in reversed(take.errors)}.values():
        frame = min(error.frame, last_frame)
        finding = page_error(error.text, error.thrown)
        finding.step = watched.stretch_at(frame).step
        finding.frame = frame
        findings.append(finding)
    for refusal in dict.fromkeys(take.refusals):
        findings.append(PageFinding("bad-request", refusal, shown=refusal, step=0, topic=refusal))
    if take.failure:
        step = watched.stretches[-1].step
        topic = re.sub(r"\d+", "#", take.failure)
        findings.append(
            PageFinding("round-never-ends", take.failure, step=step, topic=topic, frame=last_frame)
        )
    return findings


def page_error(text: str, thrown: bool) -> PageFinding:
    text = re.sub(r"https?://localhost:\d+", "", text)[:400]
    if thrown:
        return PageFinding("page-error", f"The page threw {text}", shown=text, topic=text)
    topic = re.sub(r"\d+", "#", text[:_TOPIC_LENGTH])
    return PageFinding("page-error", f"The page logged: {text}", "warning", shown=text, topic=topic)
