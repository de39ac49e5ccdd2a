"""Testing a real game by reading its page.

`session` plays rounds and keeps a `Take` of each. `lessons` learns from the first takes how this game shows things,
and `judge` holds each take against its round. The other modules each learn and judge one thing.
"""
