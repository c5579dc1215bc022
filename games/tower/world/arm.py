"""The jointed arm and its claw, as one rigged mesh."""

import numpy as np
from pyglm import glm

from cabinet.gfx.color import RGB, light
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.scene import Draw, Material, Prop, skeleton
from cabinet.gfx.shapes import box, cylinder, lathe, sphere, tube
from cabinet.gfx.space import Triple, basis, place, span
from games.tower.style import CYAN, STEEL
from games.tower.world.boxes import cuboid
from games.tower.world.motion.claw import FOREARM, HEAD_LENGTH, JAW_DEPTH, PROBE_TRAVEL, UPPER_ARM, Grip, Joints
from games.tower.world.motion.stack import HEIGHT

PAINT = Finish(light("#ffa416"), gloss=0.6)
CASTING = Finish(light(STEEL, 1.7), gloss=0.35)
CHROME = Finish(light("#8fc8f0"), gloss=0.9, metal=1.0)
ALLOY = Finish(light("#b5e2ff"), gloss=0.6, glow=0.1)
TRIM = Finish(light(CYAN), glow=1.8)
LENS = Finish(glow=-1.0)
"""shaders/tower/arm.frag paints anything with a negative glow in the colour of the risk."""

SIDES, FEW_SIDES, THIN = 14, 6, 0.15
JAW_PIVOT = (0.0, 0.25, 0.66)
KNUCKLE = (0.0, 0.2, -0.5)
"""The knuckle is measured from the jaw's pivot."""
FINGERTIP = (0.0, HEIGHT / 2 + 0.07 - JAW_PIVOT[1] - KNUCKLE[1], 0.12 - JAW_DEPTH - JAW_PIVOT[2] - KNUCKLE[2])
"""The fingertip is measured from the knuckle."""
JAW_OPENS, FINGER_OPENS = 12.0, 9.0
FINGER_X = 0.25
UPSIDE_DOWN = place(roll=180)
LAMP = (0.0, 0.5, 1.02)


def _slab(size: Triple, at: Triple, finish: Finish, bevel: float = 0.0) -> Mesh:
    return (box(size, bevel) if bevel else cuboid(size)).moved(place(at)).painted(finish)


def _rod(start: Triple, end: Triple, radius: float, finish: Finish) -> Mesh:
    """Triangles smaller than a pixel or two cost software GL the most, so a thin rod has few sides."""
    profile = [(0, 0), (1, 0), (1, 1), (0, 1)]
    return lathe(profile, SIDES if radius > THIN else FEW_SIDES).moved(span(start, end, radius)).painted(finish)


def _hinge(at: Triple, radius: float, width: float) -> Mesh:
    top = width / 2

    def boss(share: float, proud: float, sides: int) -> Mesh:
        return lathe([(radius * share, top), (radius * share * 0.88, top + proud), (0, top + proud)], sides)

    ring = lathe([(radius * 0.7, top + 0.01), (radius * 0.5, top + 0.01)], SIDES).painted(TRIM)
    cheek = merge(ring, boss(0.54, 0.05, SIDES).painted(CASTING), boss(0.24, 0.09, FEW_SIDES).painted(ALLOY))
    drum = cylinder(radius, width, 0.05, SIDES + 2).painted(CASTING)
    return merge(drum, cheek, cheek.moved(UPSIDE_DOWN)).moved(place(at, roll=90))


def _upper_arm() -> Mesh:
    hose = [(0, 0.22 + 0.24 * np.sin(np.pi * share), UPPER_ARM * share) for share in np.linspace(0, 1, 7)]
    return merge(
        _hinge((0, 0, 0), 0.36, 0.66),
        _slab((0.46, 0.46, UPPER_ARM - 0.3), (0, 0, UPPER_ARM / 2), PAINT, 0.1),
        _slab((0.49, 0.49, 0.2), (0, 0, UPPER_ARM * 0.62), CASTING, 0.09),
        _slab((0.5, 0.16, 0.4), (0, 0, UPPER_ARM * 0.37), CASTING),
        tube(hose, 0.055, 6).painted(CASTING),
    )


