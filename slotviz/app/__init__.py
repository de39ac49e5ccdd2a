"""The window: the only part that knows real time."""

import slotviz.render  # noqa: F401  # it quietens pygame, so it must come first
