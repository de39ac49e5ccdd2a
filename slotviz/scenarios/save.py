"""Adding a scenario to a file, leaving every other line of it, comments included, as it was."""

import os
from pathlib import Path
from typing import Any

import yaml

from slotviz.amounts import Number, to_json
from slotviz.errors import SlotvizError
from slotviz.files.atomic import write_file
from slotviz.files.document import validate
from slotviz.files.text import read_text
from slotviz.files.yaml_edit import appended, has_keys, with_line_ends_of
from slotviz.files.yaml_tree import parse_yaml
from slotviz.game.load import bundled_ids
from slotviz.scenarios.format import ScenarioFile
from slotviz.scenarios.stored_steps import place_in_book
from slotviz.sources import Address, Source
from slotviz.theme.load import bundled_names, load_theme
from slotviz.timeline.timeline import Timeline

_EMPTY = "format: 1\nscenarios:\n"


def _from(folder: Path, name: str | Path, bundled: list[str]) -> str:
    if name in bundled:
        return str(name)
    try:
        return Path(os.path.relpath(Path(name).resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return Path(name).resolve().as_posix()


def save_scenario(
    path: Path,
    title: str,
    source: Source,
    address: Address,
    step: int,
    theme: str | None,
    expect: Number | None,
    at: Number | None = None,
    goldens: str = "",
) -> None:
    spec = source.spec
    folder = path.parent
    entry = {
        "title": title,
        "source": _from(folder, spec.name, bundled_ids()),
        "events": spec.events and _from(folder, spec.events, []),
        **vars(spec.overrides),
        "infer": None if spec.infer else False,
        "adapter": spec.adapter and _from(folder, spec.adapter, []),
        "theme": theme and _from(folder, theme, bundled_names()),
        "mode": source.mode_of(address),
        "seed": address.seed,
        "round": address.round,
        **vars(address.force),
        "edits": list(address.force.edits) or None,
        "choices": list(address.force.choices) or None,
        "step": step,
        "event": _event_of(source, address, step),
        "at": None if at is None else to_json(at),
        "goldens": goldens,
        "expect": None if expect is None else to_json(expect),
        "fingerprint": source.fingerprint,
    }
    old = read_text(path) if path.exists() else ""
    if not has_keys(old):
        old = f"{old.rstrip()}\n{_EMPTY}".lstrip()
    new = _with_entry(old, path, {key: value for key, value in entry.items() if value not in (None, "")})
    write_file(path, with_line_ends_of(path, new), "update")


def _event_of(source: Source, address: Address, step: int) -> int | None:
    """Only where a studio's own events are about, since a new reading of those may renumber the steps."""
    played = source.round(address)
    if not (played.book_types and (played.unconfirmed or source.spec.events or source.spec.adapter)):
        return None
    return place_in_book(Timeline(played, load_theme(None)), step)


def _with_entry(old: str, path: Path, entry: dict[str, Any]) -> str:
    """The file's text, with the entry at the end of its list of scenarios."""
    before = validate(ScenarioFile, parse_yaml(old, path))
    block = yaml.safe_dump([entry], allow_unicode=True, sort_keys=False, width=1000)
    new = appended(old, path, "scenarios", block.rstrip("\n").split("\n"))
    if not _adds_one_scenario(before, new, path):
        raise SlotvizError(
            f"{path}: cannot be added to without rewriting it, so it is unchanged. "
            f"Start each scenario on a line with '-'."
        )
    return new


def _adds_one_scenario(before: ScenarioFile, new: str, path: Path) -> bool:
    """Whether the new text has one more at the end, and changes nothing else."""
    try:
        after = validate(ScenarioFile, parse_yaml(new, path))
    except SlotvizError:
        return False
    without_the_last = after.model_copy(update={"scenarios": after.scenarios[:-1]})
    return bool(after.scenarios) and vars(without_the_last) == vars(before)
