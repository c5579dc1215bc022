"""Signs staff in, and guards their requests. A session is a signed cookie, so any worker can check it."""

import hmac
import logging
import re
import secrets
from http import HTTPStatus
from typing import Any

from litestar import Request, Response, post
from litestar.datastructures import Cookie
from litestar.response import Redirect
from litestar.status_codes import HTTP_303_SEE_OTHER
from litestar.types import ExceptionHandlersMap

from cabinet.hall import attempts, password
from cabinet.hall.pages.rendering import PageRequest, language_of, message_page, page
from cabinet.hall.worker import AnyRequest, address_of, hall_of
from cabinet.house.schema import MS_PER_SECOND
from cabinet.language import marked

HOME = "/admin"
COOKIE = "fairground-admin"
SESSION_SECONDS = 12 * 60 * 60
SESSION_FORM = re.compile(r"(?P<body>(?P<expires_at>[0-9]{1,15})\.[0-9a-f]{32})\.(?P<signature>[0-9a-f]{64})")
GUESS_KIND = "password"

log = logging.getLogger(__name__)


class SignedOutError(Exception):
    """The request has no session that is still good."""


class ForgedRequestError(Exception):
    """The request did not come from a form on the hall's own page."""


async def field(request: PageRequest, name: str) -> str:
    """Return a form's field, or nothing if it is missing or is not one text."""
    value = (await request.form()).get(name, "")
    return value if isinstance(value, str) else ""


def back_to(request: PageRequest, section: str = "") -> Response[Any]:
    return Redirect(f"{HOME}?lang={language_of(request).code}#{section}", status_code=HTTP_303_SEE_OTHER)


async def require_own_site(request: AnyRequest, _: object) -> None:
    """Browsers say where a form came from. Over plain http they send only `Origin`."""
    if request.scope.get("method") != "POST":
        return
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    own = site == "same-origin" if site else origin is None or origin.partition("://")[2] == request.headers.get("host")
    if not own:
        raise ForgedRequestError


async def require_session(request: AnyRequest, _: object) -> None:
    """A form must also hold the session's token, which no other site can read."""
    assert isinstance(request, Request)
    hall = hall_of(request)
    session = SESSION_FORM.fullmatch(request.cookies.get(COOKIE, ""))
    if not session or int(session["expires_at"]) <= hall.now():
        raise SignedOutError
    key = await hall.read(password.session_key)
    if not key or not hmac.compare_digest(session["signature"], _signature(key, "session", session["body"])):
        raise SignedOutError
    token = request.state.form_token = _signature(key, "form", session["body"])
    if request.method == "POST" and not hmac.compare_digest((await field(request, "token")).encode(), token.encode()):
        raise ForgedRequestError


@post("/sign-in")
async def sign_in(request: PageRequest) -> Response[Any]:
    hall, address, typed = hall_of(request), address_of(request), await field(request, "password")
    try:
        await hall.write(attempts.count_guess, GUESS_KIND, address, hall.now())
    except attempts.TooManyGuessesError as error:
        return page(request, "sign_in", error.status, problem=error.problem.reason)
    if not (key := await hall.read(password.key_for_password, typed)):
        log.warning("A wrong password for /admin came from %s", address)
        return page(request, "sign_in", HTTPStatus.FORBIDDEN, problem=marked("That is not the password."))
    await hall.write(attempts.forgive_guess, GUESS_KIND, address)
    body = f"{hall.now() + SESSION_SECONDS * MS_PER_SECOND}.{secrets.token_hex(16)}"
    return _with_cookie(request, f"{body}.{_signature(key, 'session', body)}", SESSION_SECONDS)


@post("/sign-out")
async def sign_out(request: PageRequest) -> Response[Any]:
    """The hall keeps no list of sessions, so this ends them all. A copy of the cookie is then worth nothing."""
    await hall_of(request).write(password.end_sessions)
    return _with_cookie(request, "", 0)


def _with_cookie(request: PageRequest, value: str, seconds: int) -> Response[Any]:
    response, secure = back_to(request), request.scope["scheme"] == "https"
    response.set_cookie(Cookie(COOKIE, HOME, value, seconds, secure=secure, httponly=True, samesite="strict"))
    return response


def _signature(key: str, purpose: str, body: str) -> str:
    return hmac.digest(key.encode(), f"{purpose}:{body}".encode(), "sha256").hex()


def _ask_for_password(request: PageRequest, _: SignedOutError) -> Response[str]:
    return page(request, "sign_in", HTTPStatus.UNAUTHORIZED, problem="")


def _refuse_forgery(request: PageRequest, _: ForgedRequestError) -> Response[str]:
    reason = marked("Nothing was changed, because that form is out of date or came from another site.")
    return message_page(request, reason, HTTPStatus.FORBIDDEN)


HANDLERS: ExceptionHandlersMap = {SignedOutError: _ask_for_password, ForgedRequestError: _refuse_forgery}
