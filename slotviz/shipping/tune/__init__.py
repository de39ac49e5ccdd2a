"""Changing a game as little as possible, so that it meets its targets.

`dials` are the numbers that may change. The `search` plays a trial of the game at some setting of them. A `forecast`
from all the trials so far says what each dial would do, and the `planner` picks the next setting from that.
"""
