"""The pictures of a run. Rounds are judged with nothing drawn, so each picture costs playing its round again."""

from __future__ import annotations

import io
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image, ImageDraw

from slotviz.frontend.browser.trace import Box
from slotviz.frontend.check.findings import PageFinding, PageUnchecked
from slotviz.frontend.check.judge.round import sort_texts
from slotviz.frontend.check.judge.timing import frames_of_its_win
from slotviz.frontend.check.judge.winners import lit_frame
from slotviz.frontend.check.result import PlayedRound, Run, SetupView, TwiceDrawn
from slotviz.frontend.check.take import Take
from slotviz.frontend.check.watched import Watched
from slotviz.frontend.serve.sdk import served
from slotviz.sources import Source

if TYPE_CHECKING:
    from slotviz.frontend.check.session import GameSession

_FAULT = (255, 45, 85)
_ALSO = (255, 255, 255)
_FEW_FINDINGS = 12  # each of so few gets its picture
_MOST_A_GROUP = 3
_MOST_PICTURES = 60
_SHORT_ROUND = 40  # events. Such a round is quickly played again
_MOST_QUESTIONS = 8  # that get a picture each


class _Round(NamedTuple):
    """All that it takes to play a round again as it was."""

    source: Source
    take: Take
    events: int  # how many it has
    name: str


class _Moment(NamedTuple):
    trace: str
    frame: int
    texts: set[str]  # that must be on show, or else the picture is of some other moment
    text_places: list[Box]


def _moment(watched: Watched, trace: str, frame: int, marks: Iterable[Box] = ()) -> _Moment:
    on_show = [(reading, text.box_at(frame)) for text in watched.texts if (reading := text.text_at(frame))]
    marked_texts = {
        reading.text
        for reading, box in on_show
        if reading.settled and reading.numerals and any(box.shared_area(mark) for mark in marks)
    }
    return _Moment(trace, frame, marked_texts, [box for _, box in on_show])


def _screens(watched: Watched) -> Iterator[tuple[str, int]]:
    """Yields the frames of a round that show the game's usual screens, each with its name."""
    if watched.take.failure:
        return
    yield "the last board", watched.trace.frames - 1
    if winning := next((board for board in watched.in_order if board.expected.winners), None):
        yield "a win", lit_frame(watched, winning, frames_of_its_win(watched, winning))
    if badges := sort_texts(watched).badges:
        yield "a badge", badges[0].readings[0].middle
    if free := next((board for board in watched.in_order if board.expected.scene.free), None):
        yield "a free spin", free.start + 1


