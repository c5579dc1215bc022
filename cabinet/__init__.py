"""The machine that the games run in. It names no game."""

__version__ = "0.1.0"
