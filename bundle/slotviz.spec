# A folder that needs no Python: pyinstaller bundle/slotviz.spec writes dist/slotviz.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

ROOT = Path(SPECPATH).parent
sources = [path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("slotviz/**/*.py")]

analysis = Analysis(
    [str(ROOT / "bundle" / "launch.py")],
    pathex=[str(ROOT)],
    # Commands are imported by name.
    hiddenimports=[".".join(path.parts) for path in sources if not path.name.startswith("__")],
    datas=[
        (str(ROOT / "assets"), "slotviz/bundled/assets"),
        (str(ROOT / "configs"), "slotviz/bundled/configs"),
        (str(ROOT / "slotviz" / "frontend" / "browser" / "scripts"), "slotviz/frontend/browser/scripts"),
        *collect_data_files("font_source_sans_pro", includes=["**/*.ttf", "**/LICENSE*"]),
        *copy_metadata("slotviz", recursive=True),
    ],
    excludes=["tkinter", "pytest", "hypothesis", "mypy", "setuptools", "pkg_resources"],
    # Numba keys its cache on the kernel's source files.
    module_collection_mode={"slotviz": "py"},
)
archive = PYZ(analysis.pure)
programs = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console)
    for name, console in (("slotviz", True), ("slotviz-window", False))
]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="slotviz")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="slotviz.app",
        info_plist={"CFBundleExecutable": "slotviz-window", "LSBackgroundOnly": False, "NSHighResolutionCapable": True},
    )
