"""One playing of a round in the real game. It is all that the judge knows of the game, and it can be stored."""

import io
import zipfile
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

import numpy as np
from pydantic import TypeAdapter

from slotviz.errors import SlotvizError
from slotviz.files.atomic import write_file
from slotviz.frontend.browser.gestures import Gestures
from slotviz.frontend.browser.playing import PageError
from slotviz.frontend.browser.trace import NodeLook, Trace
from slotviz.sources import Address

FORMAT = 1


@dataclass
class Take:
    """One playing of a round. Its amounts are in the session's currency, as the server has them."""

    address: Address
    size: tuple[int, int]  # of the page
    currency: str
    language: str
    bet: Fraction
    balance_before: Fraction
    balance_staked: Fraction  # once the bet is taken
    balance_after: Fraction
    errors: list[PageError] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)  # of the game's requests
    failure: str = ""  # why the round never ended
    read_its_events: bool | None = None
    unread: list[str] = field(default_factory=list)  # what was on the page and could not be read
    pressed: dict[int, Gestures] = field(default_factory=dict)  # by the frame that followed
    format: int = FORMAT


_Header = tuple[Take, int, int, list[NodeLook]]  # with the trace's rate, length and looks


def save_take(path: Path, take: Take, trace: Trace) -> None:
    header = TypeAdapter(_Header).dump_json((take, trace.fps, trace.frames, trace.looks))
    data = io.BytesIO()
    np.savez_compressed(data, header=np.frombuffer(header, np.uint8), spans=trace.spans)
    write_file(path, data.getvalue(), "update")


def load_take(path: Path) -> tuple[Take, Trace]:
    remedy = "Run 'slotviz test' again to save a new one."
    try:
        with np.load(path) as stored:
            take, fps, frames, looks = TypeAdapter(_Header).validate_json(stored["header"].tobytes())
            trace = Trace(fps, frames, looks, stored["spans"])
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        raise SlotvizError(f"{path}: is missing, or is not a saved trace. {remedy}") from None
    if take.format != FORMAT:
        raise SlotvizError(f"{path}: is in format {take.format}, which this slotviz does not read. {remedy}")
    return take, trace
