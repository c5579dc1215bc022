"""The checks that no press spends money by accident, and that no deliberate press is lost."""

from typing import Any

from cabinet.contract.game import Game
from cabinet.contract.intents import BIG_BUTTONS, Verb
from cabinet.contract.money import NEW_WALLET
from cabinet.contract.seat import PRICE_SHOWN_MS, QUIET_LAPSES_MS
from cabinet.testing.player import FRAME_MS, Player
from cabinet.ui.seats import plain_id
from cabinet.ui.widgets import Button

TAP_GAP_MS = 200
HOUSE_ANSWERS_MS = 100
MOST_STEPS_TO_A_BET = 20


def no_bet_while_the_control_fills(game: Game[Any], verb: Verb) -> None:
    player = _at_fresh_price(game)
    for _ in range(PRICE_SHOWN_MS // FRAME_MS - 2):
        player.press(verb)
    assert not _has_bet(player), "A fast tap placed a bet. Ask may_spend before staking."


def a_burst_of_enter_waits(game: Game[Any]) -> None:
    player = _at_fresh_price(game)
    for _ in range(QUIET_LAPSES_MS // TAP_GAP_MS):
        _tap(player)
    assert not _has_bet(player), "A burst of Enter ran on into a bet. Ask may_spend before staking."
    for _ in range(3):
        _tap(player)
    assert _has_bet(player), "Someone who keeps tapping Enter is locked out."


def an_early_press_is_kept(game: Game[Any]) -> None:
    """A game whose button has no `fill` is exempt, because it may read `seat.armed` and drop an early press."""
    button = _focused(_at_fresh_price(game))
    if button.fill is None:
        return
    for big_button in (None, *BIG_BUTTONS & {button.shortcut}):
        player = _at_fresh_price(game)
        if big_button:
            player.press(big_button)
        else:
            player.click(plain_id(button.id))
        player.wait(PRICE_SHOWN_MS + HOUSE_ANSWERS_MS)
        assert _has_bet(player), "A press made while the button filled was lost. Ask may_spend, not seat.armed."


def _at_fresh_price(game: Game[Any]) -> Player:
    """Returns a player who has just come back from help, to the button with which Enter would place the first bet."""
    scout, presses = Player(game), 0
    while not _has_bet(_step(scout)):
        presses += 1
        assert presses < MOST_STEPS_TO_A_BET, "Enter alone never placed a bet."
    player = Player(game)
    for _ in range(presses):
        _step(player)
    player.wait(QUIET_LAPSES_MS * 2, HOUSE_ANSWERS_MS)
    player.press(Verb.HELP)
    player.press(Verb.BACK)
    return player


def _step(player: Player) -> Player:
    player.wait(QUIET_LAPSES_MS * 2, HOUSE_ANSWERS_MS)
    _tap(player)
    return player


def _tap(player: Player) -> None:
    player.press()
    player.wait(TAP_GAP_MS - FRAME_MS)


def _focused(player: Player) -> Button:
    button = player.cabinet.top.focus.button
    assert button, "The button that bets must be primary."
    return button


def _has_bet(player: Player) -> bool:
    return bool(player.house.wallet(1) != NEW_WALLET or player.view.money_on_table)
