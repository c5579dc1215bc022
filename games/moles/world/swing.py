"""The timing of a swing, which the mallet and the creature that it hits both follow.

A hit counts, and is heard, in the frame of the press. The downswing takes about as long as that sound needs to
reach the speakers.
"""

from typing import NamedTuple

from pyglm import glm

from cabinet.gfx.motion import ease_out, progress

CONTACT_S = 0.04
"""The downswing ends at this time."""
HELD_UNTIL_S = CONTACT_S + 0.065
"""The mallet and the creature stand still from the contact until this time."""
THROUGH_AT_S = HELD_UNTIL_S + 0.06
"""The follow-through has flattened the creature by this time, and both spring back."""
FLATTENED = 0.48
"""A creature is driven down to this share of its height."""


class Blow(NamedTuple):
    contact: glm.vec3
    """Where the mallet's face first touches."""
    through: glm.vec3
    """Where the follow-through ends."""
    kick: float = 0.0
    """How many degrees a bomb or a skull throws the mallet back by."""


def driven(since: float) -> float:
    """Return how far the follow-through has gone, from 0 to 1."""
    return ease_out(progress(since, HELD_UNTIL_S, THROUGH_AT_S))
