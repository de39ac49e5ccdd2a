"""Rounds on disk: Stake Engine's book format, in the dialects that studios write."""
