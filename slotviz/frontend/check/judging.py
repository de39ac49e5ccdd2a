"""Turning traces into a run's verdict. It needs no browser, so a saved run can be judged again."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from slotviz.errors import SlotvizError
from slotviz.frontend.browser.trace import Trace
from slotviz.frontend.check.accepted import set_aside
from slotviz.frontend.check.detect.propose import leaves_something_out, propose, with_guesses
from slotviz.frontend.check.findings import PageFinding
from slotviz.frontend.check.judge.round import judge
from slotviz.frontend.check.judge.timing import judge_timing, measured_beats, theme_beats
from slotviz.frontend.check.learnt import learnt_from, with_gestures
from slotviz.frontend.check.result import PlayedRound, Run
from slotviz.frontend.check.settings import Settings
from slotviz.frontend.check.take import Take, load_take
from slotviz.frontend.check.watched import Watched
from slotviz.frontend.expected import expected_of
from slotviz.frontend.serve.session_settings import UNIT
from slotviz.sources import Source
from slotviz.sources.command import reopening_command, serving_command
from slotviz.theme.load import Theme, load_theme
from slotviz.timeline.timeline import Timeline

_COUNTED = "rounds boards cells values wins badges amounts multipliers counters balances bets texts"
_REJECTED_BY_STAKE = ("covered", "wallet-decimals")  # of the rules that otherwise may only warn


class Judge:
    """Judges rounds, and adds what it finds to a run."""

    def __init__(self, run: Run, settings: Settings) -> None:
        self.run = run
        self.settings = settings
        self.usual_theme = load_theme(None)  # steps are the same in every theme
        self.timing_theme: Theme | None = load_theme(run.theme) if run.theme else None

    def watch(self, source: Source, take: Take, trace: Trace) -> Watched:
        timeline = Timeline(source.round(take.address), self.usual_theme)
        return Watched(take, trace, expected_of(timeline), self.settings)

    def detect(self, rounds: list[Watched]) -> list[Watched]:
        """Fills in what the settings leave out. Returns the same rounds under the settings that result."""
        self.settings = propose(rounds)
        return [watched.under(self.settings) for watched in rounds]

    def add(self, source: Source, watched: Watched, played: PlayedRound) -> list[PageFinding]:
        """Judges one round, and returns its findings."""
        run = self.run
        judgement = judge(watched)
        played.beats = measured_beats(watched)
        if self.timing_theme:
            played.theme_beats = theme_beats(watched, Timeline(watched.expected.round, self.timing_theme))
            judgement.add(judge_timing(watched, played.beats, played.theme_beats))
        judgement.checked["rounds"] = 1
        played.checked = dict(+judgement.checked)
        totals = Counter(run.checked) + judgement.checked
        run.checked = dict.fromkeys(_COUNTED.split(), 0) | totals
        run.rounds.append(played)
        run.unread = sorted({*run.unread, *watched.take.unread})
        run.unchecked += [
            replace(unchecked, round=played.round, mode=played.mode, size=played.size, trace=played.trace)
            for unchecked in judgement.unchecked
        ]
        address = watched.take.address
        for finding in judgement.findings:
            finding.round = played.round
            finding.mode = played.mode
            finding.size = played.size
            finding.trace = played.trace
            finding.address = address
            finding.command = reopening_command(
                source.spec, address, finding.step or 0, None, *run.play_flags
            )
            finding.game_command = serving_command(source.spec, address, *run.serve_flags)
        findings = [finding for finding in judgement.findings if finding.rule not in run.skipped]
        run.findings += findings
        return findings


def concluded(run: Run, settings: Settings) -> Run:
    """Returns the run as it is reported: with the profile's severities, and without what is skipped or accepted."""
    findings = [finding for finding in run.findings if finding.rule not in run.skipped]
    if run.profile:
        findings = [
            replace(finding, severity="error") if finding.rule in _REJECTED_BY_STAKE else finding
            for finding in findings
        ]
    final = replace(run, findings=findings, accepted=[], settings=settings.written(), notes=list(run.notes))
    set_aside(final, settings.accepted)
    return final


def saved_round(judge: Judge, source: Source, folder: Path, trace: str) -> Watched:
    watched = judge.watch(source, *load_take(folder / trace))
    take = watched.take
    if abs(take.balance_after - take.balance_staked - take.bet * watched.expected.round.payout) * UNIT > 1:
        raise SlotvizError(
            f"{folder / trace}: is of a round that {source.spec.name} no longer has. Run 'slotviz test' again."
        )
    return watched


def setup_rounds_of(run: Run, size: str) -> list[PlayedRound]:
    """Returns the rounds from which to detect. A run with full settings has played none, and its own rounds serve."""
    return [played for played in run.setup_rounds or run.rounds if played.size == size]


def judged_again(old: Run, folder: Path, source: Source, settings: Settings) -> Run:
    """Returns a saved run's verdict under other settings. What was not found in a trace stays as it was."""
    old_findings = [
        *old.findings,
        *(finding for acceptance in old.accepted for finding in acceptance.findings),
    ]
    run = replace(
        old,
        rounds=[],
        checked={},
        findings=[finding for finding in old_findings if not finding.trace],
        unchecked=[unchecked for unchecked in old.unchecked if not unchecked.trace],
        learnt=[],
    )
    judge = Judge(run, settings)
    for learnt in old.learnt:
        watched_by_trace = {}
        if leaves_something_out(judge.settings, learnt.size):
            traces = [played.trace for played in setup_rounds_of(old, learnt.size)]
            rounds = judge.detect([saved_round(judge, source, folder, trace) for trace in traces])
            watched_by_trace = dict(zip(traces, rounds, strict=True))
        run.learnt.append(learnt_from(judge.settings, learnt))
        for played in old.rounds:
            if played.size == learnt.size:
                watched = watched_by_trace.get(played.trace) or saved_round(
                    judge, source, folder, played.trace
                )
                judge.add(source, watched, replace(played))
    pictures = {(finding.trace, finding.frame, finding.message): finding.picture for finding in old_findings}
    for finding in run.findings:
        if finding.trace:
            finding.picture = pictures.get((finding.trace, finding.frame, finding.message), "")
    return concluded(run, judge.settings)


def confirmed(run: Run, folder: Path, source: Source, settings: Settings) -> Settings:
    """Returns the settings as they are saved, once the user has vouched for what was detected."""
    judge = Judge(run, settings)
    for learnt in run.learnt[:1]:
        rounds = [
            saved_round(judge, source, folder, played.trace) for played in setup_rounds_of(run, learnt.size)
        ]
        settings = with_guesses(rounds)
    return with_gestures(settings, run)
