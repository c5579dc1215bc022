"""How a creature moves, as a pure function of its age. It is up and bright exactly while it can be hit."""

import math

from msgspec import Struct
from msgspec.structs import replace
from pyglm import glm

from cabinet.gfx.motion import arch, ease_in, ease_out, lerp, overshoot, progress, wobble
from cabinet.gfx.space import Vector, place
from games.moles.rules import Kind
from games.moles.view import Sighting
from games.moles.world.swing import CONTACT_S, FLATTENED, HELD_UNTIL_S, THROUGH_AT_S, driven

SCALE = 1.12
SET_BACK = 0.06
"""Leaning back swings the belly forward; this keeps it inside the hole."""
LEAN_DEGREES = 25.0
"""Creatures lean back so that their faces turn up to the camera."""
SPAWN_HEIGHT = -0.62
"""The face is already out at age 0, because the creature can already be hit."""
TIMEOUT_HEIGHT = -1.4
"""At the instant of timing out, only the top of the head is left, in the shade."""
HIDDEN_HEIGHT = -2.3
POP_S = 0.15
BRACE_S = 0.16
DIVE_S = 0.11
DAZED_S = 0.62
SINK_S = 0.24
DENTED = 0.92
"""A creature has this share of its height in the held frame."""
DAZED_STRETCH = 0.84
REBOUND_HERTZ, DAZED_SWAY_RATE = 2.2, 8.0
"""A struck mole moves slowly, because each pass of its face counts toward the flash limit."""
BLINK_S = 0.12
BLINK_EVERY_S = 2.3
ESCAPED_LIGHT = 0.35
LOOM_S = 0.3
STRUCK_SKULL_LIGHT = 4.5
"""A struck skull outshines the blackout."""
ARMS_UP = 138.0


class Pose(Struct, frozen=True, kw_only=True):
    height: float = 0.0
    stretch: float = 1.0
    size: float = 1.0
    turn: float = 0.0
    tilt: float = 0.0
    arms: tuple[float, float] = (0.0, 0.0)
    """The left and right arms, as seen on screen, are raised by these degrees."""
    loose: float = 0.0
    """The crown, fuse or jaw swings from −1 to 1."""
    gaze: tuple[float, float] = (0.0, 0.0)
    blink: float = 0.0
    dazed: bool = False
    light: float = 1.0
    flash: float = 0.0

    @property
    def lively(self) -> bool:
        return self.light >= 1 and not self.dazed

    def stance(self, at: Vector, lean: float = LEAN_DEGREES) -> glm.mat4:
        """Squash and stretch keep the volume."""
        girth = self.size / math.sqrt(self.stretch)
        body = place((0, self.height, -SET_BACK), scale=(girth, self.size * self.stretch, girth))
        # Below ground it stands upright, or it would come up through the front of its lip.
        upright = progress(-self.height, 0.2, 1.4)
        return glm.mat4(place(at, pitch=-lean * (1 - upright), scale=SCALE) * body)


def idle(kind: Kind, seconds: float, variant: int) -> Pose:
    """The creature looks about. `variant` keeps neighbours from moving in step."""
    time = seconds + 1.7 * variant
    glance, breath = math.sin(2.6 * time), math.sin(7 * time)
    pose = Pose(
        stretch=1 + 0.018 * breath,
        turn=13 * glance,
        tilt=6 * math.sin(1.9 * time + 1),
        loose=0.25 * math.sin(7 * time - 1),
        gaze=(0.7 * math.sin(2.6 * time + 0.6), 0.1),
        blink=arch(time % BLINK_EVERY_S / BLINK_S),
    )
    wave = ARMS_UP + 16 * math.sin(13 * time)
    if kind is Kind.GOLDEN:
        return replace(pose, arms=(wave, wave))
    if kind is Kind.MOLE:
        return replace(pose, arms=((0.0, wave), (0.0, 0.0), (wave, 0.0))[variant % 3])
    if kind is Kind.BOMB:
        return replace(pose, size=1 + 0.025 * math.sin(15 * time), tilt=9 * math.sin(6 * time), blink=0.0)
    return replace(pose, height=0.05 + 0.05 * math.sin(4 * time), loose=0.5 + 0.5 * math.sin(15 * time))


