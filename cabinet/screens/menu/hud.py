"""The menu's controls: a button over each booth, the chosen game's panel, the visitor's card and the wallet."""

from functools import lru_cache

from cabinet.contract.intents import Verb
from cabinet.gfx.layout import Layout, Rect, Shape
from cabinet.language import marked, tr
from cabinet.screens.card.ticket import ticket
from cabinet.screens.menu.palette import THEME
from cabinet.screens.menu.view import Booth, MenuView
from cabinet.ui import icons
from cabinet.ui.parts import SYSTEM_BUTTONS_SIZE, icon_button, system_buttons, wallet
from cabinet.ui.seats import name_tag, station
from cabinet.ui.theme import blended, faded
from cabinet.ui.widgets import (
    CLEAR,
    LEFT,
    RIGHT,
    Button,
    Counter,
    Emphasis,
    Group,
    Icon,
    Label,
    Panel,
    Readout,
    Surroundings,
    Widget,
)

PLAY, CARD = "play", "card"
WALLET_SIZE = (196, 76)
SEAT_WALLET_SIZE, PURSE_PADDING, ROWS_WHEN_TALL = (220, 30), (12, 8), 2
SEAT_NAME_SIZE, SEAT_AMOUNT_SIZE = 17, 22
FOOT_WIDTH, FOOT_HEIGHT, FOOT_GAP, FOOT_RISE = 1240, 152, 14, 6
TICKET_WIDTH, BOXY_TICKET_WIDTH, TALL_TICKET_HEIGHT, TALL_PANEL_HEIGHT = 420, 340, 140, 232
PANEL_PADDING = (22, 10)
PLAY_SIZE, BOXY_PLAY_WIDTH = (210, 72), 120
TITLE_SIZE, PITCH_SIZE, FACT_SIZE = 30, 21, 18
FACT_ICON, CARD_GLOW = 20, 7
MARQUEE_TOPS = {Shape.WIDE: 6, Shape.BOXY: 62, Shape.TALL: 96}
TURNS = ((0, marked("Previous"), icons.LEFTWARD, Verb.BIG_LEFT), (1, marked("Next"), icons.RIGHTWARD, Verb.BIG_RIGHT))
TURN_SHARE, TURN_SIDE = 0.2, 64


def free_area(layout: Layout) -> Rect:
    """The marquee rises between the wallet and the system buttons, where the screen is wide enough."""
    return Rect.between(0, MARQUEE_TOPS[layout.shape], layout.width, _foot(layout)[0].y)


def hud(view: MenuView, surroundings: Surroundings) -> list[Widget]:
    layout = surroundings.layout
    return [
        *(_carousel(view, layout) if layout.tall else _row(view, surroundings)),
        _panel(view.booths[view.chosen], layout, view.at_booths),
        *_wallets(view.wallets, layout),
        system_buttons(layout.safe.place(*SYSTEM_BUTTONS_SIZE, across=1, down=0).moved(dy=8), THEME),
        _card(view, _foot(layout)[0]),
    ]


