"""A control for each key of a theme's motion, made from its schema, and the changes that the controls make."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple, get_args, get_origin

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from slotviz.amounts import to_json
from slotviz.errors import SlotvizError
from slotviz.theme.format import ThemeFile
from slotviz.theme.load import Theme
from slotviz.theme.motion import Easing, Motion, Seconds, Timing

Key = tuple[str, ...]  # such as ("timing", "fall")
Changes = Mapping[Key, Any]  # values as a Theme holds them, so lengths are in seconds
Kind = Literal["length", "number", "whole", "switch", "choice", "curve", "text"]
_SECTIONS: dict[str, type[BaseModel]] = {"motion": Motion, "timing": Timing, "easing": Easing}
_OF_LENGTHS = ("timing", "turbo", "tier_lengths")


class Control(NamedTuple):
    key: Key
    kind: Kind
    group: str
    title: str
    about: str
    ends: tuple[float, float] = (0, 1)  # of a slider, as they are written
    choices: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return ".".join(self.key)

    def shown_in(self, theme: Theme) -> str:
        value = written(self.key, value_in(theme, self.key))
        return f"{value} ms" if self.kind == "length" else str(value)


def _control(key: Key, field: FieldInfo) -> Control:
    place = field.json_schema_extra
    assert isinstance(place, dict)
    assert field.title and field.description
    extra: dict[str, Any] = place
    kinds: dict[object, Kind] = {bool: "switch", int: "whole", float: "number", str: "text"}
    by_section: dict[str, Kind] = {"timing": "length", "easing": "curve"}
    kind = by_section.get(key[0]) or kinds.get(field.annotation, "choice")
    choices = get_args(field.annotation) if get_origin(field.annotation) is Literal else ()
    least, most = extra.get("slider", (0, 1))
    return Control(key, kind, extra["group"], field.title, field.description, (least, most), choices)


def _controls() -> Iterator[Control]:
    for section, model in _SECTIONS.items():
        for name, field in model.model_fields.items():
            yield _control((section, name), field)
    for name, field in ThemeFile.model_fields.items():
        if field.json_schema_extra:
            yield _control((name,), field)


CONTROLS = tuple(_controls())


def value_in(theme: Theme, key: Key) -> Any:
    """Returns None for a length that `turbo` or `tier_lengths` leaves out."""
    value = getattr(theme, key[0])
    if len(key) == 1:
        return value
    return value.get(key[1]) if isinstance(value, dict) else getattr(value, key[1])


def with_changes(theme: Theme, changes: Changes) -> Theme:
    updates: dict[str, Any] = {}
    for key, value in changes.items():
        section = updates.get(key[0], getattr(theme, key[0]))
        if len(key) == 1:
            updates[key[0]] = value
        elif isinstance(section, dict):
            updates[key[0]] = section | {key[1]: value}
        else:
            updates[key[0]] = section.model_copy(update={key[1]: value})
    return theme.model_copy(update=updates) if updates else theme


def changes_between(old: Theme, new: Theme) -> Changes:
    """Returns what turns the motion of `old` into that of `new`. A table that differs is given whole."""
    keys = [*(control.key for control in CONTROLS), ("tiers",), ("tier_lengths",), ("turbo",)]
    return {key: value_in(new, key) for key in keys if value_in(new, key) != value_in(old, key)}


def as_typed(control: Control, typed: str) -> Any:
    """Reads a value as a theme file would."""
    section, *name = control.key
    field = _SECTIONS.get(section, ThemeFile).model_fields[name[0] if section in _SECTIONS else section]
    reader: Any = Seconds if control.kind == "length" else field.rebuild_annotation()
    try:
        return TypeAdapter(reader).validate_python(typed.strip())
    except ValidationError as failure:
        cause = failure.errors()[0].get("ctx", {}).get("error", "It cannot be read.")
        raise SlotvizError(f"{control.name}: {cause}") from None


def written(key: Key, value: Any) -> Any:
    """Returns a value as a theme file has it."""
    if key == ("tiers",):
        return {str(to_json(low)): title for low, title in sorted(value.items())}
    if isinstance(value, dict):
        return {name: written((*key, name), part) for name, part in value.items()}
    if key[0] in _OF_LENGTHS:
        return str(round(value * 1000))
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:g}"
    return str(value)
