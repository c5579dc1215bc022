"""Text and tables as plain data, so that the screen and the terminal show the same ones."""

from collections.abc import Sequence
from dataclasses import dataclass

__all__ = ["Check", "Section"]


@dataclass(frozen=True, slots=True)
class Section:
    """A heading, short paragraphs and perhaps a table. Keep a table's rows under 60 characters, to fit portrait."""

    title: str
    paragraphs: Sequence[str] = ()
    header: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()


@dataclass(frozen=True, slots=True)
class Check:
    """A claim about a game's odds, and whether calculating it again confirmed it."""

    claim: str
    holds: bool
