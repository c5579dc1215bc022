"""Watches the game on the table, to award stamps and stars and to coach each seat's first play."""

from collections import deque
from typing import Any

from cabinet.contract.card import STAMP, Mark
from cabinet.contract.receipt import Receipt
from cabinet.contract.seat import Seat, names
from cabinet.gfx.layout import Layout
from cabinet.input.keys import Keys
from cabinet.language import marked, tr
from cabinet.screens import coach_line
from cabinet.screens.card import sound
from cabinet.screens.card.marks import FALL_MS
from cabinet.screens.card.view import card_booth
from cabinet.screens.coach_line import CardNews
from cabinet.screens.game import GameScreen
from cabinet.screens.language_tab import below_tab, tab_shows
from cabinet.session.component import SessionComponent, SessionContext
from cabinet.ui.key_caps import caps_for
from cabinet.ui.widgets import Widget

NEWS_DELAY_MS, AFTER_SHOW_MS = 1100, 250
"""News waits to see whether a result has a win show, and then for that show to end."""
NEWS_MS, LAST_NEWS_MS = 1300, 3200


class Coach(SessionComponent):
    def __init__(self, context: SessionContext) -> None:
        super().__init__(context)
        self._judged: Receipt | None = None
        self._news: deque[CardNews] = deque()
        self._news_ms = 0.0
        self._mixer.prepare(sound.CLIPS)

    def update(self, ms: float) -> None:
        screen = self._stack.root
        if not isinstance(screen, GameScreen):
            self._news.clear()
            return
        if (receipt := screen.view.receipt) and receipt is not self._judged:
            self._judged = receipt
            self._award(screen, receipt)
        if screen.view.money_on_table and not receipt:
            self._news.clear()  # The next play has begun. The marks will still land on the card in the menu.
        elif screen.celebrating:
            self._news_ms = -AFTER_SHOW_MS
        elif self._news and not self._stack.overlays:
            self._advance_news(ms)

    def widgets(self, layout: Layout, keys: Keys) -> list[Widget]:
        screen = self._stack.root
        if not isinstance(screen, GameScreen) or screen.celebrating:
            return []
        view, guide = screen.view, screen.presentation.guide
        line = (
            guide.line(view, layout)
            if guide and guide.line
            else coach_line.default_line(screen.presentation.free_area(view, layout))
        )
        if tab_shows(self._services.preferences.languages, screen.mode):
            line = below_tab(line)
        if self._news:
            return [coach_line.news_line(line, self._news[0], self._news_ms)] if self._news_ms >= 0 else []
        stamp = Mark(screen.game.id, STAMP)
        novices = [seat.number for seat in self._players(screen) if stamp not in seat.card.earned]
        if not (guide and novices and (tip := guide.tip(view, keys.of(novices[0])))):
            return []
        caps = [(seat if view.shared else None, caps_for(keys.of(seat), tip.verbs)) for seat in novices]
        return [coach_line.tip_line(line, tr(tip.text), tuple(each for each in caps if each[1]), screen.theme)]

    def _players(self, screen: GameScreen[Any]) -> list[Seat]:
        at_table = {seat.number for seat in screen.view.seats}
        return [seat for seat in self._party.present if seat.number in at_table]

    def _award(self, screen: GameScreen[Any], receipt: Receipt) -> None:
        players, booth = self._players(screen), card_booth(screen.game)
        awards = {seat.number: seat.card.award(screen.game, receipt, seat.number) for seat in players}
        shared, self._news_ms = screen.view.shared, -NEWS_DELAY_MS
        for mark, text in booth.goals:
            if seats := tuple(seat for seat, marks in awards.items() if mark in marks):
                headline = marked("Stamp!") if mark.number == STAMP else marked("Star!")
                self._news.append(CardNews(booth, mark, headline, text, seats if shared else ()))
        offered = self._services.offered
        if full := tuple(seat.number for seat in players if awards[seat.number] and seat.card.is_full(offered)):
            headline, text = marked("Full card!"), marked("Fireworks await in the menu")
            self._news.append(CardNews(booth, booth.marks[STAMP], headline, text, full if shared else ()))

    def _advance_news(self, ms: float) -> None:
        news, before = self._news[0], self._news_ms
        self._news_ms += ms
        if before < FALL_MS <= self._news_ms:
            self._mixer.run([sound.sound_of(news.mark)])
            self._navigator.announce(_spoken(news))
        elif self._news_ms >= (NEWS_MS if len(self._news) > 1 else LAST_NEWS_MS):
            self._news.popleft()
            self._news_ms = 0.0


def _spoken(news: CardNews) -> str:
    words = f"{tr(news.headline)} {tr(news.text)}."
    return tr("{name}: {text}", name=names(news.seats), text=words) if news.seats else words
