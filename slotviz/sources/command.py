"""The one line that reopens a step, quoted for the user's shell."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from slotviz.game.load import bundled_ids
from slotviz.sources.base import Address, Source, SourceSpec
from slotviz.theme.load import bundled_themes


def source_argument(spec: SourceSpec) -> str:
    return spec.name if spec.name in bundled_ids() else str(Path(spec.name).resolve())


def reopening_command(spec: SourceSpec, address: Address, step: int, theme: str | None, *more: str) -> str:
    words = ["play", source_argument(spec), *spec.flags()]
    if address.mode not in ("", "base"):
        words += ["--mode", address.mode]
    words += ["--seed", str(address.seed), "--round", str(address.round or 0), *address.force.flags()]
    if theme:
        words += ["--theme", _theme_argument(theme)]
    return quoted_for(users_shell(), [*_launcher(), *words, *more, "--step", str(step)])


def _theme_argument(theme: str) -> str:
    return theme if theme in bundled_themes() else str(Path(theme).resolve())


def rival_flags(rival: Source | None, address: Address | None, theme: str | None) -> list[str]:
    words = ["--compare", source_argument(rival.spec)] if rival else []
    if address:
        own = ["--mode", address.mode, "--seed", str(address.seed), "--round", str(address.round or 0)]
        words.append(
            f"--compare-round={shlex.join([*own, *address.force.flags(), *(rival.spec.flags() if rival else [])])}"
        )
    return words + (["--compare-theme", _theme_argument(theme)] if theme else [])


def _launcher() -> list[str]:
    if shutil.which("slotviz"):
        return ["slotviz"]
    if getattr(sys, "frozen", False):  # a bundle's command line lies beside its window
        return [str(Path(sys.executable).with_stem("slotviz"))]
    script = Path(sys.argv[0])
    return [sys.executable, *([str(script.resolve())] if script.name == "main.py" else ["-m", "slotviz"])]


def users_shell() -> str:
    if chosen := os.environ.get("SLOTVIZ_SHELL") or Path(os.environ.get("SHELL", "")).stem:
        return chosen
    if os.name != "nt":
        return "sh"
    return "cmd" if "PROMPT" in os.environ else "powershell"  # only cmd sets PROMPT


def quoted_for(shell: str, words: list[str]) -> str:
    def each(quote: Callable[[str], str]) -> str:
        return " ".join(word if re.fullmatch(r"[\w./:-]+", word, re.ASCII) else quote(word) for word in words)

    if shell in ("powershell", "pwsh"):
        line = each(lambda word: "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'")
        return f"& {line}" if line.startswith("'") else line
    if shell == "cmd":  # it expands %NAME% even between quotes
        return each(
            lambda word: (
                '"' + re.sub(r"(\\+)(?=%|$)", r"\1\1", word).replace('"', '""').replace("%", '"^%"') + '"'
            )
        )
    if shell == "fish":
        return each(lambda word: "'" + re.sub(r"['\\]", r"\\\g<0>", word) + "'")
    return shlex.join(words)
