"""The two fighters as rigged meshes: one suit of armour, with each side's own crest, pauldrons and colours."""

from dataclasses import dataclass

import numpy as np

from cabinet.gfx.color import light
from cabinet.gfx.geometry import MIRROR_X, symmetric
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.shapes import lathe
from cabinet.gfx.space import place
from games.duel.rules import MOON, SUN, Face
from games.duel.style import SIDES
from games.duel.world import hands
from games.duel.world.plating import ROUNDED, WEDGED, Trim, ball, blade, crescent, hull, spike, untrimmed
from games.duel.world.skeleton import REAR, SHIN, THIGH, UPPER_ARM, Bone

CROWN_RAYS = 9
CROWN_FAN_DEGREES = 168


@dataclass(frozen=True)
class ArmourStyle:
    metal: Finish
    enamel: Finish
    suit: Finish
    lamp: Finish
    crest: Finish
    bracer: Finish
    """The arms differ in colour from the shoulders and the crest, so that the three are easy to tell apart."""
    bulk: float
    """This scales the thickness of the limbs and the chest."""


STYLES = {
    SUN: ArmourStyle(
        metal=Finish(light("#ffc456"), gloss=0.72, metal=1),
        enamel=Finish(light("#a01420"), gloss=0.8, metal=0.3),
        suit=Finish(light("#3c1830"), gloss=0.9, metal=0.45),
        lamp=Finish(light("#ffc060"), glow=4.5),
        crest=Finish(light("#ffc440"), gloss=0.7, metal=1, glow=1.1),
        bracer=Finish(light("#f4e6d8"), gloss=0.7, metal=0.15),
        bulk=1.08,
    ),
    MOON: ArmourStyle(
        metal=Finish(light("#a8c8ff"), gloss=0.74, metal=1),
        enamel=Finish(light("#3026a8"), gloss=0.8, metal=0.3),
        suit=Finish(light("#1c1c4c"), gloss=0.9, metal=0.45),
        lamp=Finish(light(SIDES[MOON].main), glow=4.5),
        crest=Finish(light("#a8dcff"), gloss=0.7, metal=1, glow=0.8),
        bracer=Finish(light("#4438c8"), gloss=0.8, metal=0.3),
        bulk=0.95,
    ),
}


def armour(face: Face) -> Mesh:
    """The mesh is built for the left side. The caller mirrors it for the right."""
    style = STYLES[face]
    crest, pauldron = (_rayed_crown, _round_pauldron) if face is SUN else (_crescent_crown, _horned_pauldron)
    bulk = place(scale=(style.bulk, 1, style.bulk))
    lead = {
        Bone.PAULDRON: pauldron(style),
        Bone.UPPER_ARM: _upper_arm(style).moved(bulk),
        Bone.FOREARM: merge(_gauntlet(style).moved(bulk), hands.palm(style.enamel, style.metal)),
        Bone.FINGERS: hands.fingers(style.metal),
        Bone.FINGERTIPS: hands.fingertips(style.metal),
        Bone.THIGH: _thigh(style).moved(bulk),
        Bone.SHIN: _greave(style).moved(bulk),
        Bone.FOOT: _boot(style),
    }
    return merge(
        _pelvis(style).on_bone(Bone.PELVIS),
        _chest(style).moved(bulk).on_bone(Bone.CHEST),
        _cuirass(style).moved(bulk).on_bone(Bone.CUIRASS),
        _helmet(style).on_bone(Bone.HEAD),
        crest(style).on_bone(Bone.CREST),
        *(part.on_bone(bone) for bone, part in lead.items()),
        *(part.moved(MIRROR_X).on_bone(bone + REAR) for bone, part in lead.items()),
    )


def _occluded(mesh: Mesh, open_at: float, shut_at: float) -> Mesh:
    """Darken a plate toward the height at which it slides under its neighbour."""
    return mesh.shaded(1 - 0.8 * np.clip((mesh.positions[:, 1] - open_at) / (shut_at - open_at), 0, 1))


def _jewel(radius: float, style: ArmourStyle) -> Mesh:
    bezel = lathe([(1.5, -0.5), (1.4, 0.35), (1, 0.25)], 12)
    lens = lathe([(1, 0.2), (0.6, 0.45), (0, 0.55)], 12)
    parts = untrimmed(bezel).painted(style.metal), untrimmed(lens).painted(style.lamp)
    return merge(*parts).moved(place(pitch=90, scale=radius))


def _hinge(half_width: float, radius: float, style: ArmourStyle) -> Mesh:
    """A knee or an elbow turns on a pin, which has a lit cap at each end."""
    return symmetric(_jewel(radius, style).moved(place((half_width, 0, 0), yaw=90)))


