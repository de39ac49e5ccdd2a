"""The note that `record` leaves in a video: which round it shows, and where its board is."""

from dataclasses import dataclass

from pydantic import TypeAdapter, ValidationError

from slotviz.frontend.video.findings import BoardArea
from slotviz.sources import Address, Source

_MARK = "slotviz:"


@dataclass(frozen=True)
class VideoTag:
    game: str
    address: Address
    size: tuple[int, int]
    grid: BoardArea | None
    format: int = 1

    def text(self) -> str:
        return _MARK + TypeAdapter(VideoTag).dump_json(self).decode()

    def address_in(self, source: Source) -> Address | None:
        """Returns the round's address, or None if the video is of another game."""
        is_its = self.game == source.info.id and self.address.mode in source.costs
        return self.address if is_its else None

    def grid_in(self, size: tuple[int, int]) -> BoardArea | None:
        """Returns where the board is, if that is known.

        A video keeps its note when it is cropped or padded, so the grid holds only at the size that it had.
        """
        return self.grid if size == self.size else None


def read_tag(comment: str) -> VideoTag | None:
    if not comment.startswith(_MARK):
        return None
    try:
        tag = TypeAdapter(VideoTag).validate_json(comment.removeprefix(_MARK))
    except ValidationError:
        return None
    return tag if tag.format == 1 else None