@lru_cache(maxsize=2)
def _wallets(wallets: tuple[tuple[int, int], ...], layout: Layout) -> tuple[Widget, ...]:
    if len(wallets) == 1:
        purse = layout.safe.place(*WALLET_SIZE, across=0, down=0)
        return Panel(purse), wallet(purse.inset(12, 10), wallets[0][1], THEME, size=34)
    # A tall screen has width to spare, and the marquee close below.
    rows = min(len(wallets), ROWS_WHEN_TALL) if layout.tall else len(wallets)
    width, height = SEAT_WALLET_SIZE
    lines = [Rect(width * (cell // rows), height * (cell % rows), width, height) for cell in range(len(wallets))]
    purse = layout.safe.place(lines[-1].right, rows * height + 2 * PURSE_PADDING[1], across=0, down=0)
    inside = [line.moved(purse.x, purse.y + PURSE_PADDING[1]).inset(PURSE_PADDING[0], 0) for line in lines]
    return Panel(purse), *(_seat_wallet(*owned, line) for owned, line in zip(wallets, inside, strict=True))


def _seat_wallet(seat: int, amount: int, line: Rect) -> Widget:
    name, number = line.columns(None, None)
    counter = Counter("wallet", amount, Label(number, tr("Wallet"), SEAT_AMOUNT_SIZE, align=RIGHT, bold=True))
    return station(seat, (name_tag(name, seat, SEAT_NAME_SIZE), counter))


def _row(view: MenuView, surroundings: Surroundings) -> list[Widget]:
    return [_booth_button(view, number, surroundings) for number in range(len(view.booths))]


def _carousel(view: MenuView, layout: Layout) -> list[Widget]:
    """The chosen booth, with a button over each neighbour that brings it round."""
    stage, booth = free_area(layout), view.booths[view.chosen]
    buttons: list[Widget] = [Button(booth.game, stage, tr(booth.title), emphasis=Emphasis.UNSEEN, primary=True)]
    for across, name, icon, verb in TURNS if len(view.booths) > 1 else ():
        side = stage.place(stage.w * TURN_SHARE, stage.h * 0.6, across, down=1)
        arrow = icon_button(
            name,
            side.place(TURN_SIDE, TURN_SIDE, 0.2 + 0.6 * across, 0.8),
            tr(name),
            icon,
            THEME,
            verb,
            focusable=False,
        )
        buttons += [
            Button(f"{name} booth", side, tr(name), emphasis=Emphasis.UNSEEN, shortcut=verb, focusable=False),
            arrow,
        ]
    return buttons


def _booth_button(view: MenuView, number: int, surroundings: Surroundings) -> Button:
    """The booth itself is the button, and coming forward is its focus ring."""
    booth, layout = view.booths[number], surroundings.layout
    row = free_area(layout).columns(*[None] * len(view.booths))[number]
    top_left = surroundings.anchors.get(f"{booth.game}.top_left", (row.x, row.centre[1]))
    bottom_right = surroundings.anchors.get(f"{booth.game}.bottom_right", (row.right, row.bottom))
    rect = Rect.between(*top_left, *bottom_right)
    name = (Readout(tr(booth.title), tr(booth.pitch)),)
    return Button(booth.game, rect, tr(booth.title), name, emphasis=Emphasis.UNSEEN, primary=number == view.chosen)


def _foot(layout: Layout) -> list[Rect]:
    """Returns the rectangles of the visitor's card and of the chosen game's panel."""
    safe = layout.safe.moved(dy=-FOOT_RISE)
    if layout.tall:
        foot = safe.place(safe.w, TALL_TICKET_HEIGHT + FOOT_GAP + TALL_PANEL_HEIGHT, down=1)
        return foot.rows(TALL_TICKET_HEIGHT, None, gap=FOOT_GAP)
    width = TICKET_WIDTH if layout.shape is Shape.WIDE else BOXY_TICKET_WIDTH
    return safe.place(min(FOOT_WIDTH, safe.w), FOOT_HEIGHT, down=1).columns(width, None, gap=FOOT_GAP)


def _card(view: MenuView, rect: Rect) -> Button:
    """Under the marks it says how the mark that is landing was earned, or else the next one at the chosen booth."""
    cards = view.cards
    wanted = (text for mark, text in cards.booths[view.chosen].goals if any(mark not in has for _, has in cards.seats))
    if cards.landing:
        note = next(tr(text) for booth in cards.booths for mark, text in booth.goals if mark == cards.landing.mark)
    elif view.at_card:
        note = tr("Press to see every goal")
    elif goal := next(wanted, None):
        note = tr("Next: {goal}", goal=tr(goal))
    else:
        full = all(cards.count(marks) == cards.size for _, marks in cards.seats)
        note = tr("Your card is full!") if full else tr("All done here. Try another booth!")
    glow = Panel(rect.inset(-CARD_GLOW), faded(THEME.accent, view.at_card), CLEAR, blur=2 * CARD_GLOW)
    return Button(CARD, rect, tr("Your card"), (glow, ticket(rect, cards, note)), emphasis=Emphasis.BARE)


@lru_cache(maxsize=4)
def _panel(booth: Booth, layout: Layout, at_booths: bool) -> Group:
    panel, color = _foot(layout)[1], booth.theme.accent
    inside = panel.inset(*PANEL_PADDING)
    if layout.tall:
        words, play = inside.rows(None, PLAY_SIZE[1] + 8, gap=16)
        play = play._replace(h=PLAY_SIZE[1])
    else:
        words, play = inside.columns(None, PLAY_SIZE[0] if layout.shape is Shape.WIDE else BOXY_PLAY_WIDTH, gap=12)
        play = play.place(play.w, PLAY_SIZE[1], down=0.6)
    return Group(
        (
            Panel(panel, faded(color, 0.25), blur=18),
            Panel(panel, blended(THEME.panel, color, 0.13), faded(color, 0.8), THEME.panel),
            Group(_words(booth, words), id=booth.game),
            Button(
                PLAY, play, tr("Play"), size=36, emphasis=Emphasis.LOUD, color=color, focusable=False, cap=at_booths
            ),
        )
    )


def _words(booth: Booth, rect: Rect) -> tuple[Widget, ...]:
    title, pitch, honest, best = rect.rows(38, 32, None, None)
    color = booth.theme.accent
    parts: list[Widget] = [
        Label(title, tr(booth.title), TITLE_SIZE, color, LEFT, font=booth.theme.bold),
        Label(pitch, tr(booth.pitch), PITCH_SIZE, align=LEFT),
    ]
    for at, icon, text in ((honest, icons.SEAL, booth.honest_return), (best, icons.STAR, booth.best)):
        mark, line = at.columns(FACT_ICON, None, gap=8)
        parts += [
            Icon(mark.place(FACT_ICON, FACT_ICON), icon, color),
            Label(line, tr(text), FACT_SIZE, THEME.dim, LEFT),
        ]
    return tuple(parts)
