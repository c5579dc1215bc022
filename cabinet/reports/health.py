"""Examines a ledger without changing it, whether or not a cabinet is running on it."""

import time
from pathlib import Path
from typing import Any, NamedTuple

from cabinet.contract.errors import CannotRun
from cabinet.house.backups import Backups
from cabinet.house.database import check_ledger, open_read_only
from cabinet.house.history import GarbledPlay, latest_plays
from cabinet.house.ledger import Ledger
from cabinet.house.migration import version_of
from cabinet.house.notices import Notices
from cabinet.house.sql import driver_of
from cabinet.reports.plays import list_plays

CHECKED_WHOLE_BYTES = 50_000_000
"""Checking every page of a larger ledger would take many seconds. Each backup does that anyway."""


class LedgerHealth(NamedTuple):
    facts: dict[str, Any]
    problems: list[str]
    """Each problem says how to fix it."""


def examine(data_dir: Path) -> LedgerHealth:
    health = LedgerHealth({}, [])
    try:
        _examine(Backups(data_dir, time.time, {}, Notices()), health)
    except CannotRun as error:
        health.problems.append(str(error))
    except OSError as error:
        health.problems.append(f"Cannot read the ledger in {data_dir}: {error.strerror}. Check its permissions.")
    return health


def _examine(backups: Backups, health: LedgerHealth) -> None:
    path, facts = backups.ledger, health.facts
    facts.update(file=str(path), exists=path.exists(), backups=len(backups.newest_first()))
    facts["bytes"] = size = path.stat().st_size if path.exists() else 0
    if not size:
        if backups.highest_nonce():
            health.problems.append(f"{path} is missing or empty. Start the cabinet, which restores the latest backup.")
        return
    with open_read_only(path.parent) as database:
        facts.update(version=version_of(driver_of(database)), checked_whole=size <= CHECKED_WHOLE_BYTES)
        check_ledger(driver_of(database), every_page=facts["checked_whole"])
        plays = (listed.play for listed in list_plays(database)) if facts["checked_whole"] else ()
        if garbled := next((play for play in plays if isinstance(play, GarbledPlay)), None):
            health.problems.append(
                f"Play {garbled.nonce} in {path} is garbled. The cabinet mends it after a restart if it can, and the"
                " other plays are unaffected."
            )
        latest = latest_plays(Ledger(database, time.time), 1)
        facts["last_play"] = latest[0].receipt.nonce if latest else None
    if backups.damage_marker.exists():
        health.problems.append(f"{path} seemed damaged while in use. Restart the cabinet, which checks and mends it.")
