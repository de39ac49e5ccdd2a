"""Buttons, fields, menus, and who has the keyboard. They know nothing of slots."""
