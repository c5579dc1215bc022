"""The two that must be left alone: a scowling bomb on a spring, and a horned skull."""

import numpy as np

from cabinet.gfx.color import light
from cabinet.gfx.fields import blend, block, ellipsoid, limb
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.sculpt import Part, sculpt
from cabinet.gfx.shapes import lathe, ring, sphere, tube
from cabinet.gfx.space import Floats, place
from games.moles.world.creatures.model import Bone, Eyes, Model, eye_on, front_only, nearness

IRON = Finish(light("#2c3048"), gloss=0.86, metal=0.3)
BRASS = Finish(light("#e0a63c"), gloss=0.7, metal=0.8, glow=0.08)
STEEL = Finish(light("#b9c2d6"), gloss=0.7, metal=0.7)
ROPE = Finish(light("#e8cf9a"), gloss=0.1, glow=0.1)
EMBER = Finish(light("#ff7a1a"), glow=6.0)
ENAMEL = Finish(light("#fff6e4"), gloss=0.6, glow=0.25)
FURNACE = Finish(light("#e02808"), glow=1.0)

BOMB_CENTRE = (0.0, 0.84, 0.0)
BOMB_RADIUS = 0.68
FUSE_ROOT = (0.15, 1.62, 0.0)
FUSE_TIP = (0.62, 1.9, 0.05)
FUSE_BEND = (0.22, 2.05, 0.0)

BONE = Finish(light("#e2d8c0"), gloss=0.55)
OLD_BONE = Finish(light("#a08cae"), gloss=0.3)
HORN_ROOT = Finish(light("#4b1460"), gloss=0.65)
HORN_TIP = Finish(light("#ff3d6e"), gloss=0.7, glow=0.35)
HOLLOW = Finish(light("#10041c"), gloss=0.0)
WITCH_LIGHT = light("#5dff7a")
SOCKET = (0.245, 1.03, 0.46)
JAW_HINGE = (0.0, 0.72, -0.05)


def _curve(*controls: tuple[float, float, float], steps: int) -> Floats:
    """A Bézier curve, by repeated mixing."""
    share, points = np.linspace(0, 1, steps)[:, None, None], np.array(controls)[None]
    while points.shape[1] > 1:
        points = points[:, :-1] * (1 - share) + points[:, 1:] * share
    curve: Floats = points[:, 0]
    return curve


def build_bomb() -> Model:
    ball = ellipsoid(BOMB_CENTRE, BOMB_RADIUS)
    grin = ellipsoid((0, 0.74, 0.6), (0.42, 0.28, 0.3)).without(ellipsoid((0, 1.02, 0.6), (0.75, 0.32, 0.8)), 0.02)
    fangs = blend(*(limb((x, 0.75, z), (x, 0.6 + abs(x) / 5, z - 0.02), 0.07, 0.02) for x, z in _fang_places()))
    shell = sculpt(Part(ball.without(grin, 0.03), IRON, 0.042), shade_reach=0.05)
    shell = shell.painted(FURNACE, ball.at(shell.positions) < -0.035)
    face = merge(shell, sculpt(Part(fangs, ENAMEL, 0.03), shade_reach=0.02))

    cap = lathe([(0.25, -0.08), (0.25, 0.04), (0.2, 0.06), (0.2, 0.17), (0.17, 0.2), (0.07, 0.2), (0, 0.12)], 20)
    cap = merge(cap, ring(0.2, 0.03, 20).moved(place((0, 0.17, 0)))).moved(place((0.115, 1.47, 0), roll=-11))
    turns = np.linspace(0, 7 * np.pi, 60)
    spring = tube(np.column_stack([0.27 * np.sin(turns), 0.3 - turns / 24, 0.27 * np.cos(turns)]), 0.045, 6)
    return Model(
        solid=merge(merge(front_only(face), cap.painted(BRASS)).on_bone(Bone.HEAD), spring.painted(STEEL), _fuse()),
        eyes=Eyes(eye_on(ball, 0.25, 1.03, (0.21, 0.21), yaw=21), light("#ff3010"), scowl=1.0),
        neck=(0.0, 0.2, 0.0),
        hinge=FUSE_ROOT,
    )


