"""The first public path of `cabinet.gfx.layout`, kept for the games that import it from here."""

from cabinet.gfx.layout import LEAST_LONG_SIDE, MARGIN, SHORT_SIDE, WIDE_FROM, Layout, Rect, Shape

__all__ = ["LEAST_LONG_SIDE", "MARGIN", "SHORT_SIDE", "WIDE_FROM", "Layout", "Rect", "Shape"]
