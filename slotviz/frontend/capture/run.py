"""A whole capture: rounds are played, the symbols learnt, and the art drawn."""

import io
from collections.abc import Callable
from typing import Any

import numpy as np
from PIL import Image

from slotviz.amounts import by
from slotviz.errors import SlotvizError
from slotviz.frontend.browser.gestures import Screen
from slotviz.frontend.browser.page import ArtLayer
from slotviz.frontend.browser.trace import Box
from slotviz.frontend.capture.folder import ThemeFolder
from slotviz.frontend.capture.scenery import scenery_of
from slotviz.frontend.capture.states import CellPose, SymbolPoses, poses_of
from slotviz.frontend.check.run import Setup
from slotviz.frontend.check.session import BetRefused, GameSession
from slotviz.frontend.check.tracking import SeenBoard
from slotviz.frontend.check.watched import Watched
from slotviz.frontend.serve.dealer import Choice
from slotviz.frontend.serve.sdk import served
from slotviz.game.board import cells_of
from slotviz.render.assets.symbols import ART_SHARE
from slotviz.theme.media import USUAL_FPS
from slotviz.words import counted, listed

_CELL = 176  # pixels. Cells are about this large on a full HD stage.
_REACH = 3  # cells a side, within which a symbol's animation is drawn
_MOST_FRAMES = 5 * USUAL_FPS  # no step of ours shows more of an animation
_FAINT = 12  # the alpha below which a pixel does not make a picture larger
_STATES = ("art", "landing", "winning", "leaving")
_NO_SYMBOLS = (
    "No symbol's art could be taken from the game. capture needs a board that PixiJS 8 draws with sprites or "
    "Spine. For any other game, give --theme the folder that holds its pictures."
)


def capture(
    setup: Setup, screen: Screen, choices: list[Choice], show_progress: Callable[[int], None]
) -> ThemeFolder:
    with setup.session(screen) as session:
        session.page.keep_art()
        rounds = []
        for played, choice in enumerate(choices, 1):
            try:
                rounds.append(setup.watch(session, choice))
            except BetRefused as refusal:
                raise SlotvizError(str(refusal)) from None
            show_progress(played)
        rounds = setup.judge.detect(rounds)
        folder = ThemeFolder()
        _add_symbols(folder, _Artist(folder, setup, session), rounds, list(setup.source.info.symbols))
        _add_scenery(folder, setup, session, rounds)
    if failed := sum(bool(watched.take.failure) for watched in rounds):
        folder.missing.append(f"{counted(failed, 'round')} never ended. 'slotviz test' says why.")
    folder.missing.append(
        "Sounds, fonts, banners and win frames are never captured, and scenery stands still."
    )
    return folder


def _add_symbols(folder: ThemeFolder, artist: "_Artist", rounds: list[Watched], named: list[str]) -> None:
    poses = poses_of(rounds)
    boards = (board.board for watched in rounds for board in watched.expected.boards)
    dealt = {cell.symbol for board in boards for _, cell in cells_of(board) if cell.symbol}
    entries = {}
    for symbol in sorted(dealt | set(named)):
        if symbol not in dealt:
            folder.missing.append(f"{symbol}: none of the rounds has it on the board.")
        elif entry := artist.entry_of(symbol, poses.get(symbol, SymbolPoses())):
            entries[symbol] = entry | {"label": ""}  # the studio's art needs no ribbon of ours
        else:
            folder.missing.append(f"{symbol}: no sprite or Spine was found that stands for it.")
    if not entries:
        raise SlotvizError(_NO_SYMBOLS)
    folder.keys["symbols"] = entries


