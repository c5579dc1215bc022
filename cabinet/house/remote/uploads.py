"""Sends the visits, plays and coins on the cabinet's own ledger to the hall."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from cabinet.house import wire
from cabinet.house.batches import Batch, count_plays_to_upload, mark_uploaded, read_batches, split_batch
from cabinet.house.faults import LEDGER_ERRORS, cause_of
from cabinet.house.local import LocalHouse
from cabinet.house.remote.client import BadCallError, HallClient, HallCrashedError
from cabinet.house.schema import OWN_CABINET
from cabinet.language import marked, tr

PIECE = 25
"""An upload holds this many plays, visits or coins at most, because a player's request may have to wait behind it."""
UPLOAD_SECONDS = 10.0


class Uploads:
    """Only the link's thread calls `recount`, `next_piece` and `send`, which wait for the disk or the network."""

    def __init__(self, own: LocalHouse) -> None:
        self.waiting_plays = 0
        self._own = own
        self._changed = self._uncounted = True
        self._pieces: Iterator[Batch] | None = None
        self._piece: Batch | None = None

    @property
    def pending(self) -> bool:
        return self._changed or self._pieces is not None

    def note_change(self) -> None:
        """Call this after asking the own ledger for a change. The ledger is read only once that has been written."""
        self._changed = self._uncounted = True

    def recount(self) -> None:
        """Bring `waiting_plays` up to date, which is wanted most while the hall is away."""
        if self._uncounted:
            self._uncounted = False
            with suppress(*LEDGER_ERRORS):
                self.waiting_plays = self._own.on_writer(count_plays_to_upload)

    def next_piece(self) -> Batch | None:
        """Return the same piece until it has been sent, and None at the end of the ledger."""
        try:
            pieces = self._pieces or self._start_reading()
            self._piece = self._piece or self._own.on_writer(lambda _: next(pieces, None))
        except LEDGER_ERRORS as error:
            self._stop(cause_of(error))
        if self._piece is None:
            self._pieces = None
        return self._piece

    def send(self, client: HallClient, piece: Batch) -> None:
        try:
            for nonce, reason in client.post(wire.UPLOADS, piece, wire.Uploaded, UPLOAD_SECONDS).failures:
                self._own.notices.add(
                    marked(
                        "The hall left out play {number} of this cabinet's own ledger. {reason}",
                        number=nonce,
                        reason=partial(tr, reason),
                    )
                )
            self._own.on_writer(lambda database: mark_uploaded(database, piece))
        except (BadCallError, HallCrashedError) as error:
            self._stop(str(error))
        except LEDGER_ERRORS as error:
            self._stop(cause_of(error))
        else:
            self._piece = None
            self.waiting_plays = max(0, self.waiting_plays - len(piece.plays))

    def _start_reading(self) -> Iterator[Batch]:
        """`_changed` is cleared only after `_pieces` is set, so that `pending` stays true for other threads."""
        try:
            self._pieces = self._own.on_writer(_read_pieces)
            return self._pieces
        finally:
            self._changed = False

    def _stop(self, cause: str) -> None:
        """The next change to the own ledger starts another try."""
        self._own.notices.add(
            marked("This cabinet's own plays could not all be uploaded to the hall: {cause}", cause=partial(tr, cause))
        )
        self._pieces = self._piece = None


def _read_pieces(database: Connection) -> Iterator[Batch]:
    for batch in read_batches(database, OWN_CABINET, only_new=True):
        yield from split_batch(batch, PIECE)