class Photographer:
    """Notes the moments worth a picture as rounds are judged, and draws them at the end."""

    def __init__(self, session: GameSession, run: Run, count_from: int | None) -> None:
        self.session = session
        self.run = run
        self.count_from = count_from
        self.last_pictures: dict[str, bytes] = {}  # of rounds that never ended, by trace
        self._rounds: dict[str, _Round] = {}  # by trace
        self._screens: dict[str, _Moment] = {}  # each from the shortest round that has it
        self._findings: list[tuple[PageFinding, _Moment]] = []
        self._questions: dict[str, _Moment] = {}  # by message

    def note_round(self, source: Source, watched: Watched, played: PlayedRound) -> None:
        name = f"{played.mode} round {played.round}"
        self._rounds[played.trace] = _Round(source, watched.take, len(watched.expected.round.events), name)
        for screen, frame in _screens(watched):
            rival = self._screens.get(screen)
            if not rival or self._rounds[played.trace].events < self._rounds[rival.trace].events:
                self._screens[screen] = _moment(watched, played.trace, frame)

    def note_findings(
        self, watched: Watched, findings: list[PageFinding], questions: list[PageUnchecked]
    ) -> None:
        for finding in findings:
            if finding.frame is not None:
                self._findings.append(
                    (finding, _moment(watched, finding.trace, finding.frame, finding.marks))
                )
        for question in questions:
            if question.frame is not None and len(self._questions) < _MOST_QUESTIONS:
                self._questions.setdefault(
                    question.message, _moment(watched, question.trace, question.frame, question.marks)
                )

    def _drawn(self, moments: Iterable[_Moment]) -> dict[tuple[str, int], bytes]:
        """Returns the pictures by trace and frame."""
        texts: dict[str, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
        for moment in moments:
            texts[moment.trace][moment.frame] |= moment.texts
        pictures = {}
        for trace, its_texts in texts.items():
            source, take, _, _ = self._rounds[trace]
            dealt = served(source, take.address, self.count_from)
            for frame, jpeg in self.session.pictures(dealt, take, its_texts).items():
                pictures[trace, frame] = jpeg
        return pictures

    def draw_findings(self, with_views: bool) -> None:
        to_draw = []
        lengths = [(finding, self._rounds[moment.trace].events) for finding, moment in self._findings]
        chosen = {id(finding) for finding in worth_a_picture(lengths)}
        for finding, moment in self._findings:
            if finding.rule == "round-never-ends" and self.last_pictures[moment.trace]:
                finding.picture = self.run.add_picture(self.last_pictures[moment.trace])
            elif id(finding) in chosen:
                to_draw.append((finding, moment))
        views = self._screens | self._questions if with_views else {}
        pictures = self._drawn([*(moment for _, moment in to_draw), *views.values()])
        for finding, moment in to_draw:
            if jpeg := pictures.get((moment.trace, moment.frame)):
                finding.picture = self.run.add_picture(marked(jpeg, finding.marks))
        for title, moment in views.items():
            jpeg = pictures.get((moment.trace, moment.frame))
            name = self.run.add_picture(jpeg) if jpeg else ""
            self.run.views.append(
                SetupView(title if title in self._screens else "", moment.trace, moment.frame, name)
            )

    def draw_moments(self) -> None:
        """Draws the usual screens for a baseline. Each is drawn twice, to tell what never stands still."""
        twice = [self._drawn(self._screens.values()) for _ in range(2)]
        for screen, moment in self._screens.items():
            key = moment.trace, moment.frame
            if pictures := [self.run.add_picture(drawn[key]) for drawn in twice if key in drawn]:
                name = f"{screen} in {self._rounds[moment.trace].name}"
                self.run.moments.append(
                    TwiceDrawn(name, self.session.page.screen.label, pictures, moment.text_places)
                )


def worth_a_picture(findings: list[tuple[PageFinding, int]]) -> list[PageFinding]:
    """Chooses the findings that get a picture. Each comes with the number of its round's events."""
    if len(findings) <= _FEW_FINDINGS:
        return [finding for finding, _ in findings]
    groups: dict[tuple[str, str], list[tuple[PageFinding, int]]] = {}
    for finding, events in sorted(findings, key=lambda pair: (pair[0].severity, pair[1])):
        groups.setdefault((finding.rule, finding.topic), []).append((finding, events))
    firsts = [group[0][0] for group in groups.values()]
    replayed = {(finding.mode, finding.round) for finding in firsts}
    others = [
        finding
        for group in groups.values()
        for finding, events in group[1:_MOST_A_GROUP]
        if events <= _SHORT_ROUND or (finding.mode, finding.round) in replayed
    ]
    return [*firsts, *others][:_MOST_PICTURES]


def marked(jpeg: bytes, places: Iterable[Box]) -> bytes:
    image = Image.open(io.BytesIO(jpeg)).convert("RGB")
    pen = ImageDraw.Draw(image)
    line = max(2, min(image.size) // 200)
    for box in places:
        across = box.width / 2 + 2 * line
        down = box.height / 2 + 2 * line
        for colour, grown in ((_ALSO, 1), (_FAULT, 0)):
            corners = (
                box.x - across - grown,
                box.y - down - grown,
                box.x + across + grown,
                box.y + down + grown,
            )
            pen.rounded_rectangle(corners, 2 * line, outline=colour, width=line + 2 * grown)
    data = io.BytesIO()
    image.save(data, "JPEG", quality=82)
    return data.getvalue()