class _Artist:
    def __init__(self, folder: ThemeFolder, setup: Setup, session: GameSession) -> None:
        self.folder = folder
        self.setup = setup
        self.session = session
        self._drawn: dict[object, list[Image.Image]] = {}  # by a pose's key

    def entry_of(self, symbol: str, poses: SymbolPoses) -> dict[str, Any]:
        """Returns the symbol's table in the theme file. It is empty if nothing could be drawn."""
        values = {
            value: art for value, pose in poses.values.items() if (art := self._art(symbol, by(value), pose))
        }
        if values:
            self.folder.captured.append(f"{symbol}: at rest, with {listed([by(value) for value in values])}")
            self.folder.missing.append(
                f"{symbol}: any other multiplier, and its animations, which might show a wrong one."
            )
            return {
                "values": {float(value) if value % 1 else int(value): art for value, art in values.items()}
            }
        entry = {
            state: art for state, pose in poses.states.items() if (art := self._art(symbol, state, pose))
        }
        if "art" not in entry:
            return {}
        states = ["at rest" if state == "art" else state for state in entry]
        self.folder.captured.append(f"{symbol}: {listed(states)}")
        if "winning" not in entry:
            cause = (
                "no picture of its own was seen as it won"
                if poses.has_won
                else "it won in none of the rounds"
            )
            self.folder.missing.append(f"{symbol} winning: {cause}. It will pulse.")
        return entry

    def _art(self, symbol: str, state: str, pose: CellPose) -> dict[str, object] | None:
        key = pose.key if state == "leaving" else (symbol, state)  # most symbols leave in the same way
        if key not in self._drawn:
            self._drawn[key] = _cropped(self._frames(pose))
        frames = self._drawn[key]
        if state not in _STATES:  # a multiplier, which may have been seen only as it landed
            frames = frames[-1:]
        if not frames:
            return None
        if frames[0].width == _REACH * _CELL:
            self.folder.missing.append(f"{symbol} {state}: whatever reaches beyond {_REACH} cells.")
        if len(frames) == _MOST_FRAMES:
            self.folder.missing.append(f"{symbol} {state}: all after its first {_MOST_FRAMES} frames.")
        cells = round(frames[0].width / _CELL / ART_SHARE, 2)
        return {"file": self.folder.add_frames(symbol, state, frames), "cells": cells}

    def _frames(self, pose: CellPose) -> list[Image.Image]:
        layers = [ArtLayer(names, Box(*(length * _CELL for length in box))) for names, box in pose.layers]
        pngs = self.session.page.draw_layers(layers, _REACH * _CELL, USUAL_FPS, _MOST_FRAMES)
        if not pngs:  # the page may have been loaded again since it showed them
            self.setup.watch(self.session, (self.setup.source, pose.seen_in.take.address))
            pngs = self.session.page.draw_layers(layers, _REACH * _CELL, USUAL_FPS, _MOST_FRAMES)
        if len(set(pngs)) == 1:
            pngs = pngs[:1]
        return [Image.open(io.BytesIO(png)) for png in pngs]


def _cropped(frames: list[Image.Image]) -> list[Image.Image]:
    """Crops the frames to the smallest square about their middle that holds all of every frame."""
    is_inked = np.zeros((_REACH * _CELL,) * 2, bool)
    for frame in frames:
        is_inked |= np.asarray(frame.getchannel("A")) >= _FAINT
    if not is_inked.any():
        return []
    places = np.argwhere(is_inked)
    side = len(is_inked)
    margin = int(min(places.min(), side - 1 - places.max()))
    return [frame.crop((margin, margin, side - margin, side - margin)) for frame in frames]


def _add_scenery(folder: ThemeFolder, setup: Setup, session: GameSession, rounds: list[Watched]) -> None:
    base = _scenery(setup, session, rounds, free=False) or {}
    free = _scenery(setup, session, rounds, free=True)
    for key, picture in base.items():
        folder.add_scenery(key, picture)
    for key in ("backdrop", "board", "frame"):
        if key not in base:
            folder.missing.append(f"The {key}: no picture on the PixiJS stage has its place and size.")
    if "logo" not in base:
        folder.missing.append("The logo: no picture beside the board has 'logo' in its name.")
    if free is None:
        folder.missing.append("The scenery of free spins: no free spin was seen.")
    elif "backdrop" in base and "backdrop" not in free:
        folder.missing.append(
            "The backdrop of free spins: no picture was found on the PixiJS stage. The usual one serves."
        )
    for key in ("backdrop", "frame"):
        if free and key in free and key in base and free[key] != base[key]:
            folder.add_scenery(f"free_{key}", free[key])
    names = [*base, *(key for key in folder.keys if key.startswith("free_"))]
    if names:
        folder.captured.append(f"Scenery: {listed(names)}")


def _scenery(
    setup: Setup, session: GameSession, rounds: list[Watched], free: bool
) -> dict[str, Image.Image] | None:
    """Returns the scenery of the base game or of free spins, or None if no board was seen there."""
    moment = _quiet_moment(rounds, free)
    if not moment:
        return None
    watched, board = moment
    take = watched.take
    found = {}
    for _ in session.replay(served(setup.source, take.address, setup.count_from), take, [board.start + 1]):
        found = scenery_of(session.page, board.box, watched.reader.meanings)
    return found


def _quiet_moment(rounds: list[Watched], free: bool) -> tuple[Watched, SeenBoard] | None:
    """Returns a board with no win, in the shortest round. Of free spins the last is taken, when all has faded in."""
    for watched in sorted(rounds, key=lambda watched: watched.trace.frames):
        boards = [board for board in watched.in_order if bool(board.expected.scene.free) == free]
        if boards:
            return watched, min(reversed(boards), key=lambda board: bool(board.expected.wins))
    return None
