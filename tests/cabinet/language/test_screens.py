"""The cabinet's own screens fit in each language, and hold no text that was never marked."""

from dataclasses import replace
from itertools import product

import pytest

from cabinet.contract.goals import Goals
from cabinet.contract.intents import Verb
from cabinet.input.keys import JoinKey
from cabinet.language.loading import PSEUDO
from cabinet.screens.joining import edge_tab
from cabinet.settings import Settings, with_setting
from cabinet.settings.preferences import Preferences
from cabinet.testing import Player
from cabinet.testing.languages import unmarked_text
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES
from games.tower import GAME

GAMES = {"tower": replace(GAME, title="Help", pitch="Pause", honest_return="Done", goals=Goals())}
"""This game borrows the cabinet's own messages, so any English that remains is the cabinet's fault."""


def screens(player):
    """Opens each screen in turn from the menu, and yields its name."""
    yield "menu"
    player.click("card")
    yield "card"
    player.press(Verb.BACK)
    player.press(Verb.HELP)
    while player.cabinet.overlays:
        yield "help"
        player.press()
    player.press(Verb.FAIRNESS)
    yield "fairness"
    player.click("word")
    yield "lucky word"
    player.press(Verb.BACK)
    player.press(Verb.BACK)
    player.press(Verb.BACK)
    yield "pause"
    for choice in ("Add player", "New wallet", "Options"):
        player.click(choice)
        yield choice
        if choice == "Options":
            player.click("Access")
            yield "Access"
        player.press(Verb.BACK)


def visitor(languages, **options):
    player = Player(language=languages, **options)
    player.cabinet.keys = replace(player.cabinet.keys, joins=(JoinKey(".", "the number pad"),))
    player.send()
    return player


@pytest.mark.parametrize("size", SCREEN_SHAPES.values(), ids=SCREEN_SHAPES)
@pytest.mark.parametrize("seats", [1, 3])
def test_the_screens_are_legible(language, size, seats):
    player = visitor(f"{language},en", size=size, seats=seats)
    assert [f"{name}: {fault}" for name in screens(player) for fault in legibility_faults(player.cabinet)] == []


def test_a_receipt_is_legible(language):
    player = visitor(language, game="tower")
    player.wait_until(lambda view: view.receipt and not view.win_shows, bot=True, frame_ms=100)
    player.press(Verb.FAIRNESS)
    player.wait(400)
    for size, tab in product(SCREEN_SHAPES.values(), ("record", "proof")):
        player.resize(size)
        player.click(tab)
        assert legibility_faults(player.cabinet) == [], (size, tab)


@pytest.mark.parametrize("device", ["the number pad", "the second set of keys"])
def test_the_offer_to_join_for_a_coin_fits_a_tall_screen(language, device):
    settings = with_setting(with_setting(Settings(), "kiosk.enabled", True), "kiosk.free_play", False)
    player = Player(language=language, size=SCREEN_SHAPES["9:16"], preferences=Preferences(settings))
    cabinet = player.cabinet
    (tab,) = edge_tab(cabinet.services, [JoinKey(".", device)], cabinet.top.theme, cabinet.layout, invites=True)
    assert tab.children[0].rect.w <= cabinet.layout.width


def test_an_open_screen_keeps_no_english_after_a_switch():
    player, found = visitor(f"en,{PSEUDO}", games=GAMES), []
    for name in screens(player):
        player.press(Verb.LANGUAGE)
        found += [f"{name}: {text}" for text in unmarked_text(player.cabinet)]
        player.press(Verb.LANGUAGE)
    assert found == []


def test_the_pseudo_language_finds_unmarked_text():
    player = visitor(PSEUDO, games=GAMES)
    player.cabinet.show_banner("Never marked")
    player.send()
    assert unmarked_text(player.cabinet) == ["Never marked"]
