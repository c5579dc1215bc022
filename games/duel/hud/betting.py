"""The solo console while a round is open for bets, and while its coins are in the air."""

from functools import lru_cache

from cabinet.contract.money import amount_text, chip_text, payout, price_text
from cabinet.contract.seat import SeatView
from cabinet.gfx.layout import Rect
from cabinet.language import tr
from cabinet.ui import parts
from cabinet.ui.countdown import Countdown
from cabinet.ui.theme import blended, faded
from cabinet.ui.widgets import LEFT, Button, Emphasis, Group, Icon, Label, Panel, Readout, Widget
from games.duel import messages
from games.duel import view as shown
from games.duel.hud.areas import Areas
from games.duel.hud.theme import DISPLAY, MEDALS, SOLID, THEME, card
from games.duel.names import face_name
from games.duel.rules import BETTING_MS, FACES, Face, Wager
from games.duel.style import SIDES
from games.duel.view import DuelView

MEDAL_SHARE = 0.25
PRICE_SIZE = 56
FIGURE_HANG = 9
"""Prices shift left by this much, because each starts with a narrow 1 that is centred in a full digit's width."""
HURRY_SIZE = (150, 42)


def offer(view: DuelView, areas: Areas) -> list[Widget]:
    assert view.prices
    player = view.player
    favourite = view.favourite_of(player.number)
    offered = areas.offer
    places = zip((offered.sun, offered.moon), FACES, strict=True)
    quiet = offered.watch.place(offered.watch.w, parts.STEP_BUTTON)
    return [
        *(_card_button(rect, face, view.prices.of(face), player, face is favourite) for rect, face in places),
        parts.chip_picker(offered.chip, player.chip, THEME),
        bet_countdown(view).ring(offered.clock, THEME),
        Button(shown.WATCH, quiet, tr("Just watch"), size=18, emphasis=Emphasis.QUIET, armed=player.armed),
    ]


def riding(view: DuelView, areas: Areas) -> list[Widget]:
    assert view.prices
    wager = view.wager_of(view.player.number)
    cards = [_counting_card(areas.card(face), face, view.prices.of(face), wager, view.tally(face)) for face in FACES]
    return [*cards, hurry_button(areas.middle, view.hurried)]


def hurry_button(middle: Rect, hurried: bool) -> Button:
    rect = middle.place(*HURRY_SIZE, down=1)
    return Button(shown.HURRY, rect, tr("Hurry"), size=18, emphasis=Emphasis.QUIET, primary=True, selected=hurried)


def _face_card(rect: Rect, face: Face, lines: tuple[str, str, str], lit: bool) -> tuple[Widget, ...]:
    """Draws a card with the face's coin beside three lines: a heading, a large figure and a note."""
    colors, side = SIDES[face], round(rect.w * MEDAL_SHARE)
    picture, text = rect.inset(14, 8).columns(side, None, gap=rect.w * 0.045)
    heading, figure, note = text.rows(22, None, 22)
    figure = figure.moved(dx=-FIGURE_HANG)
    top, bottom, halo = (colors.pale, colors.main, faded(colors.neon, 0.18)) if lit else (THEME.dim, None, None)
    return (
        *_glass(rect, face, lit),
        Icon(picture.place(side, side), MEDALS[face], "#ffffff" if lit else "#8a80a8"),
        Label(heading, lines[0], 20, colors.main if lit else THEME.dim, LEFT, bold=True, spacing=0.04),
        Label(figure, lines[1], PRICE_SIZE, top, LEFT, font=DISPLAY, color_end=bottom, halo=halo),
        Label(note, lines[2], 18, THEME.ink if lit else THEME.dim, LEFT),
    )


def _glass(rect: Rect, face: Face, lit: bool) -> tuple[Widget, ...]:
    colors = SIDES[face]
    if not lit:
        return (card(rect, colors.neon, 0.15),)
    glass = Panel(rect, blended(THEME.panel, colors.neon, 0.3), colors.main, SOLID, edge_width=2)
    return Panel(rect, faded(colors.neon, 0.6), blur=12), glass


def chip_pays(chip: int, price: int) -> str:
    return tr("{chip} pays {amount}", chip=chip_text(chip), amount=amount_text(payout(chip, price)))


def face_button(rect: Rect, face: Face, price: int, seat: SeatView, primary: bool, look: tuple[Widget, ...]) -> Button:
    """Builds the button that backs a face. It is drawn as `look`."""
    control, text = shown.BACK_CONTROLS[face], f"{messages.pays(face, price)}: {chip_pays(seat.chip, price)}"
    return Button(
        control,
        rect,
        text,
        look,
        emphasis=Emphasis.BARE,
        color=SIDES[face].main,
        shortcut=shown.BACK_KEYS[face],
        primary=primary,
        armed=seat.armed,
        fill=seat.fill,
    )


@lru_cache(maxsize=8)
def _card_button(rect: Rect, face: Face, price: int, seat: SeatView, primary: bool) -> Button:
    lines = tr("{face} pays", face=face_name(face)), price_text(price), chip_pays(seat.chip, price)
    return face_button(rect, face, price, seat, primary, _face_card(rect, face, lines, seat.armed))


@lru_cache(maxsize=8)
def _counting_card(rect: Rect, face: Face, price: int, wager: Wager | None, tally: int) -> Group:
    backed = wager is not None and wager.face is face
    lines = tr("{face} pays", face=face_name(face)), price_text(price), tr("No bet")
    if wager and backed:
        lines = tr("Your bet: {face}", face=face_name(face)), price_text(price), chip_pays(wager.stake, price)
    return Group((*_face_card(rect, face, lines, backed), coin_count(face, tally)))


def coin_count(face: Face, tally: int) -> Readout:
    return Readout(tr("{face} coins", face=face_name(face)), str(tally))


def bet_countdown(view: DuelView) -> Countdown:
    return Countdown(tr("Betting closes"), view.clock_ms, BETTING_MS, shown.CLOCK_WARNING_S * 1000)
