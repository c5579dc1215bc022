"""Decodes a settings file as any editor saved it, and repairs loosely written values into valid TOML."""

import math
import re
from dataclasses import dataclass

import tomlkit
from tomlkit.exceptions import TOMLKitError

# Latin-1 reads and writes back any bytes, so comments in any other code page survive a save.
NARROW_ENCODINGS = ["utf_8", "cp1252", "latin_1"]
WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
LINE_END = re.compile(r"\r+\n|\r|\n")
END_OF_FILE_MARKS = "\x00\x1a"
ODD_SPACES = str.maketrans({"\u00a0": " ", "\u202f": " ", "\u3000": " ", "\u200b": None, "\ufeff": None})
QUOTES = "\"'\u201c\u201d\u201e\u2018\u2019"
LOOSE_ASSIGNMENT = re.compile(
    rf"""(?P<before> \s* [\w.-]+ \s* = \s* ) (?!\s)
         (?: [{QUOTES}] (?P<quoted> [^{QUOTES}]* ) [{QUOTES}] | (?P<bare> [^{QUOTES}\#=\[\]{{}}]*? ) )
         (?P<after> \s* (?: \#.* )? )""",
    re.VERBOSE,
)
LOOSE_LIST = re.compile(
    r"(?P<before> \s* [\w.-]+ \s* = \s* ) \[ (?P<items> [^\[\]]* ) \] (?P<after> \s* (?: \#.* )? )", re.VERBOSE
)


@dataclass(frozen=True, slots=True)
class TextFormat:
    """How a file was saved, so that it can be saved the same way again."""

    encoding: str = "utf_8"
    line_end: str = "\n"

    def encode(self, text: str) -> bytes:
        return text.replace("\n", self.line_end).encode(self.encoding)


def decode(data: bytes) -> tuple[str, TextFormat]:
    """Return the text, with Unix line ends, and the format that it was saved in."""
    from charset_normalizer import from_bytes  # It is slow to import, and the reports never read the settings.

    # TOML in a wide encoding always has zero bytes. Without this hint, a Czech comment is taken for UTF-16.
    encodings = NARROW_ENCODINGS + (WIDE_ENCODINGS if b"\0" in data else [])
    match = from_bytes(data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False).best()
    if match is None:
        raise UnicodeError
    text = str(match).rstrip(END_OF_FILE_MARKS)
    encoding = "utf_8_sig" if match.bom and match.encoding == "utf_8" else match.encoding
    return LINE_END.sub("\n", text), TextFormat(encoding, "\r\n" if "\r\n" in text else "\n")


def repair_toml(text: str) -> str:
    """Put straight quotes round values that have none or curly ones, such as `size = 1920 X 1080`."""
    return text if _is_toml(text) else "\n".join(_repair_line(line) for line in text.split("\n"))


def _repair_line(line: str) -> str:
    if _is_toml(line):
        return line
    line = line.translate(ODD_SPACES)
    if _is_toml(line):
        return line
    if match := LOOSE_LIST.fullmatch(line):
        items = [item.strip(f" {QUOTES}") for item in match["items"].split(",")]
        return f"{match['before']}{tomlkit.item(list(filter(None, items))).as_string()}{match['after']}"
    if not (match := LOOSE_ASSIGNMENT.fullmatch(line)):
        return line
    value = tomlkit.string(match["quoted"] or match["bare"] or "")
    return f"{match['before']}{value.as_string()}{match['after']}"


def _is_toml(text: str) -> bool:
    try:
        tomlkit.parse(text)
    except TOMLKitError:
        return False
    return True
