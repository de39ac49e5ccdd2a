"""What jobs do. Each runs in another process, so it opens the source anew, and imports what it alone needs."""

from __future__ import annotations

from collections.abc import Callable, Generator
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import Surface

from slotviz.app.state.jobs import Tell
from slotviz.render.clip import Clip
from slotviz.render.export import files
from slotviz.render.export.projector import size_of_a_pair
from slotviz.render.shapes import Size
from slotviz.sources import Address, Source, SourceSpec, is_books, open_source
from slotviz.theme.load import Theme
from slotviz.timeline.timeline import Timeline

if TYPE_CHECKING:
    from slotviz.analysis.find import Search
    from slotviz.findings.finding import Finding
    from slotviz.render.export.page.build import Chapter, Kind

SEARCH_ROUNDS = 200_000_000
MOST_MATCHES = 50
FINDINGS_A_RULE = 100
WHAT_IF_ROUNDS = 20_000_000  # of each version, which gives most games' RTP to a few tenths of a point


class Audited(NamedTuple):
    rounds: int
    by_rule: dict[str, tuple[int, list[Finding]]]  # each rule's count, and its first findings
    standings: str


class Attachment(NamedTuple):
    """What a tab adds to a bug report. The picture is drawn in another process, so it must pickle."""

    lines: list[str]
    draw_picture: Callable[[Chapter, Size], Surface] | None


def search(
    tell: Tell, spec: SourceSpec, start: Address, query: str
) -> Generator[dict[str, Search], None, None]:
    from slotviz.analysis.find import find_in_modes
    from slotviz.analysis.scan import Scope

    yield from find_in_modes(open_source(spec), query, Scope(start, SEARCH_ROUNDS, tell=tell), MOST_MATCHES)


def measure_sessions(
    tell: Tell, spec: SourceSpec, start: Address, spins: int
) -> Generator[dict[str, Any] | None, None, None]:
    from slotviz.analysis.play_sessions import measure_play_sessions
    from slotviz.analysis.scan import Scope

    yield from measure_play_sessions(open_source(spec), Scope(start, tell=tell), spins)


def measure_both(
    tell: Tell, sources: list[Source], start: Address
) -> Generator[list[dict[str, Any]], None, None]:
    """Two versions of a game, by turns. They are sent whole, since only one of them is still in a file."""
    from slotviz.analysis import stats
    from slotviz.analysis.scan import Scope
    from slotviz.analysis.tally import Tally

    scope = Scope(start, WHAT_IF_ROUNDS, jobs=1, tell=tell, may_end_early=True)
    tallies = [Tally() for _ in sources]
    for turn in zip_longest(*(stats.measure(source, scope) for source in sources)):
        tallies = [new or old for new, old in zip(turn, tallies, strict=True)]
        yield [
            stats.report(source, scope, tally, finished=False)
            for source, tally in zip(sources, tallies, strict=True)
        ]


def search_stops(
    tell: Tell, searches: dict[int, tuple[SourceSpec, Address, str]]
) -> Generator[dict[int, int | str | None], None, None]:
    """The first match of each that is done."""
    from slotviz.analysis.find import Search, find
    from slotviz.analysis.scan import Scope

    found: dict[int, int | str | None] = {}
    for index, (spec, start, query) in searches.items():
        latest = Search()
        for latest in find(open_source(spec), query, Scope(start, tell=tell), 1, with_steps=False):  # noqa: B007
            yield found
        found = found | {index: latest.matches[0].round if latest.matches else None}
    yield found


def measure(
    tell: Tell, spec: SourceSpec, start: Address, rounds: int | None
) -> Generator[dict[str, Any], None, None]:
    from slotviz.analysis import stats
    from slotviz.analysis.scan import Scope
    from slotviz.analysis.tally import Tally

    source = open_source(spec)
    scope = Scope(start, rounds, tell=tell)
    tally = Tally()
    for tally in stats.measure(source, scope):
        yield stats.report(source, scope, tally, finished=False)
    yield stats.report(source, scope, tally)


def inspect(
    tell: Tell, spec: SourceSpec, start: Address, theme: Theme, size: Size, profile: str | None
) -> Generator[Audited, None, None]:
    from slotviz.analysis.audit.findings import rules_on
    from slotviz.analysis.audit.run import Auditor, audit
    from slotviz.analysis.scan import Scope

    source = open_source(spec)
    if is_books(spec.name):
        start = replace(start, mode="")  # which stands for every mode
    auditor = Auditor(source.paytable, theme, size, rules_on(profile, ()))
    for result in audit(source, Scope(start, tell=tell), auditor):
        by_rule = {rule: (len(found), found[:FINDINGS_A_RULE]) for rule, found in result.by_rule().items()}
        yield Audited(result.rounds, by_rule, " ".join(result.standings))


def save(
    tell: Tell, path: Path, kind: str, clips: list[Clip], times: list[float], size: Size
) -> Generator[float, None, None]:
    """`times` are those of a picture's sides."""
    if kind == "gif":
        size = size[0] * files.GIF_SIZE[0] // 1920, size[1] * files.GIF_SIZE[0] // 1920
    if clips[0].beside:
        size = size_of_a_pair(size)
    if kind == "png":
        files.export_still(path, clips[0], times, size)
    elif kind == "storyboard":
        yield from files.export_storyboard(path, clips, size)
    else:
        yield from files.export_video(path, clips, size)


def save_timing(tell: Tell, path: Path, timeline: Timeline) -> Generator[float, None, None]:
    from slotviz.render.export.timing_page import export_timing_page

    yield from export_timing_page(path, timeline)


def save_page(tell: Tell, path: Path, chapters: list[Chapter], kind: Kind) -> Generator[float, None, None]:
    from slotviz.render.export.page.build import export_page

    yield from export_page(path, chapters, kind)


def save_demo(
    tell: Tell, path: Path, first: Clip, spec: SourceSpec, start: Address
) -> Generator[float, None, None]:
    from slotviz.render.export.page.build import export_page
    from slotviz.scenarios.pages import chosen_rounds, demo_of

    source = open_source(spec)
    deals = chosen_rounds(source, start.at(None), (), tell)
    yield from export_page(path, demo_of(first, source, deals), "chosen demo")


def save_proof(
    tell: Tell, path: Path, chapter: Chapter, size: Size, ticket: str, attachment: Attachment | None
) -> Generator[float, None, None]:
    from slotviz.scenarios.proof import export_proof

    more = {}
    if attachment and attachment.draw_picture:
        more["finding.png"] = files.png_bytes(attachment.draw_picture(chapter, size))
    yield from export_proof(path, chapter, size, ticket, more)
