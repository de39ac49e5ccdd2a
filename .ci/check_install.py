"""Installs slotviz without extras in a clean environment, and uses it from outside the checkout.

With no argument it builds a wheel. An argument, such as git+file:///path/to/clone, is installed instead.
"""

import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OPEN_AND_CLOSE = """
import threading, pygame
from slotviz.cli import main
threading.Timer(3, lambda: pygame.event.post(pygame.event.Event(pygame.QUIT))).start()
raise SystemExit(main([]))
"""


def check(folder):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}

    def run(*words, status=0, **more):
        command = list(map(str, words))
        done = subprocess.run(
            command, cwd=folder, env=environment | more, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == status, f"{command}\n{done.stdout}\n{done.stderr}"
        return done

    if not sys.argv[1:]:
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    venv.create(folder / "env", with_pip=True)
    scripts = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(scripts / "python", "-m", "pip", "install", *(sys.argv[1:] or folder.glob("slotviz-*.whl")))
    slotviz = scripts / "slotviz"

    games = [game["id"] for game in json.loads(run(slotviz, "games", "--json").stdout)]
    assert games
    for game in games:
        assert "generated tiles" not in run(slotviz, "check", game, "--mode", "base").stdout
        run(slotviz, "render", game, "--tour", "-o", f"{game}.png")
        assert (folder / f"{game}.png").stat().st_size > 100_000
    assert ".[video]" in run(slotviz, "render", games[0], "-o", "video.mp4", status=2).stderr
    assert ".[live]" in run(slotviz, "serve", games[0], status=2).stderr
    assert ".[fast]" in run(slotviz, "stats", games[0], "--rounds", 4000).stderr
    run(
        scripts / "python",
        "-c",
        OPEN_AND_CLOSE,
        **({} if os.environ.get("DISPLAY") else {"SDL_VIDEODRIVER": "dummy"}),
    )
    print(f"The installed slotviz opens its window and renders {len(games)} games.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(scratch))
