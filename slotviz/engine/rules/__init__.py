"""The plain interpreter of a game's rules. analysis/kernel/rules.py is the other."""

from slotviz.engine.rules.actions import Rules

__all__ = ["Rules"]
