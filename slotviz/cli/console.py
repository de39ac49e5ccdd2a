"""What commands print. Boxes and progress bars appear on a terminal only."""

import json
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from types import FrameType

from slotviz.files.markup import printable

INTERRUPTED = 130  # the exit status by which shells know Ctrl+C


def say(text: object = "") -> None:
    print(printable(text))


def warn(text: object) -> None:
    print(printable(text), file=sys.stderr)


def say_json(data: object) -> None:
    print(json.dumps(data))


def table(head: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    lines = [[printable(cell) for cell in row] for row in (head, *rows)]
    if sys.stdout.isatty():
        from rich import box
        from rich.console import Console
        from rich.table import Table

        drawn = Table(*lines[0], box=box.SIMPLE_HEAD, show_edge=False)
        for line in lines[1:]:
            drawn.add_row(*line)
        Console(markup=False, emoji=False, highlight=False).print(drawn)
        return
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())


@contextmanager
def progress(label: str, total: float | None) -> Iterator[Callable[[float], None]]:
    """Yields the function that takes how much is done."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)


@contextmanager
def before_stopping(last_work: Callable[[], None]) -> Iterator[None]:
    """Calls `last_work` as soon as the command is told to stop, since CI may kill it while it clears up.

    A stop may break off a call to the browser, and clearing up then fails. The block ends with the stop all the same.
    """
    stops: list[BaseException] = []
    numbers = [getattr(signal, name, 0) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]
    is_main_thread = threading.current_thread() is threading.main_thread()
    usual = {
        number: handler
        for number in numbers
        if number and is_main_thread and callable(handler := signal.getsignal(number))
    }

    def stop(number: int, frame: FrameType | None) -> None:
        for signal_number in usual:
            signal.signal(signal_number, signal.SIG_IGN)
        try:
            last_work()
        finally:
            restore()
        try:
            usual[number](number, frame)
        except (SystemExit, KeyboardInterrupt) as raised:
            stops.append(raised)
            raise

    def restore() -> None:
        for number, handler in usual.items():
            signal.signal(number, handler)

    for signal_number in usual:
        signal.signal(signal_number, stop)
    try:
        yield
    except Exception:
        if stops:
            raise stops[0] from None
        raise
    finally:
        restore()
