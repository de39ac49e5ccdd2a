"""A run as a page with pictures, as JUnit XML, and in a few lines."""

from functools import partial
from statistics import median

from slotviz.files.markup import Html
from slotviz.findings.junit import Case, junit
from slotviz.findings.report import Gap, IllustratedFinding, Report
from slotviz.frontend.check.essentials import ESSENTIALS
from slotviz.frontend.check.findings import RULES, STAKE_RULES, PageFinding
from slotviz.frontend.check.judge.timing import LANES, Measure
from slotviz.frontend.check.learnt import badges_in_words
from slotviz.frontend.check.result import Acceptance, Learnt, Run
from slotviz.frontend.check.settings import Settings
from slotviz.render.lanes import Bar, lanes_as_svg
from slotviz.words import counted, listed, some_of

_WHOLE_GAME = "the game as a whole"
_MOST_PICTURE_NAMES = 3
_MOST_LANES = 8  # rounds whose beats are drawn
_HOW_TO_ANSWER = (
    "To answer such questions, keep the run with --save DIR, open it with 'slotviz play SOURCE --run DIR', "
    "and choose Set up in the Game tab."
)


def summary(run: Run) -> str:
    errors = sum(finding.severity == "error" for finding in run.findings)
    counts = f"{counted(errors, 'error')} and {counted(len(run.findings) - errors, 'warning')}"
    counts += f" in {counted(len(run.rounds), 'round')}"
    if unconfirmed := run.unconfirmed():
        return f"Not passed: could not check the {listed(unconfirmed)}. {counts}."
    if run.complete:
        return f"{counts}."
    return f"{counts}, and not everything could be checked."


def unconfirmed_in_words(run: Run) -> list[str]:
    """Says of each essential that was not confirmed why that is, and how to waive it."""
    lines = [
        f"{ESSENTIALS[name].title} could not be checked ({unchecked.place}). {unchecked.in_words} "
        f"To waive this, pass --skip {name}."
        for name, unchecked in run.unconfirmed().items()
    ]
    return [*lines, _HOW_TO_ANSWER] if any(unchecked.question for unchecked in run.unchecked) else lines


def accepted_in_words(accepted: Acceptance) -> str:
    if accepted.findings:
        outcome = f"Found {counted(len(accepted.findings), 'time')}."
    elif accepted.was_tried:
        outcome = "It no longer occurs in these rounds."
    else:
        outcome = "Its round was not played."
    return f"Accepted {accepted.rule}: {accepted.message} Reason: {accepted.reason.rstrip('.')}. {outcome}"


def unread_in_words(run: Run) -> list[str]:
    return [f"The page has things that cannot be read: {listed(run.unread)}."] if run.unread else []


def checked_in_words(run: Run) -> str:
    counts = [
        counted(count, name.removesuffix("s"))
        for name, count in run.checked.items()
        if count and name != "rounds"
    ]
    return f"Checked {listed(counts) or 'nothing'}."


def report_of(run: Run, strict: bool) -> Report[PageFinding]:
    """Makes a test case of each round at each size, of the game as a whole, and of what was left unchecked."""
    cases: dict[str, list[PageFinding]] = {_WHOLE_GAME: []}
    names: dict[tuple[str, int | str | None, str], str] = {}
    for played in run.rounds:
        names[played.mode, played.round, played.size] = played.name
        cases[played.name] = []
    for finding in run.findings:
        cases[names.get((finding.mode, finding.round, finding.size), _WHOLE_GAME)].append(finding)
    lines = unconfirmed_in_words(run)
    for first, count in run.unchecked_counts():
        lines.append(f"{first.in_words} ({counted(count, 'time')}, first in {first.place})")
    gaps = [Gap("everything was checked", lines, run.has_unchecked(strict))]
    accepted = [accepted_in_words(acceptance) for acceptance in run.accepted]
    remarks = {"accepted findings": accepted} if accepted else {}
    opening = f"{run.front} against {run.source}. {summary(run)} {checked_in_words(run)}"
    return Report("test", run.source, opening, strict, cases, gaps, remarks)


