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
from slotviz.theme.load import bundled_names


def source_argument(spec: SourceSpec) -> str:
    return spec.name if spec.name in bundled_ids() else str(Path(spec.name).resolve())


def _round_words(spec: SourceSpec, address: Address) -> list[str]:
    words = [source_argument(spec), *spec.flags()]
    if address.mode not in ("", "base"):
        words += ["--mode", address.mode]
    return [*words, "--seed", str(address.seed), "--round", str(address.round or 0), *address.force.flags()]


def reopening_command(spec: SourceSpec, address: Address, step: int, theme: str | None, *more: str) -> str:
    words = ["play", *_round_words(spec, address)]
    if theme:
        words += ["--theme", theme_argument(theme)]
    return quoted_for(users_shell(), [*_launcher(), *words, *more, "--step", str(step)])


def serving_command(spec: SourceSpec, address: Address, *more: str) -> str:
    """Returns the line that deals this round to a real game's next spin."""
    return quoted_for(users_shell(), [*_launcher(), "serve", *_round_words(spec, address), *more])


def theme_argument(theme: str) -> str:
    return theme if theme in bundled_names() else str(Path(theme).resolve())


def rival_flags(rival: Source | None, address: Address | None, theme: str | None) -> list[str]:
    words = []
    if rival:
        words += ["--compare", source_argument(rival.spec)]
    if address:
        own = ["--mode", address.mode, "--seed", str(address.seed), "--round", str(address.round or 0)]
        own += address.force.flags()
        if rival:
            own += rival.spec.flags()
        words.append(f"--compare-round={shlex.join(own)}")
    if theme:
        words += ["--compare-theme", theme_argument(theme)]
    return words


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
    def line_with(quote: Callable[[str], str]) -> str:
        return " ".join(word if re.fullmatch(r"[\w./:-]+", word, re.ASCII) else quote(word) for word in words)

    if shell in ("powershell", "pwsh"):
        line = line_with(_quote_for_powershell)
        return f"& {line}" if line.startswith("'") else line  # a quoted program is run only after &
    if shell == "cmd":
        return line_with(_quote_for_cmd)
    if shell == "fish":
        return line_with(_quote_for_fish)
    return shlex.join(words)


def _quote_for_powershell(word: str) -> str:
    """It takes curly quotes for straight ones. Each is escaped by doubling it."""
    return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"


def _quote_for_cmd(word: str) -> str:
    word = re.sub(r"(\\+)(?=%|$)", r"\1\1", word)  # or a backslash would escape the quote that follows
    word = word.replace('"', '""')
    word = word.replace("%", '"^%"')  # it expands %NAME% even between quotes
    return f'"{word}"'


def _quote_for_fish(word: str) -> str:
    return "'" + re.sub(r"['\\]", r"\\\g<0>", word) + "'"
