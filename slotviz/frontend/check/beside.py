"""A finding's picture, scaled so that the game's board is as large as ours."""

import io

import pygame
from pygame import FRect, Rect, Surface

from slotviz.frontend.browser.trace import Box
from slotviz.frontend.check.findings import PageFinding
from slotviz.render import text
from slotviz.render.export.page.build import Chapter
from slotviz.render.layout import Layout
from slotviz.render.shapes import WHITE
from slotviz.render.stage.draw import Stage

_MARGIN = 16  # pixels kept around a marked place


def _rect(box: Box, scale: float) -> FRect:
    rect = FRect(0, 0, box.width * scale, box.height * scale)
    rect.center = box.x * scale, box.y * scale
    return rect


def beside(jpeg: bytes, finding: PageFinding, size: tuple[int, int], our_board: Rect) -> Surface:
    """Places the game's picture so that its board lies as ours does, unless it must slide to show the marked
    places.
    """
    picture = pygame.image.load(io.BytesIO(jpeg), "picture.jpg")
    surface = Surface(size)
    if finding.board is None:
        place = picture.get_rect().fit(surface.get_rect())
        surface.blit(pygame.transform.smoothscale(picture, place.size), place)
        return surface
    scale = our_board.width / finding.board.width
    their_board = _rect(finding.board, scale)
    view = FRect((their_board.centerx - our_board.centerx, their_board.centery - our_board.centery), size)
    if finding.marks:
        first, *others = (_rect(mark, scale) for mark in finding.marks)
        marked = first.unionall(others).inflate(2 * _MARGIN, 2 * _MARGIN)
        inside = marked.clamp(view)
        view.move_ip(marked.x - inside.x, marked.y - inside.y)
    surface.blit(pygame.transform.smoothscale_by(picture, scale), (-view.x, -view.y))
    return surface


def finding_in_words(finding: PageFinding) -> list[str]:
    lines = [f"{finding.severity} {finding.rule}, {finding.place}", finding.message]
    if finding.expected or finding.shown:
        lines.append(f"Expected: {finding.expected}. Shown: {finding.shown}.")
    return lines


def finding_picture(finding: PageFinding, jpeg: bytes, chapter: Chapter, size: tuple[int, int]) -> Surface:
    """Draws our stage on the left and the game on the right, with the finding under them."""
    clip = chapter.clip
    pitch = max(size) // 36
    face = text.face(clip.timeline.theme.text_fonts, pitch * 0.72)
    lines = [
        line
        for words in finding_in_words(finding)
        for line in text.wrapped(words, face, 2 * (size[0] - pitch))
    ]
    surface = Surface((2 * size[0], size[1] + pitch * (len(lines) + 1)))
    Stage().draw(surface.subsurface((0, 0), size), clip.timeline, chapter.opens or 0, clip.setting, clip.view)
    surface.blit(beside(jpeg, finding, size, Layout(size, clip.timeline.show.geometry).board), (size[0], 0))
    for number, line in enumerate(lines):
        surface.blit(text.label(line, face, WHITE), (pitch, size[1] + pitch // 2 + number * pitch))
    return surface
