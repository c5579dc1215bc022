"""A receipt's QR code, and the words that say what to do with it."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from segno import DataOverflowError

from cabinet.contract.receipt import Receipt
from cabinet.gfx.layout import Rect
from cabinet.house.links import link_to
from cabinet.house.qr import qr_code
from cabinet.language import tr
from cabinet.screens.services import OperatorServices, PlayerServices
from cabinet.ui import icons
from cabinet.ui.theme import Theme, faded
from cabinet.ui.widgets import CLEAR, LEFT, QUIET_MODULES, TOP, Icon, Label, Panel, QrCode, Readout, Widget

LEAST_SIDE = 420
"""Every layout gives the code a square of at least this many grid units."""
SMALLEST_MODULE = 3
MOST_MODULES = LEAST_SIDE // SMALLEST_MODULE - 2 * QUIET_MODULES
HEADLINE_SIZE, HEADLINE_HEIGHT = 32, 46
TEXT_SIZE, TIGHT_TEXT_SIZE = 22, 18
ROOMY_FROM = 200
MISSING_ICON = 140


@dataclass(frozen=True)
class ReceiptCode:
    modules: tuple[bytes, ...]
    """The code's rows. There are none if the receipt is too long for a code that a phone could read."""
    checker_url: str
    """The address that the link begins with, or "" if the code is plain text."""


def code_for(receipt: Receipt, services: PlayerServices | OperatorServices) -> ReceiptCode:
    url = services.preferences.settings.fairness.receipt_url or services.house.checker_url or ""
    game = services.games.get(receipt.game)
    try:
        rows = qr_code(link_to(receipt, game.rules if game else None, url)).matrix
    except DataOverflowError:
        rows = ()
    return ReceiptCode(tuple(map(bytes, rows)) if len(rows) <= MOST_MODULES else (), url)


def picture(code: ReceiptCode, area: Rect, theme: Theme) -> list[Widget]:
    side = min(area.w, area.h)
    square = area.place(side, side)
    if code.modules:
        return [QrCode(square, code.modules), Readout(tr("QR code"), tr("The receipt of this play"))]
    return [Panel(square, CLEAR), Icon(square.place(MISSING_ICON, MISSING_ICON), icons.QR, faded(theme.dim, 0.3))]


def instructions(code: ReceiptCode, area: Rect, theme: Theme) -> list[Widget]:
    headline = tr("Scan it with your phone") if code.modules else tr("Too long for a code")
    above, below = area.rows(HEADLINE_HEIGHT, None)
    size = TEXT_SIZE if area.h >= ROOMY_FROM else TIGHT_TEXT_SIZE
    return [
        Label(above, headline, HEADLINE_SIZE, theme.accent, LEFT, bold=True),
        Label(below.inset(0, 4), _advice(code), size, align=LEFT, down=TOP, wrap=True),
    ]


def _advice(code: ReceiptCode) -> str:
    if not code.modules:
        return tr(
            "This receipt holds more than a phone could read from the screen. It is safe in the ledger, and this"
            " machine's owner can get it with fairground history."
        )
    if not code.checker_url:
        return tr(
            "This code is plain text, not a link. Copy the text and keep it: it is your whole receipt. A Fairground"
            " checker page or fairground verify can check it later."
        )
    return tr(
        "Point the camera at the code, and open the link to {host}. Your phone works this play out again."
        " The link is your receipt to keep.",
        host=urlsplit(code.checker_url).hostname,
    )
