"""The hall's pages for people: the board, the receipt checker and the staff's page."""

from litestar import Router
from litestar.types import ControllerRouterHandler

from cabinet.hall.errors import HallError
from cabinet.hall.pages import admin, assets, board, check
from cabinet.hall.pages.rendering import failure_page

ROUTES: list[ControllerRouterHandler] = [
    assets.asset,
    assets.emblem,
    board.logo,
    check.ROUTER,
    Router("/", route_handlers=[board.board_page, admin.ROUTER], exception_handlers={HallError: failure_page}),
]