def _helmet(style: ArmourStyle) -> Mesh:
    neck = hull((-0.16, 0.17, 0.15), (0.12, 0.12, 0.12), section=ROUNDED)
    mask = hull(
        (0.04, 0.08, 0.1, 0.08, -0.1), (0.14, 0.16, 0.2, 0.035, -0.06), (0.25, 0.185, 0.235, 0.02, -0.1), section=WEDGED
    )
    socket = hull((0.2, 0.17, 0.2, 0.02, -0.1), (0.38, 0.175, 0.205, 0.02, -0.1), section=WEDGED)
    visor = hull((0.27, 0.18, 0.215, 0.02, -0.11), (0.345, 0.18, 0.215, 0.02, -0.125), section=WEDGED)
    dome = hull(
        (0.36, 0.225, 0.27, 0.02, -0.125),
        (0.44, 0.2, 0.235, 0.005, -0.04),
        (0.52, 0.145, 0.18, -0.02),
        (0.57, 0, 0, -0.04),
    )
    nape = hull((0.02, 0.24, 0.19, -0.12), (0.18, 0.215, 0.17, -0.09), (0.36, 0.2, 0.16, -0.07), trim=Trim.START)
    cheek = spike(0.34, 0.07).moved(place((0.21, 0.26, 0.04), yaw=78, roll=-38))
    return merge(
        merge(neck, socket).painted(style.suit),
        visor.painted(style.lamp),
        merge(mask, symmetric(cheek)).painted(style.metal),
        merge(dome.painted(style.bracer), nape.painted(style.enamel)),
    ).moved(place(scale=1.12))


def _chest(style: ArmourStyle) -> Mesh:
    core = hull((-0.15, 0.22, 0.17), (0.1, 0.24, 0.18), (0.5, 0.4, 0.23), (0.74, 0.3, 0.17), section=ROUNDED)
    ribs = [
        _occluded(hull((y, wide, deep, 0, -0.07), (y + 0.17, wide + 0.045, deep + 0.015, 0, -0.07)), y + 0.04, y + 0.17)
        for y, wide, deep in ((-0.06, 0.235, 0.195), (0.09, 0.275, 0.215))
    ]
    gorget = hull((0.74, 0.22, 0.19, -0.02, -0.06), (0.92, 0.25, 0.2, -0.06, -0.17), trim=Trim.END)
    heart = _jewel(0.07, style).moved(place((0, 0.48, 0.23)))
    return merge(core.painted(style.suit), merge(gorget, *ribs).painted(style.enamel), heart)


def _cuirass(style: ArmourStyle) -> Mesh:
    cuirass = hull(
        (0.3, 0.355, 0.255, 0.01, -0.14),
        (0.5, 0.47, 0.335, 0.035, -0.03),
        (0.68, 0.47, 0.3, 0.015, -0.02),
        (0.8, 0.28, 0.19, -0.01, -0.04),
        trim=Trim.START,
        capped=True,
    )
    wing = blade([(0, 0), (0.2, 0.07), (0.46, 0.25)], (0.07, 0.095, 0.01), thickness=0.5)
    return merge(
        symmetric(wing.moved(place((0.03, 0.48, 0.385), yaw=24, pitch=-8))).painted(style.metal),
        cuirass.painted(style.enamel),
        _jewel(0.085, style).moved(place((0, 0.48, 0.4))),
    )


def _pelvis(style: ArmourStyle) -> Mesh:
    hips = hull((-0.26, 0.1, 0.11), (-0.05, 0.31, 0.21), (0.22, 0.24, 0.18), section=ROUNDED)
    belt = hull((0.06, 0.325, 0.24, 0, -0.07), (0.19, 0.28, 0.215, 0, -0.05))
    tabard = spike(0.78, 0.16, belly=0.55, thickness=0.25, trim=True).moved(place((0, 0.04, 0.24), pitch=170))
    tasset = spike(0.62, 0.2, belly=0.45, thickness=0.35, trim=True).moved(place((0.3, 0.12, 0), yaw=84, pitch=146))
    return merge(
        hips.painted(style.suit),
        belt.painted(style.metal),
        merge(tabard, symmetric(tasset)).painted(style.enamel),
        _jewel(0.055, style).moved(place((0, 0.07, 0.265))),
    )


def _upper_arm(style: ArmourStyle) -> Mesh:
    arm = hull((-0.1, 0.1, 0.1), (0.1, 0.15, 0.15), (0.35, 0.14, 0.15), (UPPER_ARM, 0.095, 0.1), section=ROUNDED)
    band = hull((0.24, 0.16, 0.17), (0.46, 0.14, 0.15, 0, 0.06), section=WEDGED)
    elbow = ball(0.135).moved(place((0, UPPER_ARM, 0)))
    hinge = _hinge(0.14, 0.052, style).moved(place((0, UPPER_ARM, 0)))
    return merge(merge(arm, elbow).painted(style.suit), _occluded(band, 0.45, 0.1).painted(style.bracer), hinge)


