"""Uses a copy of a built bundle from outside the checkout: python bundle/check.py dist/slotviz"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def check(built, folder):
    programs = Path(shutil.copytree(built, folder / "slotviz", symlinks=True, copy_function=shutil.copy))
    environment = {
        key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "WINEPATH"))
    }
    environment |= {"SLOTVIZ_CACHE": str(folder / "cache"), "SLOTVIZ_DATA": str(folder / "data")}
    options = {"cwd": folder, "env": environment, "encoding": "utf-8", "stdin": subprocess.DEVNULL}

    def run(*words):
        done = subprocess.run([programs / "slotviz", *map(str, words)], capture_output=True, **options)
        assert done.returncode == 0, f"{words}\n{done.stdout}\n{done.stderr}"
        return done

    def first_line(program, *words, **more):
        """Of a program that runs until it is stopped."""
        command, changed = [programs / program, *words], {"env": environment | more}
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options | changed
        ) as process:
            time.sleep(10)
            running = process.poll() is None
            process.kill()
            line = process.stdout.readline()
        assert running, line
        return line

    assert re.search(r"\d+\.\d+\.\d+", run("--version").stdout)
    for game in json.loads(run("games", "--json").stdout):
        assert "generated tiles" not in run("check", game["id"]).stdout
    found = run("find", "gem-storm", "tumbles >= 6 and win > 100", "--limit", 1)
    assert "3478" in found.stdout and "plain engine" not in found.stderr
    assert run("stats", "orchard", "--rounds", 5000).stderr == "", "the kernel was not kept"
    assert "1,500 rounds audited" in run("audit", "orchard", "--rounds", 1500, "--jobs", 2).stdout
    (folder / "books.jsonl").write_text(
        run("spin", "fish-ways", "--count", 2500, "--json").stdout, encoding="utf-8"
    )
    assert (
        json.loads(run("find", "books.jsonl", "win > 1", "--limit", 9999, "--jobs", 2, "--json").stdout)[
            "tried"
        ]
        == 2500
    )
    run("render", "gem-storm", "--round", 25, "--size", "640x360", "-o", "video.mp4")
    run("verify", "gem-storm", "video.mp4", "--round", 25)
    assert "https://localhost" in first_line("slotviz", "serve", "gem-storm", "--port", "0", "--json")
    first_line("slotviz-window", SDL_VIDEODRIVER="dummy")
    print(
        "The bundle searches with its kernel and its workers, exports, verifies, serves and opens its window."
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        check(Path(sys.argv[1]).resolve(), Path(scratch))
