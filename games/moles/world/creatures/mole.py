"""The models of the ordinary mole and the golden mole."""

from dataclasses import dataclass, replace

import numpy as np

from cabinet.gfx.color import RGB, light
from cabinet.gfx.fields import Field, ellipsoid, round_cone, rounded_box, torus, union
from cabinet.gfx.geometry import MIRROR_X, cylindrical
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.sculpt import Part, sculpt, surface
from cabinet.gfx.shapes import lathe, ring, sheet, sphere
from cabinet.gfx.space import Floats, place, span
from games.moles.world.creatures.fur import coat, furry, whisker
from games.moles.world.creatures.model import Bone, Eyes, Model, eye_on, front_only, nearness


@dataclass(frozen=True, kw_only=True)
class Colors:
    back: RGB
    face: RGB
    bib: RGB
    scarf: RGB
    iris: RGB
    brow: RGB
    glow: float = 0.0


BROWN = Colors(
    back=light("#834a30"),
    face=light("#c4834e"),
    bib=light("#f7dcb4"),
    scarf=light("#e2302c"),
    iris=light("#a85a1c"),
    brow=light("#3a1c10"),
)
GOLD = Colors(
    back=light("#e8860a"),
    face=light("#ffb81f"),
    bib=light("#fff3c4"),
    scarf=light("#7a2fd6"),
    iris=light("#1f8fe0"),
    brow=light("#94480a"),
    glow=0.2,
)
SKIN = Finish(light("#ffa08c"), gloss=0.3, glow=0.12)
NOSE = Finish(light("#ff5c78"), gloss=0.85)
BLUSH = light("#ff8070")
IVORY = Finish(light("#fffaf0"), gloss=0.6, glow=0.15)
CLAW = Finish(light("#ffe0cc"), gloss=0.4)
THROAT = Finish(light("#4a0c18"), gloss=0.1)
TONGUE = Finish(light("#ff6478"), gloss=0.5, glow=0.15)
CROWN_GOLD = Finish(light("#ffb61e"), gloss=0.82, metal=0.9, glow=0.35)
VELVET = Finish(light("#c0142e"), gloss=0.2)
JEWELS = [Finish(light(code), gloss=1.0, glow=0.9) for code in ("#2f9bff", "#ff2450", "#2f9bff")]

PELT_CELL = 0.06
COARSE_CELL = 0.072
FINE_CELL = 0.052
BURIED = 0.07
NEVER_ABOVE_GROUND = -0.55
FUR_LENGTH = 0.14
NOSE_TIP = (0.0, 1.08, 0.81)
NECK = (0.0, 0.66, 0.0)
SHOULDER = (0.47, 0.44, 0.24)
HEAD_TOP = (0.0, 1.56, 0.0)
CURLS = (
    ((0.0, 1.8, 0.14), (0.14, 1.92, 0.16)),
    ((-0.08, 1.76, 0.14), (-0.2, 1.83, 0.16)),
    ((0.1, 1.74, 0.14), (0.27, 1.77, 0.16)),
)
"""Each lock of the quiff has a bend and a tip."""

SKULL = union(
    ellipsoid((0, 1.14, 0), (0.57, 0.52, 0.5)),
    ellipsoid((0.3, 0.93, 0.13), (0.37, 0.29, 0.36)).mirrored(),
    round_cone((0, 1.04, 0.3), (0, 1.04, 0.68), 0.22, 0.115),
    ellipsoid((0, 0.76, 0.33), (0.26, 0.17, 0.22)),
    softness=0.14,
)
MUZZLE = ellipsoid((0.135, 0.935, 0.55), (0.185, 0.12, 0.15)).mirrored()
MOUTH = ellipsoid((0, 0.84, 0.55), (0.2, 0.155, 0.22))
EAR = ellipsoid((0.52, 1.49, 0.02), (0.155, 0.155, 0.085)).mirrored()
EAR_HOLLOW = ellipsoid((0.535, 1.505, 0.11), (0.09, 0.09, 0.07)).mirrored()
HEAD = union(SKULL.without(MOUTH, 0.03), MUZZLE, EAR.without(EAR_HOLLOW, 0.03), softness=0.04)
BODY = union(
    ellipsoid((0, 0.2, -0.02), (0.56, 0.66, 0.47)), ellipsoid((0, -0.3, -0.14), (0.46, 0.5, 0.4)), softness=0.1
)
BELLY = ellipsoid((0, 0.1, 0.5), (0.26, 0.42, 0.3))
CHEEKS = ellipsoid((0.46, 0.99, 0.42), (0.07, 0.04, 0.12)).mirrored()
JOWLS = ellipsoid((0.7, 0.88, 0.05), (0.06, 0.12, 0.2)).mirrored()
FACE = ellipsoid((0, 1.05, 0.5), (0.36, 0.26, 0.3))
EYE = (0.262, 1.205)
EYE_SIZE = (0.195, 0.228)

