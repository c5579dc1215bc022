"""Whether a cabinet is linked to a hall, how that link is doing, and which of the two houses is in use."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING

from cabinet.contract.errors import CannotRun
from cabinet.contract.house import Refusal
from cabinet.house import wire
from cabinet.house.keeper import RuleBook
from cabinet.house.local import LocalHouse
from cabinet.house.remote.link_file import JOURNAL_NAME, Link, read_link, remove_link
from cabinet.house.remote.protocols import LinkState, LinkStatus
from cabinet.language import Language, marked

if TYPE_CHECKING:
    import httpx

    from cabinet.house.remote.connection import HallConnection

OPENING_SECONDS = CLOSING_SECONDS = 2.0
"""Before its first frame and after its last, the cabinet waits this long at most for the hall."""


class HallLink:
    """Call it from the cabinet's thread. Until there is a link, it starts no thread and does not import httpx.

    Tests pass their own `transport` and `clock` with `threaded=False`, and then call `connection.step`.
    """

    def __init__(
        self,
        own: LocalHouse,
        data_dir: Path,
        rules: RuleBook,
        *,
        transport: httpx.BaseTransport | None = None,
        clock: Callable[[], float] = time.monotonic,
        threaded: bool = True,
    ) -> None:
        self.connection: HallConnection | None = None
        self.hall: HallConnection | None = None
        """This is the connection while visitors play on the hall's books, and None while they use the own ledger."""
        self._own, self._data_dir, self._rules = own, data_dir, rules
        self._transport, self._clock, self._threaded = transport, clock, threaded
        self._slowed = False
        try:
            if link := read_link(data_dir):
                self._connect(link)
        except CannotRun as error:
            own.notices.add(error.args[0])
        if (connection := self.connection) and threaded:
            connection.wait_until(lambda: connection.ready, OPENING_SECONDS)
            self.follow()

    @property
    def status(self) -> LinkStatus:
        if (connection := self.connection) is None:
            return LinkStatus(LinkState.UNLINKED)
        state = LinkState.CONNECTED if connection.ready else LinkState.RECONNECTING
        return LinkStatus(
            LinkState.REFUSED if connection.refusal else state,
            connection.link.url,
            (connection.hall_info or connection.link).name,
            connection.refusal or connection.contact.trouble,
            connection.uploads.waiting_plays,
            self.hall is not None,
        )

    @property
    def checker_url(self) -> str | None:
        return self.connection.link.checker_url if self.connection else None

    @property
    def silent(self) -> bool:
        """Whether the hall is in use and has stopped answering."""
        return self.hall is not None and self.hall.contact.silent

    @property
    def seconds_left(self) -> float:
        """How long a silent hall is still waited for."""
        return self.hall.contact.seconds_left if self.hall else 0.0

    @property
    def lost(self) -> bool:
        """Whether the visit cannot go on in the hall. Call `leave_hall` then."""
        if self.hall is None:
            return False
        return not self.hall.joined or bool(self.hall.refusal) or (self.silent and not self.seconds_left)

    def take_interruption(self) -> bool:
        """Return True once if the hall has settled a play that the table is still playing."""
        if self.hall is None or not self.hall.interrupted:
            return False
        self.hall.interrupted = False
        return True

    def follow(self) -> None:
        """Use the hall if it is answering, and the own ledger if not. Call this only between visits."""
        if self.lost or self.silent:
            self.leave_hall()
        elif self.hall is None and (connection := self.connection) and connection.ready:
            connection.joined = True
            self.hall = connection
            self.send_options()
            self.note_own_change()

    def leave_hall(self) -> None:
        """Change to the own ledger. Nobody may go on waiting for an answer from the hall, because none will come."""
        if self.hall:
            self.hall.give_up()
            self.hall = None

    def describe(self, activity: str, notices: Sequence[str], language: Language) -> None:
        """Say what the hall's staff should see of this cabinet, and in which language they should get its notices."""
        if connection := self.connection:
            reporter = connection.reporter
            reporter.language, reporter.activity, reporter.notices = language, activity, notices

    def hold_back(self, nonce: int | None) -> None:
        """Keep this play and any later one off the hall's board. None lets it show every play that is over."""
        if connection := self.connection:
            connection.hold_back(nonce if self.hall else None)

    def send_options(self, *, slowed: bool | None = None) -> None:
        """Give the hall the own house's lucky word, and say whether the games' clocks are slowed."""
        self._slowed = self._slowed if slowed is None else slowed
        if self.hall:
            self.hall.send_eventually(wire.Change(self._own.next_promise.word, self._slowed))

    def send_eventually(self, command: wire.Command) -> None:
        if connection := self.connection:
            connection.send_eventually(command)

    def note_own_change(self) -> None:
        """Count the own ledger's plays again, and upload any that the hall lacks."""
        if connection := self.connection:
            connection.uploads.note_change()
            connection.wake()

    def pair(self, address: str, code: str) -> Future[Refusal | None]:
        """Pair with a hall, in place of any earlier one. A refusal leaves the link as it was."""

        def attempt() -> None:
            from cabinet.house.remote.client import pair

            try:
                link = pair(self._data_dir, address, code, self._transport)
                self._disconnect()
                self._connect(link)
            except CannotRun as error:
                answer.set_result(Refusal(error.args[0]))
            except OSError as error:
                answer.set_result(_not_saved(error))
            else:
                answer.set_result(None)

        answer: Future[Refusal | None] = Future()
        if self._threaded:
            threading.Thread(target=attempt, name="pairing", daemon=True).start()
        else:
            attempt()
        return answer

    def unlink(self) -> Refusal | None:
        try:
            remove_link(self._data_dir)
            self._disconnect()
        except OSError as error:
            return _not_saved(error)
        return None

    def close(self) -> None:
        """Settle any open play as walking away does. Close the own house after this."""
        if connection := self.connection:
            if self.hall:
                self.hall.ask(wire.Abandon())
            if self._own.beacon:
                self._own.beacon.stop()
            if self._threaded:
                connection.wait_until(lambda: not connection.busy, CLOSING_SECONDS)
            connection.close()

    def _connect(self, link: Link) -> None:
        from cabinet.house.remote.connection import HallConnection

        self.connection = HallConnection(link, self._data_dir, self._own, self._rules, self._clock, self._transport)
        if self._threaded:
            self.connection.start_thread()

    def _disconnect(self) -> None:
        if connection := self.connection:
            self.connection = None
            connection.close()
            (self._data_dir / JOURNAL_NAME).unlink(missing_ok=True)


def _not_saved(error: OSError) -> Refusal:
    return Refusal(marked("The change to the link could not be saved: {cause}.", cause=error.strerror))
