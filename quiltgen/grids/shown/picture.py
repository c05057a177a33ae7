"""A PNG or JPEG as a sheet of painted cells. What is transparent stays unpainted."""

import warnings
from collections import Counter
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps

from quiltgen.grids.clusters import Array, cielab, gather, nearest
from quiltgen.grids.shown.pixel_art import pixel_art
from quiltgen.grids.shown.pixels import CLEAR, channels, commonest, sampled
from quiltgen.grids.shown.sheet import Entry, Sheet
from quiltgen.model.errors import Advice, InputError
from quiltgen.model.limits import MAX_GRID_SIDE
from quiltgen.model.spots import Spot

USUAL_ACROSS, USUAL_COLORS = 40, 8

_MOST_PIXELS = 25_000_000
_LARGEST_PIXEL_ART = 4_200_000
_ENOUGH_FOR_A_PHOTO = (1000, 1000)  # a JPEG is decoded no larger than it must be to have this size
_FAINT = 30.0  # in CIELAB: a cell that differs less from what touches it only at a corner is no line worth sewing
_FLAT = 0.25  # of a group's cells: a shade that has so many is a drawing's own
_SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))
_CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))


def read_picture(data: bytes, across: int | None, colors: int | None) -> tuple[Sheet, bool]:
    """The picture as a sheet, and whether it is pixel art. Pixel art keeps all its shades here."""
    image = _opened(data)
    codes = _codes(image)
    shades = pixel_art(codes, across)
    is_exact = shades is not None
    if shades is None:
        fitting = max(1, MAX_GRID_SIDE * image.width // image.height)
        shades = _mosaic(image, codes, across or min(USUAL_ACROSS, image.width, fitting), colors or USUAL_COLORS)
    if (shades == CLEAR).all():
        raise InputError("the picture is transparent all over, or nearly. Choose another.")
    entries = {code: Entry(fill=None if code == CLEAR else f"#{code:06x}") for code in np.unique(shades).tolist()}
    rows = enumerate(shades.tolist())
    cells = {Spot(row, column): entries[code] for row, line in rows for column, code in enumerate(line)}
    return Sheet("", cells), is_exact


def _opened(data: bytes) -> Image.Image:
    too_large = InputError(f"the picture has over {_MOST_PIXELS // 10**6} million pixels. Save a smaller copy.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of large pictures, which are refused here, and of odd camera data
            image = Image.open(BytesIO(data), formats=("PNG", "JPEG"))
            is_progressive = image.info.get("progressive") and image.width * image.height > _MOST_PIXELS
            image.draft(None, _ENOUGH_FOR_A_PHOTO)
            if is_progressive or image.width * image.height > _MOST_PIXELS:
                raise too_large
            return _upright_rgba(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except InputError:
        raise
    except Exception as error:  # Pillow's decoders and its reader of camera data raise errors of every kind
        raise InputError("this is not a picture that can be read. Save it again as PNG or JPEG.") from error


def _upright_rgba(image: Image.Image) -> Image.Image:
    if (excess := image.width * image.height / _LARGEST_PIXEL_ART) > 1:
        size = [max(1, round(side / excess**0.5)) for side in image.size]
        image = image.resize((size[0], size[1]), Image.Resampling.NEAREST)
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):  # 16 bits of gray, which converting would clip
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return image.convert("RGBA")


def _codes(image: Image.Image) -> Array:
    """Each pixel as 0xrrggbb."""
    pixels = np.asarray(image)
    codes = (pixels[..., 0].astype(np.int32) << 16) | (pixels[..., 1].astype(np.int32) << 8) | pixels[..., 2]
    return np.where(pixels[..., 3] < 128, CLEAR, codes)


def _rows_for(image: Image.Image, across: int) -> int:
    down = max(1, round(across * image.height / image.width))
    if down > MAX_GRID_SIDE:
        cause = f"at {across} cells across, the picture would be {down} cells high, and the limit is {MAX_GRID_SIDE}."
        raise InputError(Advice(cause, "Give --across a smaller number, or crop it.", "--across", "Crop it."))
    return down


def _mosaic(image: Image.Image, codes: Array, across: int, colors: int) -> Array:
    """Each cell gets the color that most of it has. An average would draw a halo around every shape."""
    down = _rows_for(image, across)
    samples = sampled(codes, down, across)
    is_clear = (samples == CLEAR).mean(axis=1) > 0.5
    if is_clear.all():
        return np.full((down, across), CLEAR)
    typical = commonest(samples[~is_clear])
    shades, which, counts = np.unique(typical, return_inverse=True, return_counts=True)
    points = cielab(channels(shades))
    groups = gather(points, counts, max(1, colors - int(is_clear.any())))
    leaders = np.array([_leader(points, counts, groups == group) for group in range(groups.max() + 1)])
    labels = np.full(down * across, CLEAR)
    labels[~is_clear] = nearest(points, points[leaders])[which]
    smoothed = _without_strays(labels.reshape(down, across).tolist(), points[leaders])
    return np.take(np.append(shades[leaders], CLEAR), smoothed)


def _leader(points: Array, counts: Array, members: Array) -> int:
    """The shade that stands for a group: one that fills much of it, as in a drawing, or else its middle one."""
    indexes = np.flatnonzero(members)
    weights = counts[indexes]
    if weights.max() > _FLAT * weights.sum():
        return int(indexes[weights.argmax()])
    return int(indexes[nearest(np.average(points[indexes], axis=0, weights=weights)[None], points[indexes])[0]])


def _without_strays(labels: list[list[int]], centers: Array) -> list[list[int]]:
    """Gives each lone cell a neighbor's color, unless it is part of a clear diagonal line."""
    gaps = np.linalg.norm(centers[:, None] - centers[None], axis=2)
    height, width = len(labels), len(labels[0])

    def around(row: int, column: int, steps: tuple[tuple[int, int], ...]) -> list[int]:
        return [labels[row + y][column + x] for y, x in steps if 0 <= row + y < height and 0 <= column + x < width]

    for row, line in enumerate(labels):
        for column, label in enumerate(line):
            beside = Counter(around(row, column, _SIDES))
            if label in beside or not beside:
                continue
            gap = {other: 2 * _FAINT if CLEAR in (label, other) else gaps[label, other] for other in beside}
            closest = min(beside, key=lambda other: (gap[other], -beside[other]))
            if gap[closest] < _FAINT or label not in around(row, column, _CORNERS):
                line[column] = closest
    return labels
