"""Rigid poses as stacks of 4×4 matrices. Angles here are in radians."""

import numpy as np
from numpy.typing import ArrayLike

from cabinet.gfx.space import Floats

ACROSS, UP, ALONG = _UNTURNED = np.eye(3)
_CROSS_PRODUCT = np.cross(np.eye(3)[:, None], np.eye(3)[None]).transpose(0, 2, 1).reshape(3, 9)


def rotations_about(vectors: ArrayLike) -> Floats:
    """Return the 3×3 rotation about each vector by its length in radians."""
    vectors = np.asarray(vectors, float)
    angles = np.sqrt((vectors * vectors).sum(-1))[..., None, None] + 1e-9
    skew = (vectors @ _CROSS_PRODUCT).reshape(*vectors.shape, 3) / angles
    rotations: Floats = _UNTURNED + np.sin(angles) * skew + (1 - np.cos(angles)) * (skew @ skew)
    return rotations


def rotation_vectors(rotations: Floats) -> Floats:
    """This inverts `rotations_about`, for less than a half turn."""
    axes = rotations[..., [2, 0, 1], [1, 2, 0]] - rotations[..., [1, 2, 0], [2, 0, 1]]
    sines = np.linalg.norm(axes, axis=-1, keepdims=True) + 1e-12
    vectors: Floats = axes / sines * np.arctan2(sines, np.trace(rotations, axis1=-2, axis2=-1)[..., None] - 1)
    return vectors


def rigid_transforms(rotations: Floats, places: ArrayLike) -> Floats:
    poses = np.zeros((*rotations.shape[:-2], 4, 4))
    poses[..., :3, :3] = rotations
    poses[..., :3, 3] = places
    poses[..., 3, 3] = 1
    return poses
