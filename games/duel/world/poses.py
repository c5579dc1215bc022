"""The fighters' poses, and the order and timing in which they pass through them."""

from collections.abc import Sequence

from cabinet.gfx.motion import smooth
from cabinet.gfx.space import Floats
from games.duel.rules import MOON, SUN
from games.duel.view import FALL_MS, LAND_MS, RELEASE_MS, STRIKE_MS
from games.duel.world.skeleton import Pose

BOXER = Pose(
    hips=(-0.08, 1.8, 0),
    hips_turn=(34, 4, 0),
    chest_turn=(40, 11, -3),
    head_turn=(66, 7, 0),
    lead_hand=(1.12, 2.78, -0.05),
    lead_elbow=(0.2, -1, -0.2),
    rear_hand=(0.08, 2.2, 0.85),
    rear_elbow=(-1, -0.5, 0.1),
    lead_foot=(0.72, 0, -0.22),
    lead_foot_turn=(78, 0, 0),
    rear_foot=(-0.92, 0, 0.36),
    rear_foot_turn=(2, 0, 0),
)
FENCER = BOXER._replace(
    hips=(-0.26, 1.8, 0.04),
    chest_turn=(26, 6, -4),
    head_turn=(66, 6, 0),
    lead_hand=(1.28, 2.56, -0.05),
    rear_hand=(-1.22, 1.86, 0.8),
    rear_elbow=(-0.6, 0.4, -1),
    lead_foot=(0.86, 0, -0.16),
    rear_foot=(-0.78, 0, 0.32),
    rear_foot_turn=(-8, 0, 0),
)
GUARDS = {SUN: BOXER, MOON: FENCER}

WIND_UP = BOXER._replace(
    hips=(-0.42, 1.62, 0.06),
    hips_turn=(16, 2, 4),
    chest_turn=(-2, 8, 10),
    head_turn=(62, 6, 0),
    lead_hand=(1.2, 2.7, 0.2),
    rear_hand=(-1.2, 2.5, 0.75),
    rear_elbow=(-0.6, -1, -0.4),
    rear_foot_turn=(-18, 0, 0),
)
THRUST = BOXER._replace(
    hips=(0.2, 1.6, 0),
    hips_turn=(62, 14, 0),
    chest_turn=(82, 18, 9),
    head_turn=(74, 0, 0),
    lead_hand=(1.7, 2.4, -0.05),
    lead_elbow=(0, -1, -0.6),
    rear_hand=(1.8, 2.22, 0.15),
    rear_elbow=(0, -1, 0.6),
    lead_foot=(0.85, 0, -0.22),
    rear_foot=(-1.08, 0.16, 0.36),
    rear_foot_turn=(62, 34, 0),
)
BRACE = BOXER._replace(
    hips=(-0.2, 1.6, 0),
    chest_turn=(52, 20, 0),
    head_turn=(66, 20, 0),
    lead_hand=(0.78, 2.95, 0.1),
    lead_elbow=(1, -1, -0.3),
    rear_hand=(0.66, 2.62, 0.36),
    rear_elbow=(0.3, -1, 0.6),
)
REEL = BOXER._replace(
    hips=(-0.3, 1.82, 0),
    hips_turn=(38, -10, 4),
    chest_turn=(44, -28, 12),
    head_turn=(56, -44, 8),
    lead_hand=(0.85, 2.85, -0.45),
    rear_hand=(-0.55, 1.85, 1.35),
    rear_elbow=(-1, 0.3, -0.4),
    lead_foot=(0.62, 0.24, -0.22),
    lead_foot_turn=(78, -22, 0),
)
BLOWN_BACK = REEL._replace(
    hips=(-0.4, 2.15, 0),
    hips_turn=(48, -22, 6),
    chest_turn=(44, -40, 12),
    head_turn=(44, -58, 8),
    lead_hand=(0.1, 3.7, -0.7),
    rear_hand=(-1.3, 2.5, 1.2),
    lead_foot=(0.6, 0.7, -0.22),
    lead_foot_turn=(70, 30, 0),
    rear_foot=(-0.55, 0.35, 0.36),
    rear_foot_turn=(40, 40, 0),
)
KNEELING = Pose(
    hips=(-0.3, 1.18, 0),
    hips_turn=(66, -4, 0),
    chest_turn=(60, -10, 4),
    head_turn=(60, -26, 6),
    lead_hand=(0.4, 1.1, -0.6),
    lead_elbow=(-0.3, 0, -1),
    rear_hand=(-0.6, 0.85, 0.8),
    rear_elbow=(-1, 0, 0.3),
    lead_foot=(0.62, 0, -0.42),
    lead_foot_turn=(92, 0, 0),
    rear_foot=(-1.12, 0.24, 0.16),
    rear_foot_turn=(78, 74, 0),
)
FALLEN = KNEELING._replace(
    hips=(-0.42, 0.92, 0),
    hips_turn=(78, 26, 0),
    chest_turn=(72, 50, 8),
    head_turn=(62, 44, 8),
    lead_hand=(0.86, 0.92, -0.2),
    rear_hand=(0.34, 0.14, 0.74),
)
TRIUMPH = BOXER._replace(
    hips=(-0.05, 1.98, 0),
    hips_turn=(24, -3, -3),
    chest_turn=(24, -8, 6),
    head_turn=(46, -8, 0),
    lead_hand=(1.35, 4.0, 0.05),
    lead_elbow=(1, -0.6, -0.2),
    rear_hand=(-0.5, 2.1, 0.48),
    rear_elbow=(-1, 0.1, -0.1),
    lead_foot=(0.56, 0, -0.16),
    lead_foot_turn=(52, 0, 0),
    rear_foot=(-0.66, 0, 0.26),
)

