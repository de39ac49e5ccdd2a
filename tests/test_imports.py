"""No module may come round to importing itself, by any import: at the top, in a function, or only for types."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def check_for_circles(package):
    graph = grimp.build_graph(package, cache_dir=None)
    TopologicalSorter(
        {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    ).prepare()


def test_there_is_no_import_circle():
    check_for_circles("slotviz")


def test_a_circle_through_an_import_for_types_is_seen(write, tmp_path, monkeypatch):
    write("circled/__init__.py", "")
    write("circled/a.py", "import circled.b")
    write("circled/b.py", "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import circled.a")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(CycleError):
        check_for_circles("circled")
