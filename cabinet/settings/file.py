"""Reads the settings file, and changes single values in it."""

import errno
import os
import re
import stat
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import tomlkit
from boltons.fileutils import atomic_save
from tomlkit.exceptions import TOMLKitError

from cabinet.contract.errors import CannotRun
from cabinet.settings.schema import KEPT_BY_RESET, KINDS, Settings, read_value, setting_value, with_setting
from cabinet.settings.text import TextFormat, decode, repair_toml

LARGEST_FILE_BYTES = 100_000
DELETE_ADVICE = "or delete the file to go back to the defaults"


@dataclass
class ParsedSettings:
    """The settings that could be read from a file, and what was wrong with the rest."""

    settings: Settings = field(default_factory=Settings)
    valid_names: set[str] = field(default_factory=set)
    warnings: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def load_settings(path: Path) -> tuple[Settings, list[str]]:
    """Return the settings and any warnings. A missing file gives the defaults, and a fault raises `CannotRun`."""
    parsed = read_settings(path)
    if parsed.faults:
        raise CannotRun("\n".join(parsed.faults))
    return parsed.settings, parsed.warnings


def read_settings(path: Path) -> ParsedSettings:
    try:
        document, _ = _read(path)
    except CannotRun as error:
        return ParsedSettings(faults=[str(error)])
    parsed = ParsedSettings()
    spellings: dict[str, str] = {}
    for spelling, value in _flatten(document.unwrap()):
        name = _canonical_name(spelling)
        if name not in KINDS:
            nearest = _nearest(name)
            parsed.warnings.append(f"{path}: {spelling!r} is not a setting and was ignored. The nearest is {nearest}.")
        elif spellings.setdefault(name, spelling) != spelling:
            parsed.faults.append(f"{path}: {name} is set twice, as {spellings[name]!r} and {spelling!r}. Remove one.")
        else:
            try:
                parsed.settings = with_setting(parsed.settings, name, value)
                parsed.valid_names.add(name)
            except ValueError as error:
                parsed.faults.append(f"{path}: {error}")
    parsed.warnings += [f"{path}: {clash}" for clash in parsed.settings.controls.clashes()]
    return parsed


def save_setting(path: Path, name: str, value: object) -> None:
    """Change one setting and leave the rest of the file as it is. If this raises, the file is untouched."""
    try:
        checked = read_value(name, value)
    except ValueError as error:
        raise CannotRun(str(error)) from None
    _save(path, *_read(path), {name: checked})


def reset_settings(path: Path) -> None:
    """Reset each setting in the file to its default, except those in `KEPT_BY_RESET`."""
    document, text_format = _read(path)
    named = {_canonical_name(spelling) for spelling, _ in _flatten(document.unwrap())}
    if names := named & KINDS.keys() - set(KEPT_BY_RESET):
        _save(path, document, text_format, {name: setting_value(Settings(), name) for name in names})


def _save(path: Path, document: tomlkit.TOMLDocument, text_format: TextFormat, values: Mapping[str, object]) -> None:
    for name, value in values.items():
        table, key = _locate(name, document, path)
        table[key] = KINDS[name].written(value)
    try:
        data = text_format.encode(tomlkit.dumps(document))
    except UnicodeEncodeError:
        data = TextFormat(line_end=text_format.line_end).encode(tomlkit.dumps(document))
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    replace_file(path, data, like=path)


def _read(path: Path) -> tuple[tomlkit.TOMLDocument, TextFormat]:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE_BYTES + 1)
    except FileNotFoundError:
        return tomlkit.document(), TextFormat()
    except OSError as error:
        raise CannotRun(f"{path} cannot be read: {error.strerror}. Name another settings file with --config.") from None
    if len(data) > LARGEST_FILE_BYTES:
        raise CannotRun(f"{path} is too large to be a settings file. Name another with --config.")
    try:
        text, text_format = decode(data)
        return tomlkit.parse(repair_toml(text)), text_format
    except UnicodeError:
        raise CannotRun(f"{path} is damaged or is not text. Save it as UTF-8, {DELETE_ADVICE}.") from None
    except TOMLKitError as error:
        raise CannotRun(
            f"{path} is not valid TOML: {str(error).rstrip('.')}. "
            f"Write each [section] and each key = value once, on a line of its own, {DELETE_ADVICE}."
        ) from None


def _flatten(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    """Yield each value with its dotted name, spelled as in the file."""
    for key, value in table.items():
        if isinstance(value, Mapping) and _canonical_name(prefix + key) not in KINDS:
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _canonical_name(spelling: str) -> str:
    return re.sub(r"[ -]", "_", spelling.strip().casefold())


def _nearest(unknown: str) -> str:
    """Return the most similar setting. The key counts twice, to catch a setting under the wrong heading."""

    def similarity(name: str) -> float:
        keys = unknown.rpartition(".")[2], name.rpartition(".")[2]
        return SequenceMatcher(None, unknown, name).ratio() + SequenceMatcher(None, *keys).ratio()

    return max(KINDS, key=similarity)


def _locate(name: str, document: tomlkit.TOMLDocument, path: Path) -> tuple[Any, str]:
    """Return the table and key that hold a setting, however they are spelled. Add its section if it is missing."""
    section, key = name.split(".")
    tables = [table for spelling, table in document.items() if _canonical_name(spelling) == section]
    if not all(isinstance(table, Mapping) for table in tables):
        raise CannotRun(f"{path}: {name} cannot be saved until {section} is written as a section: [{section}].")
    for table, wanted in [(document, name), *((table, key) for table in tables)]:
        for spelling in table:
            if _canonical_name(spelling) == wanted:
                return table, spelling
    return tables[0] if tables else document.setdefault(section, tomlkit.table()), key


def replace_file(path: Path, data: bytes, *, like: Path) -> None:
    """Write the file atomically, with the permissions of `like`. A symbolic link stays a link."""
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    mode = stat.S_IMODE(like.stat().st_mode) if like.exists() else None
    part = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        with atomic_save(str(target), file_perms=mode, part_file=part.name, overwrite_part=True) as file:
            file.write(data)
    finally:
        part.unlink(missing_ok=True)  # boltons leaves it behind when the disk is full.
