"""The operator's menu, and the PIN in front of it."""

from cabinet.screens.dialog import Choice, Dialog
from cabinet.screens.menu.palette import THEME
from cabinet.screens.screen import Navigator, Screen, Services


def operator_entrance(navigator: Navigator, services: Services) -> Screen:
    return Dialog(navigator, THEME, "Operator", "", [Choice("Close", navigator.close), Choice("Quit", navigator.quit)])
