"""From the cabinet's own frames, through zbarimg, to the verdicts of the checker and of `verify`."""

import subprocess

import pygame
import pytest

from cabinet.commands import main
from cabinet.contract.intents import Verb
from cabinet.house.links import link_to
from cabinet.house.signatures import fingerprint
from cabinet.testing.player import Player
from tests.cabinet.house.helpers import RULES
from tests.support.browser import open_checker
from tests.support.codes import URL, longest_receipt, show
from tests.support.visitor import Visitor, kiosk_settings

pytestmark = pytest.mark.browser

SCREENS = (((1280, 720), 0), ((960, 720), 0), ((720, 1280), 0), ((1280, 720), 90))
CAMERA_ZOOM, TILT_DEGREES, FORESHORTENING, BLUR_PIXELS = 2, 12, 0.85, 3


@pytest.fixture(scope="module")
def checker(tmp_path_factory):
    with open_checker(tmp_path_factory.mktemp("checker")) as checker:
        yield checker


def photographed(frame):
    """The frame as a phone might see it: from one side, tilted, and out of focus."""
    slanted = pygame.transform.smoothscale_by(frame, (CAMERA_ZOOM * FORESHORTENING, CAMERA_ZOOM))
    return pygame.transform.gaussian_blur(pygame.transform.rotozoom(slanted, TILT_DEGREES, 1), BLUR_PIXELS)


def scanned(player, folder):
    """Return the one text that every screen gives, both as it is drawn and as it is photographed."""
    texts, path = set(), folder / "frame.bmp"
    for size, rotate in SCREENS:
        player.resize(size, rotate)
        frame = pygame.surfarray.make_surface(player.picture().swapaxes(0, 1))
        for picture in (frame, photographed(frame)):
            pygame.image.save(picture, path)
            command = ["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", path]
            texts.add(subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip())
    [text] = texts
    return text


@pytest.mark.parametrize("game", RULES)
def test_a_result_is_scanned_and_checked(game, checker, tmp_path):
    visitor = Visitor(kiosk_settings(fairness__receipt_url=URL), worlds=True).start(game)
    visitor.wait_until(lambda view: view.receipt, bot=True, frame_ms=100)
    visitor.press(Verb.FAIRNESS)
    visitor.idle(0.3)
    link = scanned(visitor, tmp_path)
    assert link == link_to(visitor.house.play_before(2).result().receipt, RULES[game], URL)
    assert checker.open(link) == "true"
    assert fingerprint(visitor.house.public_key) in checker.text
    assert main(["verify", "--key", visitor.house.public_key, link]) == 0


def test_the_longest_duel_is_scanned_as_a_link(checker, tmp_path):
    visitor = Visitor(kiosk_settings(fairness__receipt_url=URL)).start()
    show(visitor, receipt := longest_receipt())
    link = scanned(visitor, tmp_path)
    assert link == link_to(receipt, RULES["duel"], URL)
    assert checker.open(link) == "partial", "a browser cannot check the beacon's signature"
    assert main(["verify", link]) == 0


def test_plain_text_is_scanned_and_pasted(checker, tmp_path):
    player = Player("tower")
    player.wait_until(lambda view: view.receipt, bot=True, frame_ms=100)
    player.press(Verb.FAIRNESS)
    text = scanned(player, tmp_path)
    checker.visit()
    assert text.startswith("FAIRGROUND1-")
    assert checker.paste(text) == "true"
    assert main(["verify", text]) == 0
