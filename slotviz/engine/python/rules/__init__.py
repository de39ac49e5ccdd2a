"""The plain interpreter of a game's rules. engine/numba/rules is the other."""

from slotviz.engine.python.rules.actions import Rules

__all__ = ["Rules"]
