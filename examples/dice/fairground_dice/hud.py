"""The controls and readouts, as a pure function of the view."""

from cabinet.contract.intents import Verb
from cabinet.contract.money import price_text
from cabinet.gfx.layout import Layout, Rect
from cabinet.language import tr
from cabinet.ui import parts, results
from cabinet.ui.theme import Corner, Font, Theme
from cabinet.ui.widgets import LEFT, Button, Emphasis, Label, Panel, Surroundings, Widget
from fairground_dice.rules import PRICE, SIDE_NAMES, SIDES
from fairground_dice.view import BIG_BUTTON_SIDES, DiceView, Phase

THEME = Theme(
    font=Font.CHAKRA,
    bold=Font.CHAKRA_BOLD,
    ink="#fff8e8",
    dim="#b8c8c0",
    panel="#0a1814ee",
    edge="#8a7038",
    accent="#ffc850",
    on_accent="#1a1204",
    warning="#ff9070",
    corner=Corner.ROUND,
    radius=14,
)
HEADER_HEIGHT, CONTROLS_SIZE, GAP = 60, (680, 104), 20
WALLET_WIDTH, CHIP_PICKER_WIDTH, ROLLED_WIDTH, BUTTON_WIDTH = 190, 176, 100, 156


def _rows(layout: Layout) -> list[Rect]:
    return layout.safe.rows(HEADER_HEIGHT, None, CONTROLS_SIZE[1], gap=GAP)


def free_area(view: DiceView, layout: Layout) -> Rect:
    return _rows(layout)[1]


def hud(view: DiceView, surroundings: Surroundings) -> list[Widget]:
    header, _, footer = _rows(surroundings.layout)
    wallet, seal, system = header.columns(WALLET_WIDTH, None, WALLET_WIDTH, gap=GAP)
    panel = footer.place(*CONTROLS_SIZE)
    return [
        parts.wallet(wallet, view.player.wallet, THEME, align=LEFT),
        parts.seal(seal, view, THEME),
        parts.system_buttons(system.place(*parts.SYSTEM_BUTTONS_SIZE, across=1), THEME),
        Panel(panel),
        *_controls(view, panel.inset(GAP)),
    ]


def _controls(view: DiceView, area: Rect) -> list[Widget]:
    if view.phase is Phase.BET:
        chip, *places = area.columns(CHIP_PICKER_WIDTH, None, None, gap=GAP)
        bets = [_bet_button(view, verb, place) for verb, place in zip(BIG_BUTTON_SIDES, places, strict=True)]
        return [parts.chip_picker(chip, view.player.chip, THEME), *bets]
    if view.phase is Phase.ROLL:
        return [Label(area, tr("Your call: {side}", side=tr(SIDE_NAMES.get(view.side, ""))), 32, bold=True)]
    rolled, net, leave, again = area.columns(ROLLED_WIDTH, None, BUTTON_WIDTH, BUTTON_WIDTH - 2 * GAP, gap=GAP / 2)
    return [
        Label(rolled, tr("Rolled {face}", face=view.face), 24, align=LEFT, bold=True),
        results.net_result(net, view.stake, view.paid, THEME),
        results.another_game(leave),
        Button("again", again, tr("Again"), emphasis=Emphasis.LOUD, primary=True),
    ]


def _bet_button(view: DiceView, verb: Verb, place: Rect) -> Button:
    side, seat = BIG_BUTTON_SIDES[verb], view.player
    text = f"{tr(SIDE_NAMES[side])} {SIDES[side][0]}–{SIDES[side][-1]} · {price_text(PRICE)}"
    is_last_call = side == (view.side or "high")
    return Button(
        side,
        place,
        text,
        size=22,
        emphasis=Emphasis.LOUD,
        shortcut=verb,
        primary=is_last_call,
        armed=seat.armed,
        fill=seat.fill,
    )
