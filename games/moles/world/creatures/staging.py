"""Who stands where, and how, in each phase."""

from typing import NamedTuple

from pyglm import glm

from games.moles.rules import Kind
from games.moles.view import CENTRE_HOLE, LEGEND_HOLES, Grade, MoleView, Phase, Report, Sighting
from games.moles.world.creatures.poses import Pose, cheering, popping, pose_of, sinking
from games.moles.world.terrain import HOLE_PLACES

ENTRANCE_GAP_S = 0.09
CURTAIN_CALL = {
    Grade.WARMING_UP: {CENTRE_HOLE: Kind.MOLE},
    Grade.FAIR: {CENTRE_HOLE: Kind.MOLE},
    Grade.GOOD: {3: Kind.MOLE, 5: Kind.MOLE},
    Grade.SHARP: {3: Kind.MOLE, CENTRE_HOLE: Kind.MOLE, 5: Kind.MOLE},
    Grade.PERFECT: {3: Kind.MOLE, CENTRE_HOLE: Kind.GOLDEN, 5: Kind.MOLE},
}


class Figure(NamedTuple):
    kind: Kind
    hole: int
    pose: Pose

    @property
    def stance(self) -> glm.mat4:
        return self.pose.stance(HOLE_PLACES[self.hole])


def figure_of(creature: Sighting) -> Figure | None:
    pose = pose_of(creature)
    return Figure(creature.kind, creature.hole, pose) if pose else None


def figures(view: MoleView) -> list[Figure]:
    seconds = view.elapsed_ms / 1000
    if view.phase is Phase.CHOOSE:
        return [
            Figure(kind, hole, popping(kind, age, 0))
            for place, (kind, hole) in enumerate(LEGEND_HOLES.items())
            if (age := seconds - place * ENTRANCE_GAP_S) >= 0
        ]
    if view.phase is Phase.PRICE:
        return [Figure(kind, hole, pose) for kind, hole in LEGEND_HOLES.items() if (pose := sinking(seconds))]
    if view.report:
        return _curtain_call(view.report, view.skulled, seconds)
    return [figure for creature in view.creatures if (figure := figure_of(creature))]


def _curtain_call(report: Report, skulled: bool, seconds: float) -> list[Figure]:
    """They cheer skill, whatever was paid."""
    if skulled:
        return [Figure(Kind.SKULL, CENTRE_HOLE, popping(Kind.SKULL, seconds, 0))]
    act = popping if report.grade in {Grade.WARMING_UP, Grade.FAIR} else cheering
    return [Figure(kind, hole, act(kind, seconds, hole - 1)) for hole, kind in CURTAIN_CALL[report.grade].items()]
