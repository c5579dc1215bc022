"""The hall's pages for people: the board, the receipt checker and the staff's page."""

from litestar import Router

from cabinet.hall.pages import admin, assets, board, check

ROUTER = Router(
    "/",
    route_handlers=[board.board_page, board.logo, assets.asset, assets.emblem, check.ROUTER, admin.ROUTER],
    include_in_schema=False,
)
