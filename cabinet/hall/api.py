"""The routes that cabinets call. Their docstrings are part of the OpenAPI description."""

from datetime import date
from http import HTTPStatus
from typing import Annotated, TypeAlias

from litestar import MediaType, Request, Response, Router, get, post
from litestar.datastructures import State
from litestar.openapi import ResponseSpec
from litestar.params import FromQuery, JSONBody, QueryParameter

from cabinet.hall import attempts, pairing, records
from cabinet.hall.access import read_for_caller, write_for_caller
from cabinet.hall.answers import answer
from cabinet.hall.status import hall_info, take_status
from cabinet.hall.uploads import take_upload
from cabinet.hall.worker import address_of, hall_of
from cabinet.house import wire
from cabinet.house.batches import Batch
from cabinet.house.chance import running_totals
from cabinet.house.claims import Claim, find_claims
from cabinet.house.history import FinishedPlay
from cabinet.house.period import Period, PlayTotals, read_period
from cabinet.house.ranges import DayRange
from cabinet.house.schema import plays
from cabinet.language import speaking

Call: TypeAlias = Request[None, None, State]
Number: TypeAlias = Annotated[int | None, QueryParameter(ge=0, le=wire.LARGEST_COUNT)]

PAIRING_GUESS = "pairing"
PROBLEMS = {
    status.value: ResponseSpec(wire.Problem, description=status.phrase, generate_examples=False)
    for status in map(HTTPStatus, (400, 401, 403, 409, 413, 429, 503))
}


@post(wire.PAIRING, status_code=HTTPStatus.OK, responses=PROBLEMS)
async def pair(request: Call, data: JSONBody[wire.Pairing]) -> wire.HallInfo:
    """Spend a pairing code, and register the cabinet's token."""
    hall, address = hall_of(request), address_of(request)
    await hall.write(attempts.count_guess, PAIRING_GUESS, address, hall.now())
    name = await hall.write(pairing.pair, data, hall.now())
    await hall.write(attempts.forgive_guess, PAIRING_GUESS, address)
    return hall_info(hall, name)


@post(wire.REQUESTS, status_code=HTTPStatus.OK, responses=PROBLEMS)
async def submit(request: Call, data: JSONBody[wire.Request]) -> Response[wire.Reply]:
    """Carry out a numbered request. Sent again, it gets the first reply and changes nothing."""
    languages = hall_of(request).languages
    with speaking(languages.get(data.language.partition("_")[0], languages["en"])):
        reply = await write_for_caller(request, answer, data)
    return Response(reply, media_type=MediaType.JSON)  # type: ignore[arg-type]  # The reply is stored as JSON.


@post(wire.STATUS, status_code=HTTPStatus.OK, responses=PROBLEMS)
async def report_status(request: Call, data: JSONBody[wire.Status]) -> wire.StatusReply:
    """Tell the hall that the cabinet is still there, and learn where it stands."""
    return await write_for_caller(request, take_status, hall_of(request), data)


@post(wire.UPLOADS, status_code=HTTPStatus.OK, responses=PROBLEMS, request_max_body_size=wire.LONGEST_UPLOAD)
async def upload(request: Call, data: JSONBody[Batch]) -> wire.Uploaded:
    """Add visits, plays and coins from the cabinet's own ledger. Each play is replayed, and nothing is added twice."""
    return await take_upload(request, data)


@get(wire.CHARTS, responses=PROBLEMS)
async def charts(request: Call) -> wire.Charts:
    """Read the whole hall's high scores."""
    return await read_for_caller(request, records.read_charts)


@get(wire.DAY_CHARTS, responses=PROBLEMS)
async def day_charts(request: Call, day: FromQuery[date | None] = None) -> wire.DayCharts:
    """Read the whole hall's high scores for one day, or for today."""
    return await read_for_caller(request, records.read_day_charts, day)


@get(wire.CLAIMS, responses=PROBLEMS)
async def claims(request: Call, code: Annotated[str, QueryParameter(pattern="^[0-9A-Z]{1,16}$")]) -> list[Claim]:
    """Find the visit, at any cabinet, that has this claim code."""
    return await read_for_caller(request, lambda own: find_claims(own.database, code, DayRange(own.days)))


@get(wire.PLAYS, responses=PROBLEMS)
async def finished_plays(
    request: Call,
    before: Number = None,
    after: Number = None,
    visit: Number = None,
    count: Annotated[int, QueryParameter(ge=1, le=wire.MOST_PLAYS)] = 1,
) -> list[FinishedPlay]:
    """Read the cabinet's finished play next to a nonce, or a visit's plays, or else its latest, newest first."""
    if visit is not None:
        return await read_for_caller(request, records.visit_plays, visit)
    if before is not None:
        return await read_for_caller(request, records.settled_plays, plays.c.nonce < before, plays.c.nonce.desc())
    if after is not None:
        return await read_for_caller(request, records.settled_plays, plays.c.nonce > after, plays.c.nonce)
    return await read_for_caller(request, records.latest_plays, count)


@get(wire.PERIOD, responses=PROBLEMS)
async def period(request: Call) -> Period:
    """Read the totals of the plays that the hall has settled for the cabinet since its operator's last reset."""
    return await read_for_caller(request, read_period, hall_of(request).games)


@get(wire.DAY, responses=PROBLEMS)
async def day_so_far(request: Call, game: FromQuery[list[str]]) -> list[PlayTotals]:
    """Read today's running totals of the cabinet's plays of these games, oldest first."""
    games = [name for name in hall_of(request).games if name in game]
    return await read_for_caller(request, lambda own: running_totals(own, games, plays.c.cabinet == own.cabinet))


FOR_CABINETS = Router(
    "/",
    route_handlers=[submit, report_status, upload, charts, day_charts, claims, finished_plays, period, day_so_far],
    security=[{"token": [], "instance": []}],
)
ROUTES = (pair, FOR_CABINETS)
