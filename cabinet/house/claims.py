"""Claim codes, with which a visitor proves that a score is theirs."""

import re
import unicodedata
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, select

from cabinet.house.cabinets import UNNAMED, cabinet_labels
from cabinet.house.charts import Charts, Entry
from cabinet.house.keeper import CLAIM_LENGTH, CLAIM_LETTERS
from cabinet.house.ranges import DayRange
from cabinet.house.schema import time_from_ms, visits


class Claim(NamedTuple):
    """The visit that a code belongs to."""

    visit: str
    initials: str
    cabinet: str
    started_at: datetime
    entries: list[Entry]
    """Each is ranked among the scores of its own day."""


def code_text(code: str) -> str:
    """Split a code in two, as it is shown to people."""
    half = CLAIM_LENGTH // 2
    return f"{code[:half]}-{code[half:]}" if code[half:] else code


def read_code(typed: str) -> str:
    """Return the code as it is stored, ignoring case, spaces and dashes. Raises `ValueError` if it cannot be one."""
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()
    if len(code) != CLAIM_LENGTH or not set(code) <= set(CLAIM_LETTERS):
        raise ValueError(typed)
    return code


def find_claims(database: Connection, code: str, days: DayRange) -> list[Claim]:
    """Codes are random, so two visits can have the same one, though it is very unlikely."""
    labels = cabinet_labels(database)
    charts = Charts(database, labels)
    holders = select(*visits.c["visit", "uid", "initials", "cabinet", "started_at"]).filter_by(claim_code=code)
    return [
        Claim(uid, initials, labels.get(cabinet, UNNAMED), time_from_ms(started_at), charts.of_visit(visit, days))
        for visit, uid, initials, cabinet, started_at in database.execute(holders.order_by("started_at")).all()
    ]