Keyframes = Sequence[tuple[float, Floats]]
"""Each keyframe is a time in milliseconds and the pose reached at that time."""


def pose_at(keys: Keyframes, ms: float) -> Floats:
    start_ms, start = keys[0]
    for end_ms, end in keys[1:]:
        if ms < end_ms:
            return start + (end - start) * smooth(ms, start_ms, end_ms)
        start_ms, start = end_ms, end
    return start


def striking(guard: Floats) -> Keyframes:
    wound, thrust = WIND_UP.numbers(), THRUST.numbers()
    return (
        (0, guard),
        (RELEASE_MS - 210, wound),
        (RELEASE_MS - 90, wound + (wound - guard) * 0.1),
        (RELEASE_MS + 20, thrust),
        (LAND_MS + 480, thrust + (guard - thrust) * 0.08),
        (STRIKE_MS, guard),
    )


def flinching(guard: Floats, force: float) -> Keyframes:
    """`force` runs from 0, which only braces, to 1."""
    braced = BRACE.numbers()
    reeling = braced + (REEL.numbers() - braced) * force
    return (
        (120, guard),
        (RELEASE_MS, braced),
        (LAND_MS, braced),
        (LAND_MS + 90, reeling),
        (LAND_MS + 430, reeling + (guard - reeling) * 0.15),
        (STRIKE_MS, guard),
    )


def falling(guard: Floats) -> Keyframes:
    """The keyframes start with the last strike and run on into the knockout."""
    return (
        *flinching(guard, 1)[:4],
        (STRIKE_MS + 100, BLOWN_BACK.numbers()),
        (STRIKE_MS + FALL_MS - 380, KNEELING.numbers()),
        (STRIKE_MS + FALL_MS - 240, KNEELING.numbers()),
        (STRIKE_MS + FALL_MS, FALLEN.numbers()),
    )


def triumphing(guard: Floats) -> Keyframes:
    return (FALL_MS - 350, guard), (FALL_MS, BRACE.numbers()), (FALL_MS + 320, TRIUMPH.numbers())
