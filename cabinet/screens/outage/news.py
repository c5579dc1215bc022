"""Tells visitors what an outage has done to their play and their wallet. It says only what the cabinet knows."""

from typing import NamedTuple

from cabinet.contract.intents import Intent
from cabinet.contract.money import amount_text
from cabinet.language import marked, tr
from cabinet.screens.dialog import Choice, Dialog
from cabinet.screens.screen import Navigator
from cabinet.ui.theme import Theme

WALLET_STAYS = marked("The link to the hall is lost, and your wallet stays on the hall's books.")
PLAY_WILL_SETTLE = marked(
    "The hall settles your play as if you had walked away after the last move that reaches it. A stake that has not"
    " reached it is not taken."
)
NEW_WALLET_HERE = marked("You can play on here with a new wallet.")
OWN_WALLET_HERE = marked("Until the hall is back, you play with the wallet that this cabinet keeps.")
RESULT_KEPT = marked("The hall is not answering. It will be sent the end of your visit when it is back.")
SHOWN_FIRST_MS = 1500


class News(NamedTuple):
    title: str
    sentences: tuple[str, ...]


class NewsDialog(Dialog):
    """It takes no press at first, so that a player who is still tapping does not close it unread."""

    def __init__(self, navigator: Navigator, theme: Theme, news: News) -> None:
        text = " ".join(map(tr, news.sentences))
        super().__init__(navigator, theme, news.title, text, [Choice(marked("OK"), navigator.close)])

    def accepts(self, intent: Intent, *, seated: bool) -> bool:
        return self.age_ms >= SHOWN_FIRST_MS and super().accepts(intent, seated=seated)


PLAY_SETTLED = News(
    marked("The hall has settled your play"),
    (marked("It had lost touch with this cabinet, so it settled the play as if you had walked away."),),
)


def hall_lost(*, in_play: bool, in_kiosk: bool) -> News:
    here = NEW_WALLET_HERE if in_kiosk else OWN_WALLET_HERE
    return News(marked("Playing without the hall"), (WALLET_STAYS, *[PLAY_WILL_SETTLE] * in_play, here))


def back_in_hall(wallet: int) -> str:
    return marked("You are playing in the hall, where your wallet holds {amount}.", amount=lambda: amount_text(wallet))
