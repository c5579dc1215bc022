"""Tests for any game. They need no display, and work with any test runner."""

from cabinet.testing.player import Player
from cabinet.testing.suite import checks

__all__ = ["Player", "checks"]
