"""Rounds as one web page that opens offline. assets/page/player.js replays what is stored here."""
