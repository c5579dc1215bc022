"""The fighters' poses, and the order and timing in which they pass through them."""

from collections.abc import Sequence

from cabinet.gfx.motion import smooth
from cabinet.gfx.space import Floats
from games.duel.rules import MOON, SUN, Blow
from games.duel.view import FALL_MS, STRIKES, TRIUMPH_MS
from games.duel.world.skeleton import Pose

BOXER = Pose(
    hips=(-0.08, 1.8, 0),
    hips_turn=(34, 4, 0),
    chest_turn=(40, 11, -3),
    head_turn=(66, 7, 0),
    lead_hand=(1.12, 2.78, -0.05),
    lead_elbow=(0.2, -1, -0.2),
    rear_hand=(0.1, 2.15, 0.9),
    rear_elbow=(-0.6, -1, 0.3),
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
    rear_hand=(-0.95, 1.8, 0.8),
    rear_elbow=(-0.6, 0.4, -1),
    lead_foot=(0.86, 0, -0.16),
    rear_foot=(-0.78, 0, 0.32),
    rear_foot_turn=(-8, 0, 0),
    open_hands=(0.85, 0.5, 0),
)
GUARDS = {SUN: BOXER, MOON: FENCER}

COCKED = BOXER._replace(
    hips=(-0.3, 1.72, 0.03), chest_turn=(18, 8, 5), rear_hand=(-0.45, 2.55, 0.9), rear_elbow=(-1, -0.6, 0)
)
JAB = BOXER._replace(
    hips=(0.08, 1.72, 0),
    hips_turn=(52, 8, 0),
    chest_turn=(84, 12, 4),
    lead_hand=(0.6, 2.4, -0.5),
    rear_hand=(1.8, 2.6, 0.2),
    rear_elbow=(0, -1, 0.6),
    open_hands=(0, 0.9, 0),
)
SUMMON = BOXER._replace(
    hips=(-0.2, 1.92, 0),
    hips_turn=(30, -6, 0),
    chest_turn=(26, -16, 4),
    head_turn=(48, -30, 0),
    lead_hand=(1.1, 3.9, -0.2),
    lead_elbow=(1, -0.4, -0.4),
    rear_hand=(-1.0, 3.9, 0.6),
    rear_elbow=(-1, -0.4, 0.2),
    open_hands=(1, 1, 0),
)
WIND_UP = BOXER._replace(
    hips=(-0.42, 1.62, 0.06),
    hips_turn=(16, 2, 4),
    chest_turn=(-2, 8, 10),
    head_turn=(62, 6, 0),
    lead_hand=(1.2, 2.7, 0.2),
    rear_hand=(-1.2, 2.5, 0.75),
    rear_elbow=(-0.6, -1, -0.4),
    rear_foot_turn=(-18, 0, 0),
    open_hands=(1, 0, 0),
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
PUNCH = THRUST._replace(
    chest_turn=(104, 18, 6), lead_hand=(-0.1, 2.1, -0.75), lead_elbow=(-1, -0.3, -0.3), rear_hand=(2.0, 2.4, 0.1)
)
BEAM = THRUST._replace(hips=(0.1, 1.45, 0), open_hands=(1, 1, 0))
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
FLINCH = BRACE._replace(hips=(-0.34, 1.66, 0), chest_turn=(44, -2, 6), head_turn=(40, -14, 8))
BLOWN_BACK = REEL._replace(
    hips=(-0.75, 2.3, 0),
    hips_turn=(58, -22, 6),
    chest_turn=(56, -40, 12),
    head_turn=(56, -58, 8),
    lead_hand=(0.1, 3.7, -0.7),
    rear_hand=(-1.5, 2.7, 1.2),
    lead_foot=(0.5, 0.9, -0.22),
    lead_foot_turn=(70, 30, 0),
    rear_foot=(-0.6, 0.45, 0.36),
    rear_foot_turn=(40, 40, 0),
    open_hands=(1, 1, 0),
)
KNEELING = Pose(
    hips=(-0.55, 0.98, 0),
    hips_turn=(78, 22, 0),
    chest_turn=(72, 44, 8),
    head_turn=(62, 30, 8),
    lead_hand=(0.7, 1.0, -0.3),
    lead_elbow=(-0.3, 0, -1),
    rear_hand=(0.2, 0.3, 0.74),
    rear_elbow=(-1, 0, 0.3),
    lead_foot=(0.42, 0, -0.42),
    lead_foot_turn=(92, 0, 0),
    rear_foot=(-1.25, 0.24, 0.16),
    rear_foot_turn=(78, 74, 0),
    open_hands=(0.5, 0.2, 0),
)
FLYING = Pose(
    hips=(-0.3, 1.8, 0),
    hips_turn=(66, 4, 0),
    chest_turn=(58, -22, 0),
    head_turn=(56, -48, 0),
    lead_hand=(0.7, 3.2, -0.8),
    lead_elbow=(0, -1, -1),
    rear_hand=(-0.5, 2.0, 1.6),
    rear_elbow=(-1, 0.3, 0),
    lead_foot=(0.5, 0.5, -0.4),
    lead_foot_turn=(84, 30, 0),
    rear_foot=(-0.75, 0.05, 0.4),
    rear_foot_turn=(70, 50, 0),
    open_hands=(1, 1, 0),
)
SPRAWLED = FLYING._replace(
    hips_turn=(84, 0, 0),
    chest_turn=(80, -2, 0),
    head_turn=(36, -4, 0),
    lead_hand=(-0.45, 3.3, -1.4),
    lead_elbow=(-0.2, -1, -1),
    rear_hand=(-0.5, 2.0, 1.6),
    rear_elbow=(0.2, 1, 0.5),
    lead_foot=(-0.42, 0.45, -0.4),
    lead_foot_turn=(90, 60, 0),
    rear_foot=(-0.42, -0.1, 0.6),
    rear_foot_turn=(50, 20, 0),
    open_hands=(0.6, 0.7, 0),
)
"""The two poses above are defined upright, and the knockout's flight rotates them."""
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


ATTACKS = {Blow.GRAZE: (COCKED, JAB), Blow.HIT: (WIND_UP, PUNCH), Blow.SWEEP: (SUMMON, BEAM)}
"""A striker winds up in the first pose and strikes in the second."""
REACTIONS = {Blow.GRAZE: (FLINCH, FLINCH), Blow.HIT: (REEL, REEL), Blow.SWEEP: (BLOWN_BACK, KNEELING)}
"""A blow throws its target into the first pose, from which it drops into the second before it recovers."""
RELEASE_SNAP_MS = 90
CONTACT_MS, CONTACT_SHARE = 30, 0.4
"""The held frame shows the target this far into its reaction."""


def striking(guard: Floats, blow: Blow) -> Keyframes:
    """Like those of `struck`, the times leave out the frames that are held at contact."""
    timing, (coiled, thrown) = STRIKES[blow], (pose.numbers() for pose in ATTACKS[blow])
    after = timing.moving_ms(timing.end) - timing.land
    return (
        (0, guard),
        (timing.release * 0.35, coiled),
        (timing.release * 0.5, coiled + (coiled - guard) * 0.08),
        (timing.release - RELEASE_SNAP_MS, coiled + (coiled - guard) * 0.12),
        (timing.release + 20, thrown),
        (timing.land + after * 0.5, thrown + (guard - thrown) * 0.08),
        (timing.land + after, guard),
    )


def struck(guard: Floats, blow: Blow) -> Keyframes:
    timing, braced, (thrown, dropped) = STRIKES[blow], BRACE.numbers(), (pose.numbers() for pose in REACTIONS[blow])
    after = timing.moving_ms(timing.end) - timing.land
    return (
        (120, guard),
        (timing.release, braced),
        (timing.land - CONTACT_MS, braced),
        (timing.land, braced + (thrown - braced) * CONTACT_SHARE),
        (timing.land + after * 0.13, thrown),
        (timing.land + after * 0.4, dropped),
        (timing.land + after * 0.62, dropped + (guard - dropped) * 0.12),
        (timing.land + after, guard),
    )


FALLING: Keyframes = (
    (0, (FLYING.numbers() + BLOWN_BACK.numbers()) / 2),
    (FALL_MS / 2, FLYING.numbers()),
    (FALL_MS, SPRAWLED.numbers()),
)


def triumphing(at_impact: Floats) -> Keyframes:
    return (FALL_MS, at_impact), (TRIUMPH_MS + 80, BRACE.numbers()), (TRIUMPH_MS + 420, TRIUMPH.numbers())
