"""From the bytes that an editor saved to TOML that a strict parser accepts, and back."""

import codecs
import re
from dataclasses import dataclass

import tomlkit
from tomlkit.exceptions import TOMLKitError

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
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
class Style:
    """How a file was saved, so that it can be saved the same way again."""

    mark: bytes = b""
    encoding: str = "utf-8"
    line_end: str = "\n"

    def encode(self, text: str) -> bytes:
        return self.mark + text.replace("\n", self.line_end).encode(self.encoding)


def decode(data: bytes) -> tuple[str, Style]:
    """The text, with plain line ends. Raises `UnicodeDecodeError`."""
    mark = next((mark for mark in BYTE_ORDER_MARKS if data.startswith(mark)), b"")
    encoding = BYTE_ORDER_MARKS[mark] if mark else _guess_encoding(data)
    text = data.removeprefix(mark).decode(encoding).rstrip(END_OF_FILE_MARKS)
    line_end = "\r\n" if "\r\n" in text else "\n"
    return LINE_END.sub("\n", text), Style(mark, encoding, line_end)


def mend(text: str) -> str:
    """Put straight quotes round values that have none or curly ones: `size = 1920 X 1080`, `beacon = Yes`."""
    return text if _is_toml(text) else "\n".join(_mend_line(line) for line in text.split("\n"))


def _guess_encoding(data: bytes) -> str:
    if len(data) > 1 and data[:2].count(0) == 1:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Some Windows code page. Which one matters only to comments, and Latin-1 gives any bytes back unchanged.
        return "cp1252" if "\ufffd" not in data.decode("cp1252", "replace") else "latin-1"
    return "utf-8"


def _mend_line(line: str) -> str:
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
