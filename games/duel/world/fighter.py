"""A fighter on its platform: it breathes, watches the coins, strikes, flinches, falls and triumphs."""

import math

import numpy as np
from pyglm import glm

from cabinet.gfx.color import RGB, light, scaled
from cabinet.gfx.geometry import MIRROR_X
from cabinet.gfx.motion import approach, ease_out, progress, smooth
from cabinet.gfx.scene import Draw, Material, Prop, skeleton
from cabinet.gfx.shapes import sheet
from cabinet.gfx.space import Floats, place
from games.duel.rules import MOON, SUN, Blow, Face
from games.duel.style import SIDES
from games.duel.view import FALL_MS, TRIUMPH_MS, DuelView, Phase
from games.duel.world import knockout, poses
from games.duel.world.armour import STYLES, armour
from games.duel.world.glows import Glow
from games.duel.world.placement import X_SIGN, Placement
from games.duel.world.skeleton import FOREARM, REAR, Bone, Pose, bones_of

ARMOUR = Material("duel/armour.frag", "duel/armour.vert", casts_shadow=False)
CAPE = Material("duel/cape.frag", "duel/cape.vert", two_sided=True, casts_shadow=False)
CAPE_GRID = (12, 17, 3)
CAPE_COLORS = {SUN: light("#b8281a"), MOON: light("#4a2cc0")}

BREATHS_A_SECOND = {SUN: 0.62, MOON: 0.5}
LOOK_UP_MS, LOOK_DOWN_MS = 420, 160
FLASH_MS = 240
FLASH_STRENGTH = 0.8
MIN_LAMP_POWER = 0.2
STRIKER_SHADE, STRUCK_SHADE, BEATEN_SHADE = 0.6, 0.95, 0.28
SHADE_MS = 300
LAMP_GLARE = 1.5
CALM_WIND, STORM_WIND, WIND_HALF_LIFE = 1.0, 2.0, 0.2
LOOK_UP_DEGREES = 20
SHADOWS = ((Bone.FOOT, 0.14, 0.5), (Bone.FOOT + REAR, 0.14, 0.5), (Bone.PELVIS, 0.1, 1.0))
"""Each shadow has a bone, a distance ahead of that bone, and a radius."""


def _offsets(**parts: tuple[float, float, float]) -> Floats:
    return np.array([parts.get(name, (0, 0, 0)) for name in Pose._fields], float)


BREATH = _offsets(hips=(0, 0.035, 0), chest_turn=(0, -1.8, 0), lead_hand=(0, 0.04, 0), rear_hand=(0, 0.05, 0))
SWAY = _offsets(hips=(0.045, 0, 0), chest_turn=(2.5, 0, 0), lead_hand=(0.07, 0.03, 0), rear_hand=(0.04, -0.03, 0))
WATCHING = _offsets(hips=(0, -0.08, 0), head_turn=(0, -LOOK_UP_DEGREES, 0), chest_turn=(0, -4, 0))