def _fang_places() -> list[tuple[float, float]]:
    return [(x, (0.63**2 - x * x) ** 0.5 - 0.03) for x in (-0.27, -0.135, 0.0, 0.135, 0.27)]


def _fuse() -> Mesh:
    twists = 25
    rope = tube(_curve(FUSE_ROOT, FUSE_BEND, FUSE_TIP, steps=twists), 0.052 + 0.01 * np.cos(np.arange(twists) * 2.1))
    rope = rope.painted(ROPE).painted(EMBER, (rope.uvs[:, 1] - 0.85) * 5)
    return merge(rope, sphere(0.065, 8).painted(EMBER).moved(place(FUSE_TIP))).on_bone(Bone.LOOSE)


def build_skull() -> Model:
    sockets = ellipsoid((0, 0, 0), (0.2, 0.19, 0.24)).moved(place(SOCKET, roll=18)).mirrored()
    nostrils = limb((0.045, 0.78, 0.53), (0, 0.89, 0.5), 0.055, 0.025).mirrored()
    brows = limb((0.06, 1.13, 0.47), (0.42, 1.29, 0.33), 0.065, 0.075).mirrored()
    cranium = blend(
        ellipsoid((0, 1.16, 0), (0.58, 0.52, 0.52)),
        ellipsoid((0.36, 0.85, 0.24), (0.18, 0.12, 0.2)).mirrored(),
        ellipsoid((0, 0.76, 0.24), (0.31, 0.19, 0.3)),
        softness=0.1,
    )
    carved = blend(cranium.without(sockets, 0.04).without(nostrils, 0.02), brows, softness=0.05)
    arch = [(x, 0.47 - 1.5 * x * x) for x in (-0.225, -0.135, -0.045, 0.045, 0.135, 0.225)]
    upper = blend(*(block((x, 0.6, z), (0.082, 0.15, 0.08), 0.03) for x, z in arch))
    lower = blend(*(block((x, 0.44, z - 0.02), (0.078, 0.12, 0.08), 0.03) for x, z in arch))
    jaw = blend(
        limb((0.37, 0.7, 0), (0.27, 0.38, 0.2), 0.06, 0.085), limb((0.27, 0.38, 0.2), (0, 0.33, 0.4), 0.085, 0.1)
    )
    spine = blend(*(ellipsoid((0, y, -0.03), (0.19, 0.07, 0.17)) for y in (0.3, 0.13, -0.04, -0.21, -0.38)))
    skull = sculpt(
        Part(carved, BONE, 0.042, Bone.HEAD),
        Part(upper, ENAMEL, 0.034, Bone.HEAD),
        Part(lower, ENAMEL, 0.034, Bone.LOOSE),
        Part(jaw.mirrored(), BONE, 0.055, Bone.LOOSE),
        Part(ellipsoid((0, 0.55, 0.1), (0.28, 0.22, 0.25)), HOLLOW, 0.07, Bone.HEAD),
        Part(spine, OLD_BONE, 0.055),
        shade_reach=0.16,
    )
    skull = skull.painted(OLD_BONE, 0.7 * nearness(skull.positions, sockets, 0.1))
    skull = skull.painted(HOLLOW, -30 * cranium.at(skull.positions) * (skull.bones == Bone.HEAD) - 0.5)
    pupil = sphere(0.075, 12).painted(Finish(WITCH_LIGHT, glow=5.0)).moved(place((0.23, 1.02, 0.33)))
    side = merge(_horn(), pupil).on_bone(Bone.HEAD)
    return Model(
        solid=merge(front_only(skull), side, side.moved(place(scale=(-1, 1, 1)))), neck=(0.0, 0.4, 0.0), hinge=JAW_HINGE
    )


def _horn() -> Mesh:
    along = np.linspace(0, 1, 28)
    spine = _curve((0.36, 1.36, 0), (0.95, 1.4, 0.05), (0.95, 1.8, 0.1), (0.66, 2.05, 0.1), steps=len(along))
    horn = tube(spine, 0.185 * (1 - along) ** 0.75 * (1 + 0.06 * np.cos(along * 14 * np.pi)) + 0.004, 12)
    return horn.painted(HORN_ROOT).painted(HORN_TIP, horn.uvs[:, 1] ** 1.5)
