"""Testing a real game by reading its page.

`session` plays a round and keeps its trace. `settings` states what the game must do. `judge` holds one trace against
its round and the settings, and knows nothing else. `detect` proposes whatever the settings leave out.
"""
