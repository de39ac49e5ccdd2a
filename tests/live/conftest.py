"""The example game, with PixiJS beside it."""

import os
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

from browsers import EXAMPLE

PIXI = "pixi.js@8.14.3"


@pytest.fixture(scope="session")
def pixi_twin(tmp_path_factory):
    cache = Path(os.environ["SLOTVIZ_CACHE"], "npm")
    cache.mkdir(parents=True, exist_ok=True)
    folder = tmp_path_factory.mktemp("twin") / "game"
    if not shutil.which("npm"):
        pytest.skip("npm is not installed")
    command = [
        shutil.which("npm"),
        "pack",
        PIXI,
        "--silent",
        "--cache",
        cache,
        "--pack-destination",
        folder.parent,
    ]
    packed = subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    shutil.copytree(EXAMPLE, folder)
    with tarfile.open(folder.parent / packed) as package:
        (folder / "pixi.min.mjs").write_bytes(package.extractfile("package/dist/pixi.min.mjs").read())
    return folder
