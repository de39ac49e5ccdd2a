"""The hand-over: a page from which a front-end engineer can build a round's motion."""

import csv
import io
import math
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import pygame

from slotviz.amounts import times
from slotviz.files.atomic import write_file
from slotviz.files.markup import Html
from slotviz.files.values import as_keyword
from slotviz.render.lanes import Bar, bar_of, lanes_as_svg
from slotviz.render.stage.draw import Stage
from slotviz.theme.controls import CONTROLS
from slotviz.theme.curves import css_of, function_of
from slotviz.timeline import badges
from slotviz.timeline.beat import ABOUT, milliseconds
from slotviz.timeline.step import TICK
from slotviz.timeline.timeline import Timeline
from slotviz.timeline.timing import PlacedBeat, keys_of, placed_beats, timing_of

_CLIP_SIZE = 512, 288
_CLIP_FPS = 30
_MOST_FRAMES = 36  # of one clip. A longer beat gets fewer frames a second, which keeps the page small.
_PAUSE_MS = 600  # on a clip's last frame, so that the eye can tell where the beat starts again
COLUMNS = ("step", "beat", "start_ms", "duration_ms", "easing", "cells", "keys")


def timing_as_csv(timeline: Timeline) -> str:
    """Every field is a number or one of our own words, so none can be taken for a formula."""
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, lineterminator="\n")
    writer.writeheader()
    for beat in timing_of(timeline)["beats"]:
        cells = " ".join(f"({reel},{row})" for reel, row in beat["cells"])
        writer.writerow(beat | {"cells": cells, "keys": " ".join(beat["keys"])})
    return text.getvalue()


def export_timing_page(
    path: Path, timeline: Timeline, pace: dict[str, Any] | None = None
) -> Generator[float, None, None]:
    """Yields its progress, from 0 to 1."""
    page = Html(f"Timing of {timeline.cast.game.title}")
    in_turbo = ", in Turbo" if timeline.cast.viewing.turbo else ""
    page.paragraph(
        f"{timeline.round.address}, with the theme {Path(timeline.theme.name).name}{in_turbo}. "
        f"The round lasts {milliseconds(timeline.duration):,} ms. A beat is one named movement. "
        "Cells are given as (reel, row), from 0 at the top left."
    )
    _lanes(page, timeline)
    yield from _beats(page, timeline)
    _curves(page, timeline)
    _badge(page, timeline)
    _tiers(page, timeline)
    if pace:
        page.heading("Pace of play")
        for head, rows in tables_of_pace(pace):
            page.table(head, rows)
    _everything(page, timeline)
    write_file(path, str(page))


def tables_of_pace(pace: dict[str, Any]) -> Iterator[tuple[tuple[str, ...], list[tuple[str, ...]]]]:
    lengths = {
        "Shortest": "shortest_ms",
        "Median": "median_ms",
        "Mean": "mean_ms",
        "95% are within": "p95_ms",
    }
    rows: list[tuple[str, ...]] = [(title, f"{pace[key]:,.0f} ms") for title, key in lengths.items()]
    yield (
        (f"{pace['rounds']:,} rounds", "Length"),
        [*rows, ("Rounds a minute", f"{pace['rounds_per_minute']:.1f}")],
    )
    yield (
        ("Beat", "Share of the time"),
        [(name, f"{share:.1%}") for name, share in pace["share_by_beat"].items()],
    )


def _lanes(page: Html, timeline: Timeline) -> None:
    page.heading("Lanes")
    page.paragraph("Each spin counts from its own start. Hover over a bar for its curve and its keys.")
    for spin in timeline.spins:
        steps = timeline.steps[spin.start : spin.stop]
        start = steps[0].start
        end = steps[-1].start + steps[-1].duration
        bars = [bar_of(placed) for placed in placed_beats(steps)]
        bars += [Bar("sounds", cue.time, 0, cue.sound) for cue in timeline.cues_between(start, end)]
        title = timeline.landing_of(spin).words.title
        title += f": steps {spin[0]} to {spin[-1]}, {milliseconds(end - start):,} ms"
        with page.folded(title, is_open=not spin.start):
            page.drawing(lanes_as_svg(bars, start, end))


def _examples(timeline: Timeline) -> dict[str, list[PlacedBeat]]:
    """Returns each kind of beat as it comes in one step: the first of those in which it moves the most cells."""
    examples: dict[str, list[PlacedBeat]] = {}

    def cells_in(beats: list[PlacedBeat]) -> int:
        return sum(len(placed.beat.cells) for placed in beats)

    for step in timeline.steps:
        beats = list(placed_beats([step]))
        for name in dict.fromkeys(placed.beat.name for placed in beats):
            alike = [placed for placed in beats if placed.beat.name == name]
            known = examples.get(name)
            if not known or (known[0].step.kind == step.kind and cells_in(alike) > cells_in(known)):
                examples[name] = alike
    return examples


