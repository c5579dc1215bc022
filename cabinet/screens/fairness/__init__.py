"""The fairness panel: a play's seal before it, and its receipt and verdict after it."""

from cabinet.screens.fairness.panel import FairnessPanel

__all__ = ["FairnessPanel"]
