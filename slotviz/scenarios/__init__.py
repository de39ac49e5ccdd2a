"""Saved rounds: scenarios for testers, playlists for presenters, and their golden images."""
