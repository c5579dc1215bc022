"""`fairground demo`, at a size that takes no time to draw."""

import os
import wave
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from cabinet.commands import main
from cabinet.contract.game import find_games
from cabinet.contract.wins import WinSize
from cabinet.gfx.camera import Shot, frame, volume
from cabinet.gfx.layout import Layout
from cabinet.gfx.scene import Scene, Set
from cabinet.screens.menu.world.scene import GRADE, LIGHTING
from cabinet.screens.sound import PRESS
from cabinet.testing.player import shared_frame_renderer, shared_window
from cabinet.tools.demo.kiosk import picture_kiosk
from cabinet.tools.demo.operator_tour import TOUR
from cabinet.tools.demo.runner import DemoContext, DemoRunner
from cabinet.ui.widgets import Label, walk
from fairground_dice import GAME as DICE
from sfx.commands import Play

LOUD_ENOUGH = 1000
MOMENTS = ("stake", "record")


def files_in_the_users_folders():
    """The graphics driver keeps a cache of its own there."""
    return sorted(Path(os.environ["XDG_DATA_HOME"]).parent.glob("*/fairground/**/*"))


def quick_games(presentable=False):
    """The real tower, but for its world, its sound and its rarer moments, which take most of a demo's time to make."""
    tower = find_games()["tower"]
    layout = Layout(960, 720)
    empty = Scene(
        frame(Shot(volume((-1, 0, -1), (1, 1, 1)), 20), layout, layout.screen), Set([], LIGHTING), [], LIGHTING, GRADE
    )
    world = SimpleNamespace(props=list, update=lambda *_: None, scene=lambda: empty, anchors=dict)
    sound = SimpleNamespace(clips=(), hear=lambda view, cues: [Play(PRESS)] * bool(cues), pause=list)
    moments = {name: tower.present().moments[name] for name in MOMENTS}
    shared = {"everyone": lambda view: view.shared and view.money_on_table}
    presentation = replace(
        tower.present(), world=lambda _: world, sound=lambda: sound, moments=moments, shared_moments=shared
    )
    return {
        "tower": replace(tower, present=lambda: presentation, showcases={WinSize.SMALL: tower.showcases[WinSize.SMALL]})
    }


@pytest.mark.slow
def test_it_pictures_every_moment_of_a_game_records_it_and_writes_nothing_else(tmp_path, monkeypatch, capsys):
    window = shared_window()
    monkeypatch.setattr("cabinet.render.window.Window", lambda *_, **__: window)
    monkeypatch.setattr("cabinet.commands.demo.find_games", quick_games)
    monkeypatch.setattr("cabinet.screens.sound.CLIPS", ())
    monkeypatch.setattr("cabinet.screens.celebration.sounds.CLIPS", ())
    monkeypatch.chdir(tmp_path)
    before, out = files_in_the_users_folders(), tmp_path / "out"
    assert main(["demo", "--out", str(out), "--game", "tower", "--size", "320x240", "--quality", "low"]) == 0

    moments = [*MOMENTS, "pause", "help", "fairness"]
    pictures = [out / f"tower-{number:02}-{name}.png" for number, name in enumerate(moments, 1)]
    pictures += [out / "tower-win-01-small.png", out / "tower-shared-01-everyone.png"]
    recordings = [out / "tower.wav", out / "tower-win.wav", out / "tower-shared.wav"]
    assert set(tmp_path.rglob("*.*")) == {*pictures, out / "contact-sheet.png", *recordings}
    assert capsys.readouterr().out.splitlines() == [*map(str, pictures), str(out / "contact-sheet.png")]
    assert files_in_the_users_folders() == before
    assert {pygame.image.load(picture).size for picture in pictures} == {(320, 240)}
    assert len({picture.read_bytes() for picture in pictures}) == len(pictures)
    for path in recordings:
        with wave.open(str(path)) as recording:
            assert np.frombuffer(recording.readframes(recording.getnframes()), np.int16).max() > LOUD_ENOUGH


@pytest.mark.slow
def test_each_picture_of_the_show_floor_is_of_the_screen_that_it_names(tmp_path, monkeypatch):
    def words_instead(show, name):
        widgets = walk(widget for layer in show.cabinet.frame().layers for widget in layer.widgets)
        return name, [widget.text for widget in widgets if isinstance(widget, Label)]

    monkeypatch.setattr(DemoRunner, "picture", words_instead)
    monkeypatch.setattr("cabinet.tools.demo.visitors.INITIALS", ("BOT",))
    shown = list(
        picture_kiosk(DemoContext(find_games() | {"dice": DICE}, shared_frame_renderer(), tmp_path, 1, loader=None))
    )
    alone = {
        "title": "INSERT A COIN",
        "demonstration": "DEMONSTRATION",
        "how-to-play": "HOW TO PLAY",
        "shared-demonstration": "DEMONSTRATION",
        "scores-today": "BOT",
        "scores-all-time": "ALL-TIME BEST",
        "coin": "1 coin",
        "turn": "Finish",
        "options": "Options",
        "idle-warning": "Still there?",
        "continue": "Continue, or new player?",
        "finish": "Finish your visit?",
        "farewell": "THANKS FOR PLAYING",
        "receipts": "Scan it with your phone",
        "initials": "YOUR INITIALS",
        "signed": "YOU",
    }
    shared = {
        "offer": "Player 2: hold the dot on the number pad to join for one coin",
        "add-player": "Add player",
        "joined": "Clover has joined.",
        "idle-warning": "Press anything to stay.",
        "continue": "New player: 1 coin",
        "finish": "Finish, Clover?",
        "farewell": "Clover’s wallet",
        "initials": "CLOVER’S INITIALS",
    }
    show = {
        "title": "Your sponsor's line goes here, beside their logo",
        "sponsor": "THANK YOU",
        "picture": "PRESS TO PLAY",
        "days-return": "First play",
        "staff-menu": "End this visit",
        "farewell": "Skill",
        "closed": "CLOSED",
    }
    assert [name for name, _ in shown] == [*alone, *shared, *show, *(name for name, _ in TOUR)]
    for (name, words), heading in zip(
        shown, [*alone.values(), *shared.values(), *show.values(), "Operator"], strict=False
    ):
        assert heading in words, name
