import functools
import itertools
import json
import tempfile
from pathlib import Path

import pygame
import pytest
import yaml

from slotviz import load_game
from slotviz.engine.force import Force
from slotviz.engine.python.play import Engine
from slotviz.game.load import bundled_games
from slotviz.render.stage.draw import frame_layout
from slotviz.render.stage.painter import Setting
from slotviz.scenarios.playlist import playlist_for
from slotviz.sources import SourceSpec
from slotviz.theme.load import load_theme
from slotviz.timeline.show import Viewing
from slotviz.timeline.timeline import Timeline

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "tests" / "data"
SHARED = ROOT.parent / "shared"
PLAIN_BOOK = DATA / "dialects" / "plain.jsonl"
GAMES = bundled_games()
MECHANICS = sorted((DATA / "mechanics").glob("*.yaml"))
RECIPES = {path.stem: path for path in sorted((ROOT / "configs" / "recipes").glob("*.yaml"))}
SAMPLE_SETS = ["scatter", "cluster", "lines", "ways", "expwilds"]
needs_shared = pytest.mark.skipif(
    not SHARED.is_dir(), reason="../shared, with the public sample data, is absent"
)

bundled = functools.cache(load_game)
theme_named = functools.cache(load_theme)

SMALL_GAME = {
    "grid": {"reels": 3, "rows": 3},
    "pays": "anywhere",
    "tumble": True,
    "symbols": {
        "A": {"pays": {"3": 1, "4+": 5}},
        "B": {"pays": {"3+": 2}},
        "x": {},
        "W": {"role": "wild"},
        "S": {"role": "scatter"},
        "C": {"role": "scatter"},
        "M": {"role": "multiplier", "multiplier": 2},
    },
    "reels": {"base": [["x"]] * 3},
}


def small_settings(symbols=None, **changes):
    """A 3×3 game whose strips hold only blanks, so that a forced board can be worked out by hand."""
    return SMALL_GAME | changes | {"symbols": SMALL_GAME["symbols"] | (symbols or {})}


def game_from(settings):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.yaml")
        path.write_text(yaml.safe_dump(settings, sort_keys=False))
        return load_game(path)


def small_game(**changes):
    return game_from(small_settings(**changes))


def forced(game, board, falling="", mode="base", number=0):
    return Engine(game, 0, mode).play(number, Force(board=board, next=falling))


def events_of(played, kind):
    return [event for event in played.events if event.type == kind]


def timeline_of(played, **options):
    return Timeline(played, theme_named(None, played.game.theme), Viewing(**options))


@functools.cache
def tour_stops(game):
    return playlist_for(SourceSpec(game), True, None).stops()


def showcase_rounds(game):
    """Rounds that between them hold every mechanic of a bundled game."""
    engine = Engine(bundled(game))
    return itertools.chain((stop.timeline.round for stop in tour_stops(game)), map(engine.play, range(10)))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def texts_at(timeline, t, size=(1280, 720), **setting):
    return [one["text"] for one in frame_layout(timeline, t, size, Setting(**setting))["texts"]]


def plain_book():
    return json.loads(PLAIN_BOOK.read_text())


def jsonl(*books):
    return "".join(json.dumps(book) + "\n" for book in books)
