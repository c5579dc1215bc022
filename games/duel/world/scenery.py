"""The set: floor, wall, stands, lamps, platforms and mint, and how it is all lit."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cabinet.gfx.canvas import Canvas
from cabinet.gfx.color import RGB, light, mixed
from cabinet.gfx.lighting import Haze, KeyLight, Lamp, Lighting
from cabinet.gfx.mesh import Finish, Mesh, merge
from cabinet.gfx.scene import Blend, Draw, Material, Prop, Set
from cabinet.gfx.shapes import box, card, lathe, ring, tube
from cabinet.gfx.space import instances, place, span
from cabinet.gfx.sprites import halos
from cabinet.gfx.texture import Texture, blurred
from games.duel.names import FACE_NAMES
from games.duel.rules import FACES, MOON, SUN, Face
from games.duel.style import LILAC, MAGENTA, PATHS, SIDES
from games.duel.world import scoreboard
from games.duel.world.led_font import dots, translated
from games.duel.world.placement import FIGHTER_DEPTH, MINT_SLOT, PLATFORM_HEIGHT, PLATFORM_RADIUS, X_SIGN, Placement
from games.duel.world.stands import AISLES, HALF_ARC, PIT_RADIUS, TIER_DEPTH, TIERS, WALL_HEIGHT, around, tier

BOWL_ARC = (180 - HALF_ARC, 180 + HALF_ARC)
BOWL_SIDES = 96
ROOF_HEIGHT = 24.0
TRUSSES = ((13.5, 8.6), (16.0, 13.5))
"""Each truss has a radius and a height. The spotlights hang from the first."""
SPOT_DEGREES = np.arange(-66, 67, 12)
BEAM_WIDTH = 0.9
BEAM_HAZE = light("#7a3cff", 0.8)
COLUMN_HALF_WIDTH = 1.25
INSIGNIA_PIXELS = 256
RIBBON_COLUMNS = 48

STEEL = Finish(light("#4a4070"), gloss=0.78, metal=0.9)
DARK_STEEL = Finish(light("#241c40"), gloss=0.7, metal=0.6)
CONCRETE = Finish(light("#0e0824"), gloss=0.0, metal=1.0)

SET_RIM = light("#8a5cff", 0.7)
"""The set has a neutral rim light, because the sides' colours would put orange on MOON's platform."""
LIGHTING = Lighting(
    KeyLight((-3, 13, 12), light("#fff2ea", 1.5), target=(0, 2, 0), radius=7.5),
    sky=light("#4c3c88", 0.6),
    ground=light("#501c60", 0.5),
    rim_left=light(SIDES[SUN].neon, 0.9),
    rim_right=light(SIDES[MOON].neon, 0.9),
    lamps=(Lamp((0, 1.6, 0), light(LILAC, 1.3), 7.5),),
    haze=Haze(light("#0e0626"), start=10, density=0.1),
)


def neon_at(across: float) -> RGB:
    """The colour runs from SUN's at −1, through magenta, to MOON's at 1."""
    return mixed(light(MAGENTA), light(SIDES[SUN if across < 0 else MOON].neon), min(1.0, abs(across)))


class Arena:
    def __init__(self, far_crowd: Draw) -> None:
        self._floor = Prop(lathe([(PIT_RADIUS, 0), (0, 0)], BOWL_SIDES), Material("duel/floor.frag"))
        self._platform = Prop(_platform(), Material("duel/platform.frag", textures={"insignia": _insignia()}))
        self._mint = Prop(_mint())
        self._housing = Prop(scoreboard.housing(), Material(casts_shadow=False))
        self.column = Prop(card(), Material("duel/column.frag", blend=Blend.OVER))
        self.shaft = Prop(lathe([(0.05, 0), (1, 1)], 24).inside_out(), Material("duel/shaft.frag", blend=Blend.OVER))
        back_radius, back_height = tier(TIERS)
        back_wall = Material("duel/back_wall.frag", casts_shadow=False)
        rigging = Material(defines=("NO_SHADOWS",), casts_shadow=False)
        self._bowl = [
            Prop(merge(_tiers(), *(_truss(*truss) for truss in TRUSSES)), rigging).at(),
            Prop(_wall(back_radius, back_height, ROOF_HEIGHT), back_wall).at(),
            far_crowd,
            *_spotlights(self.shaft),
        ]

    def set_for(self, placement: Placement, wall: Prop, *, board: bool) -> Set:
        """Only the front shot has the scoreboard, which would hang behind the HUD in the others."""
        size = placement.fighter_size
        stands = [place((X_SIGN[face] * placement.apart, 0, FIGHTER_DEPTH), scale=size) for face in FACES]
        tints = [(*light(SIDES[face].neon), number) for number, face in enumerate(FACES)]
        draws = [
            self._platform.many(instances(stands, tints)),
            self._mint.at(place(scale=(placement.mint_size, 1, placement.mint_size))),
            *([self._housing.at(place(placement.board_place, scale=placement.board_width))] if board else []),
            self._floor.at(data=(placement.apart, PLATFORM_RADIUS * size, placement.mint_size, FIGHTER_DEPTH)),
            wall.at(),
            *self._bowl,
            self.column_of_light(placement, COLUMN_HALF_WIDTH, light("#9a5cff", 1.0)),
            halos([MINT_SLOT], 1.5 * placement.mint_size, light("#d080ff", 0.5)),
        ]
        return Set(draws, replace(LIGHTING, rim_left=SET_RIM, rim_right=SET_RIM))

    def column_of_light(self, placement: Placement, half_width: float, color: RGB) -> Draw:
        half_height = (placement.board_height - MINT_SLOT[1]) / 2
        size = (half_width * placement.mint_size, half_height, 1)
        return self.column.at(place((0, MINT_SLOT[1] + half_height, 0), scale=size), (*color, 0))


def _insignia() -> Texture:
    """The sun lies beside the moon. The channels are their mask and a glow round them."""
    fit = "translate(10 10) scale(0.8)"
    cover = np.hstack([Canvas().fill(PATHS[face], transform=fit).mask(INSIGNIA_PIXELS) for face in FACES])
    return Texture.of(cover, blurred(cover, 7))


@lru_cache(maxsize=1)
def pit_wall() -> Prop:
    """Its LED ribbon has SUN's name in the first channel and MOON's in the second, in the current language."""
    ribbon = Texture.of(*map(_name_in_dots, FACES), smooth=False)
    material = Material("duel/wall.frag", textures={"ribbon": ribbon}, casts_shadow=False)
    return Prop(_wall(PIT_RADIUS, 0, WALL_HEIGHT), material)


def _name_in_dots(face: Face) -> NDArray[np.bool_]:
    lit = dots(translated(FACE_NAMES[face]))
    spare = RIBBON_COLUMNS - lit.shape[1]
    return np.pad(lit, ((1, 1), (spare // 2, spare - spare // 2)))


def _wall(radius: float, bottom: float, top: float) -> Mesh:
    return lathe([(radius, top), (radius, bottom)], BOWL_SIDES, BOWL_ARC)


def _in_neon(mesh: Mesh, glow: float) -> Mesh:
    across = mesh.positions[:, 0] / np.linalg.norm(mesh.positions[:, ::2], axis=1) * 2.4
    magenta = mesh.painted(Finish(light(MAGENTA), glow=glow))
    return magenta.painted(Finish(neon_at(-1), glow=glow), -across).painted(Finish(neon_at(1), glow=glow), across)


def _arc(radius: float, height: float, thickness: float) -> Mesh:
    return tube(around(np.linspace(-HALF_ARC, HALF_ARC, BOWL_SIDES), radius, height), thickness, 4)


def _tiers() -> Mesh:
    edges = [tier(number) for number in range(TIERS + 1)]
    profile = [
        corner for radius, height in reversed(edges) for corner in ((radius + TIER_DEPTH, height), (radius, height))
    ]
    steps = lathe(profile[1:], BOWL_SIDES, BOWL_ARC).painted(CONCRETE)
    strips = merge(*(_arc(radius - 0.02, height - 0.03, 0.012) for radius, height in edges[1:]))
    tread = box((0.5, 0.035, 0.05), 0.01)
    treads = [
        tread.moved(place(tuple(around(aisle, radius - 0.04, height - drop)), yaw=-aisle))
        for aisle in AISLES
        for radius, height in edges[1:]
        for drop in (0.03, 0.24)
    ]
    return merge(steps.shaded(0.05), _in_neon(strips, 0.02), _in_neon(merge(*treads), 0.2))


def _truss(radius: float, height: float) -> Mesh:
    degrees = np.arange(-HALF_ARC, HALF_ARC, 1.5)
    zigzag = around(degrees, radius, height + 0.6 * (np.arange(len(degrees)) % 2))
    chords = [_arc(radius, height + rise, 0.05) for rise in (0, 0.6)]
    return merge(merge(*chords, tube(zigzag, 0.035, 4)).painted(STEEL), _in_neon(_arc(radius, height - 0.1, 0.018), 2))


def _spotlights(cone: Prop) -> list[Draw]:
    radius, height = TRUSSES[0]
    lenses = around(SPOT_DEGREES, radius - 0.2, height - 0.3)
    # Neighbours aim to opposite sides, so that their beams cross.
    aims = around(SPOT_DEGREES + np.resize((22, -22), len(lenses)), PIT_RADIUS - 2.5, 0)
    colors = np.array([neon_at(degrees / 26) for degrees in SPOT_DEGREES])
    shafts = [span(tuple(lens), tuple(aim), BEAM_WIDTH) for lens, aim in zip(lenses, aims, strict=True)]
    return [
        cone.many(instances(shafts, np.pad((colors * 0.4 + BEAM_HAZE) * 0.26, ((0, 0), (0, 1))))),
        halos(lenses, 1.1, colors * 1.2),
        halos(lenses, 0.26, colors * 6 + 4),
    ]


def _platform() -> Mesh:
    """The instance's tint colours the parts that glow."""
    radius, top = PLATFORM_RADIUS, PLATFORM_HEIGHT
    foot = lathe([(radius + 0.2, 0), (radius + 0.19, 0.07), (radius + 0.08, 0.13), (radius - 0.1, 0.13)], 64)
    tube_of_light = lathe([(radius - 0.02, 0.13), (radius - 0.02, 0.21)], 64)
    lip = lathe([(radius - 0.1, 0.2), (radius + 0.05, 0.21), (radius + 0.06, top - 0.05), (radius, top), (0, top)], 64)
    clamp = box((0.3, top - 0.04, 0.26), 0.04).moved(place((0, top / 2 - 0.02, radius + 0.02)))
    clamps = [clamp.moved(place(yaw=yaw)) for yaw in range(15, 375, 45)]
    return merge(foot.painted(DARK_STEEL), merge(lip, *clamps).painted(STEEL), tube_of_light.painted(Finish(glow=3)))


def _mint() -> Mesh:
    top = MINT_SLOT[1]
    skirt = lathe([(1.5, 0), (1.47, 0.07), (1.3, 0.12), (1.0, 0.13)], 64)
    drum = lathe([(1.12, 0.12), (1.06, top - 0.03), (0.98, top + 0.02), (0.84, top + 0.02), (0.78, top - 0.04)], 64)
    plate = lathe([(0.8, top - 0.04), (0, top - 0.04)], 48)
    slot = box((1.2, 0.06, 0.26), 0.03).moved(place((0, top - 0.03, 0)))
    fin = box((0.13, 0.24, 0.42), 0.03).moved(place((0, 0.16, 1.17), pitch=24))
    fins = [fin.moved(place(yaw=yaw)) for yaw in range(15, 375, 30)]
    rings = merge(*(ring(radius, 0.018, 64).moved(place((0, y, 0))) for radius, y in ((1.2, 0.14), (0.8, top))))
    return merge(
        merge(skirt, plate).painted(DARK_STEEL),
        merge(drum, *fins).painted(STEEL),
        rings.painted(Finish(light(MAGENTA), glow=4)),
        slot.painted(Finish(light("#e8c8ff"), glow=3.5)),
    )
