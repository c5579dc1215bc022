"""The staff's page: the cabinets and their notices, pairing, claim codes, names and the report."""

import asyncio
import logging
from datetime import date
from http import HTTPStatus
from typing import Annotated, Any, Literal, TypeAlias

from litestar import MediaType, Response, Router, get, post
from litestar.params import FromQuery, PathParameter
from sqlalchemy import Connection

from cabinet.contract.rules import Refused
from cabinet.hall import pairing
from cabinet.hall.pages import admin_queries, sessions
from cabinet.hall.pages.rendering import HEADERS, PageRequest, language_of, message_page, page
from cabinet.hall.pages.sessions import back_to, field
from cabinet.hall.worker import Hall, hall_of
from cabinet.house.cabinets import LONGEST_NAME
from cabinet.house.claims import find_claims, read_code
from cabinet.house.ranges import DayRange
from cabinet.house.wire import LARGEST_COUNT
from cabinet.language import marked, speaking
from cabinet.reports.event import read_report
from cabinet.reports.exports import report_csv
from cabinet.reports.page import masthead_from, report_page

STATES = {
    "online": marked("Online"),
    "offline": marked("Not answering"),
    "waiting": marked("Waiting to be paired"),
    "expired": marked("Code expired"),
    "revoked": marked("Revoked"),
}
ACTIVITIES = {
    "attract": marked("Waiting for players"),
    "menu": marked("In the menu"),
    "farewell": marked("A visit is ending"),
}
REPORT_HEADERS = HEADERS | {"Content-Security-Policy": "frame-ancestors 'none'"}
"""The report holds the rest of its policy."""
REPORT_YEARS = range(1971, 3000)

CabinetNumber: TypeAlias = Annotated[int, PathParameter(ge=0, le=LARGEST_COUNT)]

log = logging.getLogger(__name__)


async def _overview(request: PageRequest, status: int = HTTPStatus.OK, **outcome: object) -> Response[str]:
    """Show the staff's page. `outcome` holds the template's values for the result of a form that was just sent."""
    hall, initials = hall_of(request), _printable(request.query_params.get("initials", "")).strip().upper()

    def read(database: Connection) -> dict[str, Any]:
        return {
            "cabinets": pairing.list_cabinets(database, hall.now()),
            "notices": admin_queries.open_notices(database),
            "names": admin_queries.named_visits(database, initials),
        }

    fixed = {"states": STATES, "activities": ACTIVITIES, "longest_name": LONGEST_NAME}
    return page(
        request,
        "admin",
        status,
        token=request.state.form_token,
        initials=initials,
        **fixed,
        **outcome,
        **await hall.read(read),
    )


def _printable(text: str) -> str:
    """PostgreSQL refuses a query that holds a null character."""
    return "".join(filter(str.isprintable, text))


@get("/")
async def overview(request: PageRequest) -> Response[str]:
    return await _overview(request)


@post("/cabinets")
async def add_cabinet(request: PageRequest) -> Response[str]:
    hall = hall_of(request)
    try:
        made = await hall.write(pairing.add, await field(request, "name"), hall.now())
    except Refused:
        return await _overview(request, HTTPStatus.BAD_REQUEST, bad_name=True)
    log.info("Staff made a pairing code for %r", made.name)
    return await _overview(request, pairing=made, address=str(request.base_url).rstrip("/"))


@post("/cabinets/{cabinet:int}/revoke")
async def revoke_cabinet(request: PageRequest, cabinet: CabinetNumber) -> Response[Any]:
    hall = hall_of(request)
    await hall.write(pairing.revoke, cabinet, hall.now())
    log.info("Staff revoked cabinet %d", cabinet)
    return back_to(request, "cabinets")


@post("/cabinets/{cabinet:int}/dismiss")
async def dismiss_notice(request: PageRequest, cabinet: CabinetNumber) -> Response[Any]:
    hall = hall_of(request)
    await hall.write(admin_queries.dismiss_notice, cabinet, _printable(await field(request, "notice")), hall.now())
    return back_to(request, "notices")


@post("/claim")
async def look_up_claim(request: PageRequest) -> Response[str]:
    """This is a POST so that the code stays out of the browser's history and a proxy's log."""
    hall, typed = hall_of(request), await field(request, "code")
    try:
        code = read_code(typed)
    except ValueError:
        return await _overview(request, HTTPStatus.BAD_REQUEST, code=typed, bad_code=True)
    claims = await hall.read(find_claims, code, DayRange(hall.settings.show.days))
    return await _overview(request, code=typed, claims=claims)


@post("/strike")
async def strike_name(request: PageRequest) -> Response[Any]:
    hall = hall_of(request)
    await hall.write(admin_queries.strike_name, hall, _printable(await field(request, "visit")))
    return back_to(request, "names")


@get("/report")
async def report(
    request: PageRequest,
    first: FromQuery[str] = "",
    last: FromQuery[str] = "",
    kind: FromQuery[Literal["page", "csv"]] = "page",
) -> Response[str]:
    hall = hall_of(request)
    try:
        days = _days_between(hall, first, last)
    except ValueError:
        reason = marked("Give two days such as 2027-06-06, the earlier first, or leave them empty.")
        return message_page(request, reason, HTTPStatus.BAD_REQUEST)
    with speaking(language_of(request)):
        # A long report gets a thread of its own, so that the board and the cabinets do not wait for it.
        text = await asyncio.to_thread(_report_text, hall, days, kind)
    if kind == "csv":
        saved = {"Content-Disposition": 'attachment; filename="report.csv"'}
        return Response(text, media_type="text/csv", headers=REPORT_HEADERS | saved)
    return Response(text, media_type=MediaType.HTML, headers=REPORT_HEADERS)


def _days_between(hall: Hall, *ends: str) -> DayRange:
    first, last = (date.fromisoformat(end) if end else None for end in ends)
    if any(day and day.year not in REPORT_YEARS for day in (first, last)) or (first and last and first > last):
        raise ValueError(ends)
    return DayRange(hall.settings.show.days, first, last)


def _report_text(hall: Hall, days: DayRange, kind: str) -> str:
    with hall.engine.connect() as database:
        figures = read_report(database, hall.games, days, hall.settings.show.prize_chart)
    if kind == "csv":
        return report_csv(figures)
    return report_page(figures, masthead_from(hall.settings, hall.folders.config_file.parent))


SIGNED_IN = Router(
    "/",
    route_handlers=[
        overview,
        add_cabinet,
        revoke_cabinet,
        dismiss_notice,
        look_up_claim,
        strike_name,
        report,
        sessions.sign_out,
    ],
    guards=[sessions.require_session],
)
ROUTER = Router(
    sessions.HOME,
    route_handlers=[sessions.sign_in, SIGNED_IN],
    guards=[sessions.require_own_site],
    exception_handlers=sessions.HANDLERS,
)
