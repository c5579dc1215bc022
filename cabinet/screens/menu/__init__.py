"""The menu: a midway at night, with a booth for each game."""

from cabinet.screens.menu.screen import Menu

__all__ = ["Menu"]
