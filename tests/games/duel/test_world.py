"""The pit as it is seen: the faces on the coins, and where the camera puts them."""

from dataclasses import replace
from itertools import combinations, groupby

import numpy as np
import pytest
from pyglm import glm

from cabinet.contract.intents import Intent, Verb
from cabinet.gfx.canvas import Canvas
from cabinet.gfx.layout import Shape
from cabinet.house.seal import Seal
from cabinet.language import load_language, speaking
from cabinet.testing.player import SCREEN_SHAPES, Player, render
from cabinet.ui.widgets import Button, Icon, Label, Panel, walk
from games.duel import GAME
from games.duel import view as shown
from games.duel.hud.areas import free_area
from games.duel.rules import FACES, FULL_SHIELD, MOON, SUN
from games.duel.style import PATHS
from games.duel.view import Phase
from games.duel.world import poses, scoreboard
from games.duel.world.coin_model import HALF_THICKNESS, INSIGNIA_FIT
from games.duel.world.coin_motion import coins_of
from games.duel.world.placement import BOARD_ASPECT, PLACEMENTS, placement_for
from games.duel.world.scoreboard import STATUSES, page, pages_of
from games.duel.world.shield import cell_centres, share_left
from games.duel.world.shots import Angle
from games.duel.world.skeleton import ANKLE_HEIGHT, REAR, Bone, bones_of
from tests.games.duel.playing import Duel, scripted_rules

pytestmark = pytest.mark.slow

LONG_FRAME_MS = 100


def seated(*tosses, **options):
    return Player("duel", worlds=True, games={"duel": replace(GAME, rules=scripted_rules(*tosses))}, **options)


def all_press(player, verb=Verb.PRESS):
    player.send(*(Intent(verb, seat.number) for seat in player.view.seats))


def back_sun(player):
    all_press(player)
    player.wait_until(lambda view: view.phase is Phase.BET and view.player.armed, frame_ms=LONG_FRAME_MS)
    all_press(player, Verb.BIG_LEFT)


def hurry_to_review(player):
    player.press()
    player.wait_until(lambda view: view.phase is Phase.REVIEW, frame_ms=LONG_FRAME_MS)


def outline(coin, camera):
    """Of the ball that holds a coin however it is turned."""
    right, up = (glm.row(camera.view, axis).xyz * coin.radius for axis in (0, 1))
    return camera.bounds([coin.at - right - up, coin.at + right + up])


def face_in(picture, rect):
    """Judged by shape alone, in grey, and then by colour alone."""
    side = round(rect.w)
    patch = picture[round(rect.y) :, round(rect.x) :][:side, :side].astype(float)
    down, across = np.mgrid[-1 : 1 : side * 1j, -1 : 1 : side * 1j]
    field = np.hypot(down, across) < 0.72
    masks = {face: Canvas().fill(PATHS[face], transform=INSIGNIA_FIT).mask(side)[field] for face in FACES}
    likeness = {face: np.corrcoef(patch.mean(axis=2)[field], mask)[0, 1] for face, mask in masks.items()}
    by_shape = max(FACES, key=likeness.get)
    assert likeness[by_shape] > 0.4, likeness
    red, _, blue = patch[field].mean(axis=0)
    return by_shape, SUN if red > blue else MOON


def test_each_coin_shows_its_sealed_face_in_the_rendered_picture():
    secret = "07" * 32
    player = Player("duel", worlds=True, secrets=iter([secret, "08" * 32]).__next__)
    back_sun(player)
    seal = Seal(game="duel", secret=secret, nonce=player.view.promise.nonce)
    sealed = [FACES[seal.pick(draw, 2)] for draw in range(5)]
    assert set(sealed) == {SUN, MOON}
    hurry_to_review(player)
    # The set lies behind the coins, and compiling and baking it would take most of the test's time.
    frame = player.cabinet.frame()
    picture = render(replace(frame, scene=replace(frame.scene, set=replace(frame.scene.set, draws=()))), player.display)
    seen = [face_in(picture, outline(coin, player.world.camera)) for coin in player.world.coins]
    assert seen == [(face, face) for face in sealed]


