"""A finished run, as JSON and as a folder that the window and the next run can read."""

import hashlib
import json
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from slotviz.errors import SlotvizError
from slotviz.files.atomic import check_is_free, write_file
from slotviz.files.guard import real_path
from slotviz.files.text import read_bytes
from slotviz.findings.verdict import UNVERIFIABLE, Verdict, verdict_of
from slotviz.frontend.browser.trace import Box
from slotviz.frontend.check.essentials import is_waived
from slotviz.frontend.check.findings import PageFinding, PageUnchecked
from slotviz.frontend.check.judge.timing import Measure

FORMAT = 1
RUN_FILE = "run.json"
_LARGEST_RUN_FILE = 256 << 20
_FINDING_KEYS = (
    "rule",
    "severity",
    "round",
    "mode",
    "size",
    "step",
    "cells",
    "expected",
    "shown",
    "message",
    "command",
    "game_command",
)


@dataclass
class PlayedRound:
    round: int | str
    mode: str
    size: str
    seconds: float = 0  # that it takes to play
    texts: list[str] = field(default_factory=list)  # all that it showed, but for the balance and the clock
    seed: int = 0
    forced: str = ""
    trace: str = ""  # the name of its trace's file, in a run that keeps them
    checked: dict[str, int] | None = None  # a baseline may lack this
    beats: list[Measure] = field(default_factory=list)
    theme_beats: list[Measure] = field(default_factory=list)

    @property
    def name(self) -> str:
        forced = " (forced)" if self.forced else ""
        return f"{self.mode} round {self.round}{forced} at {self.size}"


@dataclass
class LearntMeter:
    role: str
    why: str
    label: str
    example: str
    style: str
    form: str
    place: int
    box: Box


@dataclass
class Learnt:
    """The settings of one size, whether stated or detected, as --json and baselines have them."""

    size: str
    taught_by: list[str] = field(default_factory=list)  # the set-up rounds
    gestures: dict[str, str] = field(default_factory=dict)
    board: Box | None = None
    symbols: dict[str, list[str]] = field(default_factory=dict)
    lit_by: list[str] = field(default_factory=list)
    meters: list[LearntMeter] = field(default_factory=list)
    badges: list[str] = field(default_factory=list)  # their fonts
    labels: dict[str, Box] = field(default_factory=dict)  # the texts that never change, with their places


@dataclass
class TwiceDrawn:
    """One moment drawn twice over, so that what differs between the two is known to be restless."""

    name: str
    size: str
    pictures: list[str]
    texts: list[Box]


@dataclass
class SetupView:
    """A picture of the game in one frame of a trace, on which the Game tab draws what was detected."""

    title: str
    trace: str
    frame: int
    picture: str = ""


@dataclass
class Acceptance:
    """A finding that the settings accept, with all that it stood for in this run."""

    rule: str
    message: str
    reason: str
    findings: list[PageFinding]
    was_tried: bool  # its round was played, if it names one


@dataclass
class Run:
    source: str
    front: str
    format: int = FORMAT
    game: str = ""  # the source's id
    rounds: list[PlayedRound] = field(default_factory=list)
    checked: dict[str, int] = field(default_factory=dict)
    findings: list[PageFinding] = field(default_factory=list)
    unchecked: list[PageUnchecked] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # the names given to --skip
    not_covered: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    learnt: list[Learnt] = field(default_factory=list)
    moments: list[TwiceDrawn] = field(default_factory=list)
    art: dict[str, str] = field(default_factory=dict)  # a hash of each image file that the game loaded
    accepted: list[Acceptance] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # what was on the page and could not be read
    # All that it takes to judge the traces again.
    settings: dict[str, Any] = field(default_factory=dict)  # as stated, with what detection added
    settings_file: str = ""
    setup_rounds: list[PlayedRound] = field(default_factory=list)
    views: list[SetupView] = field(default_factory=list)
    theme: str | None = None  # that the beats are held against
    profile: str | None = None
    play_flags: list[str] = field(default_factory=list)  # for the commands of findings
    serve_flags: list[str] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)  # JPEGs, by name

    @property
    def traces(self) -> set[str]:
        return {
            played.trace
            for played in (*self.setup_rounds, *self.rounds)
            if _is_own_name(played.trace, ".npz")
        }

    @property
    def complete(self) -> bool:
        return not self.unchecked

    def unconfirmed(self) -> dict[str, PageUnchecked]:
        """Returns each essential that was neither confirmed nor waived, with the first reason."""
        reasons: dict[str, PageUnchecked] = {}
        for unchecked in self.unchecked:
            for name in unchecked.essentials:
                if not is_waived(name, self.skipped):
                    reasons.setdefault(name, unchecked)
        return reasons

    def has_unchecked(self, strict: bool) -> bool:
        """Tells whether something that was not checked keeps the run from passing."""
        wants_everything = strict and UNVERIFIABLE not in self.skipped
        has_others = any(not unchecked.essentials for unchecked in self.unchecked)
        return bool(self.unconfirmed()) or (wants_everything and has_others)

    def verdict(self, strict: bool) -> Verdict:
        return verdict_of(self.findings, strict, self.has_unchecked(strict))

    def add_picture(self, jpeg: bytes) -> str:
        name = f"{hashlib.sha256(jpeg).hexdigest()[:16]}.jpg"
        self.pictures[name] = jpeg
        return name

    def unchecked_counts(self) -> list[tuple[PageUnchecked, int]]:
        """Returns the first unchecked part with each message, and how often that message comes.

        Those that keep a run from passing come first, and then the commonest.
        """
        counts = Counter(unchecked.message for unchecked in self.unchecked)
        firsts = {unchecked.message: unchecked for unchecked in reversed(self.unchecked)}
        pairs = [(firsts[message], count) for message, count in counts.most_common()]
        return sorted(pairs, key=lambda pair: not pair[0].essentials)


