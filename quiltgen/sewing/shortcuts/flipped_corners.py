"""Stitch-and-flip: a square is sewn across a corner, trimmed and pressed open."""

import math
from collections.abc import Iterator
from functools import partial

from quiltgen.model.shapes import Points, bounds, moved, rectangle
from quiltgen.model.words import listing
from quiltgen.sewing.bench import Bench
from quiltgen.sewing.cuts import Cut, Use
from quiltgen.sewing.parts import TOLERANCE, Line, Part, Take
from quiltgen.sewing.steps import Layer, Made, Move, Step
from quiltgen.sewing.units import Corner, Cornered, corner_triangle, cornered

_PLACES = ("top left", "top right", "bottom right", "bottom left")


def can_flip(bench: Bench, unit: Cornered) -> bool:
    """Beyond the largest corner, the trimmings would be a waste. The smallest must show on a ruler."""
    return (
        min(corner.leg for corner in unit.corners) >= bench.system.step - TOLERANCE
        and max(corner.leg for corner in unit.corners) <= bench.system.pick(20, 8) + TOLERANCE
        and not bench.quilt.pattern.supply(unit.base).one_way
        and max(map(bench.with_seams, (unit.width, unit.height))) <= bench.settings.width_of(unit.base)
    )


def stitch_and_flip(bench: Bench, part: Part, count: int) -> list[Step]:
    unit = cornered(part)
    if not unit or not can_flip(bench, unit):
        return []
    width, height = bench.with_seams(unit.width), bench.with_seams(unit.height)
    base = Take(bench.blank(Cut(unit.base, max(width, height), min(width, height), 1, Use.SHORTCUT)))
    squares = (bench.square(corner.fabric, bench.with_seams(corner.leg)) for corner in unit.corners)
    title = "Flying geese, stitch and flip" if unit.is_goose else "Flipped corners"
    how = partial(_moves, bench, unit)
    return [Step("stitch-and-flip", count, (base, *squares), (Made(part),), len(unit.corners), title=title, how=how)]


def _moves(bench: Bench, unit: Cornered) -> Iterator[Move]:
    around = rectangle(0, 0, bench.with_seams(unit.width), bench.with_seams(unit.height))
    table, seam = [Layer(unit.base, around)], bench.quilt.size.seam
    for turn, corners in enumerate(_rounds(bench, unit)):
        triangles = [corner_triangle(around, corner.index, bench.with_seams(corner.leg)) for corner in corners]
        squares = [Layer(c.fabric, _square_of(t), face_down=True) for c, t in zip(corners, triangles, strict=True)]
        lines = tuple((start, end) for _, start, end in triangles)
        cuts = tuple(_outside(triangle, bench.seam) for triangle in triangles)
        places = _places(unit, corners)
        if turn:
            words = f"Do the same with {places}."
        else:
            words = (
                f"Draw a diagonal on the back of each corner square. On the piece {{0}}, lay {places}, "
                f"right sides together. Sew on the line, trim {seam} outside it, and press toward the corner."
            )
        yield Move(words, (*table, *squares), lines, lines, cuts)
        table += [Layer(corner.fabric, triangle) for corner, triangle in zip(corners, triangles, strict=True)]


def _places(unit: Cornered, corners: list[Corner]) -> str:
    """Which square goes where. The squares follow the base among the step's takes."""
    names = [f"a square {{{unit.corners.index(corner) + 1}}}" for corner in corners]
    if len(corners) == 4 and len({corner[1:] for corner in corners}) == 1:
        return f"{names[0]} in each corner"
    return listing(f"{name} at the {_PLACES[corner.index]}" for name, corner in zip(names, corners, strict=True))


def _rounds(bench: Bench, unit: Cornered) -> list[list[Corner]]:
    """Squares that would overlap are sewn one after the other."""

    def overlap(one: Corner, other: Corner) -> bool:
        reach = one.leg + other.leg + 2 * bench.seam - TOLERANCE
        if (one.index + other.index) % 2 == 0:
            return reach > max(unit.width, unit.height) + 2 * bench.seam
        return reach > (unit.width if one.index // 2 == other.index // 2 else unit.height)

    rounds: list[list[Corner]] = []
    for corner in unit.corners:
        free = next((group for group in rounds if not any(overlap(corner, other) for other in group)), None)
        if free is None:
            rounds.append([corner])
        else:
            free.append(corner)
    return rounds


def _square_of(triangle: Points) -> Points:
    left, top, right, bottom = bounds(triangle)
    return rectangle(left, top, right - left, bottom - top)


def _outside(triangle: Points, seam: float) -> Line:
    (x, y), start, _ = triangle
    share = 1 - seam * math.sqrt(2) / math.dist((x, y), start)
    _, near, far = moved(moved(triangle, -x, -y), x, y, share)
    return near, far
