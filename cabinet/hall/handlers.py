"""Turns every failure into a `Problem` with the right HTTP status."""

import logging
from http import HTTPStatus
from typing import Any

from litestar import Request, Response
from litestar.exceptions import HTTPException
from litestar.types import ExceptionHandlersMap

from cabinet.contract.echo import abridged
from cabinet.hall.errors import HallError
from cabinet.house.wire import Fault, Problem
from cabinet.language import marked

LONGEST_REASON = 300

log = logging.getLogger(__name__)


def _turned_away(_: Request[Any, Any, Any], error: HallError) -> Response[Problem]:
    return Response(error.problem, status_code=error.status)


def _bad_request(_: Request[Any, Any, Any], error: HTTPException) -> Response[Problem]:
    causes = [f"{each['key']}: {each['message']}" for each in error.extra] if isinstance(error.extra, list) else []
    reason = abridged(causes[0] if causes else error.detail, LONGEST_REASON)
    return Response(Problem(Fault.BAD_REQUEST, reason), status_code=error.status_code, headers=error.headers)


def _too_deep(_: Request[Any, Any, Any], error: RecursionError) -> Response[Problem]:
    return Response(Problem(Fault.BAD_REQUEST, "The JSON is nested too deeply."), status_code=HTTPStatus.BAD_REQUEST)


def _crashed(request: Request[Any, Any, Any], error: Exception) -> Response[Problem]:
    log.error("%s %r crashed", request.method, request.url.path, exc_info=error)
    problem = Problem(Fault.UNAVAILABLE, marked("The hall failed to answer. Its log says why."))
    return Response(problem, status_code=HTTPStatus.INTERNAL_SERVER_ERROR)


HANDLERS: ExceptionHandlersMap = {
    HallError: _turned_away,
    HTTPException: _bad_request,
    RecursionError: _too_deep,
    Exception: _crashed,
}
