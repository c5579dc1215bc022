"""Takes the plays that a cabinet settled on its own ledger, through the code of `merge`."""

import logging
from collections.abc import Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace
from sqlalchemy.exc import DataError

from cabinet.hall.access import write_for_caller
from cabinet.hall.errors import HallError
from cabinet.hall.worker import AnyRequest
from cabinet.house.batch_merger import Tally
from cabinet.house.batches import Batch
from cabinet.house.keeper import Keeper
from cabinet.house.merging import merge_batch
from cabinet.house.schema import BY_CABINET
from cabinet.house.wire import Fault, Uploaded
from cabinet.language import marked

Row = TypeVar("Row")

ROWS_A_TRANSACTION = 20
"""Replaying a whole batch in one transaction would keep other cabinets' bets waiting."""

log = logging.getLogger(__name__)


async def take_upload(request: AnyRequest, batch: Batch) -> Uploaded:
    tallies = [await write_for_caller(request, _merge, part) for part in _parts(batch)]
    uploaded = Uploaded(
        plays=sum(tally.plays for tally in tallies),
        visits=sum(tally.visits for tally in tallies),
        coins=sum(tally.coins for tally in tallies),
        failures=[failure for tally in tallies for failure in tally.failures],
    )
    if uploaded.plays or uploaded.failures:
        counts = uploaded.plays, len(uploaded.failures)
        log.info("Cabinet %d uploaded %d plays that hold and %d that do not", tallies[0].cabinet, *counts)
    return uploaded


def _merge(keeper: Keeper, part: Batch) -> Tally:
    ledger, name = keeper.ledger, keeper.cabinet.name
    try:
        return merge_batch(ledger.database, ledger.cabinet, replace(part, name=name), keeper.config.rules)
    except (DataError, OverflowError) as error:
        raise HallError(Fault.BAD_REQUEST, marked("The upload holds a value that no ledger can store.")) from error


def _parts(batch: Batch) -> Iterator[Batch]:
    """Split a batch into small ones. Each holds the visits that its plays name."""
    empty = Batch(batch.name, batch.show_started_at)
    yield replace(empty, garbled=batch.garbled)
    visits = {visit.uid: visit for visit in batch.visits}
    with_plays = {share.visit for play in batch.plays for share in play.shares}
    for others in _slices([visit for visit in batch.visits if visit.uid not in with_plays]):
        yield replace(empty, visits=others)
    for plays in _slices([replace(play, settled_by=BY_CABINET) for play in batch.plays]):
        named = dict.fromkeys(share.visit for play in plays for share in play.shares)
        yield replace(empty, visits=[visits[uid] for uid in named if uid in visits], plays=plays)
    for coins in _slices(batch.coins):
        yield replace(empty, coins=coins)


def _slices(rows: Sequence[Row]) -> Iterator[list[Row]]:
    return (list(rows[start : start + ROWS_A_TRANSACTION]) for start in range(0, len(rows), ROWS_A_TRANSACTION))
