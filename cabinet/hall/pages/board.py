"""The board: today's leaders, big wins and the hall's return, for a TV or a phone."""

import asyncio
import base64
import hashlib
import logging
from collections.abc import Sequence
from functools import cache
from http import HTTPStatus
from typing import NamedTuple

from litestar import MediaType, Response, get
from litestar.exceptions import NotFoundException

from cabinet.hall.pages.assets import VERSION
from cabinet.hall.pages.rendering import HEADERS, PageRequest, language_of, render
from cabinet.hall.pages.standings import Standings, StandingsReader
from cabinet.hall.worker import Hall, hall_of
from cabinet.house.charts import Entry
from cabinet.house.scores import WALLET_CHART, Chart
from cabinet.language import Language, speaking, tr
from cabinet.reports.chart_names import chart_unit, charts_of, game_title
from cabinet.reports.page import masthead_from
from cabinet.reports.wording import USUAL_DEVIATIONS

FRESH_MS = 400
"""Every viewer gets the same reading for this long after it ends, which leaves the processor to the bets."""
HUES = 4
"""board.css has this many colours, which the games take in turn."""
LOGO_HEADERS = {"Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"}
"""An SVG file that is opened by itself could otherwise run a script as the hall."""

log = logging.getLogger(__name__)


class Card(NamedTuple):
    id: str
    chart: Chart
    title: str
    unit: str
    entries: Sequence[Entry]


class Rendered(NamedTuple):
    html: str
    etag: str


class Board:
    """One worker's copy of the board. It is read only while somebody is looking, and rendered once in each language."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self.masthead = masthead_from(hall.settings, hall.folders.config_file.parent)
        if self.masthead.logo_fault:
            log.warning(self.masthead.logo_fault)
        offered = {name: game for name, game in hall.games.items() if name in hall.settings.kiosk.games}
        self._prize = hall.settings.show.prize_chart
        self._charts = sorted(charts_of(offered), key=lambda chart: chart != self._prize)
        self._layout = _digest(repr((VERSION, self.masthead, self._prize, self._charts)))
        """The script loads the whole page again when this changes."""
        self._reader = StandingsReader(self._charts, hall.settings.show.days)
        self._lock = asyncio.Lock()
        self._fresh_ms = range(0)
        self._standings: Standings | None = None
        self._pages: dict[str, Rendered] = {}

    async def page(self, language: Language) -> Rendered:
        async with self._lock:
            standings = self._standings
            if standings is None or self._hall.now() not in self._fresh_ms:
                standings = await self._read()
            if standings != self._standings:
                self._standings, self._pages = standings, {}
            if language.code not in self._pages:
                html = self._render(standings, language)
                self._pages[language.code] = Rendered(html, f'"{_digest(html)}"')
            return self._pages[language.code]

    async def _read(self) -> Standings:
        began = self._hall.now()
        standings = await self._hall.read(self._reader.read, began)
        self._fresh_ms = range(began, self._hall.now() + FRESH_MS)
        return standings

    def _render(self, standings: Standings, language: Language) -> str:
        """The first chart is featured: the prize chart if there is one, and otherwise the richest wallets."""
        with speaking(language):
            featured, *cards = (self._card(chart, standings.charts[chart]) for chart in self._charts)
        return render(
            "board",
            self._hall,
            language,
            layout=self._layout,
            masthead=self.masthead,
            standings=standings,
            featured=featured,
            has_prize=featured.chart == self._prize,
            cards=cards,
            hues={game: number % HUES for number, game in enumerate(self._hall.games)},
            usual_deviations=USUAL_DEVIATIONS,
        )

    def _card(self, chart: Chart, entries: Sequence[Entry]) -> Card:
        games, name = self._hall.games, "-".join(filter(None, ("chart", *chart)))
        if chart == WALLET_CHART:
            return Card(name, chart, tr("Richest wallet"), tr("at the finish"), entries)
        return Card(name, chart, game_title(chart[0], games), chart_unit(chart, games), entries)


@cache
def board_of(hall: Hall) -> Board:
    return Board(hall)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@get("/")
async def board_page(request: PageRequest) -> Response[str]:
    html, etag = await board_of(hall_of(request)).page(language_of(request))
    headers = HEADERS | {"Cache-Control": "no-cache", "ETag": etag}
    if etag in request.headers.get("if-none-match", ""):
        return Response("", status_code=HTTPStatus.NOT_MODIFIED, headers=headers)
    return Response(html, media_type=MediaType.HTML, headers=headers)


@get("/logo")
async def logo(request: PageRequest) -> Response[bytes]:
    kind, _, content = board_of(hall_of(request)).masthead.logo.removeprefix("data:").partition(";base64,")
    if not content:
        raise NotFoundException
    return Response(base64.b64decode(content), media_type=kind, headers=LOGO_HEADERS)
