import gc
import json
import os
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml
from hypothesis import settings

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
# Each test worker has one core, so NumPy gets one thread.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("SLOTVIZ_CACHE", str(Path(tempfile.gettempdir(), "slotviz-test-cache")))

os.environ["SLOTVIZ_DATA"] = str(Path(os.environ["SLOTVIZ_CACHE"], f"data-{os.getpid()}"))
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")
# The tests keep many rounds in memory. At Python's usual threshold, walking them takes a tenth of the time.
gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def plain_engine_in_quick_tests(request, monkeypatch):
    """Only a test that is marked as slow may wait for the kernel's compiler."""
    if not request.node.get_closest_marker("slow"):
        monkeypatch.setattr("slotviz.analysis.simulate._packed", lambda engine, tell: None)
        monkeypatch.setattr("slotviz.analysis.smoke_run._SIZES", (200,))  # the rounds that `check` plays


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    from slotviz.cli import main

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    """Writes text, bytes or data to a scratch file. Data becomes YAML or JSON by the name."""

    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if not isinstance(content, str | bytes):
            content = (
                yaml.safe_dump(content, sort_keys=False) if name.endswith(".yaml") else json.dumps(content)
            )
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


@pytest.fixture
def start(tmp_path, monkeypatch):
    from user import User

    monkeypatch.chdir(tmp_path)
    users = []
    yield lambda *words: users.append(User(*words)) or users[-1]
    for user in users:
        user.app.close()