WRIST = (0.56, 0.3, 0.5)
PALM = (0.54, 0.27, 0.62)
CUFFS = ellipsoid(PALM, 0.2).mirrored()
PAD = ellipsoid((0.54, 0.17, 0.52), (0.08, 0.06, 0.07)).mirrored()
FINGER_FAN = (-0.16, -0.055, 0.055, 0.16)
FINGERTIPS = [(PALM[0] + 1.2 * fan, 0.11 + 0.25 * abs(fan), 0.75 - 0.25 * abs(fan)) for fan in FINGER_FAN]


def _arms() -> tuple[list[Field], list[Part]]:
    x, y, z = PALM
    fingers = [
        round_cone((x + 0.6 * fan, y, z), tip, 0.062, 0.056) for fan, tip in zip(FINGER_FAN, FINGERTIPS, strict=True)
    ]
    paw = union(ellipsoid(PALM, (0.175, 0.13, 0.13)), union(*fingers), softness=0.04)
    sleeves, parts = [], []
    for bone, side in ((Bone.LEFT, MIRROR_X), (Bone.RIGHT, place())):
        sleeves.append(round_cone(SHOULDER, WRIST, 0.18, 0.145).moved(side))
        parts.append(Part(paw.moved(side), SKIN, FINE_CELL, bone))
    return sleeves, parts


def _claws() -> Mesh:
    claw = lathe([(0.04, 0), (0.038, 0.65), (0.022, 0.92), (0, 1)], 5).painted(CLAW)
    right = merge(*(claw.moved(span((x, y, z), (x, y - 0.075, z + 0.055))) for x, y, z in FINGERTIPS))
    return merge(right.on_bone(Bone.RIGHT), right.moved(MIRROR_X).on_bone(Bone.LEFT))


def _features(colors: Colors) -> list[Part]:
    nose = union(ellipsoid(NOSE_TIP, (0.155, 0.1, 0.1)), ellipsoid((0, 1.03, 0.8), 0.06), softness=0.06)
    teeth = rounded_box((0.052, 0.815, 0.615), (0.094, 0.15, 0.05), 0.022).mirrored()
    knot = ellipsoid((0, 0.54, 0.5), (0.08, 0.07, 0.07))
    ends = ellipsoid((0, -0.15, 0), (0.085, 0.17, 0.04)).moved(place((0.02, 0.53, 0.52), roll=38)).mirrored()
    collar = torus((0, 0, 0), 0.44, 0.085).moved(place((0, 0.62, 0.03), pitch=9, scale=(1.1, 1, 1)))
    return [
        Part(nose, NOSE, 0.04, Bone.HEAD),
        Part(teeth, IVORY, 0.032, Bone.HEAD),
        Part(ellipsoid((0, 0.715, 0.46), (0.12, 0.05, 0.09)), TONGUE, FINE_CELL, Bone.HEAD),
        Part(union(collar, knot, ends, softness=0.02), Finish(colors.scarf, 0.35, glow=0.1), 0.052, Bone.BODY),
    ]


def _painted(pelt: Mesh, colors: Colors) -> Mesh:
    points = pelt.positions
    on_head, on_body = pelt.bones == Bone.HEAD, pelt.bones == Bone.BODY
    coats = (
        (colors.face, nearness(points, FACE, 0.3) * on_head),
        (colors.bib, nearness(points, BELLY, 0.1) * on_body),
        (colors.bib, nearness(points, union(MUZZLE, MOUTH), 0.13) * on_head),
        (BLUSH, 0.95 * nearness(points, CHEEKS, 0.13)),
        (SKIN.color, nearness(points, EAR_HOLLOW, 0.04)),
    )
    for color, cover in coats:
        pelt = pelt.painted(Finish(color, gloss=0.1, glow=colors.glow), cover)
    return pelt.painted(THROAT, nearness(points, MOUTH, 0.02) * (MUZZLE.at(points) > 0.015))


def _fur_lengths(pelt: Mesh) -> Floats:
    """Fur is short round the mouth, on the ears and at the wrists, and long on the jowls."""
    points, on_arm = pelt.positions, np.isin(pelt.bones, (Bone.LEFT, Bone.RIGHT))
    trims = (
        nearness(points, union(MUZZLE, MOUTH), 0.16),
        0.85 * nearness(points, EAR, 0.07),
        0.3 * on_arm + 0.7 * on_arm * nearness(points, CUFFS, 0.08),
    )
    lengths: Floats = FUR_LENGTH * (1 - np.max(trims, axis=0)) * (1 + 0.7 * nearness(points, JOWLS, 0.12))
    return lengths


