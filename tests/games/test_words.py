"""What the games show and say: no jargon on a main screen, and nothing left in English."""

import re

import pytest

from cabinet.contract.game import find_games
from cabinet.contract.intents import Verb
from cabinet.house.verdict import decode_play
from cabinet.language import tr
from cabinet.testing import Player
from cabinet.testing.languages import ENGLISH_WORD
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES
from cabinet.ui.parts import FINGERPRINT_DIGITS

GAMES = find_games()
JARGON = re.compile(rf"commitment|nonce|ceiling|hazard|\broll|\b[0-9a-f]{{{FINGERPRINT_DIGITS + 1},}}", re.IGNORECASE)
SEED_WITH_SHORT_PLAYS = 11

every_table = pytest.mark.parametrize(("game", "seats"), [(game, seats) for game in GAMES for seats in (1, 3)])


def one_play(player):
    """Lets the bots play to a result, and stops a few times a second."""
    for _ in range(1000):
        player.wait_until(lambda _: True, bot=True, frame_ms=100)
        player.wait_until(lambda _: True, bot=True, frame_ms=100)
        yield
        if player.view.receipt:
            player.wait(2000, frame_ms=100)
            yield
            return
    raise AssertionError("The play never ended.")


@pytest.mark.slow
@every_table
def test_no_main_screen_has_jargon_or_more_hex_than_the_seal_s_fingerprint(game, seats):
    player = Player(game, seats=seats, seed=SEED_WITH_SHORT_PLAYS)
    shown = {line for _ in one_play(player) for line in player.text.split("\n")}
    assert [line for line in shown if JARGON.search(line)] == []


@pytest.mark.slow
@every_table
def test_announcements_pages_records_and_the_pause_menu_s_warnings_are_all_marked(game, seats):
    player, said, game = Player(game, seats=seats, seed=SEED_WITH_SHORT_PLAYS, language="en_XA"), [], GAMES[game]
    player.cabinet.announce = said.append
    texts = {player.cabinet.root.table.leaving(1) for _ in one_play(player)}
    texts |= {*said, game.title, game.pitch, game.honest_return, *game.charts.values()}
    for page in (*game.how_to_play(), *game.odds_tables(), game.record(*decode_play(player.view.receipt, game.rules))):
        texts |= {page.title, *page.paragraphs, *page.header, *(cell for row in page.rows for cell in row)}
    assert said
    assert [text for text in map(tr, texts) if ENGLISH_WORD.search(text)] == []


@pytest.mark.parametrize("game", GAMES)
def test_help_s_pictures_are_legible_in_each_language(game, language):
    player = Player(game, language=language)
    player.press(Verb.HELP)
    player.wait(500, frame_ms=100)
    for size in SCREEN_SHAPES.values():
        player.resize(size)
        assert legibility_faults(player.cabinet) == []
