"""The sponsor's line and logo, and the exhibitor's pictures."""

import struct
import time
import zlib
from random import Random

import pytest
from PIL import ExifTags, Image

from cabinet.contract.card import Card
from cabinet.house.chance import Luck
from cabinet.screens.kiosk.cards import DayCard, PictureCard, SponsorCard
from cabinet.screens.kiosk.farewell import Farewell
from cabinet.screens.kiosk.own_receipts import OwnReceipts
from cabinet.screens.kiosk.scores import Result
from cabinet.screens.kiosk.sign_off import THANKS, Leaver
from cabinet.screens.kiosk.signs.summary import RankLine
from cabinet.screens.picture_files import MOST_CARDS, load_pictures
from cabinet.settings.folders import find_folders
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES
from cabinet.ui.photo import Photo
from tests.support.visitor import Visitor, kiosk_settings

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}"><rect width="{0}" height="{1}" fill="red"/></svg>'
LONGEST_LINE = "Avec le soutien du Musée des sciences, de la Ville et de la Fondation Émile Weiß"


def show(folder, **settings):
    named = {f"show__{name}": value for name, value in settings.items()}
    visitor = Visitor(kiosk_settings(**named), folders=find_folders(folder, None))
    while visitor.cabinet.services.gallery.loading:
        time.sleep(0.01)
        visitor.send()
    return visitor


def skip_to(visitor, card):
    visitor.cabinet.session.attract.move_on()
    visitor.wait(400, 100)
    return visitor if isinstance(visitor.cabinet.root, card) else skip_to(visitor, card)


def photos(visitor):
    return [widget for widget in visitor.cabinet.widgets if isinstance(widget, Photo)]


def assert_legible(visitor):
    for size in SCREEN_SHAPES.values():
        visitor.resize(size)
        assert legibility_faults(visitor.cabinet) == []


def png_claiming(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", b"")


def test_the_sponsor_is_on_the_title_between_games_and_at_the_farewell(tmp_path):
    (tmp_path / "logo.svg").write_text(SVG.format(400, 100))
    visitor = show(tmp_path, sponsor=LONGEST_LINE, logo="logo.svg")

    def finish():
        visitor.start().cabinet.finish(1)
        visitor.settle()

    for go_on in (visitor.send, lambda: skip_to(visitor, SponsorCard), finish):
        go_on()
        assert LONGEST_LINE in visitor.text
        assert [photo.rect.w / photo.rect.h for photo in photos(visitor)] == [pytest.approx(4)]
        assert_legible(visitor)
    assert "THANKS FOR PLAYING" in visitor.text


@pytest.mark.parametrize("ranks", [0, 6])
def test_the_longest_line_fits_a_farewell_that_also_offers_receipts(tmp_path, monkeypatch, ranks):
    monkeypatch.setattr(OwnReceipts, "offered", True)
    (tmp_path / "logo.svg").write_text(SVG.format(400, 100))
    visitor = show(tmp_path, sponsor=LONGEST_LINE, logo="logo.svg").start()
    visitor.finish()
    lines = (RankLine("Whack-A-Mole: 120 points at Frantic", "No. 5 of all time", "#ffffff"),) * ranks
    results = [(Leaver(), Result(1, 100_000, lines, 1, Card(), Luck(5000, -150, 150, 0, 100)))]
    visitor.cabinet.open(Farewell(visitor.cabinet, visitor.cabinet.services, None, THANKS, results))
    visitor.settle()
    assert LONGEST_LINE in visitor.text
    assert_legible(visitor)


def test_each_picture_takes_its_turn_and_is_drawn_upright_in_its_own_colours(tmp_path):
    (cards := tmp_path / "cards").mkdir()
    sideways, exif = Image.new("RGB", (200, 100), "#0000ff"), Image.Exif()
    sideways.paste("#ff0000", (0, 0, 100, 100))
    exif[ExifTags.Base.Orientation] = 6
    sideways.save(cards / "1 phone.JPG", exif=exif)
    Image.new("RGBA", (8, 8), "#00ff00").save(cards / "2.png")
    (cards / "._1 phone.JPG").write_text("macOS leaves these behind")
    visitor = skip_to(show(tmp_path, cards="cards"), PictureCard)
    visitor.settle()
    [photo], pixels = photos(visitor), visitor.picture()
    x, y = map(int, photo.rect.centre)
    assert photo.rect.h == pytest.approx(2 * photo.rect.w)
    assert [*pixels[y - 100, x], *pixels[y + 100, x]] == pytest.approx([255, 0, 0, 0, 0, 255], abs=3)
    assert [photos(skip_to(visitor, PictureCard))[0].name for _ in range(2)] == ["2", "1 phone"]
    assert visitor.cabinet.services.notices == []


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("gone.png", None, "no such file"),
        ("text.png", b"hello", "damaged"),
        ("cut.png", png_claiming(10, 10), "damaged"),
        ("wide.png", png_claiming(10_000, 10_000), "million pixels"),
        ("vast.png", png_claiming(60_000, 60_000), "million pixels"),
        ("long.svg", b" " * 1_000_001, "larger than 1 MB"),
        ("text.svg", b"hello", "damaged"),
        ("words.svg", b'<svg width="9" height="9"><text>Hi</text></svg>', "nothing in it"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_that_cannot_be_used_is_skipped_with_a_notice(tmp_path, name, content, cause):
    if content:
        (tmp_path / name).write_bytes(content)
    visitor = show(tmp_path, logo=name)
    [notice] = visitor.cabinet.services.notices
    assert name in notice
    assert cause in notice
    assert photos(visitor) == []


@pytest.mark.parametrize("suffix", ["png", "jpg"])
def test_no_damage_to_a_file_stops_the_cabinet(tmp_path, suffix):
    file, random, exif = tmp_path / f"logo.{suffix}", Random(1), Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.radial_gradient("L").resize((16, 16)).save(file, exif=exif)
    whole = file.read_bytes()
    for _ in range(150):
        place = random.randrange(len(whole))
        file.write_bytes(whole[:place] + random.randbytes(2) + whole[place + 2 :])
        pictures = load_pictures(file.name, "", tmp_path)
        assert bool(pictures.logo) != bool(pictures.problems)


def test_a_16_bit_grey_keeps_its_shade(tmp_path):
    Image.new("I;16", (2, 2), 0x8000).save(tmp_path / "grey.png")
    assert load_pictures("grey.png", "", tmp_path).logo.surface.get_at((0, 0)) == (128, 128, 128, 255)


def test_a_missing_or_crowded_folder_is_named(tmp_path):
    assert "cannot be read" in load_pictures("", "cards", tmp_path).problems[0]
    for number in range(MOST_CARDS + 1):
        Image.new("RGB", (2, 2)).save(tmp_path / f"{number}.png")
    pictures = load_pictures("", ".", tmp_path)
    assert (len(pictures.cards), "Only the first" in pictures.problems[0]) == (MOST_CARDS, True)


def test_a_white_logo_gets_a_dark_ground_and_a_black_one_does_not(tmp_path):
    for color in ("white", "black"):
        ring = f'<circle cx="50" cy="50" r="40" fill="none" stroke="{color}" stroke-width="9"/>'
        (tmp_path / "logo.svg").write_text(f'<svg width="100" height="100">{ring}</svg>')
        assert load_pictures("logo.svg", "", tmp_path).logo.needs_dark_ground == (color == "white")


def test_the_days_card_invites_the_first_play(tmp_path):
    visitor = skip_to(show(tmp_path), DayCard)
    assert "Nobody has played" in visitor.text
    assert_legible(visitor)
