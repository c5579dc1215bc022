"""Puts the hall's API and its pages together."""

from litestar import Litestar, Request, get
from litestar.datastructures import State

from cabinet.hall import api, handlers, pages
from cabinet.hall.access import caller_of
from cabinet.hall.description import OPENAPI, NamedTupleSchemas
from cabinet.hall.errors import HallError
from cabinet.hall.outages import watching_for_outages
from cabinet.hall.worker import AnyRequest, Hall, address_of, hall_of
from cabinet.house.keys import stored_signer
from cabinet.house.wire import LONGEST_REQUEST, Fault
from cabinet.language import marked


@get("/healthz")
async def health(request: Request[None, None, State]) -> dict[str, str]:
    """Answers 200 while the hall can reach its database."""
    await hall_of(request).read(stored_signer)
    return {"status": "ok"}


async def limit_rate(request: AnyRequest, _: object) -> None:
    """A guard runs before the body is read, so a refusal is quick."""
    if not hall_of(request).rates.allows(caller_of(request).token_hash, address_of(request)):
        raise HallError(Fault.BUSY, marked("Too many calls have come from here. Try again in a moment."))


def create_app(hall: Hall) -> Litestar:
    return Litestar(
        [health, *api.ROUTES, pages.ROUTER],
        state=State({"hall": hall}),
        exception_handlers=handlers.HANDLERS,
        guards=[limit_rate],
        lifespan=[watching_for_outages],
        plugins=[NamedTupleSchemas()],
        request_max_body_size=LONGEST_REQUEST,
        logging_config=None,
        openapi_config=OPENAPI,
    )
