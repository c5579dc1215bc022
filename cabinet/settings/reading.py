"""Reads the settings file, keeping every line that makes sense and describing the rest."""

import os
import re
import stat
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher, get_close_matches
from functools import partial
from pathlib import Path

from cabinet.contract.echo import abridged
from cabinet.contract.errors import CannotRun
from cabinet.language import marked, tr
from cabinet.language.decoding import TextFormat, decode
from cabinet.language.messages import sentences
from cabinet.settings.schema import KINDS, LONGEST_ECHO, PIN, PIN_WORD, STAFF_PIN, Settings, with_setting
from cabinet.settings.text import parse_loosely, statements

LARGEST_FILE_BYTES = 100_000
MOST_STATEMENTS = 1000
MOST_MESSAGES = 20
KIOSK_KEYS = {name.removeprefix("kiosk."): name for name in KINDS if name.startswith("kiosk.")}
LEAST_LIKENESS = 0.65
"""This is low enough to take `pni` for `pin`."""
WORD = re.compile("[a-z_]+")
ZEROS_AT_LINE = marked("{path} has zero bytes at line {line}, as after a power cut.")
NOT_TOML_AT_LINE = marked("{path} is not valid TOML at line {line}.")
UNKNOWN_KEY = marked("{path}: '{name}' is not a setting and was ignored. The nearest is {nearest}.")
TOO_LARGE = marked("{path} is too large to be a settings file. Name another settings file with --config.")
UNREADABLE = marked("{path} cannot be read: {cause}. Name another settings file with --config.")
NOT_TEXT = marked("{path} is damaged or is not text. Save it as UTF-8, or delete the file to go back to the defaults.")
WRITE_AGAIN = marked("Write that part again, or delete the file to go back to the defaults.")
WRITE_AS_TOML = marked(
    "Write each [section] and each key = value once, on a line of its own, "
    "or delete the file to go back to the defaults."
)


@dataclass
class ParsedSettings:
    """The settings that could be read from a file, and what was wrong with the rest."""

    settings: Settings = field(default_factory=Settings)
    valid_names: set[str] = field(default_factory=set)
    lost_names: set[str] = field(default_factory=set)
    """The file seems to set these, but on a line that is broken, misspelled or repeated."""
    warnings: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    blank: bool = False
    """The file is missing or holds only white space."""
    cut_off: bool = False
    """The file is valid, but a comparison with its last good copy shows that its end is missing."""

    @property
    def intact(self) -> bool:
        return not (self.faults or self.lost_names or self.blank or self.cut_off)


def load_settings(path: Path) -> tuple[Settings, list[str]]:
    """Return the settings and any warnings. A missing file gives the defaults, and a fault raises `CannotRun`."""
    parsed = read_settings(path)
    if parsed.faults:
        raise CannotRun("\n".join(parsed.faults))
    return parsed.settings, parsed.warnings


def read_settings(path: Path) -> ParsedSettings:
    try:
        text = "" if path == Path(os.devnull) else read_text(path)[0]
    except CannotRun as error:
        return ParsedSettings(faults=[error.args[0]])
    parsed = ParsedSettings(blank=not text.strip())
    document = parse_loosely(text)
    entries = _salvage(text, path, parsed) if document is None else flatten(document.unwrap())
    mistaken: set[str] = set()
    for spelling, value in entries:
        name = canonical_name(spelling)
        if name not in KINDS:
            mistaken |= _kiosk_settings_like(name.rpartition(".")[2])
            if len(parsed.warnings) < MOST_MESSAGES:
                parsed.warnings.append(_unknown_key_warning(path, spelling))
        elif name in parsed.valid_names:
            parsed.lost_names.add(name)
            parsed.faults.append(marked("{path}: {name} is set twice. Remove one.", path=path, name=name))
        else:
            try:
                parsed.settings = with_setting(parsed.settings, name, value)
                parsed.valid_names.add(name)
            except ValueError as error:
                parsed.lost_names.add(name)
                mistaken |= _pins_named_in(str(value))
                parsed.faults.append(marked("{name}: {text}", name=path, text=partial(tr, error.args[0])))
    if document is None and not parsed.faults:
        parsed.faults.append(sentences(marked("{path} is not valid TOML.", path=path), WRITE_AS_TOML))
    parsed.lost_names |= mistaken - parsed.valid_names
    clashes = [*parsed.settings.controls.clashes(), *([] if parsed.lost_names else parsed.settings.kiosk.clashes())]
    parsed.warnings += [marked("{name}: {text}", name=path, text=partial(tr, clash)) for clash in clashes]
    del parsed.faults[MOST_MESSAGES:], parsed.warnings[MOST_MESSAGES:]
    return parsed


