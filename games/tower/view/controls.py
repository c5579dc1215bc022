"""The ids by which the HUD, the bot and the table know the buttons."""

from games.tower.rules import Band

START = "start"
CLIMB_TICKET = "climb"
TUMBLE_TICKET = "tumble"
"""This button steps through the bands, and then back to no ticket."""
CLIMB_CHIP = "climb-chip"
TUMBLE_CHIP = "tumble-chip"
PLAN = "plan"
CASH_OUT = "cash-out"
PULL = "pull"
SKIP = "skip"
NEW_TOWER = "new-tower"
LESS, MORE = ":less", ":more"
"""A stepper's two buttons are its id with these endings."""


def band_control(band: Band) -> str:
    return f"band-{band.id}"


def rung_control(rung: int) -> str:
    return f"rung-{rung}"
