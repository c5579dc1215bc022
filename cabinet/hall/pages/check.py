"""The receipt checker, and the cryptography that a browser withholds from it over plain http.

The answers depend only on the request. The hall's key and its books play no part.
"""

import hashlib
import hmac
from functools import cache
from http import HTTPStatus
from typing import Annotated, TypeAlias

from litestar import MediaType, Response, Router, get, post
from litestar.params import JSONBody
from msgspec import Meta, Struct

from cabinet.checker import checker_page
from cabinet.hall.pages.rendering import PageRequest
from cabinet.hall.worker import Hall, hall_of
from cabinet.house.signatures import KEY_FORM, SIGNATURE_FORM, is_signed_by

MOST_DIGESTS = 256
SAVED_NAME = "fairground-checker.html"
HEADERS = {"Content-Security-Policy": "frame-ancestors 'none'"}
"""The page holds the rest of its policy."""

Hex: TypeAlias = Annotated[str, Meta(pattern=r"^([0-9a-f]{2})*\Z")]


class Message(Struct):
    message: Hex


class KeyedMessages(Struct):
    key: Hex
    messages: Annotated[list[Hex], Meta(max_length=MOST_DIGESTS)]


class SignedMessage(Struct):
    key: Annotated[str, Meta(pattern=rf"^{KEY_FORM.pattern}\Z")]
    signature: Annotated[str, Meta(pattern=rf"^{SIGNATURE_FORM.pattern}\Z")]
    message: Hex


@cache
def _page(hall: Hall, *, for_hall: bool) -> bytes:
    return checker_page(hall.games.values(), for_hall=for_hall).encode()


@get("/")
async def checker(request: PageRequest) -> Response[bytes]:
    return Response(_page(hall_of(request), for_hall=True), media_type=MediaType.HTML, headers=HEADERS)


@get(f"/{SAVED_NAME}")
async def stand_alone_checker(request: PageRequest) -> Response[bytes]:
    headers = HEADERS | {"Content-Disposition": f'attachment; filename="{SAVED_NAME}"'}
    return Response(_page(hall_of(request), for_hall=False), media_type=MediaType.HTML, headers=headers)


@post("/sha256", status_code=HTTPStatus.OK)
async def sha256(data: JSONBody[Message]) -> dict[str, str]:
    return {"digest": hashlib.sha256(bytes.fromhex(data.message)).hexdigest()}


@post("/hmac", status_code=HTTPStatus.OK)
async def hmacs(data: JSONBody[KeyedMessages]) -> dict[str, list[str]]:
    key = bytes.fromhex(data.key)
    return {"digests": [hmac.digest(key, bytes.fromhex(message), "sha256").hex() for message in data.messages]}


@post("/ed25519", status_code=HTTPStatus.OK)
async def ed25519(data: JSONBody[SignedMessage]) -> dict[str, bool]:
    return {"valid": is_signed_by(data.key, data.signature, bytes.fromhex(data.message))}


ROUTER = Router("/check", route_handlers=[checker, stand_alone_checker, sha256, hmacs, ed25519])
