"""A fighter on its platform: it breathes, watches the coins, strikes, flinches, falls and triumphs."""

import math

import numpy as np
from pyglm import glm

from cabinet.gfx.color import RGB, light, scaled
from cabinet.gfx.geometry import MIRROR_X
from cabinet.gfx.motion import approach, clamp, ease_out, progress, smooth
from cabinet.gfx.scene import Draw, Material, Prop, skeleton
from cabinet.gfx.shapes import sheet
from cabinet.gfx.space import Floats, place
from games.duel.rules import MOON, SUN, UNSHIELDED_FACTOR, Blow, Face
from games.duel.style import SIDES
from games.duel.view import FALL_MS, LAND_MS, STRIKE_MS, DuelView, Phase
from games.duel.world import poses
from games.duel.world.armour import STYLES, armour
from games.duel.world.glows import Glow
from games.duel.world.placement import SIDE, Placement
from games.duel.world.skeleton import FOREARM, REAR, Bone, Pose, bones_of

ARMOUR = Material("duel/armour.frag", "duel/armour.vert", casts_shadow=False)
CAPE = Material("duel/cape.frag", "duel/cape.vert", two_sided=True, casts_shadow=False)
CAPE_GRID = (12, 17, 3)
CAPE_COLORS = {SUN: light("#b8281a"), MOON: light("#4a2cc0")}

BREATHS_A_SECOND = {SUN: 0.62, MOON: 0.5}
IDLE_PHASES = (Phase.LOBBY, Phase.BET, Phase.REVIEW)
RECOVERY_HALF_LIFE = 0.09
LOOK_UP_MS, LOOK_DOWN_MS = 420, 160
FLASH_MS = 170
FLASH_STRENGTH = 0.8
MIN_LAMP_POWER = 0.2
LAMP_GLARE = 1.5
FULL_FLINCH_DAMAGE = 5
MAX_DAMAGE = Blow.SWEEP.value * UNSHIELDED_FACTOR
CALM_WIND, STORM_WIND, WIND_HALF_LIFE = 1.0, 2.0, 0.2
LOOK_UP_DEGREES = 20
SHADOWS = ((Bone.FOOT, 0.14, 0.5), (Bone.FOOT + REAR, 0.14, 0.5), (Bone.PELVIS, 0.1, 1.0))
"""Each shadow has a bone, a distance ahead of that bone, and a radius."""


def _offsets(**parts: tuple[float, float, float]) -> Floats:
    return np.array([parts.get(name, (0, 0, 0)) for name in Pose._fields], float)


BREATH = _offsets(hips=(0, 0.035, 0), chest_turn=(0, -1.8, 0), lead_hand=(0, 0.04, 0), rear_hand=(0, 0.05, 0))
SWAY = _offsets(hips=(0.045, 0, 0), chest_turn=(2.5, 0, 0), lead_hand=(0.07, 0.03, 0), rear_hand=(0.04, -0.03, 0))
WATCHING = _offsets(hips=(0, -0.08, 0), head_turn=(0, -LOOK_UP_DEGREES, 0), chest_turn=(0, -4, 0))


def _force(damage: int) -> float:
    return clamp(0.3 + damage / FULL_FLINCH_DAMAGE)


