"""Keeps a cabinet in touch with its hall, one call at a time. Only `step` waits for the network."""

import logging
import math
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any

import httpx
from msgspec.structs import replace

from cabinet.contract.house import Accepted, Refusal, SureAnswer
from cabinet.contract.receipt import OFFLINE
from cabinet.house import wire
from cabinet.house.keeper import RuleBook
from cabinet.house.known import decode_known
from cabinet.house.local import LocalHouse
from cabinet.house.recovery import recovery_notice
from cabinet.house.remote.client import BadCallError, HallClient, HallCrashedError, NoAnswerError, TurnedAwayError
from cabinet.house.remote.contact import Contact
from cabinet.house.remote.journal import Journal
from cabinet.house.remote.link_file import JOURNAL_NAME, Link
from cabinet.house.remote.requests import UNREACHABLE, Read, RequestQueue, Write
from cabinet.house.remote.status import StatusReporter
from cabinet.house.remote.uploads import Uploads
from cabinet.language import current_language, marked, tr

PLAY_IS_OVER = Refusal(marked("That play is over."))
MISMATCH = marked("The hall's answer made no sense here. Install the same version on both, and restart the cabinet.")

log = logging.getLogger(__name__)


class HallConnection:
    """Any thread may read its attributes. One thread calls `step`, and the cabinet's thread calls the rest."""

    def __init__(
        self,
        link: Link,
        data_dir: Path,
        own: LocalHouse,
        rules: RuleBook,
        clock: Callable[[], float],
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        self.link = link
        self.contact = Contact(clock)
        self.uploads = Uploads(own)
        self.reporter = StatusReporter(own, self.uploads)
        self.hall_info: wire.HallInfo | None = None
        self.state: wire.State | None = None
        self.best_scores: Mapping[str, Mapping[str, int]] = {}
        self.awaited_round: int | None = None
        self.joined = False
        """Whether visitors are playing on the hall's books."""
        self.interrupted = False
        """This is set if the hall settled a play that the cabinet was still playing."""
        self.refusal = ""
        """Why the hall turned this cabinet away. No more calls are made once it is set."""
        self._own, self._rules = own, rules
        self._client = HallClient(link, data_dir, transport)
        self._journal = Journal(data_dir / JOURNAL_NAME, lambda: self._queue.unanswered)
        self._queue: RequestQueue = RequestQueue(self._journal.read())
        self._game = ""
        self._unseen_nonce: int | None = None
        self._told_seen_before: int | None = None
        self._in_step = False
        self._closed = False
        self._wake = threading.Event()
        self._stepped = threading.Condition()
        self.give_up()
        self._first_start = self._started

    @property
    def ready(self) -> bool:
        """Whether a run has begun, with nothing left over from the last one, and the hall is answering."""
        return self._started.done() and not (self.contact.silent or self.contact.trouble or self.refusal)

    @property
    def busy(self) -> bool:
        return self._queue.first is not None

    def ask(self, command: wire.Command) -> Future[Any]:
        answer: Future[Any] = SureAnswer()
        self._add_if_joined(Write(command, answer, current_language().code), answer)
        self._journal.write_soon()
        return answer

    def read(self, fetch: Callable[[HallClient], object]) -> Future[Any]:
        """A read waits its turn, so that it sees every change that was asked for before it."""
        answer: Future[Any] = Future()
        return self._add_if_joined(Read(fetch, answer), answer)

    def send_eventually(self, command: wire.Command) -> None:
        """Queue a change, even if the hall is away. One that is already waiting to be sent is not added again."""
        with self._queue.lock:
            if self.joined or command not in self._queue.unanswered.waiting:
                self._queue.add(Write(command))
        self.wake()

    def hold_back(self, nonce: int | None) -> None:
        """Name the first play whose result the players have yet to see. With None, no table is showing any."""
        if nonce != self._unseen_nonce:
            self._unseen_nonce = nonce
            self.wake()

    def give_up(self) -> None:
        """Stop playing on the hall's books. A new run begins when the hall answers, and that settles any open play."""
        with self._queue.lock:
            self.joined = self.interrupted = False
            self._queue.give_up()
            self._started: Future[Any] = Future()
            self._queue.add(Write(wire.StartRun(), self._started))
        self.wake()

    def wake(self) -> None:
        self._wake.set()

    def start_thread(self) -> None:
        """The thread is never joined, because nothing can interrupt a DNS look-up."""
        self._journal.start_thread()
        threading.Thread(target=self._work, name="hall", daemon=True).start()

    def wait_until(self, holds: Callable[[], bool], seconds: float) -> None:
        """Wait for the thread, but not for a hall that has failed to answer."""
        with self._stepped:
            self._stepped.wait_for(lambda: holds() or self.contact.trouble or self.refusal, seconds)

    def close(self) -> None:
        """Whatever is unanswered stays in the journal for the next start."""
        self._closed = True
        self._journal.close()
        self.joined = False
        self._queue.give_up()
        self.wake()

    def step(self) -> float:
        """Make at most one call, and return how many seconds may pass before the next step."""
        try:
            self.uploads.recount()
            if self.refusal or self._closed:
                return math.inf
            if (pause := self.contact.seconds_to_retry) > 0:
                self._journal.write()
                return pause
            return self._make_next_call()
        except NoAnswerError as silence:
            self.contact.note_silence(silence.args[0])
        except TurnedAwayError as turned_away:
            self._stop(turned_away.reason)
        except Exception:
            if not self._closed:
                log.exception("A call to the hall crashed")
                self._stop(MISMATCH)
        return 0.0

    @property
    def _seen_before(self) -> int | None:
        if (state := self.state) is None:
            return None
        nonce = self._unseen_nonce if self.joined else None
        return min(nonce or state.promise.nonce, state.open_nonce or state.promise.nonce)

    def _work(self) -> None:
        while not self._closed:
            self._wake.clear()
            pause = self.step()
            with self._stepped:
                self._stepped.notify_all()
            self._wake.wait(None if math.isinf(pause) else pause)
        self._client.close()

    def _add_if_joined(self, job: Read | Write, answer: Future[Any]) -> Future[Any]:
        with self._queue.lock:
            if self.joined:
                self._queue.add(job)
            else:
                answer.set_result(UNREACHABLE)
        self.wake()
        return answer

    def _make_next_call(self) -> float:
        job, state = self._queue.first, self.state
        if state is None or not self._in_step:
            self._send_status()
        elif isinstance(job, Write):
            self._send(job, state)
        elif isinstance(job, Read):
            self._read(job)
        elif self.contact.seconds_to_status <= 0 or self._seen_before != self._told_seen_before:
            self._send_status()
        elif self.joined and self.uploads.pending and state.open_nonce is None:
            self._upload()
        else:
            return self.contact.seconds_to_status
        return 0.0

    def _send_status(self) -> None:
        self.contact.note_call()
        seen_before = self._seen_before
        reply = self._client.post(wire.STATUS, self.reporter.status(seen_before), wire.StatusReply)
        self._told_seen_before = seen_before
        known = self.state if self._in_step else None
        if known and known.number != reply.state.number:
            self._queue.add(Write(wire.Change()))  # Its answer tells a restored hall from a copy of this cabinet.
        else:
            self.interrupted |= bool(self.joined and known and known.open_nonce != reply.state.open_nonce)
            self.state = reply.state
        self.hall_info, self.best_scores, self._in_step = reply.hall, reply.best_scores, True
        self.contact.outage_seconds = reply.hall.outage_seconds
        self.contact.note_answer()

    def _upload(self) -> None:
        if piece := self.uploads.next_piece():
            self.contact.note_call()
            self.uploads.send(self._client, piece)
            self.contact.note_answer()
        else:
            self.contact.want_status()  # The uploaded scores may be the hall's best.

    def _read(self, job: Read) -> None:
        self.contact.note_call()
        try:
            result = job.fetch(self._client)
        except (BadCallError, HallCrashedError) as error:
            result = Refusal(str(error))
        self.contact.note_answer(recorded=False)
        self._queue.finish(job, result)

    def _send(self, job: Write, state: wire.State) -> None:
        with self._queue.lock:
            if not self._queue.begin(job):
                return
            if isinstance(job.command, wire.Act) and not job.request and state.open_nonce is None:
                self._queue.finish(job, PLAY_IS_OVER)
                return
            request = self._queue.number(job, state)
        self._journal.write()
        self.contact.note_call()
        try:
            reply = self._client.post(wire.REQUESTS, request, wire.Reply)
        except HallCrashedError:
            if not (job.answer or isinstance(job.command, wire.StartRun)):
                job.withdraw()  # Otherwise it would hold up every later request for good.
            raise
        except TurnedAwayError as turned_away:
            self._take_refusal(job, turned_away)
        else:
            self.contact.note_answer()
            self._take_reply(job, reply)

    def _take_refusal(self, job: Write, turned_away: TurnedAwayError) -> None:
        """A journal that came back with an old backup names an old run, which the hall takes for a copy's."""
        fault, left_over = turned_away.fault, not (self._started.done() or job.answer)
        if fault is wire.Fault.OUT_OF_STEP or (fault is wire.Fault.COPIED and left_over):
            self._start_over()
        elif fault is wire.Fault.BAD_REQUEST and job.answer is not self._started:
            self.contact.note_answer(recorded=False)
            self._queue.finish(job, Refusal(turned_away.reason))
        else:
            raise turned_away

    def _take_reply(self, job: Write, reply: wire.Reply) -> None:
        command, result, self.state = job.command, reply.result, reply.state
        if isinstance(command, wire.Open):
            self._game = command.game
        if isinstance(result, wire.AwaitsBeacon) and job.answer:
            job.command, job.request = wire.CompleteSeal(result.nonce, self._block_of(result.round)), None
        elif isinstance(result, wire.Declined) and isinstance(command, wire.CompleteSeal) and command.block != OFFLINE:
            job.command, job.request = replace(command, block=OFFLINE), None
        else:
            if job.answer is self._first_start and isinstance(result, wire.Settled) and result.receipt:
                self._own.notices.add(recovery_notice(result.receipt))
            self._queue.finish(job, self._answer_to(command, reply) if job.answer else None)

    def _answer_to(self, command: wire.Command, reply: wire.Reply) -> object:
        match reply.result:
            case wire.Declined(reason):
                return Refusal(reason)
            case wire.Played(known, promise, receipt):
                return Accepted(decode_known(self._rules[self._game], known), promise, reply.state.wallets, receipt)
            case wire.Settled() if isinstance(command, wire.Act | wire.CompleteSeal):
                self.interrupted = True
                return PLAY_IS_OVER
            case wire.Ended(visits) if isinstance(command, wire.EndVisits):
                return visits if command.seat is None else visits[command.seat]
        return None

    def _block_of(self, number: int) -> str:
        self.awaited_round = number
        try:
            beacon = self._own.beacon
            return str((beacon and beacon.wait_for(number)) or OFFLINE)
        finally:
            self.awaited_round = None

    def _start_over(self) -> None:
        log.warning("The hall has lost count of this cabinet's requests, so a new run begins.")
        with self._queue.lock:
            self.joined = self._in_step = False
            self._started = Future()
            self._queue.start_over(Write(wire.StartRun(), self._started))

    def _stop(self, reason: str) -> None:
        self.refusal = reason
        self._own.notices.add(
            marked(
                "The hall has turned this cabinet away, so it plays on its own ledger. {reason}",
                reason=partial(tr, reason),
            )
        )