def read_text(path: Path) -> tuple[str, TextFormat]:
    """A missing file reads as empty. Raises `CannotRun`."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # Opening a pipe would wait for ever.
            raise CannotRun(marked(UNREADABLE, path=path, cause=lambda: tr("it is not an ordinary file")))
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE_BYTES + 1)
    except FileNotFoundError:
        return "", TextFormat()
    except OSError as error:
        raise CannotRun(marked(UNREADABLE, path=path, cause=error.strerror)) from None
    if len(data) > LARGEST_FILE_BYTES:
        raise CannotRun(marked(TOO_LARGE, path=path))
    try:
        text, text_format = decode(data)
    except UnicodeError:
        raise CannotRun(marked(NOT_TEXT, path=path)) from None
    if sum(1 for _ in statements(text)) > MOST_STATEMENTS:
        raise CannotRun(marked(TOO_LARGE, path=path))
    return text, text_format


def flatten(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    """Yield each value with its dotted name, spelled as in the file."""
    for key, value in table.items():
        if isinstance(value, Mapping) and canonical_name(prefix + key) not in KINDS:
            yield from flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def canonical_name(spelling: str) -> str:
    return re.sub(r"[ -]", "_", spelling.strip().casefold())


def _salvage(text: str, path: Path, parsed: ParsedSettings) -> Iterator[tuple[str, object]]:
    """Read each statement alone. A broken one is named by its number only, because it may hold the PIN."""
    section = ""
    for line, statement in statements(text):
        document = parse_loosely(statement)
        words = WORD.findall(statement.casefold().replace("-", "_"))
        if document is None:
            parsed.lost_names |= {KIOSK_KEYS[word] for word in words if word in KIOSK_KEYS}
            parsed.lost_names |= _kiosk_settings_like(words[0]) if words else set()
            if "\0" in statement:
                parsed.lost_names.add(PIN)  # The zeros may have replaced any number of lines.
            fault, cure = (ZEROS_AT_LINE, WRITE_AGAIN) if "\0" in statement else (NOT_TOML_AT_LINE, WRITE_AS_TOML)
            parsed.faults.append(sentences(marked(fault, path=path, line=line), cure))
        if statement.lstrip().startswith("["):
            section = f"{words[0]}." if words else ""
        elif document is not None:
            yield from flatten(document.unwrap(), section)


def _pins_named_in(value: str) -> set[str]:
    """A PIN's line may have run into another setting's value."""
    if not PIN_WORD.search(value):
        return set()
    return {PIN, STAFF_PIN} if "staff" in value.casefold() else {PIN}


def _kiosk_settings_like(key: str) -> set[str]:
    """Return the kiosk setting that a key may be a misspelling of, as a set that is empty if there is none."""
    letters = "".join(WORD.findall(key[:LONGEST_ECHO]))
    return {KIOSK_KEYS[match] for match in get_close_matches(letters, KIOSK_KEYS, 1, LEAST_LIKENESS)}


def _unknown_key_warning(path: Path, spelling: str) -> str:
    shown = abridged(re.sub(r"\d\d+", "...", spelling), LONGEST_ECHO)  # The digits may be a misplaced PIN.
    return marked(UNKNOWN_KEY, path=path, name=shown, nearest=_nearest(canonical_name(shown)))


def _nearest(unknown: str) -> str:
    """Return the most similar setting. The key counts twice, to catch a setting under the wrong heading."""

    def similarity(name: str) -> float:
        keys = unknown.rpartition(".")[2], name.rpartition(".")[2]
        return SequenceMatcher(None, unknown, name).ratio() + SequenceMatcher(None, *keys).ratio()

    return max(KINDS, key=similarity)
