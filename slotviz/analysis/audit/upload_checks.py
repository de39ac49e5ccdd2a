"""What an audit needs from the checks of a whole publish folder, which the shipping tool makes."""

from collections.abc import Iterator
from typing import Any, Protocol

from slotviz.analysis.audit.findings import Listing
from slotviz.findings.finding import Finding
from slotviz.sources.books import BookSource


class UploadChecks(Protocol):
    findings: list[Finding]

    @property
    def is_accepted(self) -> bool:
        """Tells whether the upload would be accepted."""

    def add_reviews(self, source: BookSource, jobs: int) -> None:
        """Finds the rounds that a reviewer will replay."""

    def listings(self) -> Iterator[Listing]:
        """Yields the tables for a report."""

    def lines(self) -> list[str]:
        """Returns the conclusions, a sentence each."""

    def as_json(self) -> dict[str, Any]: ...