def _forearm() -> Mesh:
    rams = (_rod((x, 0, 0.8), (x, 0, FOREARM - 0.15), 0.06, CHROME) for x in (-0.13, 0.13))
    return merge(
        _hinge((0, 0, 0), 0.32, 0.62),
        _slab((0.44, 0.38, 0.85), (0, 0, 0.55), PAINT, 0.09),
        _slab((0.47, 0.41, 0.12), (0, 0, 0.95), CASTING),
        *rams,
        _rod((0, 0, 0.9), (0, 0, FOREARM), 0.1, CASTING),
        _slab((0.42, 0.3, 0.18), (0, 0, FOREARM - 0.3), PAINT, 0.05),
    )


def _head() -> Mesh:
    return merge(
        sphere(0.25, 10).moved(place((0, 0, HEAD_LENGTH))).painted(CHROME),
        _rod((0, 0, 0.8), (0, 0, 1.2), 0.3, CASTING),
        _rod((0, 0, 0.92), (0, 0, 1.0), 0.315, LENS),
        _slab((0.8, 0.6, 0.4), (0, 0, 0.64), PAINT, 0.07),
        _rod((0, 0, 0.25), (0, 0, 0.5), 0.13, CASTING),
        _rod((0, 0.25, LAMP[2]), (0, 0.42, LAMP[2]), 0.14, CASTING),
        sphere(0.13, 8).moved(place(LAMP)).painted(LENS),
    )


def _probe() -> Mesh:
    tip = _rod((0, 0, 0), (0, 0, 0.07), 0.17, ALLOY)
    return merge(tip, _rod((0, 0, 0.07), (0, 0, PROBE_TRAVEL + 0.3), 0.06, CHROME))


def _link(end: Triple, thickness: float, finish: Finish) -> Mesh:
    bar = cuboid((0.15, 1, thickness)).moved(place((0, 0.5, 0))).moved(span((0, 0, 0), end)).painted(finish)
    pin = _rod((-0.38, 0, 0), (0.38, 0, 0), 0.1, CHROME)
    return merge(pin, *(bar.moved(place((x, 0, 0))) for x in (-FINGER_X, FINGER_X)))


def arm_mesh() -> Mesh:
    """Each part has a bone of its own, in the order of `bones_for`."""
    jaw = _link(KNUCKLE, 0.17, ALLOY)
    finger = merge(_link(FINGERTIP, 0.13, ALLOY), _slab((0.7, 0.14, 0.24), FINGERTIP, CASTING))
    shoulder = merge(_rod((0, 0.15, 0), (0, 0.45, 0), 0.34, PAINT), _rod((0, 0.45, 0), (0, 0.62, 0), 0.29, CASTING))
    parts = (shoulder, _upper_arm(), _forearm(), _head(), _probe(), jaw, finger, jaw, finger)
    return merge(*(part.on_bone(bone) for bone, part in enumerate(parts)))


def bones_for(grip: Grip, head: glm.mat4, joints: Joints) -> list[glm.mat4]:
    _, shoulder, elbow, wrist = joints
    hinge = glm.normalize(glm.cross(elbow - shoulder, wrist - elbow))
    bones = [glm.translate(shoulder), _limb(shoulder, elbow, hinge), _limb(elbow, wrist, hinge), head]
    bones.append(glm.translate(head, (0, 0, -PROBE_TRAVEL * grip.probe)))
    opened = 1 - grip.jaws
    pivot, knuckle = place(JAW_PIVOT, pitch=JAW_OPENS * opened), place(KNUCKLE, pitch=FINGER_OPENS * opened)
    for jaw in (glm.mat4(head * pivot), glm.mat4(head * UPSIDE_DOWN * pivot)):
        bones += [jaw, glm.mat4(jaw * knuckle)]
    return bones


def _limb(start: glm.vec3, end: glm.vec3, hinge: glm.vec3) -> glm.mat4:
    along = glm.normalize(end - start)
    return basis(hinge, glm.cross(along, hinge), along, start)


class Arm:
    def __init__(self) -> None:
        self.prop = Prop(arm_mesh(), Material("tower/arm.frag", defines=("RIGGED",)))

    def draw(self, grip: Grip, head: glm.mat4, joints: Joints, lamp: RGB) -> Draw:
        return self.prop.at(data=(*lamp, 0), bones=skeleton(bones_for(grip, head, joints)))
