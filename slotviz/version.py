"""The release's number. The package, `--version` and the reports take it from here."""

VERSION = "2.0.0"
