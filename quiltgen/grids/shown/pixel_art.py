"""Finds the cells of a picture that is made of equal squares, however much it was enlarged."""

from collections.abc import Iterator

import numpy as np

from quiltgen.grids.clusters import Array, cielab
from quiltgen.grids.shown.pixels import ALIKE, CLEAR, channels, commonest, difference, sampled
from quiltgen.model.limits import MAX_GRID_SIDE

_MOST_SHADES = 64  # a picture with more is a photo, unless it was plainly enlarged
_SMALLEST_BLURRED_CELL = 10  # in pixels
_BLUR, _LEAST_BLUR = 0.1, 2  # how far an edge may lie from a cell's side: as a share of the cell, and in pixels
_NEARLY_ALL = 0.995
_NOISE = 3.5  # in CIELAB: what JPEG does to a flat color


def pixel_art(codes: Array, across: int | None) -> Array | None:
    """The shade of each cell, or None if the picture is not pixel art that is `across` cells wide."""
    sharp = _sharp(codes, across)
    return _blurred(codes, across) if sharp is None else sharp


def _divisions(codes: Array, across: int | None) -> Iterator[tuple[int, int]]:
    """The numbers of rows and columns to try, the coarsest first."""
    height, width = codes.shape
    for columns in [across] if across else range(1, MAX_GRID_SIDE + 1):
        rows = max(1, round(columns * height / width))
        if rows <= MAX_GRID_SIDE:
            yield rows, columns


def _sharp(codes: Array, across: int | None) -> Array | None:
    """The cells of a picture that changes color only between them."""
    height, width = codes.shape
    xs = np.flatnonzero((codes[:, 1:] != codes[:, :-1]).any(axis=0)) + 1
    ys = np.flatnonzero((codes[1:] != codes[:-1]).any(axis=1)) + 1
    for rows, columns in _divisions(codes, across):
        is_square = abs(rows * width / columns - height) < 1
        if is_square and _lie_between(xs, width, columns) and _lie_between(ys, height, rows):
            cells = codes[np.ix_(_middles(height, rows), _middles(width, columns))]
            # A small photo changes color between its pixels too, but has many more shades.
            is_enlarged = width >= 2 * columns
            if is_enlarged or len(np.unique(cells)) <= _MOST_SHADES:
                return np.asarray(cells)
    return None


def _middles(pixels: int, cells: int) -> Array:
    return ((np.arange(cells) + 0.5) * pixels / cells).astype(int)


def _lie_between(edges: Array, pixels: int, cells: int) -> bool:
    side = pixels / cells
    lines = np.round(edges / side)
    slack = 0.51 if side >= 2 else 1e-6
    return bool((np.abs(edges - lines * side) <= slack).all() and len(np.unique(lines)) == len(edges))


def _blurred(codes: Array, across: int | None) -> Array | None:
    """The cells of a chart with grid lines, or of pixel art that was smoothed or saved as JPEG."""
    height, width = codes.shape
    changes_across = (difference(codes[:, 1:], codes[:, :-1]) > 2 * ALIKE).sum(axis=0)
    changes_down = (difference(codes[1:], codes[:-1]) > 2 * ALIKE).sum(axis=1)
    if not (changes_across.any() and changes_down.any()):
        return None
    for rows, columns in _divisions(codes, across):
        side = width / columns
        if side < _SMALLEST_BLURRED_CELL or abs(rows * side - height) > max(_LEAST_BLUR, side * _BLUR):
            continue
        if _lie_near_sides(changes_across, columns) and _lie_near_sides(changes_down, rows):
            samples = sampled(codes, rows, columns, inset=2 * _BLUR)
            cells = commonest(samples)
            is_flat = (difference(samples, cells[:, None]) < ALIKE).mean() >= _NEARLY_ALL
            if is_flat and (clean := _without_noise(cells)) is not None:
                return clean.reshape(rows, columns)
    return None


def _lie_near_sides(changes: Array, cells: int) -> bool:
    """Whether nearly all changes of color are at the cells' sides. `changes` counts them after each pixel."""
    side = (len(changes) + 1) / cells
    edges = np.arange(1, len(changes) + 1)
    is_near = np.abs(edges - np.round(edges / side) * side) <= max(_LEAST_BLUR, side * _BLUR)
    return bool(changes[is_near].sum() >= _NEARLY_ALL * changes.sum())


def _without_noise(cells: Array) -> Array | None:
    """Each shade replaced by a commoner one that looks the same, or None if too many shades remain."""
    shades, which, counts = np.unique(cells, return_inverse=True, return_counts=True)
    points, kept = cielab(channels(shades)), shades.copy()
    is_open = shades != CLEAR
    for _ in range(_MOST_SHADES):
        if not is_open.any():
            return np.asarray(kept[which])
        leader = np.argmax(counts * is_open)
        is_alike = is_open & (np.linalg.norm(points - points[leader], axis=1) <= _NOISE)
        kept[is_alike] = shades[leader]
        is_open &= ~is_alike
    return None
