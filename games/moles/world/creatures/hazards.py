"""The two creatures that must not be hit: a bomb on a spring, and a horned skull."""

import numpy as np

from cabinet.gfx.canvas import Canvas, Gradient
from cabinet.gfx.color import light
from cabinet.gfx.fields import Field, ellipsoid, round_cone, rounded_box, union
from cabinet.gfx.geometry import bezier, cylindrical, symmetric
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.scene import Blend, Material, Prop
from cabinet.gfx.sculpt import Part, sculpt, surface
from cabinet.gfx.shapes import lathe, ring, sheet, sphere, tube
from cabinet.gfx.space import place
from games.moles.world.creatures.model import Bone, Eyes, Model, eye_on, front_of, front_only, nearness

IRON = Finish(light("#24283c"), gloss=0.9, metal=0.35)
BRASS = Finish(light("#e0a63c"), gloss=0.7, metal=0.8, glow=0.08)
STEEL = Finish(light("#b9c2d6"), gloss=0.7, metal=0.7)
ROPE = Finish(light("#e8cf9a"), gloss=0.1, glow=0.1)
EMBER = Finish(light("#ff7a1a"), glow=6.0)
ENAMEL = Finish(light("#fff6e4"), gloss=0.6, glow=0.25)
HEAT = Finish(light("#d02010"), gloss=0.8, glow=0.9)

BOMB_CENTRE = (0.0, 0.84, 0.0)
BOMB_RADIUS = 0.68
FUSE_ROOT = (0.15, 1.62, 0.0)
FUSE_TIP = (0.62, 1.9, 0.05)
FUSE_BEND = (0.22, 2.05, 0.0)
GRIN = "M5 8Q50 26 95 8Q88 52 50 54Q12 52 5 8Z"
UPPER_TEETH = "M7 9L17 28L24 15L33 34L41 17L50 36L59 17L67 34L76 15L83 28L93 9L50 16Z"

BONE = Finish(light("#eadcbc"), gloss=0.55)
OLD_BONE = Finish(light("#8c7090"), gloss=0.3)
HORN_ROOT = Finish(light("#4b1460"), gloss=0.65)
HORN_TIP = Finish(light("#ff3d6e"), gloss=0.7, glow=0.35)
HOLLOW = Finish(light("#10041c"), gloss=0.0)
SKULL_GLOW = light("#5dff7a")
SOCKET = (0.245, 1.03, 0.46)
CRACK = ((0.08, 1.675), (0.13, 1.64), (0.05, 1.56), (0.14, 1.5), (0.06, 1.42), (0.1, 1.33))
JAW_HINGE = (0.0, 0.72, -0.05)


def _grin() -> Prop:
    """The grin is painted on the shell, with fire showing between the teeth."""
    fire = Gradient((50, 52), (50, 8), ((0, "#ffe27a"), (0.45, "#ff6a14"), (1, "#8a0a10")), radial=True)
    canvas = Canvas(100, 60).fill(GRIN, fire).fill(UPPER_TEETH, "#fff8ec").stroke(UPPER_TEETH, 1.2, "#500810")
    canvas.stroke(GRIN, 3.5, "#0a0610")
    across, up = np.meshgrid(np.linspace(-0.48, 0.48, 9), np.linspace(-0.52, 0.02, 6))
    points = np.stack([across, up, np.sqrt(np.maximum((BOMB_RADIUS + 0.015) ** 2 - across**2 - up**2, 0))], axis=-1)
    material = Material(
        "moles/paint.frag", defines=("RIGGED",), textures={"picture": canvas.texture(256)}, blend=Blend.OVER
    )
    return Prop(sheet(points + BOMB_CENTRE).on_bone(Bone.HEAD), material)


def build_bomb() -> Model:
    ball = ellipsoid(BOMB_CENTRE, BOMB_RADIUS)
    shell = sphere(BOMB_RADIUS, 48).painted(IRON).moved(place(BOMB_CENTRE))
    shell = shell.painted(HEAT, 0.9 * (-shell.normals[:, 1]).clip(0) ** 2)
    cap = lathe([(0.25, -0.08), (0.25, 0.04), (0.2, 0.06), (0.2, 0.17), (0.17, 0.2), (0.07, 0.2), (0, 0.12)], 20)
    cap = merge(cap, ring(0.2, 0.03, 14).moved(place((0, 0.17, 0)))).moved(place((0.115, 1.47, 0), roll=-11))
    turns = np.linspace(0, 7 * np.pi, 60)
    spring = tube(cylindrical(0.27, turns, 0.3 - turns / 24), 0.045, 6)
    return Model(
        solid=merge(merge(front_only(shell), cap.painted(BRASS)).on_bone(Bone.HEAD), spring.painted(STEEL), _fuse()),
        overlay=_grin(),
        eyes=Eyes(eye_on(ball, 0.25, 1.03, (0.24, 0.24), yaw=21), light("#ff3010"), scowl=1.0),
        neck=(0.0, 0.2, 0.0),
        hinge=FUSE_ROOT,
    )


