"""Turns a creature's model and pose into draws."""

from collections.abc import Sequence
from functools import cache
from math import radians

import numpy as np
from pyglm import glm

from cabinet.gfx.color import light, scaled
from cabinet.gfx.geometry import MIRROR_X
from cabinet.gfx.mesh import Mesh, merge
from cabinet.gfx.scene import Blend, Draw, Material, Prop, skeleton
from cabinet.gfx.shapes import card
from cabinet.gfx.space import Floats, Triple, instances, moved_points, place
from cabinet.gfx.sprites import HALO
from games.moles.rules import Kind
from games.moles.world.creatures.hazards import FUSE_TIP, SKULL_GLOW, SOCKET, build_bomb, build_skull
from games.moles.world.creatures.model import Bone, Model
from games.moles.world.creatures.mole import build_golden_mole, build_mole
from games.moles.world.creatures.poses import Pose
from games.moles.world.materials import figure_material

SOLID = figure_material("creature", "RIGGED")
EYE = Material("moles/eye.frag", blend=Blend.OVER, two_sided=True)
FLASH = light("#ffd9a0", 0.55)
SPLAY_PER_LIFT = 0.4
BODY_TURN_SHARE = 0.3
PICK_POINT_GAP = 0.08
OUTLINE_MARGIN = 0.14
"""The margin closes the gaps between pick points, and accepts a click on the tips of the fur."""
PITCH, YAW, ROLL = glm.vec3(1, 0, 0), glm.vec3(0, 1, 0), glm.vec3(0, 0, 1)
LOOSE_SWING = {Kind.MOLE: (0, 14), Kind.GOLDEN: (-5, 10), Kind.BOMB: (0, 16), Kind.SKULL: (13, 0)}
"""The loose bone swings by these degrees of pitch and roll."""
GLOWS = {
    Kind.GOLDEN: [(Bone.HEAD, (0.0, 1.15, -0.5), 1.5, light("#ffb020", 1.3))],
    Kind.BOMB: [
        (Bone.LOOSE, FUSE_TIP, 0.36, light("#ffb040", 4.0)),
        (Bone.HEAD, (0.0, 0.9, -0.6), 1.15, light("#ff2a10", 2.0)),
    ],
    Kind.SKULL: [
        *((Bone.HEAD, (side * SOCKET[0], SOCKET[1], 0.62), 0.27, SKULL_GLOW) for side in (-1, 1)),
        (Bone.HEAD, (0.0, 1.0, -0.5), 1.25, light("#9a30ff", 1.6)),
    ],
}
"""Each glow has a bone, a point on that bone, a radius and a colour."""


def _about(pivot: Triple, *turns: tuple[float, glm.vec3]) -> glm.mat4:
    """Each turn is in degrees about an axis, and the last is made first."""
    matrix = glm.translate(glm.vec3(pivot))
    for degrees, axis in turns:
        matrix = glm.rotate(matrix, radians(degrees), axis)
    return glm.translate(matrix, -glm.vec3(pivot))


def _pick_points(whole: Mesh) -> list[Floats]:
    """Thin each bone's vertices to one in each small cube."""
    cubes = np.round(whole.positions / PICK_POINT_GAP) @ (1, 1e2, 1e4) + whole.bones * 1e7
    kept = np.unique(cubes, return_index=True)[1]
    return [whole.positions[kept][whole.bones[kept] == bone] for bone in Bone]


class CreatureRenderer:
    def __init__(self, kind: Kind, model: Model) -> None:
        self.kind = kind
        self.model = model
        self._layers = [Prop(model.solid, SOLID), *([model.overlay] if model.overlay else [])]
        self._eye = Prop(card(), EYE)
        self.props = [*self._layers, self._eye]
        self._pick_points = _pick_points(merge(*(layer.mesh for layer in self._layers)))

    def bones(self, pose: Pose) -> list[glm.mat4]:
        """Return the matrices in the order of `Bone`."""
        model = self.model
        head = _about(model.neck, (pose.turn, YAW), (pose.tilt, ROLL))
        left, right = (_about(model.shoulder, (-SPLAY_PER_LIFT * lift, ROLL), (-lift, PITCH)) for lift in pose.arms)
        pitch, roll = LOOSE_SWING[self.kind]
        loose = head * _about(model.hinge, (pitch * pose.loose, PITCH), (roll * pose.loose, ROLL))
        body = glm.rotate(radians(BODY_TURN_SHARE * pose.turn), YAW)
        return [body, head, glm.mat4(MIRROR_X * left * MIRROR_X), right, glm.mat4(loose)]

    def draws(self, pose: Pose, bones: Sequence[glm.mat4], stance: glm.mat4, ground: float = 0.0) -> list[Draw]:
        shade, rig = pose.light, skeleton(bones)
        body = instances([stance], (shade, shade, shade, 1.0), (*scaled(FLASH, pose.flash), 0.0))
        draws = [layer.many(body, bones=rig, turf_height=ground) for layer in self._layers]
        if eyes := self.model.eyes:
            head, (across, up) = stance * bones[Bone.HEAD], pose.gaze
            matrices = [glm.mat4(facing * eyes.right) for facing in (head * MIRROR_X, head)]
            tints = [(shade, shade, shade, side) for side in (-1, 1)]
            pair = instances(matrices, tints, [(side * across, up, pose.blink, pose.dazed) for side in (-1, 1)])
            draws.append(self._eye.many(pair, iris=eyes.iris, scowl=eyes.scowl, turf_height=ground))
        return draws

    def covers(self, bones: Sequence[glm.mat4], stance: glm.mat4, eye: glm.vec3, spot: glm.vec3) -> bool:
        """Return whether the line from the eye to the spot passes through the creature."""
        sight = np.array(glm.normalize(spot - eye))
        for pick_points, bone in zip(self._pick_points, bones, strict=True):
            points = moved_points(pick_points, glm.mat4(stance * bone))
            offsets = points[points[:, 1] > 0] - np.array(eye)
            if ((offsets**2).sum(axis=1) - (offsets @ sight) ** 2 < OUTLINE_MARGIN**2).any():
                return True
        return False

    def glow(self, bones: Sequence[glm.mat4], stance: glm.mat4, glare: float) -> list[Draw]:
        if self.kind not in GLOWS:
            return []
        glows = GLOWS[self.kind]
        matrices = [place(glm.vec3(stance * bones[bone] * glm.vec3(at)), scale=size) for bone, at, size, _ in glows]
        return [HALO.many(instances(matrices, [(*scaled(color, glare), 0.0) for *_, color in glows]))]


@cache
def renderers() -> dict[Kind, CreatureRenderer]:
    models = (build_mole(), build_golden_mole(), build_bomb(), build_skull())
    return {kind: CreatureRenderer(kind, model) for kind, model in zip(Kind, models, strict=True)}
