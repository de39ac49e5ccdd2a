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
    out: list[str] = []
    # `last` is where the previous token stands in `out`.
    depth = 0
    previous = ""
    last = -1
    last_token = None
    for token in _TOKEN.finditer(source):
        kind = token.lastgroup
        text = token.group()
        if kind == "skip" or not (depth or (text in "[{" and previous in ("", "=", "default"))):
            out.append("\n" * text.count("\n"))
            if kind == "skip":
                previous = previous
            elif previous in ("type", "interface"):
                previous = "type"
            else:
                previous = text
            previous = "" if previous == "type" and text in ";}" else previous
            continue
        if last_token and last_token.lastgroup in ("word", "number"):
            out[last] = json.dumps(previous) if text == ":" else _value(source, last_token)
        if text in "]}" and previous == ",":
            out[last] = ""
        if kind == "mark" and text not in "[]{},:":
            raise NotData(source, token.start(), f"{quoted(text)} is code, not data")
        depth += (text in "[{") - (text in "]}")
        if depth > limits.NESTING:
            raise NotData(source, token.start(), f"nested deeper than the limit of {limits.NESTING} levels")
        previous = text
        last = len(out)
        last_token = token
        out.append(_string(text) if kind == "string" else text)
        if not depth:
            return "".join(out)
    raise NotData(
        source, len(source), "the literal never ends" if depth else "there is no `export default [...]`"
    )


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
