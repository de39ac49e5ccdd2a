"""What a web page holds: a playlist's stops, or rounds of one source."""

from collections.abc import Iterator

from slotviz.render.clip import Clip
from slotviz.render.export.page.build import Chapter
from slotviz.sources import Address, GameSource, Source
from slotviz.timeline.timeline import Timeline


def chapter_of(clip: Clip, source: Source, opens: float | None = None) -> Chapter:
    return Chapter(clip, source.paytable, isinstance(source, GameSource), opens)


def demo_of(first: Clip, source: Source, start: Address, count: int) -> Iterator[Chapter]:
    """`count` rounds from `start`, shown as the first is."""
    for address in source.addresses(start, count):
        timeline = Timeline(source.round(address), first.timeline.theme, first.timeline.cast.viewing)
        yield chapter_of(Clip(timeline, first.setting, range(len(timeline.steps))), source)
