"""Changes single values in the settings file, and keeps the files that hold the PIN private."""

import errno
import os
import stat
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import tomlkit
from boltons.fileutils import atomic_save

from cabinet.contract.errors import CannotRun
from cabinet.language import marked
from cabinet.language.decoding import TextFormat
from cabinet.settings.reading import canonical_name, flatten, read_text
from cabinet.settings.schema import KEPT_BY_RESET, KINDS, Settings, read_value, setting_value
from cabinet.settings.text import parse_loosely

PRIVATE_FILE = stat.S_IRUSR | stat.S_IWUSR


def save_setting(path: Path, name: str, value: object) -> None:
    save_settings(path, {name: value})


def save_settings(path: Path, values: Mapping[str, object]) -> None:
    """Change these settings and leave the rest of the file as it is. If this raises, the file is untouched."""
    try:
        checked = {name: read_value(name, value) for name, value in values.items()}
    except ValueError as error:
        raise CannotRun(error.args[0]) from None
    _save(path, *_read(path), checked)


def reset_settings(path: Path) -> None:
    """Reset each setting in the file to its default, except those in `KEPT_BY_RESET`."""
    document, text_format = _read(path)
    named = {canonical_name(spelling) for spelling, _ in flatten(document.unwrap())}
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
    replace_file(path, data)


def _read(path: Path) -> tuple[tomlkit.TOMLDocument, TextFormat]:
    text, text_format = read_text(path)
    if (document := parse_loosely(text)) is None:
        raise CannotRun(marked("{path} is not valid TOML. Run fairground doctor to see where.", path=path))
    return document, text_format


def _locate(name: str, document: tomlkit.TOMLDocument, path: Path) -> tuple[Any, str]:
    """Return the table and key that hold a setting, however they are spelled. Add its section if it is missing."""
    section, key = name.split(".")
    tables = [table for spelling, table in document.items() if canonical_name(spelling) == section]
    if not all(isinstance(table, Mapping) for table in tables):
        fault = marked("{path}: {name} cannot be saved until {section} is written as a section: [{section}].")
        raise CannotRun(marked(fault, path=path, name=name, section=section))
    for table, wanted in [(document, name), *((table, key) for table in tables)]:
        for spelling in table:
            if canonical_name(spelling) == wanted:
                return table, spelling
    return tables[0] if tables else document.setdefault(section, tomlkit.table()), key


def make_private(path: Path) -> None:
    """Take away other users' access. A missing file, or one that belongs to someone else, is left alone."""
    with suppress(OSError):
        if path.is_file():
            path.chmod(path.stat().st_mode & stat.S_IRWXU)


def replace_file(path: Path, data: bytes, *, private: bool = True) -> None:
    """Write the file atomically. A private one is for this user alone. A symbolic link stays a link."""
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    mode = PRIVATE_FILE if private else None
    part = target.with_name(f".{target.name}.{os.getpid()}")
    # When the disk is full, boltons leaves the part behind and open, and Windows cannot delete an open file.
    with ExitStack() as afterwards:
        afterwards.callback(part.unlink, missing_ok=True)
        with atomic_save(str(target), file_perms=mode, part_file=part.name, overwrite_part=True) as file:
            afterwards.callback(file.close)
            file.write(data)
