"""Gathers shades that look alike, by k-means in CIELAB."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_ROUNDS = 12
_TO_XYZ = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]])  # white is 1, 1, 1
_TO_LAB = np.array([[0, 116, 0], [500, -500, 0], [0, 200, -200]])


def cielab(rgb: Array) -> Array:
    """CIELAB points for red, green and blue of 0 to 255. Only distances count, so lightness stays 16 too high."""
    values = rgb / 255
    xyz = np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4) @ _TO_XYZ.T
    curved = np.where(xyz > 216 / 24389, np.cbrt(xyz), (24389 / 27 * xyz + 16) / 116)
    return np.asarray(curved @ _TO_LAB.T, dtype=np.float32)


def nearest(points: Array, centers: Array) -> Array:
    """For each point, the index of the nearest center."""
    return np.asarray(np.argmin((centers**2).sum(axis=1) - 2 * points @ centers.T, axis=1))


def gather(points: Array, weights: Array, most: int) -> Array:
    """Each point's group, numbered from 0. The same points always give the same groups."""
    # A small bright patch matters more than its area says, so the root of the weight counts.
    weights = np.sqrt(weights)
    centers = [points[np.argmax(weights)]]
    gaps = ((points - centers[0]) ** 2).sum(axis=1)
    while len(centers) < most and gaps.max() > 0:
        centers.append(points[np.argmax(gaps * weights)])
        gaps = np.minimum(gaps, ((points - centers[-1]) ** 2).sum(axis=1))
    groups = nearest(points, np.array(centers))
    for _ in range(_ROUNDS):
        groups = np.unique(groups, return_inverse=True)[1]
        sums = np.stack([np.bincount(groups, weights * axis) for axis in points.T], axis=1)
        groups = nearest(points, (sums / np.bincount(groups, weights)[:, None]).astype(np.float32))
    return np.asarray(np.unique(groups, return_inverse=True)[1])
