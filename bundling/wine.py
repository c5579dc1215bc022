"""`python -m bundling.wine` tries the Windows bundle under Wine, and then runs the test suite there."""

import os
import shutil
import subprocess
import sys

import click

from bundling.files import run
from bundling.packages import install, install_dependencies
from bundling.platforms import CHECKOUT, WINDOWS
from bundling.runtime import create_environment

FOLDER = CHECKOUT / "build" / "wine"
PREFIX, PYTHON = FOLDER / "prefix", FOLDER / "python"
ENVIRONMENT = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # Wine is to download neither Mono nor Gecko, and add nothing to the menu. numpy needs Microsoft's C library.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=d;ucrtbase=n,b",
    "LC_ALL": "C.UTF-8",
}
SANDBOX_SCRIPT = """
set -e -o pipefail
ip link set lo up
# An X server in here cannot see which displays are taken outside, so it gets a folder of its own.
mount --mkdir -t tmpfs none /tmp/.X11-unix
# Under Wine 8, Python cannot start with its output sent to a file.
"$@" 2>&1 | cat
"""
SANDBOX = (
    *("unshare", "--map-root-user", "--net", "--pid", "--mount-proc", "--kill-child"),
    *("bash", "-c", SANDBOX_SCRIPT, "bash"),
)
"""A command after this has no network but loopback, and leaves no process behind."""
RANDOM_BYTES_LIBRARY = "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
"""Wheels written in Rust need bcryptprimitives.dll, which Windows 10 has and Wine 8 lacks."""


@click.command(context_settings={"ignore_unknown_options": True})
@click.option("--only", type=click.Choice(["bundle", "suite"]), help="Run one of the two parts.")
@click.argument("pytest_arguments", nargs=-1)
def main(only: str | None, pytest_arguments: tuple[str, ...]) -> None:
    """Try the Windows bundle under Wine, and run the test suite there. Delete build/wine to set Wine up afresh."""
    os.environ.update(ENVIRONMENT)
    if not (ready := FOLDER / "ready").exists():
        shutil.rmtree(FOLDER, ignore_errors=True)
        create_environment(WINDOWS, PYTHON)
        shutil.rmtree(PYTHON / "lib")  # Wine would confuse this folder, which holds only pip, with `Lib`.
        _create_prefix()
        ready.touch()
    parts = {
        "bundle": (sys.executable, "-m", "pytest", "-m", "wine"),
        "suite": (
            *("xvfb-run", "--server-args=-nolock -screen 0 1920x1080x24", "wine", str(PYTHON / "python.exe")),
            # With its own cache, `--last-failed` means what failed under Wine.
            *("-m", "pytest", "-o", f"cache_dir={FOLDER.relative_to(CHECKOUT) / 'pytest-cache'}"),
        ),
    }
    if only != "bundle":
        _install_suite()
    statuses = [
        subprocess.run([*SANDBOX, *command, *pytest_arguments], cwd=CHECKOUT, check=False).returncode
        for name, command in parts.items()
        if only in (None, name)
    ]
    sys.exit(any(statuses))


def _create_prefix() -> None:
    run(*SANDBOX, "sh", "-c", "wineboot --init && wine winecfg -v win10 && wineserver --wait")
    system = PREFIX / "drive_c" / "windows" / "system32"
    shutil.copyfile(PYTHON / "ucrtbase.dll", system / "ucrtbase.dll")
    (exports := FOLDER / "bcryptprimitives.def").write_text(RANDOM_BYTES_LIBRARY)
    run(WINDOWS.compiler, "-shared", "-o", system / "bcryptprimitives.dll", exports)


def _install_suite() -> None:
    """The suite gets an ordinary Python with the checkout on its path, because its tests set PYTHONPATH."""
    packages = PYTHON / "Lib" / "site-packages"
    install_dependencies(WINDOWS, packages)
    install(WINDOWS, packages, "hypothesis", "pytest", "pytest-xdist")
    (packages / "checkout.pth").write_text(os.path.relpath(CHECKOUT, packages))


if __name__ == "__main__":
    main()
