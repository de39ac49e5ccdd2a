"""slotviz, a visual slot simulator. Its public API is the names here and those of `slotviz.adapter`."""

from slotviz.startup import uncollected

with uncollected():
    from slotviz.api import evaluate_board, load_game, play_round, render_frame, to_book
    from slotviz.errors import SlotvizError
    from slotviz.game.model import Game
    from slotviz.rounds.round import Round

__all__ = [
    "Game",
    "Round",
    "SlotvizError",
    "evaluate_board",
    "load_game",
    "play_round",
    "render_frame",
    "to_book",
]
