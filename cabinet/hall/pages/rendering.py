"""Turns templates into responses, in the reader's language and under one security policy."""

from datetime import datetime
from http import HTTPStatus
from pathlib import Path
from typing import Any, TypeAlias

import jinja2
from litestar import MediaType, Request, Response

from cabinet.contract import money
from cabinet.hall.pages.assets import VERSION, width_in_ems
from cabinet.hall.worker import Hall, hall_of
from cabinet.house.schema import time_from_ms
from cabinet.language import (
    Language,
    current_language,
    date_text,
    marked,
    number_text,
    speaking,
    time_text,
    tr,
    tr_plural,
)
from cabinet.reports.chart_names import chart_title, game_title, score_text, value_text
from cabinet.reports.wording import share_text

PageRequest: TypeAlias = Request[Any, Any, Any]

NO_SUCH_PAGE = marked("There is no page at this address.")
UNREADABLE = marked("The hall could not read what was sent, so nothing was changed.")
FAILURES: dict[int, str] = {
    HTTPStatus.NOT_FOUND: NO_SUCH_PAGE,
    HTTPStatus.METHOD_NOT_ALLOWED: NO_SUCH_PAGE,
    HTTPStatus.TOO_MANY_REQUESTS: marked("The hall is busy. Try again in a moment."),
    HTTPStatus.INTERNAL_SERVER_ERROR: marked("The hall failed to answer. Its log says why."),
    HTTPStatus.SERVICE_UNAVAILABLE: marked("The hall cannot reach its database. Try again in a moment."),
}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Vary": "Accept-Language",
}


def moment_text(moment: datetime | int) -> str:
    """Formats a time, or milliseconds from the ledger, in the hall's time zone."""
    local = (time_from_ms(moment) if isinstance(moment, int) else moment).astimezone()
    return f"{date_text(local.date(), 'MMMEd')}, {time_text(local)}"


TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.globals.update(
    tr=tr,
    tr_plural=tr_plural,
    language=current_language,
    version=VERSION,
    width_in_ems=width_in_ems,
    game_title=game_title,
    chart_title=chart_title,
    score_text=score_text,
    value_text=value_text,
)
TEMPLATES.filters.update(
    net=money.net_text,
    price=money.price_text,
    number=number_text,
    percent=share_text,
    date=date_text,
    moment=moment_text,
)


def language_of(request: PageRequest) -> Language:
    """The address chooses the language, as in `?lang=de`. Otherwise the browser does, and then the show."""
    hall = hall_of(request)
    languages, default = hall.languages, hall.settings.show.languages[0]
    wanted = [request.query_params.get("lang", ""), *request.headers.get("accept-language", "").split(","), default]
    codes = (tag.strip()[:2].lower() for tag in wanted)
    return next((languages[code] for code in codes if code in languages), languages["en"])


def render(template: str, hall: Hall, language: Language, **values: object) -> str:
    with speaking(language):
        return TEMPLATES.get_template(f"{template}.html.jinja").render(
            values, settings=hall.settings, games=hall.games, languages=hall.languages.values()
        )


def page(request: PageRequest, template: str, status: int = HTTPStatus.OK, **values: object) -> Response[str]:
    html = render(template, hall_of(request), language_of(request), **values)
    return Response(html, status_code=status, media_type=MediaType.HTML, headers=HEADERS)


def message_page(request: PageRequest, message: str, status: int) -> Response[str]:
    """The page keeps trying while the fault is the hall's, so a TV that opens the board in an outage recovers."""
    retry = request.method == "GET" and status >= HTTPStatus.TOO_MANY_REQUESTS
    home = "/admin" if request.url.path.startswith("/admin") else "/"
    return page(request, "message", status, message=message, retry=retry, home=home)


def failure_page(request: PageRequest, status: int) -> Response[str]:
    return message_page(request, FAILURES.get(status, UNREADABLE), status)
