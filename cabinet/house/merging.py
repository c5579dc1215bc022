"""Adds another ledger's visits, plays, scores and coins to this one, each only once.

A copied folder has the same name, key and past as its original, so none of those can identify a cabinet. Instead,
a folder counts as a known cabinet if it holds the newest rows that were merged from that one. Otherwise it is new.
"""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from sqlalchemy import Connection, select

from cabinet.house.batch_merger import BatchMerger, Tally
from cabinet.house.batches import Batch, read_batches
from cabinet.house.keeper import RuleBook
from cabinet.house.schema import cabinets, coins, plays, visits
from cabinet.house.sql import transaction


def merge_ledger(
    database: Connection,
    source: Connection,
    rules: RuleBook,
    name: str,
    progress: Callable[[int], None] = lambda _: None,
) -> list[Tally]:
    """Merge each of the source's cabinets. `name` is for one that has none, and `progress` is told the plays read."""
    tallies, read = [], 0
    with transaction(source, read_only=True):
        for cabinet in source.scalars(select(cabinets.c.cabinet).order_by("cabinet")).all():
            tallies.append(tally := Tally(_recognize(database, source, cabinet)))
            for batch in read_batches(source, cabinet):
                with transaction(database):
                    BatchMerger(database, msgspec.structs.replace(batch, name=batch.name or name), rules, tally).run()
                progress(read := read + len(batch.plays))
    return tallies


def merge_batch(database: Connection, cabinet: int, batch: Batch, rules: RuleBook) -> Tally:
    """Merge an upload from a known cabinet. Call this inside a transaction. It locks and changes only that cabinet."""
    tally = Tally(cabinet)
    BatchMerger(database, batch, rules, tally).run()
    return tally


def _recognize(database: Connection, source: Connection, cabinet: int) -> int | None:
    """Return the cabinet of this ledger that the source's cabinet continues, if there is one."""
    newest_rows = (
        select(cabinets.c.cabinet, *plays.c["commitment", "opened_at"], visits.c.uid, coins.c.uid)
        .outerjoin(plays, plays.c.play == cabinets.c.merged_play)
        .outerjoin(visits, visits.c.visit == cabinets.c.merged_visit)
        .outerjoin(coins, coins.c.coin == cabinets.c.merged_coin)
    )
    rows: Sequence[Any] = database.execute(newest_rows.order_by(cabinets.c.cabinet.desc())).all()
    for known, commitment, opened_at, visit, coin in rows:
        sought = [(plays, {"commitment": commitment, "opened_at": opened_at})] if commitment else []
        sought += [(visits, {"uid": visit})] if visit else []
        # Version 1 forgets its coins when the audit is reset, so they decide only if nothing else can.
        sought = sought or ([(coins, {"uid": coin})] if coin else [])
        if sought and all(source.scalar(select(table.c.cabinet).filter_by(**key)) == cabinet for table, key in sought):
            return int(known)
    return None