class Fighter:
    def __init__(self, face: Face) -> None:
        self.face = face
        # The fighter on the right is the mirror image of one on the left, mesh and bones alike.
        self._flip = MIRROR_X if face is MOON else glm.mat4()
        self.body = Prop(armour(face).moved(self._flip), ARMOUR)
        self.cape = Prop(sheet(np.zeros(CAPE_GRID)), CAPE)
        self._guard = self._pose = poses.GUARDS[face].numbers()
        self._striking, self._falling = poses.striking(self._guard), poses.falling(self._guard)
        self._triumphing = poses.triumphing(self._guard)
        self._flinching = {damage: poses.flinching(self._guard, _force(damage)) for damage in range(MAX_DAMAGE + 1)}
        self._breath = 0.0
        self._wind = CALM_WIND
        self._power = 1.0
        self._flash: RGB = (0, 0, 0)
        self._stand = glm.mat4()
        self._bones: list[glm.mat4] = []

    def update(self, view: DuelView, placement: Placement, seconds: float, clock: float, *, flashes: bool) -> None:
        """`seconds` have passed since the last frame, and `clock` since the first."""
        self._breath = SIDE[self.face] + clock * BREATHS_A_SECOND[self.face] * math.tau
        self._pose = self._idle_pose(view, seconds) if view.phase in IDLE_PHASES else self._animated_pose(view)
        beaten = view.phase is Phase.KNOCKOUT and view.striker is not self.face
        self._power = max(MIN_LAMP_POWER, 1 - progress(view.elapsed_ms, 0, FALL_MS)) if beaten else 1.0
        alive = self._pose + (BREATH * math.sin(self._breath) + SWAY * math.sin(self._breath / 2)) * self._power
        self._stand = place(placement.stand(self.face), scale=placement.fighter_size)
        self._bones = [glm.mat4(self._flip * bone * self._flip) for bone in bones_of(alive)]

        wind = STORM_WIND if view.phase is Phase.STRIKE else CALM_WIND * (0.3 + 0.7 * self._power)
        self._wind = approach(self._wind, wind, seconds, WIND_HALF_LIFE)
        struck = flashes and view.phase is Phase.STRIKE and view.result and view.striker is not self.face
        flash = 1 - progress(view.elapsed_ms, LAND_MS, LAND_MS + FLASH_MS) if struck else 0
        self._flash = light(SIDES[self.face.other].main, flash * FLASH_STRENGTH)

    @property
    def fist(self) -> glm.vec3:
        """The fighter strikes with its rear fist."""
        return self._at(Bone.FOREARM + REAR, 0, FOREARM + 0.1, 0)

    @property
    def chest_point(self) -> glm.vec3:
        return self._at(Bone.CHEST, 0, 0.48, 0.45)

    def glares(self) -> list[Glow]:
        """The jewel on the chest and the striking fist each have a glow."""
        glare = light(SIDES[self.face].main, LAMP_GLARE * self._power**2)
        fire = scaled(self.aura, self._power * (2.6 + 0.6 * math.sin(2 * self._breath)))
        return [Glow(self.chest_point, 0.36, glare, flare=0.6), Glow(self.fist, 0.5, fire, flare=0.3)]

    def shadows(self) -> list[glm.mat4]:
        """A small disc lies under each foot, and a wide one under the hips."""
        floor, size = self._stand[3].y, self._stand[1].y
        spots = (self._at(bone, 0, 0, ahead) for bone, ahead, _ in SHADOWS)
        return [
            place((at.x, floor, at.z), scale=radius * size) for at, (*_, radius) in zip(spots, SHADOWS, strict=True)
        ]

    @property
    def aura(self) -> RGB:
        return light(SIDES[self.face].neon, self._power)

    def draws(self) -> list[Draw]:
        glow, trim = self.aura, STYLES[self.face].metal.color
        chest = glm.mat4(self._stand * self._bones[Bone.CHEST])
        blowing = (SIDE[self.face] * self._wind, self._stand[3].y, 0, 0)
        cloth = scaled(CAPE_COLORS[self.face], 0.6 + 0.4 * self._power)
        return [
            self.body.at(self._stand, (*trim, self._power), (*self._flash, 0), bones=skeleton(self._bones), neon=glow),
            self.cape.at(chest, (*cloth, 1), blowing, neon=glow),
        ]

    def _at(self, bone: int, x: float, y: float, z: float) -> glm.vec3:
        return glm.vec3(self._stand * self._bones[bone] * glm.vec4(x, y, z, 1))

    def _idle_pose(self, view: DuelView, seconds: float) -> Floats:
        """Ease back to the guard pose after a knockout. A strike already ends in that pose."""
        if view.phase is Phase.REVIEW:
            return self._guard
        return self._guard + (self._pose - self._guard) * math.exp2(-seconds / RECOVERY_HALF_LIFE)

    def _animated_pose(self, view: DuelView) -> Floats:
        """The pose depends on the view alone, so it is the same at any frame rate."""
        winning, ms = view.striker is self.face, view.elapsed_ms
        if view.phase is Phase.KNOCKOUT:
            return poses.pose_at(self._triumphing, ms) if winning else poses.pose_at(self._falling, STRIKE_MS + ms)
        if view.phase is not Phase.STRIKE:
            return self._guard + WATCHING * (ease_out(ms / LOOK_UP_MS) if view.phase is Phase.TOSS else 1)
        struck = self._falling if view.fighters.champion else self._flinching[view.result.damage if view.result else 0]
        return poses.pose_at(self._striking if winning else struck, ms) + WATCHING * (1 - smooth(ms, 0, LOOK_DOWN_MS))
