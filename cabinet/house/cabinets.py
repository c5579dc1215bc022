"""The names of the cabinets in a ledger."""

import itertools
import platform

from sqlalchemy import Connection, exists, select

from cabinet.house.schema import cabinets, plays, visits

LONGEST_NAME = 32
UNNAMED = "Cabinet"


def name_or_default(name: str) -> str:
    return name or platform.node()[:LONGEST_NAME] or UNNAMED


def cabinet_labels(database: Connection) -> dict[int, str]:
    """Return a different label for each cabinet that has been used. Copies share a name, so later ones get a number."""
    used = exists().where(plays.c.cabinet == cabinets.c.cabinet) | exists().where(
        visits.c.cabinet == cabinets.c.cabinet
    )
    labels: dict[int, str] = {}
    for cabinet, stored in database.execute(
        select(cabinets.c.cabinet, cabinets.c.name).where(used).order_by("cabinet")
    ):
        name = stored or UNNAMED
        numbered = (f"{name} ({number})" for number in itertools.count(2))
        labels[cabinet] = next(label for label in itertools.chain([name], numbered) if label not in labels.values())
    return labels
