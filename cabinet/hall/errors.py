"""The error that turns a call away."""

from http import HTTPStatus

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


class HallError(Exception):
    """A call is turned away. Raising this inside a transaction undoes all of it."""

    def __init__(self, fault: Fault, reason: str) -> None:
        super().__init__(reason)
        self.problem = Problem(fault, reason)
        self.status = STATUSES[fault]
