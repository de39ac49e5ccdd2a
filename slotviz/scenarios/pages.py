"""What a web page holds: a playlist's stops, or rounds of one source."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from slotviz.render.clip import Clip
from slotviz.render.export.page.build import Chapter
from slotviz.render.stage.painter import Controls
from slotviz.rounds.events import OfferChoice
from slotviz.scenarios.showcase import Showcase
from slotviz.sources import Address, GameSource, Source
from slotviz.timeline.timeline import Timeline
from slotviz.words import listed

# A bonus takes as much room in a page as a dozen plain rounds, so a demo holds few.
_ROUNDS_FOR_A_BONUS = 15
_ROUNDS_FOR_AN_ANTE_ROUND = 3
_MOST_FOR_SALE = 4

Deals = dict[str, Iterable[Address]]  # the rounds that each mode deals. Spin's come first.


def chapter_of(clip: Clip, source: Source, opens: float | None = None) -> Chapter:
    return Chapter(clip, source.paytable, isinstance(source, GameSource), opens)


def _controls_of(source: Source, start: Address) -> Controls:
    own = source.mode_of(start)
    for_sale = tuple(mode for mode in source.for_sale() if mode.name != own)
    antes = source.antes() if own == source.mode_of(Address()) else ()
    return Controls(for_sale[:_MOST_FOR_SALE], ante=antes[0] if antes else None)


def rounds_in_order(source: Source, start: Address, count: int) -> Deals:
    """Returns `count` rounds from `start`, and the first few of each other mode."""
    controls = _controls_of(source, start)
    counts = {mode.name: count / _ROUNDS_FOR_A_BONUS for mode in controls.for_sale}
    if controls.ante:
        counts[controls.ante.name] = count / _ROUNDS_FOR_AN_ANTE_ROUND
    deals: Deals = {source.mode_of(start): source.addresses(start, count)}
    return deals | {
        mode: source.addresses(Address(mode, start.seed), math.ceil(n)) for mode, n in counts.items()
    }


def chosen_rounds(
    source: Source, start: Address, named: Sequence[int | str], tell: Callable[[str], None]
) -> Deals:
    """Returns the named rounds, or else a varied set, and good ones of each other mode."""
    own = source.mode_of(start)
    controls = _controls_of(source, start)
    showcase = Showcase(source, start)
    deals: Deals = {}
    if named:
        deals[own] = [replace(start, round=number) for number in named]
    elif any(mode.name == own for mode in source.for_sale()):
        deals[own] = showcase.bonuses(own)
    else:
        deals[own] = showcase.spins(own, with_bonus=True)
    deals |= {mode.name: showcase.bonuses(mode.name) for mode in controls.for_sale}
    if controls.ante:
        deals[controls.ante.name] = showcase.spins(controls.ante.name, with_bonus=not controls.for_sale)

    if showcase.unshown and not named:
        tell(
            f"note: the demo does not show {listed(showcase.titles_of_the_unshown)}. Name such rounds with --round."
        )
    if left_out := [mode for mode in source.costs if mode not in deals]:
        tell(f"note: the demo leaves out the mode {listed(left_out)}. Make a page of it with --mode.")
    return deals


def demo_of(first: Clip, source: Source, deals: Deals) -> Iterator[Chapter]:
    """Yields the rounds of a playable page. All are shown as the first clip is."""
    own = next(iter(deals))
    controls = _controls_of(source, Address(own))
    setting = replace(first.setting, bank=None, is_demo=True, controls=controls)
    viewing = first.timeline.cast.viewing._replace(turbo=False)  # the page has its own switch

    def chapter_at(address: Address) -> Chapter:
        timeline = Timeline(source.round(address), first.timeline.given_theme, viewing)
        return chapter_of(Clip(timeline, setting, range(len(timeline.steps))), source)

    for mode, addresses in deals.items():
        for address in addresses:
            chapter = chapter_at(address)._replace(dealt_by="" if mode == own else mode)
            offers = [event for event in chapter.clip.timeline.round.events if isinstance(event, OfferChoice)]
            if not offers or address.force.choices or not isinstance(source, GameSource):
                yield chapter
                continue
            # The player answers the first offer, so the page holds the round with each option, the drawn one first.
            yield chapter._replace(options=offers[0].options)
            for option in offers[0].options:
                if option != offers[0].chosen:
                    chosen = replace(address, force=replace(address.force, choices=(option,)))
                    yield chapter_at(chosen)._replace(dealt_by=None)
