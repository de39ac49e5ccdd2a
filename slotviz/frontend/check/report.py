"""A run as a page with pictures, as JUnit XML, and in a few lines."""

from statistics import median

from slotviz.files.junit import Case, Status, junit
from slotviz.files.markup import Html
from slotviz.frontend.check.essentials import ESSENTIALS
from slotviz.frontend.check.findings import RULES, STAKE_RULES, PageFinding
from slotviz.frontend.check.judge.timing import LANES, Measure
from slotviz.frontend.check.learnt import badges_in_words
from slotviz.frontend.check.result import Acceptance, Learnt, Run, where
from slotviz.frontend.check.settings import Settings
from slotviz.render.lanes import Bar, lanes_as_svg
from slotviz.words import counted, listed, some_of

_MOST_LISTED = 50  # findings of one group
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
        f"{ESSENTIALS[name].title} could not be checked ({where(unchecked)}). {unchecked.in_words} "
        f"To waive this, pass --skip {name}."
        for name, unchecked in run.unconfirmed().items()
    ]
    return [*lines, _HOW_TO_ANSWER] if any(one.question for one in run.unchecked) else lines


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


def junit_report(run: Run, strict: bool) -> bytes:
    """A test case for each round at each size, one for the game as a whole, and one for what was left unchecked."""
    by_name: dict[str, list[PageFinding]] = {"the game as a whole": []}
    names = {}
    for played in run.rounds:
        names[played.mode, played.round, played.size] = played.name
        by_name[played.name] = []
    for finding in run.findings:
        name = names.get((finding.mode, finding.round or 0, finding.size), "the game as a whole")
        by_name[name].append(finding)
    cases = []
    for name, findings in by_name.items():
        findings.sort(key=lambda finding: finding.severity)
        lines = [
            f"{one.severity} {one.rule}, {where(one)}: {one.message}"
            + "".join(f"\n  {label}: {command}" for label, command in _commands(one).items())
            for one in findings
        ]
        if findings and findings[0].fails(strict):
            cases.append(Case(name, lines, "failed", findings[0].severity))
        else:
            cases.append(Case(name, lines))
    lines = unconfirmed_in_words(run)
    lines += (f"{where(first)}: {first.in_words}" for first, _ in run.unchecked_counts())
    status: Status = "skipped" if lines else "passed"
    cases.append(Case("everything was checked", lines, "unchecked" if run.has_unchecked(strict) else status))
    if run.accepted:
        cases.append(Case("accepted findings", [accepted_in_words(one) for one in run.accepted]))
    return junit("test", run.source, cases)


def junit_of_failure(source: str, message: str) -> bytes:
    """For a run that could not be made, so that no earlier file is left to say that it passed."""
    return junit("test", source, [Case("the test ran", [message], "failed")])


def html_report(run: Run, title: str) -> str:
    page = Html(f"Test of {title}")
    page.paragraph(f"{run.front} against {run.source}. {summary(run)}")
    _add_unchecked(page, run)
    page.heading("Findings")
    page.paragraph(f"{checked_in_words(run)}" + ("" if run.findings else " Nothing was found."))
    groups = run.groups()
    page.items(
        f"{one[0].rule}, {counted(len(one), one[0].severity)}: {_example(one).message}" for one in groups
    )
    page.items(accepted_in_words(one) for one in run.accepted)
    for group in groups:
        _add_group(page, run, group)
    _add_timing(page, run)
    page.heading("Rounds")
    rows = [(played.name, f"{played.seconds:g}") for played in run.rounds]
    page.folded_table(counted(len(rows), "round"), ("Round", "Seconds to play"), rows)
    for learnt in run.learnt:
        _add_learnt(page, learnt, badges_in_words(Settings.model_validate(run.settings)))
    return str(page)


def _add_unchecked(page: Html, run: Run) -> None:
    page.heading("Not checked")
    for note in unconfirmed_in_words(run):
        page.notice(note)
    lines = [
        f"{first.in_words} ({counted(count, 'time')}, first in {where(first)})"
        for first, count in run.unchecked_counts()
    ]
    lines += unread_in_words(run)
    lines += [f"Skipped: {listed(run.skipped)}."] if run.skipped else []
    lines += [f"Not covered. {line}" for line in run.not_covered]
    lines += run.notes
    if not run.theme:
        lines.append("The beats were measured, and held against no theme. See --theme.")
    page.items([*lines, "Sound, menus and the look of the art are never judged."])


def _commands(finding: PageFinding) -> dict[str, str]:
    commands = {
        "See it in the real game": finding.game_command,
        "Step through it in slotviz": finding.command,
    }
    return {label: command for label, command in commands.items() if command}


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


def _example(group: list[PageFinding]) -> PageFinding:
    return next((finding for finding in group if finding.picture), group[0])


def _add_group(page: Html, run: Run, group: list[PageFinding]) -> None:
    first = group[0]
    page.heading(f"{first.rule}: {counted(len(group), first.severity)}")
    page.paragraph((RULES | STAKE_RULES)[first.rule])
    in_full = [finding for finding in group if finding.picture] or [first]
    for finding in in_full:
        page.heading(f"{where(finding).capitalize()}: {finding.message}", 3)
        if finding.expected or finding.shown:
            page.paragraph(f"Expected: {finding.expected}. Shown: {finding.shown}.")
        pictures = {"The baseline": finding.earlier_picture, "The game": finding.picture}
        if finding.picture:
            page.pictures({caption: run.pictures[name] for caption, name in pictures.items() if name})
        for label, command in _commands(finding).items():
            page.paragraph(f"{label}:")
            page.code(command)
    rest = [finding for finding in group if not any(finding is other for other in in_full)]
    if rest:
        with page.folded(f"{len(rest):,} more like it"):
            page.items(f"{where(finding)}: {finding.message}" for finding in rest[:_MOST_LISTED])
        if len(rest) > _MOST_LISTED:
            page.paragraph(f"The first {_MOST_LISTED} are listed. --json has them all.")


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
    meters = [(one.role, one.label, one.example, one.why) for one in learnt.meters]
    page.table(("Meter", "Label", "For example", "Must show"), meters)
    page.folded_table("The symbols' pictures", ("Symbol", "Pictures"), symbols)
