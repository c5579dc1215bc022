"""Takes the plays that a cabinet settled on its own ledger, through the code of `merge`."""

import logging

from msgspec.structs import replace
from sqlalchemy.exc import DataError

from cabinet.hall.access import write_for_caller
from cabinet.hall.errors import HallError
from cabinet.hall.worker import AnyRequest
from cabinet.house.batch_merger import Tally
from cabinet.house.batches import Batch, split_batch
from cabinet.house.keeper import Keeper
from cabinet.house.merging import merge_batch
from cabinet.house.schema import BY_CABINET
from cabinet.house.wire import Fault, Uploaded
from cabinet.language import marked

ROWS_A_TRANSACTION = 20
"""Replaying a whole batch in one transaction would keep other cabinets' bets waiting."""

log = logging.getLogger(__name__)


async def take_upload(request: AnyRequest, batch: Batch) -> Uploaded:
    batch = replace(batch, plays=[replace(play, settled_by=BY_CABINET) for play in batch.plays])
    parts = list(split_batch(batch, ROWS_A_TRANSACTION)) or [batch]  # The caller of an empty one is still checked.
    tallies = [await write_for_caller(request, _merge, part) for part in parts]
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
