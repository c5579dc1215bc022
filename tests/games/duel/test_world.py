"""The pit as it is seen: the faces on the coins, and where the camera puts them."""

from dataclasses import replace

import numpy as np
import pytest
from pyglm import glm

from cabinet.contract.intents import Intent, Verb
from cabinet.gfx.canvas import Canvas
from cabinet.house.seal import Seal
from cabinet.testing.player import SCREEN_SHAPES, Player, render
from cabinet.ui.widgets import Button, Icon, Label, Panel, walk
from games.duel import GAME
from games.duel import view as shown
from games.duel.hud.areas import free_area
from games.duel.rules import FACES, FULL_SHIELD, MOON, SUN
from games.duel.style import PATHS
from games.duel.view import Phase
from games.duel.world import poses
from games.duel.world.coin_model import INSIGNIA_FIT
from games.duel.world.coin_motion import coins_of
from games.duel.world.placement import BOARD_ASPECT, PLACEMENTS, placement_for
from games.duel.world.scoreboard import STATUSES, page, pages_of
from games.duel.world.shield import cell_centres, share_left
from games.duel.world.skeleton import ANKLE_HEIGHT, REAR, Bone, bones_of
from tests.games.duel.playing import Duel, scripted_rules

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
    player = seated("MMMMM", "SMSMS", size=size, seats=seats)
    layout, phases = player.display.layout, set()
    placement = placement_for(layout, free_area(player.view, layout))
    reach = glm.vec3(placement.board_width, placement.board_width / BOARD_ASPECT, 0) / 2
    for _ in range(2):
        back_sun(player)
        while player.view.phase in shown.ANIMATED:
            phases.add(player.view.phase)
            camera, shake = player.world.camera, player.world.scene().grade.shake
            covers = [
                each.rect for each in walk(player.cabinet.widgets) if isinstance(each, Panel | Label | Button | Icon)
            ]
            board = camera.bounds([placement.board_place - reach, placement.board_place + reach]).moved(*shake)
            for rect in (outline(coin, camera).moved(*shake) for coin in player.world.coins):
                assert layout.screen.holds((rect.x, rect.y))
                assert layout.screen.holds((rect.right, rect.bottom))
                assert [cover for cover in (*covers, board) if cover.overlaps(rect)] == []
            player.send(ms=90)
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
        player.wait(1500, LONG_FRAME_MS)
        assert [badge.light < 0.3 for badge in player.world.badges.visible] == [True, False, True]
        player.wait_until(lambda view: view.waits_for_player, frame_ms=LONG_FRAME_MS)
    assert [(badge.seat, badge.at.x) for badge in player.world.badges.visible] == [(3, 0)]


def test_all_five_coins_are_up_from_the_first_count_until_the_strike_lands():
    views = [view for view in Duel("SMSMS", frame_ms=50).play().views if view.phase in (Phase.SETTLE, Phase.STRIKE)]
    for placement in PLACEMENTS.values():
        radii = [coin.radius for view in views for coin in coins_of(view, placement, 0)]
        assert min(radii) > 0.8 * placement.coin_radius


def test_a_coin_that_is_up_but_not_yet_counted_shows_no_face():
    view = Duel("SMSMS").ready().press(Verb.BIG_LEFT).until(lambda view: view.holding_breath).wait(400).view
    coins = coins_of(view, next(iter(PLACEMENTS.values())), 0)
    assert [(coin.face, coin.blur) for coin in coins] == [(SUN, 0), (MOON, 0), (SUN, 0), (MOON, 0), (None, 1)]


def test_the_camera_and_the_set_stand_still_through_a_duel_so_the_bake_holds():
    player = seated("SSSSS")
    first = player.world.scene()
    for _ in range(3):
        back_sun(player)
        player.press()
        while not player.view.waits_for_player:
            player.send(ms=LONG_FRAME_MS)
            scene = player.world.scene()
            assert (scene.camera, scene.set) == (first.camera, first.set)
            assert {draw.prop for draw in scene.moving} <= {*player.world.props(), scene.moving[-1].prop}
            assert all(np.isfinite(draw.instances).all() for draw in scene.moving)
    assert player.view.receipt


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


@pytest.mark.parametrize("pose", ["BOXER", "FENCER", "WIND_UP", "BRACE", "TRIUMPH"])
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
