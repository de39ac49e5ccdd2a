"""From a YAML tree to a checked model, with every mistake reported by file, line and key."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from slotviz import limits
from slotviz.errors import SlotvizError, keys_instead_of, quoted
from slotviz.files.values import Invalid, as_keyword
from slotviz.files.yaml_tree import Placed, YamlTable, read_yaml

Key = Sequence[str | int]
Problem = tuple[Key, str]
Model = TypeVar("Model", bound=BaseModel)

_REMEDIES = {
    "missing": "is missing. Add it.",
    "bool_parsing": "must be true or false.",
    "bool_type": "must be true or false.",
    "dict_type": "must be a table. Write it as {key: value}.",
    "model_type": "must be a table. Write it as {key: value}.",
    "tuple_type": "must be a list. Write it as [a, b].",
    "string_type": "must be one piece of text. Put it in quotes.",
}
_MOST_LISTED = 20  # mistakes: about a screenful


@dataclass(frozen=True)
class _Unknown:
    """Stands in for an unknown key's value, to carry the known keys to the error message."""

    known: tuple[str, ...]


def _squash(key: object) -> str:
    return str(as_keyword(key)).replace("_", "")


class Section(BaseModel):
    """A table of settings. Its keys may be in any letter case, and an empty one means its default."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return {} if data is None else data
        known = {
            _squash(field.alias or name): field.alias or name for name, field in cls.model_fields.items()
        }
        matched: dict[str, Any] = {}
        for key, value in data.items():
            name = known.get(_squash(key))
            if name in matched:
                raise Invalid(f"duplicate key {quoted(key)}. Remove one.", key)
            if name is None:
                matched[str(key)] = _Unknown(tuple(known.values()))
            elif value is not None:
                matched[name] = value
        return matched


def find_key(table: dict[str, Any], name: object) -> str | None:
    """The table's own spelling of a key, which knows its line. Letter case and separators do not count."""
    exact = (key for key in table if key == name)
    loose = (key for key in table if _squash(key) == _squash(name))
    return next(exact, None) or next(loose, None)


def value_of(table: dict[str, Any], name: object) -> Any:
    key = find_key(table, name)
    return None if key is None else table[key]


def value_at(table: dict[str, Any], key: Sequence[str]) -> Any:
    """The value under a key of several parts, or None."""
    value: Any = table
    for name in key:
        value = value_of(value, name) if isinstance(value, dict) else None
    return value


def drop_key(table: dict[str, Any], name: object) -> None:
    if key := find_key(table, name):
        del table[key]


def describe(tree: YamlTable, key: Key, message: str, at: object = None) -> str:
    """`file:line: key: message`, at the deepest part of `key` that the file has."""
    place: Placed = tree
    node: Any = tree
    for part in key:
        if isinstance(node, dict) and (found := find_key(node, part)) is not None:
            if isinstance(found, Placed):
                place = found
            node = node[found]
        elif isinstance(node, list) and isinstance(part, int) and part < len(node):
            node = node[part]
            if isinstance(node, Placed):
                place = node
        else:
            break
    if isinstance(at, Placed):
        place = at
    name = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in key if part != "[key]")
    if name:
        message = f"{name[1:]}: {message}"
    return f"{place.file}:{place.line}: {message}"


def refuse(tree: YamlTable, problems: Iterable[Problem]) -> None:
    _raise([describe(tree, key, message) for key, message in problems])


def _raise(messages: list[str]) -> None:
    if not messages:
        return
    lines = messages[:_MOST_LISTED]
    if len(messages) > _MOST_LISTED:
        lines.append(f"… and {len(messages) - _MOST_LISTED} more.")
    raise SlotvizError("\n".join(lines)) from None


def validate(model: type[Model], tree: YamlTable) -> Model:
    try:
        return model.model_validate(tree)
    except ValidationError as failure:
        _raise([_explain(tree, dict(error)) for error in failure.errors()])
        raise


def _explain(tree: YamlTable, error: dict[str, Any]) -> str:
    key = error["loc"]
    given = error["input"]
    context = error.get("ctx", {})
    cause = context.get("error")
    if isinstance(given, _Unknown):
        message = f"unknown key. {keys_instead_of(str(key[-1]), given.known)}"
    elif error["type"] == "literal_error":
        message = f"{quoted(given)} is not a choice here. Write {context['expected']}."
    else:
        message = str(cause or _REMEDIES.get(error["type"], f"{error['msg']}."))
    return describe(tree, key, message, getattr(cause, "at", None))


def merge(base: YamlTable, over: YamlTable, whole: frozenset[str] = frozenset()) -> YamlTable:
    """Lays `over` on `base`, key by key. Lists, and tables under a key in `whole`, are replaced whole."""
    merged = YamlTable()
    merged.file = over.file
    merged.line = over.line
    pending = dict(over)
    for key, old in base.items():
        mine = find_key(pending, key)
        if mine is None:
            merged[key] = old
            continue
        new = pending.pop(mine)
        deep = isinstance(old, YamlTable) and isinstance(new, YamlTable) and as_keyword(key) not in whole
        merged[mine] = merge(old, new, whole) if deep else new
    merged.update(pending)
    return merged


def read_family(path: Path, locate: Callable[[Any], Path]) -> list[YamlTable]:
    """A file and those that it `extends`, the eldest first."""
    family = [read_yaml(path)]
    while (key := find_key(family[0], "extends")) and family[0][key]:
        child = family[0]
        try:
            parent = locate(child[key])
            if any(parent.resolve() == tree.file.resolve() for tree in family):
                raise SlotvizError(f"{parent.name} extends itself, directly or in a loop. Remove one link.")
            if len(family) > limits.EXTENDS_DEPTH:
                raise SlotvizError(
                    f"the chain is over the limit of {limits.EXTENDS_DEPTH} files. Shorten it."
                )
        except (SlotvizError, Invalid) as error:
            raise SlotvizError(describe(child, ["extends"], str(error))) from None
        family.insert(0, read_yaml(parent))
    return family
