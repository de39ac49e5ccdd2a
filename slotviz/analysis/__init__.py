"""Searching, measuring and auditing many rounds."""
