"""The solo console before a duel, after each strike, and after the knockout."""

import math
import textwrap
from functools import lru_cache

from cabinet.contract.money import net_text
from cabinet.gfx.layout import Rect
from cabinet.ui.theme import Font, faded
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import LEFT, Button, Emphasis, Group, Icon, Label, Readout, Widget
from games.duel import messages
from games.duel import view as shown
from games.duel.hud.areas import CARD_HEIGHT, Areas
from games.duel.hud.betting import hurry_button
from games.duel.hud.theme import DISPLAY, GAIN, MEDALS, THEME, card
from games.duel.rules import Face, Round
from games.duel.style import LILAC, SIDES
from games.duel.view import DuelView, Phase

CONTINUE_SIZE = (300, 64)
PADDING = 12
WIDE_FROM = 320
MEDAL_SIDE, SMALL_MEDAL_SIDE = 54, 32
CARD_PADDING = (16, 10)
SLIM_PADDING = (12, 4)


def lobby(view: DuelView, areas: Areas) -> list[Widget]:
    return [*lobby_cards(view, areas.left, areas.right), _continue_button(areas, shown.START, "Start the duel")]


def review(view: DuelView, played: Round, areas: Areas) -> list[Widget]:
    cards = (
        score_card(areas.left, played, messages.damage(played)),
        _money_card(areas.right, played, view.player.number),
    )
    if view.phase is Phase.REVIEW:
        return [*cards, _continue_button(areas, shown.NEXT_ROUND, "Next round")]
    return [*cards, hurry_button(areas.middle, view.hurried)]


def ending(view: DuelView, areas: Areas) -> list[Widget]:
    totals = view.totals[view.player.number]
    return [
        secret_card(view, areas.left),
        _figure_card(areas.right, totals.net, f"Your net: {messages.bets_won(totals)}"),
        _continue_button(areas, shown.NEW_DUEL, "New duel"),
    ]


def lobby_cards(view: DuelView, left: Rect, right: Rect) -> list[Widget]:
    return [
        _hex_card(left, "This duel's commitment", view.promise.commitment),
        _note_card(right, "The bet", messages.THE_BET),
    ]


def secret_card(view: DuelView, rect: Rect) -> Group:
    assert view.receipt
    return _hex_card(rect, "The secret, revealed", view.receipt.secret)


@lru_cache(maxsize=4)
def _continue_button(areas: Areas, control: str, text: str) -> Button:
    return Button(control, areas.middle.place(*CONTINUE_SIZE, down=0.6), text, (), 28, Emphasis.LOUD, primary=True)


def score_card(rect: Rect, played: Round, note: str) -> Group:
    coins = Readout("Coins", ", ".join(coin.name for coin in played.coins))
    return Group((winner_card(rect, played.winner, messages.score(played), note), coins))


@lru_cache(maxsize=4)
def winner_card(rect: Rect, face: Face, heading: str, note: str) -> Group:
    colors = SIDES[face]
    coin, rest = beside_medal(rect, face)
    first, second = rest.place(rest.w, min(rest.h, 88)).rows(38, None)
    return Group(
        (
            card(rect, colors.neon, 1.5),
            coin,
            Label(first, heading, 34, colors.pale, LEFT, font=DISPLAY, color_end=colors.main),
            Label(second, note, 17, THEME.ink, LEFT, wrap=True),
        )
    )


def beside_medal(rect: Rect, face: Face) -> tuple[Icon, Rect]:
    side = MEDAL_SIDE if rect.w >= WIDE_FROM else SMALL_MEDAL_SIDE
    picture, rest = rect.inset(PADDING, 6).columns(side, None, gap=side / 6)
    return Icon(picture.place(side, side), MEDALS[face]), rest


def _money_card(rect: Rect, played: Round, seat: int) -> Group:
    bet = played.bet_of(seat)
    return _figure_card(rect, bet.paid - bet.stake if bet else 0, messages.money(played, seat))


@lru_cache(maxsize=4)
def _figure_card(rect: Rect, net: int, note: str) -> Group:
    """Shows a net result, which is highlighted only if it is a gain."""
    figure, under = rect.inset(8, CARD_PADDING[1]).rows(None, 28)
    color, halo = (GAIN, faded(GAIN, 0.35)) if net > 0 else (THEME.dim, None)
    backing = card(rect, GAIN, 0.8) if net > 0 else card(rect, LILAC, 0.2)
    return Group((backing, Label(figure, net_text(net), 58, color, font=DISPLAY, halo=halo), Label(under, note, 18)))


def _captioned(rect: Rect, name: str) -> tuple[tuple[Widget, ...], Rect]:
    heading, body = rect.inset(*(CARD_PADDING if rect.h >= CARD_HEIGHT else SLIM_PADDING)).rows(24, None)
    return (card(rect, LILAC, 0.3), Label(heading, name, 18, THEME.accent, LEFT, bold=True)), body


@lru_cache(maxsize=4)
def _hex_card(rect: Rect, name: str, digits: str) -> Group:
    frame, body = _captioned(rect, name)
    rows = math.ceil(text_width(Font.PLEX_MONO, digits, 16) / body.w)
    lines = "\n".join(textwrap.wrap(digits, math.ceil(len(digits) / rows)))
    return Group((*frame, Label(body, lines, 16, THEME.ink, LEFT, font=Font.PLEX_MONO)))


@lru_cache(maxsize=4)
def _note_card(rect: Rect, name: str, note: str) -> Group:
    frame, body = _captioned(rect, name)
    return Group((*frame, Label(body, note, 17, THEME.ink, LEFT, wrap=True)))
