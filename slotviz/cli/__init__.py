"""The command line: it parses the arguments, runs one command, and reports its errors."""

import argparse
import errno
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from slotviz.cli.commands import GROUPS
from slotviz.cli.console import INTERRUPTED
from slotviz.errors import SlotvizError, nearest, notices_to, quoted
from slotviz.files.guard import as_input, check_distinct, forget_inputs
from slotviz.files.markup import printable
from slotviz.files.text import remedy_for
from slotviz.startup import uncollected
from slotviz.version import VERSION

COMMANDS = [name for group in GROUPS for name in group.purposes]
# The arguments that name files, by their `dest`. Any other whose type is Path names an input.
_OUTPUTS = ("output", "html", "junit", "save", "baseline", "write_settings")
_UPDATED = ("write_mapping",)
_PATHS_AS_TEXT = ("source", "game", "theme", "front", "compare", "compare_theme")


def _list_of_commands() -> str:
    lines = []
    for group in GROUPS:
        lines += ["", f"{group.title}:"]
        lines += [f"  {name:10}{purpose}" for name, purpose in group.purposes.items()]
    return "\n".join(lines)


def parser_for(command: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="slotviz",
        description="A visual slot simulator. Play money only.",
        epilog=_list_of_commands(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(metavar="COMMAND", help="one of those below (default: play)")
    for group in GROUPS:
        if command in group.purposes:
            # No abbreviations: a flag added later must not change what a script's flags mean.
            subparser = commands.add_parser(command, description=group.purposes[command], allow_abbrev=False)
            module = importlib.import_module(f"{group.package}.{command}")
            module.arguments(subparser)
            subparser.add_argument("--json", action="store_true", help="print only JSON")
            subparser.set_defaults(run=module.run)
    return parser


def _dispatch(words: list[str]) -> int:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words = ["play", *words]
    if words[0] not in COMMANDS and not words[0].startswith("-"):
        raise SlotvizError(f"{quoted(words[0])} is not a command. {nearest(words[0], COMMANDS)}")
    with uncollected():
        args = parser_for(words[0]).parse_args(words)
    if args.version:
        print(f"slotviz {VERSION}")
        return 0
    _guard_files(args)
    status = int(args.run(args))
    sys.stdout.flush()
    return status


def _guard_files(args: argparse.Namespace) -> None:
    """Tells the guard of the files that the arguments name, so that it knows them even if the command fails early."""
    outputs = []
    for name, value in vars(args).items():
        if name in _OUTPUTS and value:
            outputs.append(value)
        elif name not in _UPDATED and (isinstance(value, Path) or (name in _PATHS_AS_TEXT and value)):
            as_input(Path(value))
    check_distinct(outputs)


def _terminate(number: int, frame: object) -> None:
    raise SystemExit(128 + number)  # so that files, workers and browsers are cleared up


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls writing to one an invalid argument."""
    return isinstance(error, BrokenPipeError) or (
        os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    )


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, 0)
        with suppress(ValueError):  # a signal that this system lacks, or not the main thread
            if signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, _terminate)
    forget_inputs()
    try:
        with notices_to(lambda message: print(f"warning: {printable(message)}", file=sys.stderr)):
            return _dispatch(list(sys.argv[1:] if argv is None else argv))
    except SlotvizError as error:
        print(f"error: {printable(error)}", file=sys.stderr)
    except OSError as error:
        if _is_closed_pipe(error):
            with suppress(OSError):  # or Python reports it again as it exits
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        remedy = remedy_for(error) if error.filename else "Check the disk, or whatever reads it."
        print(f"error: {error.filename or 'output'}: {error.strerror}. {remedy}", file=sys.stderr)
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return INTERRUPTED
    return 2
