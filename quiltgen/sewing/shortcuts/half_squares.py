"""Half-square units from two squares, sewn before they are cut."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from quiltgen.model.colors import Fabric
from quiltgen.model.shapes import rectangle
from quiltgen.sewing.bench import TO_HALVE, Bench
from quiltgen.sewing.parts import Line, Part
from quiltgen.sewing.shortcuts.shared import beside, darker_first, in_pairs, squaring_up
from quiltgen.sewing.steps import Layer, Made, Move, Step
from quiltgen.sewing.units import half_square

_WORTH_A_LARGE_SQUARE = 7  # a last batch of eight leaves no more than one spare
_PAIRING = "Draw {lines} on the back of a square {{1}}. Lay it on a square {{0}}, right sides together."
_TITLES = {2: "Half-square units, two at a time", 1: "Half-square units, one alone"}


def two_at_a_time(bench: Bench, unit: Part, count: int) -> list[Step]:
    if not (fabrics := half_square(unit)):
        return []
    side = bench.square_for(unit.width, TO_HALVE)
    if not bench.gives_large_square(side, side, *fabrics):
        return []
    # An odd one is sewn alone, so that this way never takes more seams than sewing triangles does.
    batches = filter(None, (count - count % 2, count % 2))
    return [replace(from_squares(bench, unit, fabrics, side, batch), trim=squaring_up(bench)) for batch in batches]


def from_squares(bench: Bench, unit: Part, fabrics: tuple[Fabric, Fabric], side: float, count: int) -> Step:
    dark, light = darker_first(bench, fabrics)
    takes = bench.square(dark, side), bench.square(light, side)
    times, each = in_pairs(count)
    how = partial(_moves_for_two if each == 2 else _moves_for_one, bench, dark, light, side)
    return Step("half-square", times, takes, (Made(unit, each),), each, title=_TITLES[each], how=how)


def eight_at_a_time(bench: Bench, unit: Part, count: int) -> list[Step]:
    if count < 8 or not (fabrics := half_square(unit)):
        return []
    small = bench.square_for(unit.width, TO_HALVE)
    side, times = 2 * small, (count + 8 - _WORTH_A_LARGE_SQUARE) // 8
    if side > bench.system.pick(46, 18) or not bench.gives_large_square(side, small, *fabrics):
        return []
    dark, light = darker_first(bench, fabrics)
    takes, title = (bench.square(dark, side), bench.square(light, side)), "Half-square units, eight at a time"
    how = partial(_moves_for_eight, bench, dark, light, side)
    return [Step("half-square-eight", times, takes, (Made(unit, 8),), 4, title=title, how=how, trim=squaring_up(bench))]


def _moves_for_one(bench: Bench, dark: Fabric, light: Fabric, side: float) -> Iterator[Move]:
    layers, diagonal = _pair(dark, light, side), ((0, 0), (side, side))
    stitched, seam = beside(diagonal, bench.seam)[:1], bench.quilt.size.seam
    pairing = _PAIRING.format(lines="a diagonal")
    yield Move(f"{pairing} Sew {seam} from the line, on one side only.", layers, (diagonal,), stitched)
    yield Move("Cut on the drawn line. The two loose triangles are spare.", layers, (), stitched, (diagonal,))


def _moves_for_two(bench: Bench, dark: Fabric, light: Fabric, side: float) -> Iterator[Move]:
    layers, diagonal = _pair(dark, light, side), ((0, 0), (side, side))
    stitched, seam = beside(diagonal, bench.seam), bench.quilt.size.seam
    pairing = _PAIRING.format(lines="a diagonal")
    yield Move(f"{pairing} Sew {seam} from the line, on both sides of it.", layers, (diagonal,), stitched)
    yield Move("Cut on the drawn line, which gives two units.", layers, (), stitched, (diagonal,))


def _moves_for_eight(bench: Bench, dark: Fabric, light: Fabric, side: float) -> Iterator[Move]:
    half, seam = side / 2, bench.quilt.size.seam
    diagonals: tuple[Line, ...] = ((0, 0), (side, side)), ((side, 0), (0, side))
    middles = ((half, 0), (half, side)), ((0, half), (side, half))
    layers, stitched = _pair(dark, light, side), tuple(line for each in diagonals for line in beside(each, bench.seam))
    pairing = _PAIRING.format(lines="both diagonals")
    yield Move(f"{pairing} Sew {seam} from each line, on both sides of it.", layers, diagonals, stitched)
    cutting = (
        f"Cut down and across the middle, {bench.show(half)} from the edges, and then on the drawn lines, "
        "which gives eight units."
    )
    yield Move(cutting, layers, (), stitched, (*middles, *diagonals))


def _pair(dark: Fabric, light: Fabric, side: float) -> tuple[Layer, ...]:
    return Layer(dark, rectangle(0, 0, side, side)), Layer(light, rectangle(0, 0, side, side), face_down=True)