def _plain(run: Run) -> dict[str, Any]:
    plain: dict[str, Any] = TypeAdapter(Run).dump_python(run, mode="json", exclude={"pictures"})
    return plain


def as_json(run: Run, strict: bool) -> dict[str, Any]:
    """Returns what --json prints."""
    plain = _plain(run)
    return {
        **run.verdict(strict).as_json(),
        "unconfirmed": list(run.unconfirmed()),
        "complete": run.complete,
        "rounds": [
            {key: fields[key] for key in ("round", "mode", "size", "seconds")}
            | {"beats": _beats_as_json(played.beats)}
            for fields, played in zip(plain["rounds"], run.rounds, strict=True)
        ],
        "checked": run.checked,
        "findings": [finding.as_json(*_FINDING_KEYS) for finding in run.findings],
        "accepted": [
            {
                "rule": acceptance.rule,
                "message": acceptance.message,
                "reason": acceptance.reason,
                "findings": len(acceptance.findings),
            }
            for acceptance in run.accepted
        ],
        **{key: plain[key] for key in ("unchecked", "unread", "not_covered", "notes", "learnt")},
    }


def _beats_as_json(beats: list[Measure]) -> list[dict[str, object]]:
    return [
        {
            "step": beat.step,
            "beat": beat.lane,
            "start_ms": round(1000 * beat.start),
            "duration_ms": round(1000 * beat.length),
        }
        for beat in beats
    ]


def is_run(path: Path) -> bool:
    return (path / RUN_FILE).is_file() or (path.name == RUN_FILE and path.is_file())


def check_run_folder(folder: Path) -> None:
    """Raises unless a run can be saved there with nothing of the user's lost."""
    if not (real_path(folder) / RUN_FILE).is_file():
        check_is_free(folder)
        return
    try:
        load_run(folder / RUN_FILE)
    except SlotvizError:
        raise SlotvizError(
            f"{folder / RUN_FILE}: is not a run that this slotviz saved. Nothing was changed. Name a new folder."
        ) from None


def save_run(run: Run, folder: Path, traces: Path | None = None) -> None:
    """Saves a run, with the traces from the folder `traces`.

    The run file comes last, so an earlier run stays whole till then.
    """
    check_run_folder(folder)
    old = load_run(folder) if is_run(folder) else Run("", "")
    for name, jpeg in run.pictures.items():
        write_file(folder / name, jpeg, "update")
    if traces:
        for name in run.traces:
            write_file(folder / name, (traces / name).read_bytes(), "update")
    write_file(folder / RUN_FILE, json.dumps(_plain(run), ensure_ascii=False), "update")
    for name in {*old.pictures, *old.traces} - {*run.pictures, *run.traces}:
        (folder / name).unlink(missing_ok=True)


def _is_own_name(name: str, suffix: str) -> bool:
    """Tells whether a name is one that slotviz gives.

    A run file may have been edited, and must not lead outside its folder.
    """
    return bool(re.fullmatch(r"[0-9a-f]{16}", name.removesuffix(suffix))) and name.endswith(suffix)


def load_run(path: Path) -> Run:
    file = path if path.name == RUN_FILE else path / RUN_FILE
    remedy = "Run 'slotviz test' again to save a new one."
    data = read_bytes(file, _LARGEST_RUN_FILE)
    try:
        run = TypeAdapter(Run).validate_json(data)
    except ValidationError as error:
        raise SlotvizError(f"{file}: is not a saved run ({error.errors()[0]['msg']}). {remedy}") from None
    if not {"format", "rounds", "findings"} <= json.loads(data).keys():
        raise SlotvizError(f"{file}: is not a saved run. {remedy}")
    if run.format != FORMAT:
        raise SlotvizError(
            f"{file}: is in format {run.format}, which this slotviz does not read. Update slotviz."
        )
    findings = [*run.findings, *(finding for acceptance in run.accepted for finding in acceptance.findings)]
    names = [name for finding in findings for name in (finding.picture, finding.earlier_picture)]
    names += [name for moment in run.moments for name in moment.pictures]
    names += [view.picture for view in run.views]
    for name in names:
        if _is_own_name(name, ".jpg") and (file.parent / name).is_file():
            run.pictures[name] = read_bytes(file.parent / name)
    return run
