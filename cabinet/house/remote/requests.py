"""The queue of what a cabinet has asked of its hall. It numbers each change, and keeps it until it is answered."""

import secrets
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from threading import RLock
from typing import Any

import msgspec

from cabinet.contract.house import Refusal
from cabinet.house import wire
from cabinet.house.remote.client import HallClient
from cabinet.house.remote.journal import Unanswered
from cabinet.language import marked

RUN_BYTES = 16
UNREACHABLE = Refusal(marked("The hall cannot be reached."))


@dataclass(eq=False)
class Read:
    fetch: Callable[[HallClient], object]
    answer: Future[Any]


@dataclass(eq=False)
class Write:
    command: wire.Command
    answer: Future[Any] | None = None
    """It is None if nobody waits for the result."""
    language: str = "en"
    request: wire.Request | None = None
    """It is set before the first try, and then holds the id for every later one."""

    def make_final(self) -> bool:
        """Stop the answer from being cancelled, and return False if it already has been."""
        return self.answer is None or self.answer.running() or self.answer.set_running_or_notify_cancel()

    def withdraw(self) -> None:
        """Use up the request's number instead, so that a late copy of it can never take effect."""
        self.command = wire.Withdraw()
        self.request = self.request and msgspec.structs.replace(self.request, command=self.command)


class RequestQueue:
    """Any thread may use it. Hold `lock` to make several steps one."""

    def __init__(self, left: Unanswered) -> None:
        self.lock = RLock()
        self._run = left.run
        # A change can be sent only within a run, and the cabinet may have stopped before its first one began.
        self._jobs: deque[Read | Write] = deque(Write(command) for command in left.waiting if left.run)
        if left.sent:
            self._jobs.appendleft(Write(left.sent.command, request=left.sent))

    @property
    def first(self) -> Read | Write | None:
        with self.lock:
            return self._jobs[0] if self._jobs else None

    @property
    def unanswered(self) -> Unanswered:
        with self.lock:
            writes = self._writes()
            sent = next((job.request for job in writes if job.request), None)
            return Unanswered(self._run, sent, tuple(job.command for job in writes if not job.request))

    def add(self, job: Read | Write) -> None:
        """The job takes the place of any whose answer has been cancelled."""
        with self.lock:
            self._jobs = deque([*(each for each in self._jobs if not (each.answer and each.answer.cancelled())), job])

    def begin(self, job: Write) -> bool:
        """Return whether the job is still the one to send. If so, it can no longer be cancelled."""
        with self.lock:
            if job is self.first and not job.make_final():
                self._jobs.popleft()
            return job is self.first

    def number(self, job: Write, state: wire.State) -> wire.Request:
        """Give the first job its id, unless it has one. An action belongs to the play that is open when it is sent."""
        if job.request is None:
            if isinstance(job.command, wire.Act):
                job.command = wire.Act(state.open_nonce or 0, job.command.actions)
            elif isinstance(job.command, wire.StartRun):
                self._run = secrets.token_hex(RUN_BYTES)
            job.request = wire.Request(self._run, state.number + 1, job.command, job.language)
        return job.request

    def finish(self, job: Read | Write, result: object) -> None:
        with self.lock:
            if job is self.first:
                self._jobs.popleft()
                if job.answer:
                    job.answer.set_result(result)

    def give_up(self) -> None:
        """Stop anyone from waiting. Whatever would begin something is withdrawn, and the rest is still sent.

        The futures of changes are left unanswered for good, because a refusal would say that nothing was recorded.
        """
        with self.lock:
            for job in self._jobs:
                if isinstance(job, Read):
                    job.answer.set_result(UNREACHABLE)
            wanted = [job for job in self._writes() if job.make_final()]
            self._jobs = deque(job for job in wanted if job.request or not _begins_something(job.command))
            for job in self._writes():
                job.answer = None
                if job.request and _begins_something(job.command) and not isinstance(job.command, wire.StartRun):
                    job.withdraw()

    def start_over(self, start: Write) -> None:
        """Use this when the hall no longer knows the run. Only the ends of visits are kept, for the new run."""
        with self.lock:
            self.give_up()
            kept = [job.command for job in self._writes() if isinstance(job.command, wire.EndVisits)]
            self._jobs = deque([start, *map(Write, kept)])

    def _writes(self) -> list[Write]:
        return [job for job in self._jobs if isinstance(job, Write)]


def _begins_something(command: wire.Command) -> bool:
    """Sent late, such a command would take a stake for a play that nobody is there to finish."""
    if isinstance(command, wire.Act):
        return any(action.stake for action in command.actions)
    return isinstance(command, wire.Open | wire.StartVisit | wire.NewWallet | wire.StartRun)
