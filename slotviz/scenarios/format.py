"""The keys of a scenario file, which is also a playlist."""

from typing import Annotated, Literal

from pydantic import Field

from slotviz.files.document import Section
from slotviz.files.values import FilePath, Format, Index, Keyword, Name, Total, reads, whole_in
from slotviz.language.catalogue import Languages


class Origin(Section):
    """Where rounds come from. At the top of the file it holds for every scenario."""

    source: Name | None = None
    theme: Name | None = None
    mode: Name | None = None
    seed: Annotated[int, reads(whole_in(0, 2**64 - 1))] | None = None
    events: FilePath | None = None
    padding: bool | None = None
    row_offset: Annotated[int, reads(whole_in(-2, 2))] | None = None
    payout_unit: Annotated[Literal["hundredths", "bets"], Keyword] | None = None
    board_order: Annotated[Literal["reels", "rows"], Keyword] | None = None
    infer: bool | None = None  # whether a studio's own events are. It also tells how `step` was counted.
    adapter: Name | None = None  # the one that it was saved with. It is only named, and never run for that.


class Scenario(Origin):
    title: Name
    note: Name = ""
    round: Name | None = None
    board: Name = ""
    stops: Name | tuple[Name, ...] = ""
    next: Name = ""
    edits: tuple[Name, ...] = ()
    choices: tuple[Name, ...] = ()
    query: Name = ""
    step: Index | None = None
    event: Index | None = None  # the place in its book of the step's event, which no new reading moves
    at: Total | None = None  # seconds into the step
    goldens: Annotated[Literal["round", "moment"], Keyword] = "round"
    expect: Total | None = None
    fingerprint: Name = ""


class ScenarioFile(Origin):
    """slotviz scenarios, or a playlist."""

    format: Format = 1
    title: Name = ""
    languages: Languages = Field(default_factory=dict)  # for its titles and notes
    scenarios: tuple[Scenario, ...] = Field(default=())
