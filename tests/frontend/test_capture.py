"""`slotviz capture`, on the example game and on public games that are drawn with Spine."""

import numpy as np
import pygame
import pytest

from browsers import BROWSER_MARKS, EXAMPLE, LANTERNS, public_game
from slotviz.render.assets.images import fit
from slotviz.theme.load import load_theme
from slotviz.theme.media import picture_in

pytestmark = BROWSER_MARKS
SIDE = 24


def sketch(picture):
    """The picture without its clear margin, small, on black."""
    surface = fit(picture, (200, 200))
    ground = pygame.Surface((SIDE, SIDE))
    ground.blit(pygame.transform.smoothscale(surface.subsurface(surface.get_bounding_rect(64)), ground.size))
    return pygame.surfarray.array3d(ground).astype(float)


def test_each_symbol_gets_its_own_picture_and_the_rest_is_named(cli, pixi_twin, tmp_path):
    words = "--front", f"{pixi_twin}?draw=pixi", "--size", "640x480", "-o", tmp_path / "theme"
    report = cli("capture", LANTERNS, *words, "--json").json
    symbols = load_theme(str(tmp_path / "theme")).symbols
    originals = {file.stem: sketch(picture_in(file)) for file in (EXAMPLE / "symbols").glob("*.svg")}
    for name in originals:
        captured = sketch(symbols[name].art.frames[0])
        assert min(originals, key=lambda other: np.abs(originals[other] - captured).mean()) == name
    assert any(line.startswith("The backdrop") for line in report["not_captured"])
    assert cli("render", LANTERNS, "--theme", tmp_path / "theme", "-o", tmp_path / "a.png").status == 0


def test_a_folder_that_holds_anything_is_left_alone(cli, tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    result = cli("capture", LANTERNS, "--front", EXAMPLE, "-o", tmp_path)
    assert (result.status, "Name a new folder" in result.err) == (2, True)


@pytest.mark.parametrize("name", ["lines", "scatter"])
def test_a_game_drawn_with_spine_gives_its_animations_and_scenery(cli, tmp_path, name):
    front, books = public_game(name)
    assert cli("capture", books, "--front", front, "-o", tmp_path).status == 0
    theme = load_theme(str(tmp_path))
    assert all(theme.symbols[symbol].winning.length > 0.5 for symbol in ("H1", "L1", "S"))
    heart = theme.symbols["L1"]
    still = sketch(heart.art.frames[0])
    winning = sketch(heart.winning.frames[0])
    upside_down = winning[:, ::-1]
    assert np.abs(winning - still).mean() < np.abs(upside_down - still).mean()
    for art in (theme.backdrop, theme.frame, theme.board):
        assert art.files[0].parent == tmp_path
