"""The literal in a .ts story file, turned into JSON. It is read as data and never run."""

import json
import re

from slotviz import limits
from slotviz.errors import quoted

_TOKEN = re.compile(
    r"""(?P<skip>\s+|//[^\n]*|/\*.*?(?:\*/|\Z))
    |(?P<string>"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`(?:[^`\\$]|\\.|\$(?!\{))*+`)
    |(?P<number>[-+]?(?:[0-9][0-9_]*\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)
    |(?P<word>[^\W\d][\w$]*|\$[\w$]*)
    |(?P<mark>.)""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "v": "\v", "0": "\0", "\n": ""}
_WORDS = {"true": "true", "false": "false", "null": "null", "undefined": "null"}


class NotData(ValueError):
    def __init__(self, source: str, at: int, cause: str) -> None:
        super().__init__(cause)
        self.line = source.count("\n", 0, at) + 1


def story_to_json(source: str) -> str:
    """The first literal that is exported or assigned. It keeps its lines, so JSON errors point into the story."""
    start = _start_of_literal(source)
    out = ["\n" * source.count("\n", 0, start)]
    depth = 0
    previous: re.Match[str] | None = None
    previous_at = 0  # where that token stands in `out`
    for token in _TOKEN.finditer(source, start):
        kind = token.lastgroup
        text = token.group()
        if kind == "skip":
            out.append("\n" * text.count("\n"))
            continue
        if previous and previous.lastgroup in ("word", "number"):  # only now is it known as a key or a value
            out[previous_at] = json.dumps(previous.group()) if text == ":" else _value(source, previous)
        if previous and previous.group() == "," and text in ("]", "}"):  # JSON has no trailing comma
            out[previous_at] = ""
        if kind == "mark" and text not in "[]{},:":
            raise NotData(source, token.start(), f"{quoted(text)} is code, not data")
        if text in ("[", "{"):
            depth += 1
        elif text in ("]", "}"):
            depth -= 1
        if depth > limits.NESTING:
            raise NotData(source, token.start(), f"nested deeper than the limit of {limits.NESTING} levels")
        previous = token
        previous_at = len(out)
        out.append(_string(text) if kind == "string" else text)
        if not depth:
            return "".join(out)
    raise NotData(source, len(source), "the literal never ends")


def _start_of_literal(source: str) -> int:
    """Imports and declarations of types are passed over."""
    previous = ""
    for token in _TOKEN.finditer(source):
        text = token.group()
        if token.lastgroup == "skip":
            continue
        if text in ("[", "{") and previous in ("", "=", "default"):
            return token.start()
        if previous not in ("type", "interface"):
            previous = text
        elif text in (";", "}"):  # the declaration ends here
            previous = ""
    raise NotData(source, len(source), "there is no `export default [...]`")


def _value(source: str, token: re.Match[str]) -> str:
    text = token.group()
    if token.lastgroup == "number":
        digits = text.replace("_", "")
        return str(int(digits)) if re.fullmatch(r"[-+]?[0-9]{1,30}", digits) else repr(float(digits))
    if text not in _WORDS:
        raise NotData(source, token.start(), f"{quoted(text)} is code, not data")
    return _WORDS[text]


def _string(literal: str) -> str:
    def unescape(match: re.Match[str]) -> str:
        code = match[1]
        return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPES.get(code, code)

    return json.dumps(
        re.sub(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)", unescape, literal[1:-1], flags=re.DOTALL)
    )
