"""Takes a Python that runs from any folder out of a conda-forge environment."""

import os
import shutil
from pathlib import Path

from bundling.bytecode import replace_with_bytecode
from bundling.files import remove, run
from bundling.platforms import PYTHON_VERSION, Platform

PACKAGES, EXTRA_GAMES = "python/packages", "extra-games"
STANDARD_LIBRARY, EXTENSION_MODULES = "python/standard-library.zip", "python/modules"

SYSTEM_PREFIX = "/etc"
"""OpenSSL looks for root certificates in the `ssl` folder of its prefix, and it must find the system's."""

UNUSED_LIBRARY = (
    *("site-packages", "lib-dynload", "config-*", "test", "__pycache__"),
    *("distutils", "ensurepip", "idlelib", "lib2to3", "pydoc_data", "tkinter", "turtle*", "venv"),
)
UNUSED_MODULES = ("*test*", "*xx*", "*.ico", "_crypt.*", "_curses*", "_tkinter.*", "_uuid.*", "nis.*", "readline.*")


def create_environment(platform: Platform, folder: Path) -> Path:
    source = ("--platform", platform.conda_name, "--override-channels", "--channel", "conda-forge")
    target = ("--prefix", str(folder), "--relocate-prefix", SYSTEM_PREFIX)
    run("micromamba", "create", "--yes", "--quiet", "--no-pyc", *source, *target, f"python={PYTHON_VERSION}")
    return folder


def copy_runtime(platform: Platform, environment: Path, bundle: Path, python: Path) -> None:
    """`python` compiles the bytecode. Links are copied as files, because a USB stick may not hold links."""
    for folder, names in platform.runtime_files.items():
        (bundle / "python" / folder).mkdir(parents=True, exist_ok=True)
        for name in names:
            shutil.copy(environment / name, bundle / "python" / folder)
    shutil.copytree(environment / platform.extension_modules, bundle / EXTENSION_MODULES)
    remove(bundle / EXTENSION_MODULES, UNUSED_MODULES)

    library = (bundle / STANDARD_LIBRARY).with_suffix("")
    shutil.copytree(environment / platform.standard_library, library, ignore=shutil.ignore_patterns(*UNUSED_LIBRARY))
    replace_with_bytecode(python, library)
    shutil.make_archive(str(library), "zip", library)
    shutil.rmtree(library)
    _write_search_path(bundle / platform.interpreter, bundle)


def _write_search_path(interpreter: Path, bundle: Path) -> None:
    """With a `._pth` file, Python imports only from the folders in it, whatever the environment variables say."""
    folders = (STANDARD_LIBRARY, EXTENSION_MODULES, PACKAGES, EXTRA_GAMES)
    lines = "".join(f"{os.path.relpath(bundle / folder, interpreter.parent)}\n" for folder in folders)
    for name in (interpreter, interpreter.with_stem("pythonw")):
        if name.exists():
            name.with_suffix("._pth").write_text(lines)
