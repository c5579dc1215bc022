"""Gathers the licences of everything in a bundle."""

import json
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import distributions
from pathlib import Path

from bundling.platforms import LINUX, Platform

LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|\bofl\b|\blgpl\b", re.IGNORECASE)
INDEX_HEADING = """\
This bundle holds the following software by others. Each is published under this name and version in the place
that is given, where its source can be had too if it is open. The licence texts that it came with are in the
folders beside this file. Some packages carry further libraries, as pygame-ce does SDL, and their publishers
list those.

"""


@dataclass(frozen=True)
class Component:
    name: str
    version: str
    origin: str
    licence: str
    files: dict[str, Path]
    """The licence's files, by their paths inside the component's folder."""


def write_licences(platform: Platform, environment: Path, packages: Path, folder: Path) -> None:
    """Call it before the packages are shrunk, because some keep licences with their documentation."""
    components = [*_conda_packages(platform, environment), *_wheels(packages), _c_library(platform)]
    lines = []
    for each in sorted(components, key=lambda each: each.name.lower()):
        lines.append(f"{each.name} {each.version} ({each.origin}): {each.licence}\n")
        for name, source in each.files.items():
            target = folder / each.name / name
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    (folder / "README.txt").write_text(INDEX_HEADING + "".join(lines), encoding="utf-8")


def _conda_packages(platform: Platform, environment: Path) -> Iterator[Component]:
    taken = {name for names in platform.runtime_files.values() for name in names}
    for path in (environment / "conda-meta").glob("*.json"):
        record = json.loads(path.read_bytes())
        if taken.intersection(record["files"]):
            texts = Path(record["extracted_package_dir"], "info", "licenses")
            files = {str(file.relative_to(texts)): file for file in texts.rglob("*") if file.is_file()}
            yield Component(record["name"], record["version"], "conda-forge", record["license"], files)


def _wheels(packages: Path) -> Iterator[Component]:
    for wheel in distributions(path=[str(packages)]):
        files = {
            re.sub(r"^[^/]*\.dist-info/(licenses/)?", "", str(file)): packages / file
            for file in wheel.files or ()
            if LICENCE_FILE.search(str(file)) and file.suffix != ".py"
        }
        fields = wheel.metadata
        classifiers = [line for line in fields.get_all("Classifier", []) if line.startswith("License")]
        names = [
            *fields.get_all("License-Expression", []),
            *(line.rpartition(":: ")[2] for line in classifiers),
            *(text.partition("\n")[0] for text in fields.get_all("License", [])),
            "see its folder",
        ]
        yield Component(wheel.name, wheel.version, "PyPI", names[0], files)


def _c_library(platform: Platform) -> Component:
    """Part of the compiler's C library is linked into the launchers."""
    package = "musl" if platform is LINUX else "mingw-w64-common"
    text = Path("/usr/share/doc", package, "copyright")
    return Component(package, "C library", "Debian", "see its folder", {text.name: text})
