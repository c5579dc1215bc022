"""Decodes a settings file or a catalogue as any editor saved it."""

import math
import re
from dataclasses import dataclass

# Latin-1 reads and writes back any bytes, so comments in any other code page survive a save.
NARROW_ENCODINGS = ["utf_8", "cp1252", "latin_1"]
WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
LINE_END = re.compile(r"\r+\n|\r|\n")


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

    # Text in a wide encoding always has zero bytes. Without this hint, a Czech comment is taken for UTF-16.
    encodings = NARROW_ENCODINGS + (WIDE_ENCODINGS if b"\0" in data else [])
    match = from_bytes(data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False).best()
    if match is None:
        raise UnicodeError
    text = str(match).rstrip("\x1a").removesuffix("\0")  # Either can mark the end. More zeros than one are damage.
    encoding = "utf_8_sig" if match.bom and match.encoding == "utf_8" else match.encoding
    return LINE_END.sub("\n", text), TextFormat(encoding, "\r\n" if "\r\n" in text else "\n")
