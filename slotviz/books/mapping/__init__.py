"""Mappings, which say what a studio's own events and fields are."""
