"""A studio's game in a real browser, on a clock that slotviz steps."""
