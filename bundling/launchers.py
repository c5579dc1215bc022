"""Compiles the small programs that start the bundle's Python, and draws their icon."""

import shutil
from pathlib import Path

import pygame
from PIL import Image

from bundling.files import run
from bundling.platforms import LINUX, WINDOWS
from cabinet import __version__
from cabinet.render.icon import draw_icon

SOURCE = Path(__file__).parent / "launcher"
ICON_SIZES = (256, 64, 48, 32, 24, 16)
FLAGS = ("-Os", "-s", "-static", "-Wall", "-Wextra", "-Werror")


def build_linux_launcher(bundle: Path) -> None:
    """It is no shell script, because file managers open a script in an editor."""
    run(LINUX.compiler, *FLAGS, "-no-pie", "-o", bundle / "fairground", SOURCE / "linux.c")


def build_windows_launchers(bundle: Path, scratch: Path) -> None:
    largest, *others = (
        Image.frombytes("RGBA", (size, size), pygame.image.tobytes(draw_icon(size), "RGBA")) for size in ICON_SIZES
    )
    largest.save(scratch / "icon.ico", append_images=others, sizes=[(size, size) for size in ICON_SIZES])
    shutil.copy(SOURCE / "windows.rc", scratch)
    numbers = f"-DVERSION={__version__.replace('.', ',')}"
    run(WINDOWS.compiler.replace("gcc", "windres"), numbers, "windows.rc", "resources.o", cwd=scratch)
    command = (WINDOWS.compiler, *FLAGS, "-municode", SOURCE / "windows.c", scratch / "resources.o", "-lshlwapi")
    run(*command, "-o", bundle / "fairground.exe")
    run(*command, "-DWINDOWED", "-mwindows", "-o", bundle / "Play Fairground.exe")
