"""Makes a user's text safe to repeat in a message or a spreadsheet."""

import unicodedata

SPREADSHEET_PREFIXES = tuple("=+-@'.0123456789")


def printable(text: str) -> str:
    """Escape control characters, which a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else each.encode("unicode_escape").decode() for each in text)


def abridged(text: str, length: int) -> str:
    """Return printable text. Long text loses its middle, because a message gives its cause at one end."""
    half = length // 2
    return printable(text if len(text) <= length else f"{text[:half]}...{text[-half:]}")


def text_cell(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the text as a formula or reading it as a number."""
    risky = unicodedata.normalize("NFKC", text).lstrip().startswith(SPREADSHEET_PREFIXES)
    return f"'{text}" if risky else text
