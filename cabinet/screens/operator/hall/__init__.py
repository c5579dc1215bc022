"""The operator's pages for linking the cabinet to a hall."""

from cabinet.screens.operator.hall.page import HallPage

__all__ = ["HallPage"]
