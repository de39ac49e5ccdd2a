"""What `check` says of books: their dialect, the standing of each event type, and their faults."""

from dataclasses import dataclass, field
from pathlib import Path

from slotviz.amounts import times
from slotviz.analysis.health import Health, health_of
from slotviz.analysis.scan import Scope
from slotviz.analysis.standings import standings_of
from slotviz.books.mapping.format import Mapping, MappingRule
from slotviz.books.mapping.mapping_errors import unused
from slotviz.books.mapping.save import add_to_mapping
from slotviz.books.standings import Standing
from slotviz.cli.console import progress
from slotviz.files.document import describe
from slotviz.sources import Address
from slotviz.sources.books import BookSource
from slotviz.sources.mode_books import ModeBooks
from slotviz.words import counted, listed


@dataclass
class BooksReport:
    title: str
    facts: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    events: list[dict[str, str]] = field(default_factory=list)  # each type's standing, in each mode


def check_books(source: BookSource, modes: list[str], report: BooksReport, mapping_file: Path | None) -> None:
    config = source.config
    if config.path:
        report.facts["paytable"] = str(config.path) if source.paytable else "not usable"
    else:
        report.facts["paytable"] = "not usable" if config.problem else "none (no config_fe)"
    whole = source.mapping
    comments: dict[str, str] = {}
    types: set[str] = set()
    for mode in modes:
        mode_books = source.books_of(Address(mode))
        with progress(f"Reading {mode}", None):
            health = health_of(source, Scope(Address(mode)))
        standings = standings_of(mode_books, health.events)
        report.faults += health.faults
        _tell_of_mode(source, mode, report)
        _tell_of_events(mode, standings, report)
        whole = _with_readings(whole, mode_books, health, standings)
        types |= health.events.keys()
        comments = {
            standing.type: f"{standing.standing}: {standing.why}"
            for standing in standings
            if standing.standing != "confirmed"
        } | comments
    if tree := source.mapping_tree:
        sample = [book for mode in modes for book in source.books_of(Address(mode)).sample]
        report.warnings += (describe(tree, *problem) for problem in unused(source.mapping, sample, types))
    report.warnings = list(dict.fromkeys(report.warnings))
    if mapping_file:
        report.facts["mapping"] = add_to_mapping(mapping_file, whole, comments)


def _with_readings(
    mapping: Mapping, mode_books: ModeBooks, health: Health, standings: list[Standing]
) -> Mapping:
    """The mapping with all that is inferred of one mode, and a line to fill in for each unknown type."""
    reader = mode_books.reader
    rules = dict(reader.readings.rules)
    for standing in standings:
        if standing.standing == "inferred":
            rules |= reader.readings_for(reader.parse(mode_books.entry(health.events[standing.type]))).rules
        elif standing.standing == "unknown":
            rules[standing.type] = (MappingRule.model_construct(does="unknown"),)
    return mapping.over(reader.given.model_copy(update={"events": rules}))


def _tell_of_mode(source: BookSource, mode: str, report: BooksReport) -> None:
    mode_books = source.books_of(Address(mode))
    weights = mode_books.mode.weights.name if mode_books.mode.weights else "none"
    size = counted(mode_books.index.count, "round")
    report.facts[f"mode {mode}"] = f"{size}, cost {times(source.costs[mode])}, weights: {weights}"
    for finding in mode_books.reader.dialect.findings:
        report.facts[f"{mode} {finding.what}"] = f"{finding.value} ({finding.why})"
    fields = mode_books.reader.parse.fields
    for key in sorted(fields.keys() - source.mapping.fields.keys()):
        report.facts[f"{mode} book key {key.lstrip('.')}"] = f"{fields[key]} (by its name and shape)"
    report.warnings += [*source.assumptions(mode), *mode_books.weights_check.warnings]
    own_keys = {key for keys in mode_books.profile.evidence.own_keys.values() for key in keys}
    for key in sorted(own_keys - source.mapping.values.keys()):
        report.warnings.append(
            f"{mode}: cells have the key {key}, which is not shown. Say what it is in a mapping, as in "
            f"'values: {{{key}: bets}}'."
        )


def _tell_of_events(mode: str, standings: list[Standing], report: BooksReport) -> None:
    report.events += [{"mode": mode} | standing._asdict() for standing in standings]
    for standing in standings:
        if standing.standing != "confirmed" or standing.reading:
            reading = f": {standing.reading}" if standing.reading else ""
            report.facts[f"{mode} event {standing.type}"] = f"{standing.standing}{reading} ({standing.why})"
    if plain := [
        standing.type for standing in standings if standing.standing == "confirmed" and not standing.reading
    ]:
        report.facts[f"{mode} confirmed events"] = ", ".join(plain)
    if unknown := [standing.type for standing in standings if standing.standing == "unknown"]:
        report.warnings.append(
            f"{mode}: unknown events: {listed(unknown)}. Describe them in the window's Events panel, or with "
            "--events or --adapter."
        )
