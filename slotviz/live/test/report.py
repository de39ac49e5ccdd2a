"""A run as a page with pictures, as JUnit XML, and in a few lines."""

from slotviz.files.junit import Case, Status, junit
from slotviz.files.markup import Html
from slotviz.live.test.essentials import ESSENTIALS
from slotviz.live.test.findings import RULES, STAKE_RULES, PageFinding
from slotviz.live.test.result import Learnt, Run, where
from slotviz.words import counted, listed, some_of

_MOST_LISTED = 50  # findings of one group
_MOST_PICTURE_NAMES = 3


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
    """Says of each essential that was not confirmed why that is, and what to do next."""
    lines = []
    for name, unchecked in run.unconfirmed().items():
        essential = ESSENTIALS[name]
        lines.append(
            f"{essential.title} could not be checked ({where(unchecked)}). {unchecked.message} "
            f"{essential.remedy} To waive this, pass --skip {name}."
        )
    return lines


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
            f"{one.severity} {one.rule}, {where(one)}: {one.message} {one.command}".strip()
            for one in findings
        ]
        if findings and findings[0].fails(strict):
            cases.append(Case(name, lines, "failed", findings[0].severity))
        else:
            cases.append(Case(name, lines))
    lines = unconfirmed_in_words(run)
    lines += (f"{where(first)}: {first.message}" for first, _ in run.unchecked_counts())
    status: Status = "skipped" if lines else "passed"
    cases.append(Case("everything was checked", lines, "unchecked" if run.has_unchecked(strict) else status))
    return junit("test", run.source, cases)


def junit_of_failure(source: str, message: str) -> bytes:
    """For a run that could not be made, so that no earlier file is left to say that it passed."""
    return junit("test", source, [Case("the test ran", [message], "failed")])


def html_report(run: Run, title: str) -> str:
    page = Html(f"Test of {title}")
    page.paragraph(f"{run.front} against {run.source}. {summary(run)} {checked_in_words(run)}")
    for note in [*unconfirmed_in_words(run), *run.notes]:
        page.notice(note)
    groups = run.groups()
    if groups:
        rows = [(group[0].severity, group[0].rule, len(group), _example(group).message) for group in groups]
        page.table(("Severity", "Rule", "Findings", "For example"), rows)
    for group in groups:
        _add_group(page, run, group)
    if run.unchecked:
        page.heading("Unchecked")
        unchecked = [(first.message, count, where(first)) for first, count in run.unchecked_counts()]
        page.table(("What", "Times", "First in"), unchecked)
    page.heading("Rounds")
    page.table(("Round", "Seconds to play"), [(played.name, f"{played.seconds:g}") for played in run.rounds])
    for line in run.not_covered:
        page.paragraph(f"Not covered. {line}")
    for learnt in run.learnt:
        _add_learnt(page, learnt)
    return str(page)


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
            page.table(("Expected", "Shown"), [(finding.expected, finding.shown)])
        pictures = {"The baseline": finding.earlier_picture, "The game": finding.picture}
        if finding.picture:
            page.pictures({caption: run.pictures[name] for caption, name in pictures.items() if name})
        if finding.command:
            page.code(finding.command)
    rest = [finding for finding in group if not any(finding is other for other in in_full)]
    if rest:
        rows = [(where(finding), finding.message, finding.command) for finding in rest[:_MOST_LISTED]]
        page.folded_table(f"{len(rest):,} more like it", ("Where", "Finding", "To open it"), rows)
        if len(rest) > _MOST_LISTED:
            page.paragraph(f"The first {_MOST_LISTED} are listed. --json has them all.")


def _add_learnt(page: Html, learnt: Learnt) -> None:
    page.heading(f"What was learnt at {learnt.size}")
    board = (
        learnt.board
        and f"{learnt.board.width:.0f}×{learnt.board.height:.0f} around {learnt.board.x:.0f},{learnt.board.y:.0f}"
    )
    facts = {
        "Also played, to learn from": listed(learnt.taught_by) or "no other round",
        **{f"Gesture: {name}": gesture for name, gesture in learnt.gestures.items()},
        "The board": board or "was not found",
        "A win is lit when": "; ".join(learnt.lit_by) or "that could not be told",
        "Badges are the texts in": listed(learnt.badges) or "none were found",
    }
    page.table(("", ""), list(facts.items()))
    symbols = [
        (symbol, some_of(names[:_MOST_PICTURE_NAMES], len(names))) for symbol, names in learnt.symbols.items()
    ]
    page.table(("Symbol", "Pictures"), symbols)
    meters = [
        (one.role, one.label, one.example, f"{one.box.x:.0f},{one.box.y:.0f}", one.why)
        for one in learnt.meters
    ]
    page.table(("Meter", "Label", "For example", "Place", "Told by"), meters)
