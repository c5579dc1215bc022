import pytest

from cabinet.contract.money import CREDIT, NEW_WALLET
from cabinet.testing import Player, checks
from fairground_dice import GAME


@pytest.mark.parametrize("check", checks(GAME), ids=str)
def test_the_cabinets_checks(check):
    check()


@pytest.mark.parametrize(("side", "winning_faces"), [("low", {1, 2, 3}), ("high", {4, 5, 6})])
def test_a_bet_is_paid_when_the_die_lands(side, winning_faces):
    player = Player(GAME)
    player.wait(500)
    player.click(side)
    player.wait(500)
    assert (player.view.face, player.view.player.wallet) == (None, NEW_WALLET - 25 * CREDIT)

    player.wait_until(lambda view: view.receipt)
    paid = 48_50 if player.view.face in winning_faces else 0
    assert player.view.player.wallet == NEW_WALLET - 25 * CREDIT + paid
    assert f"Rolled {player.view.face}" in player.text


def test_it_speaks_french():
    player = Player(GAME, language="fr")
    assert "Haut 4–6 · 1,94×" in player.text
