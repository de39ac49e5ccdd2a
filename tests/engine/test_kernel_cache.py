"""A damaged kernel is never run."""

import errno
import os
import shutil
import subprocess
import sys

import pytest

from helpers import ROOT
from slotviz.engine.numba import jit
from slotviz.files.folders import cache_folder

pytestmark = pytest.mark.slow


def test_a_damaged_kernel_is_compiled_again_and_one_that_cannot_be_kept_still_runs(cli, tmp_path):
    def first_match():
        code = "import sys; from slotviz.cli import main; sys.exit(main())"
        command = [
            sys.executable,
            "-c",
            code,
            "find",
            "gem-storm",
            "tumbles >= 6 and win > 100",
            "--limit",
            "1",
        ]
        environment = os.environ | {"SLOTVIZ_CACHE": str(tmp_path)}
        done = subprocess.run(
            command, env=environment, cwd=ROOT, capture_output=True, encoding="utf-8", check=True
        )
        assert "3478" in done.stdout
        return done.stderr

    assert cli("stats", "gem-storm", "--rounds", 3000).status == 0
    shutil.copytree(cache_folder() / "kernel", tmp_path / "kernel")  # which spares compiling it
    first_match()
    assert first_match() == ""
    file = min(tmp_path.glob(f"kernel/{jit._cache().name}/*/*.nbc"))
    file.write_bytes(file.read_bytes()[:5000] + b"\0" * 50 + file.read_bytes()[5050:])
    full_disk = (
        "from numba.core.caching import IndexDataCacheFile as File\n"
        f"def save(*_): raise OSError({errno.ENOSPC}, 'No space left on device')\n"
        "File.save = save"
    )
    assert "Compiling" in first_match()  # the damaged one is not run
    code = f"{full_disk}\nimport sys; from slotviz.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", code, "stats", "gem-storm", "--rounds", "3000"]
    environment = os.environ | {"SLOTVIZ_CACHE": str(tmp_path)}
    done = subprocess.run(
        command, env=environment, cwd=ROOT, capture_output=True, encoding="utf-8", check=True
    )
    assert "Compiling" in done.stderr and "cannot be kept" in done.stderr
