"""Pictures for a report: which findings get one, and marking the place on it."""

import io
from collections.abc import Iterable

from PIL import Image, ImageDraw

from slotviz.live.browser.trace import Box
from slotviz.live.test.findings import PageFinding

_FAULT = (255, 45, 85)
_ALSO = (255, 255, 255)
_FEW_FINDINGS = 12  # each of so few gets its picture
_MOST_A_GROUP = 3
_MOST_PICTURES = 60
_SHORT_FRAMES = 600  # a round of half a minute is quickly played again


def worth_a_picture(findings: list[tuple[PageFinding, int]]) -> list[PageFinding]:
    """Each comes with the length of its round, in frames. A picture costs playing that round again."""
    if len(findings) <= _FEW_FINDINGS:
        return [finding for finding, _ in findings]
    groups: dict[tuple[str, str], list[tuple[PageFinding, int]]] = {}
    for finding, frames in sorted(findings, key=lambda pair: (pair[0].severity, pair[1])):
        groups.setdefault((finding.rule, finding.topic), []).append((finding, frames))
    firsts = [group[0][0] for group in groups.values()]
    replayed = {(finding.mode, finding.round) for finding in firsts}
    others = [
        finding
        for group in groups.values()
        for finding, frames in group[1:_MOST_A_GROUP]
        if frames <= _SHORT_FRAMES or (finding.mode, finding.round) in replayed
    ]
    return [*firsts, *others][:_MOST_PICTURES]


def marked(jpeg: bytes, places: Iterable[Box]) -> bytes:
    image = Image.open(io.BytesIO(jpeg)).convert("RGB")
    pen = ImageDraw.Draw(image)
    line = max(2, min(image.size) // 200)
    for box in places:
        across = box.width / 2 + 2 * line
        down = box.height / 2 + 2 * line
        for colour, grown in ((_ALSO, 1), (_FAULT, 0)):
            corners = (
                box.x - across - grown,
                box.y - down - grown,
                box.x + across + grown,
                box.y + down + grown,
            )
            pen.rounded_rectangle(corners, 2 * line, outline=colour, width=line + 2 * grown)
    data = io.BytesIO()
    image.save(data, "JPEG", quality=82)
    return data.getvalue()