class Fighter:
    def __init__(self, face: Face) -> None:
        self.face = face
        # The fighter on the right is the mirror image of one on the left, mesh and bones alike.
        self._flip = MIRROR_X if face is MOON else glm.mat4()
        self.body = Prop(armour(face).moved(self._flip), ARMOUR)
        self.cape = Prop(sheet(np.zeros(CAPE_GRID)), CAPE)
        self._guard = poses.GUARDS[face].numbers()
        self._striking = {blow: poses.striking(self._guard, blow) for blow in Blow}
        self._struck = {blow: poses.struck(self._guard, blow) for blow in Blow}
        self._wind = CALM_WIND
        """Only the wind carries over from one frame to the next. `update` works out the rest from the view."""

    def update(self, view: DuelView, placement: Placement, seconds: float, clock: float, *, flashes: bool) -> None:
        """`seconds` have passed since the last frame, and `clock` since the first."""
        self._breath = X_SIGN[self.face] + clock * BREATHS_A_SECOND[self.face] * math.tau
        beaten = view.phase is Phase.KNOCKOUT and view.striker is not self.face
        self.visible = not beaten or view.elapsed_ms < TRIUMPH_MS
        self._power = max(MIN_LAMP_POWER, 1 - progress(view.elapsed_ms, 0, FALL_MS + FLASH_MS) ** 3) if beaten else 1.0
        self._stand = place(placement.stand(self.face), scale=placement.fighter_size)
        self._floor = self._stand[3].y * (1 - knockout.flown(view.elapsed_ms) if beaten else 1)
        if beaten:
            at_impact = bones_of(self._strike_pose(view, view.timing.land))
            bones = knockout.launched(bones_of(self._pose(view)), at_impact, view.elapsed_ms, abs(placement.yaw))
        else:
            bones = bones_of(self._pose(view) + BREATH * math.sin(self._breath) + SWAY * math.sin(self._breath / 2))
        self._bones = [glm.mat4(self._flip * bone * self._flip) for bone in bones]

        self._shade = self._shade_for(view)
        wind = STORM_WIND if view.phase is Phase.STRIKE else CALM_WIND * (0.3 + 0.7 * self._power)
        self._wind = approach(self._wind, wind, seconds, WIND_HALF_LIFE)
        struck = flashes and view.phase is Phase.STRIKE and view.result and view.striker is not self.face
        flash = 1 - progress(view.landed_ms, 0, FLASH_MS) if struck else 0
        self._flash = light(SIDES[self.face.other].main, flash * FLASH_STRENGTH)

    @property
    def fist(self) -> glm.vec3:
        """The fighter strikes with its rear fist."""
        return self.point_on(Bone.FOREARM + REAR, 0, FOREARM + 0.1, 0)

    @property
    def chest_point(self) -> glm.vec3:
        return self.point_on(Bone.CHEST, 0, 0.48, 0.45)

    def glares(self) -> list[Glow]:
        """The jewel on the chest and the striking fist each have a glow."""
        glare = light(SIDES[self.face].main, LAMP_GLARE * self._power**2)
        fire = scaled(self.aura, self._power * (0.7 + 0.2 * math.sin(2 * self._breath)))
        return [Glow(self.chest_point, 0.36, glare, flare=0.6), Glow(self.fist, 0.5, fire, flare=0.3)]

    def shadows(self) -> list[glm.mat4]:
        """A small disc lies under each foot, and a wide one under the hips."""
        size = self._stand[1].y
        discs = ((self.point_on(bone, z=ahead), radius) for bone, ahead, radius in SHADOWS)
        return [place((at.x, self._floor, at.z), scale=radius * size) for at, radius in discs]

    @property
    def aura(self) -> RGB:
        return light(SIDES[self.face].neon, self._power)

    def draws(self) -> list[Draw]:
        glow, trim = self.aura, STYLES[self.face].metal.color
        chest = glm.mat4(self._stand * self._bones[Bone.CHEST])
        blowing = (X_SIGN[self.face] * self._wind, self._floor, 0, 0)
        cloth = scaled(CAPE_COLORS[self.face], 0.6 + 0.4 * self._power)
        tint, data = (*trim, self._power), (*self._flash, self._shade)
        return [
            self.body.at(self._stand, tint, data, bones=skeleton(self._bones), neon=glow),
            self.cape.at(chest, (*cloth, 1), blowing, neon=glow),
        ]

    def point_on(self, bone: int, x: float = 0, y: float = 0, z: float = 0) -> glm.vec3:
        return glm.vec3(self._stand * self._bones[bone] * glm.vec4(x, y, z, 1))

    def _shade_for(self, view: DuelView) -> float:
        """A fighter darkens while it moves fast, so that its polished armour does not count as flashing."""
        striking = view.striker is self.face
        if view.phase is Phase.KNOCKOUT:
            return 0.0 if striking else BEATEN_SHADE
        if view.phase is not Phase.STRIKE:
            return 0.0
        ms, timing = view.elapsed_ms, view.timing
        if striking:
            moving = progress(ms, 0, LOOK_DOWN_MS) - progress(ms, timing.land, timing.resume + SHADE_MS)
            return STRIKER_SHADE * view.pace * moving
        return STRUCK_SHADE * view.pace * (ms >= timing.land) * (1 - progress(ms, timing.resume + SHADE_MS, timing.end))

    def _pose(self, view: DuelView) -> Floats:
        """The pose depends on the view alone, so it is the same at any frame rate."""
        ms = view.elapsed_ms
        if view.phase is Phase.KNOCKOUT:
            if view.striker is not self.face:
                return poses.pose_at(poses.FALLING, ms)
            return poses.pose_at(poses.triumphing(self._strike_pose(view, view.timing.land)), ms)
        if view.phase is Phase.STRIKE:
            return self._strike_pose(view, view.timing.moving_ms(ms)) + WATCHING * (1 - smooth(ms, 0, LOOK_DOWN_MS))
        watching = ease_out(ms / LOOK_UP_MS) if view.phase is Phase.TOSS else view.phase is Phase.SETTLE
        return self._guard + WATCHING * watching

    def _strike_pose(self, view: DuelView, ms: float) -> Floats:
        assert view.blow
        return poses.pose_at((self._striking if view.striker is self.face else self._struck)[view.blow], ms)
