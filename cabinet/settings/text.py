"""Repairs the loosely written values of a settings file into valid TOML."""

import re
from collections.abc import Iterator

import tomlkit
from tomlkit.exceptions import TOMLKitError

LONGEST_LINE = 2000
ODD_SPACES = str.maketrans({"\u00a0": " ", "\u202f": " ", "\u3000": " ", "\u200b": None, "\ufeff": None})
DOUBLE_QUOTES = '"\u201c\u201d\u201e'
QUOTES = DOUBLE_QUOTES + "'\u2018\u2019"
# The quantifiers are possessive, so that no line makes the patterns backtrack for long.
LOOSE_ASSIGNMENT = re.compile(
    rf"""(?P<before> \s*+ [\w.-]++ \s*+ = \s*+ )
         (?: [{DOUBLE_QUOTES}] (?P<double> [^{DOUBLE_QUOTES}]*+ ) [{DOUBLE_QUOTES}]
           | [{QUOTES}] (?P<single> [^{DOUBLE_QUOTES}]*? ) [{QUOTES}]
           | (?P<bare> (?! [{QUOTES}] ) (?: \s*+ [^\s{DOUBLE_QUOTES}\#=\[\]{{}}] )*+ ) )
         (?P<after> \s*+ (?: \#.* )? )""",
    re.VERBOSE,
)
LOOSE_LIST = re.compile(
    r"(?P<before> \s*+ [\w.-]++ \s*+ = \s*+ ) \[ (?P<items> [^\[\]]*+ ) \] (?P<after> \s*+ (?: \#.* )? )", re.VERBOSE
)
# A statement is a list, which may run over several lines, or else one line that is not a comment.
STATEMENT = re.compile(r"^[^\S\n]*+(?:[\w.-]++ *+= *+\[[^\[\]=]*+\].*|[^#\n].*)", re.MULTILINE)


def statements(text: str) -> Iterator[tuple[int, str]]:
    """Yield each heading and assignment with its line number."""
    line, position = 1, 0
    for match in STATEMENT.finditer(text):
        line, position = line + text.count("\n", position, match.start()), match.start()
        yield line, match[0]


def parse_loosely(text: str) -> tomlkit.TOMLDocument | None:
    """Parse TOML in which values may have curly quotes or none, as in `size = 1920 X 1080`. None means it is not."""
    if any(len(statement.strip()) > LONGEST_LINE for _, statement in statements(text)):
        return None
    document = _parse(text)
    return _parse("\n".join(map(_repair_line, text.split("\n")))) if document is None else document


def _repair_line(line: str) -> str:
    if not STATEMENT.match(line) or _parse(line) is not None:
        return line
    line = line.translate(ODD_SPACES)
    if _parse(line) is not None:
        return line
    if match := LOOSE_LIST.fullmatch(line):
        items = [item.strip(f" {QUOTES}") for item in match["items"].split(",")]
        return f"{match['before']}{tomlkit.item(list(filter(None, items))).as_string()}{match['after']}"
    if not (match := LOOSE_ASSIGNMENT.fullmatch(line)):
        return line
    value = tomlkit.string(match["double"] or match["single"] or match["bare"] or "")
    return f"{match['before']}{value.as_string()}{match['after']}"


def _parse(text: str) -> tomlkit.TOMLDocument | None:
    try:
        return tomlkit.parse(text)
    except (TOMLKitError, RecursionError):
        return None
