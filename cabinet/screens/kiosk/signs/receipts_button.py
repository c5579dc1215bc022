"""The button on a visit's summary that opens its receipts."""

from cabinet.contract.intents import Verb
from cabinet.gfx.layout import Rect
from cabinet.language import tr
from cabinet.screens.menu.palette import THEME
from cabinet.ui import icons
from cabinet.ui.widgets import Button, Icon, Label

RECEIPTS = "receipts"
WIDTH, PADDING = 220, 14
ICON_SIDE, TEXT_SIZE = 28, 22


def receipts_button(rect: Rect) -> Button:
    picture, words = rect.inset(PADDING, 0).columns(ICON_SIDE, None, gap=PADDING / 2)
    name = Label(words, tr("Your receipts"), TEXT_SIZE, bold=True)
    look = Icon(picture.place(ICON_SIDE, ICON_SIDE), icons.QR, THEME.ink), name
    return Button(RECEIPTS, rect, name.text, look, shortcut=Verb.FAIRNESS)
