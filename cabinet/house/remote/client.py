"""Makes single calls to a hall over HTTP, and pairs a cabinet with one."""

import logging
import secrets
import ssl
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

import httpx
import msgspec

from cabinet.contract.echo import abridged, printable
from cabinet.contract.errors import CannotRun
from cabinet.house import wire
from cabinet.house.remote.link_file import Link, instance_of, write_link
from cabinet.language import marked

TRY_SECONDS = 3.0
KEEP_ALIVE_SECONDS = 3 * wire.STATUS_SECONDS
"""The statuses keep one connection open, because a new one would add round trips to a player's next request."""
PAIRING_TRIES = 3
TOKEN_BYTES = 32
LONGEST_ADDRESS, LONGEST_CODE = 200, 64
LONGEST_REASON = 300
PASSING_FAULTS = (wire.Fault.BUSY, wire.Fault.UNAVAILABLE)
NOT_A_HALL = marked("What answers at that address is not a hall of this version. Check the address.")

Body = TypeVar("Body")

logging.getLogger("httpx").setLevel(logging.WARNING)  # It would log a line for every call.


class NoAnswerError(Exception):
    """The call may or may not have reached the hall, so it must be sent again. Its argument says why."""


class HallCrashedError(NoAnswerError):
    """The hall's own code failed on the call, and will probably fail on it again."""


class TurnedAwayError(Exception):
    """The hall recorded nothing of the call, and would turn it away again."""

    def __init__(self, problem: wire.Problem) -> None:
        self.fault = problem.fault
        self.reason = abridged(problem.reason, LONGEST_REASON)
        super().__init__(self.reason)


class BadCallError(TurnedAwayError):
    """The fault is in this call alone, and the link itself is sound."""


class HallClient:
    """Talks only to the address that it is given. It follows no redirect and uses no proxy."""

    def __init__(self, link: Link, data_dir: Path, transport: httpx.BaseTransport | None = None) -> None:
        url = hall_url(link.url)
        # The system's roots include a venue's own. They are slow to load, and plain http has no use for them.
        roots = ssl.create_default_context() if url.startswith("https") else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self._http = httpx.Client(
            base_url=url,
            headers={
                "Authorization": f"Bearer {link.token}",
                wire.INSTANCE_HEADER: instance_of(data_dir),
                "Content-Type": "application/json",
                "User-Agent": "fairground",
            },
            verify=roots,
            limits=httpx.Limits(keepalive_expiry=KEEP_ALIVE_SECONDS),
            transport=transport,
            trust_env=False,
        )

    def get(self, path: str, answer: type[Body], **query: int | str | list[str]) -> Body:
        return self._call(self._http.build_request("GET", path, params=query, timeout=TRY_SECONDS), answer)

    def post(self, path: str, body: msgspec.Struct, answer: type[Body], seconds: float = TRY_SECONDS) -> Body:
        content = msgspec.json.encode(body)
        return self._call(self._http.build_request("POST", path, content=content, timeout=seconds), answer)

    def close(self) -> None:
        self._http.close()

    def _call(self, request: httpx.Request, answer: type[Body]) -> Body:
        try:
            response = self._http.send(request)
            if response.is_success:
                return msgspec.json.decode(response.content, type=answer)
            problem = msgspec.json.decode(response.content, type=wire.Problem)
        except (httpx.HTTPError, OSError, UnicodeError, msgspec.DecodeError) as error:
            raise NoAnswerError(_cause_of(error)) from None  # The error could quote the token's header.
        if problem.fault in PASSING_FAULTS:
            crashed = response.status_code == httpx.codes.INTERNAL_SERVER_ERROR
            raise (HallCrashedError if crashed else NoAnswerError)(abridged(problem.reason, LONGEST_REASON))
        raise (BadCallError if problem.fault is wire.Fault.BAD_REQUEST else TurnedAwayError)(problem)


def pair(data_dir: Path, address: str, code: str, transport: httpx.BaseTransport | None = None) -> Link:
    """Pair with the hall at this address, and store the link. Raises `CannotRun`, and then changes nothing here."""
    link = Link(hall_url(address), "", secrets.token_hex(TOKEN_BYTES))
    pairing = wire.Pairing(printable(code.strip())[:LONGEST_CODE], link.token, instance_of(data_dir))
    with closing(HallClient(link, data_dir, transport)) as client:
        for _ in range(PAIRING_TRIES):
            try:
                hall = client.post(wire.PAIRING, pairing, wire.HallInfo)
            except NoAnswerError as silence:
                cause = silence.args[0]
            except TurnedAwayError as refusal:
                raise CannotRun(refusal.reason if refusal.fault is wire.Fault.BAD_CODE else NOT_A_HALL) from None
            else:
                link = msgspec.structs.replace(link, name=hall.name)
                write_link(data_dir, link)
                return link
    raise CannotRun(cause)


def hall_url(address: str) -> str:
    """Return the address with its scheme, which is http if none was given, and with no closing slash."""
    address = address.strip()
    with suppress(httpx.InvalidURL, ValueError):
        url = httpx.URL(address if "://" in address else f"http://{address}")
        plain = not (url.userinfo or url.query or url.fragment or "%" in url.host) and len(address) <= LONGEST_ADDRESS
        if url.scheme in ("http", "https") and url.host and plain and (url.port or 0) < 2**16:
            return str(url).rstrip("/")
    raise CannotRun(marked("That is not a hall's address. Give one such as http://192.168.1.20:8420."))


def _cause_of(error: BaseException) -> str:
    """httpx wraps the error that tells a refused certificate from a dead network."""
    inner: BaseException | None = error
    while inner and not isinstance(inner, ssl.SSLCertVerificationError):
        inner = inner.__cause__ or inner.__context__
    if inner:
        return marked(
            "The hall's certificate was refused. Check the address, this machine's date and its root certificates."
        )
    if isinstance(error, httpx.TransportError | OSError):
        return marked("The hall does not answer. Check that it is running, and check the network and the address.")
    return NOT_A_HALL
