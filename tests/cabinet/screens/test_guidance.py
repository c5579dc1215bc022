"""Help's pictures, the coaching of a first play, and key caps, on each device."""

import re
from dataclasses import replace

import pytest

from cabinet.contract.game import find_games, game_ids
from cabinet.contract.intents import Verb
from cabinet.gfx.layout import Rect
from cabinet.input.bindings import PANEL
from cabinet.input.keys import KEYBOARD, PAD_KEYS, ButtonPlace, JoinKey
from cabinet.input.label_tracker import BARE_POINTER
from cabinet.input.labels import panel_labels, read_layout
from cabinet.screens.help import Help
from cabinet.settings import Settings, with_setting
from cabinet.settings.preferences import Preferences
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES, Player
from cabinet.ui.key_caps import MAPS
from cabinet.ui.typeface import CAP_HEIGHT, text_width, typeset
from cabinet.ui.widgets import Button, Counter, Emphasis, Group, Icon, Label, Panel, walk
from tests.support.visitor import Visitor

DEVICES = {"keyboard": KEYBOARD, "panel": panel_labels(PANEL, read_layout()), "pad": PAD_KEYS, "touch": BARE_POINTER}
KEYBOARD_WORDS = re.compile(r"\b(Ctrl|Alt|Shift|Space|Enter|Esc|F1|[Kk]eys?|[Kk]eyboard|[Nn]umber pad)\b")


def holding(device, game=None, **options):
    player = Player(game, **options)
    player.cabinet.keys = DEVICES[device]
    return player


def over_the_game(player):
    """The coaching line, news of a star and the join tab."""
    return [widget for widget in player.cabinet.frame().layers[-1].widgets if isinstance(widget, Group)]


def tips(player):
    return [group for group in over_the_game(player) if group.id.startswith("tip")]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("game", [None, *game_ids()])
def test_help_opens_on_pictures_and_speaks_only_of_the_device_in_hand(game, device):
    for size in (SCREEN_SHAPES["4:3"], SCREEN_SHAPES["9:16"]):
        player = holding(device, game, size=size)
        player.press(Verb.HELP)
        assert sum(isinstance(each, Icon) and each.rect.w > 200 for each in walk(player.cabinet.widgets)) == 3
        words = ""
        while isinstance(player.cabinet.top, Help):
            assert legibility_faults(player.cabinet) == []
            words += f"{player.text}\n"
            player.press()
        assert "Controls" in words
        assert bool(KEYBOARD_WORDS.findall(words)) == (device == "keyboard"), KEYBOARD_WORDS.findall(words)


@pytest.mark.parametrize(
    ("device", "words", "places"),
    [
        ("keyboard", ["Pick SUN or MOON", "Z", "C"], []),
        ("pad", ["Pick SUN or MOON", "LB", "RB"], []),
        ("panel", ["Pick SUN or MOON"], [ButtonPlace.TOP_RIGHT, ButtonPlace.BOTTOM_LEFT]),
        ("touch", ["Touch SUN or MOON"], []),
    ],
)
def test_the_coach_shows_the_controls_in_hand(device, words, places):
    player = holding(device, "duel")
    player.wait_until(lambda view: view.phase == "bet", bot=True, frame_ms=100)
    parts = list(walk(tips(player)))
    assert [part.text for part in parts if isinstance(part, Label)] == words
    assert [part.canvas for part in parts if isinstance(part, Icon)] == [MAPS[place] for place in places]


def test_a_second_play_is_not_coached():
    player = Player("moles")
    player.wait_until(lambda _: tips(player), bot=True, frame_ms=100)
    player.wait_until(lambda view: view.receipt, bot=True, frame_ms=100)
    player.wait_until(lambda view: not view.receipt, bot=True, frame_ms=100)
    player.wait_until(lambda view: tips(player) or view.receipt, bot=True, frame_ms=100)
    assert not tips(player)


