"""Decides what visitors see when a linked cabinet loses its hall, and when the cabinet changes houses."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from cabinet.house.remote.hall_link import HallLink
from cabinet.screens.menu import Menu
from cabinet.screens.outage import news
from cabinet.screens.outage.reconnecting import Reconnecting
from cabinet.screens.screen import Screen
from cabinet.session.component import SessionComponent, SessionContext


class Outages(SessionComponent):
    """In each frame the session calls the one method that suits its state."""

    def __init__(self, context: SessionContext, link: HallLink, left_hall: Callable[[], None]) -> None:
        super().__init__(context)
        self._link = link
        self._left_hall = left_hall
        self._overlay: Screen | None = None
        self._visit_start: Future[Any] | None = None
        self._news: news.News | None = None

    @property
    def waiting(self) -> bool:
        """While this is true, no clock may run against the visitor."""
        return self._link.silent

    def describe(self, activity: str) -> None:
        self._link.describe(activity, self._services.notices, self._services.preferences.owner_language)
        self._link.hold_back(self._unseen_nonce)

    def expect_start(self, answer: Future[Any]) -> None:
        """Until the hall has started a party's first visit, there is nothing to wait there for."""
        self._visit_start = answer

    def between_visits(self) -> None:
        self._news = self._visit_start = None
        was_in_hall = self._link.hall
        self._link.follow()
        if was_in_hall and not self._link.hall and self._answers.forget():
            self._navigator.show_banner(news.RESULT_KEPT)

    def during_farewell(self) -> None:
        """The results are waited for as a play is. Once they are showing, nothing else needs the hall at once."""
        if self._stack.switching and self._link.lost:
            self.between_visits()
        elif self._stack.switching and self._link.silent:
            self._show_reconnecting()

    def during_play(self) -> None:
        link, stack = self._link, self._stack
        unstarted = self._visit_start and not self._visit_start.done() and stack.root.between_plays
        if (link.silent or link.lost) and unstarted:
            self._leave_hall()
        elif link.lost:
            self._give_up()
        elif link.take_interruption():
            self._navigator.go(None)
            self._news = news.PLAY_SETTLED
        elif link.silent:
            self._show_reconnecting()
        elif stack.top is self._overlay:
            self._navigator.close()
        elif self._news and stack.takes_input:
            self._navigator.open(news.NewsDialog(self._navigator, stack.root.theme, self._news))
            self._news = None
        elif not (link.hall or self._services.in_kiosk or stack.switching) and isinstance(stack.top, Menu):
            self._return_to_hall()

    @property
    def _unseen_nonce(self) -> int | None:
        """A result has been seen once its receipt is out, the wallets on screen hold it, and no win is being shown."""
        if (view := self._view) is None:
            return None
        if view.receipt is None:
            return view.promise.nonce
        paid = all(seat.wallet == self._house.wallet(seat.number) for seat in view.seats)
        return view.receipt.nonce + (paid and not view.win_shows)

    def _show_reconnecting(self) -> None:
        stack = self._stack
        self._answers.keep_waiting()
        if self._overlay not in stack.overlays:
            stack.root.suspend()
            self._overlay = Reconnecting(self._navigator, stack.root.theme, lambda: self._link.seconds_left)
            self._navigator.show_banner("")
            self._navigator.open(self._overlay)

    def _give_up(self) -> None:
        in_play = self._money_on_table or not self._stack.root.between_plays
        self._navigator.go(None)  # The table leaves first, so that its last moves go to the hall.
        self._leave_hall()
        self._news = news.hall_lost(in_play=in_play, in_kiosk=self._services.in_kiosk)

    def _leave_hall(self) -> None:
        """A kiosk's players go on with new visits, which cost no coin."""
        self._link.leave_hall()
        self._answers.forget()
        self._visit_start = None
        self._left_hall()
        if self._services.in_kiosk:
            for seat in self._party.present:
                self._answers.watch(self._house.start_visit(seat.number), block=True)

    def _return_to_hall(self) -> None:
        """A desktop's visit never ends, so it changes houses at the menu."""
        self._link.follow()
        if self._link.hall:
            wallet = self._house.wallet(self._party.present[0].number)
            self._navigator.show_banner(news.back_in_hall(wallet))
