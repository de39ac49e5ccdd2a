"""Golden images of every scenario: of each of its steps, or of its own moment."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image, PngImagePlugin

from slotviz.files.atomic import write_file
from slotviz.files.markup import Html
from slotviz.render.assets.images import open_bitmap
from slotviz.render.export.files import png_bytes
from slotviz.render.shapes import Size
from slotviz.render.stage.draw import DRAWING, Stage
from slotviz.scenarios.playlist import GAME_CHANGED, Playlist, Stop

USUAL_SIZE = 960, 540
_LEVELS = 40  # of 255: how far a colour may lie outside what its neighbourhood holds in the other picture
_PIXELS = 6  # that may differ: fewer than the stroke of a digit has
_MOST_PICTURED = 40  # failures in a report, which holds three pictures of each
_DRAWING_KEY = "slotviz drawing"
REDRAWN = (
    "slotviz itself draws differently since this golden image was made, so this need not be a fault of the game "
    "or the theme. Look it over, and accept the new picture with --update"
)


class SnapshotResult(NamedTuple):
    name: str
    status: str  # same, updated, note, changed, missing, stale or wrong
    detail: str = ""
    pictures: tuple[tuple[str, bytes], ...] = ()

    @property
    def failed(self) -> bool:
        return self.status not in ("same", "updated", "note")


def golden_folder(path: Path) -> Path:
    return path.with_name(f"{path.stem}.goldens")


def differences(expected: pygame.Surface, actual: pygame.Surface) -> NDArray[np.bool_]:
    """Anti-aliasing only shifts a pixel between its neighbours' colours; what moved further than that differs."""
    a, b = (pygame.surfarray.array3d(picture).astype(np.int16) for picture in (expected, actual))

    def outside(one: NDArray[np.int16], other: NDArray[np.int16]) -> NDArray[np.bool_]:
        padded = np.pad(other, ((1, 1), (1, 1), (0, 0)), "edge")
        width, height, _ = other.shape
        near = [padded[x : x + width, y : y + height] for x in range(3) for y in range(3)]
        low = reduce(np.minimum, near)
        high = reduce(np.maximum, near)
        return np.asarray(((one < low - _LEVELS) | (one > high + _LEVELS)).any(axis=2))

    return np.zeros(a.shape[:2], bool) if np.array_equal(a, b) else outside(a, b) | outside(b, a)


def _load(path: Path) -> tuple[pygame.Surface, str]:
    """The picture, and the version of our drawing that made it."""
    image = open_bitmap(path, "Delete it, and accept a new one with --update.")
    picture = pygame.image.frombytes(image.convert("RGB").tobytes(), image.size, "RGB")
    return picture, image.info.get(_DRAWING_KEY, "1")


def _golden_bytes(surface: pygame.Surface) -> bytes:
    data = io.BytesIO()
    notes = PngImagePlugin.PngInfo()
    notes.add_text(_DRAWING_KEY, str(DRAWING))
    image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    image.save(data, "PNG", pnginfo=notes, compress_level=3)
    return data.getvalue()


def compare(path: Path, actual: pygame.Surface) -> SnapshotResult:
    if not path.exists():
        return SnapshotResult(
            path.name, "missing", "there is no golden image yet", (("Actual", png_bytes(actual)),)
        )
    expected, drawing = _load(path)
    shown = {"Expected": expected, "Actual": actual}
    if expected.size != actual.size:
        detail = f"the golden image is {expected.width}×{expected.height}"
    elif (wrong := differences(expected, actual)).sum() > _PIXELS:
        pixels = pygame.surfarray.array3d(actual) // 4
        pixels[wrong] = 255, 40, 200
        detail = f"{wrong.sum():,} pixels differ"
        shown["Difference"] = pygame.surfarray.make_surface(pixels)
    else:
        return SnapshotResult(path.name, "same")
    if drawing != str(DRAWING):
        detail += f"; {REDRAWN}"
    return SnapshotResult(
        path.name, "changed", detail, tuple((name, png_bytes(picture)) for name, picture in shown.items())
    )


def _file_names(stops: list[Stop]) -> Iterator[str]:
    used: Counter[str] = Counter()
    for stop in stops:
        slug = re.sub(r"[\W_]+", "-", stop.scenario.title.casefold()).strip("-")[:60] or "scenario"
        used[slug] += 1
        yield slug if used[slug] == 1 else f"{slug}_{used[slug]}"


def _moments(stop: Stop) -> dict[str, float]:
    """The time of each picture, by the end of its file's name."""
    timeline = stop.timeline
    moments = {}
    if stop.scenario.goldens == "round":
        moments = {f"{step.index:03}": timeline.rest(step.index) for step in timeline.steps}
    step = stop.step or 0
    at = stop.scenario.at
    label = f"{step:03}" if at is None else f"{step:03}-at"
    moments[label] = timeline.moment(step, at)
    return moments


def snapshot(playlist: Playlist, size: Size | None, update: bool) -> Iterator[SnapshotResult]:
    """With no `size`, each picture is drawn at the size of its golden image."""
    folder = golden_folder(playlist.path)
    stage = Stage()
    stops = playlist.stops()
    drawn = set()
    kept = sorted(folder.glob("*.v1.*.png"))
    if kept and not size:
        first_golden, _ = _load(kept[0])
        size = first_golden.size
    surface = pygame.Surface(size or USUAL_SIZE)
    for stop, name in zip(stops, _file_names(stops), strict=True):
        yield from (SnapshotResult(stop.scenario.title, "wrong", problem) for problem in stop.problems)
        if stop.game_changed:
            yield SnapshotResult(stop.scenario.title, "note", GAME_CHANGED)
        for label, t in _moments(stop).items():
            path = folder / f"{name}.v1.{label}.png"
            drawn.add(path)
            stage.draw(surface, stop.timeline, t)
            outcome = compare(path, surface)
            if update and outcome.failed:
                write_file(path, _golden_bytes(surface), "update")
                outcome = SnapshotResult(path.name, "updated")
            yield outcome
    for path in sorted(set(kept) - drawn):
        if update:
            path.unlink()
        yield SnapshotResult(
            path.name, "updated" if update else "stale", "no scenario has this step any more"
        )


def snapshot_report(title: str, outcomes: list[SnapshotResult]) -> str:
    page = Html(f"Snapshots of {title}")
    failed = [outcome for outcome in outcomes if outcome.failed]
    page.table(("Result", "Count"), list(Counter(outcome.status for outcome in outcomes).items()))
    for number, outcome in enumerate(failed):
        page.heading(f"{outcome.name}: {outcome.status}")
        page.paragraph(outcome.detail)
        if outcome.pictures and number < _MOST_PICTURED:
            page.pictures(dict(outcome.pictures))
    return str(page)
