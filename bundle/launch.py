"""The start of both bundled programs: `slotviz`, the command line, and `slotviz-window`, for a double click."""

import io
import multiprocessing
import os
import sys
from pathlib import Path

import platformdirs


def open_window() -> int:
    """With no terminal, an error needs a box, and exports need a folder that can be found."""
    from slotviz.cli import main

    words = [str(Path(word).resolve()) if Path(word).exists() else word for word in sys.argv[1:]]
    documents = platformdirs.user_documents_path()
    os.chdir(documents if documents.is_dir() else Path.home())
    sys.stdout = sys.stderr = said = io.StringIO()
    if status := main(["play", *words]):
        import pygame

        pygame.display.message_box("slotviz", said.getvalue(), "error")
    return status


if __name__ == "__main__":
    multiprocessing.freeze_support()
    from slotviz.cli import main

    sys.exit(open_window() if Path(sys.executable).stem.endswith("-window") else main())
