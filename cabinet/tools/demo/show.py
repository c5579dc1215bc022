"""Takes pictures of an exhibitor's own show: a sponsor, picture cards, the staff menu and closing time."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pygame

from cabinet.contract.intents import FIRST_SEAT, Intent, Verb
from cabinet.gfx.canvas import Canvas, Gradient, circle, star
from cabinet.house.local import LocalHouse
from cabinet.screens.gallery import Gallery
from cabinet.screens.kiosk.cards import PLOT_DRAWN_MS, DayCard, PictureCard, SponsorCard, games_of_luck
from cabinet.screens.schedule import Schedule
from cabinet.settings import Settings
from cabinet.settings.schema import KioskSettings, ShowSettings
from cabinet.tools.demo.runner import DemoContext, DemoRunner
from cabinet.tools.demo.visitors import BotVisitors
from cabinet.ui.photo import Picture, ShowPictures

STAFF_PIN = "2468"
SETTINGS = Settings(
    kiosk=KioskSettings(enabled=True, title="THE FESTIVAL OF CHANCE", pin="1357", staff_pin=STAFF_PIN),
    show=ShowSettings(sponsor="Your sponsor's line goes here, beside their logo", hours="10:00-23:00"),
)
PICTURE_WIDTH = 900


def picture_show(context: DemoContext, house: LocalHouse, visitors: BotVisitors) -> Iterator[Path]:
    gallery = Gallery(ShowPictures(_picture("logo", _logo()), (_picture("poster", _poster()),)))
    services = replace(context.services(SETTINGS, house), gallery=gallery, schedule=Schedule(clock=visitors.clock))
    services.schedule.set_by_hand(SETTINGS.show, is_open=True)
    runner = DemoRunner(context, "show", services)
    runner.settle()
    yield runner.picture("title")
    for name, card in (("sponsor", SponsorCard), ("picture", PictureCard), ("days-return", DayCard)):
        if card is DayCard and not games_of_luck(services):
            continue
        runner.skip_to(card)
        runner.wait(PLOT_DRAWN_MS if card is DayCard else 0)
        yield runner.picture(name)
    runner.press(Intent(Verb.PRESS))
    visitors.play(house, [FIRST_SEAT])
    runner.press(Intent(Verb.OPERATOR, held=True))
    runner.press(Intent(Verb.TYPE, text=STAFF_PIN), Intent(Verb.PRESS, control="ok"))
    yield runner.picture("staff-menu")
    for control in ("Close now", "Close", "End this visit", "End the visit"):
        runner.press(Intent(Verb.PRESS, control=control))
    runner.settle()
    yield runner.picture("farewell")
    runner.press(Intent(Verb.BACK))
    runner.settle()
    yield runner.picture("closed")


def _picture(name: str, canvas: Canvas) -> Picture:
    pixels = canvas.pixels(PICTURE_WIDTH)
    surface = pygame.image.frombytes(pixels.tobytes(), (PICTURE_WIDTH, len(pixels)), "RGBA")
    return Picture(name, surface.premul_alpha(), needs_dark_ground=False)


def _logo() -> Canvas:
    return Canvas().fill(circle(50, 50, 49), "#14679c").fill(star(50, 53, 36, 15, 5), "#ffd75e")


def _poster() -> Canvas:
    sky = Gradient((0, 0), (0, 100), ((0, "#27346e"), (0.7, "#f08a5d")))
    return (
        Canvas(160, 100)
        .fill("M0 0H160V100H0Z", sky)
        .fill(circle(108, 58, 20), "#ffe3a1")
        .fill("M0 72L38 38L70 68L96 56L160 78V100H0Z", "#4a3168")
        .fill("M0 86Q50 66 92 84T160 80V100H0Z", "#20173a")
    )
