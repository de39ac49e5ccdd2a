"""Libraries from npm, and the example game with PixiJS beside it."""

import functools
import os
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

from browsers import EXAMPLE


@pytest.fixture(scope="session")
def npm_file(tmp_path_factory):
    """Returns a function that reads one file of a package."""
    if not shutil.which("npm"):
        pytest.skip("npm is not installed")
    cache = Path(os.environ["SLOTVIZ_CACHE"], "npm")
    folder = tmp_path_factory.mktemp("npm")

    @functools.cache
    def read(package, name):
        command = [
            shutil.which("npm"),
            "pack",
            package,
            "--silent",
            "--cache",
            cache,
            "--pack-destination",
            folder,
        ]
        packed = subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
        with tarfile.open(folder / packed) as archive:
            return archive.extractfile(f"package/{name}").read()

    return read


@pytest.fixture(scope="session")
def pixi_twin(tmp_path_factory, npm_file):
    folder = shutil.copytree(EXAMPLE, tmp_path_factory.mktemp("twin") / "game")
    (folder / "pixi.min.mjs").write_bytes(npm_file("pixi.js@8.14.3", "dist/pixi.min.mjs"))
    return folder
