"""The plates above the stations of a shared table: the two prices, and who has yet to choose."""

from functools import lru_cache

from cabinet.contract.money import price_text
from cabinet.contract.seat import names
from cabinet.gfx.layout import Rect
from cabinet.language import tr
from cabinet.ui.countdown import ready_countdown
from cabinet.ui.results import another_game
from cabinet.ui.seats import badge
from cabinet.ui.theme import faded
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import LEFT, Group, Label, Panel, Widget
from games.duel import messages
from games.duel.hud import results
from games.duel.hud.areas import PILL_HEIGHT, Areas
from games.duel.hud.betting import PRICE_SIZE, bet_countdown, coin_count
from games.duel.hud.results import PADDING
from games.duel.hud.theme import DISPLAY, SOLID, THEME, card
from games.duel.names import face_name
from games.duel.rules import FACES, Face, Round
from games.duel.style import SIDES
from games.duel.view import DuelView, Phase

PRICE_WIDTH = 144
AWAITED_SIDE, AWAITED_GAP = 18, 3


def widgets(view: DuelView, areas: Areas) -> list[Widget]:
    if view.prices is None:
        return [*results.lobby_cards(areas), *_waiting(view, areas.middle)]
    if view.ending_shown and (champion := view.fighters.champion):
        leave = another_game(areas.card(champion.other).place(*results.ANOTHER_GAME_SIZE))
        return [results.champion_card(areas.card(champion), champion, view.round), leave, *_waiting(view, areas.middle)]
    plates: list[Widget]
    if view.result:
        plates = [_outcome(areas.card(face), face, view.result) for face in FACES]
    else:
        plates = [_price(areas.card(face), face, view.prices.of(face), view.tally(face)) for face in FACES]
    if view.phase is Phase.REVIEW:
        plates.append(another_game(areas.strip.place(results.ANOTHER_GAME_SIZE[0], areas.strip.h), 18))
    return [*plates, *_waiting(view, areas.middle)]


@lru_cache(maxsize=16)
def _price(rect: Rect, face: Face, price: int, tally: int) -> Group:
    colors = SIDES[face]
    coin, rest = results.beside_medal(rect, face)
    name, figure = rest.columns(None, PRICE_WIDTH)
    first, second = name.inset(0, 8).rows(None, None)
    return Group(
        (
            card(rect, colors.neon, 1.5),
            coin,
            Label(first, face_name(face), 22, colors.main, LEFT, bold=True),
            Label(second, tr("pays"), 18, THEME.ink, LEFT),
            Label(figure, price_text(price), PRICE_SIZE, colors.pale, font=DISPLAY, color_end=colors.main),
            coin_count(face, tally),
        ),
        spoken=messages.pays(face, price),
    )


@lru_cache(maxsize=4)
def _outcome(rect: Rect, face: Face, played: Round) -> Group:
    """The winner's plate has the score, and the loser's the damage."""
    if face is played.winner:
        return results.score_card(rect, played, tr("Paid {price}", price=price_text(played.prices.of(face))))
    return results.note_card(rect, messages.damage(played))


def _waiting(view: DuelView, place: Rect) -> list[Widget]:
    """Shows a countdown beside the shapes of the seats that have yet to choose."""
    awaited = tuple(seat.number for seat in view.seats if not seat.ready and not seat.gone)
    countdown = bet_countdown(view) if view.phase is Phase.BET else ready_countdown(view, tr("Play goes on"))
    if not awaited or not countdown:
        return []
    pill, ring = _pill(place, awaited)
    return [pill, countdown.ring(ring, THEME)]


@lru_cache(maxsize=8)
def _pill(place: Rect, awaited: tuple[int, ...]) -> tuple[Group, Rect]:
    # Translators: The shapes of the seats follow.
    words = tr("Waiting for")
    words_width = text_width(THEME.font, words, 16) + AWAITED_GAP
    shapes_width = len(awaited) * (AWAITED_SIDE + AWAITED_GAP)
    whole = place.place(PILL_HEIGHT + 6 + words_width + shapes_width + PADDING, PILL_HEIGHT)
    ring, _, text, shapes, _ = whole.columns(PILL_HEIGHT, None, words_width, shapes_width, PADDING)
    cells = shapes.columns(*[None] * len(awaited))
    backing = Rect.between(ring.centre[0], place.y, whole.right, place.bottom)
    parts: tuple[Widget, ...] = (
        Panel(backing, SOLID, faded(THEME.edge, 0.7), radius=8),
        Label(text, words, 16, THEME.ink, LEFT),
        *(badge(cell.place(AWAITED_SIDE, AWAITED_SIDE, 1), seat) for cell, seat in zip(cells, awaited, strict=True)),
    )
    return Group(parts, spoken=tr("Waiting for {seats}", seats=names(awaited))), ring
