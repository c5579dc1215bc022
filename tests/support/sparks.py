"""Reads the particles that a scene draws."""

import numpy as np

from cabinet.gfx.particles import PARTICLE


def newborn_sparks(scene):
    """The particles that were emitted in the scene's own frame."""
    [draw] = (draw for draw in scene.moving if draw.prop.material.vertex == "particle.vert")
    sparks = np.ascontiguousarray(draw.instances).reshape(-1).view(PARTICLE)
    return sparks[(sparks["age"] == 0) & (sparks["life"] > 0)]
