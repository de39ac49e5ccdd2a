"""Makes every picture in the README and the gallery: python -m docs.make_gallery"""

import contextlib
import os
import tempfile
from pathlib import Path

from PIL import Image

from benchmarks.measuring import open_app
from slotviz.cli import main
from slotviz.frontend.browser.launch import find_browser, launched
from slotviz.game.load import bundled_games
from slotviz.render.stage.draw import render
from slotviz.scenarios.playlist import playlist_for
from slotviz.sources import SourceSpec

DOCS = Path(__file__).resolve().parent
PICTURES = DOCS / "pictures"


def save(surface, name):
    import pygame

    picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    picture.save(PICTURES / f"{name}.jpg", quality=85, subsampling=0)


def gallery_of(game):
    stops = playlist_for(SourceSpec(game), True, None).stops()
    yield f"\n## {stops[0].source.info.title}\n"
    for number, stop in enumerate(stops[1:5], 1):
        step = stop.step - (stop.timeline.steps[stop.step].kind == "tumbleBoard")
        save(render(stop.timeline, stop.timeline.rest(step), (960, 540)), f"{game}-{number}")
        title = stop.scenario.title
        yield f'<img src="pictures/{game}-{number}.jpg" width="49%" alt="{title}" title="{title}">'


def picture_a_report():
    """Tests the example game with a fault switched on, as the README does, and pictures the report."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(DOCS.parent):
        report = Path(folder, "report.html")
        front = "examples/game?fault=wrong-badge"
        main(["test", "examples/lanterns.yaml", "--front", front, "--round", "26", "--html", str(report)])
        with launched(find_browser(None)) as browser:
            page = browser.new_page(viewport={"width": 1100, "height": 1100})
            page.goto(report.as_uri())
            page.screenshot(path=PICTURES / "test.jpg", quality=85)


def make():
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    PICTURES.mkdir(exist_ok=True)
    main(
        [
            "render",
            "gem-storm",
            "--round",
            "333",
            "--size",
            "640x360",
            "--fps",
            "14",
            "-o",
            str(PICTURES / "chain.gif"),
        ]
    )
    app = open_app("three-pigs", "--round", 3, "--step", 6, "--size", "1440x810")
    app.tick(0)
    save(app.window.get_surface(), "window")
    app = open_app("gem-storm", "--round", 74, "--step", 1, "--size", "1440x810")
    app.inspector.open("Motion")
    app.inspector.panel("Motion").group = "Badge"
    app.motion.set({("motion", "badge_scale"): 1.3})
    app.session.seek(1)
    app.tick(0)
    save(app.window.get_surface(), "motion")
    picture_a_report()
    lines = [
        "# Gallery\n",
        "Stops from each game's tour. `python -m docs.make_gallery` makes this page and its pictures.",
    ]
    lines += [line for game in bundled_games() for line in gallery_of(game)]
    (DOCS / "gallery.md").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    make()
