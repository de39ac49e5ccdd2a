"""The functions that `import slotviz` offers."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any

from slotviz.engine.evaluate import Evaluation, evaluate
from slotviz.engine.force import Force
from slotviz.engine.python.play import Engine
from slotviz.errors import SlotvizError
from slotviz.files.values import Invalid, parse_factor
from slotviz.game.load import load_game
from slotviz.game.model import Game
from slotviz.rounds.round import Round

if TYPE_CHECKING:
    from pygame import Surface

__all__ = ["evaluate_board", "load_game", "play_round", "render_frame", "to_book"]


def play_round(game: Game, number: int = 0, *, seed: int = 0, mode: str = "base", board: str = "") -> Round:
    """The round at an address. `board`, in board notation, forces its first board."""
    return Engine(game, seed, mode).play(number, Force(board))


def to_book(played: Round) -> dict[str, Any]:
    """The round as JSON data. Its `slotviz` key holds what playback needs in place of the game file."""
    from slotviz.books import encode

    return encode.to_book(played)


def evaluate_board(game: Game, board: str, multipliers: Iterable[float | Fraction] = ()) -> Evaluation:
    """One board's `wins` and `total`, with no tumble. Each of `multipliers` scales the whole win."""
    try:
        factors = [parse_factor(factor) for factor in multipliers]
    except Invalid as error:
        raise SlotvizError(f"multiplier: {error}") from None
    return evaluate(game, game.parse_board(board), factors)


def render_frame(
    played: Round,
    *,
    step: int = 0,
    time: float | None = None,
    size: tuple[int, int] = (1280, 720),
    theme: str | Path | None = None,
) -> "Surface":
    """The stage once `step` has settled, or at `time` seconds. It needs no display."""
    from slotviz.render.stage.draw import render
    from slotviz.theme.load import load_theme
    from slotviz.timeline.timeline import Timeline

    timeline = Timeline(played, load_theme(str(theme) if theme else None, played.game.theme))
    return render(timeline, timeline.rest(step) if time is None else time, size)
