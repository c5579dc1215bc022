"""The hall's pages for people."""

from litestar.types import ControllerRouterHandler

ROUTES: list[ControllerRouterHandler] = []