def _whiskers(colors: Colors) -> Mesh:
    strands = [
        whisker(
            (side * 0.22, 0.95 + 0.03 * rank, 0.68),
            (side * 0.55, 1.0 + 0.1 * rank, 0.7),
            (side * (0.86 - 0.05 * abs(rank)), 0.93 + 0.17 * rank, 0.6),
        )
        for side in (-1, 1)
        for rank in (-1, 0, 1)
    ]
    brows = [whisker((x * 0.17, 1.5, 0.44), (x * 0.3, 1.54, 0.39), (x * 0.41, 1.42, 0.35), 0.042) for x in (-1, 1)]
    return merge(merge(*strands).painted(IVORY), merge(*brows).painted(Finish(colors.brow))).on_bone(Bone.HEAD)


def _quiff(colors: Colors, coarseness: float) -> Mesh:
    root = (0, 1.6, 0.14)
    locks = [
        union(round_cone(root, bend, 0.07, 0.05), round_cone(bend, tip, 0.05, 0.02), softness=0.02)
        for bend, tip in CURLS
    ]
    return surface(union(*locks), 0.04 * coarseness**0.5).painted(Finish(colors.back, gloss=0.1)).on_bone(Bone.LOOSE)


def _crown() -> Mesh:
    points, radius = 6, 0.29
    turn = np.linspace(0, 2 * np.pi, 8 * points + 1)
    peaks = 0.2 + 0.27 * (1 - np.abs(np.sin(turn * points / 2))) ** 1.3
    heights = np.linspace(0, 1, 4)[:, None] * peaks
    wall = sheet(cylindrical(radius + 0.3 * heights, turn, heights))
    pearls = [sphere(0.052, 8).moved(place(tip)) for tip in wall.positions[-len(turn) : -1 : 8].tolist()]
    gold = merge(wall, wall.inside_out(), ring(radius + 0.01, 0.045, 16)).painted(CROWN_GOLD)
    cushion = lathe([(radius, 0.05), (0.27, 0.17), (0.15, 0.26), (0, 0.28)], 16).painted(VELVET)
    jewels = [
        sphere(0.062, 8).painted(finish).moved(place(yaw=yaw) * place((0, 0.15, radius + 0.04), scale=(1, 1.2, 0.6)))
        for yaw, finish in zip((-60, 0, 60), JEWELS, strict=True)
    ]
    crown = merge(gold, cushion, merge(*pearls).painted(IVORY), *jewels)
    return crown.moved(place((0.03, HEAD_TOP[1] + 0.02, 0.04), roll=-7, scale=(1.18, 1.05, 1.18))).on_bone(Bone.LOOSE)


def build_mole(coarseness: float = 1.0) -> Model:
    """`coarseness` scales the triangles' size, for a mole that is seen small."""
    return _mole(BROWN, _quiff(BROWN, coarseness), coarseness)


def build_golden_mole() -> Model:
    return _mole(GOLD, _crown(), 1.0)


def _coarsened(parts: list[Part], coarseness: float) -> list[Part]:
    """The face and the paws are coarsened least, since ears, mouth and fingers are only a few cells across."""
    powers = [0.5 if part.bone == Bone.HEAD or part.finish is SKIN else 1 for part in parts]
    return [replace(part, cell=part.cell * coarseness**power) for part, power in zip(parts, powers, strict=True)]


def _mole(colors: Colors, headgear: Mesh, coarseness: float) -> Model:
    sleeves, paws = _arms()
    fur = Finish(colors.back, gloss=0.1, glow=colors.glow)
    pelts = [
        Part(field, fur, PELT_CELL if bone is Bone.HEAD else COARSE_CELL, bone)
        for field, bone in zip((BODY, HEAD, *sleeves), (Bone.BODY, Bone.HEAD, Bone.LEFT, Bone.RIGHT), strict=True)
    ]
    pelts, features, paws = (_coarsened(parts, coarseness) for parts in (pelts, _features(colors), paws))
    # Arms move, so they must not leave their shade baked on the belly.
    trunk = sculpt(*pelts[:2], *features, shade_reach=0.2)
    buried = (union(BODY, HEAD).at(trunk.positions) < -BURIED) | (trunk.positions[:, 1] < NEVER_ABOVE_GROUND)
    arms = merge(*(sculpt(part, shade_reach=0.06) for part in (*pelts[2:], *paws)))
    whole = merge(front_only(trunk, buried), arms.painted(NOSE, 0.8 * nearness(arms.positions, PAD, 0.04)))
    is_pelt = np.isclose(whole.finishes, fur.row()).all(axis=1)
    painted = _painted(whole, colors)
    whole.finishes[is_pelt] = painted.finishes[is_pelt]
    locks = coat(whole, _fur_lengths(whole) * is_pelt, NOSE_TIP, seed=1)
    return Model(
        solid=merge(whole, headgear, _claws()),
        overlay=furry(merge(locks, _whiskers(colors))),
        eyes=Eyes(eye_on(SKULL, *EYE, EYE_SIZE, yaw=20), colors.iris),
        neck=NECK,
        shoulder=SHOULDER,
        hinge=HEAD_TOP,
    )
