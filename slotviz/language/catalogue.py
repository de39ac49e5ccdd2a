"""The bundled catalogues, and the `languages:` key with which a game or a theme adds to them."""

import functools
import re
from typing import Annotated, Any

import yaml
from pydantic import AfterValidator, Field, PlainValidator

from slotviz.errors import nearest, quoted
from slotviz.files.document import Section
from slotviz.files.folders import ASSETS
from slotviz.files.values import Invalid, Name

Message = str | dict[str, str]  # one wording, or one for each plural form of {n}
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_FORMS = ("zero", "one", "two", "few", "many", "other")
_FOLDER = ASSETS / "languages"


def parse_code(value: object) -> str:
    """`pt-br` is `pt_BR`."""
    found = re.fullmatch(r"([a-z]{2,3})(?:_([a-z]{4}))?(?:_([a-z]{2}|\d{3}))?", _underscored(value))
    if not found:
        raise Invalid(f"{quoted(value)} is not a language code. Write one such as de or pt-BR.")
    language, script, region = found.groups("")
    return "_".join(filter(None, (language, script.title(), region.upper())))


def _underscored(value: object) -> str:
    return str(value).strip().lower().replace("-", "_")


def placeholders(message: Message) -> set[str]:
    """The values that a message names. Its plural forms depend on `n`."""
    if isinstance(message, str):
        return set(PLACEHOLDER.findall(message))
    return {"n", *PLACEHOLDER.findall(" ".join(message.values()))}


def _parse_message(key: str, given: Any) -> Message:
    english = bundled_wording("en").messages
    if key not in english:
        raise Invalid(f"there is no message {quoted(key)}. {nearest(key, english)}", key)
    forms = given if isinstance(given, dict) else {"other": given}
    if "other" not in forms or not all(form in _FORMS and isinstance(forms[form], str) for form in forms):
        raise Invalid(
            f"{key} must be text in quotes, or a table of plural forms ({', '.join(_FORMS)}) that has 'other'.",
            key,
        )
    message: Message = (
        {str(form): str(text) for form, text in forms.items()} if len(forms) > 1 else str(forms["other"])
    )
    known = placeholders(english[key])
    if unknown := placeholders(message) - known:
        names = ", ".join(f"{{{name}}}" for name in sorted(known)) or "none"
        raise Invalid(f"{key} has no value {{{min(unknown)}}}. Its values are: {names}.", key)
    return message


def _parse_messages(table: Any) -> dict[str, Message]:
    if not isinstance(table, dict):
        raise Invalid("must be a table. Write it as {key: wording}.")
    return {str(key): _parse_message(key, given) for key, given in table.items()}


class Wording(Section):
    titles: dict[str, Name] = Field(default_factory=dict)  # by a symbol's name, or by the title itself
    messages: Annotated[
        dict[str, Message], PlainValidator(_parse_messages, json_schema_input_type=dict[str, Message])
    ] = Field(default_factory=dict)


Code = Annotated[str, AfterValidator(parse_code)]
Languages = dict[Code, Wording]


@functools.cache
def bundled_languages() -> list[str]:
    return sorted((path.stem for path in _FOLDER.glob("*.yaml")), key=lambda code: (code != "en", code))


@functools.cache
def bundled_wording(code: str) -> Wording:
    """These are checked by the tests, so they take the quick way in."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    tree = yaml.load((_FOLDER / f"{code}.yaml").read_bytes(), loader)
    return Wording.model_construct(titles=tree.get("titles", {}), messages=tree["messages"])
