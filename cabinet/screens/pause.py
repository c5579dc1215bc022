"""What the menu's pause menu and a game's have in common, and the offer to a player who has run out."""

from collections.abc import Callable, Sequence
from functools import partial

from cabinet.contract.intents import Verb
from cabinet.contract.money import CHIPS, amount_text, chip_text
from cabinet.contract.seat import SEAT_NAMES
from cabinet.screens.dialog import Choice, Dialog, new_wallet_offer
from cabinet.screens.joining import AddPlayer
from cabinet.screens.options import Options
from cabinet.screens.screen import Navigator, Services
from cabinet.ui.theme import Theme


def usual_choices(
    navigator: Navigator, theme: Theme, services: Services, help_: Callable[[], None], fairness: Callable[[], None]
) -> list[Choice]:
    choices = [
        Choice("Resume", navigator.close),
        Choice("Help", help_, shortcut=Verb.HELP),
        Choice("Fairness", fairness, shortcut=Verb.FAIRNESS),
        Choice("Options", lambda: navigator.open(Options(navigator, theme, services))),
    ]
    if services.party.free_seat:
        choices.append(Choice("Add player", lambda: navigator.open(AddPlayer(navigator, theme, services))))
    return choices


def parting(navigator: Navigator, seat: int, pays: str = "") -> Choice:
    """For one of several."""

    def part() -> None:
        navigator.close()
        navigator.part(seat)

    return Choice("Leave", part, f"{pays} The others play on.".strip())


def pause_menu(navigator: Navigator, theme: Theme, title: str, choices: Sequence[Choice], seat: int | None) -> Dialog:
    """In company it belongs to the `seat` that asked, so that nobody can make another leave."""
    return Dialog(navigator, theme, f"{SEAT_NAMES[seat]} paused" if seat else title, "", choices, owner=seat)


def out_of_credits(navigator: Navigator, theme: Theme, services: Services, wallet: int, seat: int | None) -> Dialog:
    """`seat` is None for a lone player. In a kiosk a new wallet is a new visit, so this one must finish."""
    title = f"{SEAT_NAMES[seat]} is out of credits" if seat else "Out of credits"
    reason = f"Your wallet holds {amount_text(wallet)}, and the smallest chip is {chip_text(CHIPS[0])}."
    if not services.in_kiosk:
        return new_wallet_offer(navigator, theme, title, reason, seat, urged=True)
    finish = Choice("Finish", partial(navigator.new_wallet, seat))
    return Dialog(navigator, theme, title, reason, (finish, Choice("Look around", navigator.close)), owner=seat)
