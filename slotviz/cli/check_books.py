"""What `check` says of books: their dialect, what their own events were taken for, and their faults."""

from dataclasses import dataclass, field
from pathlib import Path

from slotviz.amounts import times
from slotviz.analysis.health import health_of
from slotviz.analysis.scan import Scope
from slotviz.books.dialect import Finding
from slotviz.books.mapping import Mapping, Rule, as_yaml
from slotviz.books.misfits import unused
from slotviz.cli.console import progress
from slotviz.files.atomic import write_file
from slotviz.files.document import describe
from slotviz.rounds.events import EVENT_TYPES
from slotviz.sources import Address
from slotviz.sources.books import BookSource
from slotviz.words import counted

_VALUES = {"multiplier": "a multiplier", "bets": "a prize in bets", "hundredths": "a prize in hundredths"}


@dataclass
class Report:
    title: str
    facts: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def check_books(source: BookSource, modes: list[str], report: Report, mapping_file: Path | None) -> None:
    config = source.config.path
    report.facts["paytable"] = (
        "none (no config_fe)" if not config else str(config) if source.paytable else "not usable"
    )
    whole, comments, types = source.mapping, dict[str, str](), set[str]()
    for mode in modes:
        with progress(f"Reading {mode}", None):
            faults, firsts = health_of(source, Scope(Address(mode)))
        report.faults += faults
        mapping, inferred, unknown = _readings(source, mode, firsts)
        _tell_of_mode(source, mode, mapping, inferred, report)
        if unknown:
            report.warnings.append(
                f"{mode}: unknown events: {', '.join(unknown)}. Describe them with --events."
            )
        left = Mapping.model_construct(events=dict.fromkeys(unknown, (Rule.model_construct(does="unknown"),)))
        whole, types = whole.over(mapping).over(left), types | firsts.keys()
        comments = (
            dict.fromkeys(unknown, "nothing fits")
            | {name: one.why for name, one in inferred.items()}
            | comments
        )
    if tree := source.mapping_tree:
        sample = [book for mode in modes for book in source.shelf(Address(mode)).sample()]
        report.warnings += (describe(tree, *problem) for problem in unused(source.mapping, sample, types))
    if mapping_file:
        write_file(mapping_file, as_yaml(whole, comments))
        report.facts["mapping"] = f"written to {mapping_file}"


def _readings(
    source: BookSource, mode: str, firsts: dict[str, int | str]
) -> tuple[Mapping, dict[str, Finding], list[str]]:
    """The mapping in use, what of it is inferred, and the types that stay unknown."""
    shelf = source.shelf(Address(mode))
    mapping, inferred = shelf.reader.mapping, dict(shelf.inferred)
    for name in firsts.keys() - shelf.event_types - mapping.events.keys():
        late = shelf.reader.late_inference(shelf.reader.book(shelf.entry(firsts[name])))
        if late and name in late.findings:
            why = f"too rare for the sample, so it is read round by round; in round {firsts[name]}: "
            mapping, inferred[name] = (
                mapping.over(late.mapping),
                late.findings[name]._replace(why=why + late.findings[name].why),
            )
    known = {name.casefold() for name in (*EVENT_TYPES, *inferred, *source.mapping.events)}
    return mapping, inferred, sorted(name for name in firsts if name.strip().casefold() not in known)


def _tell_of_mode(
    source: BookSource, mode: str, mapping: Mapping, inferred: dict[str, Finding], report: Report
) -> None:
    shelf = source.shelf(Address(mode))
    weights = shelf.mode.weights.name if shelf.mode.weights else "none"
    size, cost = counted(shelf.index.count, "round"), times(source.costs[mode])
    report.facts[f"mode {mode}"] = f"{size}, cost {cost}, weights: {weights}"
    for finding in (*shelf.reader.dialect.findings, *inferred.values()):
        report.facts[f"{mode} {finding.what}"] = f"{finding.value} ({finding.why})"
    for key in sorted(mapping.values.keys() - source.mapping.values.keys()):
        report.facts[f"{mode} cell key {key}"] = (
            f"{_VALUES[mapping.values[key]]} (by its name, its size and the totals)"
        )
    for key in sorted(mapping.fields.keys() - source.mapping.fields.keys()):
        report.facts[f"{mode} book key {key.lstrip('.')}"] = f"{mapping.fields[key]} (by its name and shape)"
    report.warnings += [*source.doubts(mode), *shelf.census.warnings]
