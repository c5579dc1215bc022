"""Writes the bundle's read-me, and copies the manual for reading with no network."""

import shutil
from pathlib import Path, PureWindowsPath

import jinja2

from bundling.platforms import CHECKOUT, WINDOWS, Platform
from bundling.runtime import EXTRA_GAMES
from cabinet import __version__

TEMPLATE = Path(__file__).parent / "README.txt.jinja"
EXTRA_GAMES_NOTE = "Games by others go in this folder. README.txt, in the folder above, says how to add one.\n"


def write_documents(platform: Platform, bundle: Path) -> None:
    windows = platform is WINDOWS
    template = jinja2.Template(TEMPLATE.read_text(encoding="utf-8"), trim_blocks=True, keep_trailing_newline=True)
    text = template.render(
        version=__version__,
        windows=windows,
        command=".\\fairground" if windows else "./fairground",
        python=PureWindowsPath(platform.interpreter) if windows else platform.interpreter,
    )
    (bundle / "README.txt").write_text(text, encoding="utf-8")
    (bundle / EXTRA_GAMES).mkdir()
    (bundle / EXTRA_GAMES / "README.txt").write_text(EXTRA_GAMES_NOTE, encoding="utf-8")
    (bundle / "manual").mkdir()
    for page in (CHECKOUT / "docs").glob("*.md"):
        shutil.copy(page, bundle / "manual")
