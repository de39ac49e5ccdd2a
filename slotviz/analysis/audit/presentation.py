"""Checks of how a round is shown."""

from collections.abc import Iterator
from itertools import combinations

from slotviz.amounts import FLOAT_ERROR, times
from slotviz.render.assets.badges import badge_face, room_for_amount
from slotviz.render.layout import Layout
from slotviz.render.shapes import Size
from slotviz.render.stage.bar import caption_fits
from slotviz.rounds import events as ev
from slotviz.rounds.checks.table import Check
from slotviz.theme.format import Colour
from slotviz.theme.load import Theme
from slotviz.timeline.timeline import Timeline

SHORTEST_READ = 0.5  # seconds: about the least in which a short figure can be read
LEAST_CONTRAST = 4.5  # WCAG AA
UK_CYCLE = 2.5  # seconds: the shortest game cycle that the UK allows
_SDK_BIG_WIN_LEVEL = 6  # from here on, the web-sdk shows a big win

Found = Iterator[tuple[str, int, str]]  # rule, step and message


def layout_flaws(timeline: Timeline, size: Size) -> Found:
    layout = Layout(size, timeline.show.geometry)
    theme = timeline.theme
    for step in timeline.steps:
        caption = step.words.caption
        if not caption_fits(caption, layout, theme):
            yield (
                Check.TEXT_CLIPPED,
                step.index,
                f"The caption does not fit at {size[0]}×{size[1]}: {caption}",
            )
        if step.kind == "winInfo":
            for rest in step.rests:
                badges = timeline.frame(step.start + rest).badges
                for first, second in combinations(badges, 2):
                    if layout.spot(first.spot).colliderect(layout.spot(second.spot)):
                        yield (
                            Check.BADGE_OVERLAP,
                            step.index,
                            f"The badges {first.text} and {second.text} overlap.",
                        )
                for badge in badges:
                    text = badge.text
                    width, height = room_for_amount(layout.spot(badge.spot).size, badge.has_emblem)
                    face = badge_face(text, (width, height), theme.display_fonts)
                    if face.width(text) > width or face.size > height:
                        yield (
                            Check.TEXT_CLIPPED,
                            step.index,
                            f"The badge {text} is too small for its text at {size[0]}×{size[1]}.",
                        )


def theme_flaws(theme: Theme) -> Iterator[tuple[str, str]]:
    """Yields the theme's own faults. They hold for every win, so each is reported once."""
    timing = theme.timing
    colours = theme.colours
    hold = max(timing.badge_hold, theme.motion.pulses * timing.pulse - timing.badge_pop)
    if hold < SHORTEST_READ:
        yield (
            Check.BADGE_BRIEF,
            f"A badge holds for {hold * 1000:.0f} ms. Make timing.badge_hold {SHORTEST_READ * 1000:.0f} or more.",
        )
    if theme.motion.pulses > 1 and 0 < timing.pulse < 1 / 3 and not theme.motion.reduced:
        yield (
            Check.FLASHING,
            f"Winning cells flash {1 / timing.pulse:.1f} times a second. Make timing.pulse 334 or more.",
        )
    pairs = [(name, getattr(colours, name), "plate", colours.plate) for name in ("text", "muted", "accent")]
    pairs += [
        ("badge_text", colours.badge_text, f"wins[{n}]", colour) for n, colour in enumerate(colours.wins)
    ]
    for name, ink, ground_name, ground in pairs:
        if (ratio := contrast(ink, ground)) < LEAST_CONTRAST:
            yield (
                Check.LOW_CONTRAST,
                f"colours.{name} on colours.{ground_name} has a contrast of {ratio:.1f}; it needs {LEAST_CONTRAST}.",
            )


def contrast(a: Colour, b: Colour) -> float:
    """Returns WCAG's contrast ratio, from 1 to 21. The figures here and in `_luminance` are the standard's."""
    dark, light = sorted((_luminance(a), _luminance(b)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: Colour) -> float:
    def linear(level: int) -> float:
        if level <= 10:
            return level / 255 / 12.92
        return float(((level / 255 + 0.055) / 1.055) ** 2.4)

    red, green, blue = map(linear, colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def uk_flaws(timeline: Timeline) -> Found:
    played = timeline.round
    last = len(timeline.steps) - 1
    if timeline.duration < UK_CYCLE - FLOAT_ERROR:
        yield (
            Check.UK_CYCLE,
            last,
            f"The game cycle lasts {timeline.duration:.2f} s. Set timing.shortest_round to 2500.",
        )
    levels = [event.win_level for event in played.events if isinstance(event, ev.SetWin | ev.FreeSpinEnd)]
    if played.payout <= played.cost and (
        timeline.show.celebrates or max(levels, default=0) >= _SDK_BIG_WIN_LEVEL
    ):
        if timeline.show.celebrates:
            who = "The theme celebrates"
        else:
            who = "The book's winLevel asks for a big-win show of"
        yield (
            Check.UK_CELEBRATION,
            last,
            f"{who} a return of {times(played.payout)} on a stake of {times(played.cost)}.",
        )
