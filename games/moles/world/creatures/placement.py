"""Chooses which creatures appear in which holes in each phase, and in what pose."""

from collections.abc import Sequence
from typing import NamedTuple

from pyglm import glm

from cabinet.gfx.space import Vector
from games.moles.rules import Kind
from games.moles.view import CENTRE_HOLE, COLUMNS, Grade, MoleView, Mound, Phase, Report, Sighting
from games.moles.world.creatures.poses import Pose, cheering, popping, pose_of, sinking
from games.moles.world.creatures.renderer import renderers

Appearance = tuple[Kind, int, Pose | None]
"""An appearance is a kind, a hole and a pose. The pose is None once the creature is out of sight."""

ENTRY_DELAYS_S = {kind: 0.09 * order for order, kind in enumerate(Kind)}
RESULT_HOLES = {
    Grade.WARMING_UP: (CENTRE_HOLE,),
    Grade.FAIR: (CENTRE_HOLE,),
    Grade.GOOD: (3, 5),
    Grade.SHARP: (3, CENTRE_HOLE, 5),
    Grade.PERFECT: (3, CENTRE_HOLE, 5),
}


class Figure(NamedTuple):
    kind: Kind
    hole: int
    pose: Pose
    bones: list[glm.mat4]
    stance: glm.mat4


def figures(view: MoleView, mound: int, holes: Sequence[Vector]) -> list[Figure]:
    return [_figure(kind, hole, pose, holes) for kind, hole, pose in _appearances(view, mound) if pose]


def figure_of(creature: Sighting, holes: Sequence[Vector]) -> Figure | None:
    pose = pose_of(creature)
    return _figure(creature.kind, creature.hole, pose, holes) if pose else None


def _figure(kind: Kind, hole: int, pose: Pose, holes: Sequence[Vector]) -> Figure:
    return Figure(kind, hole, pose, renderers()[kind].bones(pose), pose.stance(holes[hole]))


def _appearances(view: MoleView, number: int) -> list[Appearance]:
    seconds, mound, legend = view.elapsed_ms / 1000, view.mounds[number], view.legend_holes[number]
    if view.phase is Phase.CHOOSE:
        return [
            (kind, hole, popping(kind, age, 0))
            for kind, hole in legend.items()
            if (age := seconds - ENTRY_DELAYS_S[kind]) >= 0
        ]
    if view.phase is Phase.PRICE:
        return [(kind, hole, sinking(seconds)) for kind, hole in legend.items()]
    if mound.report and not mound.deserted:
        return _result_creatures(mound, mound.report, seconds, COLUMNS * view.shared)
    return [(creature.kind, creature.hole, pose_of(creature)) for creature in mound.creatures]


def _result_creatures(mound: Mound, report: Report, seconds: float, forward: int) -> list[Appearance]:
    """Moles cheer a good grade, and a golden one marks a profit. `forward` moves them clear of the shared result."""
    if mound.skulled:
        return [(Kind.SKULL, CENTRE_HOLE, popping(Kind.SKULL, seconds, 0))]
    act = popping if report.grade in {Grade.WARMING_UP, Grade.FAIR} else cheering
    creatures = dict.fromkeys(RESULT_HOLES[report.grade], Kind.MOLE)
    if mound.in_profit:
        creatures[CENTRE_HOLE] = Kind.GOLDEN
    return [(kind, hole + forward, act(kind, seconds, hole - 1)) for hole, kind in creatures.items()]
