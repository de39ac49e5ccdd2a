"""Spreading work over cores while keeping its order and bounding its memory."""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain, islice
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_PROCESSES = 61 if os.name == "nt" else 1024  # Windows can wait on no more at once
_in_process: dict[str, Callable[[Any], Any]] = {}


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_order(
    pool: Executor, work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Generator[Result, None, None]:
    waiting: deque[Future[Result]] = deque()
    try:
        for task in tasks:
            waiting.append(pool.submit(work, task))
            if len(waiting) > 2 * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def on_threads(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Generator[Result, None, None]:
    """For work that lets go of the interpreter lock."""
    return _in_order(ThreadPoolExecutor(jobs), work, tasks, jobs)


def on_processes(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Generator[Result, None, None]:
    """`work` is sent to each process once. The first task runs here: it is often the only one needed."""
    tasks = iter(tasks)
    yield from map(work, islice(tasks, 1))
    ahead = list(islice(tasks, 2)) if jobs > 1 else []
    if len(ahead) < 2:  # too little is left to repay starting processes
        yield from map(work, chain(ahead, tasks))
        return
    jobs = min(jobs, _MOST_PROCESSES)
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker, (work,))
    yield from _in_order(pool, _work_on, chain(ahead, tasks), jobs)


@contextmanager
def in_background(work: Callable[..., object], *arguments: object) -> Iterator[BaseProcess]:
    """Runs `work` in another process, which does not outlive the block."""
    process = multiprocessing.get_context("spawn").Process(
        target=_run_alone, args=(work, arguments), daemon=True
    )
    process.start()
    try:
        yield process
    finally:
        process.kill()
        process.join()


def _run_alone(work: Callable[..., object], arguments: tuple[object, ...]) -> None:
    _start_worker(work)
    work(*arguments)


def _start_worker(work: Callable[[Any], Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    exit_with_parent()
    gc.set_threshold(50_000)  # a round is thousands of small tuples, none of them in a cycle
    _in_process["work"] = work


def exit_with_parent() -> None:
    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _work_on(task: Any) -> Any:
    return _in_process["work"](task)


def spans(start: int, count: int, size: int) -> Iterable[range]:
    return (range(first, min(first + size, start + count)) for first in range(start, start + count, size))
