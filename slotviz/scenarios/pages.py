"""What a web page holds: a playlist's stops, or rounds of one source."""

import math
from collections.abc import Iterator
from dataclasses import replace

from slotviz.render.clip import Clip
from slotviz.render.export.page.build import Chapter
from slotviz.render.stage.painter import Controls
from slotviz.sources import Address, GameSource, Source
from slotviz.timeline.timeline import Timeline

# A bonus takes as much room in a page as a dozen plain rounds, so a demo holds few.
_ROUNDS_FOR_A_BONUS = 15
_MOST_FOR_SALE = 3


def chapter_of(clip: Clip, source: Source, opens: float | None = None) -> Chapter:
    return Chapter(clip, source.paytable, isinstance(source, GameSource), opens)


def demo_of(first: Clip, source: Source, start: Address, count: int) -> Iterator[Chapter]:
    """`count` rounds from `start`, and then a few of each bonus that can be bought. All are shown as the first is."""
    for_sale = tuple(mode for mode in source.for_sale() if mode.name != source.mode_of(start))[
        :_MOST_FOR_SALE
    ]
    setting = replace(first.setting, bank=None, is_demo=True, controls=Controls(for_sale))

    def chapter_at(address: Address) -> Chapter:
        viewing = first.timeline.cast.viewing._replace(turbo=False)  # the page has its own switch
        timeline = Timeline(source.round(address), first.timeline.given_theme, viewing)
        return chapter_of(Clip(timeline, setting, range(len(timeline.steps))), source)

    yield from map(chapter_at, source.addresses(start, count))
    for mode in for_sale:
        for address in source.addresses(
            Address(mode.name, start.seed), math.ceil(count / _ROUNDS_FOR_A_BONUS)
        ):
            yield chapter_at(address)._replace(bought=mode)
