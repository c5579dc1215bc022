"""Asks a drand relay for one round, and trusts nothing about its answer."""

import socket
from contextlib import suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPSConnection, InvalidURL
from threading import Event
from urllib.parse import quote, urlsplit

import msgspec

from cabinet.contract.errors import CannotRun
from cabinet.house.drand import CHAIN_HASH, Block, is_genuine, parse_block

REPLY_LIMIT_BYTES = 4096
CONNECTIONS: dict[str, type[HTTPConnection]] = {"http": HTTPConnection, "https": HTTPSConnection}


class RelayError(Exception):
    """The relay did not give the round that was asked for."""


class Reply(msgspec.Struct):
    round: int
    signature: str


class Relay:
    """Talks to the one host that it is given: it follows no redirect and uses no proxy."""

    def __init__(self, url: str) -> None:
        try:
            address = urlsplit(url)
            self._connect = CONNECTIONS[address.scheme]
            self._host, self._port = address.hostname or "", address.port or self._connect.default_port
            HTTPConnection(self._host, self._port)  # Checks the host's spelling, and opens nothing.
        except (KeyError, ValueError, InvalidURL):
            self._host = ""
        if not self._host:
            raise CannotRun(f"beacon_url is {url!r}, which is not a web address. Give one that starts with https://.")
        self._path = f"{quote(address.path.rstrip('/'), safe='/%')}/{CHAIN_HASH}/public/"
        self._socket: socket.socket | None = None

    def fetch(self, number: int, timeout: float, given_up: Event) -> Block:
        """`timeout` bounds each step alone, so a relay that drips must be cut off: set `given_up`, then `hang_up`."""
        try:
            reply = msgspec.json.decode(self._get(f"{self._path}{number}", timeout, given_up), type=Reply)
        except (OSError, HTTPException, ValueError, RecursionError, msgspec.DecodeError) as error:
            raise RelayError(repr(error)) from error
        if reply.round != number:
            raise RelayError(f"it sent round {reply.round}")
        block = parse_block(str(Block(number, reply.signature.lower())))
        if block is None or not is_genuine(block):
            raise RelayError("the signature is not quicknet's for that round")
        return block

    def hang_up(self) -> None:
        """Make a `fetch` on another thread fail now."""
        if open_socket := self._socket:
            with suppress(OSError):
                open_socket.shutdown(socket.SHUT_RDWR)

    def _get(self, path: str, timeout: float, given_up: Event) -> bytes:
        connection = self._connect(self._host, self._port, timeout=timeout)
        try:
            connection.connect()
            self._socket = connection.sock
            if given_up.is_set():
                raise RelayError("it took too long to connect")
            connection.request("GET", path, headers={"Accept": "application/json", "User-Agent": "fairground"})
            with connection.getresponse() as response:
                if response.status != HTTPStatus.OK:
                    raise RelayError(f"HTTP status {response.status}")
                body = response.read(REPLY_LIMIT_BYTES + 1)
        finally:
            connection.close()
        if len(body) > REPLY_LIMIT_BYTES:
            raise RelayError(f"the reply is over {REPLY_LIMIT_BYTES} bytes")
        return body
