"""`python -m bundling [linux] [windows]` builds the bundles in `dist`."""

import os
import shutil
import stat
import subprocess
import tempfile
from pathlib import Path

import click

from bundling import launchers, packages
from bundling.documents import write_documents
from bundling.files import megabytes
from bundling.licences import write_licences
from bundling.platforms import CHECKOUT, LINUX, PLATFORMS, Platform
from bundling.runtime import PACKAGES, copy_runtime, create_environment


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(PLATFORMS)))
def main(names: tuple[str, ...]) -> None:
    """Build the bundles that are named, or all of them."""
    platforms = [PLATFORMS[name] for name in names or PLATFORMS]
    _check_machine(platforms)
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        try:
            wheel = packages.build_wheel(scratch)
            # Bytecode is the same on every system, so the Linux Python compiles it for both.
            environments = {each: create_environment(each, scratch / each.conda_name) for each in {LINUX, *platforms}}
            python = environments[LINUX] / "bin" / "python"
            for platform in platforms:
                bundle = scratch / platform.name / "Fairground"
                _assemble(platform, bundle, environments[platform], wheel, python)
                _archive(platform, bundle)
        except subprocess.CalledProcessError as error:
            raise click.ClickException(f"This step failed: {' '.join(map(str, error.cmd))}") from error


def _check_machine(platforms: list[Platform]) -> None:
    if (os.uname().sysname, os.uname().machine) != ("Linux", "x86_64"):
        raise click.ClickException("The bundles can be built only on x86-64 Linux.")
    needed = ["micromamba", "strip", *(platform.compiler for platform in platforms)]
    if missing := [program for program in needed if not shutil.which(program)]:
        raise click.ClickException(f"Put {' and '.join(missing)} on the PATH, and try again. See docs/bundles.md.")


def _assemble(platform: Platform, bundle: Path, environment: Path, wheel: Path, python: Path) -> None:
    copy_runtime(platform, environment, bundle, python)
    packages.install_dependencies(platform, bundle / PACKAGES)
    write_licences(platform, environment, bundle / PACKAGES, bundle / "licences")
    packages.shrink_dependencies(bundle / PACKAGES, python)
    packages.install_fairground(wheel, bundle / PACKAGES, python)
    if platform is LINUX:
        packages.strip_symbols(bundle)
        launchers.build_linux_launcher(bundle)
    else:
        launchers.build_windows_launchers(bundle, bundle.parent)
    write_documents(platform, bundle)


def _archive(platform: Platform, bundle: Path) -> None:
    for path in (bundle, *bundle.rglob("*")):
        # Some of conda-forge's files are writable by everybody.
        path.chmod(0o755 if path.stat().st_mode & stat.S_IXUSR else 0o644)
    name = str(CHECKOUT / "dist" / f"fairground-{platform.name}")
    archive = Path(
        shutil.make_archive(name, platform.archive_format, bundle.parent, bundle.name, owner="root", group="root")
    )
    click.echo(f"{archive}: {megabytes(archive):.0f} MB, and {megabytes(bundle):.0f} MB unpacked")


if __name__ == "__main__":
    main()