def popping(kind: Kind, seconds: float, variant: int) -> Pose:
    pose, spring = idle(kind, seconds, variant), wobble(seconds + 0.03, 4.2, 0.09)
    return replace(
        pose,
        height=lerp(SPAWN_HEIGHT, pose.height, overshoot(seconds / POP_S, 2.2)),
        stretch=pose.stretch + 0.26 * spring,
        loose=pose.loose + wobble(seconds - 0.06, 4.2, 0.14),
        blink=pose.blink if seconds > POP_S else 0.0,
    )


def cheering(kind: Kind, seconds: float, variant: int) -> Pose:
    pose, beat = popping(kind, seconds, variant), 6 * seconds + variant
    wave = ARMS_UP + 14 * math.sin(2 * beat)
    return replace(pose, height=pose.height + 0.13 * abs(math.sin(beat)), arms=(wave, wave))


def pose_of(creature: Sighting) -> Pose | None:
    """Return None once the creature is out of sight."""
    seconds, stays = creature.age_ms / 1000, creature.stays_ms / 1000
    pose = popping(creature.kind, seconds, creature.number)
    if creature.since_struck_ms is not None:
        return _struck(creature.kind, pose, creature.since_struck_ms / 1000)
    if creature.hittable:
        # It draws itself up before it dives, which warns the player without ever looking gone.
        return replace(pose, stretch=pose.stretch + 0.1 * ease_out(progress(seconds, stays - BRACE_S, stays)))
    return sinking(seconds - stays)


def sinking(seconds: float) -> Pose | None:
    dive = seconds / DIVE_S
    height = lerp(TIMEOUT_HEIGHT, HIDDEN_HEIGHT, dive)
    return Pose(height=height, size=0.85, blink=1.0, light=ESCAPED_LIGHT) if dive < 1 else None


def _struck(kind: Kind, pose: Pose, since: float) -> Pose | None:
    if since < CONTACT_S:
        return replace(pose, blink=1.0)
    if kind is Kind.SKULL:
        looming = overshoot((since - HELD_UNTIL_S) / LOOM_S)
        return replace(pose, size=1 + 0.3 * looming, turn=0.0, light=lerp(1, STRUCK_SKULL_LIGHT, looming))
    if kind is Kind.BOMB and since < HELD_UNTIL_S:
        swollen = progress(since, CONTACT_S, HELD_UNTIL_S)
        return replace(pose, size=1 + 0.2 * swollen, stretch=DAZED_STRETCH, flash=0.6 * swollen)
    if kind is Kind.BOMB or since > DAZED_S + SINK_S:
        return None
    if since < THROUGH_AT_S:
        return Pose(
            height=-0.2 * driven(since),
            stretch=lerp(DENTED, FLATTENED, driven(since)),
            size=1 - 0.14 * driven(since),
            arms=(lerp(ARMS_UP, 55.0, driven(since)),) * 2,
            dazed=True,
            flash=0.6 * (1 - progress(since, CONTACT_S, HELD_UNTIL_S)),
        )
    free = since - THROUGH_AT_S
    flattened = math.cos(math.tau * REBOUND_HERTZ * free) * math.exp2(-free / 0.075)
    sunk = ease_in((since - DAZED_S) / SINK_S)
    return Pose(
        height=lerp(-0.2, HIDDEN_HEIGHT, sunk),
        stretch=lerp(DAZED_STRETCH, FLATTENED, flattened),
        size=1 - 0.14 * abs(flattened) - 0.3 * sunk,
        turn=14 * math.sin(DAZED_SWAY_RATE * free),
        tilt=13 * math.sin(DAZED_SWAY_RATE * free),
        arms=(55.0, 55.0),
        loose=wobble(free, 5, 0.2),
        dazed=True,
    )
