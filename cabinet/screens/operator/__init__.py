"""The operator's menu, and the PIN in front of it."""

from cabinet.screens.operator.screen import OperatorScreen
from cabinet.screens.operator.tour import TOUR

__all__ = ["TOUR", "OperatorScreen"]
