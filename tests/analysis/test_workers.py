"""Work in other processes."""

import multiprocessing
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from slotviz.analysis import simulate, workers
from slotviz.engine.numba import jit


def test_more_cores_than_a_pool_takes(monkeypatch):
    sizes = []
    if os.name == "nt":
        assert list(workers.on_processes(abs, range(-4, 0), 128)) == [4, 3, 2, 1]
    monkeypatch.setattr(workers, "_MOST_PROCESSES", 61)
    monkeypatch.setattr(
        workers, "ProcessPoolExecutor", lambda jobs, *_: sizes.append(jobs) or ThreadPoolExecutor(1)
    )
    monkeypatch.setitem(workers._in_process, "work", abs)
    assert (list(workers.on_processes(abs, range(-4, 0), 128)), sizes) == ([4, 3, 2, 1], [61])


@pytest.mark.slow
def test_a_search_that_ends_early_does_not_wait_for_the_compiler(cli, monkeypatch):
    monkeypatch.setattr(jit, "check_cache", lambda with_rules: False)
    monkeypatch.setattr(simulate, "_load_kernel", _never_done)
    result = cli("find", "gem-storm", "tumbles >= 6 and win > 100", "--limit", 1)
    assert "3478" in result.out
    assert multiprocessing.active_children() == []


def _never_done(*_):
    threading.Event().wait()
