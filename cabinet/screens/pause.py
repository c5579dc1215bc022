"""What the menu's pause menu and a game's have in common, and the offers of a new wallet."""

from collections.abc import Callable, Sequence
from functools import partial

from cabinet.contract.intents import Verb
from cabinet.contract.money import CHIPS, NEW_WALLET, amount_text, chip_text
from cabinet.contract.seat import SEAT_NAMES
from cabinet.screens.dialog import Choice, Dialog
from cabinet.screens.joining import AddPlayer
from cabinet.screens.options import Options
from cabinet.screens.screen import Navigator
from cabinet.screens.services import PlayerServices
from cabinet.ui.theme import Theme

NEW_WALLET_TERMS = f"A new wallet takes its place and holds {chip_text(NEW_WALLET)} credits of play money."


def usual_choices(
    navigator: Navigator,
    theme: Theme,
    services: PlayerServices,
    help_: Callable[[], None],
    fairness: Callable[[], None],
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


def leave_choice(navigator: Navigator, seat: int, pays: str = "") -> Choice:
    """Return the choice by which one player leaves a shared game."""

    def leave_seat() -> None:
        navigator.close()
        navigator.leave_seat(seat)

    return Choice("Leave", leave_seat, f"{pays} The others play on.".strip())


def pause_menu(navigator: Navigator, theme: Theme, title: str, choices: Sequence[Choice], seat: int | None) -> Dialog:
    """In a shared game the menu belongs to the `seat` that paused, so that nobody can make another player leave."""
    return Dialog(navigator, theme, f"{SEAT_NAMES[seat]} paused" if seat else title, "", choices, owner=seat)


def start_again(navigator: Navigator, theme: Theme, seat: int, wallet: int) -> Dialog:
    """The dialog has an owner even for a lone player, since somebody may join while it is open."""
    text = f"Your wallet holds {amount_text(wallet)}. {NEW_WALLET_TERMS}"
    return Dialog(navigator, theme, "Start again?", text, _renew_or_keep(navigator, seat, wallet)[::-1], owner=seat)


def out_of_credits(navigator: Navigator, theme: Theme, services: PlayerServices, seat: int, wallet: int) -> Dialog:
    """A kiosk gives no new wallet during a visit, so it offers to finish instead."""
    title = f"{SEAT_NAMES[seat]} is out of credits" if services.party.seat_to_name(seat) else "Out of credits"
    reason = f"Your wallet holds {amount_text(wallet)}, and the smallest chip is {chip_text(CHIPS[0])}."
    if not services.in_kiosk:
        choices = _renew_or_keep(navigator, seat, wallet)
        return Dialog(navigator, theme, title, f"{reason} {NEW_WALLET_TERMS}", choices, owner=seat)
    finish = Choice("Finish", partial(navigator.finish, seat))
    return Dialog(navigator, theme, title, reason, (finish, Choice("Look around", navigator.close)), owner=seat)


def _renew_or_keep(navigator: Navigator, seat: int, wallet: int) -> list[Choice]:
    return [Choice("New wallet", partial(navigator.new_wallet, seat, wallet)), Choice("Keep this one", navigator.close)]