@pytest.mark.parametrize("size", SCREEN_SHAPES.values(), ids=SCREEN_SHAPES)
@pytest.mark.parametrize("seats", [1, pytest.param(2, marks=pytest.mark.thorough), 4])
def test_no_coin_leaves_the_frame_or_goes_under_the_hud_or_the_scoreboard(size, seats):
    player = seated("MMMMM", "SMSMS", "SSSSM", size=size, seats=seats)
    layout, phases = player.display.layout, set()
    placement = placement_for(layout, free_area(player.view, layout))
    reach = glm.vec3(placement.board_width, placement.board_width / BOARD_ASPECT, 0) / 2
    for _ in range(3):
        back_sun(player)
        while not player.view.result:
            phases.add(player.view.phase)
            camera, shake = player.world.camera, player.world.scene().grade.shake
            widgets = walk(player.cabinet.widgets)
            covers = [each.rect for each in widgets if isinstance(each, Panel | Label | Button | Icon)]
            if player.world.angle is Angle.FRONT:
                board = camera.bounds([placement.board_place - reach, placement.board_place + reach])
                covers.append(board.moved(*shake))
            for rect in (outline(coin, camera).moved(*shake) for coin in player.world.coins):
                assert layout.screen.holds((rect.x, rect.y))
                assert layout.screen.holds((rect.right, rect.bottom))
                assert [cover for cover in covers if cover.overlaps(rect)] == []
            player.send(ms=90)
        player.wait_until(lambda view: view.waits_for_player, frame_ms=LONG_FRAME_MS)
    assert phases == set(shown.ANIMATED)


def test_each_seat_s_badge_stands_by_its_fighter_and_dims_only_when_its_bet_is_seen_to_lose():
    player = seated("SSSSS", seats=(1, 3, 4))
    for _ in range(3):
        all_press(player)
        player.wait(500, LONG_FRAME_MS)
        assert player.world.badges.visible == []
        player.send(Intent(Verb.BIG_RIGHT, 1), Intent(Verb.BIG_LEFT, 3), Intent(Verb.BIG_RIGHT, 4))
        player.wait_until(lambda view: view.phase is Phase.STRIKE, frame_ms=LONG_FRAME_MS)
        heart, star, diamond = visible = player.world.badges.visible
        assert star.at.x < 0 < diamond.at.x < heart.at.x - heart.radius
        assert [badge.light for badge in visible] == [1, 1, 1]
        player.wait_until(lambda view: view.landed_ms > 200, frame_ms=LONG_FRAME_MS)
        assert [badge.light < 0.6 for badge in player.world.badges.visible] == [True, False, True]
        player.wait_until(lambda view: view.waits_for_player, frame_ms=LONG_FRAME_MS)
    assert [badge.seat for badge in player.world.badges.visible] == [3]


def test_all_five_coins_are_up_from_the_first_count_until_the_strike_lands():
    views = [view for view in Duel("SMSMS", frame_ms=50).play().views if view.phase in (Phase.SETTLE, Phase.STRIKE)]
    for placement in PLACEMENTS.values():
        radii = [coin.radius for view in views for coin in coins_of(view, placement, 0)]
        assert min(radii) > 0.8 * placement.coin_radius


def test_a_coin_moves_alike_whichever_face_it_will_show():
    def flight(toss):
        views = Duel(toss, frame_ms=50).ready().press(Verb.BIG_LEFT).until(lambda view: view.blow).views[:-1]
        return [coins_of(view, PLACEMENTS[Shape.WIDE], 0) for view in views]

    assert flight("SMSMS") == flight("SMSMM")


@pytest.mark.parametrize("shape", Shape)
def test_no_coin_ever_cuts_through_another(shape):
    duel = Duel("SMSMS", "SSSSS", frame_ms=20).play().play()
    for number, view in enumerate(duel.views):
        for first, second in combinations(coins_of(view, PLACEMENTS[shape], number / 50), 2):
            reach = (first.radius + second.radius) * np.hypot(1, HALF_THICKNESS)
            assert glm.distance(first.at, second.at) >= reach - 1e-4, (view.phase, view.elapsed_ms)


def test_a_duel_cuts_only_between_views_that_were_baked_before_it_began():
    player = seated("SSSSS", "MMMMS", "SSSSS", "SSSSS")
    baked, angles = set(player.world.scene().cuts), [player.world.angle]
    while not player.view.receipt:
        back_sun(player)
        while not player.view.waits_for_player:
            player.send(ms=LONG_FRAME_MS)
            scene = player.world.scene()
            angles.append(player.world.angle)
            assert (scene.set, scene.camera.whole or scene.camera) in baked
            assert {draw.prop for draw in scene.moving} <= {*player.world.props(), scene.moving[-1].prop}
            assert all(np.isfinite(draw.instances).all() for draw in scene.moving)
    sun, moon = (Angle.FRONT, Angle.BEHIND_SUN), (Angle.FRONT, Angle.BEHIND_MOON)
    assert [angle for angle, _ in groupby(angles)] == [Angle.CLOSE, *sun, *moon, *sun, *sun, Angle.CLOSE]


