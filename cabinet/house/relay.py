"""Asks a drand relay, which is one of drand's HTTP servers, for a round, and checks the answer."""

import logging
import ssl
from contextlib import suppress

import httpx
import msgspec

from cabinet.contract.errors import CannotRun
from cabinet.house.drand import CHAIN_HASH, Block, RelayError, is_genuine, parse_block
from cabinet.language import marked

REPLY_LIMIT_BYTES = 4096
HEADERS = {"Accept": "application/json", "Accept-Encoding": "identity", "User-Agent": "fairground"}

logging.getLogger("httpx").setLevel(logging.WARNING)  # It would log a line for every play.


class RoundReply(msgspec.Struct):
    round: int
    signature: str


class Relay:
    """Talks only to the host that it is given. It follows no redirect and uses no proxy."""

    def __init__(self, url: str) -> None:
        self._rounds_url = f"{url.rstrip('/')}/{CHAIN_HASH}/public"
        if not _is_web_address(url):
            raise CannotRun(f"beacon_url is {url!r}, which is not a web address. Give one that starts with https://.")
        self._certificates = ssl.create_default_context()  # The system's roots include a venue's own.

    def client(self, timeout: float) -> httpx.Client:
        """The timeout limits each read, not the request. To cut off a slow reply, close the client."""
        return httpx.Client(headers=HEADERS, timeout=timeout, verify=self._certificates, trust_env=False)

    def fetch(self, client: httpx.Client, number: int) -> Block:
        try:
            reply = msgspec.json.decode(_get(client, f"{self._rounds_url}/{number}"), type=RoundReply)
        # httpx raises RuntimeError if another thread has closed the client.
        except (httpx.HTTPError, OSError, RuntimeError, ValueError, msgspec.DecodeError) as error:
            raise RelayError(_cause_of(error)) from error
        if reply.round != number:
            raise RelayError(marked("it sent another round"))
        block = parse_block(str(Block(number, reply.signature.lower())))
        if block is None or not is_genuine(block):
            raise RelayError(marked("the signature is not quicknet's for that round"))
        return block


def _cause_of(error: Exception) -> str:
    """httpx wraps the error that tells a refused certificate from a dead network."""
    inner: BaseException | None = error
    while inner and not isinstance(inner, ssl.SSLCertVerificationError):
        inner = inner.__cause__ or inner.__context__
    if isinstance(inner, ssl.SSLCertVerificationError):
        return marked(
            "its certificate was refused ({cause}). Check this machine's date, and install its root certificates",
            cause=inner.verify_message,
        )
    if isinstance(error, httpx.TransportError | OSError):
        return marked("it cannot be reached ({cause}). Check the network and beacon_url", cause=type(error).__name__)
    return marked("its answer is not a drand round. Check beacon_url")


def _is_web_address(url: str) -> bool:
    with suppress(httpx.InvalidURL, ValueError):
        address = httpx.URL(url)
        return address.scheme in ("http", "https") and bool(address.host) and "%" not in address.host
    return False


def _get(client: httpx.Client, url: str) -> bytes:
    body = b""
    with client.stream("GET", url) as response:
        if response.status_code != httpx.codes.OK:
            raise RelayError(marked("it answered with HTTP status {number}", number=response.status_code))
        for chunk in response.iter_raw():
            body += chunk
            if len(body) > REPLY_LIMIT_BYTES:
                raise RelayError(marked("the reply is over {most} bytes", most=REPLY_LIMIT_BYTES))
    return body
