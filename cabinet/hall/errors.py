"""Turns every failure into a `Problem` with the right HTTP status."""

import logging
from http import HTTPStatus
from typing import Any

from litestar import Request, Response
from litestar.exceptions import HTTPException
from litestar.types import ExceptionHandlersMap

from cabinet.contract.echo import abridged
from cabinet.house.wire import Fault, Problem

STATUSES = {
    Fault.BAD_REQUEST: HTTPStatus.BAD_REQUEST,
    Fault.BAD_CODE: HTTPStatus.FORBIDDEN,
    Fault.NOT_PAIRED: HTTPStatus.UNAUTHORIZED,
    Fault.COPIED: HTTPStatus.FORBIDDEN,
    Fault.OUT_OF_STEP: HTTPStatus.CONFLICT,
    Fault.BUSY: HTTPStatus.TOO_MANY_REQUESTS,
    Fault.UNAVAILABLE: HTTPStatus.SERVICE_UNAVAILABLE,
}
LONGEST_REASON = 300

log = logging.getLogger(__name__)


class HallError(Exception):
    """A call is turned away. Raising this inside a transaction undoes all of it."""

    def __init__(self, fault: Fault, reason: str) -> None:
        super().__init__(reason)
        self.problem = Problem(fault, reason)
        self.status = STATUSES[fault]


def _turned_away(_: Request[Any, Any, Any], error: HallError) -> Response[Problem]:
    return Response(error.problem, status_code=error.status)


def _bad_request(_: Request[Any, Any, Any], error: HTTPException) -> Response[Problem]:
    causes = [f"{each['key']}: {each['message']}" for each in error.extra] if isinstance(error.extra, list) else []
    reason = abridged(causes[0] if causes else error.detail, LONGEST_REASON)
    return Response(Problem(Fault.BAD_REQUEST, reason), status_code=error.status_code, headers=error.headers)


def _crashed(request: Request[Any, Any, Any], error: Exception) -> Response[Problem]:
    log.error("%s %r crashed", request.method, request.url.path, exc_info=error)
    problem = Problem(Fault.UNAVAILABLE, "The hall failed to answer. Its log says why.")
    return Response(problem, status_code=HTTPStatus.INTERNAL_SERVER_ERROR)


HANDLERS: ExceptionHandlersMap = {HallError: _turned_away, HTTPException: _bad_request, Exception: _crashed}
