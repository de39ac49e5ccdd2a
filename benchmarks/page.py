"""The size of each tour as a web page, and how long it takes to export."""

import tempfile
from pathlib import Path

from benchmarks.measuring import command_seconds
from slotviz.game.load import bundled_games
from slotviz.render.stage.painter import Setting
from slotviz.scenarios.playlist import playlist_for
from slotviz.sources import SourceSpec


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tour.html")
        for game in bundled_games():
            clips = [stop.clip(Setting()) for stop in playlist_for(SourceSpec(game), True, None).stops()]
            took = command_seconds("render", game, "--tour", "-o", str(path), runs=1)
            plays = sum(c.end - c.start for c in clips)
            print(
                f"{game:14} {path.stat().st_size / 1e6:4.1f} MB, {took:4.1f} s to export, {plays:4.0f} s to play",
                flush=True,
            )


if __name__ == "__main__":
    main()
