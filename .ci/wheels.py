"""Checks that no platform which the README names needs a compiler to install slotviz with all its extras.

pip takes the newest version that is allowed, even where that has no wheel. So the versions that a resolver picks freely
must be those that it picks from wheels alone.
"""

import os
import subprocess
import sys
from itertools import product

PLATFORMS = ["x86_64-apple-darwin", "aarch64-apple-darwin", "x86_64-pc-windows-msvc", "x86_64-manylinux_2_28"]
PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
OLDEST_MACOS = "14.0"  # PyAV and NumPy build their newest wheels for no older one
PURE_PYTHON = "font-source-sans-pro"  # it has no wheel, and nothing to compile


def resolved(platform: str, python: str, *flags: str) -> set[str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--quiet"]
    command += ["--no-header", "--no-annotate", "--extra", "fast", "--extra", "live", "--extra", "video"]
    command += ["--python-platform", platform, "--python-version", python, *flags]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    done = subprocess.run(command, capture_output=True, text=True, env=environment, check=False)
    if done.returncode:
        sys.exit(f"{platform}, Python {python}: {done.stderr}")
    return set(done.stdout.splitlines())


def main() -> int:
    has_failed = False
    for platform, python in product(PLATFORMS, PYTHONS):
        from_wheels = resolved(platform, python, "--only-binary", ":all:", "--no-binary", PURE_PYTHON)
        for package in sorted(resolved(platform, python) - from_wheels):
            print(f"{platform}, Python {python}: {package} has no wheel.")
            has_failed = True
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())
