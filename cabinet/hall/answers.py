"""Answers each numbered request once, in order, and gives the same answer if it is sent again.

The answer is stored in the transaction that does the work, so no crash can keep one without the other.
"""

import hashlib

import msgspec
from sqlalchemy import Connection, bindparam, insert, select

from cabinet.hall.commands import carry_out
from cabinet.hall.errors import HallError
from cabinet.house.keeper import Keeper
from cabinet.house.schema import answers
from cabinet.house.wire import Fault, Reply, Request, StartRun, State, Withdraw
from cabinet.language import marked

NUMBER_DIGITS = 16
ANSWERS_KEPT = 100
"""A cabinet keeps at least this many. An older request is refused, and so still changes nothing."""

OWN = answers.c.cabinet == bindparam("owner")
LATEST = select(answers.c.request_id).where(OWN).order_by(answers.c.request_id.desc()).limit(1)
STORED = select(answers.c.request_hash, answers.c.answer).where(OWN, answers.c.request_id == bindparam("id"))
STORE = insert(answers)
FORGET = answers.delete().where(OWN, answers.c.request_id < bindparam("id"))


def answer(keeper: Keeper, request: Request) -> bytes:
    """Return the `Reply` as JSON. Call this inside a transaction."""
    database, cabinet, now = keeper.ledger.database, keeper.ledger.cabinet, keeper.ledger.now()
    request_id = _id_of(request.number, request.run)
    request_hash = hashlib.sha256(msgspec.json.encode(request.command)).hexdigest()
    last_number, last_run = latest_request(database, cabinet)
    if request.number <= last_number:
        stored = database.execute(STORED, {"owner": cabinet, "id": request_id}).first()
        if stored and (stored.request_hash == request_hash or isinstance(request.command, Withdraw)):
            return str(stored.answer).encode()
    _check_order(request, last_number, last_run)
    result = carry_out(keeper, request.command)
    reply = msgspec.json.encode(Reply(result, state_of(keeper, request.number)))
    row = {"request_id": request_id, "request_hash": request_hash, "answer": reply.decode(), "answered_at": now}
    database.execute(STORE, {"cabinet": cabinet, **row})
    if request.number % ANSWERS_KEPT == 0:
        database.execute(FORGET, {"owner": cabinet, "id": _id_of(request.number - ANSWERS_KEPT, "")})
    return reply


def latest_request(database: Connection, cabinet: int) -> tuple[int, str]:
    """Return the number and the run of the last request that was answered."""
    request_id = database.scalar(LATEST, {"owner": cabinet}) or _id_of(0, "")
    return int(request_id[:NUMBER_DIGITS]), request_id[NUMBER_DIGITS:]


def state_of(keeper: Keeper, number: int) -> State:
    return State(number, keeper.next_promise, keeper.wallets, keeper.play.seal.nonce if keeper.play else None)


def _id_of(number: int, run: str) -> str:
    """The ids sort in the order of their numbers."""
    return f"{number:0{NUMBER_DIGITS}d}{run}"


def _check_order(request: Request, last_number: int, last_run: str) -> None:
    """A gap means that the books were restored from a backup, so their waiting secret may have been played."""
    in_run = request.run == last_run or isinstance(request.command, StartRun)
    if not in_run and request.number <= last_number:
        raise HallError(
            Fault.COPIED, marked("Another machine has started with this cabinet's token. Pair one of them again.")
        )
    if not in_run or request.number != last_number + 1:
        raise HallError(Fault.OUT_OF_STEP, f"The hall expects request {last_number + 1}. Start a new run.")
