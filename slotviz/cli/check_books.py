"""What `check` says of books: their dialect, the standing of each event type, and their faults."""

from dataclasses import dataclass, field
from pathlib import Path

from slotviz.amounts import times
from slotviz.analysis.health import Health, health_of
from slotviz.analysis.scan import Scope
from slotviz.analysis.standings import standings_of
from slotviz.books.mapping import Mapping, Rule
from slotviz.books.mapping_file import add_to_mapping
from slotviz.books.misfits import unused
from slotviz.books.standings import Standing
from slotviz.cli.console import progress
from slotviz.files.document import describe
from slotviz.sources import Address
from slotviz.sources.books import BookSource
from slotviz.sources.shelf import Shelf
from slotviz.words import counted, listed


@dataclass
class Report:
    title: str
    facts: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    events: list[dict[str, str]] = field(default_factory=list)  # each type's standing, in each mode


def check_books(source: BookSource, modes: list[str], report: Report, mapping_file: Path | None) -> None:
    config = source.config
    if config.path:
        report.facts["paytable"] = str(config.path) if source.paytable else "not usable"
    else:
        report.facts["paytable"] = "not usable" if config.problem else "none (no config_fe)"
    whole = source.mapping
    comments: dict[str, str] = {}
    types: set[str] = set()
    for mode in modes:
        shelf = source.shelf(Address(mode))
        with progress(f"Reading {mode}", None):
            health = health_of(source, Scope(Address(mode)))
        standings = standings_of(shelf, health.events)
        report.faults += health.faults
        _tell_of_mode(source, mode, report)
        _tell_of_events(mode, standings, report)
        whole = _with_readings(whole, shelf, health, standings)
        types |= health.events.keys()
        comments = {
            one.type: f"{one.standing}: {one.why}" for one in standings if one.standing != "confirmed"
        } | comments
    if tree := source.mapping_tree:
        sample = [book for mode in modes for book in source.shelf(Address(mode)).sample]
        report.warnings += (describe(tree, *problem) for problem in unused(source.mapping, sample, types))
    report.warnings = list(dict.fromkeys(report.warnings))
    if mapping_file:
        report.facts["mapping"] = add_to_mapping(mapping_file, whole, comments)


def _with_readings(mapping: Mapping, shelf: Shelf, health: Health, standings: list[Standing]) -> Mapping:
    """The mapping with all that is inferred of one mode, and a line to fill in for each unknown type."""
    reader = shelf.reader
    rules = dict(reader.readings.rules)
    for one in standings:
        if one.standing == "inferred":
            rules |= reader.readings_for(reader.parse(shelf.entry(health.events[one.type]))).rules
        elif one.standing == "unknown":
            rules[one.type] = (Rule.model_construct(does="unknown"),)
    return mapping.over(reader.given.model_copy(update={"events": rules}))


def _tell_of_mode(source: BookSource, mode: str, report: Report) -> None:
    shelf = source.shelf(Address(mode))
    weights = shelf.mode.weights.name if shelf.mode.weights else "none"
    size = counted(shelf.index.count, "round")
    report.facts[f"mode {mode}"] = f"{size}, cost {times(source.costs[mode])}, weights: {weights}"
    for finding in shelf.reader.dialect.findings:
        report.facts[f"{mode} {finding.what}"] = f"{finding.value} ({finding.why})"
    fields = shelf.reader.parse.fields
    for key in sorted(fields.keys() - source.mapping.fields.keys()):
        report.facts[f"{mode} book key {key.lstrip('.')}"] = f"{fields[key]} (by its name and shape)"
    report.warnings += [*source.doubts(mode), *shelf.census.warnings]
    own_keys = {key for keys in shelf.study.evidence.own_keys.values() for key in keys}
    for key in sorted(own_keys - source.mapping.values.keys()):
        report.warnings.append(
            f"{mode}: cells have the key {key}, which is not shown. Say what it is in a mapping, as in "
            f"'values: {{{key}: bets}}'."
        )


def _tell_of_events(mode: str, standings: list[Standing], report: Report) -> None:
    report.events += [{"mode": mode} | one._asdict() for one in standings]
    for one in standings:
        if one.standing != "confirmed" or one.reading:
            reading = f": {one.reading}" if one.reading else ""
            report.facts[f"{mode} event {one.type}"] = f"{one.standing}{reading} ({one.why})"
    if plain := [one.type for one in standings if one.standing == "confirmed" and not one.reading]:
        report.facts[f"{mode} confirmed events"] = ", ".join(plain)
    if unknown := [one.type for one in standings if one.standing == "unknown"]:
        report.warnings.append(
            f"{mode}: unknown events: {listed(unknown)}. Describe them in the window's Events panel, or with "
            "--events or --adapter."
        )