def _gauntlet(style: ArmourStyle) -> Mesh:
    bracer = hull(
        (0.12, 0.14, 0.16, 0.015, -0.2), (0.25, 0.165, 0.185, 0.02), (0.54, 0.115, 0.12), trim=Trim.START, capped=True
    )
    cuff = hull((0.53, 0.122, 0.127), (0.565, 0.118, 0.123), section=ROUNDED)
    fin = spike(0.5, 0.08, trim=True).moved(place((0, 0.42, 0.12), yaw=90, roll=160))
    return merge(bracer.painted(style.bracer), cuff.painted(style.lamp), fin.painted(style.metal))


def _thigh(style: ArmourStyle) -> Mesh:
    leg = hull((-0.1, 0.13, 0.14), (0.15, 0.195, 0.2), (0.55, 0.17, 0.18), (THIGH, 0.115, 0.125), section=ROUNDED)
    cuisse = hull(
        (0.2, 0.2, 0.19, 0.03, -0.12), (0.42, 0.205, 0.205, 0.035), (0.76, 0.15, 0.15, 0.03, 0.06), trim=Trim.END
    )
    knee = ball(0.155).moved(place((0, THIGH, 0)))
    hinge = _hinge(0.16, 0.058, style).moved(place((0, THIGH, 0)))
    return merge(merge(leg, knee).painted(style.suit), _occluded(cuisse, 0.5, 0).painted(style.metal), hinge)


def _greave(style: ArmourStyle) -> Mesh:
    greave = hull(
        (0.08, 0.15, 0.16, 0, -0.04),
        (0.3, 0.18, 0.205, -0.025),
        (0.7, 0.115, 0.125),
        (SHIN - 0.03, 0.16, 0.175, 0, -0.1),
        trim=Trim.END,
    )
    guard = spike(0.74, 0.19, belly=0.52, thickness=0.6, trim=True).moved(place((0, 0.42, 0.13), pitch=174))
    return merge(_occluded(greave, 0.3, -0.1).painted(style.metal), guard.painted(style.enamel))


def _boot(style: ArmourStyle) -> Mesh:
    """The boot is built from heel to toe along y, and then laid flat."""
    boot = hull((-0.19, 0.1, 0.085, 0.085), (0, 0.14, 0.14, 0.03), (0.24, 0.1, 0.06, 0.1), section=WEDGED, capped=True)
    toe = hull((0.17, 0.155, 0.11, 0.06), (0.34, 0.125, 0.07, 0.1), (0.54, 0.01, 0.015, 0.155), trim=Trim.START)
    return merge(boot.painted(style.enamel), toe.painted(style.metal)).moved(place(pitch=90))


def _rayed_crown(style: ArmourStyle) -> Mesh:
    rays = [
        spike(*((0.58, 0.09) if ray % 2 == 0 else (0.34, 0.06))).moved(place((0, 0.39, 0))).moved(place(roll=angle))
        for ray, angle in enumerate(np.linspace(-CROWN_FAN_DEGREES / 2, CROWN_FAN_DEGREES / 2, CROWN_RAYS))
    ]
    band = untrimmed(lathe([(0.34, 0.03), (0.37, -0.03), (0.38, 0.03), (0.34, 0.03)], 24))
    halo = merge(merge(*rays).painted(style.crest), band.moved(place(pitch=90)).painted(style.lamp))
    diadem = spike(0.42, 0.06).moved(place((0, 0.33, 0.33), pitch=-10))
    return merge(halo.moved(place((0, 0.46, -0.2), yaw=-30)), diadem.painted(style.crest))


def _crescent_crown(style: ArmourStyle) -> Mesh:
    horns = crescent(0.48, 0.1, 268).moved(place((0, 0.5, 0.33), yaw=-12, pitch=-14, roll=-8))
    return merge(horns.painted(style.crest), _jewel(0.045, style).moved(place((0, 0.46, 0.38))))


def _lames(cap_finish: Finish, skirt_finish: Finish) -> Mesh:
    """Shoulder plates overlap with their ridge outward. These fit the shoulder at +x."""
    cap = hull(
        (-0.06, 0.29, 0.3, 0.04, -0.1),
        (0.1, 0.26, 0.26, 0.02),
        (0.21, 0.15, 0.16),
        (0.25, 0, 0),
        trim=Trim.START,
        capped=True,
    )
    skirt = hull((-0.23, 0.235, 0.25, 0.07, -0.1), (0, 0.22, 0.22, 0.04), trim=Trim.START)
    plates = merge(cap.painted(cap_finish), _occluded(skirt, -0.25, 0).painted(skirt_finish))
    return plates.moved(place((0.04, 0.03, 0), yaw=90, pitch=8))


def _round_pauldron(style: ArmourStyle) -> Mesh:
    boss = _jewel(0.06, style).moved(place((0.31, 0.12, 0), yaw=90, pitch=-28))
    return merge(_lames(style.enamel, style.enamel), boss).moved(place(scale=1.06))


def _horned_pauldron(style: ArmourStyle) -> Mesh:
    horn = crescent(0.36, 0.085, 170).moved(place((0.33, 0.15, 0), roll=38))
    return merge(_lames(style.metal, style.enamel).moved(place(scale=0.92)), horn.painted(style.crest))
