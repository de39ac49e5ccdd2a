"""A command that is told to stop."""

import signal

import pytest

from slotviz import SlotvizError
from slotviz.cli.console import before_stopping


@pytest.fixture(autouse=True)
def ctrl_c_interrupts():
    """A test run in the background starts with Ctrl+C ignored."""
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, usual)


def test_a_stop_stands_even_if_clearing_up_fails():
    written = []
    with pytest.raises(KeyboardInterrupt), before_stopping(lambda: written.append("the report so far")):
        try:
            signal.raise_signal(signal.SIGINT)
        finally:
            raise SlotvizError("The browser was cut off.")
    assert written == ["the report so far"]


def test_with_no_stop_an_error_is_reported_as_it_is():
    written = []
    with pytest.raises(SlotvizError), before_stopping(lambda: written.append("the report so far")):
        raise SlotvizError("The game does not open.")
    assert written == []
