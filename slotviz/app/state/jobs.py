"""Long work in a process of its own, so that the picture never stalls."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from typing import Any, Generic, TypeVar

from slotviz.analysis.workers import exit_with_parent
from slotviz.errors import SlotvizError, notices_to

Result = TypeVar("Result")
Tell = Callable[[str], None]
_REPORT_EVERY = 0.15  # seconds. More often would only cost the window time.


class Job(Generic[Result]):
    """Runs `work(tell, *arguments)`, a generator. `latest` is the last thing that it yielded."""

    def __init__(self, work: Callable[..., Generator[Result, None, None]], *arguments: object) -> None:
        self.latest: Result | None = None
        self.notice = self.error = ""
        self.running = True
        self.cancelled = False
        self.news = False  # something has changed since the window last asked
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_work, args=(far_end, work, arguments))
        self._listener = threading.Thread(target=self._listen, args=(process, far_end), daemon=True)
        self._process = process
        self._listener.start()

    def _listen(self, process: Any, far_end: Any) -> None:
        with suppress(EOFError, OSError):
            process.start()
            far_end.close()
            while True:
                name, value = self._pipe.recv()
                if not self.cancelled:
                    setattr(self, name, value)
                    self.news = True
        if process.pid:
            process.join()
        if process.exitcode != 0 and not self.cancelled:
            self.error = self.error or "The work stopped unexpectedly. Try it on the command line to see why."
        self.running = False
        self.news = True

    @property
    def alive(self) -> bool:
        return self._listener.is_alive()

    def cancel(self) -> None:
        if self.running:
            self.cancelled = True
            self.running = False
            self.news = True
            with suppress(OSError):
                self._pipe.send("stop")

    def finish(self, patience: float) -> None:
        """Cancels, and gives it a moment to clear up."""
        self.cancel()
        self._listener.join(patience)
        if self._process.is_alive():
            self._process.terminate()


class Jobs:
    def __init__(self) -> None:
        self.all: list[Job[Any]] = []

    def start(self, work: Callable[..., Generator[Result, None, None]], *arguments: object) -> Job[Result]:
        job = Job(work, *arguments)
        self.all = [*(old for old in self.all if old.alive), job]
        return job

    def take_news(self) -> bool:
        told = [job for job in self.all if job.news]
        for job in told:
            job.news = False
        return bool(told)

    def close(self) -> None:
        for job in self.all:
            job.finish(patience=1.5)


def _work(
    pipe: Any, work: Callable[..., Generator[object, None, None]], arguments: tuple[object, ...]
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    exit_with_parent()
    if hasattr(os, "nice"):
        os.nice(10)
    reported = 0.0
    latest = None

    def tell(text: str) -> None:
        pipe.send(("notice", text))

    try:
        with notices_to(tell), closing(work(tell, *arguments)) as results:
            for latest in results:
                if pipe.poll():
                    return
                if time.monotonic() - reported > _REPORT_EVERY:
                    pipe.send(("latest", latest))
                    reported = time.monotonic()
        pipe.send(("latest", latest))
    except SlotvizError as error:
        pipe.send(("error", str(error)))