def _fuse() -> Mesh:
    twists = 25
    rope = tube(bezier(FUSE_ROOT, FUSE_BEND, FUSE_TIP, steps=twists), 0.052 + 0.01 * np.cos(np.arange(twists) * 2.1))
    rope = rope.painted(ROPE).painted(EMBER, (rope.uvs[:, 1] - 0.85) * 5)
    return merge(rope, sphere(0.065, 8).painted(EMBER).moved(place(FUSE_TIP))).on_bone(Bone.LOOSE)


def build_skull() -> Model:
    sockets = ellipsoid((0, 0, 0), (0.2, 0.19, 0.24)).moved(place(SOCKET, roll=18)).mirrored()
    nostrils = round_cone((0.07, 0.79, 0.55), (0.015, 0.93, 0.52), 0.058, 0.03).mirrored()
    brows = round_cone((0.06, 1.13, 0.47), (0.42, 1.29, 0.33), 0.065, 0.075).mirrored()
    cranium = union(
        ellipsoid((0, 1.16, 0), (0.58, 0.52, 0.52)),
        ellipsoid((0.36, 0.85, 0.24), (0.18, 0.12, 0.2)).mirrored(),
        ellipsoid((0, 0.76, 0.24), (0.31, 0.19, 0.3)),
        softness=0.1,
    )
    carved = union(cranium.without(sockets, 0.04).without(nostrils, 0.02), brows, softness=0.05)
    arch = [(x, 0.47 - 1.5 * x * x) for x in (-0.225, -0.135, -0.045, 0.045, 0.135, 0.225)]
    upper = union(*(rounded_box((x, 0.6, z), (0.082, 0.15, 0.08), 0.03) for x, z in arch))
    lower = union(*(rounded_box((x, 0.44, z - 0.02), (0.078, 0.12, 0.08), 0.03) for x, z in arch))
    jaw = union(
        round_cone((0.37, 0.7, 0), (0.27, 0.38, 0.2), 0.06, 0.085),
        round_cone((0.27, 0.38, 0.2), (0, 0.33, 0.4), 0.085, 0.1),
    )
    spine = union(*(ellipsoid((0, y, -0.03), (0.19, 0.07, 0.17)) for y in (0.3, 0.13, -0.04, -0.21, -0.38)))
    skull = sculpt(
        Part(carved, BONE, 0.05, Bone.HEAD),
        Part(upper, ENAMEL, 0.036, Bone.HEAD),
        Part(lower, ENAMEL, 0.036, Bone.LOOSE),
        Part(jaw.mirrored(), BONE, 0.055, Bone.LOOSE),
        Part(ellipsoid((0, 0.55, 0.1), (0.28, 0.22, 0.25)), HOLLOW, 0.07, Bone.HEAD),
        Part(spine, OLD_BONE, 0.06),
        shade_reach=0.16,
    )
    skull = skull.painted(OLD_BONE, 0.8 * nearness(skull.positions, sockets, 0.1) + 0.9 * (1 - skull.openness))
    # A dark core just under the bone gives every opening a crisp edge.
    core = surface(cranium.grown(-0.03).within(union(sockets, nostrils).grown(0.06)), 0.06).painted(HOLLOW)
    skull = merge(skull, merge(core, _crack(carved)).on_bone(Bone.HEAD))
    pupil = sphere(0.075, 12).painted(Finish(SKULL_GLOW, glow=5.0)).moved(place((0.235, 1.02, 0.43)))
    side = merge(_horn(), pupil).on_bone(Bone.HEAD)
    return Model(solid=merge(front_only(skull), symmetric(side)), neck=(0.0, 0.4, 0.0), hinge=JAW_HINGE)


def _crack(cranium: Field) -> Mesh:
    path = [(x, y, front_of(cranium, x, y)) for x, y in CRACK]
    return tube(path, np.linspace(0.02, 0.01, len(path)), 4).painted(HOLLOW)


def _horn() -> Mesh:
    along = np.linspace(0, 1, 28)
    spine = bezier((0.36, 1.36, 0), (0.95, 1.4, 0.05), (0.95, 1.8, 0.1), (0.66, 2.05, 0.1), steps=len(along))
    horn = tube(spine, 0.185 * (1 - along) ** 0.75 * (1 + 0.06 * np.cos(along * 14 * np.pi)) + 0.004, 10)
    collar = ring(0.185, 0.04, 14).painted(BRASS).moved(place((0.52, 1.385, 0.015), roll=-76))
    return merge(horn.painted(HORN_ROOT).painted(HORN_TIP, horn.uvs[:, 1] ** 1.5), collar)
