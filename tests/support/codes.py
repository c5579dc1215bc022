"""Finds the QR code on the cabinet's screen, and shows receipts that were made by hand."""

from datetime import datetime
from random import Random

from cabinet.house.history import FinishedPlay
from cabinet.house.links import link_to
from cabinet.house.qr import qr_code
from cabinet.screens.fairness.play_list import PlayList
from cabinet.screens.fairness.viewer import ReceiptViewer
from cabinet.ui.widgets import QrCode, walk
from tests.cabinet.house.helpers import RULES
from tests.support.receipts import long_duel, signed, vectors

URL = "https://fair.test/exhibitions/winter-fair/check.html"


def code_on(player):
    return next((widget for widget in walk(player.cabinet.widgets) if isinstance(widget, QrCode)), None)


def shows_code_of(player, receipt, url=""):
    wanted = qr_code(link_to(receipt, RULES[receipt.game], url)).matrix
    return code_on(player).modules == tuple(map(bytes, wanted))


def longest_receipt():
    """Four seats in a long duel, with a beacon, a long cabinet name and a word of 32 four-byte characters."""
    block = f"drand:657413:{vectors('drand')['beacons'][2]['signature']}"
    return signed(
        long_duel(Random(1), block=block, word="\U0001f340" * 32), cabinet="The long gallery, by the east door"
    )


def show(player, receipt):
    cabinet = player.cabinet
    plays = PlayList([FinishedPlay(receipt, datetime.fromisoformat(receipt.ended_at), 0, 0)], 0, cabinet.services)
    cabinet.open(ReceiptViewer(cabinet, cabinet.top.theme, "Receipt", plays, receipt.key, cabinet.close))
    player.wait(300, 100)
