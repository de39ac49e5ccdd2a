"""A wild that has expanded is drawn as one tall picture, for as long as it fills its reel."""

import dataclasses
from collections.abc import Collection

from slotviz.game.board import Board
from slotviz.rounds import events as ev
from slotviz.rounds.round import Round
from slotviz.timeline.frame import Sprite

_IN_PLACE = 0.05  # cells that a part may be out of line, as while the board shakes


def expanded_after_each_event(played: Round) -> list[frozenset[int]]:
    """The reels that an expanded wild fills. In a game that tumbles, its cells leave one by one, so it has none."""
    reels: set[int] = set()
    expanded = []
    for event, _, _, after in played.history:
        if isinstance(event, ev.Reveal):
            reels &= {reel for reel, _ in after.held}
        elif isinstance(event, ev.SetCells) and not played.game.tumbles:
            reels |= {reel for reel, _ in event.source} & {reel for (reel, _), _ in event.cells}
        elif isinstance(event, ev.NewExpandingWilds | ev.UpdateExpandingWilds):
            reels |= {reel for (reel, _), _ in event.wilds}
        reels = {reel for reel in reels if _is_one_wild(after.board, reel, played)}
        expanded.append(frozenset(reels))
    return expanded


def _is_one_wild(board: Board, reel: int, played: Round) -> bool:
    if reel >= len(board) or len(board[reel]) < 2 or reel in played.game.top_reels:
        return False
    first = board[reel][0]
    return len(set(board[reel])) == 1 and first.size == 1 and played.game.role_of(first.symbol) == "wild"


def with_tall_wilds(sprites: list[Sprite], reels: Collection[int], board: Board) -> list[Sprite]:
    for reel in sorted(reels):
        parts = [sprite for sprite in sprites if sprite.position and sprite.position[0] == reel]
        if len(parts) != len(board[reel]) or not _stand_together(parts):
            continue
        model = next((part for part in parts if part.highlight), parts[0])
        tall = dataclasses.replace(
            model,
            position=None,
            y=sum(part.y for part in parts) / len(parts),
            height=sum(part.height for part in parts),
            scale=1,
            squash=0,
            tall=True,
        )
        for part in parts:
            part.covered = True
        sprites = [*sprites, tall]
    return sprites


def _stand_together(parts: list[Sprite]) -> bool:
    first = parts[0]
    is_in_line = all(abs(part.x - first.x) < _IN_PLACE for part in parts)
    return is_in_line and all(
        part.cell == first.cell and part.alpha == first.alpha and not part.blurred for part in parts
    )
