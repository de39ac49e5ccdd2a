"""What the tests that drive a browser share."""

import os
from pathlib import Path

import pytest

from helpers import ROOT, SHARED
from slotviz import SlotvizError
from slotviz.frontend.browser.launch import find_browser

EXAMPLE = ROOT / "examples" / "game"
LANTERNS = ROOT / "examples" / "lanterns.yaml"


def has_browser():
    try:
        return bool(find_browser(None))
    except SlotvizError:
        return False


BROWSER_MARKS = [
    pytest.mark.slow,
    pytest.mark.skipif(not has_browser(), reason="no Chrome, Edge or Chromium is installed"),
]


def needs_browser(test):
    for mark in BROWSER_MARKS:
        test = mark(test)
    return test


def public_game(name):
    """A built game's folder, and its books."""
    folder = Path(os.environ.get("SLOTVIZ_TEST_FRONTS", "")) / name
    if "SLOTVIZ_TEST_FRONTS" not in os.environ or not (folder / "index.html").is_file():
        pytest.skip(f"SLOTVIZ_TEST_FRONTS does not name a folder that holds a built '{name}'")
    if not SHARED.is_dir():
        pytest.skip("../shared, with the public sample data, is absent")
    return folder, SHARED / "books" / name
