"""What the menu's pause menu and a game's have in common, and the offers of a new wallet."""

from collections.abc import Callable, Sequence
from functools import partial

from cabinet.contract.intents import Verb
from cabinet.contract.money import CHIPS, NEW_WALLET, amount_text, chip_text
from cabinet.contract.seat import seat_name
from cabinet.language import marked, tr
from cabinet.language.messages import deferred, sentences
from cabinet.screens.dialog import Choice, Dialog
from cabinet.screens.joining import AddPlayer
from cabinet.screens.options import Options
from cabinet.screens.screen import Navigator
from cabinet.screens.services import PlayerServices
from cabinet.ui.theme import Theme

NEW_WALLET_TERMS = marked(
    "A new wallet takes its place and holds {amount} credits of play money.", amount=lambda: chip_text(NEW_WALLET)
)


def usual_choices(
    navigator: Navigator,
    theme: Theme,
    services: PlayerServices,
    help_: Callable[[], None],
    fairness: Callable[[], None],
) -> list[Choice]:
    choices = [
        Choice(marked("Resume"), navigator.close),
        Choice(marked("Help"), help_, shortcut=Verb.HELP),
        Choice(marked("Fairness"), fairness, shortcut=Verb.FAIRNESS),
        Choice(marked("Options"), lambda: navigator.open(Options(navigator, theme, services))),
    ]
    if services.party.free_seat:
        choices.append(Choice(marked("Add player"), lambda: navigator.open(AddPlayer(navigator, theme, services))))
    if len(services.preferences.languages) > 1:
        choices.append(_language_choice(navigator, services))
    return choices


def _language_choice(navigator: Navigator, services: PlayerServices) -> Choice:
    """It bears the next language's own name, which somebody who cannot read the rest will recognise."""
    preferences = services.preferences
    return Choice(
        deferred(lambda: preferences.languages[1].name), lambda: navigator.show_banner(preferences.choose_language())
    )


def leave_choice(navigator: Navigator, seat: int, pays: str = "") -> Choice:
    """Return the choice by which one player leaves a shared game."""

    def leave_seat() -> None:
        navigator.close()
        navigator.leave_seat(seat)

    return Choice(marked("Leave"), leave_seat, deferred(lambda: f"{tr(pays)} {tr('The others play on.')}".strip()))


def pause_menu(navigator: Navigator, theme: Theme, title: str, choices: Sequence[Choice], seat: int | None) -> Dialog:
    """In a shared game the menu belongs to the `seat` that paused, so that nobody can make another player leave."""
    title = marked("{seat} paused", seat=partial(seat_name, seat)) if seat else title
    return Dialog(navigator, theme, title, "", choices, owner=seat)


def start_again(navigator: Navigator, theme: Theme, seat: int, wallet: int) -> Dialog:
    """The dialog has an owner even for a lone player, since somebody may join while it is open."""
    text = sentences(marked("Your wallet holds {amount}.", amount=partial(amount_text, wallet)), NEW_WALLET_TERMS)
    return Dialog(
        navigator, theme, marked("Start again?"), text, _renew_or_keep(navigator, seat, wallet)[::-1], owner=seat
    )


def out_of_credits(navigator: Navigator, theme: Theme, services: PlayerServices, seat: int, wallet: int) -> Dialog:
    """A kiosk gives no new wallet during a visit, so it offers to finish instead."""
    named = marked("{seat} is out of credits", seat=partial(seat_name, seat))
    title = named if services.party.seat_to_name(seat) else marked("Out of credits")
    reason = marked(
        "Your wallet holds {amount}, and the smallest chip is {chip}.",
        amount=partial(amount_text, wallet),
        chip=partial(chip_text, CHIPS[0]),
    )
    if not services.in_kiosk:
        choices = _renew_or_keep(navigator, seat, wallet)
        return Dialog(navigator, theme, title, sentences(reason, NEW_WALLET_TERMS), choices, owner=seat)
    finish = Choice(marked("Finish"), partial(navigator.finish, seat))
    return Dialog(navigator, theme, title, reason, (finish, Choice(marked("Look around"), navigator.close)), owner=seat)


def _renew_or_keep(navigator: Navigator, seat: int, wallet: int) -> list[Choice]:
    return [
        Choice(marked("New wallet"), partial(navigator.new_wallet, seat, wallet)),
        Choice(marked("Keep this one"), navigator.close),
    ]
