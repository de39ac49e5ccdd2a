"""Draws the bundled themes' bitmaps from the SVG files beside them: python assets/bake.py [THEME …]

Their light and texture take resvg too long to draw while a user waits.
"""

import io
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import resvg_py
from PIL import Image

THEMES = Path(__file__).parent / "themes"
WIDTHS = {"backdrop": 2048, "free-backdrop": 2048, "plaque": 1400, "crest": 900, "cloud": 700, "mist": 700}
SYMBOL_WIDTH = 512


def bitmaps_of(theme):
    named = re.findall(r"[\w./-]+\.(?:webp|jpg)", (THEMES / theme / "theme.yaml").read_text(encoding="utf-8"))
    return {(THEMES / theme / name).resolve() for name in named}


def bake(bitmap):
    source, width = bitmap.with_suffix(".svg"), WIDTHS.get(bitmap.stem, SYMBOL_WIDTH)
    png = resvg_py.svg_to_bytes(
        source.read_text(encoding="utf-8"),
        width=width,
        resources_dir=str(source.parent),
        skip_system_fonts=True,
    )
    image = Image.open(io.BytesIO(png))
    image.convert("RGB" if bitmap.suffix == ".jpg" else "RGBA").save(bitmap, quality=86, optimize=True)


if __name__ == "__main__":
    themes = sys.argv[1:] or [folder.name for folder in THEMES.iterdir()]
    with ProcessPoolExecutor() as pool:
        list(pool.map(bake, sorted(set().union(*map(bitmaps_of, themes)))))