def test_a_touch_screen_is_not_told_to_hold_a_key():
    visitor = Visitor().start()
    assert "hold the dot" in visitor.text
    visitor.touch("cabinet.pause")
    visitor.touch("Add player")
    assert "hold" not in visitor.text.casefold()
    visitor.touch("done")
    visitor.touch("Resume")
    assert "hold" not in visitor.text.casefold()


def in_the_way(player):
    """Every word and button of the HUD."""
    for widget in walk(player.cabinet.widgets):
        if isinstance(widget, Button) and widget.emphasis is not Emphasis.UNSEEN:
            yield widget.id, widget.rect
        elif isinstance(widget, Counter):
            yield widget.id, widget.label.rect
        elif isinstance(widget, Label):
            font, size, lines = typeset(widget, player.cabinet.top.theme)
            for text, left, baseline in lines:
                yield text, Rect(left, baseline - size * CAP_HEIGHT, text_width(font, text, size), size * CAP_HEIGHT)


@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.parametrize("game", game_ids())
def test_a_newcomer_can_read_both_the_first_tip_and_the_language_tab(game, seats):
    settings = with_setting(Settings(), "show.languages", ["en", "fr"])
    player = Player(game, seats=seats, preferences=Preferences(settings))
    player.wait_until(lambda _: tips(player), bot=True, frame_ms=100)
    for size in SCREEN_SHAPES.values():
        player.resize(size)
        (tip,) = tips(player)
        plate = next(part.rect for part in tip.children if isinstance(part, Panel))
        (name,) = (part for part in walk(over_the_game(player)) if isinstance(part, Label) and part.text == "Français")
        assert [text for text, at in (*in_the_way(player), (name.text, name.rect)) if at.inset(1).overlaps(plate)] == []


@pytest.mark.slow
@pytest.mark.parametrize(("languages", "device"), [("en,fr,de", "keyboard"), ("de,fr,es,en", "pad")])
@pytest.mark.parametrize("game", [None, *game_ids()])
def test_the_language_tab_covers_no_word_or_button(game, languages, device):
    player = holding(device, game, language=languages)
    for shape, size in SCREEN_SHAPES.items():
        player.resize(size)
        plate = over_the_game(player)[0].children[0].rect
        assert plate.y < 0
        assert [text for text, at in in_the_way(player) if at.overlaps(plate)] == [], shape


@pytest.mark.slow
@pytest.mark.parametrize("seats", [1, pytest.param(2, marks=pytest.mark.thorough), 4])
@pytest.mark.parametrize("game", game_ids())
def test_tips_news_and_the_join_tab_fit_and_cover_nothing_on_any_screen(game, seats):
    def check():
        for shape, size in SCREEN_SHAPES.items():
            player.resize(size)
            for group in over_the_game(player):
                plate = next(part.rect for part in group.children if isinstance(part, Panel))
                faults.update((shape, group.id, name) for name, at in in_the_way(player) if at.inset(1).overlaps(plate))
                for label in (part for part in walk([group]) if isinstance(part, Label)):
                    font, height, _ = typeset(label, theme)
                    if text_width(font, label.text, height) > label.rect.w + 1:
                        faults.add((shape, label.text, "does not fit"))

    def seen_the_news(view):
        if (showing := (view.phase, *(group.id for group in over_the_game(player)))) not in seen:
            seen.add(showing)
            check()
        return "news" in showing

    player, seen, faults = Player(game, seats=seats), set(), set()
    theme = find_games()[game].present().theme
    player.cabinet.keys = replace(player.cabinet.keys, joins=(JoinKey(".", "the number pad"),))
    player.wait_until(lambda view: seen_the_news(view) or view.receipt, bot=True, frame_ms=100)
    player.wait_until(seen_the_news, frame_ms=100, limit_ms=20_000)
    assert len({name for showing in seen for name in showing if name.startswith("tip")}) >= 2
    assert sorted(faults) == []