@pytest.mark.parametrize("size", SCREEN_SHAPES.values(), ids=SCREEN_SHAPES)
def test_the_camera_pushes_in_at_two_all(size):
    player = seated("SMSMS", size=size)
    back_sun(player)
    widths = []
    for reached in (lambda view: len(view.coins) == 3, lambda view: view.blow):
        player.wait_until(reached, frame_ms=LONG_FRAME_MS)
        widths.append(outline(player.world.coins[0], player.world.camera).w)
    assert widths[1] > 1.15 * widths[0]


@pytest.mark.parametrize("size", SCREEN_SHAPES.values(), ids=SCREEN_SHAPES)
@pytest.mark.parametrize("toss", ["SSSSS", pytest.param("MMMMM", marks=pytest.mark.thorough)])
def test_a_beaten_fighter_stays_in_view_as_it_flies_and_its_crest_comes_off(size, toss):
    player = seated(toss, size=size)
    for _ in range(3):
        back_sun(player)
        player.wait_until(lambda view: view.phase in (Phase.REVIEW, Phase.KNOCKOUT), frame_ms=LONG_FRAME_MS)
    loser, heights = player.world.fighters[player.view.striker.other], []
    while player.view.elapsed_ms < shown.TRIUMPH_MS:
        for bone in (Bone.HEAD, Bone.PELVIS, Bone.FOOT, Bone.FOOT + REAR):
            assert player.display.layout.screen.holds(player.world.camera.project(loser.point_on(bone)))
        heights.append(loser.point_on(Bone.PELVIS).y)
        apart = glm.distance(loser.point_on(Bone.HEAD), loser.point_on(Bone.CREST))
        player.send(ms=LONG_FRAME_MS)
    assert (max(heights) > 3, heights[-1] < 0.6, apart > 1) == (True, True, True)


def test_the_scoreboard_shows_round_life_and_tally_and_its_longest_words_fit():
    *numbers, status = pages_of(Duel("SSSSM").play().view)
    assert (numbers, [text for text, _ in STATUSES[status]]) == ([12, 9, 1], ["4", "–", "1"])
    sides = np.r_[:27, 78:105]
    for number in range(len(STATUSES)):
        side_colors = {tuple(dot) for dot in page(number)[:, sides].reshape(-1, 3)}
        assert len(side_colors) == 3, "the heading or the news has run into a life"


def test_the_longest_duel_has_a_page_for_everything():
    duel = Duel("SSSMM", "MMMSS", frame_ms=100)
    while duel.view.phase is not Phase.KNOCKOUT:
        duel.play(shown.WATCH)
    assert duel.view.round == 19
    assert max(max(pages_of(view)) for view in duel.views) < len(STATUSES)


def test_every_point_of_shield_costs_cells_and_the_last_leaves_some_to_shatter():
    cells = [round(share_left(shield) * len(cell_centres())) for shield in range(FULL_SHIELD + 1)]
    assert (cells[0], cells[-1]) == (0, len(cell_centres()))
    assert cells[1] > 10
    assert min(np.diff(cells)) >= 4


@pytest.mark.parametrize("pose", ["BOXER", "FENCER", "WIND_UP", "BRACE", "SUMMON", "TRIUMPH"])
def test_a_standing_fighter_has_both_feet_on_its_platform(pose):
    bones = bones_of(getattr(poses, pose).numbers())
    assert [bones[foot][3].y for foot in (Bone.FOOT, Bone.FOOT + REAR)] == pytest.approx([ANKLE_HEIGHT] * 2, abs=0.02)


@pytest.mark.parametrize("start", [0.0, 1.1, 2.3, 3.4, 2999.0])
def test_coins_glide_from_the_row_to_the_carousel_without_a_jump(start):
    duel = Duel("SMSMS", frame_ms=50).play()
    duel.frame_ms, duel.views = 10, duel.views[-1:]
    placement, eye = next(iter(PLACEMENTS.values())), glm.vec3(0, 4, 14)
    frames = [
        coins_of(view, placement, start + number / 100) for number, view in enumerate(duel.ready().wait(400).views)
    ]
    axes = np.array([[tuple(coin.matrix(eye)[2]) for coin in coins] for coins in frames])
    assert np.abs(np.diff(axes, axis=0)).max() < 0.12


@pytest.mark.parametrize(("wording", "is_used"), [("MISEZ", True), ("FAITES VOS JEUX", False), ("ИГРЫ", False)])
def test_the_scoreboard_shows_a_translation_that_it_can_spell_and_has_room_for(wording, is_used, tmp_path):
    (tmp_path / "en.po").write_text(f'msgid "BET NOW"\nmsgstr "{wording}"\n', "utf-8")
    betting = scoreboard.STATUS_PAGES[scoreboard.BET_NOW]
    with speaking(load_language("en", tmp_path)):
        reworded = scoreboard.page(betting)
    assert (reworded != scoreboard.page(betting)).any() == is_used
