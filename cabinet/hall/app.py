"""Puts the hall's API and its pages together."""

from litestar import Litestar, Request, get
from litestar.datastructures import State

from cabinet.hall import errors, pages
from cabinet.hall.worker import Hall, hall_of
from cabinet.house.keys import stored_signer
from cabinet.house.wire import LONGEST_REQUEST


@get("/healthz")
async def health(request: Request[None, None, State]) -> dict[str, str]:
    """Answers 200 while the hall can reach its database."""
    await hall_of(request).read(stored_signer)
    return {"status": "ok"}


def create_app(hall: Hall) -> Litestar:
    return Litestar(
        [health, *pages.ROUTES],
        state=State({"hall": hall}),
        exception_handlers=errors.HANDLERS,
        request_max_body_size=LONGEST_REQUEST,
        logging_config=None,
        openapi_config=None,
    )
