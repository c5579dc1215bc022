"""Installs Fairground and its dependencies into a bundle, and leaves out what it never loads."""

import pickle
import shutil
import sys
from pathlib import Path

from bundling.bytecode import add_bytecode, replace_with_bytecode
from bundling.files import remove, run
from bundling.platforms import CHECKOUT, PYTHON_VERSION, Platform

UV = (sys.executable, "-m", "uv", "--quiet")
UNUSED = (
    *("bin", "include", "share", ".lock", "*-stubs", "*.dist-info/direct_url.json", "*.dist-info/sboms"),
    *(f"**/*.{suffix}" for suffix in ("pyi", "pyx", "pxd", "pxi", "c", "cpp", "h", "a", "lib")),
    *("numpy/**/tests", "numpy/distutils", "numpy/f2py", "numpy/_core/_simd.*"),
    *("pygame/docs", "pygame/examples", "pygame/tests", "sqlalchemy/testing"),
    # Litestar uses these only to invent examples for an API's documentation.
    *("faker", "polyfactory"),
    # The cabinet has Pillow only read PNG and JPEG, and measure text.
    *(f"PIL/_{name}.*" for name in ("avif", "webp", "imagingcms", "imagingtk")),
    *(f"pillow.libs/lib{name}*" for name in ("avif", "lcms2")),
    "fontpkg_noto_sans/files/*Italic*",
)
UNUSED_LOCALE_DATA = (
    *("compound_unit_patterns", "currency_names", "currency_names_plural", "date_fields", "meta_zones", "scripts"),
    *("territories", "time_zones", "unit_display_names", "unit_patterns"),
)
"""Every locale stays, because an exhibitor can add any language. These tables are two thirds of Babel's size."""


def build_wheel(folder: Path) -> Path:
    run(*UV, "build", "--wheel", "--python", sys.executable, "--out-dir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


def install(platform: Platform, folder: Path, *requirements: str | Path) -> None:
    """uv chooses dependencies by the target's system, whereas pip would choose them by this one's."""
    target = ("--python", sys.executable, "--python-version", PYTHON_VERSION, "--python-platform", platform.uv_name)
    options = ("--only-binary", ":all:", "--link-mode", "copy", "--constraints", "constraints.txt")
    run(*UV, "pip", "install", *target, *options, "--target", folder, *requirements, cwd=CHECKOUT)


def install_dependencies(platform: Platform, folder: Path) -> None:
    install(platform, folder, "--requirements", "pyproject.toml", "--extra", "postgres")


def shrink_dependencies(folder: Path, python: Path) -> None:
    remove(folder, UNUSED)
    for path in (folder / "babel" / "locale-data").glob("*.dat"):
        locale = pickle.loads(path.read_bytes())
        path.write_bytes(pickle.dumps(locale | {table: {} for table in UNUSED_LOCALE_DATA}))
    replace_with_bytecode(python, folder)


def install_fairground(wheel: Path, folder: Path, python: Path) -> None:
    """Its source stays, because the sound cache and the `catalogue` command read it."""
    shutil.unpack_archive(wheel, folder, "zip")
    add_bytecode(python, folder)


def strip_symbols(bundle: Path) -> None:
    """The libraries in `.libs` folders have none to lose, and `strip` can damage them."""
    programs = [bundle / "python/bin/python", *(bundle / "python").rglob("*.so")]
    run("strip", "--strip-unneeded", *(path for path in programs if path.parent.suffix != ".libs"))