def junit_of_failure(source: str, message: str) -> bytes:
    """Reports a run that could not be made, so that no earlier file is left to say that it passed."""
    return junit("test", source, [Case("the test ran", [message], "failed")])


def html_report(run: Run, title: str, strict: bool = False) -> str:
    examples_of = partial(_examples_of, run)
    page = report_of(run, strict).page(f"Test of {title}", _limits_of(run), RULES | STAKE_RULES, examples_of)
    _add_timing(page, run)
    page.heading("Rounds")
    rows = [(played.name, f"{played.seconds:g}") for played in run.rounds]
    page.folded_table(counted(len(rows), "round"), ("Round", "Seconds to play"), rows)
    for learnt in run.learnt:
        _add_learnt(page, learnt, badges_in_words(Settings.model_validate(run.settings)))
    return str(page)


def _limits_of(run: Run) -> list[str]:
    lines = unread_in_words(run)
    if run.skipped:
        lines.append(f"Skipped: {listed(run.skipped)}.")
    lines += [f"Not covered. {line}" for line in run.not_covered]
    lines += run.notes
    if not run.theme:
        lines.append("The beats were measured, but compared with no theme. See --theme.")
    return [*lines, "Sound, menus and the look of the art are never judged."]


def _examples_of(run: Run, group: list[PageFinding]) -> list[IllustratedFinding]:
    examples = []
    for finding in group:
        if finding.picture:
            names = {"The baseline": finding.earlier_picture, "The game": finding.picture}
            pictures = {caption: run.pictures[name] for caption, name in names.items() if name}
            examples.append(IllustratedFinding(finding, pictures))
    return examples


def _add_timing(page: Html, run: Run) -> None:
    rounds = [played for played in run.rounds if played.beats]
    if not rounds:
        return
    page.heading("Timing")

    def usual(lane: str, beats: list[Measure]) -> str:
        lengths = [beat.length for beat in beats if beat.lane == lane]
        return f"{1000 * median(lengths):,.0f}" if lengths else "none"

    columns = {"The game": [beat for played in rounds for beat in played.beats]}
    if run.theme:
        columns["The theme"] = [beat for played in rounds for beat in played.theme_beats]
    rows = [
        (words, *(usual(lane, beats) for beats in columns.values())) for lane, (words, _) in LANES.items()
    ]
    page.table(("Median, in ms", *columns), rows)
    # Short rounds with every kind of beat are the easiest to read.
    rounds.sort(key=lambda played: (-len({beat.lane for beat in played.beats}), played.seconds))
    for played in rounds[:_MOST_LANES]:
        bars = [
            Bar(
                f"{lane}{whose}",
                beat.start,
                beat.length,
                f"{1000 * beat.length:,.0f} ms, at step {beat.step}",
            )
            for lane in LANES
            for whose, beats in (("", played.beats), (" (theme)", played.theme_beats))
            for beat in beats
            if beat.lane == lane
        ]
        end = max(1, *(bar.start + bar.length for bar in bars))
        with page.folded(played.name, is_open=played is rounds[0]):
            page.drawing(lanes_as_svg(bars, 0, end))


def _add_learnt(page: Html, learnt: Learnt, badges: str) -> None:
    page.heading(f"What was required at {learnt.size}")
    board = (
        learnt.board
        and f"{learnt.board.width:.0f}×{learnt.board.height:.0f} around {learnt.board.x:.0f},{learnt.board.y:.0f}"
    )
    facts = {
        "Detected in": listed(learnt.taught_by) or "no round, since the settings state everything",
        **{f"Gesture: {name}": gesture for name, gesture in learnt.gestures.items()},
        "The board": board or "was not found",
        "A win is lit when": "; ".join(learnt.lit_by) or "that could not be told",
        "Badges": badges,
    }
    page.items(f"{name}: {fact}." for name, fact in facts.items())
    symbols = [
        (symbol, some_of(names[:_MOST_PICTURE_NAMES], len(names))) for symbol, names in learnt.symbols.items()
    ]
    meters = [(meter.role, meter.label, meter.example, meter.why) for meter in learnt.meters]
    page.table(("Meter", "Label", "For example", "Must show"), meters)
    page.folded_table("The symbols' pictures", ("Symbol", "Pictures"), symbols)
