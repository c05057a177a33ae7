"""Stitch-and-flip: a square is sewn across a corner, trimmed and pressed open."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from quiltgen.model.shapes import Points, bounds, moved, rectangle
from quiltgen.model.translation import N_, _, all_of, ngettext
from quiltgen.sewing.cutting.blanks import shortcut_piece, shortcut_square
from quiltgen.sewing.cutting.cut_sizes import CutSizes
from quiltgen.sewing.parts import TOLERANCE, Line, Part
from quiltgen.sewing.steps import Action, Layer, Made, Shortcut, Step, Technique
from quiltgen.sewing.units import Corner, Cornered, corner_triangle, cornered, half_square_as_cornered

_LARGEST_CORNER = 20, 8  # beyond it, the trimmings would be a waste
_PLACES = (
    N_("one {square} square in the top left corner"),
    N_("one {square} square in the top right corner"),
    N_("one {square} square in the bottom right corner"),
    N_("one {square} square in the bottom left corner"),
)


def can_flip(sizes: CutSizes, unit: Cornered) -> bool:
    """Whether a unit's corners are of a size to stitch and flip, and all of its fabrics may be turned."""
    legs = [corner.leg for corner in unit.corners]
    return (
        sizes.system.step - TOLERANCE <= min(legs)
        and max(legs) <= sizes.system.pick(*_LARGEST_CORNER) + TOLERANCE
        and sizes.upright_fabrics.isdisjoint((unit.base, *(corner.fabric for corner in unit.corners)))
        and sizes.is_within_fabric(sizes.next_mark(max(unit.width, unit.height) + 2 * sizes.seam), unit.base)
        and all(sizes.is_within_fabric(sizes.next_mark(c.leg + 2 * sizes.seam), c.fabric) for c in unit.corners)
    )


def stitch_and_flip(sizes: CutSizes, part: Part, count: int) -> list[Step]:
    """Return the step for a rectangle with triangles across some of its corners."""
    return _steps(sizes, part, cornered(part), count)


def any_corners(sizes: CutSizes, part: Part, count: int) -> list[Step]:
    """Return the same step, but for an HST too. It wastes half of each square, but they fit a smaller precut."""
    return _steps(sizes, part, cornered(part) or half_square_as_cornered(part), count)


def _steps(sizes: CutSizes, part: Part, unit: Cornered | None, count: int) -> list[Step]:
    if not unit or not can_flip(sizes, unit):
        return []
    base = shortcut_piece(sizes, unit.base, *sorted(sizes.printed_rectangle(unit.width, unit.height), reverse=True))
    squares = (shortcut_square(sizes, corner.fabric, sizes.with_seams(corner.leg)) for corner in unit.corners)
    title = N_("Flying geese, stitch and flip") if unit.is_goose else N_("Stitch-and-flip corners")
    actions, seams = partial(_actions, sizes, unit), len(unit.corners)
    return [Shortcut(count, (base, *squares), (Made(part),), seams, Technique.STITCH_AND_FLIP, title, actions)]


def _actions(sizes: CutSizes, unit: Cornered, names: Sequence[str]) -> Iterator[Action]:
    """Yield the instructions. `names` are those of the base and then of each corner's square."""
    around = rectangle(0, 0, sizes.with_seams(unit.width), sizes.with_seams(unit.height))
    table, seam = [Layer(unit.base, around)], sizes.quilt.size.seam
    for turn, corners in enumerate(_rounds(sizes, unit)):
        triangles = [corner_triangle(around, corner.index, sizes.with_seams(corner.leg)) for corner in corners]
        squares = [Layer(c.fabric, _square_of(t), face_down=True) for c, t in zip(corners, triangles, strict=True)]
        lines = tuple((start, end) for _corner, start, end in triangles)
        cuts = tuple(_trimming_line(triangle, sizes.seam) for triangle in triangles)
        placing = _placing(unit, corners, names[1:])
        if turn:
            sewing = _("Sew, trim and press as before.")
            yield Action(f"{placing} {sewing}", (*table, *squares), lines, lines, cuts)
        else:
            marking = _("Draw a diagonal on the wrong side of each corner square. Lay one {base} piece right side up.")
            words = f"{marking.format(base=names[0])} {placing}"
            yield Action(words, (*table, *squares), lines)
            sewing = _("Sew on the line. Trim {seam} outside it. Flip the triangle out, and press toward the corner.")
            yield Action(sewing.format(seam=seam), (*table, *squares), lines, lines, cuts)
        table += [Layer(corner.fabric, triangle) for corner, triangle in zip(corners, triangles, strict=True)]


def _placing(unit: Cornered, corners: list[Corner], names: Sequence[str]) -> str:
    """Say which square goes in which of some corners."""
    if len(corners) == 4 and len({corner[1:] for corner in corners}) == 1:
        return _("Lay one {square} square right side down in each corner, with its line as shown.").format(
            square=names[0]
        )
    places = (_(_PLACES[corner.index]).format(square=names[unit.corners.index(corner)]) for corner in corners)
    words = ngettext(
        "Lay {places}, right side down, with the line as shown.",
        "Lay {places}, right side down, with the lines as shown.",
        len(corners),
    )
    return words.format(places=all_of(places))


def _rounds(sizes: CutSizes, unit: Cornered) -> list[list[Corner]]:
    """Group the corners that are sewn at the same time. Squares that would overlap are sewn one after the other."""

    def overlap(one: Corner, other: Corner) -> bool:
        reach = one.leg + other.leg + 2 * sizes.seam - TOLERANCE
        if (one.index + other.index) % 2 == 0:
            return reach > max(unit.width, unit.height) + 2 * sizes.seam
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
    """Return the square of which a corner's triangle is one half."""
    left, top, right, bottom = bounds(triangle)
    return rectangle(left, top, right - left, bottom - top)


def _trimming_line(triangle: Points, seam: float) -> Line:
    """Return the line one seam allowance outside a corner's stitching."""
    (x, y), start = triangle[:2]
    share = 1 - seam * math.sqrt(2) / math.dist((x, y), start)
    near, far = moved(moved(triangle[1:], -x, -y), x, y, share)
    return near, far
