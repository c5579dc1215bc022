"""The operator's menu, and the PIN in front of it."""

from cabinet.screens.operator.screen import OperatorScreen

__all__ = ["OperatorScreen"]
