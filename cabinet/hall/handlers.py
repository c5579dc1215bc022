"""Answers every failure with the right HTTP status: a page for a browser, and a `Problem` for anything else."""

import logging
from http import HTTPStatus
from typing import Any

from litestar import MediaType, Response
from litestar.exceptions import HTTPException
from litestar.types import ExceptionHandlersMap

from cabinet.contract.echo import abridged
from cabinet.hall.errors import HallError
from cabinet.hall.pages.rendering import PageRequest, failure_page
from cabinet.house.wire import API, Fault, Problem
from cabinet.language import marked

LONGEST_REASON = 300

log = logging.getLogger(__name__)


def _turned_away(request: PageRequest, error: HallError) -> Response[Any]:
    return _failure(request, error.status, error.problem)


def _bad_request(request: PageRequest, error: HTTPException) -> Response[Any]:
    causes = [f"{each['key']}: {each['message']}" for each in error.extra] if isinstance(error.extra, list) else []
    reason = abridged(causes[0] if causes else error.detail, LONGEST_REASON)
    response = _failure(request, error.status_code, Problem(Fault.BAD_REQUEST, reason))
    response.headers.update(error.headers or {})
    return response


def _too_deep(request: PageRequest, _: RecursionError) -> Response[Any]:
    return _failure(request, HTTPStatus.BAD_REQUEST, Problem(Fault.BAD_REQUEST, "The JSON is nested too deeply."))


def _crashed(request: PageRequest, error: Exception) -> Response[Any]:
    log.error("%s %r crashed", request.method, request.url.path, exc_info=error)
    problem = Problem(Fault.UNAVAILABLE, marked("The hall failed to answer. Its log says why."))
    return _failure(request, HTTPStatus.INTERNAL_SERVER_ERROR, problem)


def _failure(request: PageRequest, status: int, problem: Problem) -> Response[Any]:
    if MediaType.HTML in request.headers.get("accept", "") and not request.url.path.startswith(API):
        return failure_page(request, status)
    return Response(problem, status_code=status)


HANDLERS: ExceptionHandlersMap = {
    HallError: _turned_away,
    HTTPException: _bad_request,
    RecursionError: _too_deep,
    Exception: _crashed,
}
