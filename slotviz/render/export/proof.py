"""One moment as a picture that proves itself: the stage, with its step and its arithmetic under it."""

from pygame import Surface

from slotviz.render import text
from slotviz.render.clip import Clip
from slotviz.render.shapes import WHITE, Size, darker
from slotviz.render.stage.draw import Stage
from slotviz.timeline.timeline import Timeline

_MOST_LINES = 60


def told(timeline: Timeline, t: float) -> list[tuple[str, str]]:
    """Its step and its Why, as headings with their text."""
    step, at = timeline.address_of(t)
    say = timeline.cast.say
    words = timeline.steps[step].words
    place = say("proof.step", number=step, total=len(timeline.steps) - 1, title=words.title)
    reasons = (
        (
            reason.heading + ("" if reason.amount is None else f": {say.badge(reason.amount)}"),
            " · ".join(reason.lines),
        )
        for reason in words.reasons
    )
    return [
        (place if at is None else say("proof.at", step=place, seconds=say.plain(at)), words.caption),
        *reasons,
    ]


def proof_picture(clip: Clip, t: float, size: Size) -> Surface:
    theme = clip.timeline.theme
    pitch = max(size) // 54
    bold = text.face(theme.display_fonts, pitch * 0.8)
    body = text.face(theme.text_fonts, pitch * 0.72)
    width = size[0] - 2 * pitch
    lines = []
    for heading, words in told(clip.timeline, t):
        lines += [text.label(line, bold, theme.colours.accent) for line in text.wrapped(heading, bold, width)]
        lines += [text.label(line, body, WHITE) for line in text.wrapped(words, body, width)]
    if len(lines) > _MOST_LINES:
        lines = [*lines[:_MOST_LINES], text.label("…", bold, WHITE)]
    surface = Surface((size[0], size[1] + pitch * (len(lines) + 1)))
    surface.fill(darker(theme.colours.plate, 0.4))
    Stage().draw(surface.subsurface((0, 0), size), clip.timeline, t, clip.setting, clip.view)
    surface.blits(
        [(line, (pitch, size[1] + pitch // 2 + number * pitch)) for number, line in enumerate(lines)]
    )
    return surface