def _beats(page: Html, timeline: Timeline) -> Iterator[float]:
    page.heading("Beats")
    examples = _examples(timeline)
    stage = Stage()
    with page.group("cards"):
        for done, (name, alike) in enumerate(examples.items(), 1):
            first = alike[0]
            with page.group():
                page.picture(_clip(stage, timeline, alike), f"A looping clip of the beat {name}")
                page.heading(f"{name}, {milliseconds(first.beat.length):,} ms", 3)
                page.paragraph(ABOUT[name])
                when = f"In step {first.step.index} it starts at {milliseconds(first.beat.start):,} ms"
                if len(alike) > 1:
                    later = ", ".join(f"{milliseconds(placed.beat.start):,}" for placed in alike[1:])
                    when += f", and again at {later}"
                page.paragraph(f"{when}.")
                css = f"{milliseconds(first.beat.length)}ms {css_of(first.beat.curve)}"
                page.code("\n".join([css, ", ".join(keys_of(first))]))
            yield done / len(examples)


def _clip(stage: Stage, timeline: Timeline, beats: list[PlacedBeat]) -> bytes:
    """Returns an animated WebP, which plays at the beats' true speed."""
    from PIL import Image

    start = beats[0].start
    length = max(placed.end for placed in beats) - start - TICK
    count = min(_MOST_FRAMES, math.ceil(length * _CLIP_FPS)) or 1
    surface = pygame.Surface(_CLIP_SIZE)
    frames = []
    for number in range(count + 1):
        stage.draw(surface, timeline, start + length * number / count)
        frames.append(Image.frombytes("RGB", _CLIP_SIZE, pygame.image.tobytes(surface, "RGB")))
    data = io.BytesIO()
    lengths = [max(1, round(length * 1000 / count))] * count + [_PAUSE_MS]
    frames[0].save(
        data, "WEBP", save_all=True, append_images=frames[1:], duration=lengths, quality=60, method=1
    )
    return data.getvalue()


def _curves(page: Html, timeline: Timeline) -> None:
    page.heading("Curves")
    with page.group("cards"):
        for name, curve in timeline.theme.easing:
            with page.group():
                page.heading(f"easing.{name}: {curve.partition('(')[0]}", 3)
                page.drawing(_graph(curve))
                page.code(css_of(curve))


def _graph(curve: str) -> Element:
    """Time runs to the right, and the way that has been covered upwards."""
    function = function_of(curve)
    points = " ".join(f"{2 + 1.2 * share:.1f},{92 - 70 * function(share / 100):.1f}" for share in range(101))
    svg = Element("svg", {"width": "126", "height": "104", "fill": "none"})
    SubElement(svg, "rect", {"x": "2", "y": "22", "width": "120", "height": "70", "stroke": "#d0d4e0"})
    SubElement(svg, "polyline", {"points": points, "stroke": "#b57d0a", "stroke-width": "2"})
    return svg


def _badge(page: Html, timeline: Timeline) -> None:
    motion = timeline.theme.motion
    _, height = badges.badge_size("", timeline.show.geometry)
    place = "the centre of mass of the win's cells, which is the mean of their centres"
    if motion.badge_place == "nearest_cell":
        place = f"the winning cell nearest to {place}"
    page.heading("The badge")
    page.paragraph(
        f"Each win has one badge, centred on {place}. It is {height * motion.badge_scale:.2f} of a cell high, "
        "and shrinks near an edge so that it stays on the board."
    )
    page.paragraph(
        "Badges never overlap. The largest win keeps its place. Each smaller one moves the least that it can, "
        f"leaves a gap of {badges.GAP} of a cell, and points back with a thin line. If there are more than "
        f"{badges.MOST}, or they would cover {badges.FULLEST:.0%} of the board, one badge shows the total."
    )
    shown = [control for control in CONTROLS if control.group in ("Wins", "Highlight", "Badge")]
    page.table(
        ("Key", "Value", "Means"),
        [(control.name, control.shown_in(timeline.theme), control.about) for control in shown],
    )


def _tiers(page: Html, timeline: Timeline) -> None:
    theme = timeline.theme
    tiers = [(f"{times(low)} the bet", title) for low, title in sorted(theme.tiers.items())]
    rows = [
        (
            title,
            low,
            f"{milliseconds(theme.tier_lengths.get(str(as_keyword(title)), theme.timing.tier)):,} ms",
        )
        for low, title in (*tiers, ("The cap", theme.max_win_title))
    ]
    page.heading("Big-win tiers")
    page.table(("Title", "From", "Counts for"), rows)
    when = "at the end of the round"
    if theme.motion.big_win_in_bonus:
        when += ", and after each free spin or respin that reaches a tier by itself"
    page.paragraph(
        f"A big win is shown {when}. It counts through each tier that the win reaches, and then stays for "
        f"{milliseconds(theme.timing.banner):,} ms. The WIN meter keeps its total meanwhile."
    )


def _everything(page: Html, timeline: Timeline) -> None:
    timing = timing_of(timeline)
    page.heading("In full")
    page.folded_table(
        "Every beat of this round", COLUMNS, list(csv.reader(io.StringIO(timing_as_csv(timeline))))[1:]
    )
    page.folded_table(
        "Every sound", ("at_ms", "sound"), [(cue["at_ms"], cue["sound"]) for cue in timing["sounds"]]
    )
    settings = [(control.name, control.shown_in(timeline.theme), control.about) for control in CONTROLS]
    page.folded_table("Every key of the motion", ("Key", "Value", "Means"), settings)
