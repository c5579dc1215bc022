"""Controls and readouts that every game has."""

from functools import lru_cache

from cabinet.contract.intents import Verb
from cabinet.contract.money import CHIPS, chip_text
from cabinet.contract.receipt import Promise
from cabinet.contract.view import View
from cabinet.gfx.canvas import Canvas, Gradient, circle
from cabinet.gfx.layout import Rect
from cabinet.language import marked, tr
from cabinet.ui import icons
from cabinet.ui.theme import Theme, blended, faded
from cabinet.ui.widgets import (
    CENTRE,
    CLEAR,
    LEFT,
    SMALLEST_TEXT,
    Button,
    Counter,
    Emphasis,
    Group,
    Icon,
    Label,
    Panel,
    Readout,
    Slot,
    Widget,
)

__all__ = [
    "CAPTION_SPACING",
    "CHIP_COLORS",
    "CHIP_FACES",
    "CHIP_SPOTS",
    "CHIP_TEXT_SHARE",
    "COMMITMENT_DIGITS",
    "GAP",
    "ICON_SHARE",
    "SEAL",
    "SEAL_SIZE",
    "SLOT_WIDTH",
    "STEP_BUTTON",
    "SYSTEM_BUTTONS",
    "SYSTEM_BUTTONS_SIZE",
    "caption",
    "chip",
    "chip_picker",
    "icon_button",
    "meter",
    "seal",
    "seal_text",
    "system_buttons",
    "wallet",
]

SYSTEM_BUTTONS_SIZE = (160, 48)
SLOT_WIDTH = 104
SYSTEM_BUTTONS = (
    (marked("Help"), Verb.HELP, icons.HELP),
    (marked("Fairness"), Verb.FAIRNESS, icons.SEAL),
    (marked("Pause"), Verb.BACK, icons.PAUSE),
)
ICON_SHARE = 0.5
GAP = 8
CAPTION_SPACING = 0.14
COMMITMENT_DIGITS = 10
CHIP_COLORS = dict(zip(CHIPS, ("#1f5fd0", "#12803f", "#c8202f", "#23202e", "#7428c8"), strict=True))
CHIP_SPOTS = 8
CHIP_TEXT_SHARE = 0.34
STEP_BUTTON = 46
SMALLEST_CHIP = 48
SEAL = "cabinet.seal"
SEAL_SIZE = (96, 32)
SEAL_ICON = 26
RECEIPT_ICON, RECEIPT_PADDING = 14, 5
FINGERPRINT_DIGITS = 4
SEAL_OUTLINE = "M50 6L87 19V48C87 71 70 87 50 95C30 87 13 71 13 48V19Z"
CLOSED_SEAL = Canvas().stroke(SEAL_OUTLINE, 8).fill("M34 46H66V70H34Z").stroke("M40 46V39C40 25 60 25 60 39V46", 7)


def icon_button(
    control: str, rect: Rect, name: str, icon: Canvas, theme: Theme, shortcut: Verb, **state: bool
) -> Button:
    side = min(rect.w, rect.h) * ICON_SHARE
    # The icon sits a little low, to clear the key cap.
    picture = Icon(rect.place(side, side, down=0.6), icon, theme.ink)
    return Button(control, rect, name, (picture,), 0, Emphasis.QUIET, None, shortcut, **state)


@lru_cache(maxsize=16)
def system_buttons(rect: Rect, theme: Theme, *, only_pause: bool = False, focusable: bool = True) -> Group:
    """Help, fairness and pause, in a rectangle of SYSTEM_BUTTONS_SIZE. The cabinet answers them.

    Without `focusable` the arrows pass them by, and only their keys and the pointer reach them.
    """
    places = zip(rect.columns(None, None, None, gap=GAP), SYSTEM_BUTTONS, strict=True)
    buttons = [
        icon_button(f"cabinet.{name.lower()}", at, tr(name), icon, theme, verb, focusable=focusable)
        for at, (name, verb, icon) in places
    ]
    *others, pause = buttons
    return Group((Slot(() if only_pause else tuple(others), rect=rect._replace(w=SLOT_WIDTH)), pause))


def caption(rect: Rect, text: str, color: str, align: float = CENTRE) -> Label:
    """Small, spaced capitals that name the thing beside them."""
    return Label(rect, text.upper(), SMALLEST_TEXT, color, align, spacing=CAPTION_SPACING)


def wallet(rect: Rect, amount: int, theme: Theme, *, size: float = 40, align: float = CENTRE) -> Group:
    """A caption over a number that counts. It draws no panel, and needs a height of `size` + 20."""
    name, number = rect.rows(SMALLEST_TEXT + 2, None)
    counter = Counter("wallet", amount, Label(number, tr("Wallet"), size, theme.ink, align, bold=True))
    return Group((caption(name, tr("Wallet"), theme.dim, align), counter))


