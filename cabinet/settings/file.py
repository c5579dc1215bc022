"""Reading the settings file, and changing one line of it."""

import errno
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from cabinet.errors import CannotRun
from cabinet.settings.schema import KINDS, Settings, read_value, with_setting
from cabinet.settings.text import Style, decode, mend

LARGEST_FILE_BYTES = 100_000
START_AFRESH = "or delete the file to go back to the defaults"


def load_settings(path: Path) -> tuple[Settings, list[str]]:
    """The settings, and a warning for each key that is not one. With no file, the defaults."""
    document, _ = _read(path)
    settings, warnings, faults = Settings(), [], []
    spellings: dict[str, str] = {}
    for spelling, value in _entries(document.unwrap()):
        name = _standard(spelling)
        if name not in KINDS:
            warnings.append(f"{path}: {spelling!r} is not a setting and was ignored. The nearest is {_nearest(name)}.")
        elif spellings.setdefault(name, spelling) != spelling:
            faults.append(f"{path}: {name} is set twice, as {spellings[name]!r} and {spelling!r}. Remove one.")
        else:
            try:
                settings = with_setting(settings, name, value)
            except ValueError as error:
                faults.append(f"{path}: {error}")
    if faults:
        raise CannotRun("\n".join(faults))
    return settings, warnings


def save_setting(path: Path, name: str, value: object) -> None:
    """Change one setting and leave the rest of the file as it is. If this raises, the file is untouched."""
    try:
        written = KINDS[name].written(read_value(name, value))
    except ValueError as error:
        raise CannotRun(str(error)) from None
    document, style = _read(path)
    table, key = _place_of(name, document, path)
    table[key] = written
    try:
        data = style.encode(tomlkit.dumps(document))
    except UnicodeEncodeError:
        data = Style(line_end=style.line_end).encode(tomlkit.dumps(document))
    _replace_file(path, data)


def _read(path: Path) -> tuple[tomlkit.TOMLDocument, Style]:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE_BYTES + 1)
    except FileNotFoundError:
        return tomlkit.document(), Style()
    except OSError as error:
        raise CannotRun(f"{path} cannot be read: {error.strerror}. Name another settings file with --config.") from None
    if len(data) > LARGEST_FILE_BYTES:
        raise CannotRun(f"{path} is too large to be a settings file. Name another with --config.")
    try:
        text, style = decode(data)
        return tomlkit.parse(mend(text)), style
    except UnicodeDecodeError:
        raise CannotRun(f"{path} is damaged or is not text. Save it as UTF-8, {START_AFRESH}.") from None
    except TOMLKitError as error:
        raise CannotRun(
            f"{path} is not valid TOML: {str(error).rstrip('.')}. "
            f"Write each [section] and each key = value once, on a line of its own, {START_AFRESH}."
        ) from None


def _entries(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    """Each value, with its full name as the file spells it."""
    for key, value in table.items():
        if isinstance(value, Mapping) and _standard(prefix + key) not in KINDS:
            yield from _entries(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _standard(spelling: str) -> str:
    return re.sub(r"[ -]", "_", spelling.strip().casefold())


def _nearest(unknown: str) -> str:
    """The key counts for more than the section, which finds a setting that was put under the wrong heading."""

    def likeness(name: str) -> float:
        keys = unknown.rpartition(".")[2], name.rpartition(".")[2]
        return SequenceMatcher(None, unknown, name).ratio() + SequenceMatcher(None, *keys).ratio()

    return max(KINDS, key=likeness)


def _place_of(name: str, document: tomlkit.TOMLDocument, path: Path) -> tuple[Any, str]:
    """The table and key that hold a setting, however they are spelt, or else where it belongs."""
    section, key = name.split(".")
    tables = [table for spelling, table in document.items() if _standard(spelling) == section]
    if not all(isinstance(table, Mapping) for table in tables):
        raise CannotRun(f"{path}: {name} cannot be saved until {section} is written as a section: [{section}].")
    for table, wanted in [(document, name), *((table, key) for table in tables)]:
        for spelling in table:
            if _standard(spelling) == wanted:
                return table, spelling
    return tables[0] if tables else document.setdefault(section, tomlkit.table()), key


def _replace_file(path: Path, data: bytes) -> None:
    """All or nothing, even in a power cut. A link stays a link, and the permissions stay as they were."""
    target = path.resolve()
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
