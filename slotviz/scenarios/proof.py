"""All that a ticket needs to show one moment, in a folder of its own."""

from collections.abc import Generator
from pathlib import Path

from slotviz.files.atomic import new_folder
from slotviz.render.export.files import png_bytes
from slotviz.render.export.page.build import Chapter, export_page
from slotviz.render.export.proof import proof_picture, told
from slotviz.render.shapes import Size
from slotviz.render.stage.bar import stamp
from slotviz.timeline.timeline import Timeline


def ticket_text(timeline: Timeline, t: float, command: str) -> str:
    parts = [
        " · ".join(stamp(timeline.round, timeline.cast.say)),
        *map("\n  ".join, told(timeline, t)),
        command,
    ]
    return "\n\n".join(parts) + "\n"


def export_proof(
    folder: Path, chapter: Chapter, size: Size, ticket: str, more_files: dict[str, bytes]
) -> Generator[float, None, None]:
    """Of the moment at which the chapter opens. The folder appears whole or not at all."""
    with new_folder(folder) as draft:
        (draft / "ticket.txt").write_text(ticket, encoding="utf-8")
        (draft / "picture.png").write_bytes(png_bytes(proof_picture(chapter.clip, chapter.opens or 0, size)))
        for name, content in more_files.items():
            (draft / name).write_bytes(content)
        yield from export_page(draft / "page.html", [chapter], "round")