def seal_text(promise: Promise) -> str:
    """Returns the start of the commitment, which is enough to recognise it. The fairness panel shows it whole."""
    return tr("Seal {digits} · #{number}", digits=promise.commitment[:COMMITMENT_DIGITS], number=promise.nonce)


def seal(rect: Rect, view: View, theme: Theme, align: float = CENTRE) -> Button:
    """A small seal and its fingerprint, which becomes a Receipt button after a play. Both open the fairness panel."""
    place = rect.place(*SEAL_SIZE, align)
    if view.receipt:
        return _receipt_button(place, theme)
    return _seal(place, view.promise.commitment[:FINGERPRINT_DIGITS], theme)


@lru_cache(maxsize=8)
def _receipt_button(rect: Rect, theme: Theme) -> Button:
    picture, words = rect.inset(RECEIPT_PADDING, 0).columns(RECEIPT_ICON, None, gap=GAP / 2)
    name = Label(words, tr("Receipt"), SMALLEST_TEXT, theme.ink, bold=True)
    look = Icon(picture.place(RECEIPT_ICON, RECEIPT_ICON), icons.QR, theme.ink), name
    return Button(SEAL, rect, name.text, look, shortcut=Verb.FAIRNESS, cap_beside=True)


@lru_cache(maxsize=8)
def _seal(rect: Rect, fingerprint: str, theme: Theme) -> Button:
    picture, words = rect.columns(SEAL_ICON, None, gap=GAP / 2)
    look = (
        Icon(picture.place(SEAL_ICON, SEAL_ICON), CLOSED_SEAL, theme.dim),
        Label(words, fingerprint, SMALLEST_TEXT, theme.dim, LEFT, spacing=CAPTION_SPACING / 2),
    )
    name = tr("Seal {digits}, closed", digits=fingerprint)
    return Button(SEAL, rect, name, look, emphasis=Emphasis.BARE, focusable=False)


def meter(rect: Rect, share: float, color: str, name: str, value: str) -> Group:
    """A bar that is `share` full, such as a clock running down."""
    filled = rect._replace(w=rect.w * max(0.0, min(1.0, share)))
    return Group((Panel(rect, faded(color, 0.2), CLEAR), Panel(filled, color, CLEAR), Readout(name, value)))


def _chip_face(color: str) -> Canvas:
    canvas = Canvas().fill(
        circle(50, 50, 49), Gradient((30, 0), (70, 100), ((0, blended(color, "#ffffff", 0.3)), (1, color)))
    )
    for spot in range(CHIP_SPOTS):
        canvas.fill(
            "M43 1.6Q50 0.4 57 1.6L55.5 12.5H44.5Z", "#f4f0e6", transform=f"rotate({360 * spot / CHIP_SPOTS} 50 50)"
        )
    canvas.fill(circle(50, 50, 35), blended(color, "#000000", 0.3))
    return canvas.stroke(circle(50, 50, 35), 1.6, "#ffffffb0").stroke(circle(50, 50, 48.5), 1.4, "#ffffff60")


CHIP_FACES = {amount: _chip_face(color) for amount, color in CHIP_COLORS.items()}


def chip(rect: Rect, amount: int) -> Group:
    """A casino chip with its value, in a square of 48 units or more."""
    size = max(SMALLEST_TEXT, round(rect.w * CHIP_TEXT_SHARE))
    value = Label(rect.inset(rect.w / 6), chip_text(amount), size, "#ffffff", bold=True)
    return Group((Icon(rect, CHIP_FACES[amount]), value), spoken=tr("Chip: {amount}", amount=value.text))


@lru_cache(maxsize=32)
def chip_picker(rect: Rect, amount: int, theme: Theme) -> Group:
    """A chip between buttons `chip.down` and `chip.up`. It needs a width of its height + 108."""
    side = max(rect.h, SMALLEST_CHIP)
    step = min(STEP_BUTTON, (rect.w - side) / 2), min(STEP_BUTTON, rect.h)
    down, up = (rect.place(*step, across) for across in (0, 1))
    parts: tuple[Widget, ...] = (
        icon_button("chip.down", down, tr("Smaller chip"), icons.MINUS, theme, Verb.CHIP_DOWN),
        chip(rect.place(side, side), amount),
        icon_button("chip.up", up, tr("Larger chip"), icons.PLUS, theme, Verb.CHIP_UP),
    )
    return Group(parts)
